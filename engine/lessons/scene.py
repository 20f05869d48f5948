"""A position with everyone's next cards, played on by the real engine."""

from collections.abc import Iterator
from itertools import product
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from ..bots.simple import best_row
from ..game import AnyGame, Event, Hand, Lay, Move, Moves, Outcome, Take
from ..games.rows import RowGame
from ..text.catalogue import phrase
from ..text.narration import Cast

YOU, PIP = 0, 1
ASK = 0  # in a script: the learner picks this card
PEEK = -1  # in a script: the opponent sees the learner's card and gives the nastiest reply
CLASSMATES = ("random", "flat", "greedy", "reader", "master")

E = TypeVar("E")


class Scene(Struct, frozen=True):
    game: AnyGame
    state: Any
    scripts: tuple[Hand, ...]  # each seat's cards, in the order of playing
    sides: tuple[tuple[int, Take | Lay], ...] = ()  # scripted row choices and matchsticks, each with its seat

    @property
    def board(self) -> Any:
        return self.game.board(self.state)

    @property
    def cast(self) -> Cast:
        others = (phrase(f"games.bot.{bot}.name") for bot in CLASSMATES[: self.game.seats - 1])
        return Cast((phrase("story.you"), *others), YOU)


class Run(Struct, frozen=True):
    """A scene played up to the learner's next decision, or to the end of its scripts."""

    start: Scene
    now: Scene
    events: tuple[Event[Any], ...] = ()
    moves: tuple[Moves, ...] = ()
    due: tuple[Move, ...] = ()  # what the learner may do now

    @property
    def game(self) -> AnyGame:
        return self.start.game

    @property
    def board(self) -> Any:
        return self.now.board

    @property
    def outcome(self) -> Outcome:
        return self.game.outcome(self.now.state)

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def before(self, event: Event[Any]) -> Any:
        """The board as an event found it."""
        index = self.events.index(event)
        return self.events[index - 1].board if index else self.start.board


def begin(scene: Scene, *, asking: bool = False) -> Run:
    """Play a scene's scripts. If `asking`, stop where the learner has something to decide."""
    return _play_on(Run(scene, scene), asking)


def replies(run: Run, move: Move) -> Iterator[Run]:
    """How a run can go on after the learner's move: one way, or one for each card of an opponent who peeks."""
    choices, cues = run.game.choices(run.now.state), _cues(run.now, asking=True)
    offers = (
        legal if cue == PEEK else (move if cue == ASK else cue,) for legal, cue in zip(choices, cues, strict=True)
    )
    for moves in product(*offers):
        yield _play_on(_step(run, moves), asking=True)


def _play_on(run: Run, asking: bool) -> Run:
    while cues := _cues(run.now, asking):
        if cues[YOU] == ASK:
            return replace(run, due=run.game.choices(run.now.state)[YOU])
        run = _step(run, cues)
    return run


def _cues(scene: Scene, asking: bool) -> Moves:
    """Each seat's part in the next decision; nothing once the game or a script has run out."""
    choices = scene.game.choices(scene.state)
    cues = tuple(_cue(scene, seat, legal[0], asking) if legal else None for seat, legal in enumerate(choices))
    ready = any(choices) and all(cue is not None for cue, legal in zip(cues, choices, strict=True) if legal)
    return cues if ready else ()


def _cue(scene: Scene, seat: int, sample: Move, asking: bool) -> Move | None:
    if isinstance(sample, int):
        return next(iter(scene.scripts[seat]), None)
    if scene.sides and scene.sides[0][0] == seat:
        return scene.sides[0][1]
    if asking and seat == YOU:
        return ASK
    assert isinstance(scene.game, RowGame)
    return best_row(scene.game, scene.game.view(scene.state, seat)) if isinstance(sample, Take) else Lay()


def _step(run: Run, moves: Moves) -> Run:
    now = run.now
    state, events = now.game.step(now.state, moves)
    scripts = tuple(
        script[1:] if isinstance(move, int) else script for script, move in zip(now.scripts, moves, strict=True)
    )
    sides = now.sides[1:] if now.sides and now.sides[0] in enumerate(moves) else now.sides
    return Run(run.start, Scene(now.game, state, scripts, sides), run.events + events, (*run.moves, moves))
