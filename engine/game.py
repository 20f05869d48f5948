"""The one protocol behind every game, over frozen, hashable values."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from .cards import Deck
from .text.catalogue import Phrase, phrase, text

if TYPE_CHECKING:
    from .text.narration import Cast

S = TypeVar("S")  # a state: everything, hidden hands too
B = TypeVar("B")  # a board: what lies open to everyone


class Take(Struct, frozen=True):
    """Collect this row under rule c. Rows count from 0 in the engine and from 1 in every text."""

    row: int


class Lay(Struct, frozen=True):
    """Lay halves of a match on these rows; `Lay()` passes."""

    head: int | None = None
    stick: int | None = None


Move = int | Take | Lay  # an int is a card
Moves = tuple[Move | None, ...]  # one decision: an entry for each seat
Hand = tuple[int, ...]
Progress = Callable[[float], object]  # told the share of some work that is done


class Refusal(ValueError):
    """Something is against the rules or the format; `why` names the cause in any language."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.why = phrase(f"errors.{key}", **facts)

    def __str__(self) -> str:
        return text()(self.why)

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can be raised in a worker process."""
        return Refusal, ("",), vars(self)


class Pictured(Struct, frozen=True):
    """It shows itself in a Jupyter notebook."""

    def _repr_html_(self) -> str:
        from .api.showing import as_html

        return as_html(self)


class Deal(Struct, frozen=True):
    rows: Hand
    hands: tuple[Hand, ...]


class Event(Struct, Generic[B], frozen=True):
    """A fact with its reason, and the board as it left it."""

    board: B

    def sentence(self, cast: "Cast") -> Phrase:
        """What happened, for an event that `narrate` does not know."""
        raise NotImplementedError


class View(Pictured, Generic[B], frozen=True):
    """All that one seat may know."""

    seat: int
    hand: Hand
    board: B
    choices: tuple[Move, ...]


class Outcome(Struct, frozen=True):
    scores: tuple[float, ...]
    winners: tuple[int, ...] = ()
    why: Phrase | None = None  # how the game ended

    @property
    def over(self) -> bool:
        return bool(self.winners)


class Game(Struct, Generic[S, B], frozen=True):
    """A game's rules. Its fields are its options."""

    name: ClassVar[str]
    deck: ClassVar[Deck]
    high_wins: ClassVar[bool] = True
    open_hands: ClassVar[bool] = False  # everybody knows which cards each seat still holds

    @property
    def seats(self) -> int:
        return 2

    @property
    def may_pass(self) -> bool:
        """Whether seats are asked, again and again, about something that they may put off."""
        return False

    @abstractmethod
    def start(self) -> S: ...

    @abstractmethod
    def board(self, state: S) -> B: ...

    @abstractmethod
    def hand(self, state: S, seat: int) -> Hand: ...

    @abstractmethod
    def choices(self, state: S) -> tuple[tuple[Move, ...], ...]:
        """Each seat's legal moves. Nobody has any once the game is over, or while it waits for a deal."""

    @abstractmethod
    def resolve(self, state: S, moves: Any) -> tuple[S, tuple[Event[B], ...]]:
        """Play moves that are known to be legal."""

    @abstractmethod
    def objection(self, state: S, seat: int, move: Move) -> Refusal:
        """Why a seat that has a decision to make may not make this one."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome: ...

    def step(self, state: S, moves: Sequence[Move | None]) -> tuple[S, tuple[Event[B], ...]]:
        """Check the moves and play on to the next decision."""
        choices = self.choices(state)
        if not any(choices):
            raise Refusal("no_deal" if self.wants_deal(state) else "over")
        if len(moves) != len(choices):
            raise Refusal("entries", found=len(moves), seats=len(choices))
        for seat, (move, legal) in enumerate(zip(moves, choices, strict=True)):
            if move is None:
                if legal:
                    raise Refusal("seat", seat=seat, cause=Refusal("must_move").why)
            elif move not in legal:
                cause = self.objection(state, seat, move) if legal else Refusal("not_your_turn")
                raise Refusal("seat", seat=seat, cause=cause.why)
        return self.resolve(state, tuple(moves))

    def view(self, state: S, seat: int) -> View[B]:
        return View(seat, self.hand(state, seat), self.board(state), self.choices(state)[seat])

    def leaders(self, scores: Sequence[float]) -> tuple[int, ...]:
        best = max(scores) if self.high_wins else min(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    # Games with a shuffled deck override the rest.

    def wants_deal(self, state: S) -> bool:
        return False

    def shuffle(self, rng: Random) -> Deal:
        raise Refusal("undealt_game")

    def check_deal(self, deal: Deal, number: int) -> None:
        """Refuse a deal that could not be the game's `number`th, counting from 1."""
        raise Refusal("undealt_game")

    def deal(self, state: S, deal: Deal) -> S:
        raise Refusal("undealt_game")


AnyGame = Game[Any, Any]
