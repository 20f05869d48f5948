"""Crack the race: look for its secret, see why it works, then break it."""

from random import Random

import streamlit as st
from msgspec.structs import replace

from engine.bots.roster import FACES
from engine.cards import ACE, KING, SUIT
from engine.games.race import Race
from engine.lessons.scene import YOU
from engine.solver.race import analyse
from engine.strategy import race_secret as secrets
from engine.strategy.race_secret import SHORT, Ledger
from pages.boards.canvas import Figure
from pages.boards.charts import AMBER, GREEN, WASH
from pages.views.strategy import duel
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import Spread
from pages.widgets import stage
from pages.widgets.actions import action
from pages.widgets.markup import table

HINTS = 3


def challenge(spread: Spread) -> None:
    name = spread.t("games.bot.master.name")
    spread.introduce(FACES["master"], name=name, track=SHORT.track)
    friendly = duel.friendly_table(spread, SHORT, "master")
    outcome = friendly.match.outcome
    if YOU in outcome.winners:
        spread.tell(spread.say("held"), lesson=spread.say("found"))
    elif lost := friendly.earlier + outcome.over:
        spread.tell(spread.say(f"hint.{min(lost, HINTS)}", name=name))


def _sums_chart(spread: Spread, ledger: Ledger) -> Figure:
    clashes = list(range(1, len(ledger.sums) + 1))

    def line(seat: int, name: str, colour: str, symbol: str, place: str) -> Figure:
        return {
            "x": clashes,
            "y": [sums[seat] for sums in ledger.sums],
            "text": spread.labels(cards[seat] for cards in ledger.cards),
            "name": spread.say(name),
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
        "xaxis": {"dtick": 1, "title": {"text": spread.say("head.clash")}},
        "yaxis": {"range": (-9, ledger.sums[-1][0] + 9), "zeroline": False},
        "legend": {"traceorder": "normal"},
    }
    return {"data": [line(0, "yours", GREEN, "circle", "top"), theirs], "layout": layout}


def secret(spread: Spread) -> None:
    spread.introduce("🗝️")
    shuffled = tuple(Random().sample(SUIT.cards, len(SUIT.cards)))
    ledger = secrets.ledger(spread.recall("order", shuffled))
    leads = [yours - theirs for yours, theirs in ledger.pawns]
    with spread.toy, st.container(key="note-sums", gap="xsmall"):
        with st.container(horizontal=True, gap="xsmall"):
            for name, order in {"shuffled": shuffled, "rising": SUIT.cards, "falling": SUIT.cards[::-1]}.items():
                action(spread.say(f"order.{name}"), f"order-{name}", spread.keep, "order", order)
        alt = spread.say("alt", leads=tuple(leads))
        spread.plot(_sums_chart(spread, ledger), spread.say("chart"), alt, exact=True)
    (yours, theirs), (ahead, behind) = ledger.sums[-1], ledger.pawns[-1]
    told = spread.say(
        "sums", yours=yours, theirs=theirs, ahead=ahead, behind=behind, gap=yours - theirs, lead=leads[-1]
    )
    spread.tell(told, exact=True, lesson=spread.say("lesson"))
    rows = (
        (str(number), " : ".join(spread.labels(cards)), f"{sums[0]} : {sums[1]}", f"{pawns[0]} : {pawns[1]}", str(lead))
        for number, (cards, sums, pawns, lead) in enumerate(
            zip(ledger.cards, ledger.sums, ledger.pawns, leads, strict=True), 1
        )
    )
    heads = [spread.say(f"head.{name}") for name in ("clash", "cards", "sums", "pawns", "lead")]
    spread.numbers(spread.say("numbers"), table(heads, rows), exact=True)


def _new_opening(spread: Spread, game: Race) -> None:
    found = analyse(game, game.start())
    shares = {"king": found.mix[KING], "rest": 1 - found.mix[KING] - found.mix[ACE], "ace": found.mix[ACE]}
    names, texts = [spread.say(name) for name in shares], [spread.percent(share) for share in shares.values()]
    with spread.findings:
        figure = bars(names, list(shares.values()), texts, height=130)
        spread.plot(figure, spread.say("chart"), in_words(names, texts), exact=found.exact)


def ace(spread: Spread) -> None:
    t = spread.t
    spread.introduce(duel.DISGUISES["spy"])
    with spread.toy:
        with st.container(key="note-rule"):
            changed = spread.control(st.toggle, "ace", False, t("games.option.ace_beats_king"))
        match = secrets.against_spy(changed)
        painter = duel.painter_against(spread, match.game, "spy")
        with stage.felt("chapter"):
            duel.board(
                spread, painter, match.board, [event for step in match.steps for event in step.events], "", changed
            )
    yours, theirs = match.board.pawns
    told = spread.say("broken" if yours < theirs else "holds", yours=yours, theirs=theirs)
    spread.tell(told, exact=True, lesson=spread.say("lesson") * changed)
    rows = (
        (str(number), " : ".join(spread.labels(cards)), "{} : {}".format(*step.events[0].board.pawns))
        for number, (cards, step) in enumerate(zip(match.board.clashes, match.steps, strict=True), 1)
    )
    heads = [t(f"strategy.race.secret.head.{name}") for name in ("clash", "cards", "pawns")]
    spread.numbers(t("strategy.race.secret.numbers"), table(heads, rows), exact=True)
    if changed:
        _new_opening(spread, replace(SHORT, ace_beats_king=True))
