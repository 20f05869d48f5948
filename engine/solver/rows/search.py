"""Weighs one seat's moves by playing each out in the same guessed worlds."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from msgspec import Struct

from ...game import Move, View
from ...games.rows import RowGame
from ...games.table import Table
from ..compiling import Array
from . import guess, habits
from .habits import SeatHabits
from .playout import TO_THE_END, Players, play_out
from .position import BLIND, CARDS, orders, position_of, rules_of, unseen_cards
from .preferences import NOISE, STYLES, mixed, own_preference, style_weights
from .standings import chance_after, merit

UNLIKELY = 1e-3  # a style with less chance is left out of the guesses
STEEPEST = 14.0  # the most that the log odds of two cards may differ
ROUNDS = 5
BEATEN = 4.0  # standard errors behind the leader
WORK = 8_000_000  # for a move that stays close to the end; see `Search.affordable`


class PlayOuts(Struct, frozen=True):
    """Each by [move, world], and the higher the better."""

    points: Array  # the seat's own in this deal; penalty points are negative
    chance: Array  # to win the game
    merit: Array  # what the search goes by


def final_scores(game: RowGame, players: Players, worlds: Array, moves: Array) -> Array:
    """[seat, move, world]"""
    scores = np.empty((game.players, len(moves), len(worlds)), np.float32)
    play_out(worlds, rules_of(game), players, moves, TO_THE_END, np.empty(1, worlds.dtype), scores)
    return scores


def players_for(unseen: Array, preferences: Array) -> Players:
    return Players(preferences, NOISE, np.bincount(unseen, minlength=CARDS).cumsum().astype(np.uint8))


def blind_players() -> Players:
    return players_for(np.zeros(0, np.uint8), np.zeros((1, 1, 1), np.float32))


def flat_points(game: RowGame, view: View[Table], play_outs: int, rng: Random) -> list[float]:
    """Each card's mean points over wholly random play-outs of its own; the higher the better."""
    start, unseen = position_of(game, view), unseen_cards(game, view)
    worlds = np.empty(play_outs // len(view.hand), start.dtype)
    means = []
    for card in view.hand:
        guess.deal_blindly(start, game.players, unseen, np.uint64(rng.getrandbits(64)), worlds)
        hands = worlds["hands"][:, view.seat, : len(view.hand)]
        hands[hands == card] = hands[:, -1]  # a blind seat plays its last slot first
        hands[:, -1] = card
        scores = final_scores(game, blind_players(), worlds, orders(view, [None]))
        means.append(rules_of(game).sign * float(scores[view.seat].mean()))
    return means


class Search:
    """One seat's picture of the deal, from its view and its notes on the others from earlier games."""

    def __init__(self, game: RowGame, view: View[Table], notes: Mapping[int, SeatHabits], rng: Random) -> None:
        self.game, self.view, self.rng = game, view, rng
        self.start = position_of(game, view)
        self.others = [seat for seat in range(game.players) if seat != view.seat]
        known = [
            habits.observe(game, seat, notes.get(seat) or habits.unknown_player(game), view.board.past)
            for seat in self.others
        ]
        preferences = mixed(game, np.vstack([style_weights(game), *(each.weights for each in known)]))
        self.start["style"][0, view.seat] = len(preferences)
        unseen = unseen_cards(game, view)
        own = own_preference(game, careless=float(np.mean([each.beliefs[BLIND] for each in known])))
        self.players = players_for(unseen, np.concatenate([preferences, own[None]]))
        self.clues = self._clues(known)
        self.chain = guess.Chain(
            np.random.default_rng(rng.getrandbits(64)).permutation(unseen),
            np.repeat(self.others, self.start["held"][0, self.others]),
            np.zeros(game.players, np.int64),
            np.zeros((game.players, len(self.clues.lapses))),
            np.ones(game.players),
        )

    def _clues(self, known: Sequence[SeatHabits]) -> guess.Clues:
        game = self.game
        shape = game.players, len(STYLES) + 1
        most = max(sum(play.seat == seat for play in self.view.board.plays) for seat in self.others)
        clues = guess.Clues(
            np.zeros(shape),
            np.zeros(shape, np.int64),
            np.zeros((*shape, CARDS, most)),
            np.ones((*shape, most)),
            guess.LAPSE / (game.hand_size - np.arange(most)),
        )
        for index, (seat, notes) in enumerate(zip(self.others, known, strict=True)):
            clues.beliefs[seat] = np.where(notes.beliefs > UNLIKELY, notes.beliefs, 0)
            clues.styles[seat] = [*range(len(STYLES)), len(STYLES) + index]
            plays = [play for play in self.view.board.plays if play.seat == seat]
            cards, count = [play.card for play in plays], len(plays)
            rated = habits.appeals(game, plays, self.players.preferences[clues.styles[seat]])
            odds = np.exp((rated - rated[range(count), :, cards][:, :, None]).clip(-STEEPEST, STEEPEST))
            clues.odds[seat, :, 1:, :count] = odds.transpose(1, 2, 0)[:, 1:]
            clues.known[seat, :, :count] = (clues.odds[seat][:, cards, :count] * np.tri(count)).sum(axis=1)
        return clues

    def worlds(self, count: int) -> Array:
        """Fresh guesses at the other hands and styles."""
        worlds = np.empty(count, self.start.dtype)
        guess.deal_by_clues(self.start, self.clues, self.chain, np.uint64(self.rng.getrandbits(64)), worlds)
        return worlds

    def affordable(self, moves: int, work: float) -> int:
        """How many worlds so much work buys. A unit is about the weighing of one card."""
        held = self.start["held"][0].astype(int)
        play_out = (held * (held + 1) / 2 + 4 * held).sum() * self.game.row_count / 4 + 20
        world = held.sum() * (6 + len(self.clues.lapses)) + 20
        return max(16, int(work / (moves * play_out + world)))

    def trial(self, moves: Sequence[Move | None], work: float) -> PlayOuts:
        """Play the moves out. None stands for whatever comes next, also when it is another seat's move."""
        game, view = self.game, self.view
        scores = final_scores(game, self.players, self.worlds(self.affordable(len(moves), work)), orders(view, moves))
        points = rules_of(game).sign * scores[view.seat]
        chance = chance_after(game, view.board, view.seat, scores)
        return PlayOuts(points, chance, merit(game, view, scores, chance))

    def ranked(self, work: float = WORK) -> list[Move]:
        """The seat's moves, best first. After each round the worse ones drop out and leave their work to the rest."""
        moves = list(self.view.choices)
        dropped: list[Move] = []
        merits = np.empty((len(moves), 0), np.float32)
        for done in range(1, ROUNDS + 1):
            merits = np.hstack([merits, self.trial(moves, work / ROUNDS).merit])
            lags = merits[merits.sum(axis=1).argmax()] - merits
            means, errors = lags.mean(axis=1), lags.std(axis=1) / np.sqrt(merits.shape[1])
            room = max(2, round(len(self.view.choices) * (2 / len(self.view.choices)) ** (done / (ROUNDS - 1))))
            leader, *order = np.argsort(means, kind="stable").tolist()
            kept = [leader, *(index for index in order if means[index] < BEATEN * errors[index])][:room]
            dropped = [moves[index] for index in order if index not in kept] + dropped
            moves, merits = [moves[index] for index in kept], merits[kept]
            if len(moves) == 1:
                break
        return moves + dropped
