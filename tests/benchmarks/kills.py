"""Kill the server 20 times, in mid-move and while it solves football: `python -m tests.benchmarks.kills`."""

import asyncio
import os
import subprocess
import sys

from tests.benchmarks.scratch import scratch
from tests.support.killing import lost_moves, lost_shared_moves
from tests.support.server import Server

KILLS = 20
HALF_TIME_LEAD = """
from engine.games.football import Pitch
from engine.solver.football import value
print(value(Pitch(goals=(1, 0), half=2)))
"""

if __name__ == "__main__":
    with scratch() as folder:
        os.environ["PITCH_AND_ROWS_CACHE"] = str(folder / "cache")  # empty, so that each start begins the solve
        lost, cards = asyncio.run(lost_moves(Server(folder / "home"), KILLS, linger=3))
        print(f"{KILLS} kills, {cards} cards played, confirmed cards lost: {lost}")
        os.environ["PITCH_AND_ROWS_HOME"] = str(folder / "home")
        lost, moves = asyncio.run(lost_shared_moves(Server(folder / "home"), KILLS))
        print(f"{KILLS} kills at shared tables, {moves} moves confirmed, lost: {lost}")
        print("a one-goal lead at half-time, from the cache that the kills left:", flush=True)
        subprocess.run([sys.executable, "-c", HALF_TIME_LEAD], check=True)
