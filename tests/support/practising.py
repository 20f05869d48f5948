"""A player with something to practise."""

from functools import cache

from engine.bots.arena import play
from engine.bots.partner import PARTNER
from engine.bots.simple import RANDOM
from engine.lessons import progress
from engine.lessons.study import Study
from engine.practice import games, jobs
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS
from tests.support.lessons import answered


@cache
def finished(variant):
    game = VARIANTS[variant].first_game
    match = play(game, [RANDOM] * game.seats, [None] * game.seats, 0).match
    return Sitting(match, Seats((PERSON, *[PARTNER] * (game.seats - 1)), 0)), jobs.findings(match, 0)


def with_match(store, variant):
    sitting, found = finished(variant)
    games.keep(store, store.entry(store.add(sitting).id), found)
    return found


def miss_a_step(store, course, name):
    study = Study.resume(course, store.note(progress.NOTE + course.variant), 1).open(course.cells[name])
    study = answered(study, right=False)
    store.set_note(progress.NOTE + course.variant, progress.write(study.progress))
