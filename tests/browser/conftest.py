import os

import pytest
from playwright.sync_api import expect

from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import variant_of
from pages.app.gate import COOKIE
from tests.support.chromium import CHROMIUM, LAPTOP, PHONE, TABLE, chromium, idle
from tests.support.room import Room
from tests.support.server import Server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        missing = pytest.fail if os.environ.get("NEED_CHROMIUM") else pytest.skip
        missing("Chromium is not on the PATH; install it, or set CHROMIUM to its path")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "home") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("/play")` opens a page in a new browser profile. Script errors, outside requests and tracebacks fail."""
    contexts, faults, logged = [], [], len(server.log.read_text())

    def check(request):
        if request.url.startswith("http") and not request.url.startswith(("http://localhost:", "http://127.0.0.")):
            faults.append(request.url)

    def open_page(path="/", *, phone=False, at=server, wait=True, prepare=None, **settings):
        settings = {"viewport": PHONE if phone else LAPTOP, "has_touch": phone, "locale": "en-GB"} | settings
        contexts.append(browser.new_context(**settings))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("request", check)
        contexts[-1].on("weberror", lambda failure: faults.append(failure.error))
        if prepare:
            prepare(contexts[-1])
        page = contexts[-1].new_page()
        page.goto(path if path.startswith("http") else at.url + path)
        if wait:
            idle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
    assert "Traceback" not in server.log.read_text()[logged:]


@pytest.fixture
def room(visit, tmp_path):
    """A server of its own, with its room open."""
    with Server(tmp_path / "home") as running:
        yield Room(visit, running)
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def store(server, monkeypatch):
    """A new player's, in the server's data folder."""
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(server.home))
    return PlayerStore(new_id())


@pytest.fixture
def sit(visit, server, store):
    """`sit(match)` opens the Play page at that match, as the store's player against random opponents."""

    def open_table(match, players=None, *, seats=None, prepare=None, at=server, **settings):
        def as_player(context):
            context.add_cookies([{"name": COOKIE, "value": store.player, "url": at.url}])
            if prepare:
                prepare(context)

        players = players or (PERSON, *["random"] * (match.game.seats - 1))
        store.add(Sitting(match, Seats(players, 1, **(seats or {}))))
        page = visit(f"/play?game={variant_of(match.game).name}", at=at, wait=False, prepare=as_player, **settings)
        page.wait_for_selector(TABLE)
        idle(page)
        return page

    return open_table


@pytest.fixture
def saved(store):
    """`saved()` is the sitting that the server last saved for the store's player."""
    return lambda: store.load(store.entries(1)[0].id).sitting
