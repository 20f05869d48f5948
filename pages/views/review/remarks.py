"""A review's remarks as HTML: words first, and the numbers one click deeper."""

from collections.abc import Sequence

from engine.coach.advice import Review, Verdict
from engine.text.catalogue import Text
from engine.text.narration import name_move
from pages.boards.painter import AnyPainter
from pages.widgets.markup import table, tag

CAUSES = ("own", "opponent", "luck")
SLIGHT = 0.005  # a chance that rounds to 0%


def exactness(t: Text, exact: bool) -> str:
    return tag("span", t("app.exact" if exact else "app.estimated"), "mark")


def deeper(summary: str, body: str) -> str:
    return f"<details>{tag('summary', summary)}{body}</details>"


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


def _judged(painter: AnyPainter, verdict: Verdict, key: str) -> str:
    """A choice and what the coach makes of it. What was better than a mistake stays folded away."""
    t = painter.t
    choice = tag("b", ("✗ " if verdict.flagged else "✓ ") + t(key, move=name_move(painter.game, verdict.played)))
    if verdict.flagged:
        answer = deeper(t("review.answer"), tag("p", t(verdict.words)))
        return f"<p>{choice} {tag('span', t('review.mistake'))}</p>{answer}"
    return f"<p>{choice} {tag('span', t(verdict.words))}</p>"


def _note(body: str, style: str) -> str:
    return f'<div class="note remark {style}" role="status">{body}</div>'


def turn(painter: AnyPainter, found: Review, moves: range, verdicts: Sequence[Verdict]) -> str:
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
    numbers = f"<p>{tag('span', ' '.join(figures))} {exactness(t, found.exact)}</p>"
    said = "".join(_judged(painter, verdict, "review.chose") for verdict in verdicts) or tag("p", t("review.idle"))
    return _note(said + deeper(t("app.numbers"), numbers), "bad" * any(verdict.flagged for verdict in verdicts))


def attempt(painter: AnyPainter, first: Verdict, tried: Verdict | None) -> str:
    """What the coach says while a move is tried again."""
    if tried is None:
        key = "review.retry.better" if first.flagged else "review.retry.explore"
        return _note(tag("p", painter.t(key, move=name_move(painter.game, first.played))), "")
    return _note(_judged(painter, tried, "review.retry.tried"), "bad" if tried.flagged else "good")


def _points(t: Text, chance: float) -> str:
    return t.number(100 * chance, signed=True, decimals=1)


def causes(t: Text, found: Review) -> str:
    """How far each player's errors and luck moved the chances, where the coach can tell them apart."""
    if not (swings := found.figures.get("swings")):
        return ""
    totals = {cause: sum(swing[cause] for swing in swings) for cause in CAUSES}
    widest = max(0.5, *map(abs, totals.values()))
    bars = "".join(
        f"<li>{tag('b', t(f'review.cause.{cause}'))}"
        f'<span class="pull {"down" * (total < 0)}" style="--share:{abs(total) / widest:.3f}"></span>'
        f"{tag('small', t('review.pull.' + ('none' if abs(total) < SLIGHT else 'up' if total > 0 else 'down')))}</li>"
        for cause, total in totals.items()
    )
    sums: dict[str, float] = {cause: round(100 * total, 1) for cause, total in totals.items()}
    ends = _change(found, 0, len(swings) - 1, 1)
    sums["luck"] = ends["after"] - ends["before"] - sums["own"] - sums["opponent"]  # so that the rounded parts add up
    working = t("review.causes.sum", **ends, **{cause: _points(t, total / 100) for cause, total in sums.items()})
    sheet = table(
        (t("play.which_turn"), *(t(f"review.cause.{cause}") for cause in CAUSES), t("review.causes.chance")),
        (
            (str(number), *(_points(t, swing[cause]) for cause in CAUSES), t.number(100 * chance, decimals=1))
            for number, (swing, chance) in enumerate(zip(swings, found.chances[1:], strict=True), 1)
        ),
    )
    return (
        f'<section class="note">{tag("h2", t("review.causes.title"))} {exactness(t, found.exact)}'
        f'{tag("p", t("review.causes.lead"))}<ul class="pulls">{bars}</ul>'
        f"{deeper(t('app.numbers'), tag('p', working) + sheet)}</section>"
    )
