"""How far a player has come in each game, and what to do next."""

from msgspec import Struct

from engine import practice
from engine.lessons import quick
from engine.lessons.progress import NOTE, Summary, summary
from engine.practice import supply
from engine.store.player_store import PlayerStore
from engine.tables import partner
from engine.variants import VARIANTS

# Each step with its page and any further part of its address, the most pressing first.
STEPS: dict[str, tuple[str, dict[str, str]]] = {
    "carry_on": ("play", {}),
    "finish_quick": ("learn", {}),
    "learn_on": ("learn", {"course": "full"}),
    "first_game": ("learn", {}),
    "repeat": ("practice", {}),
    "play": ("play", {}),
    "start": ("learn", {}),
}


class Headway(Struct, frozen=True):
    step: str  # a key of STEPS
    course: Summary
    beaten: tuple[str, ...]


def headway(store: PlayerStore) -> dict[str, Headway]:
    """By variant."""
    courses, quick_starts = store.notes(NOTE), store.notes(quick.NOTE)
    waiting, played = {entry.variant for entry in store.in_progress()}, store.played()
    for name in played & VARIANTS.keys():
        supply.catch_up(store, name)  # so that the mistakes of their matches fall due
    found = {}
    for name, variant in VARIANTS.items():
        course, (done, steps) = summary(variant.course, courses.get(NOTE + name)), quick.progress(quick_starts, name)
        is_due = {
            "carry_on": name in waiting,
            "finish_quick": 0 < done < steps and name not in played and not course.done,
            "learn_on": 0 < course.done < course.steps,
            "first_game": name not in played and (0 < done == steps or course.done == course.steps),
            "repeat": practice.due(store, name) > 0,
            "play": name in played,
            "start": True,
        }
        found[name] = Headway(next(step for step in STEPS if is_due[step]), course, partner.beaten(store, name))
    return found


def most_pressing(games: dict[str, Headway]) -> str:
    return min(games, key=lambda variant: list(STEPS).index(games[variant].step))
