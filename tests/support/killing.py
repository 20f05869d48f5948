"""Kills a server of our own in the middle of moves."""

import asyncio
from random import Random

from engine.variants import VARIANTS
from tests.support.pupil import Pupil


async def lost_moves(server, kills, linger=0.0):
    """How often a confirmed card was missing after a kill, and how many cards were confirmed in all."""
    rng, lost = Random(1), 0
    played = {Pupil(variant, "random"): [] for variant in VARIANTS}
    for _ in range(kills):
        with server:
            for pupil, cards in played.items():
                await pupil.arrive(server)
                for _ in range(3):
                    cards += await pupil.move(rng)
            await asyncio.sleep(rng.uniform(0, linger))
            for pupil in played:
                await pupil.press(rng)
            await asyncio.sleep(rng.uniform(0, 0.02))
        for pupil, cards in played.items():
            stored = pupil.cards_stored(server)
            lost += stored[: len(cards)] != cards or len(stored) > len(cards) + 1 or bool(pupil.errors)
            cards[:] = stored
    return lost, sum(map(len, played.values()))
