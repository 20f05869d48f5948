"""The past games: results by game and opponent, and the list, a page at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import streamlit as st
from babel.dates import format_datetime

from engine.bots.roster import FACES
from engine.store.players import Entry
from engine.tables.sitting import PERSON, Sitting
from engine.text.catalogue import Text
from engine.text.narration import points
from engine.variants import VARIANTS
from pages.app.session import Visit
from pages.boards.pictures import picture_of
from pages.views.review import grade
from pages.widgets import files
from pages.widgets.actions import action
from pages.widgets.markup import picture, plain, table, tag

PAGE = 7  # games
RESULTS = ("won", "shared", "lost")
SIGNS = {"won": "🏆", "shared": "🤝", "lost": "🔎", "together": "👥", "unfinished": "⏳"}


def open_match(match: str | None) -> None:
    """Go to a match's review, or with None to the list."""
    _doubt(None)
    if match:
        st.query_params["match"] = match
    else:
        st.query_params.pop("match", None)


def _doubt(match: str | None) -> None:
    st.session_state["deleting"] = match


def ask_to_delete(entry: Entry, label: str) -> None:
    action(label, f"choice-delete-{entry.id}", _doubt, entry.id)


def confirm_deletion(here: Visit, entry: Entry) -> bool:
    """Ask, if this is the match that the player wants deleted. Says whether it did."""
    if st.session_state.get("deleting") != entry.id:
        return False

    def delete() -> None:
        here.store.delete(entry.id)
        open_match(None)

    with st.container(key="note-delete", horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(f'<p role="alert">{tag("b", here.t("review.delete.sure"))}<br>{_facts(here.t, entry)}</p>')
        action(here.t("review.delete.no"), f"choice-keep-{entry.id}", _doubt, None, type="primary")  # takes the focus
        action(here.t("review.delete.yes"), f"choice-really-{entry.id}", delete)
    return True


def opponents(t: Text, players: Sequence[str]) -> str:
    """Everyone but the first person, such as `3 × 🐣 Pip`."""
    names = []
    for name, count in sorted((Counter(players) - Counter([PERSON])).items()):
        one = t("review.friend") if name == PERSON else f"{FACES[name]} {t(f'games.bot.{name}.name')}"
        names.append(one if count == 1 else f"{count} × {one}")
    return ", ".join(names)


def when(t: Text, entry: Entry) -> str:
    local = datetime.fromtimestamp(entry.played, UTC) - timedelta(minutes=st.context.timezone_offset or 0)
    return format_datetime(local, t("review.date"), locale=t.locale)


def _standing(entry: Entry) -> str:
    return "unfinished" if not entry.result else "together" if entry.players.count(PERSON) > 1 else entry.result


def _headline(t: Text, entry: Entry) -> str:
    """The result, with the player's own score first; at a bigger table, with their place."""
    others, result = list(entry.scores), t(f"review.result.{_standing(entry)}")
    own = others.pop(entry.players.index(PERSON))
    if len(others) == 1:
        return t("review.headline.duel", result=result, own=own, other=others[0])
    if not entry.result:
        return result
    ahead = sum(0 not in VARIANTS[entry.variant].leaders((own, other)) for other in others)
    score = points(own, signed=False)
    return t("review.headline.table", result=result, place=ahead + 1, seats=len(entry.scores), points=score)


def _facts(t: Text, entry: Entry) -> str:
    return tag("span", " · ".join((t(f"games.{entry.variant}.name"), _headline(t, entry), when(t, entry))), "muted")


def _line(t: Text, entry: Entry) -> str:
    """A button's label; review.css lays its parts out."""
    title = f"{t(f'games.{entry.variant}.name')} · {_headline(t, entry)}"
    mark = f" `{t(f'review.mark.{entry.mark}')}`" if entry.mark else ""
    return f"*{SIGNS[_standing(entry)]}* **{title}** {plain(f'{opponents(t, entry.players)} · {when(t, entry)}')}{mark}"


def _list(here: Visit, count: int) -> None:
    t, key, pages = here.t, f"history-page-{here.store.player}", -(-count // PAGE)
    page = min(st.session_state.get(key, 0), pages - 1)
    with st.container(key="past", gap="xsmall"):
        for entry in here.store.entries(PAGE, page * PAGE):
            if not confirm_deletion(here, entry):
                action(_line(t, entry), f"past-{entry.id}", open_match, entry.id)
                ask_to_delete(entry, t("review.delete.ask"))
    if pages > 1:
        with st.container(key="pager", horizontal=True, vertical_alignment="center", gap="xsmall"):
            for name, to in (("newest", 0), ("newer", page - 1), ("older", page + 1), ("oldest", pages - 1)):
                if name == "older":
                    st.html(tag("p", t("review.page", page=page + 1, pages=pages), "muted"))
                stuck = to == page or not 0 <= to < pages
                action(t(f"review.{name}"), name, st.session_state.__setitem__, key, to, disabled=stuck)


def _results(here: Visit) -> None:
    t, tallies = here.t, defaultdict[str, dict[str, Counter[str]]](lambda: defaultdict(Counter))
    for variant, players, result, count in here.store.results():
        tallies[variant][opponents(t, players.split())][result] += count
    sheets = "".join(
        table(
            (t(f"games.{variant}.name"), *(t(f"review.result.{result}") for result in RESULTS)),
            ((names, *(str(tally[result]) for result in RESULTS)) for names, tally in tallies[variant].items()),
            "results",
        )
        for variant in VARIANTS
        if variant in tallies
    )
    notes = tag("p", t("review.left_out" if sheets else "review.no_results"), "muted")
    st.html(f'<section class="note">{tag("h2", t("review.results"))}{sheets}{notes}</section>')
    for variant, game in VARIANTS.items():
        if variant in tallies:
            grade.show(here, game)


def _promise(t: Text) -> None:
    """What a review will show, for someone who has none yet."""
    items = "".join(tag("li", t(f"review.promise.{item}")) for item in ("chart", "moments", "retry", "grade"))
    cover = picture(picture_of("football", t.language), "")
    st.html(f'<section class="note promise">{cover}{tag("h2", t("review.promise.title"))}<ul>{items}</ul></section>')


def show(here: Visit, *, missing: bool) -> None:
    """`missing`: the link named a match that this player does not have."""
    t, count = here.t, here.store.count()

    def keep(sitting: Sitting) -> None:
        open_match(here.store.add(sitting, current=False).id)

    st.html(tag("h1", t("review.title"), "step") + tag("p", t("review.lead" if count else "review.empty"), "lead"))
    with st.container(key="history", horizontal=True):
        with st.container(gap="xsmall"):
            if missing:
                st.warning(t("review.missing"))
            if count:
                _list(here, count)
            elif st.button(t("review.go_play"), key="go-play", type="primary"):
                st.switch_page("pages/play.py")
            with st.expander(t("review.upload"), expanded=not count):
                files.open_game(here, keep, "review-open", PERSON)
        with st.container(gap="xsmall"):
            if count:
                _results(here)
            else:
                _promise(t)
