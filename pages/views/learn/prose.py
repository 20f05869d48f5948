"""The still parts of the notebook, as HTML: many of them cost a click no more than one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any

from engine.lessons.attempt import Attempt
from engine.lessons.course import Cell
from engine.lessons.progress import STARS, Mark, Summary, summary, write
from engine.lessons.scene import ASK, CLASSMATES, PEEK
from engine.lessons.study import Study
from engine.text.catalogue import Text
from engine.variants import VARIANTS
from pages.boards.painter import AnyPainter, Viewpoint
from pages.boards.presentation import painter_for
from pages.widgets import stage
from pages.widgets.markup import picture, tag
from pages.widgets.seat_names import FACES, PEOPLE


def painter_of(t: Text, attempt: Attempt, *, narrow: bool = False) -> AnyPainter:
    faces = (PEOPLE[0], *(FACES[bot] for bot in CLASSMATES))
    return painter_for(attempt.scene.game, Viewpoint(t, attempt.scene.cast, faces, narrow=narrow))


def _prose(words: str, style: str = "", element: str = "p") -> str:
    """Plain text in which red cards are red, and a sum or the order of the suits stays on one line."""
    markup = tag(element, re.sub(r" ([<+−×÷=]) ", "\xa0\\1\xa0", words), style)
    return re.sub(r"\w*[♦♥]", r'<span class="red">\g<0></span>', markup)


def _tally(t: Text, so_far: Summary) -> str:
    words = t("learn.tally", done=so_far.done, steps=so_far.steps, stars=so_far.stars, most=so_far.most_stars)
    meter = f'<span class="meter" style="--share:{so_far.done / so_far.steps:.2f}"></span>'
    return f'<div class="tally">{meter}{tag("small", words, "muted")}</div>'


def _stars(t: Text, count: int) -> str:
    shapes = "★" * count + "☆" * (STARS - count)
    return f'<span class="stars" role="img" aria-label="{t("learn.stars", n=count, most=STARS)}">{shapes}</span>'


def _opener(cell: Cell, content: str, style: str) -> str:
    return f'<button type="button" class="{style}" data-jump="cell" data-to="{cell.name}">{content}</button>'


def welcome(t: Text) -> str:
    return tag("h1", t("learn.choose")) + tag("p", t("learn.lead"), "lead")


def standing(t: Text, notes: dict[str, Any]) -> str:
    """Each course in a few words, with the progress in it, to go under the line of pictures."""
    saved = {key.partition(":")[2]: value for key, value in notes.items()}
    courses = (
        f"<li>{tag('b', t(f'games.{variant}.name'))}{tag('p', t(f'games.{variant}.pitch'))}"
        f"{_tally(t, summary(VARIANTS[variant].course, saved.get(variant)))}</li>"
        for variant in VARIANTS
    )
    return f'<ul class="standing">{"".join(courses)}</ul>'


def heading(t: Text, study: Study) -> str:
    course, links = study.course, []
    for number, (chapter, cells) in enumerate(course.chapters.items(), 1):
        done = all(study.mark(cell).stars for cell in cells)
        badge = f'<b role="img" aria-label="{t("learn.done")}">✓</b>' if done else f"<b>{number}</b>"
        current = ' aria-current="step"' * (chapter == study.cell.chapter)
        links.append(
            f'<a href="learn?game={course.variant}&amp;chapter={chapter}" data-jump="chapter" data-to="{chapter}"'
            f"{current}>{badge}{escape(t(course.title(chapter)))}</a>"
        )
    return (
        f'<div class="course">{tag("h1", t(f"games.{course.variant}.name"))}'
        f'<a href="learn" data-jump="courses" data-to="">{escape(t("learn.courses"))}</a>'
        f"{_tally(t, summary(course, write(study.progress)))}</div>"
        f'<nav class="chapters" aria-label="{t("learn.chapters")}">{"".join(links)}</nav>'
    )


def _script_card(painter: AnyPainter, attempt: Attempt, seat: int, card: int) -> str:
    t, game = painter.t, painter.game
    if card == ASK:
        return f'<span class="blank" role="img" aria-label="{t("learn.your_pick")}">?</span>'
    if card == PEEK:
        held = game.hand(attempt.scene.state, seat)
        if len(held) == len(game.deck.cards):
            return tag("span", t("learn.any_card"), "muted")
        faces = "".join(_script_card(painter, attempt, seat, card) for card in held)
        return tag("span", t("learn.one_of"), "muted") + faces
    label = t(game.deck.label(card))
    return tag("span", label, "blind") if attempt.blind else picture(painter.face(card, seat), label)


def task(painter: AnyPainter, study: Study, attempt: Attempt) -> str:
    """What the cell asks, and who is going to play what."""
    t, cell = painter.t, attempt.cell
    chapter = study.course.chapters[cell.chapter]
    place = t("learn.place", number=chapter.index(cell) + 1, count=len(chapter))
    scripts = "".join(
        f"<li>{tag('b', painter.viewpoint.name(seat))}"
        f"{''.join(_script_card(painter, attempt, seat, card) for card in script)}</li>"
        for seat, script in enumerate(attempt.scripts)
        if script
    )
    return (
        f'<div class="task" data-cell="{cell.name}">'
        f"<h2>{escape(t(study.course.title(cell.chapter)))} {tag('small', place)}</h2>"
        f"{_prose(t(cell.words('ask')))}{f'<ul class=scripts>{scripts}</ul>' * bool(scripts)}</div>"
    )


def _moral(t: Text, attempt: Attempt) -> str:
    cell = attempt.cell
    return (
        f'<div class="moral">{tag("b", "✓ " + t("learn.right"))}{_stars(t, attempt.mark.stars)}'
        f"{_opener(cell, escape(t('learn.again')), 'again')}{_prose(t(cell.words('moral')))}</div>"
    )


def response(t: Text, attempt: Attempt) -> str:
    """What the teacher says to the last answer, and the hints so far."""
    said = ""
    if attempt.status == "solved":
        said = _moral(t, attempt)
    elif attempt.status == "missed":
        rule = [attempt.cell.words("moral")] * attempt.cell.checks
        reasons = "".join(_prose(t(why)) for why in (*attempt.node.slip, *rule))
        story = "".join(_prose(t(sentence), element="li") for sentence in attempt.story)
        said = (
            f'<div class="slip">{tag("b", "✗ " + t("learn.wrong"))}{reasons}{f"<ol>{story}</ol>" * bool(story)}</div>'
        )
    elif attempt.kept:
        said = tag("p", "✓ " + t("learn.so_far"), "so-far")
    hints = "".join(_prose(t(hint)) for hint in attempt.hints)
    hinted = f'<div class="hints">{tag("b", t("learn.hinted"))}{hints}</div>' * bool(hints)
    return f'<div class="response" role="status">{said}{hinted}</div>'


@lru_cache(maxsize=512)
def _solved(t: Text, variant: str, name: str, mark: Mark, seed: int) -> str:
    attempt = Attempt.of(VARIANTS[variant].course.cells[name], mark, seed)
    painter, run = painter_of(t, attempt), attempt.node.run
    last = next(reversed(stage.worth_telling(run.events)), None)
    board = last.board if last else run.board
    asked, prompt = t(attempt.cell.words("ask")), attempt.nodes[0].prompt
    if prompt and not attempt.picks[0].card:
        asked += " " + t(prompt)
    answer = t("learn.answered", answers=", ".join(t(choice.label) for choice in attempt.picks))
    return (
        f'<section class="folded"><div>{tag("p", asked, "muted")}'
        f"{tag('p', answer, 'answered')}{_moral(t, attempt)}</div>"
        f"{picture(painter.draw(board, last).picture(), painter.describe(board))}</section>"
    )


def folded(t: Text, study: Study, cells: Iterable[Cell]) -> str:
    """Cells that are not live: a solved one with its result, any other as a line that opens it."""
    parts = []
    for cell in cells:
        if study.solved(cell):
            parts.append(_solved(t, cell.variant, cell.name, study.mark(cell), study.progress.seed * cell.checks))
        else:
            number = study.course.chapters[cell.chapter].index(cell) + 1
            words = t("learn.question", number=number) if cell.checks else t(cell.words("ask"))
            line = tag("b", "?" if cell.checks else str(number)) + tag("span", words)
            parts.append(_opener(cell, line, "ahead short" if cell.checks else "ahead"))
    return "".join(parts)


def finale(t: Text, study: Study) -> str:
    so_far = summary(study.course, write(study.progress))
    words = t("learn.passed", game=t(f"games.{study.course.variant}.name"))
    stars = t("learn.stars", n=so_far.stars, most=so_far.most_stars)
    return f'<div class="finale">{tag("h2", words)}{tag("p", "★ " + stars)}{tag("p", t("learn.guided"))}</div>'
