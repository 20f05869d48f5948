"""One part of a chapter: something to play with, and beside it what to try and what came of it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import streamlit as st
from htpy import Element, Node, b, div, p, span

from engine.cards import SUIT
from engine.workers import PROMPT, Lane
from pages.app.session import Visit
from pages.widgets import chart
from pages.widgets.markup import exactness, show_html, suited
from pages.widgets.seat_names import character
from pages.widgets.waiting import compute

T = TypeVar("T")


class ChapterPage:
    def __init__(self, here: Visit, chapter: str, part: str) -> None:
        self.here, self.t, self.part = here, here.t, part
        self._words = f"strategy.{chapter}.{part}"
        self._kept: dict[str, Any] = st.session_state.setdefault(f"strategy:{here.player.tag}:{chapter}", {})
        self._marked: bool | None = None  # whether the figures were last called exact
        self.waiting = st.container(key="waiting")
        with st.container(key="spread"):
            self.intro = st.container(key="intro", gap="xsmall")
            self.toy = st.container(key="toy", gap="xsmall")
            with st.container(key="aside", gap="xsmall"):
                self.findings = st.container(key="findings", gap="xsmall")
                self._deeper = st.container(key="deeper")
                self.onward = st.container(key="ways-on", horizontal=True, gap="xsmall")

    def compute(self, function: Callable[..., T], *args: Any, lane: Lane = PROMPT) -> T:
        with self.waiting:
            return compute(function, *args, lane=lane)

    def say(self, key: str, /, **facts: Any) -> str:
        return self.t(f"{self._words}.{key}", **facts)

    def percent(self, share: float, decimals: int = 0) -> str:
        return self.t("play.percent", share=round(100 * share, decimals))

    def labels(self, cards: Iterable[int]) -> list[str]:
        return [self.t(SUIT.label(card)) for card in cards]

    def character(self, bot: str) -> str:
        return character(self.t, bot)

    # What the reader has done outlives a change of part, page or language, but not the session.

    def recall(self, name: str, first: T) -> T:
        value: T = self._kept.setdefault(name, first)
        return value

    def keep(self, name: str, value: object) -> None:
        self._kept[name] = value

    def control(self, widget: Callable[..., Any], name: str, first: T, label: str, *args: Any, **look: Any) -> T:
        """A Streamlit widget for a kept value. It has a key for each language, since its options' labels differ."""
        key, value = f"{name}-{self.t.language}", self.recall(name, first)
        if st.session_state.get(key, ()) != value:
            st.session_state[key] = value
        widget(label, *args, key=key, on_change=lambda: self.keep(name, st.session_state[key]), **look)
        return value

    def card_pills(self, name: str, first: T, label: str, cards: Sequence[int], **look: Any) -> T:
        labels = dict(zip(cards, self.labels(cards), strict=True))
        return self.control(st.pills, name, first, label, cards, format_func=labels.get, **look)

    def introduce(self, face: Node = None, **facts: Any) -> None:
        """The story and the task, beside a face: an emoji or a picture."""
        with self.intro:
            show_html(
                span(".portrait", aria_hidden="true")[face] if face else None,
                p[self.say("intro", **facts)],
                p(".errand")[self.say("task", **facts)],
            )

    def _mark(self, exact: bool | None) -> Node:
        """Says whether the figures are exact or estimated, unless that has just been said."""
        if exact is None or exact == self._marked:
            return None
        self._marked = exact
        return exactness(self.t, exact)

    def tell(self, *sentences: str, exact: bool | None = None, lesson: str = "") -> None:
        """What has just happened, marked if it holds figures, and the lesson once it has been earned."""
        told = p[span[suited(" ".join(sentences))], " ", self._mark(exact)] if sentences else None
        with self.findings:
            show_html(div(role="status")[told, p(".upshot")[suited(lesson)] if lesson else None])

    def plot(self, figure: dict[str, Any], title: str, alt: str, *, exact: bool) -> None:
        show_html(p(".plot-title")[b[title], " ", self._mark(exact)])
        chart.show(figure, key=f"{self.part}-chart", alt=f"{title}. {alt}")

    def numbers(self, about: str, *tables: Element, exact: bool) -> None:
        """The figures, one click deeper."""
        with self._deeper, st.expander(self.t("app.numbers"), key=f"numbers-{self.part}"):
            show_html(p[self._mark(exact), " ", span[about]], tables)
