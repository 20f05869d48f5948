"""What it takes to set up a position of a game, whichever it is. Seat 0 is "you"."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from ..game import AnyGame, View
from ..text.catalogue import Phrase, phrase
from ..text.narration import Cast
from .fields import Cards, Field, complaint, entered

G = TypeVar("G", bound=AnyGame)
S = TypeVar("S")

Values = dict[str, Any]  # by the names of the fields; a string is text that could not be read


class Setup(Struct, frozen=True):
    game: AnyGame
    values: Values


def because(key: str, **facts: Any) -> Phrase:
    return phrase(f"sandbox.because.{key}", **facts)


class PositionEditor(ABC, Generic[G, S]):
    def __init__(self, game: G) -> None:
        self.game = game
        self.cast = Cast.numbered(game.seats)  # for when the labels are not shown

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
    def values(self, view: View[Any]) -> Values:
        """What a seat knows while it chooses a card, with that seat as seat 0."""

    @abstractmethod
    def other_hands(self, values: Values) -> Iterator[Values]:
        """Hands to try instead, the most similar first. If any hands fit the rest, some of these do."""

    def known_fields(self, cast: Cast) -> list[Field]:
        """Those that seat 0 can fill in at a real table."""
        return self.fields(cast)

    def dealt(self, values: Values, rng: Random) -> S:
        """As `state`, with the hands that were not given drawn at random."""
        return self.state(values)

    def deal_number(self, values: Values) -> int:
        """0 in a game without deals."""
        return 0

    def can_break_down(self, values: Values) -> bool:
        """Whether enough is known of the position to show how the final scores add up."""
        return False

    def migrated(self, stored: Values) -> Values:
        """Stored values, as today's fields mean them."""
        return stored

    def is_unfinished(self, values: Values) -> bool:
        """Whether seat 0 has yet to enter some cards."""
        fields = self.known_fields(self.cast)
        return any(isinstance(field, Cards) and not (field.blank or values[field.name]) for field in fields)

    def unreadable(self, values: Values, cast: Cast) -> Phrase | None:
        return next(filter(None, (complaint(field, values[field.name]) for field in self.fields(cast))), None)

    def fault(self, values: Values) -> Phrase | None:
        return self.unreadable(values, self.cast) or next(self.faults(values), None)

    def mend(self, values: Values) -> Values | None:
        """The same position with hands that make it possible, if there are any."""
        if self.unreadable(values, self.cast):
            return None
        return next((values | hands for hands in self.other_hands(values) if not self.fault(values | hands)), None)

    def complete(self, values: Values) -> Values:
        """A value for each field and no other: the one given if the field offers it, else the field's default."""

        def value(field: Field) -> Any:
            given = values.get(field.name)
            if isinstance(given, str):
                return entered(field, given)
            return given if field.offers(given) else field.default

        return {field.name: value(field) for field in self.fields(self.cast)}
