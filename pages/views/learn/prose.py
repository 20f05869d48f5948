"""The still parts of the notebook, as HTML, so that many of them fit into one Streamlit element."""

from collections.abc import Iterable
from functools import lru_cache

from htpy import Element, Node, a, b, button, div, h1, h2, img, li, nav, ol, p, section, small, span, ul
from markupsafe import Markup

from engine.boards.painter import AnyPainter, Viewpoint
from engine.boards.presentation import painter_for
from engine.lessons.attempt import Attempt
from engine.lessons.course import Cell, rule_words
from engine.lessons.progress import STARS, Mark, Summary, summary, write
from engine.lessons.scene import ASK, CLASSMATES, PEEK
from engine.lessons.study import Study
from engine.text.catalogue import Phrase, Text
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from pages.widgets.markup import rendered, suited
from pages.widgets.seat_names import PEOPLE, face
from pages.widgets.table.frames import worth_telling


def painter_of(t: Text, attempt: Attempt, *, upright: bool = False) -> AnyPainter:
    faces = (PEOPLE[0], *(face(bot) for bot in CLASSMATES))
    shows_hand = any(choice.card for choice, _ in attempt.nodes[0].branches)
    return painter_for(attempt.scene.game, Viewpoint(t, attempt.scene.cast, faces, 0, upright, shows_hand))


def _tally(t: Text, so_far: Summary) -> Element:
    words = t("learn.tally", done=so_far.done, steps=so_far.steps, stars=so_far.stars, most=so_far.most_stars)
    meter = span(".meter", style=f"--share:{so_far.done / so_far.steps:.2f}")
    return div(".tally")[meter, small(".muted")[words]]


def _stars(t: Text, count: int) -> Element:
    shapes = "★" * count + "☆" * (STARS - count)
    return span(".stars", role="img", aria_label=t("learn.stars", n=count, most=STARS))[shapes]


def _opener(cell: Cell, classes: str) -> Element:
    return button(type="button", class_=classes, data_jump="cell", data_to=cell.name)


def heading(t: Text, study: Study) -> Node:
    course, links = study.course, []
    for number, (chapter, cells) in enumerate(course.chapters.items(), 1):
        done = all(study.mark(cell).stars for cell in cells)
        badge = b(role="img", aria_label=t("learn.done"))["✓"] if done else b[number]
        link = a(
            href=f"learn?game={course.variant}&chapter={chapter}",
            data_jump="chapter",
            data_to=chapter,
            aria_current="step" if chapter == study.cell.chapter else None,
        )
        links.append(link[badge, t(course.title(chapter))])
    return [
        div(".course")[
            h1[t(f"games.{course.variant}.name")],
            a(href="learn", data_jump="courses", data_to="")[t("learn.courses")],
            _tally(t, summary(course, write(study.progress))),
        ],
        nav(".chapters", aria_label=t("learn.chapters"))[links],
    ]


def _script_card(painter: AnyPainter, attempt: Attempt, seat: int, card: int) -> Node:
    t, game = painter.t, painter.game
    if card == ASK:
        return span(".blank", role="img", aria_label=t("learn.your_pick"))["?"]
    if card == PEEK:
        held = game.hand(attempt.scene.state, seat)
        if len(held) == len(game.deck.cards):
            return span(".muted")[t("learn.any_card")]
        faces = [_script_card(painter, attempt, seat, card) for card in held]
        return [span(".muted")[t("learn.one_of")], faces]
    label = t(game.deck.label(card))
    return (
        span(".blind")[suited(label)]
        if attempt.blind
        else img(src=picture_address(painter.face(card, seat)), alt=label)
    )


def scripts(painter: AnyPainter, attempt: Attempt) -> Element | None:
    lines = [
        li[b[painter.viewpoint.name(seat)], [_script_card(painter, attempt, seat, card) for card in script]]
        for seat, script in enumerate(attempt.scripts)
        if script
    ]
    return ul(".scripts")[lines] if lines else None


