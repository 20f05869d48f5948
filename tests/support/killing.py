"""Kills a server of our own in the middle of moves."""

import asyncio
from random import Random

from engine.variants import VARIANTS
from tests.support.gathering import enrolled, restarted, started
from tests.support.pupil import Pupil
from tests.support.tablemate import Tablemate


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


def _choices(table, seat):
    """All that the seat has played or chosen, as the next start of the app finds it."""
    saved = restarted(table).sitting.write()
    words = [move[seat] for move in saved["moves"]] + [word for by, word in saved["seats"]["chosen"] if by == seat]
    return [word for word in words if word]


async def lost_shared_moves(server, kills):
    """The same at shared tables, for moves of any kind. The store of this process has to be the server's."""
    rng, lost, confirmed = Random(2), 0, []
    tables = dict.fromkeys(VARIANTS)
    players = {name: enrolled(f"{name} 1", f"{name} 2") for name in VARIANTS}

    async def move(mate, made, *, wait):
        if moves := [word for word in mate.table.moves if not word.startswith(("head", "stick"))]:  # one tap each
            await mate.press_on(word := rng.choice(moves))
            if wait:
                await mate.until_confirmed()
                assert not mate.errors, mate.errors
                made.append(word)
                confirmed.append(word)

    for _ in range(kills):
        for name, table in tables.items():
            if table is None or restarted(table).sitting.match.outcome.over:
                tables[name] = started(VARIANTS[name].first_game, players[name], seed=rng.getrandbits(53))
        mates = {
            Tablemate(player, table.id): (table, seat, _choices(table, seat))
            for name, table in tables.items()
            for seat, player in enumerate(players[name])
        }
        with server:
            for mate in mates:
                await mate.arrive(server)
            for wait in (True, True, False):
                for mate, (_, _, made) in mates.items():
                    await move(mate, made, wait=wait)
            await asyncio.sleep(rng.uniform(0, 0.03))
        for table, seat, made in mates.values():
            stored = _choices(table, seat)
            lost += stored[: len(made)] != made or len(stored) > len(made) + 1
    return lost, len(confirmed)
