"""A tab's side of a table. It composes displays, and takes each press of their buttons once and in order."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import RLock
from typing import Any, ClassVar, TypeVar
from weakref import WeakValueDictionary

from htpy import p

from engine import preparation
from engine.game import AnyGame
from engine.store.database import database
from engine.tables.service import TableClosed
from engine.text.catalogue import Phrase, phrase
from engine.variants import variant_of
from engine.workers import PROMPT, Job
from pages.app import assets
from pages.app.session import Visit
from pages.widgets.table.controls import Controls
from pages.widgets.table.display import Display

T = TypeVar("T")

STALE = phrase("table.stale")
AT_ONCE = 0.02  # seconds for which a display waits for a worker
REMEMBERED = 16  # decisions on which a tool may still be pressed

SCREENS: WeakValueDictionary[str, "Screen"] = WeakValueDictionary()  # by token; the session holds them


class Screen(ABC):
    """Its methods run beside the page's script, in the connection's thread, so they must not call Streamlit."""

    kind: str  # the class by which the styles know it
    surprises: ClassVar[bool] = True  # any card may turn up, so the browser fetches the deck beforehand

    def __init__(self, here: Visit) -> None:
        self.here, self.token = here, secrets.token_urlsafe(18)
        self.lock = RLock()
        self.page = 0  # how often the page around the table has been asked to run again
        self.heard = 0  # the number of the last press
        self.notice: Phrase | None = None  # shown until the next press
        self.outdated = True
        self.busy = False  # it shows progress, and so is to be drawn again soon
        self.lasts: float | None = None  # seconds, if what it shows holds only for so long
        self.line: Callable[[], object] | None = None  # wakes the connection
        self._player = here.player.id
        self._decision: str | None = None
        self._subject: object = None
        self._controls = Controls()
        self._pressed: dict[str, set[str]] = {}  # by decision, since anybody else last changed the table
        self._overtaken = False  # somebody else has changed the table since the last drawing began
        self._trouble = database().trouble
        self._jobs: dict[object, Job[Any]] = {}
        self._kept: dict[str, tuple[object, Any]] = {}
        SCREENS[self.token] = self

    @abstractmethod
    def compose(self, controls: Controls) -> Display: ...

    def mount(self, key: str) -> None:
        """Put the table on the page. This one is for the page's script."""
        data = {"address": f"/tables/{self.token}", "page": self.page, "plotly": assets.address(assets.PLOTLY)}
        self.wake()
        assets.mount("table.js", key, data, on_moved_change=lambda: None)

    def connect(self, line: Callable[[], object] | None) -> None:
        """Its connection has come, or with None gone."""
        self.line = line

    def wake(self, by_another: bool = False) -> None:
        """There may be something new to show."""
        self._overtaken |= by_another
        self.outdated = True
        if line := self.line:
            line()

    def refresh_page(self) -> None:
        self.page += 1

    def page_follows(self, subject: object) -> None:
        """Have the page around the table run again whenever this changes."""
        if self._subject not in (None, subject):
            self.refresh_page()
        self._subject = subject

    def leave(self, page: str, **query: str) -> None:
        self.here.go_to(page, **query)
        self.refresh_page()

    def draw(self) -> Display | None:
        """None if there is no table to show any more."""
        with self.lock:
            self.outdated, self.busy, self.lasts, self._controls = False, False, None, Controls()
            if self._overtaken:
                self._overtaken, self._pressed = False, {}
            if self._trouble != (trouble := database().trouble):  # the page tells of it
                self._trouble = trouble
                self.refresh_page()
            try:
                display = self.compose(self._controls)
            except TableClosed:
                self._decision = None
                self.refresh_page()
                return None
            if display.decision != self._decision:
                self._pressed.pop(display.decision, None)
            self._decision = display.decision
            self._pressed.setdefault(display.decision, set())
            self._pressed = dict(list(self._pressed.items())[-REMEMBERED:])
            if self.notice:
                display.notice = [p[self.here.t(self.notice)], *display.notice]
            return display

    def press(self, decision: str, name: str) -> None:
        """A move counts only on the decision that was shown. Most tools also count after this tab's own presses."""
        with self.lock:
            if self.outdated:
                self.draw()
            offer, earlier = self._controls.offers.get(name), self._pressed.get(decision)
            late = decision != self._decision
            if late and earlier and name in earlier and not (offer and offer.repeats):
                return  # the same tap again
            self.outdated, self.notice = True, None
            self.here.bell.touch()
            if not self.here.follow_player() or self.here.player.id != self._player:
                self.refresh_page()
            elif offer is None or (late and (offer.strict or earlier is None)) or not self._does(offer.work):
                self.notice = STALE
            elif earlier is not None:
                earlier.add(name)

    def _does(self, work: Callable[[], object]) -> bool:
        """Work that goes through the service returns its receipt."""
        try:
            return work() not in ("stale", "repeated")
        except TableClosed:
            self.here.tell(STALE)
            return False

    def kept(self, name: str, subject: object, make: Callable[[], T]) -> T:
        """What `make` gives, made again only when its subject changes: others' moves leave much as it is."""
        if name not in self._kept or self._kept[name][0] != subject:
            self._kept[name] = subject, make()
        found: T = self._kept[name][1]
        return found

    def preparing(self, game: AnyGame) -> str | None:
        """How far the game's strong opponents and coach are, unless they can run."""
        if job := preparation.pending(variant_of(game)):
            self.busy = True
            return f"{self.here.t('app.warming')} {self.here.t('play.percent', share=round(100 * job.share))}"
        return None

    def awaited(self, function: Callable[..., T], *args: Any) -> T | None:
        """`function(*args)` from a worker. Until it is there this gives None, and then the table is drawn again."""
        job = self._jobs.get(function)
        if job is None or job.args != args:
            if job:
                job.cancel()
            job = self._jobs[function] = PROMPT.submit(function, *args, keep=True)
            if not job.wait(AT_ONCE):
                job.future.add_done_callback(lambda _: self.wake())
        if job.failed:
            del self._jobs[function]
            self.notice = phrase("app.fault")
        found: T | None = job.result() if job.done and not job.failed else None
        return found
