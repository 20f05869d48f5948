"""An experiment in the sandbox: a position that was set up, the cards picked for everyone, and the moves since."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..game import AnyGame, Move, Moves, Refusal
from ..match import Match, stream
from ..text.catalogue import Phrase
from .editor import PositionEditor, Setup, Values
from .examples import Example

SEED = 1  # of any later deal
UNDOABLE = 40  # changes to the position


class Sandbox(Struct, frozen=True, eq=False):
    """How a variant's positions are set up, and some ready ones."""

    editor: Callable[[Any], PositionEditor[Any, Any]]  # for a game with its options
    examples: Mapping[str, Example]


SavedValues = dict[str, int | float | str | tuple[int, ...]]


class Saved(Struct):
    """An experiment as plain data. A move is its place among the seat's choices."""

    options: dict[str, Any]
    values: SavedValues
    example: str | None
    picks: dict[int, int]
    moves: list[list[int | None]]
    draft: tuple[dict[str, Any], SavedValues] | None = None  # its options and values, where it is not the setup
    earlier: tuple["Saved", ...] = ()


class Experiment(Struct, frozen=True):
    sandbox: Sandbox
    draft: Setup  # as last set, possible or not, with the values of fields that its options have put away
    setup: Setup  # the last possible one, from which the match runs
    match: Match
    picks: dict[int, int]  # by seat
    example: str | None = None
    fault: Phrase | None = None  # of the draft
    earlier: tuple[Saved, ...] = ()  # what each change replaced, the latest last

    @staticmethod
    def of(sandbox: Sandbox, name: str | None = None) -> "Experiment":
        """A ready position; by default the first."""
        name = name or next(iter(sandbox.examples))
        example = sandbox.examples[name]
        setup = Setup(example.game, sandbox.editor(example.game).complete(example.values))
        return Experiment(sandbox, setup, setup, _match(sandbox, setup), dict(enumerate(example.picks)), name)

    @property
    def editor(self) -> PositionEditor[Any, Any]:
        """The setup's."""
        return self.sandbox.editor(self.setup.game)

    def set_up(self, game: AnyGame, values: Values) -> "Experiment":
        """Start from another position. An impossible one leaves the board as it is, and sets `fault`."""
        draft = Setup(game, values)
        return self if draft == self.draft else self.give_way_to(self._drafted(draft))

    def _drafted(self, draft: Setup) -> "Experiment":
        editor = self.sandbox.editor(draft.game)
        setup = Setup(draft.game, editor.complete(draft.values))
        fault = editor.fault(setup.values)
        if fault or setup == self.setup:
            return replace(self, draft=draft, fault=fault)
        return Experiment(self.sandbox, draft, setup, _match(self.sandbox, setup), self.rewind(0).picks)

    def give_way_to(self, other: "Experiment") -> "Experiment":
        """The other one, from which `undo` leads back to this."""
        if other._saved() == self._saved():
            return self
        return replace(other, earlier=(*self.earlier, self._saved())[-UNDOABLE:])

    def restart(self) -> "Experiment":
        return self.give_way_to(self.rewind(0))

    @property
    def can_undo(self) -> bool:
        return bool(self.earlier or self.played)

    @property
    def played(self) -> int:
        """The moves made from the draft."""
        return 0 if self.fault else len(self.match.steps)

    def undo(self) -> "Experiment":
        """Take back the last move, or else the last change to the position."""
        if self.played:
            return self.rewind(self.played - 1)
        return _restored(self.sandbox, replace(self.earlier[-1], earlier=self.earlier[:-1]))

    def as_known(self) -> Setup:
        """What seat 0 knew when it last had a card to choose."""
        match = self.match
        views = (match.rewind(count).view(0) for count in reversed(range(self.played + 1)))
        view = next((view for view in views if any(isinstance(move, int) for move in view.choices)), None)
        if self.fault or view is None:
            return self.draft
        return Setup(match.game, self.editor.values(view))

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

    def _saved(self) -> Saved:
        game = self.match.game
        moves = [
            [
                None if move is None else legal.index(move)
                for move, legal in zip(step.moves, game.choices(step.before), strict=True)
            ]
            for step in self.match.steps
        ]
        draft = None if self.draft == self.setup else (msgspec.to_builtins(self.draft.game), self.draft.values)
        return Saved(msgspec.to_builtins(game), self.setup.values, self.example, self.picks, moves, draft)

    def write(self) -> Any:
        return msgspec.to_builtins(replace(self._saved(), earlier=self.earlier), str_keys=True)

    @staticmethod
    def read(sandbox: Sandbox, written: Any) -> "Experiment":
        """What `write` wrote. Anything else gives the first example."""
        try:
            return _restored(sandbox, msgspec.convert(written, Saved, str_keys=True))
        except msgspec.ValidationError:
            return Experiment.of(sandbox)


def _replayed(experiment: Experiment, moves: list[list[int | None]]) -> Experiment:
    """As far as the moves fit."""
    with suppress(Refusal, IndexError):
        for places in moves:
            experiment = experiment.next_deal()
            choices = experiment.match.choices
            experiment = experiment.play({seat: choices[seat][at] for seat, at in enumerate(places) if at is not None})
    return experiment


def _restored(sandbox: Sandbox, saved: Saved) -> Experiment:
    """The first example stands in for a position that is damaged."""
    first = Experiment.of(sandbox)
    kind = type(first.match.game)
    try:
        game = msgspec.convert(saved.options, kind)
        draft = saved.draft and Setup(msgspec.convert(saved.draft[0], kind), saved.draft[1])
    except msgspec.ValidationError:
        return first
    editor = sandbox.editor(game)
    experiment = first._drafted(Setup(game, editor.complete(editor.migrated(saved.values))))
    if experiment.fault:
        return first
    experiment = _replayed(experiment, saved.moves)
    if draft:
        experiment = experiment._drafted(draft)
    example = saved.example if saved.example in sandbox.examples else None
    return replace(experiment, picks=saved.picks, example=example, earlier=saved.earlier)


def _match(sandbox: Sandbox, setup: Setup) -> Match:
    return Match(setup.game, sandbox.editor(setup.game).state(setup.values))


def _cards_in(moves: Moves) -> dict[int, int]:
    return {seat: move for seat, move in enumerate(moves) if isinstance(move, int)}
