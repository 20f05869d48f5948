"""The review of one match: its table, its story, the chart of chances, and the moments that decided it."""

import streamlit as st
from htpy import b, div, h1, h2, p, span

from engine.boards import charts
from engine.boards.painter import AnyPainter
from engine.coach.advice import Review
from engine.store.player_store import Entry
from pages.app import assets
from pages.app.session import Visit
from pages.views.play.playroom import playroom
from pages.views.review import figures, grade, history
from pages.views.review.review_screen import screen_of
from pages.views.review.reviewing import Replay, change_seat, replay, seats_to_review
from pages.widgets import chart, entries, files, seat_names
from pages.widgets.actions import action, redraw
from pages.widgets.markup import exactness, plain, show_html, suited, suited_label


def _heading(here: Visit, entry: Entry) -> None:
    t = here.t
    mark = span(".mark")[t(f"review.mark.{entry.mark}")] if entry.mark else None
    facts = span(".muted")[f"{entries.opponents(t, entry.players)} · {entries.when(t, entry)}"]
    with st.container(key="debrief-top", horizontal=True, vertical_alignment="center", gap="xsmall"):
        action(t("review.all"), "all-games", history.open_match, None)
        show_html(h1(".step")[t(f"games.{entry.variant}.name")], " ", facts, " ", mark)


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
    seats, key = now.sitting.seats, f"seat-{now.entry.id}-{here.t.language}"
    offered = seats_to_review(now.sitting)
    if len(offered) > 1:
        viewpoint = seat_names.for_seats(here, now.match.game, seats).viewpoint

        def sit() -> None:
            change_seat(now, st.session_state[key])

        st.session_state[key] = now.seat
        names = {seat: viewpoint.name(seat) for seat in offered}
        st.selectbox(
            here.t("review.whose"), names, format_func=names.__getitem__, key=key, on_change=sit, filter_mode=None
        )


def _chances(here: Visit, now: Replay) -> None:
    t, chances, found = here.t, now.chances, now.found
    title = t("review.chart.perfect" if now.match.game.open_hands else "review.chart.title")
    show_html(p(".legend")[b[title], " ", exactness(t, found.exact) if found else None])
    figure = charts.chances(chances, now.end, now.at, [moment.number for moment in found.moments] if found else [])
    shares = {"first": chances[0], "last": chances[-1], "low": min(chances), "high": max(chances)}
    alt = t("review.chart.alt", **{name: round(100 * share) for name, share in shares.items()})
    chart.show(figure, key="chances", alt=alt, pick=now.go_to)


def _moments(painter: AnyPainter, now: Replay, found: Review) -> None:
    t = painter.t
    for nth, moment in enumerate(found.moments, 1):
        turn = t("play.turn", number=now.turn_of(moment.number))
        label = f"*{nth}* **{plain(turn)}:** {suited_label(painter.say(moment.words))}"
        look = "primary" if moment.number == now.at else "secondary"
        action(label, f"moment-{nth}", now.jump, moment.number, type=look)


def _story(here: Visit, now: Replay) -> None:
    t, found = here.t, now.found
    painter = seat_names.for_seats(here, now.match.game, now.sitting.seats, now.seat)
    with st.container(key="verdict"):
        if found:
            result, *reasons = map(painter.say, found.summary)
            show_html(div(".story")[h2[result], p[suited(" ".join(reasons))]])
        else:
            st.progress(len(now.chances) / now.end, t("review.working"))
    if covered := now.sitting.seats.covered:
        turns = tuple(dict.fromkeys(map(now.turn_of, covered)))
        show_html(p(".muted")[t("together.covered", turns=turns, n=len(turns))])
    _chances(here, now)
    if found:
        with st.container(key="moments", gap="xsmall"):
            _moments(painter, now, found)
            if numbers := figures.numbers(t, now, found):
                show_html(numbers)


def show(here: Visit, entry: Entry) -> None:
    if (now := replay(here, entry)) is None:
        redraw()
    _heading(here, entry)
    # The review of a match that is still being played would be a hint that leaves no mark.
    if not now.turns or not (entry.result or entry.mark == "opened"):
        show_html(p(".note")[here.t("review.unfinished" if now.turns else "review.no_moves")])
        _tools(here, now)
        return
    waiting = st.container(key="debrief-wait")
    if not now.chances:
        with waiting:
            now.work_on()
    with st.container(key="debrief", horizontal=True):
        with st.container(key="debrief-board", gap="xsmall"):
            screen_of(here, now).mount("review")
        with st.container(key="debrief-story", gap="xsmall"):
            _choose_seat(here, now)
            _story(here, now)
    assets.mount("reveal.js", "reveal", {"place": entry.id, "jumps": now.jumps, "target": ".st-key-review"})
    assets.mount("bookmark.js", "bookmark", now.bookmark)
    if not now.found:
        now.work_on()
        redraw()
    if len(now.sitting.seats.people) == 1 and entry.mark != "opened":  # else it may be someone else's play
        grade.show(here, now.match.game)
    _tools(here, now)
