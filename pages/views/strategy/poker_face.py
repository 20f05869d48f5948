"""Why a poker face: be read by a stranger, then find a mix that cannot be read."""

import streamlit as st

from engine.bots.roster import FACES
from engine.cards import SUIT
from engine.coach.clash import chance
from engine.games.football import Football
from engine.solver.football import analyse
from engine.strategy import mixing as hats
from engine.strategy import reader_notes as reading
from pages.boards.charts import GREEN, RED, RULE
from pages.views.strategy import duel
from pages.views.strategy.bars import bars, card_odds, in_words
from pages.views.strategy.chapter_page import Spread
from pages.views.strategy.payoffs import payoff_table
from pages.widgets import stage
from pages.widgets.actions import action
from pages.widgets.markup import table, tag

FIRST_TICKETS = 3


def stranger(spread: Spread) -> None:
    spread.introduce(duel.DISGUISES["stranger"])
    friendly = duel.friendly_table(spread, Football(), "reader", "stranger")
    if friendly.earlier or friendly.match.board.half > 1:
        spread.tell(spread.say("watched"))
    elif friendly.match.steps:
        spread.tell(spread.say("scribbling"))


def _comparison(spread: Spread) -> None:
    records = {name: reading.record(name) for name in reading.MODELS}
    rows = (
        (spread.say(f"model.{name}"), *map(spread.percent, (record.hit_rate, record.blind, record.lost)))
        for name, record in records.items()
    )
    heads = [spread.say(f"head.{name}") for name in ("player", "hits", "blind", "lost")]
    spread.numbers(spread.say("numbers", matches=reading.MATCHES), table(heads, rows), exact=False)


def notes(spread: Spread) -> None:
    t = spread.t
    spread.introduce(FACES["reader"], name=t("games.bot.reader.name"))
    found = reading.notes(duel.friendly_table(spread, Football(), "reader"))
    hits, blind = (share * found.guesses for share in (found.hit_rate, found.chance))
    score = spread.say("hits", hits=round(hits), guesses=found.guesses, blind=round(blind, 1))
    habit = t(found.habit) if found.habit else spread.say("no_habit" if found.guesses else "blank")
    spread.findings.html(tag("p", habit, "jotting"))
    spread.tell(score, exact=True)
    if found.guess:
        with spread.findings:
            card_odds(spread, found.guess, spread.say("guess"), exact=False)
    _comparison(spread)


def _fill_hat(spread: Spread, tickets: tuple[int, ...]) -> None:
    for card, count in zip(hats.ENDING.hands[0], tickets, strict=True):
        spread.keep(f"tickets-{card}", count)


def _replies(spread: Spread, answer: hats.Answer, target: float) -> None:
    facts = {"reply": SUIT.name(answer.best[0]), "chance": spread.percent(answer.left)}
    if answer.perfect:
        spread.tell(spread.say("perfect", chance=facts["chance"]), exact=True, lesson=spread.say("lesson"))
    else:
        spread.tell(spread.say("reply", **facts), exact=True)
    names = ["▲ " * (reply in answer.best) + spread.t(SUIT.label(reply)) for reply in answer.chances]
    texts = [spread.percent(share) for share in answer.chances.values()]
    colours = [GREEN if answer.perfect else RED if reply in answer.best else RULE for reply in answer.chances]
    figure = bars(names, list(answer.chances.values()), texts, colours=colours, top=1, height=190, level=target)
    with spread.findings:
        spread.plot(figure, spread.say("chart"), in_words(names, texts), exact=True)


def hat(spread: Spread) -> None:
    t, found = spread.t, analyse(hats.ENDING)
    target = chance(found.value)
    spread.introduce("🎩", name=t("games.bot.reader.name"), target=spread.percent(target))
    painter = duel.painter_against(spread, Football(), "reader")
    hands = {"yours": tuple(spread.labels(found.cards)), "theirs": tuple(spread.labels(found.replies))}
    faces = (f'[class*="st-key-tickets-{card}-"]{{--face:url("{painter.face(card, 0)}")}}' for card in found.cards)
    st.html(f"<style>{''.join(faces)}</style>")
    with spread.toy:
        with stage.felt("chapter"):
            duel.board(spread, painter, hats.ENDING, (), spread.say("hands", **hands), 0)
        with st.container(key="note-tickets", horizontal=True, vertical_alignment="center"):
            tickets = [
                spread.control(
                    st.slider,
                    f"tickets-{card}",
                    FIRST_TICKETS,
                    spread.say("tickets", card=SUIT.name(card)),
                    0,
                    hats.MOST_TICKETS,
                )
                for card in found.cards
            ]
            action(spread.say("show"), "best-hat", lambda: _fill_hat(spread, hats.best_hat()))
    if any(tickets):
        _replies(spread, hats.answer(tickets), target)
    else:
        spread.tell(spread.say("empty"))
    spread.numbers(t("strategy.payoffs.about"), payoff_table(spread, found), exact=True)
