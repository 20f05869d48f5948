"""The real server, without a browser."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from random import Random

import psutil
import pytest
import streamlit
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from engine.games.race import Race
from engine.store.browsers import Browser
from engine.store.database import database
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from pages.app import assets
from pages.app.gate import COOKIE
from tests.support.games import random_match
from tests.support.killing import lost_moves, lost_shared_moves
from tests.support.pupil import Pupil, run
from tests.support.server import ROOT, Server


def test_a_kill_in_mid_move_loses_no_confirmed_card(tmp_path):
    lost, cards = run(lost_moves(Server(tmp_path / "home"), kills=2))
    assert (lost, cards > 10) == (0, True)


@pytest.mark.thorough
def test_a_kill_loses_no_confirmed_move_at_a_shared_table(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path / "home"))
    lost, moves = run(lost_shared_moves(Server(tmp_path / "home"), kills=2))
    assert (lost, moves > 10) == (0, True)


# The command, with any attempt to reach or look up another machine written down and stopped.
WATCHED = """
import sys
def watch(event, args):
    place = {"socket.connect": 1, "socket.getaddrinfo": 0, "urllib.Request": 0}.get(event)
    if place is not None and "127.0.0.1" not in str(args[place]):
        print("outside:", event, args, flush=True)
        raise OSError
sys.addaudithook(watch)
from engine.command import main
main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [sys.executable, "-c", WATCHED, "--no-browser", "--port", "{port}"]
    with Server(tmp_path_factory.mktemp("server") / "home", command, ROOT) as running:
        yield running


def get(server, path, cookie=None, **headers):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as link:
        headers = {"Host": f"localhost:{server.port}", "Accept": "text/html"} | headers
        link.request("GET", path, headers=headers | ({"Cookie": f"{COOKIE}={cookie}"} if cookie else {}))
        response = link.getresponse()
        return response.status, response.headers, response.read()


def test_it_listens_on_loopback_only_refuses_other_sites_and_asks_nobody(server):
    listening = [
        link.laddr.ip for link in psutil.Process(server.process.pid).net_connections() if link.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]
    for origin in ("http://other.example", "http://localhost:1", "null"):
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin=origin, proxy=None)
    assert "outside:" not in server.log.read_text()


def test_another_name_for_the_machine_gets_the_right_address_in_the_browsers_language(server):
    status, headers, page = get(server, "/play", Host=f"other.example:{server.port}", **{"Accept-Language": "hu-HU,en"})
    assert (status, headers["Set-Cookie"]) == (400, None)
    assert f'href="{server.url}"' in page.decode() and "Itt nyithatod meg" in page.decode()


def test_the_server_sets_a_lasting_cookie_and_keeps_one_that_it_finds(server):
    cookie = SimpleCookie(get(server, "/learn")[1]["Set-Cookie"])[COOKIE]
    assert cookie["httponly"] and int(cookie["max-age"]) > 365 * 86_400
    for host in ("localhost", "127.0.0.1"):
        status, headers, _ = get(server, "/", cookie.value, Host=f"{host}:{server.port}")
        assert (status, SimpleCookie(headers["Set-Cookie"])[COOKIE].value) == (200, cookie.value)


def test_only_its_own_browser_and_the_owners_can_fetch_a_player(server, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(server.home))
    pupil, other = new_id(), new_id()
    anna = Browser(pupil).players()[0].named("Anna")
    match = anna.store.add(Sitting(random_match(Race(), 1, 2), Seats((PERSON, "random"), 1))).id

    def answers(browser):
        return [get(server, path, browser)[0] for path in (f"/download/{anna.tag}", f"/download/{anna.tag}/{match}")]

    assert (answers(pupil), answers(other), answers(None)) == ([200, 200], [404, 404], [404, 404])
    for token in ("", "guess", "%C5%91"):
        assert get(server, f"/?token={token}", other)[0] == 403
    assert answers(other) == [404, 404]
    assert get(server, server.owner_link.removeprefix(server.url), other)[1]["Location"] == f"{server.url}/"
    assert answers(other) == [200, 200]


@pytest.mark.parametrize("nonsense", ["", "[]", '{"decision": 1, "move": "K"}', b"K"])
def test_a_table_hangs_up_on_what_is_no_press_and_plays_on_over_the_next_line(server, nonsense):
    async def visit(pupil, rng):
        await pupil.arrive(server)
        played = await pupil.move(rng)
        await pupil.line.send(nonsense)
        await pupil.line.wait_closed()
        assert pupil.line.close_code == 1003
        await pupil.dial(server)
        played += await pupil.move(rng)
        await pupil.leave()
        return played

    pupil = Pupil("football", "random")
    assert (run(visit(pupil, Random(1))), pupil.errors) == (pupil.cards_stored(server), [])
    assert len(pupil.cards_stored(server)) == 2


def test_a_press_that_arrives_late_by_a_line_given_up_does_not_count(server):
    async def visit(pupil):
        await pupil.arrive(server)
        old, decision = pupil.line, pupil.table.decision
        await pupil.dial(server)
        with suppress(ConnectionClosed):
            await old.send(json.dumps({"decision": decision, "move": "K", "number": 99}))
        await old.wait_closed()
        assert pupil.cards_stored(server) == []
        played = await pupil.move(Random(1))
        await pupil.leave()
        return played

    pupil = Pupil("football", "random")
    assert (run(visit(pupil)), pupil.errors) == (pupil.cards_stored(server), [])


def test_a_table_that_is_gone_sends_nothing(server):
    with connect(f"ws://127.0.0.1:{server.port}/tables/gone", proxy=None) as line, pytest.raises(ConnectionClosed):
        line.recv(30)


def test_the_download_of_a_game_in_progress_counts_as_help(server, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(server.home))
    player = Browser(new_id()).players()[0]
    match = player.store.add(Sitting(random_match(Race(), 1, 2), Seats((PERSON, "random"), 1))).id
    assert Sitting.read(json.loads(get(server, f"/download/{player.tag}/{match}", player.id)[2])).seats.assisted
    assert player.store.entry(match).mark == "assisted"


def test_faults_are_logged_in_the_data_folder(server, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(server.home))
    player = Browser(new_id()).players()[0]
    database().write("INSERT INTO notes VALUES (?, 'course:race', '{')", (player.id,))
    assert json.loads(get(server, f"/download/{player.tag}", player.id)[2])["notes"] == {}
    assert "cannot be read, and is set aside" in (server.home / "faults.log").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.thorough
def test_thirty_tabs_load_at_once_with_256_open_files(tmp_path):
    limit = "import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (256, r.getrlimit(r.RLIMIT_NOFILE)[1]))"
    start = f"{limit}; from engine.command import main; main()"
    scripts = sorted((Path(streamlit.__file__).parent / "static" / "static" / "js").glob("*.js"))[:20]
    paths = ["/", assets.address(assets.PLOTLY), *(f"/static/js/{script.name}" for script in scripts)]
    with (
        Server(tmp_path / "home", [sys.executable, "-c", start, "--no-browser", "--port", "{port}"], ROOT) as server,
        ThreadPoolExecutor(30 * 6) as connections,
        ExitStack() as tabs,
    ):
        for _ in range(30):
            tabs.enter_context(connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", proxy=None))
        fetch = partial(get, server, **{"Accept-Encoding": "gzip"})
        assert set(connections.map(lambda path: fetch(path)[0], sorted(paths * 30))) == {200}
    assert "Too many open files" not in server.log.read_text()
