import os
import subprocess
import sys
import time
from concurrent.futures import CancelledError

import psutil
import pytest

from engine import workers
from engine.game import Refusal
from engine.workers import PATIENT, PROMPT, WORKERS, Lane
from tests.support import jobs
from tests.support.server import ROOT


@pytest.fixture
def lane():
    return Lane(gentle=False, lasting=False)


def test_work_is_done_in_another_process_and_a_refusal_comes_back_whole():
    assert PROMPT.run(os.getpid) != os.getpid()
    with pytest.raises(Refusal, match="from 0 to 3"):
        PROMPT.run(jobs.refuse)


def test_a_move_does_not_wait_for_long_jobs_which_end_once_nobody_waits(tmp_path):
    long = [PATIENT.submit(jobs.count_until_stopped, tmp_path / str(n), keep=True) for n in range(WORKERS)]
    queued = PATIENT.submit(jobs.count_until_stopped, tmp_path / "queued", keep=True)
    while not all(job.share for job in long):
        assert not any(job.wait() for job in long)
    assert PROMPT.run(max, 1, 2) == 2
    assert not any(job.done for job in long)
    for job in (queued, *long):
        job.cancel()
    for job in (queued, *long):
        assert isinstance(job.future.exception(60), CancelledError)
    assert {file.name for file in tmp_path.iterdir()} == {str(n) for n in range(WORKERS)}


def test_a_job_that_is_no_longer_waited_for_is_cancelled(lane, tmp_path):
    job = lane.submit(jobs.count_until_stopped, tmp_path / "mark")
    while not job.share:
        assert not job.wait()
    assert isinstance(job.future.exception(60), CancelledError)
    assert 0 < job.share < 1 and job.cancelled


@pytest.mark.parametrize("how", ["die", "hang"])
def test_a_dead_or_stuck_worker_is_replaced_and_its_job_is_done(lane, tmp_path, monkeypatch, how):
    monkeypatch.setattr(workers, "STUCK", 3)
    second = lane.run(jobs.hang_once, tmp_path / "pid", how)
    first = int((tmp_path / "pid").read_text())
    assert first != second and not psutil.pid_exists(first)


def test_a_worker_that_dies_while_idle_is_replaced():
    lane = Lane(gentle=False, lasting=True)
    psutil.Process(first := lane.run(os.getpid)).kill()
    time.sleep(0.5)
    assert lane.run(os.getpid) != first


def test_workers_end_with_a_server_that_is_killed_in_mid_job():
    script = (
        "import time; from engine.workers import PROMPT; PROMPT.run(int); print(flush=True); PROMPT.run(time.sleep, 99)"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        time.sleep(0.3)
        children = psutil.Process(server.pid).children()
        server.kill()
    assert children
    _, left = psutil.wait_procs(children, 5)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)


def test_once_warmed_up_nothing_is_left_to_compile_or_load():
    script = """
import sys
from engine import preparation, series, variants
from engine.games.football import Football
from engine.games.race import Race
for name in ("football", "race"):
    preparation.prepare(variants.VARIANTS[name])
assert not {"numba", "numpy"} & sys.modules.keys()
for name in ("football", "race"):
    variants.VARIANTS[name].experts().warm_up(float)
from numba.core.dispatcher import Dispatcher
Dispatcher.compile = None
for game in (Football(), Race(10), Race(10, True)):
    series(game, ["master", "reader"], 1)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_a_first_move_waits_only_for_the_head_start(tmp_path):
    script = """
from msgspec.structs import replace
from engine import folders, preparation, variants, workers
from tests.support.jobs import noted_experts
variant = replace(variants.VARIANTS["race"], experts=noted_experts)
while job := preparation.pending(variant):
    job.result()
assert (folders.cache() / "needed").exists() and not (folders.cache() / "whole").exists()
preparation.prepare(variant)
while not (folders.cache() / "aside").exists():
    workers.PROMPT.run(int)
"""
    environment = os.environ | {"PITCH_AND_ROWS_CACHE": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True, timeout=120)
    assert {file.name for file in tmp_path.iterdir()} == {"needed", "aside", "whole"}
