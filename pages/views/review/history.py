"""The past games: results by game and opponent, and the list, a page at a time."""

import time
from collections import Counter, defaultdict

import streamlit as st
from htpy import b, br, h1, h2, img, li, p, section, span, ul

from engine.boards.pictures import picture_of
from engine.store import removals
from engine.store.player_store import Entry
from engine.store.removals import Removal
from engine.tables.sitting import Sitting
from engine.tables.tally import wins_by_party
from engine.text.catalogue import Text
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from pages.app.query import set_query
from pages.app.session import Visit
from pages.views.review import grade
from pages.widgets import files
from pages.widgets.actions import action
from pages.widgets.entries import facts, headline, opponents, standing, when, wins
from pages.widgets.markup import plain, sheet, show_html

PAGE = 7  # games
PARTIES = 5  # groups of people whose tally is shown
LINGER = 600  # seconds
RESULTS = ("won", "shared", "lost")
SIGNS = {"won": "🏆", "best_draw": "🏆", "shared": "🤝", "lost": "🔎", "together": "👥", "unfinished": "⏳"}


def open_match(match: str | None) -> None:
    """Go to a match's review, or with None to the list."""
    if match:
        set_query(match=match)
    else:
        set_query()


def delete_button(here: Visit, entry: Entry, label: str) -> None:
    def delete() -> None:
        removals.delete_game(here.player, entry.id, here.browser)
        open_match(None)

    action(label, f"choice-delete-{entry.id}", delete)


def _just_deleted(here: Visit) -> dict[Entry, Removal]:
    """Each keeps its line for a while, so that no other game slides under the pointer."""
    recent = (
        removal
        for removal in removals.undoable(here.browser)
        if removal.kind == "game" and removal.player.id == here.player.id and removal.removed > time.time() - LINGER
    )
    return {entry: removal for removal in recent for entry in removal.store.entries(1)}


def _deleted_line(here: Visit, entry: Entry, removal: Removal) -> None:
    with st.container(key=f"note-deleted-{entry.id}", horizontal=True, vertical_alignment="center", gap="xsmall"):
        action(here.t("play.undo"), f"choice-restore-{removal.id}", removals.undo, removal)
        show_html(p(role="status")[b[here.t("review.delete.done")], br, span(".muted")[facts(here.t, entry)]])


def _standing(here: Visit, entry: Entry) -> str:
    """A draw is a success where nobody could be sure of more."""
    if (found := standing(entry)) == "shared" and (stored := here.store.load(entry.id)):
        return "best_draw" if stored.sitting.seats.draw_is_best(stored.sitting.match.game) else found
    return found


def _line(here: Visit, entry: Entry) -> str:
    """A button's label; review.css lays its parts out."""
    t, result = here.t, _standing(here, entry)
    title = f"{t(f'games.{entry.variant}.name')} · {headline(t, entry, result)}"
    mark = f" `{t(f'review.mark.{entry.mark}')}`" if entry.mark else ""
    return f"*{SIGNS[result]}* **{title}** {plain(f'{opponents(t, entry.players)} · {when(t, entry)}')}{mark}"


def _count(here: Visit, deleted: dict[Entry, Removal], finished: bool) -> int:
    return here.store.count(finished) + sum(bool(entry.result) == finished for entry in deleted)


def _list(here: Visit, count: int, deleted: dict[Entry, Removal], finished: bool) -> None:
    t, kind, pages = here.t, "finished" if finished else "open", -(-count // PAGE)
    key = f"{kind}-page-{here.player.tag}"
    page = min(st.session_state.get(key, 0), pages - 1)
    with st.container(key=f"games-{kind}", gap="xsmall"):
        for entry in here.store.entries(PAGE, page * PAGE, [removal.id for removal in deleted.values()], finished):
            if entry in deleted:
                _deleted_line(here, entry, deleted[entry])
            else:
                action(_line(here, entry), f"past-{entry.id}", open_match, entry.id)
                delete_button(here, entry, t("review.delete.ask"))
    if pages > 1:
        with st.container(key=f"pager-{kind}", horizontal=True, vertical_alignment="center", gap="xsmall"):
            for name, to in (("newest", 0), ("newer", page - 1), ("older", page + 1), ("oldest", pages - 1)):
                if name == "older":
                    show_html(p(".muted")[t("review.page", page=page + 1, pages=pages)])
                stuck = to == page or not 0 <= to < pages
                action(t(f"review.{name}"), f"{name}-{kind}", st.session_state.__setitem__, key, to, disabled=stuck)


def _results(here: Visit) -> None:
    t, tallies = here.t, defaultdict[str, dict[str, Counter[str]]](lambda: defaultdict(Counter))
    for entry, count in here.store.results():
        tallies[entry.variant][opponents(t, entry.players)][entry.result] += count
    sheets = [
        sheet(
            (t(f"games.{variant}.name"), *(t(f"review.result.{result}") for result in RESULTS)),
            ((names, *(str(tally[result]) for result in RESULTS)) for names, tally in tallies[variant].items()),
            "results",
        )
        for variant in VARIANTS
        if variant in tallies
    ]
    notes = p(".muted")[t("review.left_out" if sheets else "review.no_results")]
    together = [p[wins(t, tally)] for tally in list(wins_by_party([here.store]).values())[:PARTIES]]
    show_html(section(".note")[h2[t("review.results")], sheets, notes, together])
    for name, variant in VARIANTS.items():
        if name in tallies:
            grade.show(here, variant.game)


def _promise(t: Text) -> None:
    """What a review will show, for someone who has none yet."""
    items = [li[t(f"review.promise.{item}")] for item in ("chart", "moments", "retry", "grade")]
    cover = img(src=picture_address(picture_of("football", t.language)), alt="")
    show_html(section(".note.promise")[cover, h2[t("review.promise.title")], ul[items]])


def show(here: Visit, *, missing: bool) -> None:
    """`missing`: the link named a match that this player does not have."""
    t, deleted = here.t, _just_deleted(here)
    count, unfinished = _count(here, deleted, True), _count(here, deleted, False)

    def keep(sitting: Sitting) -> None:
        open_match(here.store.add(sitting, current=False).id)

    show_html(h1(".step")[t("review.title")], p(".lead")[t("review.lead" if count else "review.empty")])
    with st.container(key="history", horizontal=True):
        with st.container(gap="xsmall"):
            if missing:
                st.warning(t("review.missing"))
            if count:
                _list(here, count, deleted, True)
            else:
                action(t("review.go_play"), "go-play", here.go_to, "play", type="primary")
            if unfinished:
                with st.expander(t("review.open_games"), key="unfinished"):
                    _list(here, unfinished, deleted, False)
            with st.expander(t("review.upload"), expanded=not count):
                files.open_game(here, keep, "review-open")
            action(t("review.position"), "any-position", here.go_to, "position")
        with st.container(gap="xsmall"):
            if count:
                _results(here)
            else:
                _promise(t)
