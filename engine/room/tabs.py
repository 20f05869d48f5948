"""The tabs that are open now: who is on which page, and how to have a page drawn again."""

from collections.abc import Callable, Iterable, Mapping
from threading import Lock
from time import monotonic
from weakref import WeakSet

from msgspec import Struct, field

SUMMONS_MINUTES = 30  # for which a device that is away still follows


class Summons(Struct, eq=False):
    """The teacher's call to a page."""

    page: str
    query: dict[str, str]
    followed: bool = False
    made: float = field(default_factory=lambda: monotonic())


class OpenTab:
    """Its session holds it."""

    def __init__(self) -> None:
        self.player, self.page, self.query = "", "", dict[str, str]()
        self.subject = ""  # the variant or the course that its page shows, if the page has said
        self.active = monotonic()  # when it was last clicked in
        self.topics: set[str] = set()  # what its page shows that others may change
        self.every: float | None = None  # seconds, if its page also changes with the time
        self.rings = 0  # how often its page has been asked to run again
        self.line: Callable[[], object] | None = None  # wakes its connection, while it has one
        self._summons: Summons | None = None
        with _lock:
            _tabs.add(self)

    def show(self, player: str, page: str, query: Mapping[str, str]) -> None:
        """Its page begins to run."""
        if page != self.page:
            self.subject = ""
        self.player, self.page, self.query, self.topics = player, page, dict(query), {player}
        self.every = None

    def touch(self) -> None:
        self.active = monotonic()

    def ring(self) -> None:
        self.rings += 1
        if line := self.line:
            line()

    def take_summons(self) -> Summons | None:
        """Each tab that was open follows once, and a later one only if none of its player's has."""
        waiting = _summoned.get(self.player)
        summons, self._summons = self._summons or (waiting if waiting and not waiting.followed else None), None
        if summons is None or monotonic() > summons.made + 60 * SUMMONS_MINUTES:
            return None
        summons.followed = True
        return summons


_tabs: WeakSet[OpenTab] = WeakSet()
_summoned: dict[str, Summons] = {}  # by player
_lock = Lock()


def _all() -> list[OpenTab]:
    with _lock:
        return list(_tabs)


def ring(topic: str) -> None:
    """Have each page that shows this run again. Every page shows its player's id."""
    for tab in _all():
        if topic in tab.topics:
            tab.ring()


def online() -> dict[str, OpenTab]:
    """By player, the connected tab that they used last. Every pupil's tab keeps a connection."""
    return {tab.player: tab for tab in sorted(_all(), key=lambda tab: tab.active) if tab.line}


def at_table(table: str) -> list[OpenTab]:
    """The connected tabs that show this shared table."""
    return [tab for tab in _all() if tab.line and tab.query.get("table") == table]


def summon(players: Iterable[str], page: str, **query: str) -> None:
    """Send them to a page. A device that is asleep follows when it wakes."""
    calls = {player: Summons(page, query) for player in players}
    _summoned.update(calls)
    for tab in _all():
        if tab.player in calls:
            tab._summons = calls[tab.player]
            tab.ring()
