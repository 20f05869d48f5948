"""The end of a match: who won, and what to do next."""

import streamlit as st
from htpy import div, h2, p

from engine.coach.discovery import next_challenge
from engine.store.player_store import StoredMatch
from engine.text.narration import verdict
from pages.app.session import visit
from pages.boards.painter import AnyPainter
from pages.views.play.playing import Live
from pages.widgets.actions import action
from pages.widgets.markup import show_html


def announce(painter: AnyPainter, live: Live, stored: StoredMatch) -> None:
    t, match, seats = painter.t, stored.sitting.match, stored.sitting.seats
    outcome = match.outcome
    cheer = "🏆 " if set(outcome.winners) & set(seats.people) and len(outcome.winners) < match.game.seats else ""
    heading = h2[cheer + t(verdict(outcome, painter.viewpoint.cast))]
    show_html(div(".ending", role="status")[heading, p[t.fact(outcome.why)]])
    with st.container(key="choices-end", horizontal=True, horizontal_alignment="center", gap="xsmall"):
        action(
            t("play.rematch"),
            "choice-rematch",
            lambda: live.begin(match.game, seats.players, names=seats.names),
            type="primary",
        )
        action(t("play.review"), "choice-review", lambda: visit().go_to("review", match=stored.id))
        if challenge := next_challenge(match, seats.people[0]):
            offer, game = challenge
            action(t(offer), "choice-challenge", lambda: live.begin(game, seats.players, names=seats.names))
