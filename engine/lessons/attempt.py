"""One go at a cell: where the answers so far have led, and what to show for it."""

from typing import Any

from msgspec import Struct

from engine.game import Event, Hand
from engine.lessons.course import Cell
from engine.lessons.progress import HINTS, Mark
from engine.lessons.scene import Scene
from engine.lessons.tasks import Choice, Node, Status
from engine.text.catalogue import Phrase, phrase
from engine.text.narration import narrate


class Attempt(Struct, frozen=True):
    cell: Cell
    mark: Mark
    nodes: tuple[Node, ...]  # from the root to where the answers have led
    picks: tuple[Choice, ...]

    @staticmethod
    def of(cell: Cell, mark: Mark, seed: int = 0) -> "Attempt":
        """Follow the saved answers as far as they are answers to this cell."""
        nodes, picks = [cell.tree(seed, mark.draw)], []
        for key in mark.answers:
            branch = next((branch for branch in nodes[-1].branches if branch[0].key == key), None)
            if branch is None:
                break
            picks.append(branch[0])
            nodes.append(branch[1])
        return Attempt(cell, mark, tuple(nodes), tuple(picks))

    @property
    def node(self) -> Node:
        return self.nodes[-1]

    @property
    def status(self) -> Status:
        return self.node.status

    @property
    def scene(self) -> Scene:
        return self.node.run.start

    @property
    def decision(self) -> Node:
        """The decision in hand, or the last one made. After a miss it can be made again."""
        return self.node if self.node.branches else self.nodes[-2]

    @property
    def kept(self) -> tuple[Choice, ...]:
        """The right answers so far."""
        return self.picks[:-1] if self.status == "missed" else self.picks

    @property
    def offered(self) -> tuple[Choice, ...]:
        """What may be answered now. A missed question of the check is not asked twice."""
        if self.status == "solved" or (self.status == "missed" and self.cell.checks):
            return ()
        wrong = [choice.key for choice, node in self.decision.branches if node.slip]
        struck = {*self.mark.tried, *(wrong[::2] if self.mark.hints >= HINTS - 1 else ())}.intersection(wrong)
        return tuple(choice for choice, _ in self.decision.branches if choice.key not in struck)

    @property
    def hints(self) -> tuple[Phrase, ...]:
        right = self.decision.right[0].label
        stages = (self.cell.words("hint"), phrase("lessons.hint.fewer"), phrase("lessons.hint.answer", answer=right))
        return stages[: self.mark.hints]

    @property
    def may_hint(self) -> bool:
        return self.status != "solved" and not self.cell.checks and self.mark.hints < HINTS

    @property
    def latest(self) -> tuple[Any, tuple[Event[Any], ...]]:
        """The board before the last answer, and the events that followed."""
        before = self.nodes[-2].run if self.picks else None
        if before is None:
            return self.scene.board, self.node.run.events
        return before.board, self.node.run.events[len(before.events) :]

    @property
    def story(self) -> tuple[Phrase, ...]:
        return tuple(narrate(self.scene.game, event, self.scene.cast) for event in self.node.run.events)

    @property
    def scripts(self) -> tuple[Hand, ...]:
        """Each seat's cards, with those that have been chosen filled in."""
        run = self.node.run
        played = ([move for move in moves if isinstance(move, int)] for moves in zip(*run.moves, strict=True))
        return tuple((*next(played, ()), *left) for left in run.now.scripts)
