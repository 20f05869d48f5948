"""The reader: learns a player's habits in either clash game, and bends from perfect play as far as it trusts them.

Every view and seat here is the reader's own; the player sits in the other one. To study a player who met some other
opponent, let the reader `learn` the match from that opponent's seat.
"""

from math import sqrt, tanh
from random import Random

import msgspec
import numpy as np
from msgspec import Struct

from ..game import View
from ..games.clash import ClashGame, Duel
from ..match import Match
from ..text.catalogue import Phrase
from .bot import Bot, Memory, Notes, Odds
from .reading.hunches import sight
from .reading.model import blank, guess, observe, pack
from .reading.planning import AnyClash, Reading, Tally, after, plan
from .reading.wording import clearest_habit

RECENT = 50  # matches whose tallies are kept
FEWEST = 3  # matches, before the evidence says anything
CALIBRATION = 0.8  # makes the edge over a random player come out at its known value, 0.71


class Dossier(Struct, frozen=True):
    """What is known of a player in one game, whichever seat they took. A memory is a dossier for each game's name."""

    model: str = ""
    credit: float = 0.0
    tallies: tuple[Tally, ...] = ()


class Evidence(Struct, frozen=True):
    """How much a reader would win from a player. Every guess behind it was made before its card was seen."""

    matches: int
    edge: float  # an estimate of the reader's chance to win minus its chance to lose; 0 against perfect play
    low: float  # about a 95% interval for it, or -1 and 1 with too few matches to tell
    high: float
    hit_rate: float
    chance: float
    habit: Phrase | None


def _dossiers(memory: Memory) -> dict[str, Dossier]:
    try:
        return msgspec.convert(memory, dict[str, Dossier])
    except msgspec.ValidationError:
        return {}


def _recall(game: AnyClash, board: Duel, seat: int, memory: Memory) -> tuple[Reading, tuple[Tally, ...]]:
    """The study of this match so far, and the tallies of earlier ones."""
    dossier = _dossiers(memory).get(game.name, Dossier())
    return after(game, seat, dossier.model, dossier.credit, board.clashes), dossier.tallies


def _read(game: AnyClash, view: View[Duel], memory: Memory, rng: Random) -> Odds:
    reading, _ = _recall(game, view.board, view.seat, memory)
    mix = plan(game, view.board, view.seat, reading.model, reading.credit).mix
    return {card: chance for card, chance in zip(view.hand, mix.tolist(), strict=True) if chance}


def _learn(match: Match, seat: int, memory: Memory) -> Memory:
    assert isinstance(match.game, ClashGame)
    reading, tallies = _recall(match.game, match.board, seat, memory)
    dossier = Dossier(pack(reading.model), reading.credit, (*tallies, reading.tally)[-RECENT:])
    return msgspec.json.decode(msgspec.json.encode(_dossiers(memory) | {match.game.name: dossier}))


READER = Bot(_read, _learn)


def _hit_rates(tallies: tuple[Tally, ...]) -> tuple[float, float]:
    guesses = sum(tally.guesses for tally in tallies) or 1
    return sum(tally.hits for tally in tallies) / guesses, sum(tally.chance for tally in tallies) / guesses


def notes(game: AnyClash, view: View[Duel], memory: Memory) -> Notes:
    """What the reader thinks as it chooses its card. `memory` is what it knew before this match."""
    reading, tallies = _recall(game, view.board, view.seat, memory)
    tallies, odds = (*tallies, reading.tally), {}
    if not view.board.over:
        planned = plan(game, view.board, view.seat, reading.model, reading.credit)
        odds = dict(zip(planned.found.replies, planned.expected.tolist(), strict=True))
    guesses = sum(tally.guesses for tally in tallies)
    return Notes(clearest_habit(game.name, reading.model), odds, guesses, *_hit_rates(tallies))


def _margin_of_error(tallies: tuple[Tally, ...], drift: float) -> float:
    """How far luck may have moved the total gain, about 19 times in 20.

    Both measures err on the wide side, so the narrower counts. The scatter between matches takes the differences
    between opponents for luck, and the sizes of the clashes' gains take a steady gain for luck.
    """
    count = len(tallies)
    scatter = sum((tally.gain - drift * tally.room) ** 2 for tally in tallies) * count / (count - 1)
    by_matches = (2 + 4 / (count - 1)) * sqrt(scatter)  # close to Student's t
    by_clashes = 2 * sqrt(sum(tally.squares or tally.gain**2 for tally in tallies))
    return min(by_matches, by_clashes)


def evidence(game: AnyClash, memory: Memory) -> Evidence:
    """From the player's last RECENT matches.

    A gain of g at a position worth v moves atanh(v) by g / (1 - v²). The mean of that, over a match's clashes, gives
    an edge that hardly depends on how the matches actually went.
    """
    reading, tallies = _recall(game, game.start(), 0, memory)
    count, room = len(tallies), sum(tally.room for tally in tallies)
    edge, low, high = 0.0, -1.0, 1.0
    if room > 0:
        drift = sum(tally.gain for tally in tallies) / room
        scale = CALIBRATION * sum(tally.guesses for tally in tallies) / count
        edge = tanh(scale * drift)
        if count >= FEWEST:
            margin = _margin_of_error(tallies, drift) / room
            low, high = tanh(scale * (drift - margin)), tanh(scale * (drift + margin))
    return Evidence(count, edge, low, high, *_hit_rates(tallies), clearest_habit(game.name, reading.model))


def warm_up(game: AnyClash) -> None:
    """Compile or load the model's kernels, without waiting for a solver."""
    board, model = game.start(), blank()
    hand, (rows, landmarks) = np.array(board.hands[0]), sight(board, 0)
    observe(model, guess(model, hand, rows, landmarks, np.zeros(len(hand))), rows, 0)
