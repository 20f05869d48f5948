"""The five courses, by variant."""

from . import circle, football, matchsticks, race, rows

COURSES = {module.COURSE.variant: module.COURSE for module in (football, race, rows, circle, matchsticks)}
