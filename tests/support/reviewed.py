"""Seeded matches between several kinds of player, for the coach to review."""

from itertools import cycle, islice
from pathlib import Path
from random import Random

from engine import record, variants
from engine.bots import arena
from engine.bots.bot import Bot, evenly
from engine.bots.simple import greedy_move
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import RowGame, Rows


def by_card(pick):
    """A player who picks cards this way, and is sensible about rows and matches."""

    def odds(game, view, memory, rng):
        if not isinstance(view.choices[0], int):
            return {greedy_move(game, view): 1.0}
        return evenly(pick(game, view, rng))

    return Bot(odds)


def _copy(game, view, rng):
    last = [cards[1 - view.seat] for cards in view.board.clashes[-1:]]
    return [card for card in last if card in view.hand] or view.hand


SCRIPTED = {
    "highest": by_card(lambda game, view, rng: view.hand[-1:]),
    "lowest": by_card(lambda game, view, rng: view.hand[:1]),
    "mostly highest": by_card(lambda game, view, rng: view.hand[-1:] if rng.random() < 0.8 else view.hand),
    "seesaw": by_card(lambda game, view, rng: view.hand[-1:] if len(view.hand) % 2 else view.hand[:1]),
    "copycat": by_card(_copy),
    "sloppy": by_card(lambda game, view, rng: [greedy_move(game, view)] if rng.random() < 0.7 else view.hand),
}
CLASH_PLAYERS = ("random", "master", "reader", "highest", "lowest", "mostly highest", "seesaw", "copycat")
ROW_PLAYERS = ("random", "greedy", "greedy", "sloppy", "flat", "highest", "lowest")
TABLES = {
    "football": [Football()],
    "race": [Race(), Race(track=20), Race(track=15, ace_beats_king=True)],
    "rows": [Rows(deals=1), Rows(2, 1), Rows(3, 1, True), Rows(deals=1), Rows(5, 2), Rows(10, 1), Rows(6, 1)],
    "circle": [Circle(), Circle(6), Circle(5, in_turn=True), Circle(3), Circle(wrap=False)],
    "matchsticks": [
        Circle(matchsticks=True),
        Circle(6, wrap=False, matchsticks=True),
        Circle(5, in_turn=True, matchsticks=True),
    ],
}


def play(game, names, seed):
    bots = [SCRIPTED.get(name) or variants.bot(game, name) for name in names]
    return arena.play(game, bots, [None] * game.seats, seed).match


def reviewed_case(name):
    return record.load((Path(__file__).parents[1] / "cases" / "reviews" / f"{name}.json").read_bytes())


def cases(variant, count, seed):
    """Matches, each with the seat to review and who sat where."""
    rng = Random(f"{variant} {seed}")
    for game in islice(cycle(TABLES[variant]), count):
        names = rng.choices(ROW_PLAYERS if isinstance(game, RowGame) else CLASH_PLAYERS, k=game.seats)
        yield play(game, names, rng.getrandbits(32)), rng.randrange(game.seats), names
