"""The class at tables: choosing the game, how each table stands, and the standings."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st
from htpy import h2, p

from engine.game import Refusal
from engine.room import hall, rounds
from engine.room.rounds import Contest
from engine.room.shared_table import SharedTable
from engine.tables.sitting import Sitting
from engine.text.catalogue import Text
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit, script
from pages.widgets import table_settings
from pages.widgets.actions import action, submit
from pages.widgets.markup import plain, sheet, show_html
from pages.widgets.options import choose_options, choose_seat_count
from pages.widgets.seat_names import for_seats
from pages.widgets.switch import one_of

REFRESH = 2  # seconds


def _attempt(here: Visit, work: Callable[[], object]) -> None:
    try:
        work()
    except Refusal as refusal:
        here.tell(refusal.why)


def _choice(here: Visit) -> None:
    t = here.t
    variant = one_of(t("app.game"), {name: t(f"games.{name}.name") for name in VARIANTS}, "round-game", wrap=True)
    game, key = VARIANTS[variant].first_game, f"round-{variant}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        game = choose_seat_count(t, game, key)
        opponent, hints = table_settings.choose(t, game)
    if game.__struct_fields__:
        with st.expander(t("play.options")):
            game = choose_options(t, game, key, but="players")
    begin = partial(rounds.begin, game, opponent, hints=hints)
    submit(t("rounds.begin"), "choice-seat-class", partial(_attempt, here, begin), type="primary")
    show_html(p(".muted")[t("rounds.how")])


def _table(here: Visit, table: SharedTable, sitting: Sitting) -> None:
    t, seats, outcome = here.t, sitting.seats, sitting.match.outcome
    names = for_seats(here, sitting.match.game, table.gathering.seats_for(seats, None)).viewpoint.cast.names
    if outcome.over:
        said = [f"{name} {t.number(score)}" for name, score in zip(names, outcome.scores, strict=True)]
    else:
        present = table.present()
        said = [
            f"{name} 💤" if seat in seats.people and seat not in present else str(name)
            for seat, name in enumerate(names)
        ]
    label, icon = plain(" · ".join(said)), "🏁" if outcome.over else "👀"
    st.page_link(script("play"), label=label, icon=icon, query_params={"table": table.id, "view": "board"})


def _tables(held: Contest) -> list[tuple[SharedTable, Sitting]]:
    found = [(table, sitting) for table, sitting in hall.tables() if table.id in held.tables]
    return sorted(found, key=lambda each: held.tables.index(each[0].id))


def _standings(t: Text) -> None:
    heads = [t(f"rounds.head.{head}") for head in ("pupil", "played", "won", "points")]
    lines = [
        (f"{rank.place}. {rank.pupil.name}", str(rank.played), str(rank.won), t.number(rank.points))
        for rank in rounds.standings()
    ]
    with st.container(key="note-standings"):
        table = sheet(heads, lines, "totals") if lines else p[t("rounds.none_yet")]
        show_html(h2(".step")[t("rounds.standings")], table, p(".muted")[t("rounds.points")])


def _step(t: Text, name: str, key: str, work: Callable[[], object], *, cuts_short: bool, **look: Any) -> None:
    """One that would end unfinished games takes a second press."""
    if cuts_short:
        with st.popover(t(f"rounds.{name}"), key=f"ask-{key}"):
            action(t(f"rounds.{name}_sure"), f"choice-sure-{key}", work)
    else:
        action(t(f"rounds.{name}"), f"choice-{key}", work, **look)


def _round(here: Visit, held: Contest) -> None:
    here.follow_clock(REFRESH)
    t, tables = here.t, _tables(held)
    playing = sum(not sitting.match.outcome.over for _, sitting in tables)
    onward = partial(_attempt, here, partial(rounds.next_round, held.round))
    with st.container(horizontal=True, vertical_alignment="center"):
        game = t(f"games.{variant_of(held.game).name}.name")
        show_html(h2(".step")[t("rounds.round", number=held.round, game=game)], width="content")
        _step(t, "next", f"next-round-{held.round}", onward, cuts_short=playing > 0, type="primary")
        _step(t, "finish", f"finish-{held.round}", rounds.finish, cuts_short=playing > 0)
    left, right = st.columns(2)
    with left:
        _standings(t)
    with right, st.container(key="note-round", gap=None):
        show_html(h2(".step")[t("rounds.playing", n=playing, tables=len(tables))])
        for each in tables:
            _table(here, *each)
        if late := tuple(pupil.name for pupil in rounds.unseated(held)):
            action(plain(t("rounds.late", names=late)), "choice-seat-late", rounds.seat_latecomers)


def show(here: Visit) -> None:
    held = rounds.contest()
    if held and held.tables:
        _round(here, held)
        return
    _choice(here)
    if held and held.finishes:
        _standings(here.t)
