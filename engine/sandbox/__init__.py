"""Positions set up by hand, why one is impossible, and playing on from one."""

from typing import Any

from engine.game import AnyGame
from engine.sandbox.duels import PitchBench, TrackBench
from engine.sandbox.editor import Bench
from engine.sandbox.rows import TableBench

AnyBench = Bench[Any, Any]
_BENCHES: dict[str, type[AnyBench]] = {
    "football": PitchBench,
    "race": TrackBench,
    "rows": TableBench,
    "circle": TableBench,
}


def bench_for(game: AnyGame) -> AnyBench:
    return _BENCHES[game.name](game)
