"""Compiles and solves ahead of time, once after installing, and has the workers load the result."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from . import folders, workers
from .variants import VARIANTS
from .variants.variant import Experts, Variant
from .workers import LENGTHY, PATIENT, PROMPT, Job

LoadExperts = Callable[[], Experts]

_jobs: dict[LoadExperts, Job[None]] = {}
_ready: set[LoadExperts] = set()
_lock = Lock()


def _receipt(experts: LoadExperts) -> Path:
    return folders.compiled() / f"{experts.__name__}.done"


def _warm_up(experts: LoadExperts) -> None:
    experts().warm_up(workers.report)
    with suppress(OSError):
        _receipt(experts).touch()


def pending(variant: Variant) -> Job[None] | None:
    """The job that the variant's experts still wait for, begun now if need be; None once they can run."""
    experts = variant.experts
    with _lock:
        if experts in _ready:
            return None
        job = _jobs.get(experts)
        if (job and job.done and not job.failed) or (not job and _receipt(experts).exists()):
            _ready.add(experts)
            for lane in (PROMPT, PATIENT):
                lane.equip(_warm_up, experts)
            return None
        if not job or job.failed:
            _jobs[experts] = LENGTHY.submit(_warm_up, experts, keep=True)
        return _jobs[experts]


def prepare(variant: Variant) -> None:
    """Return once the variant's experts can run."""
    while job := pending(variant):
        job.result()


def prepare_all() -> None:
    """One after another, which leaves a worker free for a game that somebody asks for."""
    for variant in list(VARIANTS.values()):
        prepare(variant)
