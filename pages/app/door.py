"""The door to the local network: further listeners for the same app, which the owner opens and closes."""

import asyncio
import socket
from contextlib import ExitStack
from threading import Lock

import streamlit as st
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from engine.game import Refusal
from engine.launch import SETTINGS
from engine.room import tabs
from engine.room.codes import CODES
from pages.app import addresses

BY_DOOR = "by_door"  # marks the scope of a request that has come this way
DOOR = "door"  # the topic of pages that show whether it is open


def _listen(hosts: list[str]) -> list[socket.socket]:
    """On the app's own port, so that an address is the same after a restart."""
    listeners = []
    with ExitStack() as opened:
        for host in hosts:
            try:
                listener = opened.enter_context(socket.create_server((host, st.get_option("server.port"))))
            except OSError as error:
                raise Refusal("cannot_listen", host=host, cause=error.strerror) from None
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            listeners.append(listener)
        opened.pop_all()
    return listeners


class Door:
    def __init__(self) -> None:
        self._hosts: list[str] = []
        self._server: uvicorn.Server | None = None
        self._turning = Lock()
        self.is_fixed_open = False  # by `--host`, which asks nobody for a code

    def fit(self, app: ASGIApp) -> None:
        """As the server starts."""
        self._app, self._loop = app, asyncio.get_running_loop()
        self._hosts = addresses.network_addresses(addresses.listening_on())
        self.is_fixed_open = bool(self._hosts) or addresses.listening_on() in addresses.EVERYWHERE

    @property
    def urls(self) -> list[str]:
        """Where other devices find the app; none while the room is closed."""
        return [addresses.url(host) for host in self._hosts]

    async def _marked(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, BY_DOOR: True}, receive, send)

    def open(self) -> None:
        with self._turning:
            if self._server or self.is_fixed_open:
                return
            if not (hosts := addresses.local_addresses()):
                raise Refusal("no_network")
            listeners = _listen(hosts)
            CODES.renew()
            self._server = uvicorn.Server(uvicorn.Config(self._marked, lifespan="off", interface="asgi3", **SETTINGS))
            self._serving = asyncio.run_coroutine_threadsafe(self._server.serve(listeners), self._loop)
            self._hosts = hosts
        tabs.ring(DOOR)

    def close(self) -> None:
        """Returns once every connection that came this way has ended."""
        with self._turning:
            if server := self._server:
                server.should_exit = True
                self._serving.result()
                self._server, self._hosts = None, []
        tabs.ring(DOOR)


door = Door()
