"""Choosing a game and who plays it."""

from functools import partial

import streamlit as st
from htpy import h1, h2, p

from engine.bots.partner import PARTNER, out_of_100
from engine.game import AnyGame
from engine.store.browsers import tidy
from engine.tables import partner
from engine.tables.sitting import PERSON, Sitting
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit
from pages.views.play import gathering
from pages.views.play.playroom import Playroom
from pages.widgets import files, table_list
from pages.widgets.actions import action, submit
from pages.widgets.markup import show_html
from pages.widgets.options import choose_options, choose_seat_count
from pages.widgets.picking import pick_variant
from pages.widgets.seat_names import bot_name, character, face

MOST_STARS = 5
MODES = ("computer", "friends", "devices")


def _opponent(here: Visit, room: Playroom, game: AnyGame, name: str, strength: str) -> None:
    t = here.t
    thinks = t(f"games.{game.name}.mastery" if name == variant_of(game).strongest else f"games.bot.{name}.thinks")
    label = f"*{face(name)}* **{bot_name(t, name)}** `{strength}` {thinks}"
    with st.container(key=f"rung-{room.variant}-{name}"):  # so that another game's words are new elements
        submit(label, f"choice-opponent-{name}", partial(room.begin_against, game, name))


def _ladder(here: Visit, room: Playroom, game: AnyGame) -> None:
    """The partner, and then the named opponents."""
    t, variant, level = here.t, variant_of(game), partner.levels(here.store, room.variant)[-1]
    _opponent(here, room, game, PARTNER, t("play.partner.level", level=out_of_100(level)))
    for rung, name in enumerate(variant.ladder, 1):
        _opponent(here, room, game, name, ("★" * variant.stars.get(name, rung)).ljust(MOST_STARS, "☆"))
    notes = [t("play.ladder.stars")] if variant.stars else []
    if safe := tuple(bot_name(t, name) for name in variant.ladder if variant.plays_safe(game, name, level)):
        notes.append(t("play.ladder.safe", names=safe))
    show_html(p(".muted.ladder-notes")[" ".join(notes)])


def _seats(here: Visit, room: Playroom, game: AnyGame) -> None:
    """Any mix of people and bots."""
    t, sitters = here.t, here.held(f"sitters {room.variant}", dict[int, str])
    labels = {PERSON: t("play.a_person")} | {name: character(t, name) for name in (PARTNER, *variant_of(game).ladder)}
    typed, names = here.held("names", lambda: {0: here.player.name}), []
    with st.container(key="seats", horizontal=True):
        for seat in range(game.seats):
            with st.container(key=f"note-seat-{seat}", gap="xsmall"):
                # A browser holds a choice by its words, so each language has a box of its own.
                key, first = f"seat-{room.variant}-{seat}-{t.language}", list(labels).index(sitters.get(seat, PERSON))
                sitters[seat] = st.selectbox(
                    t("play.seat", number=seat + 1), labels, first, labels.__getitem__, key, filter_mode=None
                )
                label, person = t("play.name", number=seat + 1), sitters[seat] == PERSON
                typed[seat] = st.text_input(label, typed.get(seat, ""), key=f"name-{seat}", disabled=not person)
                names.append(tidy(typed[seat]) if person else "")
    players = tuple(sitters[seat] for seat in range(game.seats))
    if PERSON in players:
        submit(t("play.begin"), "choice-begin", partial(room.begin, game, players, names=tuple(names)), type="primary")
    else:
        st.info(t("play.needs_person"))


def _open_file(room: Playroom, sitting: Sitting) -> None:
    room.seat(sitting)
    st.query_params["game"] = room.variant


def _company(here: Visit, room: Playroom, game: AnyGame, key: str) -> AnyGame:
    """The game for the number of players chosen."""
    t = here.t
    with st.container(key="company", horizontal=True, vertical_alignment="center"):
        for mode in MODES:
            label, chosen = t(f"play.mode.{mode}"), mode == room.mode
            look = "primary" if chosen else "secondary"
            action(f"✓ {label}" if chosen else label, f"mode-{mode}", setattr, room, "mode", mode, type=look)
        return choose_seat_count(t, game, key)


def show(here: Visit, room: Playroom) -> None:
    t, games = here.t, here.held("games", dict[str, AnyGame])  # as last set
    variant, key = room.variant, f"option-{room.variant}"

    def pick(variant: str) -> None:
        room.look_at(variant)
        room.choosing = True

    table_list.show(here, watching=room.mode == "devices")
    show_html(h1(".step")[t("play.choose_game")])
    pick_variant(here, variant, pick)
    with st.container(key=f"way-back-{variant}"):
        if (stored := room.table.current()) and not stored.sitting.match.outcome.over:
            action(t("play.carry_on", game=t(f"games.{variant}.name")), "carry-on", room.go_to, variant, type="primary")
    game = _company(here, room, games.get(variant, VARIANTS[variant].game), key)
    show_html(h2(".step")[t(f"play.choose.{room.mode}")])
    alone = room.mode == "computer"
    table = st.container(key="ladder", horizontal=True, gap="xsmall") if alone else st.container(key=room.mode)
    if game.__struct_fields__:
        with st.expander(t("play.options")):
            game = choose_options(t, game, key, but="players")
    games[variant] = game
    with table:
        if room.mode == "devices":
            gathering.set_up(here, game)
        else:
            (_ladder if alone else _seats)(here, room, game)
    with st.expander(t("play.open_saved")):
        files.open_game(here, partial(_open_file, room))
