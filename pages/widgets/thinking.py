"""Bots think on worker threads while the person does, and remember that person's earlier matches."""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor

import streamlit as st

from engine.bots import roster, warmup
from engine.bots.bot import Memory
from engine.game import AnyGame, Move
from engine.store.players import MEMORY, PlayerStore
from engine.tables.sitting import PERSON, Sitting
from engine.text.catalogue import Text
from engine.variants import variant_of

RECALL = 100  # matches from which a lost memory is built again
WATCHER = "reader"  # learns from all of a person's matches, whoever they played
_workers = ThreadPoolExecutor(max(1, (os.cpu_count() or 1) - 1), "bot")


def _recall(store: PlayerStore, game: AnyGame, name: str, players: str, seat: int | None) -> Memory:
    """The stored memory, brought up to date with the matches finished since."""
    variant = variant_of(game)
    key = f"{MEMORY}{variant}:{name}:{players}:{seat}"
    until, memory = store.note(key) or (0, None)
    if fresh := store.counted(variant, players, until, RECALL):
        for _, sitting in fresh:
            facing = 1 - sitting.seats.people[0] if seat is None else seat
            memory = roster.bot(game, name).learn(sitting.match, facing, memory)
        store.set_note(key, (fresh[-1][0], memory))
    return memory


def reader_memory(store: PlayerStore, game: AnyGame) -> Memory:
    return _recall(store, game, WATCHER, "*", None)


def memory(store: PlayerStore, sitting: Sitting, seat: int) -> Memory:
    game, players = sitting.match.game, sitting.seats.players
    if roster.is_instant(game, players[seat]):
        return None
    if players[seat] == WATCHER:
        return reader_memory(store, game)
    return _recall(store, game, players[seat], " ".join(players), seat)


def _decide(store: PlayerStore, sitting: Sitting, seat: int) -> Move:
    match, seats = sitting.match, sitting.seats
    bot, known = roster.bot(match.game, seats.players[seat]), memory(store, sitting, seat)
    return bot.decide(match.game, match.view(seat), known, seats.seed, len(match.steps), seats.undos)


class Thoughts:
    """The bots' moves for one decision at a time."""

    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        self._decision: object = None
        self._moves: dict[int, Future[Move]] = {}

    def _started(self, sitting: Sitting, seat: int) -> Future[Move]:
        decision = (sitting.seats.seed, sitting.seats.undos, sitting.match)
        if decision != self._decision:
            self._decision, self._moves = decision, {}
        if seat not in self._moves:
            self._moves[seat] = _workers.submit(_decide, self.store, sitting, seat)
        return self._moves[seat]

    def so_far(self, sitting: Sitting, seat: int) -> Move | None:
        """The bot's move if it is ready; never waits."""
        game = sitting.match.game
        if roster.is_instant(game, sitting.seats.players[seat]):
            return _decide(self.store, sitting, seat)
        if not warmup.wait(game, 0):
            return None
        move = self._started(sitting, seat)
        return move.result() if move.done() else None

    def wait(self, sitting: Sitting, seat: int) -> Move:
        return self.so_far(sitting, seat) or self._started(sitting, seat).result()

    def think_ahead(self, sitting: Sitting) -> None:
        for seat in sitting.due:
            if (name := sitting.seats.players[seat]) != PERSON and not roster.is_instant(sitting.match.game, name):
                self.so_far(sitting, seat)


def warm(game: AnyGame, t: Text) -> None:
    """Return once the game's strong opponents and coach can run, showing progress only if that takes a wait."""
    if warmup.ready(game):
        return
    place = st.empty()
    while not warmup.ready(game):
        place.progress(min(1.0, warmup.progress(game)), t("app.warming"))
        time.sleep(0.1)
    place.empty()
