"""A seeded random walk of 5,000 actions: `python -m tests.benchmarks.walk [SEED]`."""

import logging
import sys

from tests.benchmarks.scratch import scratch
from tests.support.walking import walk

if __name__ == "__main__":
    logging.disable(logging.WARNING)
    with scratch():
        seed = int(sys.argv[1]) if sys.argv[1:] else 0
        used = walk(4000, seed) + walk(1000, seed, in_class=True)
    for (page, kind), count in sorted(used.items()):
        print(f"{page:10} {kind:16} {count}")
    print(f"{used.total()} actions, no exception")
