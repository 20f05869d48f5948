"""What one refresh of the teacher's live view costs with a full class: `python -m tests.benchmarks.glance`."""

import time
from random import Random

from engine.lessons.quick import QUICK_STARTS
from engine.room import roster
from engine.store.database import database
from engine.text.catalogue import text
from engine.variants import VARIANTS
from pages.views.classroom.live_view import glance
from pages.widgets.markup import to_html
from tests.benchmarks.scratch import median_and_p95, scratch
from tests.support.schooling import enrol, learn, open_tab

COURSES = [*QUICK_STARTS.values(), *(variant.course for variant in VARIANTS.values())]


def fill_class(names):
    """Each has come some way in all ten courses, and is in one of them now. Returns their tabs."""
    rng, tabs = Random(1), []
    for pupil in map(enrol, names):
        for course in COURSES:
            steps = sum(not cell.checks for cell in course.cells.values())
            learn(pupil, course, "".join(rng.choices(("+", "?+"), (4, 1), k=rng.randrange(steps // 2, steps))))
        tabs.append(open_tab(pupil, "learn", rng.choice(COURSES).variant))
    return tabs


def refresh():
    start = time.thread_time()
    to_html(glance(text("en")))
    return 1000 * (time.thread_time() - start)


def main():
    with scratch():
        tabs = database().atomically(lambda: fill_class(f"Pupil {number}" for number in range(roster.MOST_PUPILS)))
        print(f"first: {refresh():.0f} ms")
        for answers in (0, 20):
            times = []
            for turn in range(50):
                for number, tab in enumerate(Random(turn).sample(tabs, answers)):
                    store, note = roster.listed(tab.player).store, f"course:{tab.subject}"
                    store.set_note(note, store.note(note) | {"seed": 100 * turn + number + 2})
                times.append(refresh())
            print(
                "after {} pupils have answered: median {:.1f} ms, p95 {:.1f} ms".format(answers, *median_and_p95(times))
            )


if __name__ == "__main__":
    main()
