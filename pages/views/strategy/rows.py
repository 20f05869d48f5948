"""Reading the rows: four choices to try, and what each brings in the long run."""

from collections.abc import Sequence
from typing import Any

from engine.game import Event, Lay, Move
from engine.strategy.puzzles import HELD, PUZZLES, Puzzle, Weighing, try_out, weigh
from pages.boards.charts import GREEN, RED
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.views.strategy.tables import Exhibit, Tries, show_exhibit
from pages.widgets import seat_names
from pages.widgets.markup import sheet


def _label(page: ChapterPage, puzzle: Puzzle, move: Move) -> str:
    if isinstance(move, Lay):
        return page.t("play.lay.none") if move.head is None else str(move.head + 1)
    assert isinstance(move, int)
    return page.t(puzzle.game.deck.label(move))


def _findings(page: ChapterPage, puzzle: Puzzle, weighing: Weighing, tried: Tries) -> None:
    t, worths, move = page.t, weighing.worths, tried[-1]
    measure = "risk" if puzzle.by_risk else "points" if puzzle.game.high_wins else "penalties"
    figures = {each: (worth.risk or 0) if puzzle.by_risk else worth.score for each, worth in worths.items()}
    written = {
        each: page.percent(figure) if puzzle.by_risk else t.number(figure, decimals=1)
        for each, figure in figures.items()
    }
    solved = weighing.best in tried
    page.tell(
        t(f"strategy.rows.{measure}.told", figure=written[move]),
        t("strategy.rows.best" if move == weighing.best else "strategy.rows.better"),
        exact=False,
        lesson=page.say("lesson") if solved else "",
    )
    known = worths if solved else tried
    names = [_label(page, puzzle, each) for each in worths]
    heights = [figures[each] if each in known else None for each in worths]
    texts = [written[each] if each in known else "?" for each in worths]
    colour = GREEN if puzzle.game.high_wins else RED  # of points earned; of risk or penalties
    names = [
        f"✓ {name}" if solved and each == weighing.best else name for name, each in zip(names, worths, strict=True)
    ]
    figure = bars(names, heights, texts, colours=[colour] * len(names), top=max(figures.values()), height=140)
    with page.findings:
        page.plot(figure, t(f"strategy.rows.{measure}.chart"), in_words(names, texts), exact=False)


def _numbers(page: ChapterPage, puzzle: Puzzle, weighing: Weighing) -> None:
    t = page.t
    rows = [
        (
            _label(page, puzzle, move),
            *([] if worth.risk is None else [page.percent(worth.risk)]),
            f"{t.number(worth.score, decimals=1)} ± {t.number(2 * worth.error, decimals=1)}",
        )
        for move, worth in weighing.worths.items()
    ]
    heads = ("card", "risk", "penalties") if puzzle.view.board.phase == "card" else ("row", "points")
    about = t("strategy.rows.numbers", play_outs=weighing.play_outs, held=HELD)
    page.numbers(about, sheet([t(f"strategy.head.{name}") for name in heads], rows), exact=False)


def puzzle_page(page: ChapterPage) -> None:
    puzzle = PUZZLES[page.part]
    page.introduce()

    def events(tries: Tries) -> Sequence[Event[Any]]:
        return try_out(puzzle, tries[-1], len(tries)) if tries else ()

    with page.toy:
        painter = seat_names.for_example(page.here, puzzle.game)
        tried = show_exhibit(page, Exhibit(painter, puzzle.view, page.say("ask"), events, scores=False))
    if tried:
        weighing = page.compute(weigh, puzzle)
        _findings(page, puzzle, weighing, tried)
        _numbers(page, puzzle, weighing)
