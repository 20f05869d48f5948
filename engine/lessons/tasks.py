"""The three kinds of task. Each unfolds a scene into a tree that holds every answer and what comes of it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..cards import FRENCH, rank_of
from ..game import AnyGame, Hand, Lay, Move, Take
from ..games.table import Shown
from ..text.catalogue import Phrase, phrase
from ..text.narration import name_move
from .goals import Goal
from .scene import Run, Scene, begin, replies

Status = Literal["open", "solved", "missed"]


class Choice(Struct, frozen=True):
    key: str  # as saved
    label: Phrase
    card: int | None = None
    row: int | None = None


class Node(Struct, frozen=True):
    """Where some answers have led: to another decision, to success, or to a mistake and its explanation."""

    run: Run
    prompt: Phrase | None = None
    branches: tuple[tuple[Choice, "Node"], ...] = ()
    slip: tuple[Phrase, ...] = ()
    answered: Run | None = None  # how far the answers led, if the run goes on with the best moves that were left

    @property
    def status(self) -> Status:
        return "open" if self.branches else "missed" if self.slip else "solved"

    @property
    def right(self) -> tuple[Choice, ...]:
        return tuple(choice for choice, node in self.branches if not node.slip)


class Option(Struct, frozen=True):
    """An answer to a question, and what is wrong with it, if anything."""

    key: str
    label: Phrase
    slip: Phrase | None
    row: int | None = None  # if it names one


def card_choice(game: AnyGame, card: int) -> Choice:
    return Choice(game.deck.code[card], game.deck.label(card), card)


def same_rank(game: AnyGame, card: int, other: int) -> bool:
    return game.deck is FRENCH and rank_of(card) == rank_of(other)


class Predict(Struct, frozen=True):
    """Say what the scripted cards will do. The question reads the answer from the played scene."""

    question: Callable[[Run], list[Option]]
    blind: bool = False  # show the card without its points

    @property
    def name(self) -> str:
        return self.question.__name__

    def unfold(self, scene: Scene) -> Node:
        run = begin(scene)
        branches = tuple(
            (Choice(option.key, option.label, row=option.row), Node(run, slip=(option.slip,) if option.slip else ()))
            for option in self.question(run)
        )
        return Node(Run(scene, scene), phrase(f"lessons.question.{self.name}"), branches)


class Order(Struct, frozen=True):
    """Pick the shown cards in the order in which they are placed."""

    def unfold(self, scene: Scene) -> Node:
        run, game = begin(scene), scene.game
        order = tuple(play.card for play in run.all(Shown)[0].board.waiting)

        def wrong(card: int, due: int) -> Node:
            key = "lessons.slip.suit_waits" if same_rank(game, card, due) else "lessons.slip.waits"
            return Node(run, slip=(phrase(key, card=game.deck.label(card), due=game.deck.label(due)),))

        def pick(left: Hand) -> Node:
            if len(left) == 1:
                return Node(run)
            branches = tuple(
                (card_choice(game, card), pick(left[1:]) if card == left[0] else wrong(card, left[0]))
                for card, *_ in scene.scripts
                if card in left
            )
            return Node(Run(scene, scene), phrase(f"lessons.prompt.{'first' if left == order else 'next'}"), branches)

        return pick(order)


class Play(Struct, frozen=True):
    """Make the moves. A move is wrong once the goal is out of reach; the best that is left is then played out."""

    goal: Goal

    def unfold(self, scene: Scene) -> Node:
        tree = self._explore(begin(scene, asking=True))
        return self._judge(tree, self._ending(tree))

    def _explore(self, run: Run) -> Node:
        if not run.due:
            return Node(run)
        if isinstance(run.due[0], Lay):
            return self._lay(run, Lay(), [half for half in ("head", "stick") if getattr(run.due[-1], half) is not None])
        branches = tuple((_choice(run.game, move), self._after(run, move)) for move in run.due)
        return Node(run, phrase("lessons.prompt." + ("row" if isinstance(run.due[0], Take) else "card")), branches)

    def _lay(self, run: Run, lay: Lay, halves: list[str]) -> Node:
        """The halves of a match are decided one by one."""
        if not halves:
            return self._after(run, lay)
        half, *rest = halves
        spots = {row: _choice(run.game, Take(row)) for row in range(len(run.board.rows))}
        branches = tuple(
            (choice, self._lay(run, replace(lay, **{half: row}), rest))
            for row, choice in (*spots.items(), (None, Choice("keep", phrase("lessons.answer.keep"))))
        )
        return Node(run, phrase(f"lessons.prompt.{half}"), branches)

    def _after(self, run: Run, move: Move) -> Node:
        return min(map(self._explore, replies(run, move)), key=lambda node: self.goal.merit(self._ending(node)))

    def _ending(self, node: Node) -> Run:
        """The best end that can still be reached."""
        return max((self._ending(child) for _, child in node.branches), key=self.goal.merit, default=node.run)

    def _judge(self, node: Node, best: Run) -> Node:
        ending, goal = self._ending(node), self.goal
        if goal.merit(ending) == goal.merit(best):
            return replace(node, branches=tuple((choice, self._judge(child, best)) for choice, child in node.branches))
        slip = goal.miss(ending, goal.read(ending), goal.read(best))
        return Node(ending, slip=(slip,), answered=node.run if node.branches else None)


def _choice(game: AnyGame, move: Move) -> Choice:
    if isinstance(move, Take):
        return Choice(f"row {move.row + 1}", name_move(game, move), row=move.row)
    assert isinstance(move, int)
    return card_choice(game, move)


Task = Predict | Order | Play
