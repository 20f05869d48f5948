"""The class's question: proposed, asked, answered and revealed. There is one at a time, kept in the class's notes."""

from collections import Counter
from typing import Literal, NamedTuple

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from ..store.browsers import Player
from ..store.database import database
from ..store.rows import new_id
from ..tables.service import Receipt
from . import roster, tabs
from .question_positions import PuzzlePosition, SheetPosition
from .roster import CLASS

# Topics of `tabs.ring`.
SHOWN = "question shown"  # it has been asked, revealed or put away
ANY_CHANGE = "question changed"  # that, or a new proposal or answer: for the teacher alone

CURRENT = "question:current"
ANSWER = "question:answer:"  # with a player's id: the question that they last answered, and how
MARKS = "question:marks:"  # with a revealed question's id: by player, whether the answer was a best one

Stage = Literal["proposed", "open", "revealed"]


class ClassQuestion(Struct, frozen=True):
    id: str
    position: PuzzlePosition | SheetPosition
    stage: Stage = "proposed"


class AnswerTally(NamedTuple):
    answered: int
    best: int


def current() -> ClassQuestion | None:
    found: ClassQuestion | None = CLASS.note(CURRENT, ClassQuestion)
    return found


def shown() -> ClassQuestion | None:
    """The one that pupils may see."""
    found = current()
    return found if found and found.stage != "proposed" else None


def _keep(question: ClassQuestion) -> None:
    CLASS.set_note(CURRENT, to_builtins(question))


def propose(position: PuzzlePosition | SheetPosition) -> None:
    """For the teacher to look at. It never takes the place of a question that the class has been asked."""
    database().atomically(lambda: None if shown() else _keep(ClassQuestion(new_id(), position)))
    tabs.ring(ANY_CHANGE)


def _move_on(question: ClassQuestion, stage: Stage | None) -> Receipt:
    """Unless another tab already has."""

    def write() -> Receipt:
        if current() != question:
            return "stale"
        if stage == "revealed":
            right = question.position.right
            CLASS.set_note(MARKS + question.id, {player: word in right for player, word in answers(question).items()})
        if stage:
            _keep(replace(question, stage=stage))
        else:
            CLASS.drop_note(CURRENT)
        return "done"

    receipt = database().atomically(write)
    tabs.ring(SHOWN)
    tabs.ring(ANY_CHANGE)
    return receipt


def ask(question: ClassQuestion) -> None:
    """Every pupil who is elsewhere is sent to it."""
    if question.stage == "proposed" and _move_on(question, "open") == "done":
        there = {player for player, tab in tabs.online().items() if tab.page == "question"}
        tabs.summon((pupil.id for pupil in roster.pupils() if pupil.id not in there), "question")


def reveal(question: ClassQuestion) -> Receipt:
    return _move_on(question, "revealed") if question.stage == "open" else "stale"


def put_away(question: ClassQuestion) -> Receipt:
    """One that was never revealed counts for nobody."""
    return _move_on(question, None)


def answer(question: ClassQuestion, pupil: Player, word: str) -> Receipt:
    """A pupil may answer again until the reveal. Of the pupils' pages, only their own hear of it."""

    def write() -> Receipt:
        is_open = question.stage == "open" and current() == question
        if not (is_open and roster.is_pupil(pupil) and word in question.position.moves):
            return "stale"
        CLASS.set_note(ANSWER + pupil.id, (question.id, word))
        return "done"

    receipt = database().atomically(write)
    tabs.ring(pupil.id)
    tabs.ring(ANY_CHANGE)
    return receipt


def answer_of(question: ClassQuestion, pupil: Player) -> str | None:
    asked, word = CLASS.note(ANSWER + pupil.id, tuple[str, str]) or ("", "")
    return word if asked == question.id else None


def answers(question: ClassQuestion) -> dict[str, str]:
    """By player, of those who are still in the class."""
    notes = CLASS.notes(ANSWER)
    given = ((pupil.id, notes.get(ANSWER + pupil.id)) for pupil in roster.pupils())
    return {player: note[1] for player, note in given if note and note[0] == question.id}


def answer_counts(question: ClassQuestion) -> list[tuple[str, int]]:
    """How many gave each answer, the most chosen first. The best is there even if nobody gave it."""
    counts, best = Counter(answers(question).values()), question.position.right[0]
    listed = [(word, counts[word]) for word in question.position.moves if counts[word] or word == best]
    return sorted(listed, key=lambda each: -each[1])


def tallies() -> dict[str, AnswerTally]:
    """By player id, over the revealed questions. Whoever answered none of them is left out."""
    marks = [each for question in CLASS.notes(MARKS).values() for each in question.items()]
    answered, best = Counter(player for player, _ in marks), Counter(player for player, is_best in marks if is_best)
    return {player: AnswerTally(count, best[player]) for player, count in answered.items()}
