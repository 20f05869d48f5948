"""Compiles and solves ahead of time, once after installing, and has the workers load the result.

Each variant gets its head start first. What is asked for before the rest is done is compiled by the worker asked.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from . import folders, workers
from .game import AnyGame
from .variants import VARIANTS
from .variants.variant import Experts, Variant
from .workers import LENGTHY, PATIENT, PROMPT, URGENT, Job, Lane

LoadExperts = Callable[[], Experts]

_head_starts: dict[Variant, Job[None]] = {}
_warm_ups: dict[LoadExperts, Job[None]] = {}
_helped: set[Variant] = set()
_ready: set[LoadExperts] = set()
_lock = Lock()


def _receipt(experts: LoadExperts) -> Path:
    return folders.compiled() / f"{experts.__name__}.done"


def _warm_up(experts: LoadExperts) -> None:
    experts().warm_up(workers.report)
    with suppress(OSError):
        _receipt(experts).touch()


def _head_start(experts: LoadExperts, game: AnyGame) -> None:
    if head_start := experts().head_start:
        head_start.needed(game, workers.report)
    else:
        _warm_up(experts)


def _help(experts: LoadExperts, game: AnyGame) -> None:
    if head_start := experts().head_start:
        head_start.aside(game)


def _succeeded(job: Job[None] | None) -> bool:
    return job is not None and job.done and not job.failed


def _is_ready(experts: LoadExperts) -> bool:
    """Whether the whole warm-up is done. The workers load the result as soon as this is noticed."""
    if experts not in _ready and (_succeeded(_warm_ups.get(experts)) or _receipt(experts).exists()):
        _ready.add(experts)
        for lane in (PROMPT, PATIENT):
            lane.equip(_warm_up, experts)
    return experts in _ready


def _pending_head_start(variant: Variant, lane: Lane) -> Job[None] | None:
    with _lock:
        job = _head_starts.get(variant)
        if _is_ready(variant.experts) or _succeeded(job):
            return None
        if not job or job.failed:
            _head_starts[variant] = lane.submit(_head_start, variant.experts, variant.game, keep=True)
        if lane is URGENT and variant not in _helped:  # by the worker that will answer, which is then up and running
            _helped.add(variant)
            PROMPT.submit(_help, variant.experts, variant.game, keep=True)
        return _head_starts[variant]


def _pending_warm_up(experts: LoadExperts) -> Job[None] | None:
    with _lock:
        if _is_ready(experts):
            return None
        if experts not in _warm_ups or _warm_ups[experts].failed:
            _warm_ups[experts] = LENGTHY.submit(_warm_up, experts, keep=True)
        return _warm_ups[experts]


def pending(variant: Variant) -> Job[None] | None:
    """The job that the variant's experts still wait for, begun now if need be; None once they can run."""
    return _pending_head_start(variant, URGENT)


def prepare(*variants: Variant) -> None:
    """Return once their experts have nothing left to compile. It gives way to a game that somebody asks for."""
    for variant in variants:
        while job := _pending_head_start(variant, LENGTHY):
            job.result()
    for variant in variants:
        while job := _pending_warm_up(variant.experts):
            job.result()


def prepare_all() -> None:
    prepare(*VARIANTS.values())
