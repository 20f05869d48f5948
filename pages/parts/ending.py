"""The end of a match: who won, how the scores add up, and what to do next."""

import streamlit as st

from engine.coach.discovery import next_challenge
from engine.text.narration import verdict
from pages.boards import AnyPainter
from pages.parts.actions import action
from pages.parts.markup import table, tag
from pages.parts.playing import Live
from pages.parts.storage import Kept


def announce(painter: AnyPainter, live: Live, kept: Kept) -> None:
    t, match, seats = painter.t, kept.sitting.match, kept.sitting.seats
    outcome = match.outcome
    cheer = "🏆 " if set(outcome.winners) & set(seats.people) and len(outcome.winners) < match.game.seats else ""
    words = tag("h2", cheer + t(verdict(outcome, painter.scene.cast))) + tag("p", t.fact(outcome.why))
    st.html(f'<div class="ending" role="status">{words}</div>')
    with st.container(key="choices-end", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        action(
            t("play.rematch"),
            "choice-rematch",
            lambda: live.begin(match.game, seats.players, names=seats.names),
            type="primary",
        )
        if st.button(t("play.review"), key="choice-review"):
            st.switch_page("pages/review.py", query_params={"match": kept.id})
        if challenge := next_challenge(match, seats.people[0]):
            offer, game = challenge
            action(t(offer), "choice-challenge", lambda: live.begin(game, seats.players, names=seats.names))


def breakdown(painter: AnyPainter, board: object) -> str:
    sheet = painter.breakdown(board)
    rows = ((painter.scene.name(seat), *row) for seat, row in enumerate(sheet.rows))
    return table((painter.t("play.player"), *sheet.heads), rows, "totals")
