import errno
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from engine.solver.saved_arrays import load_or_solve

ROOT = Path(__file__).parents[2]
WORKER = """
import sys, time, pathlib, numpy
from engine.solver.saved_arrays import load_or_solve
def work():
    print("working", flush=True)
    sys.stdin.readline()
    return {"values": numpy.arange(5.0)}
print(load_or_solve(pathlib.Path(sys.argv[1]), "1", work)["values"].sum())
"""


class Work:
    runs = 0

    def __call__(self):
        self.runs += 1
        return {"values": np.arange(300.0), "more": np.ones(3, np.int16)}


def fetch(path, work, version="1"):
    arrays = load_or_solve(path, version, work)
    assert arrays.keys() == {"values", "more"} and (arrays["values"] == np.arange(300)).all()
    assert arrays["more"].tolist() == [1, 1, 1]


def worker(script, path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", script, path], cwd=ROOT, text=True, **pipes)


def test_work_is_done_once_for_each_version(tmp_path):
    path, work = tmp_path / "new" / "table.npz", Work()
    for version, runs in (("1", 1), ("1", 1), ("2", 2), ("2", 2)):
        fetch(path, work, version)
        assert work.runs == runs


def test_no_damage_gives_a_wrong_table(tmp_path):
    path, work = tmp_path / "table.npz", Work()
    fetch(path, work)
    whole = path.read_bytes()
    flipped = (whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :] for at in range(0, len(whole), 13))
    for damaged in (b"", b"nonsense", whole[: len(whole) // 2], whole[:-1], *flipped):
        path.write_bytes(damaged)
        fetch(path, work)
    runs = work.runs
    fetch(path, work)
    assert work.runs == runs > 200


def test_a_folder_that_cannot_be_made_leaves_the_table_in_memory(tmp_path):
    (tmp_path / "file").write_text("mine")
    fetch(tmp_path / "file" / "table.npz", Work())
    assert (tmp_path / "file").read_text() == "mine"


def test_a_full_disk_leaves_the_table_in_memory_and_no_scraps(tmp_path, monkeypatch):
    def fill(file, **arrays):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(np, "savez", fill)
    fetch(tmp_path / "table.npz", Work())
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}


def test_of_two_processes_one_does_the_work(tmp_path):
    with worker(WORKER, tmp_path / "table.npz") as first:
        assert first.stdout.readline() == "working\n"
        with worker(WORKER, tmp_path / "table.npz") as second:
            with pytest.raises(subprocess.TimeoutExpired):
                second.wait(1)
            assert first.communicate("\n")[0] == second.communicate("\n")[0] == "10.0\n"


def test_a_kill_in_mid_write_blocks_and_spoils_nothing(tmp_path):
    stall = "import numpy, sys\nnumpy.savez = lambda f, **_: (f.write(b'half'), f.flush(), print(flush=True), input())"
    with worker(stall + WORKER, tmp_path / "table.npz") as child:
        print(file=child.stdin, flush=True)
        assert [child.stdout.readline() for _ in range(2)] == ["working\n", "\n"]
        child.kill()
    assert (tmp_path / "table.part").exists()
    fetch(tmp_path / "table.npz", Work())
    assert not (tmp_path / "table.part").exists()


def test_compiled_code_survives_a_damaged_cache_and_a_full_disk(tmp_path, monkeypatch):
    from numba import config
    from numba.core.caching import IndexDataCacheFile

    from engine.solver.compiling import kernel

    def double(number):
        return 2 * number

    def fill(*arguments):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path))
    assert kernel(double)(1) == 2
    for pattern in ("*.nbc", "*.nbi"):
        next(tmp_path.rglob(pattern)).write_bytes(b"nonsense")
        assert kernel(double)(2) == 4
    again = kernel(double)
    assert again(3) == 6 and again.stats.cache_hits
    monkeypatch.setattr(IndexDataCacheFile, "save", fill)
    assert kernel(double)(0.5) == 1
