"""Bots think in the workers while the person does, and remember that person's earlier matches."""

from collections.abc import Callable
from typing import Any

from msgspec import UNSET

from .. import preparation, variants
from ..bots.bot import Memory
from ..bots.partner import PARTNER, Form
from ..game import AnyGame, Move, View
from ..match import Match
from ..store.player_store import MEMORY, PlayerStore
from ..variants import variant_of
from ..workers import PROMPT, Job
from .sitting import PERSON, Sitting

RECALL = 100  # matches from which a lost memory is built again
WATCHER = "reader"  # learns from all of a person's matches, whoever they played


def learn(name: str, memory: Memory, matches: list[tuple[Match, int]]) -> Memory:
    for match, seat in matches:
        memory = variants.bot(match.game, name).learn(match, seat, memory)
    return memory


def _recall(store: PlayerStore, game: AnyGame, name: str, players: str, seat: int | None) -> Memory:
    """The stored memory, brought up to date with the matches finished since."""
    variant = variant_of(game).name
    key = f"{MEMORY}{variant}:{name}:{players}:{seat}"
    until, memory = store.note(key, tuple[float, dict[str, Any] | None]) or (0, None)
    if fresh := store.counted(variant, players, until, RECALL):
        matches = [(sitting.match, 1 - sitting.seats.people[0] if seat is None else seat) for _, sitting in fresh]
        memory = PROMPT.run(learn, name, memory, matches)
        store.set_note(key, (fresh[-1][0], memory))
    return memory


def reader_memory(store: PlayerStore, game: AnyGame) -> Memory:
    return _recall(store, game, WATCHER, "*", None)


def is_quick(sitting: Sitting, seat: int) -> bool:
    return sitting.mover(seat) in variant_of(sitting.match.game).quick_bots


def memory(store: PlayerStore, sitting: Sitting, seat: int) -> Memory:
    game, players = sitting.match.game, sitting.seats.players
    if is_quick(sitting, seat):
        return None
    if players[seat] == PARTNER:
        return None if sitting.seats.level is UNSET else Form(sitting.seats.level).write()
    if players[seat] == WATCHER:
        return reader_memory(store, game)
    return _recall(store, game, players[seat], " ".join(players), seat)


def _decide(name: str, game: AnyGame, view: View[Any], memory: Memory, seed: int, number: int, undos: int) -> Move:
    return variants.bot(game, name).decide(game, view, memory, seed, number, undos)


def _question(sitting: Sitting, seat: int, known: Memory) -> tuple[Any, ...]:
    match, seats = sitting.match, sitting.seats
    return sitting.mover(seat), match.game, match.view(seat), known, seats.seed, len(match.steps), seats.undos


def _subject(sitting: Sitting) -> object:
    """All that the bots' moves depend on."""
    return sitting.seats.seed, sitting.seats.undos, sitting.seats.players, sitting.match


class Thoughts:
    """The bots' moves for one decision at a time."""

    def __init__(self, recall: Callable[[Sitting, int], Memory]) -> None:
        self._recall = recall
        self._in_hand: tuple[object, dict[int, Job[Move]]] = None, {}

    def ready(self, sitting: Sitting, seat: int) -> Move | None:
        """The bot's move, if that takes no waiting."""
        if is_quick(sitting, seat):
            return _decide(*_question(sitting, seat, None))
        subject, jobs = self._in_hand
        job = jobs.get(seat) if subject == _subject(sitting) else None
        return job.result() if job and job.done and not job.failed else None

    def begin(self, sitting: Sitting) -> list[Job[Any]]:
        """Set the slow bots thinking, if they are not yet. Returns the jobs that have to end before they can move."""
        subject, jobs = self._in_hand
        if subject != _subject(sitting):
            for job in jobs.values():
                job.cancel()
            self._in_hand = _subject(sitting), (jobs := {})
        slow = [seat for seat in sitting.due if sitting.seats.players[seat] != PERSON and not is_quick(sitting, seat)]
        if slow and (preparing := preparation.pending(variant_of(sitting.match.game))):
            return [preparing]
        for seat in slow:
            if seat not in jobs or jobs[seat].failed:
                jobs[seat] = PROMPT.submit(_decide, *_question(sitting, seat, self._recall(sitting, seat)), keep=True)
        return [jobs[seat] for seat in slow]
