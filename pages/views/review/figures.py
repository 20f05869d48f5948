"""A review's numbers, one click deeper."""

from htpy import Element, Node, details, p, summary

from engine.coach.advice import Review
from engine.text.catalogue import Text
from engine.text.narration import name_move
from pages.views.review.reviewing import Replay
from pages.widgets.markup import sheet

CAUSES = ("own", "opponent", "luck")


def _points(t: Text, points: float) -> str:
    return t.number(points, signed=True, decimals=1)


def _split(t: Text, found: Review) -> Node:
    """How far each player's cards, and the way they met, moved the chances against perfect play."""
    if not (swings := found.figures.get("swings")):
        return None
    before, after = (round(100 * found.chances[end], 1) for end in (0, -1))
    sums: dict[str, float] = {cause: round(100 * sum(swing[cause] for swing in swings), 1) for cause in CAUSES}
    sums["luck"] = after - before - sums["own"] - sums["opponent"]  # so that the rounded parts add up
    working = t("review.split.sum", before=before, after=after, **{cause: _points(t, sums[cause]) for cause in CAUSES})
    by_turn = (
        (str(number), *(_points(t, 100 * swing[cause]) for cause in CAUSES), t.number(100 * chance, decimals=1))
        for number, (swing, chance) in enumerate(zip(swings, found.chances[1:], strict=True), 1)
    )
    heads = t("play.which_turn"), *(t(f"review.split.{name}") for name in (*CAUSES, "chance"))
    return [p[working], sheet(heads, by_turn)]


def _mistakes(t: Text, now: Replay, found: Review) -> Node:
    lines = [
        (
            str(now.turn_of(verdict.number)),
            *(t(name_move(now.match.game, move)) for move in (verdict.played, verdict.best)),
            t.number(verdict.cost, decimals=1) + (f" ± {t.number(verdict.noise, decimals=1)}" if verdict.noise else ""),
        )
        for verdict in found.verdicts
        if verdict.flagged
    ]
    heads = t("play.which_turn"), t("review.errors.played"), t("review.errors.best"), t("review.errors.cost")
    return [p[t("review.errors.about", unit=found.unit)], sheet(heads, lines)] if lines else None


def numbers(t: Text, now: Replay, found: Review) -> Element | None:
    parts = [part for part in (_mistakes(t, now, found), _split(t, found)) if part]
    return details(".numbers")[summary[t("app.numbers")], parts] if parts else None
