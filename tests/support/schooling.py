"""Pupils and their lessons, put straight into the store."""

from engine.lessons import progress
from engine.lessons.study import Study
from engine.room import roster, tabs
from engine.store.browsers import Browser
from engine.store.rows import new_id
from tests.support.lessons import answered


def enrol(name):
    """On a device of their own."""
    return roster.enrol(Browser(new_id()), name)


def teacher():
    browser = Browser(new_id())
    browser.make_owner()
    return browser


def open_tab(pupil, page="home", subject="", **query):
    tab = tabs.OpenTab()
    tab.show(pupil.id, page, query)
    tab.subject, tab.line = subject, lambda: None
    return tab


def learn(pupil, course, steps):
    """Work on in a course: each letter is a step solved (`+`), a wrong answer (`x`) or a hint (`?`)."""
    study = Study.resume(course, pupil.store.note(progress.NOTE + course.variant), seed=1)
    for step in steps:
        cell = study.cell
        if step != "+":
            study = study.hint() if step == "?" else answered(study, right=False)
        while step == "+" and not study.solved(cell):
            study = answered(study, right=True)
    pupil.store.set_note(progress.NOTE + course.variant, progress.write(study.progress))
    return study
