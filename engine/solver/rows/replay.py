"""Plays a finished match again with the same cards: one seat plays soundly, and the others in their own styles."""

from random import Random

import numpy as np
from msgspec.structs import replace

from ...games.rows import LIMIT, RowGame
from ...games.table import Seating
from ...match import Match
from ..compiling import Array
from . import habits
from .playout import HEIGHT
from .position import CARDS, orders
from .search import Search, final_scores
from .standings import win_chance

# The sound seat likes each card a little more or less from replay to replay. Otherwise, against players who never
# vary, every replay would be the same game.
TEMPERS, WAVER = 100, 0.15


def _deal_again(search: Search, dealt: Seating, count: int) -> Array:
    """[seat, replay]. The sound seat goes by its own cards and the table alone, as in any play-out."""
    worlds, shuffler = search.worlds(count), np.random.default_rng(search.rng.getrandbits(64))
    for seat in search.others:
        hand = dealt.hands[seat]  # shuffled, since a careless seat plays its cards as they lie
        worlds["hands"][:, seat, : len(hand)] = shuffler.permuted(np.tile(hand, (count, 1)), axis=1)
    scores, free = [], orders(search.view, [None])
    for some in np.array_split(worlds, TEMPERS):
        preferences = search.players.preferences.copy()
        preferences[-1, HEIGHT] += shuffler.normal(0, WAVER, CARDS)
        scores.append(final_scores(search.game, search.players._replace(preferences=preferences), some, free)[:, 0])
    return np.hstack(scores)


def replay(game: RowGame, match: Match, seat: int, count: int, rng: Random) -> tuple[float, float]:
    """The seat's mean total over the deals that were played, and its chance to win."""
    stranger, past = habits.unknown_player(game), match.board.past
    notes = {other: habits.observe(game, other, stranger, past) for other in range(game.players) if other != seat}
    totals, chances = np.zeros((game.players, count)), np.zeros(count)
    running = np.ones(count, bool)
    openings = {step.dealt: step.before for step in reversed(match.steps)}
    for number, dealt in sorted(openings.items()):
        view = game.view(dealt, seat)
        search = Search(game, replace(view, board=replace(view.board, past=())), notes, rng)
        totals += _deal_again(search, dealt, count)
        chances[running] = win_chance(game, totals, number, seat)[running]
        if not game.deals:
            running &= totals.max(axis=0) < LIMIT
    return float(totals[seat].mean()), float(chances.mean())
