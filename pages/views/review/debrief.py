"""The review of one match: its story, the chart of chances, and the moments that decided it."""

from math import ceil

import streamlit as st
from htpy import b, div, h1, h2, p, small, span
from streamlit.delta_generator import DeltaGenerator

from engine.coach.advice import Review
from engine.store.player_store import Entry
from engine.tables.sitting import PERSON
from pages.app import assets
from pages.app.session import Visit
from pages.boards import charts
from pages.views.play.playroom import playroom
from pages.views.review import grade, history, remarks
from pages.views.review.review_screen import screen_of
from pages.views.review.reviewing import Replay, replay
from pages.widgets import chart, entries, files
from pages.widgets.actions import action, redraw
from pages.widgets.markup import exactness, plain, show_html, suited, suited_label

REACH = 0.3  # a click this far past the end of a turn still means the mark that stands there


def _heading(here: Visit, entry: Entry) -> DeltaGenerator:
    t = here.t
    mark = span(".mark")[t(f"review.mark.{entry.mark}")] if entry.mark else None
    facts = span(".muted")[f"{entries.opponents(t, entry.players)} · {entries.when(t, entry)}"]
    with (top := st.container(key="debrief-top", horizontal=True, vertical_alignment="center", gap="xsmall")):
        action(t("review.all"), "all-games", history.open_match, None)
        show_html(h1(".step")[t(f"games.{entry.variant}.name")], " ", facts, " ", mark)
    return top


def _carry_on(here: Visit, entry: Entry) -> None:
    playroom(here).resume(entry)
    here.go_to("play", game=entry.variant)


def _tools(here: Visit, now: Replay) -> None:
    with st.container(key="debrief-tools", horizontal=True, gap="xsmall"):
        if not now.entry.result:
            action(here.t("review.carry_on"), "choice-resume", _carry_on, here, now.entry, type="primary")
        files.download_game(here, now.entry)
        history.delete_button(here, now.entry, here.t("review.delete.this"))


def _choose_seat(here: Visit, now: Replay) -> None:
    """Whose play to review: any person's, and in a game from a file anyone's."""
    t, seats, key = here.t, now.sitting.seats, f"seat-{now.entry.id}"
    offered = range(len(seats.players)) if seats.opened else seats.people
    if len(offered) > 1:
        given = {seat: name for seat, name in enumerate(seats.names) if name and seats.players[seat] == PERSON}
        names = {seat: t("app.person", number=seat + 1) for seat in offered}
        names |= {seat: f"{names[seat]} ({name})" for seat, name in given.items() if seat in names}
        st.session_state[key] = now.seat
        st.selectbox(
            t("review.whose"),
            names,
            format_func=names.__getitem__,
            key=key,
            on_change=lambda: now.sit(st.session_state[key]),
        )


def _mistakes(found: Review) -> list[int]:
    return [verdict.number for verdict in found.verdicts if verdict.flagged]


def _chances(here: Visit, now: Replay, found: Review) -> None:
    t = here.t
    figure = charts.chances(
        now.places(),
        found.chances,
        now.turn,
        moments=[moment.number + 1 for moment in found.moments],
        mistakes=[number + 1 for number in _mistakes(found)],
    )
    shares = {
        "first": found.chances[0],
        "last": found.chances[-1],
        "low": min(found.chances),
        "high": max(found.chances),
    }
    alt = t("review.chart.alt", **{name: round(100 * share) for name, share in shares.items()})
    chart.show(figure, key="chances", alt=alt, pick=lambda place: now.go_to(ceil(place - REACH)))


def _moments(here: Visit, now: Replay, found: Review) -> None:
    t, mistakes, hidden = here.t, _mistakes(found), now.retrying is not None
    with st.container(key="moments", gap="xsmall"):
        show_html(h2[t("review.moments")])
        for nth, moment in enumerate(found.moments, 1):
            turn, puzzle = now.turn_of(moment.number), moment.number in mistakes
            shown = not hidden and (not puzzle or st.session_state.get("answers"))
            words = t(moment.words) if shown else remarks.teaser(t, found, moment.number)
            label = f"*{nth}* **{plain(t('play.turn', number=turn))}:** {suited_label(words)}"
            look = "primary" if turn == now.turn else "secondary"
            action(label, f"moment-{nth}-mistake" if puzzle else f"moment-{nth}", now.jump, turn, type=look)
        if any(moment.number in mistakes for moment in found.moments):
            st.toggle(t("review.answers"), key="answers", disabled=hidden)


def _story(here: Visit, now: Replay, found: Review) -> None:
    t = here.t
    result, *reasons = map(t, found.summary)
    legend = p[
        b[t("review.chart.title") + " "],
        exactness(t, found.exact),
        small(".cross")[t("review.chart.mistake")] if _mistakes(found) else None,
        small(".muted")[t("review.chart.perfect")] if "swings" in found.figures else None,
    ]
    show_html(div(".story")[h2[result], p[suited(" ".join(reasons))], legend])
    _chances(here, now, found)
    _moments(here, now, found)


def show(here: Visit, entry: Entry) -> None:
    if (now := replay(here, entry)) is None:
        redraw()
    top = _heading(here, entry)
    # The review of a match that is still being played would be a hint that leaves no mark.
    if not now.turns or not (entry.result or entry.mark == "opened"):
        show_html(p(".note")[here.t("review.unfinished" if now.turns else "review.no_moves")])
        _tools(here, now)
        return
    with st.container(key="debrief-wait"):
        _choose_seat(here, now)
        found = now.review()
    with st.container(key="debrief", horizontal=True):
        with st.container(key="debrief-story", gap=None):
            _story(here, now, found)
        with st.container(key="debrief-board", gap="xsmall"):
            screen_of(here, now, found).mount("review")
    with st.container(key="debrief-grades", horizontal=True):
        alone = len(now.sitting.seats.people) == 1 and entry.mark != "opened"  # else it may be someone else's play
        if alone and (title := grade.show(here, now.match.game)):
            with top:
                show_html(p(".badge")[here.t("review.grade.short", title=title)], width="content")
        if causes := remarks.causes(here.t, found):
            show_html(causes)
    _tools(here, now)
    assets.mount("reveal.js", "reveal", {"place": entry.id, "jumps": now.jumps, "target": ".st-key-review"})
