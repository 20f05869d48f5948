"""A browser without a screen: it speaks Streamlit's protocol and the table's to a server on loopback, and plays."""

import asyncio
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from engine.store.rows import new_id
from pages.app.gate import COOKIE
from tests.support.tab import ADDRESS, Shown

BELL = re.compile(r"/bells/[\w-]+")


def run(work):
    with ThreadPoolExecutor() as threads:  # this one may be running Playwright's event loop
        return threads.submit(asyncio.run, asyncio.wait_for(work, 120)).result()


class Pupil:
    def __init__(self, variant, opponent, player=None, host="127.0.0.1"):
        self.id, self.variant, self.opponent = player.id if player else new_id(), variant, opponent
        self.cookie, self.host = player.browser if player else self.id, host
        self.buttons, self.page, self.errors = {}, "", []
        self.pills = self.picked = None  # a page's line of pills, and the label of the one that is on
        self.place = "play", f"game={variant}"
        self.address = self.line = None  # of the page's table, and the connection to it
        self.tab = self.report = None  # the component that reports on the tab, and what it has said
        self.bell = None  # its address
        self.presses = 0

    async def connect(self, server, path, **options):
        address, cookie = f"ws://{self.host}:{server.port}{path}", {"Cookie": f"{COOKIE}={self.cookie}"}
        return await connect(address, additional_headers=cookie, max_size=None, proxy=None, **options)

    async def arrive(self, server):
        """Open the Play page. A pupil with an opponent sits down at its game in progress, or else at a new one."""
        self.socket = await self.connect(server, "/_stcore/stream", subprotocols=["streamlit"])
        await self.send()
        await self.receive()
        if self.opponent:
            if not self.address:
                await self.send(self.buttons[f"choice-opponent-{self.opponent}"])
                await self.receive()
            await self.dial(server)

    async def settle(self):
        """Say whose tab this is, as a browser with several players has to."""
        self.report = {"tab": {"player": "", "upright": False}}
        await self.send()
        await self.receive()

    async def dial(self, server):
        self.line, self.table = await self.connect(server, self.address), Shown()
        self.table.hear(await self.line.recv())
        await self.until_due()

    async def leave(self):
        await self.socket.close()
        if self.line:
            await self.line.close()

    async def send(self, button=None):
        message = BackMsg()
        message.rerun_script.page_name, message.rerun_script.query_string = self.place
        message.rerun_script.page_script_hash = self.page
        if button:
            message.rerun_script.widget_states.widgets.add(id=button, trigger_value=True)
        if self.report:
            message.rerun_script.widget_states.widgets.add(id=self.tab, json_value=json.dumps(self.report))
        if self.picked:
            message.rerun_script.widget_states.widgets.add(id=self.pills).string_array_value.data.append(self.picked)
        await self.socket.send(message.SerializeToString())

    async def receive(self):
        """Read until the page is complete."""
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            element = message.delta.new_element
            if message.HasField("new_session"):
                self.buttons, self.address, self.html = {}, None, ""
            elif message.HasField("navigation"):
                self.page = message.navigation.page_script_hash
            elif element.HasField("button") and not element.button.disabled:
                self.buttons[element.button.id.split("-", 2)[2]] = element.button.id
            elif element.HasField("html"):
                self.html += element.html.body
            elif element.HasField("bidi_component") and element.bidi_component.id.endswith("-tab"):
                self.tab = element.bidi_component.id
            elif element.HasField("button_group"):
                self.pills = element.button_group.id
            elif element.HasField("bidi_component") and (found := ADDRESS.search(str(element))):
                self.address = found[0]
            elif element.HasField("bidi_component") and (found := BELL.search(str(element))):
                self.bell = found[0]
            elif element.HasField("exception") or element.HasField("alert"):
                self.errors.append(str(element))
            elif message.HasField("script_finished") and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                return

    async def press(self, rng):
        """Send a move, or go on to the next deal or game. Returns a list of the card played, if it is one."""
        name, cards = rng.choice(self.table.ways_on), self.table.cards
        await self.press_on(name)
        return [name] if name in cards else []

    async def press_on(self, name):
        self.presses += 1
        await self.line.send(json.dumps({"decision": self.table.decision, "move": name, "number": self.presses}))

    async def until_confirmed(self):
        while self.table.facts["heard"] != self.presses:
            self.table.hear(await self.line.recv())
        if notice := self.table.part("notice"):
            self.errors.append(notice)

    async def until_due(self):
        while not self.table.ways_on:
            self.table.hear(await self.line.recv())
        self.table.messages.clear()

    async def move(self, rng):
        """A press, and the wait until the pupil can move again, the bots' replies included."""
        played = await self.press(rng)
        await self.until_confirmed()
        await self.until_due()
        return played

    def stored(self, server):
        """The saved games that the database holds for this browser, oldest first."""
        with closing(sqlite3.connect(server.home / "games.sqlite3")) as link:
            assert link.execute("PRAGMA quick_check").fetchone() == ("ok",)
            rows = link.execute("SELECT record FROM matches WHERE player = ? ORDER BY rowid", (self.id,))
            return [json.loads(record) for (record,) in rows]

    def cards_stored(self, server):
        """The cards that seat 0 has played or chosen, as their codes."""
        cards = []
        for game in self.stored(server):
            words = [move[0] for move in game["moves"]] + [word for _, word in game["seats"]["chosen"]]
            cards += [word for word in words if word and not word.startswith(("row", "pass", "head", "stick"))]
        return cards
