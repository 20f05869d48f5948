"""Questions that fit any game."""

from collections.abc import Callable, Iterable
from typing import Any

from ...text.catalogue import Phrase, phrase
from ..scene import YOU, Run
from ..tasks import Option


def slip(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"lessons.slip.{key}", **facts)


def answer(key: str, /, **facts: Any) -> Phrase:
    return phrase(f"lessons.answer.{key}", **facts)


def numbers(right: float, slips: Iterable[tuple[float, Phrase]], label: Callable[[Any], Phrase]) -> list[Option]:
    """The right number among those that likely mistakes lead to. Of two mistakes with one result, the first counts."""
    reasons: dict[float, Phrase | None] = {right: None}
    for value, why in slips:
        reasons.setdefault(value, why)
    return [Option(f"{value or 0:g}", label(value), reasons[value]) for value in sorted(reasons)]  # no key is "-0"


def seats(run: Run, why_not: Callable[[int], Phrase | None]) -> list[Option]:
    return [
        Option(f"seat {seat}", answer("name", name=name), why_not(seat))
        for seat, name in enumerate(run.start.cast.names)
    ]


def who_wins(run: Run) -> list[Option]:
    outcome, cast, game = run.outcome, run.start.cast, run.game
    too_soon = None if outcome.over else slip(f"not_over.{game.name}")
    best = outcome.scores[game.leaders(outcome.scores)[0]]
    shared = len(outcome.winners) > 1

    def why_not(seat: int) -> Phrase | None:
        if seat in outcome.winners:
            return slip("shared", best=best) if shared else None
        key = "lessons.slip." + ("too_few" if game.high_wins else "too_many")
        return too_soon or cast.about(seat, key, score=outcome.scores[seat], best=best)

    return [
        *seats(run, why_not),
        Option("shared", answer("draw" if game.seats == 2 else "shared"), too_soon or _unless(shared, best)),
        Option("on", answer("goes_on"), outcome.why),
    ]


def _unless(shared: bool, best: float) -> Phrase | None:
    return None if shared else slip("not_shared", best=best)


def cards_held(run: Run) -> list[Option]:
    """In the clash games: the size of the hand at the next clash."""
    game, whole = run.game, len(run.game.deck.cards)
    before, now = (len(game.hand(scene.state, YOU)) for scene in (run.start, run.now))
    left = before - len(run.start.scripts[YOU])
    if now == whole:
        why = slip(f"picked_up.{game.name}")
        slips = [(left, why), (before, why), (whole - 3, slip("all_thirteen"))]
    else:
        slips = [(before, slip("spent")), (whole, slip(f"no_pick_up.{game.name}")), (left - 1, slip("one_each"))]
    return numbers(now, slips, lambda n: answer("cards", n=n))
