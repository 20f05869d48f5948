"""The real server, without a browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.killing import lost_moves
from tests.support.server import Server


def test_a_kill_in_mid_move_loses_no_confirmed_card(tmp_path):
    with ThreadPoolExecutor() as threads:  # this one may be running Playwright's event loop
        lost, cards = threads.submit(asyncio.run, lost_moves(Server(tmp_path / "home"), kills=2)).result()
    assert (lost, cards > 10) == (0, True)


def test_it_listens_on_loopback_only_and_refuses_other_sites(tmp_path):
    with Server(tmp_path / "home") as server:
        listening = [
            link.laddr.ip for link in psutil.Process(server.process.pid).net_connections() if link.status == "LISTEN"
        ]
        assert listening == ["127.0.0.1"]
        with pytest.raises(InvalidStatus):
            connect(f"ws://127.0.0.1:{server.port}/_stcore/stream", origin="http://other.example", proxy=None)
        assert "external IP" not in server.log.read_text()
