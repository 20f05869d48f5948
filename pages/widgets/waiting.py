"""Waiting for the workers, with progress if it takes long enough to notice."""

from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, TypeVar

import streamlit as st

from engine import preparation
from engine.game import AnyGame
from engine.variants import variant_of
from engine.workers import PROMPT, Job, Lane
from pages.app.session import visit
from pages.widgets.actions import give_way

T = TypeVar("T")

PATIENCE = 0.25  # seconds before a progress bar shows


def _watch(job: Job[T], words: str | None) -> T:
    """A click or a closed tab ends the wait, and soon after that the job."""
    place, shown = None, None
    while not job.wait(PATIENCE):
        give_way()
        if words and (percent := round(100 * job.share)) != shown:
            place, shown = place or st.empty(), percent
            place.progress(percent, visit().t(words))
    if place:
        place.empty()
    return job.result()


def warm(game: AnyGame) -> None:
    """Return once the game's strong opponents and coach can run."""
    while job := preparation.pending(variant_of(game)):
        _watch(job, "app.warming")


def compute(function: Callable[..., T], *args: Any, lane: Lane = PROMPT, words: str | None = "app.working") -> T:
    """`function(*args)`, from a worker. The tab remembers each function's last job, so another run costs nothing."""
    jobs: dict[object, Job[Any]] = st.session_state.setdefault("jobs", {})
    while True:
        job = jobs.get(function)
        if job is None or job.failed or job.args != args:
            if job:
                job.cancel()
            job = jobs[function] = lane.submit(function, *args)
        try:
            found: T = _watch(job, words)
        except CancelledError:  # just before this run took it up again
            give_way()
            continue
        return found
