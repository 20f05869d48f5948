"""How a puzzle's moves and figures are written."""

from engine.game import Lay, Move
from engine.strategy.puzzles import Puzzle
from engine.text.catalogue import Text


def measure(puzzle: Puzzle) -> str:
    """What its results are, as the texts' keys call it."""
    return "risk" if puzzle.by_risk else "points" if puzzle.game.high_wins else "penalties"


def move_name(t: Text, puzzle: Puzzle, move: Move) -> str:
    if isinstance(move, Lay) and move.head is not None:
        return t("story.row", row=move.head + 1)
    assert isinstance(move, int)
    return t(puzzle.game.deck.label(move))


def written(t: Text, puzzle: Puzzle, average: float) -> str:
    return t("play.percent", share=round(100 * average)) if puzzle.by_risk else t.number(average, decimals=1)
