"""Has puzzles made and finished matches gone through ahead of time, one job at a time and at low priority."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from random import gauss, getrandbits
from threading import Lock, Thread

from .. import preparation
from ..coach.advice import Review, Verdict
from ..game import Hand
from ..store.player_store import Entry, PlayerStore
from ..variants import VARIANTS
from ..workers import PATIENT
from . import games, jobs
from .exercise import USUAL, Exercise

STOCK = 60  # puzzles of a variant that wait, at most; all players draw on them
READY = 3  # puzzles that are to suit a player
NEAR = 100  # rating points within which a puzzle suits
TRIES = 8  # puzzles that are made for one that is taken, at most
REVIEWS = 60  # of the Review page, whose verdicts are held: one for each pupil of a full class

log = logging.getLogger(__name__)

_stock: defaultdict[str, deque[Exercise]] = defaultdict(lambda: deque(maxlen=STOCK))
_reviewed: deque[tuple[Entry, int, tuple[Verdict, ...]]] = deque(maxlen=REVIEWS)  # each with its seat
_lock = Lock()
_chores: dict[object, Callable[[], object]] = {}  # those that wait, by what they are for
_order: SimpleQueue[object] = SimpleQueue()


def _work() -> None:
    while True:
        purpose = _order.get()
        with _lock:
            chore = _chores.pop(purpose)
        try:
            with suppress(CancelledError):  # the app is stopping
                chore()
        except Exception:
            log.exception("Practice could not be prepared")


@cache
def _start() -> None:
    Thread(target=_work, daemon=True).start()


def _later(purpose: object, chore: Callable[[], object]) -> None:
    """A chore takes the place of one that waits for the same purpose."""
    with _lock:
        _start()
        if purpose not in _chores:
            _order.put(purpose)
        _chores[purpose] = chore


def take(variant: str, target: int, but: Hand | None) -> Exercise | None:
    """A waiting puzzle of about this difficulty, or else the nearest, `but` for one with this hand."""
    aim = gauss(target, NEAR / 2)
    with _lock:
        stock = _stock[variant]
        found = min(
            (each for each in stock if each.hand != but), key=lambda each: abs(each.difficulty - aim), default=None
        )
        if found:
            stock.remove(found)
    return found


def stock_up(variant: str, target: int, tries: int = TRIES) -> None:
    """Until a few puzzles of about this difficulty wait."""

    def make() -> None:
        with _lock:
            if sum(abs(each.difficulty - target) <= NEAR for each in _stock[variant]) >= READY:
                return
        preparation.prepare(VARIANTS[variant])
        tricky = gauss(target, NEAR) > USUAL  # most tricky puzzles are harder than that, and most others easier
        if made := PATIENT.run(jobs.fresh, VARIANTS[variant].first_game, getrandbits(53), tricky):
            with _lock:
                _stock[variant].append(made)
            stock_up(variant, target, tries - 1)

    if tries:
        _later((variant, target // NEAR), make)


def note_review(entry: Entry, review: Review) -> None:
    """One that was made for the player to read, so that `catch_up` need not make it again."""
    with _lock:
        _reviewed.append((entry, review.seat, review.verdicts))


def _verdicts(entry: Entry, seat: int) -> tuple[Verdict, ...] | None:
    with _lock:
        return next((verdicts for of, whose, verdicts in _reviewed if (of, whose) == (entry, seat)), None)


def catch_up(store: PlayerStore, variant: str, then: Callable[[], object] = lambda: None) -> None:
    """Have the coach go through the player's unread matches, the latest first. `then` is called after each."""

    def read() -> None:
        if (unread := games.unread(store, variant)) and (stored := store.load(unread[-1].id)):
            preparation.prepare(VARIANTS[variant])
            match, seat = stored.sitting.match, stored.sitting.seats.people[0]
            games.keep(store, unread[-1], PATIENT.run(jobs.findings, match, seat, _verdicts(unread[-1], seat)))
            then()
        if unread[1:]:
            catch_up(store, variant, then)

    _later((store.player, variant), read)
