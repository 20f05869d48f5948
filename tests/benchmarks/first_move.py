"""The wait for a first strong move or hint, from an empty cache: python -m tests.benchmarks.first_move [GAME ...]

Each figure comes from a new process. Its CPU seconds include those of the workers.
"""

import os
import subprocess
import sys
import tempfile
import time
from threading import Thread

import psutil

import engine
from engine import preparation, workers
from engine.tables import coaching
from engine.variants import VARIANTS

GAMES = ("football", "race", "rows", "circle")


def in_app(variant, match):
    """A hint, asked for just as the app has begun to prepare every game in the background."""
    while job := preparation.pending(variant):
        job.result()
    workers.PROMPT.run(coaching.hint, match.game, match.view(0))


WAYS = {
    "app, hint": in_app,
    "Python, master": lambda variant, match: engine.choose("master", match, 0),
    "Python, advice": lambda variant, match: engine.advice(match),
}


def measure(name, way):
    variant = VARIANTS[name]
    match = engine.Match.begin(variant.game).deal(seed=0)
    if WAYS[way] is in_app:
        Thread(target=preparation.prepare_all, daemon=True).start()
        time.sleep(0.1)
    began = time.perf_counter()
    WAYS[way](variant, match)
    waited, me = time.perf_counter() - began, psutil.Process()
    used = sum(sum(process.cpu_times()[:4]) for process in (me, *me.children()))
    print(f"{name:10}{way:16}{waited:6.1f} s{used:7.1f} CPU s", flush=True)
    os._exit(0)  # the workers leave with it


def main(names):
    for name in names:
        for way in WAYS:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
                script = f"from tests.benchmarks.first_move import measure; measure({name!r}, {way!r})"
                environment = os.environ | {"PITCH_AND_ROWS_CACHE": cache, "PYTHONWARNINGS": "ignore"}
                subprocess.run([sys.executable, "-c", script], env=environment, check=True)


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
