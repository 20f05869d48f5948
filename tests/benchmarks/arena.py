"""The command's series on one core and on all: `python -m tests.benchmarks.arena`."""

import json
import subprocess
import sys
import time

from tests.benchmarks.scratch import scratch

SERIES = (
    "football reader master --games 100",
    "football reader master --games 1000",
    "rows master greedy random random --option deals=1 --games 200",
    "circle greedy random random random --games 8000",
)


def run(words):
    began = time.perf_counter()
    output = subprocess.check_output([sys.executable, "-m", "engine.command", "arena", "--json", *words.split()])
    return time.perf_counter() - began, [seat | {"ms_per_move": 0} for seat in json.loads(output)["seats"]]


if __name__ == "__main__":
    with scratch():
        for words in SERIES:
            (alone, results), (together, same) = run(f"{words} --cores 1"), run(words)
            print(f"{words}: {alone:.1f} s, then {together:.1f} s, {alone / together:.2f}x; same: {results == same}")
