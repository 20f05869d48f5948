"""The WebSocket between a screen and the component. It carries presses one way, and what has changed the other."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.concurrency import run_in_threadpool
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from pages.app.pictures import picture_address
from pages.widgets.markup import suited, to_html
from pages.widgets.table.display import PARTS, Display
from pages.widgets.table.frames import Frame, as_drawn
from pages.widgets.table.screen import SCREENS, Screen

PROGRESS = 0.5  # seconds between two drawings of a screen that shows progress
PAUSES = {"slow": 2000, "normal": 1100, "quick": 500}  # ms between two frames
WORDS = (
    "board.step_back",
    "board.step_on",
    "board.why",
    "board.scores",
    "board.hand",
    "table.again",
    "table.lost",
    "table.silent",
)
NOT_A_PRESS = 1003  # a code for closing

Short = Annotated[str, Meta(max_length=200)]
log = logging.getLogger(__name__)


class Superseded(Exception):
    """The screen has a newer connection."""


class Press(Struct):
    decision: Short
    move: Short  # or a tool's name
    number: int = 0  # counts the tab's presses


def changes(old: Any, new: Any) -> Any:
    """A JSON merge patch, in which a list that keeps its length is patched by index too. See patches.js."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return {index: changes(was, now) for index, (was, now) in enumerate(zip(old, new, strict=True)) if was != now}
    if isinstance(old, dict) and isinstance(new, dict):
        patch = {key: changes(old.get(key), now) for key, now in new.items() if old.get(key) != now}
        return patch | dict.fromkeys(old.keys() - new.keys())
    return new


def _plain(frame: Frame) -> dict[str, Any]:
    plain = msgspec.structs.asdict(frame)
    plain["board"] = as_drawn(plain.pop("canvas"))
    return plain


def _previews(display: Display, last: dict[str, Any]) -> dict[str, Any]:
    """The plain board as a patch on the last frame's, and each move's preview as a patch on that."""
    if not display.previews:
        return {"moves": {}}
    plain = as_drawn(display.painter.draw(display.board))
    moves = {
        move: {"board": changes(plain, as_drawn(canvas)), "words": suited(words)}
        for move, (canvas, words) in display.previews.items()
    }
    return {"plain": changes(last, plain), "moves": moves}


class Sender:
    """What one connection has been sent, and so need not be sent again."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._facts: dict[str, Any] = {}
        self._frames: list[dict[str, Any]] = []
        self._previews: dict[str, Any] = {}
        self._drawn: object = None
        self._supplied: object = None

    def news(self) -> str | None:
        """The next message, if the table has changed."""
        screen = self._screen
        display = screen.draw()
        facts = (
            self._facts | (self._facts_of(display) if display else {}) | {"page": screen.page, "heard": screen.heard}
        )
        message = {"facts": changes(self._facts, facts)} | (self._pictures(display) if display else {})
        self._facts = facts
        return msgspec.json.encode(message, enc_hook=str).decode() if message != {"facts": {}} else None

    def _facts_of(self, display: Display) -> dict[str, Any]:
        t, comfort = self._screen.here.t, self._screen.here.comfort
        named = ("decision", "reel", "plays", "look_first", "side_open")
        return {name: getattr(display, name) for name in named} | {
            "kind": self._screen.kind,
            "alt": display.painter.describe(display.board),
            "pause": PAUSES[comfort.pace],
            "sound": comfort.sound,
            "words": {key.partition(".")[2]: t(key) for key in WORDS},
            "parts": {name: [to_html(node) for node in getattr(display, name) if node] for name in PARTS},
        }

    def _pictures(self, display: Display) -> dict[str, Any]:
        """Each frame is a patch on the one before it."""
        news: dict[str, Any] = {}
        if (drawn := (list(display.frames), display.previews)) == self._drawn:  # a canvas equals only itself
            return news
        self._drawn = drawn
        frames, earlier = list(map(_plain, display.frames)), self._frames
        if frames != earlier:
            kept = next((n for n, (was, now) in enumerate(zip(earlier, frames, strict=False)) if was != now), None)
            kept = min(len(earlier), len(frames)) if kept is None else kept
            before = [frames[kept - 1] if kept else earlier[-1] if earlier else None, *frames[kept:-1]]
            news |= {"kept": kept, "frames": list(map(changes, before, frames[kept:]))}
        previews = _previews(display, frames[-1]["board"])
        if previews != self._previews:
            news["previews"] = previews
        painter = display.painter
        supplied = painter.game, painter.t, painter.viewpoint.upright
        if self._screen.surprises and supplied != self._supplied:
            news["supplies"] = list(map(picture_address, painter.supplies()))
        self._frames, self._previews, self._supplied = frames, previews, supplied
        return news


class Connection:
    """A screen has one at a time, so that no press arrives by a line that its tab has given up."""

    def __init__(self, socket: WebSocket, screen: Screen) -> None:
        self._socket, self._screen, self._sender = socket, screen, Sender(screen)
        self._woken, self._sending = asyncio.Event(), asyncio.Lock()
        loop = asyncio.get_running_loop()
        self._line = lambda: loop.call_soon_threadsafe(self._woken.set)

    def _answer(self, press: Press | None) -> str | None:
        screen = self._screen
        with screen.lock:
            if screen.line is not self._line:
                raise Superseded
            try:
                if press:
                    screen.heard = press.number
                    screen.press(press.decision, press.move)
                return self._sender.news()
            except Exception:
                log.exception("A table failed")
                return msgspec.json.encode({"fault": screen.here.t("app.fault")}).decode()

    async def _send(self, press: Press | None = None) -> None:
        async with self._sending:
            if message := await run_in_threadpool(self._answer, press):
                await self._socket.send_text(message)

    async def _push(self) -> None:
        while True:
            screen = self._screen
            try:
                async with asyncio.timeout(PROGRESS if screen.busy else screen.lasts):
                    await self._woken.wait()
            except TimeoutError:
                screen.outdated = True
            async with self._sending:  # the answer to a press brings the news with it
                self._woken.clear()
            if screen.outdated or screen.busy:
                await self._send()

    async def serve(self) -> None:
        try:
            await run_in_threadpool(self._screen.connect, self._line)
            await self._send()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._push())
                while True:
                    await self._send(msgspec.json.decode(await self._socket.receive_text(), type=Press))
        except* (msgspec.DecodeError, KeyError):  # the latter for bytes
            await self._socket.close(NOT_A_PRESS)
        except* Superseded:
            with suppress(WebSocketDisconnect):
                await self._socket.close()
        except* WebSocketDisconnect:
            pass
        finally:
            if self._screen.line is self._line:
                await run_in_threadpool(self._screen.connect, None)


async def _serve(socket: WebSocket) -> None:
    """The token is a secret that only the screen's own page has been told."""
    await socket.accept()
    if screen := SCREENS.get(socket.path_params["token"]):
        await Connection(socket, screen).serve()
    else:
        await socket.close()


ROUTE = WebSocketRoute("/tables/{token}", _serve)
