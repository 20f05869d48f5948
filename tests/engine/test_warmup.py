import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from engine.bots import warmup
from engine.games.football import Football
from engine.games.race import Race

ROOT = Path(__file__).parents[2]
BEGIN = f"""
import sys, time; sys.path.insert(0, {str(ROOT)!r})
from engine.bots import warmup
from engine.games.football import Football
assert not {{"numba", "numpy"}} & sys.modules.keys()
"""


@pytest.fixture
def work(monkeypatch):
    """Fresh jobs whose work in this process is only noted down, and whose child cannot start."""
    done = []
    monkeypatch.setattr(warmup, "_WORK", {name: lambda report, name=name: done.append(name) for name in warmup._WORK})
    monkeypatch.setattr(warmup, "_JOBS", {name: warmup._Job(name) for name in warmup._WORK})
    monkeypatch.setattr(warmup, "_started", warmup.Lock())
    monkeypatch.setattr(sys, "executable", str(ROOT / "no-such-python"))
    return done


def test_without_a_child_the_work_is_done_here_and_only_once(work):
    assert not warmup.ready(Race())
    warmup.start()
    warmup.start()
    assert all(job.done.wait(60) for job in warmup._JOBS.values())
    assert warmup.wait(Race()) and warmup.ready(Race()) and warmup.progress(Race()) == 1
    assert work == ["football", "race", "rows"]


def test_a_game_that_somebody_waits_for_goes_first(work):
    assert warmup.wait(Race())
    assert work == ["race"] and not warmup.ready(Football())


def test_once_ready_nothing_is_left_to_compile_or_load(tmp_path):
    script = """
from engine.games.race import Race
for game in (Football(), Race()):
    warmup.wait(game)
from numba.core.dispatcher import Dispatcher
Dispatcher.compile = None
from engine.bots import arena
for game in (Football(), Race(10), Race(10, True)):
    arena.series(game, ["master", "reader"], 1)
"""
    assert subprocess.run([sys.executable, "-c", BEGIN + script], cwd=tmp_path).returncode == 0


def test_the_child_works_from_any_folder_at_low_priority_and_dies_with_its_parent(tmp_path):
    script = "warmup.start()\nwhile not warmup._JOBS['football'].share: time.sleep(0.02)\nprint(flush=True); input()"
    env = os.environ | {"PITCH_AND_ROWS_CACHE": str(tmp_path), "PYTHONPATH": ""}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BEGIN + script], cwd=tmp_path, env=env, **pipes) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        assert child.nice() > psutil.Process().nice() or child.nice() == 19
        parent.kill()
    for _ in range(300):
        if not psutil.wait_procs([child], 0.1)[1] or child.status() == psutil.STATUS_ZOMBIE:
            break
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
    assert not (tmp_path / "football.npz").exists()
