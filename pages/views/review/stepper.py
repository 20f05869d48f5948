"""The table of a review: one turn at a time, and another try at any of its choices."""

from functools import partial

import streamlit as st
from htpy import Element, div, img, p
from msgspec.structs import replace

from engine.coach.advice import Review, Verdict
from engine.tables.sitting import Sitting
from pages.app.session import visit
from pages.boards.painter import AnyPainter
from pages.views.play.playing import live
from pages.views.review import remarks
from pages.views.review.reviewing import Replay
from pages.widgets import hand, stage, turns
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def _held(painter: AnyPainter, now: Replay, moves: range) -> Element:
    """The hand as the turn began, with the card that was played raised."""
    t, played = painter.t, {now.match.steps[number].moves[now.seat] for number in moves}
    faces = []
    for card in now.view(moves[0]).hand:
        label = t(painter.game.deck.label(card))
        alt = t("review.played", move=label) if card in played else label
        faces.append(img(class_={"played": card in played}, src=painter.face(card, now.seat), alt=alt))
    return div(".minis.held", role="group", aria_label=t("board.hand"))[faces]


def _watch(painter: AnyPainter, now: Replay, moves: range, verdicts: list[Verdict]) -> None:
    t, last = painter.t, len(now.starts)
    before = stage.still(painter, now.view(moves[0]).board, t("review.before"))
    reel = [before, *turns.reel(painter, now.sitting, moves[0])]
    stage.show(painter, reel, key="review-stage", turn=f"{now.entry.id}-{now.seat}-{now.turn}", play=False)
    show_html(_held(painter, now, moves))
    with st.container(key="choices-review", horizontal=True, gap="xsmall"):
        action(t("play.earlier"), "earlier", now.step, -1, disabled=now.turn == 1)
        show_html(p(".prompt")[t("review.turn_of", number=now.turn, turns=last)], width="content")
        action(t("play.later"), "later", now.step, 1, disabled=now.turn == last)
        for verdict in verdicts:
            if len(now.view(verdict.number).choices) > 1:
                label = t(f"review.retry.{hand.kind_of(verdict.played)}")
                look = "primary" if verdict.flagged else "secondary"
                action(label, f"choice-retry-{verdict.number}", now.retry, verdict.number, type=look)


def _play_on(now: Replay, number: int) -> None:
    """Take the match up again from before a move, as a new one that is marked like any with an undo."""
    seats = now.sitting.seats
    live().seat(Sitting(now.match.rewind(number), replace(seats, chosen=(), keeping=(), undos=seats.undos + 1)))
    visit().go_to("play", game=now.entry.variant)


def _retry(painter: AnyPainter, now: Replay, verdict: Verdict) -> None:
    t, number = painter.t, verdict.number
    view, tried = now.view(number), now.tried.played if now.tried else None
    if isinstance(tried, int):
        frame = stage.still(painter, view.board, painter.preview(view, tried).words, trying=tried)
    else:
        frame = stage.still(painter, view.board, t(f"play.ask.{hand.kind_of(verdict.played)}"))
    stage.show(painter, [frame], key="review-stage", turn=f"{now.entry.id}-retry-{number}", play=False)
    badges = {tried: "✗" if now.tried.flagged else "✓"} if now.tried and isinstance(tried, int) else None
    hand.decision(painter, view, partial(now.attempt, number), key="retry", stamp=number, badges=badges)


def _after_retry(painter: AnyPainter, now: Replay, verdict: Verdict) -> None:
    with st.container(key="retry-end", horizontal=True, vertical_alignment="center", gap="xsmall"):
        show_html(remarks.attempt(painter, verdict, now.tried))
        action(painter.t("review.retry.back"), "retry-back", now.retry, None, type="primary")
        if now.seat in now.sitting.seats.people:
            action(painter.t("review.retry.play_on"), "play-on", _play_on, now, verdict.number)


def show(painter: AnyPainter, now: Replay, found: Review) -> None:
    moves = now.moves_of(now.turn)
    verdicts = [verdict for verdict in found.verdicts if verdict.number in moves]
    retried = next((verdict for verdict in verdicts if verdict.number == now.retrying), None)
    with stage.felt("review"):
        if retried:
            _retry(painter, now, retried)
        else:
            _watch(painter, now, moves, verdicts)
    if retried:
        _after_retry(painter, now, retried)
    else:
        show_html(remarks.turn(painter, found, moves, verdicts))
