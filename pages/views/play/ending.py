"""The end of a match: who won, how the scores add up, and what to do next."""

import streamlit as st

from engine.coach.discovery import next_challenge
from engine.store.players import StoredMatch
from engine.text.narration import verdict
from pages.boards import AnyPainter
from pages.views.play.playing import Live
from pages.widgets.actions import action
from pages.widgets.markup import table, tag

WIDEST = 3  # columns that fit beside the table


def announce(painter: AnyPainter, live: Live, stored: StoredMatch) -> None:
    t, match, seats = painter.t, stored.sitting.match, stored.sitting.seats
    outcome = match.outcome
    cheer = "🏆 " if set(outcome.winners) & set(seats.people) and len(outcome.winners) < match.game.seats else ""
    words = tag("h2", cheer + t(verdict(outcome, painter.viewpoint.cast))) + tag("p", t.fact(outcome.why))
    st.html(f'<div class="ending" role="status">{words}</div>')
    with st.container(key="choices-end", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        action(
            t("play.rematch"),
            "choice-rematch",
            lambda: live.begin(match.game, seats.players, names=seats.names),
            type="primary",
        )
        if st.button(t("play.review"), key="choice-review"):
            st.switch_page("pages/review.py", query_params={"match": stored.id})
        if challenge := next_challenge(match, seats.people[0]):
            offer, game = challenge
            action(t(offer), "choice-challenge", lambda: live.begin(game, seats.players, names=seats.names))


def _part(head: str, cell: str) -> str:
    return f"{head}: ".replace(" ", "\xa0") + cell


def breakdown(painter: AnyPainter, board: object) -> str:
    sheet = painter.breakdown(board)
    heads, rows = sheet.heads, sheet.rows
    if len(heads) > WIDEST:  # then the parts of a score run on in one cell
        rows = tuple((" · ".join(map(_part, heads, row[:-1])), row[-1]) for row in rows)
        heads = (painter.t("play.working"), heads[-1])
    named = ((painter.viewpoint.name(seat), *row) for seat, row in enumerate(rows))
    return table((painter.t("play.player"), *heads), named, "totals")
