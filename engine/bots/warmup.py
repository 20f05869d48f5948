"""Compiles and solves in the background, so that no click waits for it.

A child process fills the caches on disk, which leaves this process's GIL free. It has a low priority unless somebody
is waiting already. A thread here then runs the same job, which by now only reads the caches; if the child failed,
that run does the work.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from threading import Event, Lock, Thread

import psutil

from ..game import AnyGame
from ..games.football import Football
from ..games.race import Race

Progress = Callable[[float], object]
NICENESS = 5  # for a job that nobody waits for yet; any more would starve it on a busy machine


def _football(progress: Progress) -> None:
    resolve_name("engine.solver.football.table:load")(lambda share: progress(0.1 + 0.7 * share))
    resolve_name("engine.bots.football:warm_up")()
    resolve_name("engine.bots.reader:warm_up")(Football())


def _race(progress: Progress) -> None:
    resolve_name("engine.bots.race:warm_up")()
    progress(0.7)
    resolve_name("engine.bots.reader:warm_up")(Race())


def _rows(progress: Progress) -> None:
    resolve_name("engine.bots.rows:warm_up")()


_WORK = {"football": _football, "race": _race, "rows": _rows}


class _Job:
    def __init__(self, name: str) -> None:
        self.name, self.share, self.done, self._begun = name, 0.0, Event(), Lock()

    def begin(self, niceness: int = 0) -> "_Job":
        if self._begun.acquire(blocking=False):
            Thread(target=self._run, args=[niceness], name=f"warm-up {self.name}", daemon=True).start()
        return self

    def _report(self, share: float) -> None:
        self.share = max(self.share, share)

    def _run(self, niceness: int) -> None:
        try:
            with suppress(OSError, ValueError):
                self._run_child(niceness)
            self._report(0.9)
            _WORK[self.name](self._report)
        finally:
            self.share = 1.0
            self.done.set()

    def _run_child(self, niceness: int) -> None:
        path = os.pathsep.join(filter(None, (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH"))))
        with subprocess.Popen(
            [sys.executable, "-P", "-m", "engine.bots.warmup", self.name, str(niceness)],
            env=os.environ | {"PYTHONPATH": path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as child:
            for line in child.stdout or ():
                self._report(float(line))


_JOBS = {name: _Job(name) for name in _WORK}
_started = Lock()


def _job(game: AnyGame) -> _Job:
    return _JOBS.get(game.name, _JOBS["rows"])


def start() -> None:
    """Prepare every game, one after another. Returns at once, and does nothing the second time."""

    def run() -> None:
        for job in _JOBS.values():
            job.begin(NICENESS).done.wait()

    if _started.acquire(blocking=False):
        Thread(target=run, name="warm-up", daemon=True).start()


def ready(game: AnyGame) -> bool:
    """Whether the game's opponents and coach can run without compiling or solving."""
    return _job(game).done.is_set()


def progress(game: AnyGame) -> float:
    """From 0 to 1. Somebody must be waiting, so the game no longer waits its turn."""
    return _job(game).begin().share


def wait(game: AnyGame, timeout: float | None = None) -> bool:
    """Prepare the game now and return when it is ready, or after `timeout` seconds. Says whether it is."""
    return _job(game).begin().done.wait(timeout)


def _work_for_parent(name: str, niceness: int) -> None:
    def leave_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # returns when the pipe closes, however the parent ended
        os._exit(1)

    Thread(target=leave_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    print(0.05, flush=True)
    _WORK[name](lambda share: print(share, flush=True))


if __name__ == "__main__":
    _work_for_parent(sys.argv[1], int(sys.argv[2]))
