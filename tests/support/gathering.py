"""Players and shared tables, made through the engine."""

from engine.room import hall
from engine.room.shared_keeper import Gathering
from tests.support.schooling import enrol


def enrolled(*names):
    """Pupils, each with a browser of their own."""
    return [enrol(name) for name in names]


def started(game, players, opponent="random", hints=False, seed=7_654_321_987):
    table = hall.add(Gathering(players[0].id, opponent, hints, ("",) * game.seats), game, seed)
    for player in players:
        table.sit(player)
    table.start()
    return table


def restarted(table):
    """The table as the next start of the app finds it."""
    hall._load.cache_clear()
    return hall.find(table.id)
