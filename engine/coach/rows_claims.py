"""What the coach asserts about the row games. A `worth` or a `score` has the sign that it has on the score sheet."""

from typing import Any, Literal

from ..game import Hand, Lay, Move, Take
from ..games.rows import FULL, RowGame
from ..text.catalogue import Phrase, phrase
from ..text.narration import points, someone
from .advice import Claim, Highlight, sentences

FEW = 5  # points, below which a mean has a decimal
GROWN = 3  # points by which a row must change before it is collected, for that to be said
LIKELY = 0.75
RARE = 0.025  # a chance that rounds to no twentieth


def say(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"coach_rows.{key}", **facts)


def often(chance: float) -> Phrase:
    """To the nearest 5%, since it is an estimate."""
    if min(chance, 1 - chance) < RARE:
        return say("often.never" if chance < RARE else "often.always")
    return say("often.about", n=5 * round(20 * chance))


def counted(game: RowGame, score: float) -> Phrase:
    return points(score, signed=game.high_wins)


def rough(game: RowGame, score: float) -> Phrase:
    return counted(game, round(score, 1) if abs(score) < FEW else round(score))


def choice(game: RowGame, move: Move) -> Phrase:
    """A move as the subject of a sentence."""
    if isinstance(move, Take):
        return say("choice.row", row=move.row + 1)
    if isinstance(move, Lay):
        rows = {half: row + 1 for half, row in (("head", move.head), ("stick", move.stick)) if row is not None}
        return say("choice.both" if rows and move.head == move.stick else f"choice.{'_'.join(rows) or 'pass'}", **rows)
    return say("choice.card", card=game.deck.label(move))


class Landing(Claim, frozen=True):
    """The row that a card heads for in this turn, and the chance that it collects it."""

    card: int
    row: int
    end: int
    length: int
    worth: float  # of the row as it lies, to this seat
    gap: int  # the unseen cards that would be placed on it first, and so bring its sixth card nearer
    round_about: int  # how many of those would go round the circle to it
    chance: float
    haul: float  # the row's mean worth by the time that the card collects it

    @property
    def room(self) -> int:
        return FULL - self.length

    def _kind(self, game: RowGame) -> str:
        if game.in_turn:
            return "safe" if self.room else "sixth"
        if self.room > min(self.gap, game.players - 1):
            return "safe" if game.players <= FULL else "quiet"  # five others could take the row and fill it again
        if not self.room:
            return "full_next" if not self.gap else "full_likely" if self.chance >= LIKELY else "full"
        return "crowded" if self.chance >= RARE else "quiet"

    def words(self, game: RowGame) -> Phrase:
        card, end = game.deck.label(self.card), game.deck.label(self.end)
        way = "round" if self.round_about == self.gap else "both" if self.round_about else "between"
        gap = say(f"gap.{way}", n=self.gap, card=card, end=end)
        facts = {"row": self.row + 1, "worth": counted(game, self.worth), "often": often(self.chance)}
        words = say(f"landing.{self._kind(game)}", card=card, n=self.room, gap=gap, **facts)
        if self.chance < RARE or abs(self.haul - self.worth) < GROWN:
            return words
        return sentences(words, say("landing.by_then", haul=counted(game, round(self.haul))))

    def marks(self) -> tuple[Highlight, ...]:
        return (Highlight(self.card, self.row, self.gap if self.chance >= RARE or not self.room else None),)


class Underflow(Claim, frozen=True):
    """A card below every row's end, the best row to take with it, and the chance that it has to take one."""

    card: int
    row: int
    worth: float
    chance: float
    certain: bool  # no card can be placed before it

    def words(self, game: RowGame) -> Phrase:
        key = "underflow.sure" if self.certain else "underflow.likely"
        facts = {"row": self.row + 1, "worth": counted(game, self.worth), "often": often(self.chance)}
        return say(key, card=game.deck.label(self.card), **facts)

    def marks(self) -> tuple[Highlight, ...]:
        return (Highlight(self.card, self.row, takes=True),)


class Overtaken(Claim, frozen=True):
    """The chance that a card below every row's end becomes the sixth of a row that lower cards have started."""

    card: int
    chance: float

    def words(self, game: RowGame) -> Phrase:
        return say("overtaken", card=game.deck.label(self.card), often=often(self.chance))


class Detour(Claim, frozen=True):
    """The chance that a card is turned away from its row by a lower card, and collects another."""

    card: int
    bound_for: int
    row: int  # the likeliest of the others
    chance: float

    def words(self, game: RowGame) -> Phrase:
        facts = {"bound_for": self.bound_for + 1, "row": self.row + 1, "often": often(self.chance)}
        return say("detour.round" if game.wrap else "detour.taken", card=game.deck.label(self.card), **facts)

    def marks(self) -> tuple[Highlight, ...]:
        return Highlight(self.card, self.bound_for), Highlight(row=self.row)


class HeldBack(Claim, frozen=True):
    """What a card goes on to do if it is not played now."""

    card: int
    instead: int  # the card that is played now
    chance: float  # that it collects a row that hurts, if it is stuck, or else one that helps
    score: float  # its mean haul when it does

    def _said(self, key: str, game: RowGame) -> Phrase:
        return say(
            key, card=game.deck.label(self.card), often=often(self.chance), score=counted(game, round(self.score))
        )


