"""The quick starts of the row games."""

from msgspec.structs import replace

from ...game import Event, Lay, View
from ...games.circle import Circle
from ...games.rows import RowGame, Rows, row_for
from ...games.table import Collected, DealOver, Joined, Laid, Pile, Shown, Table
from ..course import Step
from ..goals import BEST_SCORE, FEWEST_POINTS, MOST_POINTS, STAY_SAFE, join
from ..positions import table
from ..scene import YOU
from ..tasks import Order, Play, same_rank
from .start import QuickStart, line

NOTICE = 2  # cards in hand at which the end is told


def _placed_after(event: Event[Table]) -> tuple[int, int, int] | None:
    """A card that has found its row by itself, that row, and the end which it followed."""
    if isinstance(event, Joined):
        return event.card, event.row, event.end
    return (event.card, event.row, event.taken.cards[-1]) if isinstance(event, Collected) and event.sixth else None


def _goes_round(game: RowGame, event: Event[Table]) -> bool:
    if placed := _placed_after(event):
        card, _, end = placed
        return card < end
    return False


def _goes_elsewhere(game: RowGame, event: Event[Table]) -> bool:
    """Than on the table that its player saw."""
    if placed := _placed_after(event):
        card, row, _ = placed
        seen = next(play.rows for play in event.board.plays if play.card == card)
        return row != row_for(card, [each.cards[-1] for each in seen], game.wrap)
    return False


def _suit_decides(game: RowGame, event: Event[Table]) -> bool:
    rivals = [play.card for play in event.board.waiting] if isinstance(event, Shown) else []
    cards = rivals
    if placed := _placed_after(event):
        card, _, end = placed
        cards, rivals = [card, end], [*event.board.ends, end]
    return any(one != other and same_rank(game, one, other) for one in cards for other in rivals)


def _holds_low_card(game: RowGame, view: View[Table]) -> bool:
    return min(view.hand) < min(view.board.ends)


def _holds_rank_of_an_end(game: RowGame, view: View[Table]) -> bool:
    return any(same_rank(game, card, end) for card in view.hand for end in view.board.ends)


def _costly_haul(game: RowGame, event: Event[Table]) -> bool:
    return isinstance(event, Collected) and any(abs(game.points(card)) > 1 for card in event.taken.cards)


def _nearly_over(game: RowGame, event: Event[Table]) -> bool:
    return not event.board.waiting and game.hand_size - event.board.cards_played[YOU] <= NOTICE


def _win_is_shared(game: RowGame, event: Event[Table]) -> bool:
    return isinstance(event, DealOver) and len(game.leaders(event.board.scores)) > 1


def _half_is_laid(game: RowGame, event: Event[Table]) -> bool:
    return isinstance(event, Laid) and event.lay != Lay()


def _your_turn_to_lay(game: RowGame, event: Event[Table]) -> bool:
    return event.board.phase == "match" and event.board.turn == YOU


def _lays_after_haul(game: RowGame, event: Event[Table]) -> bool:
    return isinstance(event, Collected) and event.board.phase == "match"


def _stick_is_taken(game: RowGame, event: Event[Table]) -> bool:
    return isinstance(event, Collected) and event.taken.sticks > 0


ELSEWHERE = line("changed_table", "changed_table", _goes_elsewhere)
SHARED = line("shared", "shared", _win_is_shared)

ALONE = Rows(players=2, in_turn=True)  # the learner leads, and the scene stops where Pip's script ends
ROWS = QuickStart(
    "rows",
    [
        Step(
            "stay_safe",
            "lowest sixth",
            table(ALONE, "3 8 14 19 23 | 31 36 | 49 51 52 54 57 | 61 64 68 72 79", "?", "59", hand="26 38 81"),
            Play(STAY_SAFE),
        ),
        Step("fit_in", "closest", table(ALONE, "58 | 12 | 83 | 37", "?", hand="16 41 63 90"), Play(join(4))),
        Step("cheapest_row", "too_low", table(ALONE, "55 | 60 66 | 21 23 | 85 90", "7"), Play(FEWEST_POINTS)),
        Step("line_up", "lowest_first", table(Rows(players=3), "11 | 29 | 50 | 76", "58", "83", "17"), Order()),
    ],
    Rows(players=3, deals=1),
    [line("penalty", "penalty", _costly_haul), ELSEWHERE, line("end leftover", "one_deal", _nearly_over), SHARED],
)

RING = Circle(players=2, in_turn=True)
RING_WITH_MATCHES = Circle(players=2, in_turn=True, matchsticks=True)
RED, BLACK = "AD AH 3D 3H 4D", "8C 8S 9C 9S JC"  # −5 and +5


def _circle_steps(game: Circle) -> list[Step]:
    """No suit decides in these, no card goes round, and no row with a raised card is collected."""
    full, dealt = f"{RED} | 6D | 7C | 7H | {BLACK} | KC | KD | KH", "AD | 3S | 4C | 6H | 8D | 9S | JC | KH"
    together = replace(game, players=3, in_turn=False)
    return [
        Step("grab", "highest colours sixth", table(game, full, "?", hand="5S 10H QD"), Play(MOST_POINTS)),
        Step("fit_in_circle", "closest", table(game, dealt, "?", hand="2C 7D 10H QS"), Play(join(4))),
        Step("line_up", "lowest_first", table(together, dealt, "10H", "QS", "5D"), Order()),
    ]


CIRCLE_LINES = [
    line("wrap", "wrap", _goes_round, _holds_low_card),
    line("suits", "suits", _suit_decides, _holds_rank_of_an_end),
    line("raised", "raised", _costly_haul),
    ELSEWHERE,
    SHARED,
]
CIRCLE = QuickStart(
    "circle",
    _circle_steps(RING),
    Circle(players=5),
    [*CIRCLE_LINES, line("end leftover", "last_cards", _nearly_over)],
)

MATCHSTICKS = QuickStart(
    "matchsticks",
    [
        *_circle_steps(RING_WITH_MATCHES),
        Step(
            "take_halves",
            "head stick",
            table(
                RING_WITH_MATCHES,
                f"AC AS 3C 3S 4C | 6D | 7C | 7H | {BLACK} head stick | KC | KD | KH",
                "?",
                hand="5S 10H QD",
            ),
            Play(BEST_SCORE),
        ),
        Step(
            "lay_head",
            "lay",
            table(
                RING_WITH_MATCHES,
                "AD | 2H | 3C 3S 4C 4S 6C | 9D | 10H | JD | KC | KH",
                "QS 8C",
                "5D",
                piles=[Pile(own_head=True)],
            ),
            Play(BEST_SCORE),
        ),
    ],
    Circle(players=5, matchsticks=True),
    [
        *CIRCLE_LINES,
        line("anyones not_cards", "anyones", _half_is_laid),
        line("own_head own_stick", "unlaid", _your_turn_to_lay),
        line("too_late", "too_late", _lays_after_haul),
        line("sum negative", "sum", _stick_is_taken),
        line("end leftover left_over", "last_matches", _nearly_over),
    ],
)
