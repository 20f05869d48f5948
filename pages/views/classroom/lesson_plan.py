"""A lesson on counting chances, to print: the plan, the worksheet and the answers, an A4 page each."""

from fractions import Fraction
from itertools import accumulate
from pathlib import Path
from string import Template

from htpy import (
    Element,
    Node,
    article,
    b,
    div,
    h1,
    h2,
    header,
    li,
    ol,
    p,
    section,
    small,
    span,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from engine.games.rows import FULL
from engine.room import worksheet
from engine.room.worksheet import POSITIONS, REPEATS, Working
from engine.strategy.puzzles import Puzzle
from engine.text.catalogue import Text, preferred, text
from pages.app.gate import COOKIE, browser_of
from pages.app.session import Visit
from pages.views.strategy.puzzle_screen import MANY
from pages.widgets import files
from pages.widgets.markup import to_html

DOCUMENT = Template(Path(__file__).with_name("lesson_plan.html").read_text("utf-8"))
STEPS = {"join": 4, "rules": 7, "guess": 4, "count": 11, "reveal": 5, "full": 9, "close": 5}  # minutes
MINUTES = sum(STEPS.values())
LABELS = {  # of the app's pages and buttons, as the plan's placeholders call them
    "classroom": "app.page.classroom",
    "invite": "room.part.door",
    "open": "room.open",
    "learn": "app.page.learn",
    "game": "games.rows.name",
    "quick": "quick.title",
    "part": "room.part.question",
    "ask": "question.ask",
    "reveal": "question.reveal",
    "next": "question.next",
    "strategy": "app.page.strategy",
    "chapter": "strategy.rows.tab",
}
COLUMNS = ("own", "end", "between", "seen", "fitting", "bad", "chance")

# Of each hand, the card that the further questions are about; the first card of A is the worked example.
FIRST, SECOND = worksheet.workings(POSITIONS["A"]), worksheet.workings(POSITIONS["B"])
EXAMPLE, REPEATED, AGAINST_TWO = FIRST[0], FIRST[1], SECOND[2]


def _percent(t: Text, chance: Fraction) -> str:
    share = 100 * chance
    return t(f"lesson_plan.{'exactly' if share.denominator == 1 else 'about'}", share=round(share))


def _chance(t: Text, working: Working) -> str:
    return f"{working.bad}/{working.unseen} = {working.chance} {_percent(t, working.chance)}"


def _heading(t: Text, page: str, aside: Node) -> Element:
    return header[h1[t("lesson_plan.title")], p[b[t(f"lesson_plan.page.{page}")], " · ", aside]]


def _plan(t: Text) -> Element:
    labels = {name: t(key) for name, key in LABELS.items()}
    labels |= {f"sheet_{name}": t("question.sheet", name=name) for name in POSITIONS}
    labels["many"] = t("strategy.rows.many", deals=MANY)

    def note(name: str) -> Element:
        return p[b[t(f"lesson_plan.{name}.name")], " ", t(f"lesson_plan.{name}.words", **labels)]

    steps = [
        tr[th(scope="row")[f"{end - minutes}–{end}"], td[note(f"step.{name}")]]
        for (name, minutes), end in zip(STEPS.items(), accumulate(STEPS.values()), strict=True)
    ]
    return article(".plan")[
        _heading(t, "plan", t("lesson_plan.minutes", n=MINUTES)),
        [note(f"before.{name}") for name in ("aim", "age", "needed")],
        h2[t("lesson_plan.steps")],
        table(".steps")[tbody[steps]],
        [note(f"after.{name}") for name in ("slips", "faster", "offline")],
    ]


def _position(t: Text, name: str, puzzle: Puzzle) -> Element:
    def row(cards: tuple[int, ...]) -> Element:
        return div(".row")[[span(".card")[card] for card in cards], [span(".card.free")] * (FULL - len(cards))]

    hand = div(".row")[[span(".card")[card] for card in puzzle.view.hand]]
    return div(".position")[
        div(".rows")[[row(each.cards) for each in puzzle.view.board.rows]],
        div[h2[t("lesson_plan.position", name=name)], small[t("lesson_plan.hand")], hand],
    ]


def _cells(t: Text, working: Working) -> list[str]:
    gap, seen = working.gap, len(working.seen)
    return [
        str(gap.end),
        f"{gap.card} − {gap.end} − 1 = {working.between}",
        f"{seen} ({', '.join(map(str, working.seen))})" if seen else "0",
        f"{working.between} − {seen} = {len(gap.fitting)}",
        str(working.bad) if gap.room else f"{working.unseen} − {len(gap.fitting)} = {working.bad}",
        _chance(t, working),
    ]


def _counts(t: Text, workings: list[Working], *, solved: bool) -> Element:
    """On the pupil's sheet only the example is filled in, and not as far as the number of unseen cards."""

    def line(working: Working) -> Element:
        cells = _cells(t, working)
        given = len(cells) if solved else len(cells) - 1 if working is EXAMPLE else 0
        return tr[
            th(scope="row")[working.gap.card], [td[cell if nth < given else ""] for nth, cell in enumerate(cells)]
        ]

    heads = [th(scope="col", class_=name)[t(f"lesson_plan.column.{name}")] for name in COLUMNS]
    return table(".counts")[thead[tr[heads]], tbody[[line(each) for each in workings]]]


def _tasks(t: Text) -> dict[str, str]:
    facts = {"repeated": REPEATED.gap.card, "times": REPEATS, "card": AGAINST_TWO.gap.card}
    names = ("unseen", "gaps", "safest", "long_run", "full", "why", "two")
    return {name: f"{nth}. {t(f'lesson_plan.task.{name}', **facts)}" for nth, name in enumerate(names, 1)}


def _sheet(t: Text) -> Element:
    tasks, blank = _tasks(t), span(".blank")

    def task(name: str) -> Element:
        return p(".task")[span[tasks[name]], blank]

    return article(".worksheet")[
        _heading(t, "sheet", [t("lesson_plan.name"), span(".blank")]),
        p(".rules")[t("lesson_plan.rules", cards=len(POSITIONS["A"].game.deck.cards))],
        section[_position(t, "A", POSITIONS["A"]), div[task("unseen"), p[tasks["gaps"]]]],
        _counts(t, FIRST, solved=False),
        task("safest"),
        task("long_run"),
        section[_position(t, "B", POSITIONS["B"]), div[p[tasks["full"]], task("why")]],
        _counts(t, SECOND, solved=False),
        task("two"),
    ]


def _solutions(t: Text) -> dict[str, Node]:
    first, second = POSITIONS["A"], POSITIONS["B"]
    unseen, two = EXAMPLE.unseen, worksheet.risk_against_two(second, AGAINST_TWO.gap.card)

    def say(name: str, **facts: object) -> Element:
        return p(".answer")[t(f"lesson_plan.answer.{name}", **facts)]

    def safest(name: str, puzzle: Puzzle) -> Element:
        best = worksheet.by_safety(puzzle)[0]
        return say(name, card=best.gap.card, chance=str(best.chance))

    on_table, held = sum(len(row.cards) for row in first.view.board.rows), len(first.view.hand)
    return {
        "unseen": say("unseen", cards=len(first.game.deck.cards), table=on_table, held=held, unseen=unseen),
        "gaps": _counts(t, FIRST, solved=True),
        "safest": safest("safest", first),
        "long_run": say("long_run", times=REPEATS, chance=str(REPEATED.chance), mean=str(REPEATS * REPEATED.chance)),
        "full": _counts(t, SECOND, solved=True),
        "why": safest("why", second),
        "two": say(
            "two",
            first=f"{AGAINST_TWO.bad}/{unseen}",
            second=f"{AGAINST_TWO.bad - 1}/{unseen - 1}",
            chance=f"{two} {_percent(t, two)}",
        ),
    }


def _answers(t: Text) -> Element:
    solutions, certain = _solutions(t), next(each for each in SECOND if each.chance == 1)
    return article(".answers")[
        _heading(t, "answers", t("lesson_plan.for_teacher")),
        ol[[li[p[task], solutions[name]] for name, task in _tasks(t).items()]],
        p[b[t("lesson_plan.step.close.name")], " ", t("lesson_plan.summed_up", card=certain.gap.card)],
        p(".rules")[t("lesson_plan.model")],
    ]


def document(t: Text) -> str:
    pages = to_html([_plan(t), _sheet(t), _answers(t)])
    return DOCUMENT.substitute(language=t.language, title=to_html(t("lesson_plan.title")), pages=pages)


def _serve(request: Request) -> Response:
    browser = browser_of(request.cookies.get(COOKIE))
    if not (browser and browser.is_owner):
        return Response(status_code=404)
    t = text(preferred([request.path_params["language"]]))
    return files.attachment([document(t)], f"{t('lesson_plan.title')}.html", "text/html")


ROUTE = Route("/lesson-plan/{language}", _serve)


def show(here: Visit) -> None:
    files.link(here.t("lesson_plan.link", n=MINUTES), f"/lesson-plan/{here.t.language}")
