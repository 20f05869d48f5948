"""A review's remarks as HTML: words first, and the numbers one click deeper."""

from collections.abc import Sequence

from htpy import Element, Node, b, details, div, h2, li, p, section, small, span, summary, ul

from engine.coach.advice import Review, Verdict
from engine.text.catalogue import Text
from engine.text.narration import name_move
from pages.boards.painter import AnyPainter
from pages.widgets.markup import exactness, sheet, suited

CAUSES = ("own", "opponent", "luck")
SLIGHT = 0.005  # a chance that rounds to 0%


def deeper(label: str, *body: Node) -> Element:
    return details[summary[label], body]


def _change(found: Review, first: int, last: int, decimals: int) -> dict[str, float]:
    return {
        "before": round(100 * found.chances[first], decimals),
        "after": round(100 * found.chances[last + 1], decimals),
    }


def teaser(t: Text, found: Review, number: int) -> str:
    """What can be said of a move without giving away a better one."""
    for verdict in found.verdicts:
        if verdict.flagged and verdict.number == number:
            key = "review.got_away" if found.chances[number + 1] > found.chances[number] + SLIGHT else "review.puzzle"
            return t(key, cost=round(verdict.cost, 1 if verdict.cost < 2 else 0), unit=found.unit)
    return t("review.went", **_change(found, number, number, 0))


def _judged(painter: AnyPainter, verdict: Verdict, key: str) -> Node:
    """A choice and what the coach makes of it. What was better than a mistake stays folded away."""
    t = painter.t
    choice = b[suited(("✗ " if verdict.flagged else "✓ ") + t(key, move=name_move(painter.game, verdict.played)))]
    if verdict.flagged:
        answer = deeper(t("review.answer"), p[suited(t(verdict.words))])
        return [p[choice, " ", span[t("review.mistake")]], answer]
    return p[choice, " ", span[suited(t(verdict.words))]]


def _note(*body: Node, tone: str | None = None) -> Element:
    return div(class_=["note", "remark", tone], role="status")[body]


def turn(painter: AnyPainter, found: Review, moves: range, verdicts: Sequence[Verdict]) -> Element:
    """What the coach says about one turn."""
    t = painter.t
    figures = [t("review.went", **_change(found, moves[0], moves[-1], 1))]
    for verdict in verdicts:
        cost = t.number(verdict.cost, decimals=1)
        if verdict.noise:
            cost += f" ± {t.number(verdict.noise, decimals=1)}"
        figures.append(t("review.cost", move=name_move(painter.game, verdict.played), cost=cost, unit=found.unit))
    for swing in found.figures.get("swings", ())[moves.start : moves.stop]:
        figures.append(t("review.split", **{cause: _points(t, swing[cause]) for cause in CAUSES}))
    numbers = p[span[suited(" ".join(figures))], " ", exactness(t, found.exact)]
    said = [_judged(painter, verdict, "review.chose") for verdict in verdicts]
    tone = "bad" if any(verdict.flagged for verdict in verdicts) else None
    return _note(said or p[t("review.idle")], deeper(t("app.numbers"), numbers), tone=tone)


def attempt(painter: AnyPainter, first: Verdict, tried: Verdict | None) -> Element:
    """What the coach says while a move is tried again."""
    if tried is None:
        key = "review.retry.better" if first.flagged else "review.retry.explore"
        return _note(p[suited(painter.t(key, move=name_move(painter.game, first.played)))])
    return _note(_judged(painter, tried, "review.retry.tried"), tone="bad" if tried.flagged else "good")


def _points(t: Text, chance: float) -> str:
    return t.number(100 * chance, signed=True, decimals=1)


def _pull(t: Text, cause: str, total: float, widest: float) -> Element:
    way = "none" if abs(total) < SLIGHT else "up" if total > 0 else "down"
    bar = span(class_=["pull", {"down": total < 0}], style=f"--share:{abs(total) / widest:.3f}")
    return li[b[t(f"review.cause.{cause}")], bar, small[t(f"review.pull.{way}")]]


def causes(t: Text, found: Review) -> Element | None:
    """How far each player's errors and luck moved the chances, where the coach can tell them apart."""
    if not (swings := found.figures.get("swings")):
        return None
    totals = {cause: sum(swing[cause] for swing in swings) for cause in CAUSES}
    widest = max(0.5, *map(abs, totals.values()))
    sums: dict[str, float] = {cause: round(100 * total, 1) for cause, total in totals.items()}
    ends = _change(found, 0, len(swings) - 1, 1)
    sums["luck"] = ends["after"] - ends["before"] - sums["own"] - sums["opponent"]  # so that the rounded parts add up
    working = t("review.causes.sum", **ends, **{cause: _points(t, total / 100) for cause, total in sums.items()})
    by_turn = sheet(
        (t("play.which_turn"), *(t(f"review.cause.{cause}") for cause in CAUSES), t("review.causes.chance")),
        (
            (str(number), *(_points(t, swing[cause]) for cause in CAUSES), t.number(100 * chance, decimals=1))
            for number, (swing, chance) in enumerate(zip(swings, found.chances[1:], strict=True), 1)
        ),
    )
    return section(".note")[
        h2[t("review.causes.title")],
        " ",
        exactness(t, found.exact),
        p[t("review.causes.lead")],
        ul(".pulls")[[_pull(t, cause, total, widest) for cause, total in totals.items()]],
        deeper(t("app.numbers"), p[working], by_turn),
    ]
