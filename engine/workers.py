"""The one way to run slow work: in worker processes, so that the server stays free for clicks.

Each lane has its own queue and workers, so a move never waits behind a review. Functions and their arguments travel
by pickle.
"""

import logging
import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import suppress
from ctypes import Structure, c_bool, c_double, c_int
from math import inf
from threading import Condition, Thread, main_thread
from time import monotonic
from typing import Any, Generic, TypeVar

import psutil
from pebble import ProcessExpired, ProcessPool

from .game import Refusal

T = TypeVar("T")

WORKERS = 2  # in a lane, at most; the second starts when the first is not enough
TICK = 0.1  # seconds between two looks at a job
GRACE = 3.0  # seconds for which a job outlives the last wait for it
STUCK = 8.0  # seconds in which a worker with a job has not used the processor
STARTING = 120.0  # seconds that it may take to start, as under a virus scanner
LONGEST = 1800  # seconds that any job may take
TRIES = 3

log = logging.getLogger(__name__)
_spawn = multiprocessing.get_context("spawn")


class _Signals(Structure):
    """Memory that a worker shares with the server."""

    _fields_ = (("pid", c_int), ("share", c_double), ("stop", c_bool))


_signals = _Signals()  # in a worker, its own


def report(share: float) -> None:
    """Tell from inside a job how far it is. The job ends here if nobody waits for it any more."""
    _signals.share = share
    if _signals.stop:
        raise CancelledError


def _start_worker(signals: _Signals, gentle: bool) -> None:
    global _signals
    _signals, signals.pid = signals, os.getpid()
    Thread(target=_leave_with_server, daemon=True).start()
    if gentle and sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    elif gentle:
        os.nice(10)


def _leave_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(1)


class Job(Generic[T]):
    def __init__(self, function: Callable[..., T], args: tuple[Any, ...], *, keep: bool) -> None:
        self.function, self.args, self.share = function, args, 0.0
        self.future: Future[T] = Future()
        self._wanted_until = inf if keep else monotonic() + GRACE

    @property
    def wanted(self) -> bool:
        return monotonic() < self._wanted_until

    @property
    def done(self) -> bool:
        return self.future.done()

    @property
    def failed(self) -> bool:
        """It was cancelled, or it raised."""
        return self.done and self.future.exception() is not None

    @property
    def cancelled(self) -> bool:
        return self.done and isinstance(self.future.exception(), CancelledError)

    def wait(self, seconds: float = TICK) -> bool:
        """Show that somebody still waits, for so long. Says whether the job is done."""
        self._wanted_until = max(self._wanted_until, monotonic() + seconds + GRACE)
        return bool(wait([self.future], seconds).done)

    def result(self) -> T:
        self._wanted_until = inf
        return self.future.result()

    def cancel(self) -> None:
        self._wanted_until = -inf


class _Worker:
    """One process, started on demand and replaced when it dies or hangs."""

    def __init__(self, gentle: bool) -> None:
        self.gentle, self.chores_done = gentle, 0
        self._signals = _spawn.RawValue(_Signals)
        self._pool: ProcessPool | None = None

    def run(self, job: Job[T]) -> T:
        for _ in range(TRIES - 1):
            try:
                return self._attempt(job)
            except (ProcessExpired, BrokenExecutor):
                log.exception("A worker is replaced")
        return self._attempt(job)

    def _attempt(self, job: Job[T]) -> T:
        signals = self._signals
        if not job.wanted or not main_thread().is_alive():
            raise CancelledError
        if self._pool and not self._pool.active:  # its worker died while idle
            self.stop()
        signals.share, signals.stop = 0.0, False
        self._pool = self._pool or ProcessPool(1, 0, _start_worker, (signals, self.gentle), _spawn)
        try:
            future, used, idle = self._pool.schedule(job.function, job.args, timeout=LONGEST), 0.0, 0.0
            while not wait([future], TICK).done:
                job.share, signals.stop = signals.share, not job.wanted
                before, used = used, self._processor_time()
                idle = idle + TICK if used == before else 0.0  # counted in ticks, so a sleeping laptop is not idle
                if idle > (STUCK if used else STARTING):
                    raise ProcessExpired("stuck", pid=signals.pid)
            return future.result()
        except (ProcessExpired, BrokenExecutor):
            self.stop()
            raise

    def _processor_time(self) -> float:
        """0 until the process has started."""
        with suppress(psutil.Error):
            if self._signals.pid:
                return sum(psutil.Process(self._signals.pid).cpu_times()[:2])
        return 0.0

    def stop(self) -> None:
        if pool := self._pool:
            self._pool, self.chores_done, self._signals.pid = None, 0, 0
            pool.stop()
            pool.join()


class Lane:
    def __init__(self, *, gentle: bool, lasting: bool) -> None:
        """`gentle` workers give way to other processes; `lasting` ones stay after a job, with what they have loaded."""
        self._gentle, self._lasting = gentle, lasting
        self._queue: deque[Job[Any]] = deque()
        self._chores: list[Job[Any]] = []
        self._workers = self._idle = 0
        self._changed = Condition()

    def submit(self, function: Callable[..., T], *args: Any, keep: bool = False) -> Job[T]:
        """Queue a job. It is cancelled once nobody waits for it, unless it is to `keep`."""
        job = Job(function, args, keep=keep)
        with self._changed:
            self._queue.append(job)
            self._call_workers(hire=len(self._queue) > self._idle)
        return job

    def run(self, function: Callable[..., T], *args: Any) -> T:
        return self.submit(function, *args).result()

    def equip(self, function: Callable[..., object], *args: Any) -> None:
        """Have every worker, present and future, run this once before it takes another job."""
        with self._changed:
            self._chores.append(Job(function, args, keep=True))
            self._call_workers(hire=not self._workers)

    def _call_workers(self, *, hire: bool) -> None:
        if hire and self._workers < WORKERS:
            self._workers += 1
            Thread(target=self._work, args=[_Worker(self._gentle)], daemon=True).start()
        self._changed.notify_all()

    def _next(self, worker: _Worker) -> Job[Any]:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: self._queue or self._chores[worker.chores_done :])
            self._idle -= 1
            if chores := self._chores[worker.chores_done :]:
                worker.chores_done += 1
                return Job(chores[0].function, chores[0].args, keep=True)
            return self._queue.popleft()

    def _work(self, worker: _Worker) -> None:
        while True:
            job = self._next(worker)
            try:
                job.future.set_result(worker.run(job))
            except Exception as error:
                job.future.set_exception(error)
                if not isinstance(error, CancelledError | Refusal):
                    log.exception("A job failed")
            del job  # an idle worker holds on to nobody's match
            if not self._lasting:
                worker.stop()


PROMPT = Lane(gentle=False, lasting=True)  # opponents' moves, hints and other answers to a click
PATIENT = Lane(gentle=True, lasting=True)  # reviews and tournaments
URGENT = Lane(gentle=False, lasting=False)  # compiling and solving that somebody waits for
LENGTHY = Lane(gentle=True, lasting=False)  # compiling, solving and imports, whose memory goes back afterwards
