"""A course is chapters of steps, and the rules that they teach. Its last chapter checks each rule afresh."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from msgspec import Struct

from ..match import stream
from ..text.catalogue import Phrase, phrase
from .scene import Run, Scene, begin
from .tasks import Node, Play, Task

CHECK = "check"


class Step(Struct, frozen=True):
    """Its words are `ask`, `hint` and `moral`, under its name in the course's catalogue file."""

    name: str
    rules: str  # the names of those that it teaches, with spaces between
    scene: Scene
    task: Task
    what_if: bool = False  # the position is outside the rules, so it has no score panel


class Rule(Struct, frozen=True):
    """A rule of play: how to see it at work in a run, and how to ask about it."""

    name: str
    shows: Callable[[Run], object]
    draw: Callable[[Random], Scene]  # a random position, in which the rule may or may not matter
    task: Task
    fair: Callable[[Run], bool] = lambda run: True  # no answer hangs on a choice that the learner cannot foresee

    def fresh(self, rng: Random) -> Scene:
        while True:
            run = begin(self.draw(rng))
            if self.shows(run) and self.fair(run):
                return run.start


def rule_words(variant: str, rule: str) -> Phrase:
    return phrase(f"lessons_{variant}.rule.{rule}")


class Cell(Struct, frozen=True):
    """One place in the notebook: a step, or the check's question on a rule."""

    variant: str
    chapter: str
    source: Step | Rule

    @property
    def checks(self) -> bool:
        return self.chapter == CHECK

    @property
    def name(self) -> str:
        return f"{CHECK}-{self.source.name}" if self.checks else self.source.name

    @property
    def what_if(self) -> bool:
        return isinstance(self.source, Step) and self.source.what_if

    def words(self, part: str) -> Phrase:
        """`ask`, `hint` or `moral`."""
        if not self.checks:
            return phrase(f"lessons_{self.variant}.step.{self.name}.{part}")
        if part == "moral":
            return rule_words(self.variant, self.source.name)
        return phrase(f"lessons_{self.variant}.check.{self.source.name}")

    def tree(self, seed: int = 0, draw: int = 0) -> Node:
        """Every answer and what comes of it. In the check, each seed and draw gives another position."""
        return _unfold(self.source, (seed, draw) if self.checks else ())


@lru_cache(maxsize=2048)
def _unfold(source: Step | Rule, place: tuple[int, ...]) -> Node:
    scene = source.scene if isinstance(source, Step) else source.fresh(stream(source.name, *place))
    return source.task.unfold(scene)


class Course:
    def __init__(
        self, variant: str, chapters: dict[str, list[Step]], rules: list[Rule], slips: dict[str, str] | None = None
    ) -> None:
        """`slips` names, for a rule, the explanations of the wrong answers that go against it."""
        self.variant, self.slips = variant, slips or {}
        self.rules = {rule.name: rule for rule in rules}
        sources: dict[str, list[Step] | list[Rule]] = {**chapters, CHECK: rules}
        self.chapters = {name: [Cell(variant, name, source) for source in part] for name, part in sources.items()}
        self.cells = {cell.name: cell for cells in self.chapters.values() for cell in cells}

    def title(self, chapter: str) -> Phrase:
        return phrase("lessons.check" if chapter == CHECK else f"lessons_{self.variant}.chapter.{chapter}")

    def teaching(self, rule: str) -> list[Cell]:
        """The table from rule to step."""
        cells = self.cells.values()
        return [cell for cell in cells if isinstance(cell.source, Step) and rule in cell.source.rules.split()]

    def broken_by(self, slip: Phrase, asked: str) -> str | None:
        """The rule that a wrong answer in the check goes against, which need not be the one that was `asked` about."""
        parts = slip.key.split(".")
        broken = [rule for rule, names in self.slips.items() if any(name in parts for name in names.split())]
        if asked in broken or isinstance(self.rules[asked].task, Play):
            return asked
        return next(iter(broken), None)

    def revision(self, rule: str) -> list[Cell]:
        """The steps on a rule in the chapter that brings it in."""
        cells = self.teaching(rule)
        return [cell for cell in cells if cell.chapter == cells[0].chapter]
