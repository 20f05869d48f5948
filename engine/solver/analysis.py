"""What the solvers say about a position in a clash game."""

from msgspec import Struct

from ..cards import SUIT
from ..game import Hand
from .matrix import Floats, solve


class Analysis(Struct, frozen=True):
    """One clash, seen from one seat. A value is that seat's chance to win minus its chance to lose."""

    value: float
    cards: Hand  # the seat's hand, and the rows of `payoff`
    replies: Hand  # the other hand, and the columns
    payoff: Floats  # the value after each pair of cards; read-only
    mix: dict[int, float]  # best odds for each of `cards`; other mixes may be as good
    reply_mix: dict[int, float]
    exact: bool


def playable(hands: tuple[Hand, Hand], kept: int = 0) -> bool:
    """Whether these are sorted hands of one size, with more than `kept` cards each."""
    return len(hands[0]) == len(hands[1]) > kept and all(
        list(hand) == sorted(SUIT.code.keys() & hand) for hand in hands
    )


def analysis(cards: Hand, replies: Hand, payoff: Floats, exact: bool) -> Analysis:
    solution = solve(payoff)
    payoff.flags.writeable = False
    mix = dict(zip(cards, solution.rows.tolist(), strict=True))
    reply_mix = dict(zip(replies, solution.columns.tolist(), strict=True))
    return Analysis(solution.value, cards, replies, payoff, mix, reply_mix, exact)


def lean(payoff: Floats, prospects: Floats, trust: float) -> Floats:
    """The best mix if each card earns its prospect with probability `trust`, and otherwise meets the best reply."""
    return solve((1 - trust) * payoff + trust * prospects[:, None]).rows
