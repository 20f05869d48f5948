"""Choosing a game and who plays it."""

from functools import partial

import streamlit as st
from htpy import h1, h2, p
from msgspec.structs import replace

from engine.bots.partner import PARTNER, out_of_100
from engine.game import AnyGame
from engine.store.browsers import tidy
from engine.tables import partner
from engine.tables.sitting import PERSON, Sitting
from engine.variants import VARIANTS, variant_of
from pages.app.session import Visit
from pages.views.play.playroom import Playroom
from pages.widgets import files
from pages.widgets.actions import action, submit
from pages.widgets.markup import show_html
from pages.widgets.options import choose_options, seat_counts
from pages.widgets.picking import pick_variant
from pages.widgets.seat_names import bot_name, character, face

MOST_STARS = 5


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


def _company(here: Visit, game: AnyGame, key: str) -> tuple[AnyGame, bool]:
    """The game for the number of players chosen, and whether they are friends."""
    t, wishes = here.t, here.held("lobby", dict[str, bool])
    with st.container(key="company", horizontal=True, vertical_alignment="center"):
        for mode, friends in (("computer", False), ("friends", True)):
            label, chosen = t(f"play.mode.{mode}"), friends == wishes.get("friends", False)
            look = "primary" if chosen else "secondary"
            action(f"✓ {label}" if chosen else label, f"mode-{mode}", wishes.__setitem__, "friends", friends, type=look)
        if counts := seat_counts(game):
            label = t("games.option.players")
            players = st.segmented_control(
                label, counts, default=game.seats, required=True, key=f"{key}-players", wrap=True
            )
            game = replace(game, players=players)
    return game, wishes.get("friends", False)


def show(here: Visit, room: Playroom) -> None:
    t, games = here.t, here.held("games", dict[str, AnyGame])  # as last set
    variant, key = room.variant, f"option-{room.variant}"

    def pick(variant: str) -> None:
        room.look_at(variant)
        room.choosing = True

    show_html(h1(".step")[t("play.choose_game")])
    pick_variant(here, variant, pick)
    with st.container(key=f"way-back-{variant}"):
        if (stored := room.table.current()) and not stored.sitting.match.outcome.over:
            action(t("play.carry_on", game=t(f"games.{variant}.name")), "carry-on", room.go_to, variant, type="primary")
    game, friends = _company(here, games.get(variant, VARIANTS[variant].game), key)
    show_html(h2(".step")[t("play.choose_seats" if friends else "play.choose_opponent")])
    table = st.container(key="together") if friends else st.container(key="ladder", horizontal=True, gap="xsmall")
    if game.__struct_fields__:
        with st.expander(t("play.options")):
            game = choose_options(t, game, key, but="players")
    games[variant] = game
    with table:
        (_seats if friends else _ladder)(here, room, game)
    with st.expander(t("play.open_saved")):
        files.open_game(here, partial(_open_file, room))
