"""A browser without a screen: it speaks Streamlit's protocol to a server on loopback and plays."""

import json
import sqlite3
from contextlib import closing

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from engine.store.rows import new_id
from pages.app.gate import COOKIE
from tests.support.games import USUAL_GAMES


class Pupil:
    def __init__(self, variant, opponent):
        self.id, self.variant, self.opponent = new_id(), variant, opponent
        self.buttons, self.page, self.errors = {}, "", []
        self.pills = self.picked = None  # a page's line of pills, and the label of the one that is on
        self.place = "play", f"game={variant}"

    async def arrive(self, server):
        address, cookie = f"ws://127.0.0.1:{server.port}/_stcore/stream", {"Cookie": f"{COOKIE}={self.id}"}
        self.socket = await connect(
            address, subprotocols=["streamlit"], additional_headers=cookie, max_size=None, proxy=None
        )
        await self.send()
        await self.receive()

    async def leave(self):
        await self.socket.close()

    async def send(self, button=None):
        message = BackMsg()
        message.rerun_script.page_name, message.rerun_script.query_string = self.place
        message.rerun_script.page_script_hash = self.page
        if button:
            message.rerun_script.widget_states.widgets.add(id=button, trigger_value=True)
        if self.picked:
            message.rerun_script.widget_states.widgets.add(id=self.pills).string_array_value.data.append(self.picked)
        await self.socket.send(message.SerializeToString())

    async def receive(self):
        """Read until the page is complete, the bots' replies included."""
        while True:
            message = ForwardMsg.FromString(await self.socket.recv())
            element = message.delta.new_element
            if message.HasField("new_session"):
                self.buttons = {}
            elif message.HasField("navigation"):
                self.page = message.navigation.page_script_hash
            elif element.HasField("button") and not element.button.disabled:
                self.buttons[element.button.id.split("-", 2)[2]] = element.button.id
            elif element.HasField("button_group"):
                self.pills = element.button_group.id
            elif element.HasField("exception") or element.HasField("alert"):
                self.errors.append(str(element))
            elif message.HasField("script_finished") and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
                return

    def choose(self, rng):
        """The button of a move, or of the next game."""
        for prefix in (f"choice-opponent-{self.opponent}", "choice-rematch", "choice-", "card-"):
            if found := [button for key, button in self.buttons.items() if key.startswith(prefix)]:
                return rng.choice(found)
        raise AssertionError(f"nothing to click among {list(self.buttons)}")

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

    def card_of(self, button):
        """A list of the card that this button plays, if it plays one."""
        key = button.split("-", 2)[2]
        return [USUAL_GAMES[self.variant].deck.code[int(key.split("-")[1])]] if key.startswith("card-") else []
