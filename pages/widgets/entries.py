"""A stored match in a few words."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import streamlit as st
from babel.dates import format_datetime

from engine.store.player_store import Entry
from engine.tables.sitting import FRIEND, PERSON
from engine.tables.tally import WinTally
from engine.text.catalogue import Text
from engine.text.narration import points
from engine.variants import VARIANTS
from pages.widgets.seat_names import character


def opponents(t: Text, players: Sequence[str]) -> str:
    """Everyone but the first person, such as `3 × 🐣 Pip`."""
    names = []
    for name, count in sorted((Counter(players) - Counter([PERSON])).items()):
        one = t("review.friend") if name in (PERSON, FRIEND) else character(t, name)
        names.append(one if count == 1 else f"{count} × {one}")
    return ", ".join(names)


def wins(t: Text, tally: WinTally) -> str:
    return t("together.tally", n=tally.games, wins=" · ".join(f"{name} {count}" for name, count in tally.wins.items()))


def when(t: Text, entry: Entry) -> str:
    local = datetime.fromtimestamp(entry.played, UTC) - timedelta(minutes=st.context.timezone_offset or 0)
    return format_datetime(local, t("review.date"), locale=t.locale)


def standing(entry: Entry) -> str:
    return "unfinished" if not entry.result else "together" if entry.players.count(PERSON) > 1 else entry.result


def headline(t: Text, entry: Entry, stands: str) -> str:
    """The result, with the player's own score first; at a bigger table, with their place."""
    others, result = list(entry.scores), t(f"review.result.{stands}")
    own = others.pop(entry.players.index(PERSON))
    if len(others) == 1:
        return t("review.headline.duel", result=result, own=own, other=others[0])
    if not entry.result:
        return result
    ahead = sum(0 not in VARIANTS[entry.variant].game.leaders((own, other)) for other in others)
    score = points(own, signed=False)
    return t("review.headline.table", result=result, place=ahead + 1, seats=len(entry.scores), points=score)


def facts(t: Text, entry: Entry) -> str:
    return " · ".join((t(f"games.{entry.variant}.name"), headline(t, entry, standing(entry)), when(t, entry)))
