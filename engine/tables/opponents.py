"""Bots think in the workers while the person does, and remember that person's earlier matches."""

from typing import Any

from .. import preparation, variants
from ..bots.bot import Memory
from ..game import AnyGame, Move, View
from ..match import Match
from ..store.player_store import MEMORY, PlayerStore
from ..variants import variant_of
from ..workers import PROMPT, Job
from .sitting import PERSON, Sitting

RECALL = 100  # matches from which a lost memory is built again
WATCHER = "reader"  # learns from all of a person's matches, whoever they played


def _learn(name: str, memory: Memory, matches: list[tuple[Match, int]]) -> Memory:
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
        memory = PROMPT.run(_learn, name, memory, matches)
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
    if players[seat] == WATCHER:
        return reader_memory(store, game)
    return _recall(store, game, players[seat], " ".join(players), seat)


def _decide(name: str, game: AnyGame, view: View[Any], memory: Memory, seed: int, number: int, undos: int) -> Move:
    return variants.bot(game, name).decide(game, view, memory, seed, number, undos)


class Thoughts:
    """The bots' moves for one decision at a time."""

    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        self._decision: object = None
        self._jobs: dict[int, Job[Move]] = {}

    def _question(self, sitting: Sitting, seat: int) -> tuple[Any, ...]:
        match, seats, known = sitting.match, sitting.seats, memory(self.store, sitting, seat)
        return sitting.mover(seat), match.game, match.view(seat), known, seats.seed, len(match.steps), seats.undos

    def _job(self, sitting: Sitting, seat: int) -> Job[Move]:
        decision = (sitting.seats.seed, sitting.seats.undos, sitting.seats.players, sitting.match)
        if decision != self._decision:
            for job in self._jobs.values():
                job.cancel()
            self._decision, self._jobs = decision, {}
        if seat not in self._jobs or self._jobs[seat].failed:
            self._jobs[seat] = PROMPT.submit(_decide, *self._question(sitting, seat), keep=True)
        return self._jobs[seat]

    def so_far(self, sitting: Sitting, seat: int) -> Move | None:
        """The bot's move if it is ready."""
        if is_quick(sitting, seat):
            return _decide(*self._question(sitting, seat))
        if preparation.pending(variant_of(sitting.match.game)):
            return None
        job = self._job(sitting, seat)
        return job.result() if job.done else None

    def wait(self, sitting: Sitting, seat: int) -> Move:
        return self.so_far(sitting, seat) or self._job(sitting, seat).result()

    def think_ahead(self, sitting: Sitting) -> None:
        for seat in sitting.due:
            if sitting.seats.players[seat] != PERSON and not is_quick(sitting, seat):
                self.so_far(sitting, seat)