def task(painter: AnyPainter, study: Study, attempt: Attempt) -> Element:
    """What the cell asks, and who is going to play what."""
    t, cell = painter.t, attempt.cell
    chapter = study.course.chapters[cell.chapter]
    place = t("learn.place", number=chapter.index(cell) + 1, count=len(chapter))
    return div(".task", data_cell=cell.name)[
        div[h2[t(study.course.title(cell.chapter)), " ", small[place]], p[suited(t(cell.words("ask")))]],
        scripts(painter, attempt),
    ]


def _moral(t: Text, attempt: Attempt) -> Element:
    return div(".moral")[
        b["✓ " + t("learn.right")],
        _stars(t, attempt.mark.stars),
        _opener(attempt.cell, "again")[t("learn.again")],
        p[suited(t(attempt.cell.words("moral")))],
    ]


def _told(t: Text, sentences: tuple[Phrase, ...]) -> Node:
    return ol[(li[suited(t(sentence))] for sentence in sentences)] if sentences else None


def _slip(t: Text, attempt: Attempt, rule: str | None) -> Element:
    reasons = [p[suited(t(why))] for why in attempt.node.slip]
    if rule:
        reasons.append(p[suited(t(rule_words(attempt.cell.variant, rule)))])
    title, story = b["✗ " + t("learn.wrong")], _told(t, attempt.story)
    if attempt.sequel:
        sequel = p[t("lessons.miss.played_out")], _told(t, attempt.sequel)
        return div(".slip")[div[title, story], div[sequel, reasons]]
    return div(".slip")[div[title, reasons], story]


def response(t: Text, attempt: Attempt, broken_rule: str | None = None) -> Element:
    """What the teacher says to the last answer, and the hints so far."""
    said = []
    if attempt.status == "solved":
        said.append(_moral(t, attempt))
    elif attempt.status == "missed":
        said.append(_slip(t, attempt, broken_rule))
    elif attempt.kept:
        said.append(p(".so-far")["✓ " + t("learn.so_far")])
    if hints := [p[suited(t(hint))] for hint in attempt.hints]:
        said.append(div(".hints")[b[t("learn.hinted")], hints])
    return div(".response", role="status")[said]


@lru_cache(maxsize=512)
def _solved(t: Text, variant: str, name: str, mark: Mark, seed: int) -> tuple[Markup, str, str]:
    """A solved cell's words, its picture, and the picture in words."""
    attempt = Attempt.of(VARIANTS[variant].course.cells[name], mark, seed)
    painter, run = painter_of(t, attempt), attempt.node.run
    last = next(reversed(worth_telling(run.events)), None)
    board = last.board if last else run.board
    asked, prompt = t(attempt.cell.words("ask")), attempt.nodes[0].prompt
    if prompt and not attempt.picks[0].card:
        asked += " " + t(prompt)
    answer = t("learn.answered", answers=", ".join(t(choice.label) for choice in attempt.picks))
    words = div[p(".muted")[suited(asked)], p(".answered")[suited(answer)], _moral(t, attempt)]
    names = {seat: painter.viewpoint.name(seat) for seat in range(painter.game.seats)}
    return rendered(words), painter.draw(board, last).picture(names), painter.describe(board)


def folded(t: Text, study: Study, cells: Iterable[Cell]) -> Node:
    """Cells that are not live: a solved one with its result, any other as a line that opens it."""
    parts: list[Node] = []
    for cell in cells:
        number = study.course.chapters[cell.chapter].index(cell) + 1
        if study.solved(cell):
            seed = study.progress.seed if cell.checks else 0
            words, picture, alt = _solved(t, cell.variant, cell.name, study.mark(cell), seed)
            parts.append(section(".folded")[words, img(src=picture_address(picture), alt=alt)])
        elif cell.checks:
            parts.append(_opener(cell, "ahead short")[b["?"], span[t("learn.question", number=number)]])
        else:
            parts.append(_opener(cell, "ahead")[b[number], span[suited(t(cell.words("ask")))]])
    return parts


def finale(t: Text, study: Study) -> Element:
    so_far = summary(study.course, write(study.progress))
    words = t("learn.passed", game=t(f"games.{study.course.variant}.name"))
    stars = t("learn.stars", n=so_far.stars, most=so_far.most_stars)
    return div(".finale")[h2[words], p["★ " + stars], p[t("learn.guided")]]