class Stuck(HeldBack, frozen=True):
    def words(self, game: RowGame) -> Phrase:
        return self._said("stuck", game)


class Wasted(HeldBack, frozen=True):
    def words(self, game: RowGame) -> Phrase:
        return self._said("wasted", game)


class KnockOn(Claim, frozen=True):
    """What other cards of the hand go on to collect after either move. The pairs have the worse move first."""

    moves: tuple[Move, Move]
    cards: Hand
    scores: tuple[float, float]
    row: int | None  # that a single card most often collects, after the move where it collects more

    def words(self, game: RowGame) -> Phrase:
        worse, better = (choice(game, move) for move in self.moves)
        first, second = (rough(game, score) for score in self.scores)
        cards = tuple(say("choice.held", card=game.deck.label(card)) for card in self.cards)
        facts = {"cards": cards, "worse": worse, "better": better, "first": first, "second": second}
        return (
            say("knock_on.several", **facts) if self.row is None else say("knock_on.single", row=self.row + 1, **facts)
        )

    def marks(self) -> tuple[Highlight, ...]:
        return tuple(Highlight(row=self.row, held=card) for card in self.cards)


class RowWorths(Claim, frozen=True):
    """Two rows to take under rule c, the worse choice first."""

    rows: tuple[int, int]
    worths: tuple[float, float]

    def words(self, game: RowGame) -> Phrase:
        first, second = (counted(game, worth) for worth in self.worths)
        return say("row_worths", worse=self.rows[0] + 1, better=self.rows[1] + 1, first=first, second=second)

    def marks(self) -> tuple[Highlight, ...]:
        return tuple(Highlight(Take(row), row) for row in self.rows)


class Bait(Claim, frozen=True):
    """The chance that the seat itself is the next to collect a row on which it lays."""

    lay: Lay
    row: int
    points: int  # of the row's cards as they lie
    chance: float
    card: int | None  # with which it most often does

    def words(self, game: RowGame) -> Phrase:
        facts = {"row": self.row + 1, "points": counted(game, self.points), "often": often(self.chance)}
        if self.card is None or self.chance < RARE:
            return say("bait.lost", **facts)
        return say("bait.own", card=game.deck.label(self.card), **facts)

    def marks(self) -> tuple[Highlight, ...]:
        return (Highlight(self.lay, self.row, held=self.card if self.chance >= RARE else None),)


class Minus(Claim, frozen=True):
    """The chance that the seat ends the deal below zero, though it keeps its stick."""

    lay: Lay
    chance: float

    def words(self, game: RowGame) -> Phrase:
        return say("minus", often=often(self.chance))


class MatchWorth(Claim, frozen=True):
    """What all the matches add to the seat's score in this deal, after the worse lay and after the better."""

    lays: tuple[Lay, Lay]
    scores: tuple[float, float]

    def words(self, game: RowGame) -> Phrase:
        first, second = (rough(game, score) for score in self.scores)
        return say("match_worth", worse=choice(game, self.lays[0]), first=first, second=second)


class LastLay(Claim, frozen=True):
    """The seat's score for the deal after its last turn to lay, with the worse lay and with the better."""

    lays: tuple[Lay, Lay]
    scores: tuple[float, float]

    def words(self, game: RowGame) -> Phrase:
        first, second = (counted(game, score) for score in self.scores)
        return say("last_lay", worse=choice(game, self.lays[0]), first=first, second=second)


class Haul(Claim, frozen=True):
    """A row that was collected."""

    number: int  # of the move
    seat: int
    own: bool
    card: int
    row: int
    worth: float
    first: tuple[int, int] | None = None  # the seat and the card that were placed before it, and filled the row

    def words(self, game: RowGame) -> Phrase:
        facts = {"card": game.deck.label(self.card), "row": self.row + 1, "worth": counted(game, self.worth)}
        took = say("haul.took", you=self.own, name=someone(self.seat), **facts)
        if self.first is None:
            return took
        return sentences(say("haul.first", name=someone(self.first[0]), card=game.deck.label(self.first[1])), took)


class EmptyHanded(Claim, frozen=True):
    """One of the seat's cards collected nothing."""

    number: int
    card: int

    def words(self, game: RowGame) -> Phrase:
        return say("haul.none", card=game.deck.label(self.card))


Way = Literal["highest", "lowest", "greedy"]


class RowHabit(Claim, frozen=True):
    """How some seats have chosen their cards so far."""

    seats: tuple[int, ...]
    way: Way

    def words(self, game: RowGame) -> Phrase:
        way = "greedy_circle" if self.way == "greedy" and game.high_wins else self.way
        return say(f"habit.{way}", n=len(self.seats), names=tuple(map(someone, self.seats)))


class SoundPlay(Claim, frozen=True):
    """The same deals played again and again, with sound choices in the seat."""

    score: float  # the mean total
    chance: float  # to win
    actual: float

    def words(self, game: RowGame) -> Phrase:
        facts = {"score": counted(game, round(self.score)), "actual": counted(game, self.actual)}
        return say("summary.sound_play", **facts)
