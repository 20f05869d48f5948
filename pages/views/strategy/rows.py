"""Reading the rows: four choices to try, and what each brings in the long run."""

from htpy import div, img

from engine.game import Lay, Move
from engine.strategy.puzzles import HELD, PUZZLES, Puzzle, Weighing, try_out, weigh
from pages.boards.charts import AMBER, GREEN
from pages.boards.painter import AnyPainter
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets import hand, seat_names, stage
from pages.widgets.actions import action
from pages.widgets.markup import sheet, show_html


def _label(page: ChapterPage, puzzle: Puzzle, move: Move) -> str:
    if isinstance(move, Lay):
        return page.say("keep") if move.head is None else str(move.head + 1)
    assert isinstance(move, int)
    return page.t(puzzle.game.deck.label(move))


def _table(page: ChapterPage, puzzle: Puzzle, painter: AnyPainter) -> Move | None:
    """The puzzle to choose in, or the choice played out. Returns the choice."""
    t, view, name = page.t, puzzle.view, page.part
    move: Move | None = page.recall(f"{name}-move", None)
    shuffle = page.recall(f"{name}-shuffle", 0)

    def choose(move: Move | None) -> None:
        page.keep(f"{name}-move", move)
        page.keep(f"{name}-shuffle", shuffle + 1)

    if move is None:
        reel = [stage.still(painter, view.board, page.say("ask"))]
    else:
        reel = stage.frames(painter, try_out(puzzle, move, shuffle)) or [stage.still(painter, view.board)]
    stage.show(painter, reel, key="stage", turn=(name, shuffle), scores=False)
    if view.board.phase == "card":
        hand.cards(painter, view.hand, choose, key="try")
    else:
        cards = [img(src=painter.face(card, 0), alt=t(puzzle.game.deck.label(card))) for card in view.hand]
        show_html(div(".in-hand", role="group", aria_label=t("board.hand"))[cards])
        hand.buttons({lay: _label(page, puzzle, lay) for lay in view.choices}, choose, key="try")
    if move is not None:
        with page.onward:
            action(t("strategy.rows.reset"), "reset", choose, None)
    return move


def _findings(page: ChapterPage, puzzle: Puzzle, weighing: Weighing, move: Move) -> None:
    t, worths = page.t, weighing.worths
    measure = "risk" if puzzle.by_risk else "points" if puzzle.game.high_wins else "penalties"
    figures = {each: (worth.risk or 0) if puzzle.by_risk else worth.score for each, worth in worths.items()}
    written = {
        each: page.percent(figure) if puzzle.by_risk else t.number(figure, decimals=1)
        for each, figure in figures.items()
    }
    tried = page.recall(f"{page.part}-tried", set[Move]())
    tried.add(move)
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
    colours = [GREEN if solved and each == weighing.best else AMBER for each in worths]
    figure = bars(names, heights, texts, colours=colours, top=max(figures.values()), height=140)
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
    with page.toy, stage.felt("chapter"):
        move = _table(page, puzzle, seat_names.for_example(page.here, puzzle.game))
    if move is not None:
        weighing = page.compute(weigh, puzzle)
        _findings(page, puzzle, weighing, move)
        _numbers(page, puzzle, weighing)
