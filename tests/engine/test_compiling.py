"""The cache of compiled code, on a copy of the engine with one small kernel."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

KERNEL = """
from ..bots.reading.hunches import HUNCHES
from .compiling import kernel

COUNT = len(HUNCHES)

@kernel
def count():
    return COUNT
"""


@pytest.fixture
def run(tmp_path):
    """Calls the kernel in a new process. Gives its result, and whether it came from the cache."""
    shutil.copytree(ROOT / "engine", tmp_path / "copied", ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "copied" / "solver" / "probe.py").write_text(KERNEL)

    def run(cache=tmp_path / "cache"):
        script = "from copied.solver.probe import count; print(count(), len(count.stats.cache_hits))"
        environment = os.environ | {"PITCH_AND_ROWS_CACHE": str(cache)}
        count, hits = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment).split()
        return int(count), bool(int(hits))

    return run


def test_a_change_to_any_source_compiles_again_and_so_does_damage(run, tmp_path):
    count, _ = run()
    assert run() == (count, True)
    with (tmp_path / "copied" / "bots" / "reading" / "hunches.py").open("a") as hunches:
        hunches.write("HUNCHES = [*HUNCHES, HUNCHES[0]]\n")
    assert run() == (count + 1, False)
    for pattern in ("*.nbc", "*.nbi"):
        for file in (tmp_path / "cache").rglob(pattern):
            file.write_bytes(file.read_bytes()[:40] + bytes(9))
        assert run() == (count + 1, False)


def test_a_cache_that_cannot_be_made_only_costs_time(run, tmp_path):
    (tmp_path / "file").write_text("")
    assert run(tmp_path / "file" / "cache")[0] > 0
    assert not list(tmp_path.rglob("*.nbi"))
