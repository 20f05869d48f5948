"""Choosing a game and who plays it."""

import streamlit as st
from htpy import h1, h2

from engine.game import AnyGame
from engine.store.browsers import tidy
from engine.tables.sitting import PERSON, Sitting
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit
from pages.views.play.playing import Live
from pages.widgets import files
from pages.widgets.actions import action
from pages.widgets.markup import show_html
from pages.widgets.options import choose_options
from pages.widgets.picking import pick_variant
from pages.widgets.seat_names import bot_name, character, face


def _ladder(here: Visit, live: Live, game: AnyGame) -> None:
    t, ladder = here.t, variant_of(game).ladder
    for rung, name in enumerate(ladder):
        level = t(
            "play.level.gentle" if rung == 0 else "play.level.hard" if rung >= len(ladder) - 1 else "play.level.middle"
        )
        stars = "★" * (rung + 1) + "☆" * (len(ladder) - rung - 1)
        thinks = t(f"games.{game.name}.mastery" if name == ladder[-1] else f"games.bot.{name}.thinks")
        label = f"*{face(name)}* **{bot_name(t, name)}** `{stars} {level}` {thinks}"
        players = (PERSON, *[name] * (game.seats - 1))
        action(label, f"choice-opponent-{name}", live.begin, game, players)


def _seats(here: Visit, live: Live, game: AnyGame) -> None:
    """Any mix of people and bots."""
    t = here.t
    labels = {PERSON: t("play.a_person")} | {name: character(t, name) for name in variant_of(game).ladder}
    players, names = [], []
    for seat in range(game.seats):
        with st.container(horizontal=True):
            key = f"seat-{live.variant}-{seat}"
            label = t("play.seat", number=seat + 1)
            players.append(st.selectbox(label, labels, int(seat > 1), labels.__getitem__, key=key))
            name, label = "" if seat else here.player.name, t("play.name", number=seat + 1)
            person = players[-1] == PERSON
            typed = st.text_input(label, name, key=f"{key}-name", disabled=not person)
            names.append(tidy(typed) if person else "")
    if PERSON not in players:
        st.info(t("play.needs_person"))
        return
    action(t("play.begin"), "begin", lambda: live.begin(game, tuple(players), names=tuple(names)), type="primary")


def open_file(live: Live, sitting: Sitting) -> None:
    live.seat(sitting)
    st.query_params["game"] = live.variant


def show(here: Visit, live: Live) -> None:
    t, game = here.t, VARIANTS[live.variant].game

    def pick(variant: str) -> None:
        live.variant, live.choosing = variant, True

    show_html(h1(".step")[t("play.choose_game")])
    pick_variant(here, live.variant, pick)
    if (stored := live.table()) and not stored.sitting.match.outcome.over:
        action(
            t("play.carry_on", game=t(f"games.{live.variant}.name")),
            "carry-on",
            live.go_to,
            live.variant,
            type="primary",
        )
    show_html(h2(".step")[t("play.choose_opponent")])
    ladder = st.container(key="ladder", horizontal=True, gap="xsmall")
    if game.__struct_fields__:
        with st.expander(t("play.options")):
            game = choose_options(t, game, f"option-{live.variant}")
    with ladder:
        _ladder(here, live, game)
    with st.expander(t("play.together"), key="together", on_change="rerun"):
        if st.session_state.get("together"):
            _seats(here, live, game)
    with st.expander(t("play.open_saved")):
        files.open_game(here, lambda sitting: open_file(live, sitting))
