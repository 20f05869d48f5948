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
    path, work = tmp_path / "new" / "table", Work()
    for version, runs in (("1", 1), ("1", 1), ("2", 2), ("2", 2)):
        fetch(path, work, version)
        assert work.runs == runs


def test_the_saved_table_is_mapped_and_an_older_one_goes(tmp_path):
    (tmp_path / "table.npz").write_text("as the first release kept it")
    fetch(tmp_path / "table", Work())
    arrays = load_or_solve(tmp_path / "table", "2", Work())
    (file,) = tmp_path.glob("*.np?")
    assert Path(arrays["values"].base.base.filename) == file
    assert not arrays["values"].flags.writeable


def test_no_damage_gives_a_wrong_table(tmp_path):
    path, work = tmp_path / "table", Work()
    fetch(path, work)
    (file,) = tmp_path.glob("*.npy")
    whole = file.read_bytes()
    flipped = (whole[:at] + bytes([whole[at] ^ 0x11]) + whole[at + 1 :] for at in range(0, len(whole), 13))
    for damaged in (b"", b"nonsense", whole[: len(whole) // 2], whole[:-1], *flipped):
        next(tmp_path.glob("*.npy")).write_bytes(damaged)
        fetch(path, work)
    runs = work.runs
    fetch(path, work)
    assert work.runs == runs > 200


def test_a_folder_that_cannot_be_made_leaves_the_table_in_memory(tmp_path):
    (tmp_path / "file").write_text("mine")
    fetch(tmp_path / "file" / "table", Work())
    assert (tmp_path / "file").read_text() == "mine"


def test_a_full_disk_leaves_the_table_in_memory_and_no_scraps(tmp_path, monkeypatch):
    def fill(file, array):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(np, "save", fill)
    fetch(tmp_path / "table", Work())
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}


def test_of_two_processes_one_does_the_work(tmp_path):
    with worker(WORKER, tmp_path / "table") as first:
        assert first.stdout.readline() == "working\n"
        with worker(WORKER, tmp_path / "table") as second:
            with pytest.raises(subprocess.TimeoutExpired):
                second.wait(1)
            assert first.communicate("\n")[0] == second.communicate("\n")[0] == "10.0\n"


def test_a_kill_in_mid_write_blocks_and_spoils_nothing(tmp_path):
    stall = "import numpy, sys\nnumpy.save = lambda f, _: (f.write(b'half'), f.flush(), print(flush=True), input())"
    with worker(stall + WORKER, tmp_path / "table") as child:
        print(file=child.stdin, flush=True)
        assert [child.stdout.readline() for _ in range(2)] == ["working\n", "\n"]
        child.kill()
    assert (tmp_path / "table.part").exists()
    fetch(tmp_path / "table", Work())
    assert not (tmp_path / "table.part").exists()
