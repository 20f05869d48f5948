"""A sixth game, declared from outside the product: the higher card takes the trick, and six tricks win."""

from pathlib import Path

from msgspec.structs import replace

from engine import variants
from engine.boards import presentation
from engine.boards.duel import DuelPainter
from engine.boards.painter import Preview, Sheet
from engine.boards.presentation import Kit, Presentation, Rulebook
from engine.bots.bot import Bot
from engine.bots.simple import RANDOM
from engine.cards import SUIT
from engine.coach.advice import Assessment, Coach, Hint, Moment, Review, Tip, Verdict
from engine.game import Event, Outcome
from engine.games.clash import ClashGame, Duel, add, spend
from engine.lessons.course import Course, Rule, Step
from engine.lessons.goals import Goal
from engine.lessons.scene import ASK, Scene
from engine.lessons.tasks import Play
from engine.sandbox.editor import PositionEditor
from engine.sandbox.examples import Example
from engine.sandbox.experiment import Sandbox
from engine.sandbox.fields import Number
from engine.text.catalogue import add_words, phrase
from engine.variants.variant import Experts, Variant

ENOUGH = 6
ADVICE = phrase("tricks.advice")


class Pile(Duel, frozen=True, kw_only=True):
    tricks: tuple[int, int] = (0, 0)


class Took(Event, frozen=True):
    seat: int

    def sentence(self, cast):
        return cast.about(self.seat, "tricks.took")


class Tricks(ClashGame, frozen=True):
    name = "tricks"

    def start(self):
        return Pile()

    def resolve(self, state, moves):
        seat = int(moves[1] >= moves[0])
        tricks, clashes = add(state.tricks, seat, 1), (*state.clashes, moves)
        pile = replace(state, hands=spend(state.hands, moves), clashes=clashes, tricks=tricks, over=ENOUGH in tricks)
        return pile, (Took(pile, seat),)

    def outcome(self, state):
        if not state.over:
            return Outcome(state.tricks)
        return Outcome(state.tricks, self.leaders(state.tricks), phrase("tricks.end"))


class TricksCoach(Coach):
    def hint(self, game, view):
        return Hint(ADVICE, ADVICE, (Tip(max(view.hand), ADVICE, ADVICE, 1.0),), exact=False)

    def judge(self, game, view, move):
        return Verdict(0, view.seat, move, move, 0.0, 0.0, False, ADVICE)

    def assess(self, match, seat, number):
        return Assessment(0.5, None)

    def sum_up(self, match, seat, steps):
        return Review(seat, (0.5,) * (len(match.steps) + 1), (), (Moment(0, ADVICE),), (ADVICE,), ADVICE, False, {})


class Editor(PositionEditor):
    def fields(self, cast):
        return [Number("tricks", phrase("tricks.name"), ENOUGH - 1)]

    def faults(self, values):
        return iter(())

    def other_hands(self, values):
        return iter(())

    def state(self, values):
        return Pile(tricks=(values["tricks"], 0))

    def values(self, view):
        return {"tricks": view.board.tricks[view.seat]}


class Painter(DuelPainter):
    def draw(self, board, event=None, trying=None):
        canvas, (left, top, right, bottom) = self.table(board, event or trying, 200)
        canvas.word((left + right) / 2, (top + bottom) / 2, self.describe(board), 40)
        return canvas

    def describe(self, board):
        return "{} : {}".format(*board.tricks)

    def status(self, board):
        return []

    def scores(self, board):
        return board.tricks

    def preview(self, view, card):
        return Preview("", self.t(SUIT.label(card)))

    def breakdown(self, board):
        return Sheet((self.t("tricks.name"),), tuple((str(count),) for count in board.tricks))


def experts():
    return Experts(
        {"bully": Bot(lambda game, view, memory, rng: {max(view.hand): 1.0})}, TricksCoach(), lambda progress: None
    )


SCENE = Scene(Tricks(), Pile(), ((ASK,), (12,)))
TAKE = Play(Goal(lambda run: run.board.tricks[0], "most", lambda run, got, best: ADVICE))

add_words(Path(__file__).parent)
variants.declare(
    Variant(
        name="tricks",
        game=Tricks(),
        first_game=Tricks(),
        quick_bots={"random": RANDOM},
        experts=experts,
        ladder=("random", "bully"),
        course=Course(
            "tricks", {"one": [Step("take", "take", SCENE, TAKE)]}, [Rule("take", bool, lambda rng: SCENE, TAKE)]
        ),
        sandbox=Sandbox(Editor, {"start": Example(Tricks(), {})}),
    )
)
presentation.declare("tricks", Presentation(Painter, Kit("match", 6, 2), Rulebook({"start": "clash.suits"})))
