"""The room's door, on a real server. Other devices are further loopback addresses."""

import re
import signal
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlencode

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from engine.room import roster
from engine.store.browsers import Browser
from engine.store.rows import new_id
from pages.app import addresses, assets
from pages.app.doorkeeper import SHOWN_OUT
from pages.app.gate import COOKIE
from tests.support.gathering import enrolled
from tests.support.pupil import Pupil, run
from tests.support.server import ROOM, Server


def ask(server, path, browser, form=None, source="127.0.0.3", host=ROOM):
    with closing(HTTPConnection(host, server.port, timeout=30, source_address=(source, 0))) as link:
        headers = {"Cookie": f"{COOKIE}={browser}", "Content-Type": "application/x-www-form-urlencoded"}
        link.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = link.getresponse()
        return response.status, response.headers["Location"] or response.read().decode()


def listening(server):
    return sorted(
        link.laddr.ip for link in psutil.Process(server.process.pid).net_connections() if link.status == "LISTEN"
    )


def press(server, browser, key):
    """A button of the class's page, if it is there. Returns the code that the page then shows."""

    async def visit(owner):
        owner.cookie, owner.place = browser, ("classroom", "")
        await owner.arrive(server)
        await owner.settle()
        if key in owner.buttons:
            await owner.send(owner.buttons[key])
            await owner.receive()
        await owner.leave()
        return next(iter(re.findall(r"code=(\d+)", owner.html)), None)

    return run(visit(Pupil(None, None)))


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path / "home"))
    with Server(tmp_path / "home") as running:
        running.owner = new_id()
        Browser(running.owner).make_owner()
        yield running
        assert "Traceback" not in running.log.read_text()


def test_only_the_owner_opens_the_room_and_a_stranger_gets_nothing_but_the_form(server):
    assert (press(server, new_id(), "open-room"), listening(server)) == (None, ["127.0.0.1"])
    code, stranger = press(server, server.owner, "open-room"), new_id()
    assert listening(server) == ["127.0.0.1", ROOM]
    assert ask(server, "/classroom?table=abc&x=y", stranger) == (303, "/join?table=abc")
    for path in ("/_stcore/health", assets.address("table.js"), "/lesson-plan/en", "/download/x", "/static/x.js"):
        assert ask(server, path, stranger)[0] == 403
    for path in ("/_stcore/stream", "/tables/x", "/join"):
        with connect(f"ws://{ROOM}:{server.port}{path}", proxy=None) as line, pytest.raises(ConnectionClosed) as closed:
            line.recv(30)
        assert closed.value.rcvd.code == SHOWN_OUT
    assert code not in ask(server, "/join", stranger)[1]
    assert ask(server, "/join", stranger, {"code": code, "name": "x" * 5000})[0] == 413

    # Guessing is slowed for that address alone.
    guesses = [ask(server, "/join", new_id(), {"code": f"{n}", "name": "G"}, "127.0.0.4")[0] for n in range(7)]
    assert guesses == [403] * 5 + [429] * 2
    assert ask(server, "/join", new_id(), {"code": code, "name": "G"}, "127.0.0.4")[0] == 429
    status, page = ask(server, "/join", stranger, {"code": "<b>", "name": '"><i>'})
    assert status == 403 and "<b>" not in page and "<i>" not in page
    assert ask(server, "/join?table=abc", stranger, {"code": f" {code} ", "name": " Anna "}) == (303, "/play?table=abc")
    assert (ask(server, "/", stranger)[0], ask(server, "/lesson-plan/en", stranger)[0]) == (200, 404)
    assert [pupil.name for pupil in roster.pupils()] == ["Anna"]

    enrolled(*(f"Pupil {number}" for number in range(roster.MOST_PUPILS - 1)))
    status, page = ask(server, "/join", new_id(), {"code": code, "name": "Late"})
    assert status == 403 and "The room is full: it holds 60 visitors" in page

    assert (press(server, server.owner, "close-room"), listening(server)) == (None, ["127.0.0.1"])
    assert press(server, server.owner, "open-room") != code and ask(server, "/", stranger)[0] == 200


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C is no signal there")
def test_ctrl_c_stops_an_open_room_and_the_next_start_finds_it_closed(server):
    assert press(server, server.owner, "open-room")
    server.process.send_signal(signal.SIGINT)
    server.process.wait(30)
    assert listening(server.start()) == ["127.0.0.1"]


@pytest.mark.thorough
def test_with_host_anybody_comes_in_as_before(tmp_path):
    command = [sys.executable, "-m", "engine.command", "--no-browser", "--host", ROOM, "--port", "{port}"]
    with Server(tmp_path / "home", command, host=ROOM) as server:
        pupil = Pupil("football", "random", host=ROOM)
        run(pupil.arrive(server))
        assert pupil.table.cards and ask(server, "/play", new_id())[0] == 200


def test_the_room_opens_only_at_addresses_of_a_local_network(monkeypatch):
    monkeypatch.delenv("PITCH_AND_ROWS_ROOM")
    monkeypatch.setattr(addresses, "own_addresses", lambda: ["192.168.1.20", "8.8.8.8", "10.0.0.7"])
    assert addresses.local_addresses() == ["192.168.1.20", "10.0.0.7"]
