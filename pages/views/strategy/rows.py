"""Reading the rows: four choices to deal again and again, and what each brings in the long run."""

from itertools import accumulate
from statistics import fmean

from engine.boards.canvas import Figure
from engine.boards.charts import AMBER, BLUE, GREEN, VIOLET
from engine.game import Move
from engine.strategy import dealing
from engine.strategy.dealing import LongRun
from engine.strategy.puzzles import PUZZLES, Puzzle, gap_below, unseen
from pages.views.strategy.bars import in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.views.strategy.puzzle_screen import PuzzleScreen, Tallies
from pages.views.strategy.puzzle_words import measure, move_name, written
from pages.widgets.markup import sheet
from pages.widgets.waiting import compute

COLOURS = (GREEN, AMBER, BLUE, VIOLET)  # by move
FEWEST = 10  # deals along the chart
POINTS = 200  # about the most on one of its lines


def _averages(tally: tuple[float, ...]) -> Figure:
    """The average so far, deal by deal."""
    totals = list(accumulate(tally))
    counts = [*range(1, len(tally), 1 + len(tally) // POINTS), len(tally)]
    return {"x": counts, "y": [round(totals[count - 1] / count, 3) for count in counts]}


def _chart(page: ChapterPage, puzzle: Puzzle, found: LongRun, tallies: Tallies) -> None:
    t, moves, latest = page.t, puzzle.view.choices, next(reversed(tallies))
    lines, levels = [], []
    for move in filter(tallies.__contains__, moves):
        figure, colour = found.figures[move], COLOURS[moves.index(move)]
        look = {"mode": "lines+markers" if len(tallies[move]) <= FEWEST else "lines", "hoverinfo": "skip"}
        name = f"{move_name(t, puzzle, move)}: {written(t, puzzle, figure)}"
        line = {"color": colour, "width": 3 if move == latest else 1.5}
        lines.append(_averages(tallies[move]) | look | {"name": name, "line": line, "cliponaxis": False})
        across = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": figure, "y1": figure}
        levels.append(across | {"line": {"color": colour, "width": 1.5, "dash": "dot"}})
    deals = max(FEWEST, *map(len, tallies.values()))
    layout = {
        "height": 190,
        "showlegend": True,
        "legend": {"itemwidth": 30, "font": {"size": 12}},
        "shapes": levels,
        "xaxis": {"range": (0, deals), "title": {"text": t("strategy.rows.deals")}},
        "yaxis": {"range": (0, 1), "tickformat": ".0%", "dtick": 0.5} if puzzle.by_risk else {"rangemode": "tozero"},
    }
    names = [move_name(t, puzzle, move) for move in tallies]
    alt = in_words(names, [written(t, puzzle, fmean(tally)) for tally in tallies.values()])
    title = t(f"strategy.rows.{measure(puzzle)}.chart")
    page.plot({"data": lines, "layout": layout}, title, alt, exact=not found.errors)


def _reason(page: ChapterPage, puzzle: Puzzle, found: LongRun, move: Move) -> str:
    """Where the move's figure comes from."""
    figure = written(page.t, puzzle, found.figures[move])
    if puzzle.by_risk and isinstance(move, int):
        return page.say("reason", n=len(gap_below(puzzle, move).fitting), unseen=len(unseen(puzzle)), figure=figure)
    return page.t(f"strategy.rows.{measure(puzzle)}.reason", figure=figure, deals=dealing.DEALS)


def _numbers(page: ChapterPage, puzzle: Puzzle, found: LongRun) -> None:
    t = page.t

    def cells(move: Move) -> tuple[str, ...]:
        figure = found.figures[move]
        if puzzle.by_risk and isinstance(move, int):
            return str(len(gap_below(puzzle, move).fitting)), page.percent(figure, 1)
        return (f"{written(t, puzzle, figure)} ± {written(t, puzzle, 2 * found.errors[move])}",)

    first = "card" if puzzle.view.board.phase == "card" else "match"
    heads = (first, "gap", "risk") if puzzle.by_risk else (first, measure(puzzle))
    rows = ((move_name(t, puzzle, move), *cells(move)) for move in found.figures)
    about = t("strategy.rows.numbers.counted" if puzzle.by_risk else "strategy.rows.numbers.dealt")
    page.numbers(about, sheet([t(f"strategy.head.{name}") for name in heads], rows), exact=not found.errors)


def puzzle_page(page: ChapterPage) -> None:
    puzzle = PUZZLES[page.part]
    page.introduce(others=page.t("strategy.rows.others"))
    screen = page.here.held(f"puzzle {page.part}", lambda: PuzzleScreen(page.here, puzzle))
    with page.toy:
        screen.mount("toy-table")
    tallies = screen.tallies
    if not tallies:
        return
    if screen.long_run is None:
        with page.findings:
            screen.long_run = compute(dealing.long_run, puzzle)
        screen.wake()
    found, move = screen.long_run, next(reversed(tallies))
    verdict = page.t("strategy.rows.best" if move == found.best else "strategy.rows.better")
    lesson = page.say("lesson") if found.best in tallies else ""
    page.tell(_reason(page, puzzle, found, move), verdict, exact=not found.errors, lesson=lesson)
    with page.findings:
        _chart(page, puzzle, found, tallies)
    _numbers(page, puzzle, found)
