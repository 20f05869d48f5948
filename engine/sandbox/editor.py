"""What the sandbox needs in order to set up a game, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from ..game import AnyGame, Hand
from ..text.catalogue import Phrase, phrase
from ..text.narration import Cast

G = TypeVar("G", bound=AnyGame)
S = TypeVar("S")

Values = dict[str, Any]  # by the names of the fields


class Number(Struct, frozen=True):
    name: str
    label: Phrase
    most: int


class OneOf(Struct, frozen=True):
    name: str
    label: Phrase
    options: dict[int, Phrase]
    default: int


class Cards(Struct, frozen=True):
    name: str
    label: Phrase
    default: Hand = ()
    blank: Phrase | None = None  # what it means to leave it empty


Field = Number | OneOf | Cards


def because(key: str, **facts: Any) -> Phrase:
    return phrase(f"sandbox.because.{key}", **facts)


class PositionEditor(ABC, Generic[G, S]):
    counts_afresh: ClassVar[bool] = False  # the scores come from the moves made here alone, so they can be broken down

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def fields(self, cast: Cast) -> list[Field]:
        """What there is to set."""

    @abstractmethod
    def faults(self, values: Values) -> Iterator[Phrase]:
        """Why no game could reach this position. Only the first counts: the later checks rely on it."""

    @abstractmethod
    def state(self, values: Values) -> S:
        """A position that has no fault, as the game's own state."""

    @abstractmethod
    def other_hands(self, values: Values) -> Iterator[Values]:
        """Hands to try instead, the most similar first. If any hands fit the rest, some of these do."""

    def fault(self, values: Values) -> Phrase | None:
        return next(self.faults(values), None)

    def mend(self, values: Values) -> Values | None:
        """The same position with hands that make it possible, if there are any."""
        return next((values | hands for hands in self.other_hands(values) if not self.fault(values | hands)), None)

    def complete(self, values: Values) -> Values:
        """A value for each field and no other: the one given if the field offers it, else the field's default."""

        def value(field: Field) -> Any:
            given = values.get(field.name)
            match field, given:
                case Number(), int() if 0 <= given <= field.most:
                    return given
                case OneOf(), int() if given in field.options:
                    return given
                case Cards(), [*cards] if all(card in self.game.deck.code for card in cards):
                    return tuple(cards)
            return 0 if isinstance(field, Number) else field.default

        return {field.name: value(field) for field in self.fields(Cast.numbered(self.game.seats))}
