"""Names a habit that the cards of one match have shown. The reader says whether there is one; counting says which."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial, reduce
from math import log

from msgspec import Struct

from ..bots.reading.hunches import LANDMARKS, sight, situations
from ..bots.reading.planning import AnyClash, after, cached_length
from ..bots.reading.wording import has_habit
from ..game import Hand
from ..games.clash import Clash, Duel
from .clash_claims import Habit, Pattern, Pick

CUES = ("always", "result", "beat", "waltz", "stage", "lead")
FEWEST_HITS, LEAST_SHARE = 3, 2 / 3
LOYALTY = 0.8  # how often a habit is taken to be followed, when the evidence for it is weighed
CONVINCING = 3.5  # that evidence, as the logarithm of the odds against chance
FUSSY = log(8)  # and how much more a habit of one situation needs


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


@lru_cache(64)
def pointers(board: Duel, seat: int) -> dict[Pattern, Hand]:
    """Each pattern that narrows the seat's next card down, the plainest first, with the cards that it points to."""
    now, picks = situations(board, seat), _picks(board, seat)
    return {
        Pattern(cue, now[cue], pick): cards
        for cue in CUES
        for pick, cards in picks.items()
        if 0 < len(cards) < len(board.hands[seat])
    }


class PatternTally(Struct, frozen=True):
    hits: int
    tries: int
    evidence: float

    @property
    def holds(self) -> bool:
        return self.evidence >= CONVINCING and self.hits >= max(FEWEST_HITS, LEAST_SHARE * self.tries)


class Tallies(Struct, frozen=True):
    """How each pattern has fared over a seat's cards, up to a board."""

    board: Duel
    of: dict[Pattern, PatternTally]

    def holds(self, pattern: Pattern) -> bool:
        return pattern in self.of and self.of[pattern].holds

    def habit(self, pattern: Pattern, own: bool, cards: Hand = ()) -> Habit:
        return Habit(own, pattern, self.of[pattern].hits, self.of[pattern].tries, cards)


def _counted(game: AnyClash, seat: int, tallies: Tallies, clash: Clash) -> Tallies:
    board, counts = tallies.board, dict(tallies.of)
    if board.over or not all(card in hand for card, hand in zip(clash, board.hands, strict=True)):
        return tallies
    for pattern, cards in pointers(board, seat).items():
        so_far = counts.get(pattern) or PatternTally(0, 0, 0.0 if pattern.cue == "always" else -FUSSY)
        hit = clash[seat] in cards
        odds = 1 - LOYALTY + LOYALTY * hit * len(board.hands[seat]) / len(cards)
        counts[pattern] = PatternTally(so_far.hits + hit, so_far.tries + 1, so_far.evidence + log(odds))
    return Tallies(game.resolve(board, clash)[0], counts)


@lru_cache(96)
def _tallies(game: AnyClash, seat: int, clashes: tuple[Clash, ...]) -> Tallies:
    """Their board is another if the position was set up rather than played."""
    if not clashes:
        return Tallies(game.start(), {})
    known = cached_length(clashes)
    return reduce(partial(_counted, game, seat), clashes[known:], _tallies(game, seat, clashes[:known]))


def habit_at(game: AnyClash, board: Duel, seat: int, own: bool) -> Habit | None:
    """A habit of the seat that says something about its next card. `own`: it is told to that seat itself."""
    tallies = _tallies(game, seat, board.clashes)
    if tallies.board != board:
        return None
    pointing = pointers(board, seat)
    holding = [pattern for pattern in pointing if tallies.holds(pattern)]
    if not holding or not has_habit(after(game, 1 - seat, "", 0.0, board.clashes).model):
        return None
    pattern = max(holding, key=lambda each: round(tallies.of[each].evidence, 6))
    return tallies.habit(pattern, own, pointing[pattern])


def over_match(game: AnyClash, board: Duel, seat: int, shown: Sequence[Habit]) -> list[Habit]:
    """The habit that showed most often, with its fellows of the same cue, counted over the whole match."""
    tallies = _tallies(game, seat, board.clashes)
    ranked = [each for each, _ in Counter(habit.pattern for habit in shown).most_common() if tallies.holds(each)]
    by_situation = {each.situation: each for each in reversed(ranked) if each.cue == ranked[0].cue}
    return [tallies.habit(by_situation[situation], shown[0].own) for situation in sorted(by_situation)]
