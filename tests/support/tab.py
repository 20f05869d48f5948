"""The table's component without a browser: it takes in a screen's messages, and presses the buttons in them."""

import json
import re
from html import unescape

from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.text.catalogue import text
from pages.app.session import Comfort, Visit
from pages.views.play.play_screen import PlayScreen
from pages.views.play.playroom import Playroom
from pages.views.play.shared_screen import SharedScreen
from pages.widgets.table.match_screen import MatchScreen
from pages.widgets.table.wire import Sender
from tests.support.server import eventually

ADDRESS = re.compile(r"/tables/([\w-]+)")
BUTTON = re.compile(r'<button(?=[^>]* data-(move|tool)="([^"]*)")([^>]*)>(.*?)</button>')


def patched(old, patch):
    """As in patches.js."""
    if not isinstance(patch, dict):
        return patch
    now = list(old) if isinstance(old, list) else dict(old or {})
    for key, change in patch.items():
        if isinstance(now, list):
            now[int(key)] = patched(now[int(key)], change)
        elif change is None:
            now.pop(key, None)
        else:
            now[key] = patched(now.get(key), change)
    return now


class Shown:
    """What the messages of one connection add up to."""

    def __init__(self):
        self.facts, self.frames, self.previews, self.messages = {}, [], {"moves": {}}, []

    def hear(self, message):
        self.messages.append(message)
        news = json.loads(message)
        assert "fault" not in news, news
        self.facts, self.previews = patched(self.facts, news["facts"]), news.get("previews", self.previews)
        frames = self.frames[: news.get("kept")]
        for patch in news.get("frames", ()):
            frames.append(patched((frames or self.frames or [{}])[-1], patch))
        self.frames = frames

    @property
    def decision(self):
        return self.facts["decision"]

    def part(self, *names):
        return "".join(html for name in names for html in self.facts["parts"][name])

    @property
    def curtain(self):
        return self.frames[-1]["curtain"]

    @property
    def html(self):
        """All but the board's picture."""
        told = (frame[name] for frame in self.frames for name in ("status", "words", "why", "curtain"))
        return "\n".join([self.part(*self.facts["parts"]), *self.frames[-1]["seats"], *told])

    def _buttons(self, html, kinds):
        found = {}
        for kind, name, attributes, inside in BUTTON.findall(html):
            if kind in kinds and not re.search(r" disabled\b", attributes):
                label = re.search(r'aria-label="([^"]*)"', attributes)
                found[unescape(name)] = unescape(label[1] if label else inside)
        return found

    def offers(self, kinds=("move", "tool")):
        """The labels of the enabled buttons, by name."""
        return self._buttons(self.part(*self.facts["parts"]) + self.curtain, kinds)

    @property
    def moves(self):
        return list(self.offers(("move",)))

    @property
    def cards(self):
        """Those that can be played."""
        return list(self._buttons(self.part("hand"), ("move",)))

    @property
    def ways_on(self):
        """The moves, or else the button that leads to the next ones."""
        return self.moves or [name for name in self.offers() if name in ("uncover", "deal", "rematch", "understood")]


class Tab(Shown):
    """Connected to a screen of this process. It sees a change only when it looks."""

    def __init__(self, screen):
        super().__init__()
        self.screen, self._sender = screen, Sender(screen)
        self.look()

    def look(self):
        if message := self._sender.news():
            self.hear(message)
        return self

    def wait(self):
        """Until the opponents have moved and the workers have answered."""
        eventually(self._is_quiet)
        return self

    def _is_quiet(self):
        screen = self.screen
        stored = screen.table.current() if isinstance(screen, MatchScreen) else None
        if stored and stored.sitting.asked is None and stored.sitting.due:
            return False
        working = {job for job in screen._jobs.values() if not job.done}
        if screen.outdated or screen.busy:
            self.look()
        return not (working or screen.busy or screen.outdated) and all(job.done for job in screen._jobs.values())

    def send(self, name, decision=None):
        """A press on what was last seen, or on an earlier decision, and its answer."""
        self.screen.heard += 1
        self.screen.press(decision or self.decision, name)
        return self.look()

    def press(self, name):
        assert name in self.offers(), f"{name!r} is not among {list(self.offers())}"
        return self.send(name).wait()

    @property
    def sitting(self):
        return self.screen.table.position().sitting


def shared_tab(table, player, language="en"):
    """A tab of that player at a shared table. Without a seat there, it shows the board alone."""
    here = Visit(Browser(player.browser), player, text(language), False, Comfort())
    return Tab(SharedScreen(here, table, table.seat_of(player.id)))


def play_tab(sitting=None, browser=None, language="en", upright=False):
    """A tab at the Play page's table, with this match or else the browser's latest."""
    browser = browser or Browser(new_id())
    here = Visit(browser, browser.usual_player(), text(language), upright, Comfort())
    room = Playroom(here.store)
    if sitting:
        room.seat(sitting)
    return Tab(PlayScreen(here, room)).wait()
