"""One go at a cell: where the answers so far have led, and what to show for it."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ..game import Event, Hand, Lay
from ..games import table
from ..games.table import Collected, DealOver, Joined, Laid, Shown, Table, TooLow
from ..text.catalogue import Phrase, phrase
from ..text.narration import narrate
from .course import Cell
from .progress import FEWER, HINTS, Mark
from .scene import ASK, YOU, Run, Scene
from .tasks import Choice, Node, Play, Predict, Status


def _matters(event: Event[Any], collected_rows: set[int]) -> bool:
    if isinstance(event, Joined):
        return event.seat == YOU or event.row in collected_rows
    if isinstance(event, Laid):
        return event.seat == YOU or event.lay != Lay()
    return not isinstance(event, Shown | TooLow | DealOver)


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
        struck = {*self.mark.tried, *(self._narrowing if self.mark.hints >= FEWER else ())}
        return tuple(choice for choice, node in self.decision.branches if not (node.slip and choice.key in struck))

    @property
    def _narrowing(self) -> set[str]:
        """The wrong answers that only a hint switches off."""
        wrong = [choice.key for choice, node in self.decision.branches if node.slip]
        return set(wrong[::2]).difference(self.mark.tried)

    @property
    def hints(self) -> tuple[Phrase, ...]:
        right = self.decision.right[0].label
        fewer = phrase("lessons.hint.fewer") if self._narrowing else None
        stages = (self.cell.words("hint"), fewer, phrase("lessons.hint.answer", answer=right))
        return tuple(filter(None, stages[: self.mark.hints]))

    @property
    def may_hint(self) -> bool:
        """There is help only while a wrong answer can still be given."""
        at_risk = any(choice not in self.decision.right for choice in self.offered)
        return at_risk and not self.cell.checks and self.mark.hints < HINTS

    @property
    def next_hint(self) -> int:
        """The stage that the next hint reaches. One that would switch nothing off is left out."""
        stage = self.mark.hints + 1
        return HINTS if stage == FEWER and not self._narrowing else stage

    @property
    def supposed(self) -> tuple[Event[Any], ...]:
        """The last of the events, if they come of moves that were made for the learner to play a miss out."""
        return self.node.run.events[len(self._answered.events) :]

    @property
    def _answered(self) -> Run:
        return self.node.answered or self.node.run

    @property
    def story(self) -> tuple[Phrase, ...]:
        """How a wrong move went wrong, if that takes more than one sentence."""
        if self.status != "missed" or not isinstance(self.cell.source.task, Play):
            return ()
        told = self._tell(self._answered.events[len(self.decision.run.events) :])
        return told if told[1:] or self.supposed else ()

    @property
    def sequel(self) -> tuple[Phrase, ...]:
        """How the story would go on at best."""
        return self._tell(self.supposed)

    def _tell(self, events: tuple[Event[Any], ...]) -> tuple[Phrase, ...]:
        rows = {haul.row for haul in self.node.run.all(Collected)}
        return tuple(narrate(self.scene.game, event, self.scene.cast) for event in events if _matters(event, rows))

    @property
    def stamp(self) -> str:
        """Names the decision in hand. Every answer, hint and retry changes it."""
        return f"{self.cell.name}-{self.mark.draw}-{len(self.picks)}-{self.mark.helped}-{self.status}"

    @property
    def blind(self) -> bool:
        """The question is about what a card is worth, which its face would give away."""
        task = self.cell.source.task
        return isinstance(task, Predict) and task.blind

    @property
    def opening(self) -> Any:
        """The board before anything is played. On a table, the first cards that are known lie face up."""
        board = self.scene.board
        if self.blind or not isinstance(board, Table):
            return board
        known = ((script[0], seat) for seat, script in enumerate(self.scene.scripts) if script and script[0] > ASK)
        return replace(board, waiting=tuple(table.ShownCard(seat, card, board.rows) for card, seat in sorted(known)))

    @property
    def events(self) -> tuple[Event[Any], ...]:
        """What has happened since the opening board. Cards that already lie face up are not turned over again."""
        events = self.node.run.events
        shown = events and isinstance(events[0], Shown) and events[0].board.waiting == self.opening.waiting
        return events[1:] if shown else events

    @property
    def scripts(self) -> tuple[Hand, ...]:
        """Each seat's cards, with those that have been chosen filled in; none if the opening board shows them all."""
        run = self._answered
        if isinstance(run.board, Table) and not self.blind and max(map(len, self.scene.scripts)) <= 1:
            return ()
        played = ([move for move in moves if isinstance(move, int)] for moves in zip(*run.moves, strict=True))
        return tuple((*next(played, ()), *left) for left in run.now.scripts)
