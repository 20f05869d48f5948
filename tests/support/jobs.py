"""Jobs for the workers' tests, in a module that a worker can import."""

import os
import time
from pathlib import Path

from engine import folders, workers
from engine.game import Refusal
from engine.variants.variant import Experts, HeadStart


def count_until_stopped(file):
    try:
        for step in range(10_000):
            workers.report(step / 10_000)
            sum(range(100_000))
            time.sleep(0.005)
    finally:
        Path(file).write_text("ended")


def hang_once(file, how):
    if not Path(file).exists():
        Path(file).write_text(str(os.getpid()))
        os._exit(1) if how == "die" else time.sleep(600)
    return os.getpid()


def refuse():
    raise Refusal("no_such_seat", last=3)


def noted_experts():
    """Each stage of their warm-up leaves a file in the cache folder."""

    def note(stage):
        return lambda *_: (folders.cache() / stage).touch()

    return Experts({}, None, note("whole"), head_start=HeadStart(note("needed"), note("aside")))
