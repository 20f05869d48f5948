"""Who can play which game. Compiled opponents are imported only when they are asked to move."""

from pkgutil import resolve_name

from ..game import AnyGame, Refusal
from .bot import Bot

_SIMPLE = "engine.bots.simple"
_CLASH = {"random": f"{_SIMPLE}:RANDOM", "highest": f"{_SIMPLE}:HIGHEST", "reader": "engine.bots.reader:READER"}
_ROWS = {
    "random": f"{_SIMPLE}:RANDOM",
    "greedy": f"{_SIMPLE}:GREEDY",
    "flat": "engine.bots.rows:FLAT",
    "master": "engine.bots.rows:MASTER",
}
BOTS = {
    "football": _CLASH | {"master": "engine.bots.football:MASTER"},
    "race": _CLASH | {"master": "engine.bots.race:MASTER"},
    "rows": _ROWS,
    "circle": _ROWS,
}

# What the app offers, gentlest first. The race leaves out `highest`, which would give its secret away.
LADDERS = {name: tuple(bots) for name, bots in BOTS.items()} | {"race": ("random", "reader", "master")}
FACES = {"random": "🐣", "highest": "🦁", "greedy": "🐹", "flat": "🐙", "reader": "🦊", "master": "🦉"}


def bot(game: AnyGame, name: str) -> Bot:
    if name not in BOTS[game.name]:
        raise Refusal("unknown_bot", word=name, bots=", ".join(BOTS[game.name]))
    found: Bot = resolve_name(BOTS[game.name][name])
    return found


def is_instant(game: AnyGame, name: str) -> bool:
    """Whether the opponent needs neither compiled code nor time to think."""
    return BOTS[game.name][name].startswith(_SIMPLE)
