"""Names a habit that the cards of one match have shown. The reader says whether there is one; counting says which."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import log

from ..bots.reading.hunches import LANDMARKS, sight, situations
from ..bots.reading.planning import AnyClash, after
from ..bots.reading.wording import has_habit
from ..game import Hand
from ..games.clash import Duel
from .clash_claims import Habit, Pattern, Pick

CUES = ("always", "result", "beat", "waltz", "stage", "lead")
FEWEST_HITS, LEAST_SHARE = 3, 2 / 3
LOYALTY = 0.8  # how often a habit is taken to be followed, when the evidence for it is weighed
CONVINCING = 3.5  # that evidence, as the logarithm of the odds against chance
FUSSY = log(8)  # and how much more a habit of one situation needs

Occasion = tuple[Duel, int]  # a board, and the card that a seat played on it


def _picks(board: Duel, seat: int) -> dict[Pick, Hand]:
    hand, landmarks = board.hands[seat], dict(zip(LANDMARKS, sight(board, seat)[1].tolist(), strict=True))
    third = len(hand) // 3

    def same(landmark: str) -> Hand:
        return tuple(card for card in hand if card == landmarks[landmark])

    def above(landmark: str) -> Hand:
        return tuple(card for card in hand if 0 < landmarks[landmark] < card)[:1]

    def below(landmark: str) -> Hand:
        return tuple(card for card in hand if card < landmarks[landmark])[-1:]

    return {
        "highest": hand[-1:],
        "lowest": hand[:1],
        "copy": same("other_last"),
        "same_order": same("own_then"),
        "above_other": above("other_last"),
        "below_other": below("other_last"),
        "above_own": above("own_last"),
        "below_own": below("own_last"),
        "high": hand[len(hand) - third :],
        "middle": hand[third : len(hand) - third],
        "low": hand[:third],
    }


@lru_cache(2048)
def pointers(board: Duel, seat: int) -> dict[Pattern, Hand]:
    """Each pattern that narrows the seat's next card down, the plainest first, with the cards that it points to."""
    now, picks = situations(board, seat), _picks(board, seat)
    return {
        Pattern(cue, now[cue], pick): cards
        for cue in CUES
        for pick, cards in picks.items()
        if 0 < len(cards) < len(board.hands[seat])
    }


@lru_cache(8)
def occasions(game: AnyClash, board: Duel, seat: int) -> tuple[Occasion, ...]:
    """The seat's earlier cards; none if the position was set up rather than played."""
    found, before = [], game.start()
    for clash in board.clashes:
        if before.over or not all(card in hand for card, hand in zip(clash, before.hands, strict=True)):
            return ()
        found.append((before, clash[seat]))
        before = game.resolve(before, clash)[0]
    return tuple(found) if before == board else ()


class Tallies:
    """How each pattern has fared over a seat's cards."""

    def __init__(self, seen: Sequence[Occasion], seat: int) -> None:
        self.hits, self.tries = Counter[Pattern](), Counter[Pattern]()
        self.evidence: dict[Pattern, float] = {}
        for board, card in seen:
            for pattern, cards in pointers(board, seat).items():
                hit = card in cards
                self.hits[pattern] += hit
                self.tries[pattern] += 1
                odds = 1 - LOYALTY + LOYALTY * hit * len(board.hands[seat]) / len(cards)
                self.evidence[pattern] = self.evidence.get(pattern, -FUSSY * (pattern.cue != "always")) + log(odds)

    def holds(self, pattern: Pattern) -> bool:
        enough = self.hits[pattern] >= max(FEWEST_HITS, LEAST_SHARE * self.tries[pattern])
        return enough and self.evidence[pattern] >= CONVINCING

    def habit(self, pattern: Pattern, own: bool, cards: Hand = ()) -> Habit:
        return Habit(own, pattern, self.hits[pattern], self.tries[pattern], cards)


def habit_at(game: AnyClash, board: Duel, seat: int, own: bool) -> Habit | None:
    """A habit of the seat that says something about its next card. `own`: it is told to that seat itself."""
    if not (seen := occasions(game, board, seat)) or not has_habit(after(game, 1 - seat, "", 0.0, board.clashes).model):
        return None
    tallies, pointing = Tallies(seen, seat), pointers(board, seat)
    pattern = max(filter(tallies.holds, pointing), key=lambda each: round(tallies.evidence[each], 6), default=None)
    return tallies.habit(pattern, own, pointing[pattern]) if pattern else None


def over_match(game: AnyClash, board: Duel, seat: int, shown: Sequence[Habit]) -> list[Habit]:
    """The habit that showed most often, with its fellows of the same cue, counted over the whole match."""
    tallies = Tallies(occasions(game, board, seat), seat)
    ranked = [each for each, _ in Counter(habit.pattern for habit in shown).most_common() if tallies.holds(each)]
    by_situation = {each.situation: each for each in reversed(ranked) if each.cue == ranked[0].cue}
    return [tallies.habit(by_situation[situation], shown[0].own) for situation in sorted(by_situation)]
