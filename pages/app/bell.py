"""A tab's bell: the WebSocket by which the server asks its page to run again."""

import asyncio
import secrets
from contextlib import suppress
from time import monotonic
from weakref import WeakValueDictionary

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from engine.room.tabs import OpenTab

QUIET = 0.25  # seconds between two rings, so that a burst of news makes one run
TICK = 1.0  # seconds between two looks at the clock

_bells: WeakValueDictionary[str, "Bell"] = WeakValueDictionary()  # by token; the session holds them


class Bell(OpenTab):
    def __init__(self) -> None:
        super().__init__()
        token = secrets.token_urlsafe(18)
        self.address, _bells[token] = f"/bells/{token}", self


async def _ring_on(socket: WebSocket, bell: Bell, rung: asyncio.Event) -> None:
    while True:
        await socket.send_json(bell.rings)
        sent = monotonic()
        await asyncio.sleep(QUIET)
        while not rung.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK):  # in Python 3.11 `wait_for` can swallow a cancellation
                    await rung.wait()
            if bell.every and monotonic() > sent + bell.every - TICK / 2:
                bell.ring()
        rung.clear()


async def _serve(socket: WebSocket) -> None:
    await socket.accept()
    if not (bell := _bells.get(socket.path_params["token"])):
        return await socket.close()
    rung, loop = asyncio.Event(), asyncio.get_running_loop()
    line = bell.line = lambda: loop.call_soon_threadsafe(rung.set)
    try:
        async with asyncio.TaskGroup() as tasks:
            ringing = tasks.create_task(_ring_on(socket, bell, rung))
            await socket.receive()  # the page says nothing, so this is its leaving
            ringing.cancel()
    except* WebSocketDisconnect:
        pass
    finally:
        if bell.line is line:
            bell.line = None
    return None


ROUTE = WebSocketRoute("/bells/{token}", _serve)
