"""Players and games that are out of sight: those of other browsers, and those that were deleted."""

import streamlit as st
from htpy import b, br, h2, p, span

from engine.store import removals
from engine.store.browsers import Player, stars
from engine.store.removals import Removal
from engine.text.catalogue import Text, phrase
from pages.app import notices
from pages.app.session import Visit
from pages.widgets import entries
from pages.widgets.actions import action
from pages.widgets.markup import plain, show_html

SHOWN = 8  # lines, until more are asked for


def name_of(t: Text, player: Player) -> str:
    return player.name or t("players.unnamed")


def choice(here: Visit, players: list[Player]) -> None:
    with st.container(horizontal=True):
        for player in players:
            nameless = "players.unnamed" if player.browser == here.browser.id else "players.other_guest"
            label, look = plain(player.name or here.t(nameless)), "secondary"
            if player == here.player:
                label, look = f"✓ {label}", "primary"
            action(label, f"player-{player.tag}", here.switch_player, player, type=look)


def _line(key: str, title: str, details: str) -> st.delta_generator.DeltaGenerator:
    line = st.container(key=f"line-{key}", horizontal=True, vertical_alignment="center", wrap=False)
    with line:
        show_html(p[b[title], br, span(".muted")[details]])
    return line


def _lines_shown(key: str, count: int) -> int:
    shown: int = st.session_state.get(f"shown-{key}", SHOWN)
    return min(count, shown)


def _more(here: Visit, key: str, shown: int, count: int) -> None:
    if shown < count:
        action(here.t("players.more"), f"more-{key}", st.session_state.__setitem__, f"shown-{key}", shown + 3 * SHOWN)


def _holdings(t: Text, player: Player) -> str:
    parts = [f"★ {stars(player.store)}", t("players.games", n=player.store.count())]
    return " · ".join([*parts, *(entries.when(t, entry) for entry in player.store.entries(1))])


def _carry_on(here: Visit, player: Player) -> None:
    here.switch_player(player)
    here.confirm(phrase("players.now", name=name_of(here.t, player)))


def others(here: Visit) -> None:
    """The owner finds any player; any other browser is told how."""
    t = here.t
    if not here.browser.is_owner:
        show_html(p(".muted")[t("players.lost")])
        return
    if not (found := here.browser.others()):
        return
    with st.container(key="note-others", gap="xsmall"):
        show_html(h2(".step")[t("players.others")], p(".muted")[t("players.others_lead")])
        if len(found) > SHOWN:
            wanted = st.text_input(t("players.find"), key="find").strip().casefold()
            found = [player for player in found if wanted in name_of(t, player).casefold()]
        found.sort(key=lambda player: (not player.name, player.name.casefold()))
        shown = _lines_shown("others", len(found))
        for player in found[:shown]:
            with _line(player.tag, name_of(t, player), _holdings(t, player)):
                label = t("players.carry_on")
                action(label, f"other-{player.tag}", _carry_on, here, player, disabled=player == here.player)
        _more(here, "others", shown, len(found))


def _contents(t: Text, removal: Removal) -> str:
    if removal.kind == "game":
        return "".join(entries.facts(t, entry) for entry in removal.store.entries(1))
    return f"★ {stars(removal.store)} · {t('players.games', n=removal.store.count())}"


def deleted(here: Visit) -> None:
    t = here.t
    if found := removals.undoable(here.browser):
        with st.expander(t("players.bin", days=removals.DAYS), key="bin"):
            shown = _lines_shown("bin", len(found))
            for removal in found[:shown]:
                title = t(f"players.binned.{removal.kind}", name=name_of(t, removal.player))
                with _line(removal.id, title, _contents(t, removal)):
                    action(t("players.restore"), f"choice-bring-back-{removal.id}", notices.undo, here, removal)
            _more(here, "bin", shown, len(found))
