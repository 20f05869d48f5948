"""An experiment in the sandbox: a position that was set up, the cards picked for everyone, and the moves since."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..game import AnyGame, Move, Moves
from ..match import Match, stream
from ..text.catalogue import Phrase
from .editor import PositionEditor, Values
from .examples import Example

SEED = 1  # of any later deal


class Sandbox(Struct, frozen=True, eq=False):
    """How a variant's positions are set up, and some ready ones."""

    editor: Callable[[Any], PositionEditor[Any, Any]]  # for a game with its options
    examples: Mapping[str, Example]


class Setup(Struct, frozen=True):
    game: AnyGame
    values: Values


class Saved(Struct):
    """An experiment as plain data. A move is its place among the seat's choices."""

    options: dict[str, Any]
    values: dict[str, int | tuple[int, ...]]
    example: str | None
    picks: dict[int, int]
    moves: list[list[int | None]]


class Experiment(Struct, frozen=True):
    sandbox: Sandbox
    draft: Setup  # as last set, possible or not
    setup: Setup  # the last possible one, from which the match runs
    match: Match
    picks: dict[int, int]  # by seat
    example: str | None = None
    fault: Phrase | None = None  # of the draft

    @staticmethod
    def of(sandbox: Sandbox, name: str | None = None) -> "Experiment":
        """A ready position; by default the first."""
        name = name or next(iter(sandbox.examples))
        example = sandbox.examples[name]
        setup = Setup(example.game, sandbox.editor(example.game).complete(example.values))
        return Experiment(sandbox, setup, setup, _match(sandbox, setup), dict(enumerate(example.picks)), name)

    def set_up(self, game: AnyGame, values: Values) -> "Experiment":
        """Start from another position. An impossible one leaves the board as it is, and sets `fault`."""
        editor = self.sandbox.editor(game)
        draft = Setup(game, editor.complete(values))
        if fault := editor.fault(draft.values):
            return replace(self, draft=draft, fault=fault)
        if draft == self.setup:
            return replace(self, draft=draft, fault=None)
        return Experiment(self.sandbox, draft, draft, _match(self.sandbox, draft), self.rewind(0).picks)

    def pick(self, seat: int, card: int) -> "Experiment":
        return replace(self, picks=self.picks | {seat: card})

    @property
    def cards(self) -> dict[int, int]:
        """The card of each seat that has to play one: its pick if it still holds that, or else any."""
        found = {}
        for seat, legal in enumerate(self.match.choices):
            if held := [move for move in legal if isinstance(move, int)]:
                picked = self.picks.get(seat, 0)
                found[seat] = picked if picked in held else stream("pick", seat, held).choice(held)
        return found

    def play(self, moves: dict[int, Move]) -> "Experiment":
        match = self.match.play([moves.get(seat) for seat in range(self.match.game.seats)])
        return replace(self, match=match)

    def next_deal(self) -> "Experiment":
        return replace(self, match=self.match.deal(SEED))

    def rewind(self, count: int) -> "Experiment":
        """Back to after `count` moves, with the cards that were then played picked again."""
        picks = dict(self.picks)
        for step in reversed(self.match.steps[count:]):
            picks |= _cards_in(step.moves)
        match = self.match.rewind(count)
        return replace(self, match=replace(match, deals=match.deals[: match.dealt]), picks=picks)

    def write(self) -> Any:
        game = self.match.game
        moves = [
            [
                None if move is None else legal.index(move)
                for move, legal in zip(step.moves, game.choices(step.before), strict=True)
            ]
            for step in self.match.steps
        ]
        saved = Saved(msgspec.to_builtins(game), self.setup.values, self.example, self.picks, moves)
        return msgspec.to_builtins(saved, str_keys=True)

    @staticmethod
    def read(sandbox: Sandbox, written: Any) -> "Experiment":
        """What `write` wrote. Anything else gives the first example."""
        first = Experiment.of(sandbox)
        try:
            saved = msgspec.convert(written, Saved, str_keys=True)
            experiment = first.set_up(msgspec.convert(saved.options, type(first.match.game)), saved.values)
            for places in saved.moves:
                experiment = experiment.next_deal()
                choices = experiment.match.choices
                experiment = experiment.play(
                    {seat: choices[seat][at] for seat, at in enumerate(places) if at is not None}
                )
        except (ValueError, IndexError):
            return first
        if experiment.fault:
            return first
        return replace(
            experiment, picks=saved.picks, example=saved.example if saved.example in sandbox.examples else None
        )


def _match(sandbox: Sandbox, setup: Setup) -> Match:
    return Match(setup.game, sandbox.editor(setup.game).state(setup.values))


def _cards_in(moves: Moves) -> dict[int, int]:
    return {seat: move for seat, move in enumerate(moves) if isinstance(move, int)}
