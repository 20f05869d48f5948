"""The class at tables: choosing the game, how each table stands, and the standings."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from htpy import h2, p

from engine.game import Refusal
from engine.room import hall, rounds
from engine.room.rounds import Contest
from engine.room.shared_table import SharedTable
from engine.tables.sitting import Sitting
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit, script
from pages.widgets import table_settings
from pages.widgets.actions import action, submit
from pages.widgets.markup import plain, sheet, show_html
from pages.widgets.options import choose_options, choose_seat_count
from pages.widgets.seat_names import bot_name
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
    names = [name or bot_name(t, table.gathering.opponent) for name in seats.names]
    if outcome.over:
        said = [f"{name} {t.number(score)}" for name, score in zip(names, outcome.scores, strict=True)]
    else:
        present = table.present()
        said = [
            name + (" 💤" if seat in seats.people and seat not in present else "") for seat, name in enumerate(names)
        ]
    label, icon = plain(" · ".join(said)), "🏁" if outcome.over else "👀"
    st.page_link(script("play"), label=label, icon=icon, query_params={"table": table.id, "view": "board"})


def _tables(held: Contest) -> list[tuple[SharedTable, Sitting]]:
    found = [(table, sitting) for table, sitting in hall.tables() if table.id in held.tables]
    return sorted(found, key=lambda each: held.tables.index(each[0].id))


def _playing(held: Contest) -> int:
    return sum(not sitting.match.outcome.over for _, sitting in _tables(held))


@st.fragment(run_every=REFRESH)
def _progress(here: Visit, held: Contest, playing: int) -> None:
    if rounds.contest() != held or bool(_playing(held)) != bool(playing):  # the buttons depend on it
        st.rerun()
    t, (left, right) = here.t, st.columns(2)
    with left, st.container(key="note-standings"):
        heads = [t(f"rounds.head.{head}") for head in ("pupil", "played", "won", "points")]
        lines = [
            (f"{rank.place}. {rank.pupil.name}", str(rank.played), str(rank.won), t.number(rank.points))
            for rank in rounds.standings()
        ]
        table = sheet(heads, lines, "totals") if lines else p[t("rounds.none_yet")]
        show_html(h2(".step")[t("rounds.standings")], table, p(".muted")[t("rounds.points")])
    with right, st.container(key="note-round", gap=None):
        show_html(h2(".step")[t("rounds.playing", n=_playing(held), tables=len(held.tables))])
        for each in _tables(held):
            _table(here, *each)


def _round(here: Visit, held: Contest) -> None:
    t, playing = here.t, _playing(held)
    onward = partial(_attempt, here, partial(rounds.next_round, held.round))
    with st.container(horizontal=True, vertical_alignment="center"):
        game = t(f"games.{variant_of(held.game).name}.name")
        show_html(h2(".step")[t("rounds.round", number=held.round, game=game)], width="content")
        if playing:
            with st.popover(t("rounds.next"), key=f"next-round-{held.round}"):
                action(t("rounds.next_sure"), f"choice-cut-short-{held.round}", onward)
        else:
            action(t("rounds.next"), f"choice-next-round-{held.round}", onward, type="primary")
        with st.popover(t("rounds.clear"), key="clear-rounds"):
            action(t("rounds.clear_sure"), "choice-clear-rounds", rounds.clear)
    _progress(here, held, playing)


def show(here: Visit) -> None:
    if held := rounds.contest():
        _round(here, held)
    else:
        _choice(here)
