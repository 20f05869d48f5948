"""Crack the race: look for its secret, see why it works, then break it."""

from random import Random

import streamlit as st
from msgspec.structs import replace

from engine.boards.canvas import Figure
from engine.boards.charts import AMBER, GREEN, WASH
from engine.cards import ACE, KING, SUIT
from engine.games.race import Race
from engine.lessons.scene import YOU
from engine.solver.race import analyse
from engine.strategy import race_secret
from engine.strategy.race_secret import SHORT, Ledger
from pages.views.strategy import tables
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.actions import action
from pages.widgets.markup import sheet
from pages.widgets.seat_names import face

HINTS = 3


def challenge(page: ChapterPage) -> None:
    name = page.t("games.bot.master.name")
    page.introduce(face("master"), name=name, track=SHORT.track)
    practice = tables.practise(page, SHORT, "master")
    outcomes = [*practice.keeper.earlier, practice.sitting.match.outcome]
    lost = [YOU not in outcome.winners for outcome in outcomes if outcome.over]
    if lost and lost[-1]:
        page.tell(page.say(f"hint.{min(sum(lost), HINTS)}", name=name))
    elif lost:
        page.tell(page.say("held"), lesson=page.say("found"))


def _sums_chart(page: ChapterPage, ledger: Ledger) -> Figure:
    clashes = list(range(1, len(ledger.sums) + 1))

    def line(seat: int, name: str, colour: str, symbol: str, place: str) -> Figure:
        return {
            "x": clashes,
            "y": [sums[seat] for sums in ledger.sums],
            "text": page.labels(cards[seat] for cards in ledger.cards),
            "name": page.say(name),
            "mode": "lines+markers+text",
            "textposition": f"{place} center",
            "cliponaxis": False,
            "line": {"color": colour, "width": 3},
            "marker": {"symbol": symbol, "size": 9},
            "hoverinfo": "y+name",
        }

    theirs = line(1, "theirs", AMBER, "square", "bottom") | {"fill": "tonexty", "fillcolor": WASH}
    layout = {
        "height": 340,
        "xaxis": {"dtick": 1, "title": {"text": page.say("head.clash")}},
        "yaxis": {"range": (-9, ledger.sums[-1][0] + 9), "zeroline": False},
        "legend": {"traceorder": "normal"},
    }
    return {"data": [line(0, "yours", GREEN, "circle", "top"), theirs], "layout": layout}


def secret(page: ChapterPage) -> None:
    page.introduce("🗝️")
    shuffled = tuple(Random().sample(SUIT.cards, len(SUIT.cards)))
    ledger = race_secret.ledger(page.recall("order", shuffled))
    leads = [yours - theirs for yours, theirs in ledger.pawns]
    with page.toy, st.container(key="note-sums", gap="xsmall"):
        with st.container(horizontal=True, gap="xsmall"):
            for name, order in {"shuffled": shuffled, "rising": SUIT.cards, "falling": SUIT.cards[::-1]}.items():
                action(page.say(f"order.{name}"), f"order-{name}", page.keep, "order", order)
        alt = page.say("alt", leads=tuple(leads))
        page.plot(_sums_chart(page, ledger), page.say("chart"), alt, exact=True)
    (yours, theirs), (ahead, behind) = ledger.sums[-1], ledger.pawns[-1]
    told = page.say("sums", yours=yours, theirs=theirs, ahead=ahead, behind=behind, gap=yours - theirs, lead=leads[-1])
    page.tell(told, exact=True, lesson=page.say("lesson"))
    rows = (
        (str(number), " : ".join(page.labels(cards)), f"{sums[0]} : {sums[1]}", f"{pawns[0]} : {pawns[1]}", str(lead))
        for number, (cards, sums, pawns, lead) in enumerate(
            zip(ledger.cards, ledger.sums, ledger.pawns, leads, strict=True), 1
        )
    )
    heads = [page.say(f"head.{name}") for name in ("clash", "cards", "sums", "pawns", "lead")]
    page.numbers(page.say("numbers"), sheet(heads, rows), exact=True)


def _new_opening(page: ChapterPage, game: Race) -> None:
    found = page.compute(analyse, game, game.start())
    shares = {"king": found.mix[KING], "rest": 1 - found.mix[KING] - found.mix[ACE], "ace": found.mix[ACE]}
    names, texts = [page.say(name) for name in shares], [page.percent(share) for share in shares.values()]
    with page.findings:
        figure = bars(names, list(shares.values()), texts, height=130)
        page.plot(figure, page.say("chart"), in_words(names, texts), exact=found.exact)


def ace(page: ChapterPage) -> None:
    t = page.t
    page.introduce(tables.DISGUISES["spy"])
    with page.toy:
        with st.container(key="note-rule"):
            changed = page.control(st.toggle, "ace", False, t("games.option.ace_beats_king"))
        match = race_secret.against_spy(changed)
        painter = tables.painter_against(page.here, match.game, "spy")
        events = [event for step in match.steps for event in step.events]
        tables.show_board(page, painter, match.board, "", events, changed)
    yours, theirs = match.board.pawns
    told = page.say("broken" if yours < theirs else "holds", yours=yours, theirs=theirs)
    page.tell(told, exact=True, lesson=page.say("lesson") if changed else "")
    rows = (
        (str(number), " : ".join(page.labels(cards)), "{} : {}".format(*step.events[0].board.pawns))
        for number, (cards, step) in enumerate(zip(match.board.clashes, match.steps, strict=True), 1)
    )
    heads = [t(f"strategy.race.secret.head.{name}") for name in ("clash", "cards", "pawns")]
    page.numbers(t("strategy.race.secret.numbers"), sheet(heads, rows), exact=True)
    if changed:
        _new_opening(page, replace(SHORT, ace_beats_king=True))
