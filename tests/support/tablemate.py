"""A browser without a screen at a shared table. It listens all the time, since others move too."""

import asyncio
import re
from contextlib import suppress

from websockets import ConnectionClosed

from tests.support.pupil import Pupil
from tests.support.tab import Shown


class Tablemate(Pupil):
    def __init__(self, player, table, host="127.0.0.1"):
        super().__init__(None, None, player, host)
        self.name, self.place = player.name, ("play", f"table={table}")

    async def arrive(self, server):
        await super().arrive(server)
        self.line, self.table = await self.connect(server, self.address), Shown()
        self.table.hear(await self.line.recv())
        self._news = asyncio.Condition()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        with suppress(ConnectionClosed):
            async for message in self.line:
                self.table.hear(message)
                self.table.messages.clear()
                async with self._news:
                    self._news.notify_all()

    async def until(self, holds):
        async with self._news:
            await self._news.wait_for(holds)

    async def until_confirmed(self):
        await self.until(lambda: self.table.facts["heard"] == self.presses)
        if notice := self.table.part("notice"):
            self.errors.append(notice)

    async def until_due(self):
        await self.until(lambda: self.table.ways_on)

    @property
    def position(self):
        """The match, and the number of its moves."""
        return re.match(r"(\w+)-(\d+)", self.table.decision).groups()

    def shows_move(self, mover, position):
        """Whether this screen has the move that somebody made there: revealed, or as no longer thinking."""
        match, moves = self.position
        if match != position[0] or moves != position[1]:
            return match != position[0] or int(moves) > int(position[1])
        return f"{mover.name} is thinking" not in self.table.part("rows")
