"""Ready positions for each variant; the sandbox opens on the first. Cards are written as in saved games."""

from msgspec import Struct

from ..game import AnyGame, Hand
from ..games.circle import Circle
from ..games.football import Football
from ..games.race import Race
from ..games.rows import RowGame, Rows
from ..match import stream
from .editor import Values


class Example(Struct, frozen=True):
    game: AnyGame
    values: Values
    picks: Hand = ()


def _example(game: AnyGame, hands: str, rows: str = "", **facts: int) -> Example:
    """Hands and rows are parted by `|`. The first card of each hand is the one picked. `goals_0` is `goals-0`."""
    held = [game.deck.hand(hand) for hand in hands.split("|")]
    values: Values = {f"hand-{seat}": tuple(sorted(hand)) for seat, hand in enumerate(held)}
    values |= {f"row-{index}": game.deck.hand(row) for index, row in enumerate(rows.split("|")) if row}
    values |= {name.replace("_", "-"): fact for name, fact in facts.items()}
    return Example(game, values, tuple(hand[0] for hand in held))


def _new_deal(game: RowGame) -> Example:
    """Empty hands are dealt, however many play."""
    rows = game.shuffle(stream("example")).rows
    return Example(game, {f"row-{index}": (card,) for index, card in enumerate(rows)})


_FOUR_ROWS = "12 17 | 23 28 30 33 | 55 61 | 70 88 90"
_EIGHT_ROWS = "2D 3C | 4H | 5H 6D | 6S 7C 7S 8D 8S | 9H | 10C 10H | JS | QC QH KD"
_TRAP = "2D 3C | 4H | 5D 5H 6C 6D 7D | 8S | 9H | 10C 10H | JS | QC QH KD"
_TWO = Circle(players=2, matchsticks=True)

FOOTBALL = {
    "long_shot": _example(Football(), "Q 2 6 9 K | J 3 6 8 K", bonus=2, half=2, goals_0=2, goals_1=2),
    "tie": _example(Football(), "8 3 5 10 Q K | 8 2 6 9 J K", ball=-2, half=2, goals_0=2, goals_1=1),
    "half_time": _example(Football(), "K | 9", ball=1, goals_1=1),
    "kick_off": Example(Football(), {}),
}
RACE = {
    "overtake": _example(Race(), "Q A 3 5 8 9 K | 7 2 4 6 10 J K", pawn_0=18, pawn_1=21),
    "pick_up": _example(Race(), "4 2 9 J | 10 3 6 8", pawn_0=31, pawn_1=26),
    "ace": _example(Race(ace_beats_king=True), "A 4 7 9 Q | K 3 6 8 J", pawn_0=28, pawn_1=37),
    "start": Example(Race(), {}),
}
ROWS = {
    "sixth": _example(Rows(), "35 8 66 99 | 41 19 58 102 | 64 5 44 77 | 95 21 50 83", _FOUR_ROWS),
    "too_low": _example(Rows(players=3), "8 35 66 99 | 19 41 58 102 | 64 5 44 77", _FOUR_ROWS),
    "in_turn": _example(Rows(players=3, in_turn=True), "41 8 66 99 | 35 19 58 102 | 64 5 44 77", _FOUR_ROWS),
    "new_deal": _new_deal(Rows()),
}
CIRCLE = {
    "grab": _example(Circle(), "9C 2S 5D KS | 9D 3H 7D JH | 4S AH 8C QD | QS 2H 6C 10S", _EIGHT_ROWS),
    "round": _example(Circle(players=3), "AS 5D 9C KS | 2H 7D 9D JH | 3H 4S 8C QD", _EIGHT_ROWS),
    "no_wrap": _example(Circle(players=3, wrap=False), "AS 5D 9C KS | 2H 7D 9D JH | 3H 4S 8C QD", _EIGHT_ROWS),
    "new_deal": _new_deal(Circle()),
}
MATCHSTICKS = {
    "prize": _example(_TWO, "9C 2S 5D KS | JH 3H 7D 9D", _EIGHT_ROWS, head_1=3, stick_1=3),
    "trap": _example(_TWO, "3H 2S 9C KS | 8C 7H 7S 8D", _TRAP, head_1=0, stick_1=7),
    "last_card": _example(_TWO, "9C | JH", _EIGHT_ROWS, head_1=0, stick_1=7),
    "new_deal": _new_deal(Circle(matchsticks=True)),
}
