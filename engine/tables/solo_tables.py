"""Tables at which one tab sits alone, with nothing hidden from it: a lesson, a sandbox, a try-out."""

from collections.abc import Callable
from threading import RLock
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from .. import notation
from ..game import AnyGame, Move
from ..lessons import progress
from ..lessons.course import Course
from ..lessons.study import Study
from ..sandbox.experiment import Experiment, Sandbox
from ..store.player_store import PlayerStore
from ..store.rows import new_id
from .service import LiveTable, P, Seat

_lessons = RLock()  # a player's tabs share the saved progress


class OpenSnapshot(Struct, Generic[P], frozen=True):
    decision: str
    position: P


class SoloTable(LiveTable[P, OpenSnapshot[P]]):
    """It holds its position, and each change makes a new decision."""

    def __init__(self, position: P) -> None:
        super().__init__()
        self._position, self._decision = position, new_id()[:8]

    def position(self) -> P:
        return self._position

    def decision(self, position: P, seat: Seat) -> str:
        return self._decision

    def seen_from(self, position: P, seat: Seat) -> OpenSnapshot[P]:
        return OpenSnapshot(self.decision(position, seat), position)

    def keep(self, position: P) -> bool:
        self._position, self._decision = position, new_id()[:8]
        return True

    def change(self, work: Callable[[P], P]) -> None:
        """A change that comes from the page around the table, and is made to the newest position."""
        with self.lock:
            position = self.position()
            if (changed := work(position)) != position:
                self.keep(changed)
                self.announce()


class TryoutTable(SoloTable[tuple[Move, ...]]):
    """One choice that can be made again and again. The position is the moves tried, the latest last."""

    def __init__(self, game: AnyGame, choices: tuple[Move, ...]) -> None:
        super().__init__(())
        self.game, self.choices = game, choices

    def after(self, position: tuple[Move, ...], seat: int, move: str) -> tuple[Move, ...]:
        return *position, notation.read_choice(self.game, move, self.choices)


class SandboxTable(SoloTable[Experiment]):
    """A card is only picked, since all are shown together; any other move is played."""

    def __init__(self, store: PlayerStore, variant: str, sandbox: Sandbox) -> None:
        self._store, self._note = store, f"sandbox:{variant}"
        super().__init__(Experiment.read(sandbox, store.note(self._note)))

    def after(self, position: Experiment, seat: int, move: str) -> Experiment:
        read = notation.read_choice(position.match.game, move, position.match.choices[seat])
        return position.pick(seat, read) if isinstance(read, int) else position.play({seat: read})

    def keep(self, position: Experiment) -> bool:
        self._store.set_note(self._note, position.write())
        return super().keep(position)


class LessonTable(SoloTable[Study]):
    """The marks are the player's newest; the place in the course is this table's own."""

    def __init__(self, store: PlayerStore, course: Course, seed: int) -> None:
        self._store, self._note = store, progress.NOTE + course.variant
        self._saved: Any = store.note(self._note)
        super().__init__(Study.resume(course, self._saved, seed))
        self.lock = _lessons

    def position(self) -> Study:
        with self.lock:
            if (saved := self._store.note(self._note)) != self._saved:
                own = self._position.progress
                newest = Study.resume(self._position.course, saved, own.seed)
                self._saved = saved
                self._position = replace(newest, progress=replace(newest.progress, at=own.at, after=own.after))
            return self._position

    def decision(self, position: Study, seat: Seat) -> str:
        return position.attempt(position.cell).stamp

    def after(self, position: Study, seat: int, move: str) -> Study:
        return position.answer(move)

    def keep(self, position: Study) -> bool:
        self._saved, self._position = progress.write(position.progress), position
        self._store.set_note(self._note, self._saved)
        return True
