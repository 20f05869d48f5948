"""Why a poker face: be read by a stranger, then find a mix that cannot be read."""

import streamlit as st
from htpy import p

from engine.boards.charts import GREEN, RED, RULE
from engine.cards import SUIT
from engine.coach.clash_odds import chance
from engine.games.football import Football
from engine.solver.football import analyse
from engine.strategy import mixing, reader_notes
from engine.strategy.reader_notes import OTHER
from engine.tables import coaching
from engine.workers import PATIENT, PROMPT
from pages.views.strategy import tables
from pages.views.strategy.bars import bars, card_odds, in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.views.strategy.payoffs import payoff_table
from pages.widgets.actions import action
from pages.widgets.markup import sheet, show_html, stylesheet
from pages.widgets.seat_names import face

FIRST_TICKETS = 3


def stranger(page: ChapterPage) -> None:
    page.introduce(tables.DISGUISES["stranger"])
    practice = tables.practise(page, Football(), "reader", "stranger")
    match = practice.sitting.match
    if practice.keeper.earlier or match.board.half > 1:
        page.tell(page.say("watched"))
    elif match.steps:
        page.tell(page.say("scribbling"))


def _comparison(page: ChapterPage) -> None:
    records = page.compute(reader_notes.records, lane=PATIENT)
    rows = (
        (page.say(f"model.{name}"), *map(page.percent, (record.hit_rate, record.blind, record.lost)))
        for name, record in records.items()
    )
    heads = [page.say(f"head.{name}") for name in ("player", "hits", "blind", "lost")]
    page.numbers(page.say("numbers", matches=reader_notes.MATCHES), sheet(heads, rows), exact=False)


def notes(page: ChapterPage) -> None:
    t = page.t
    page.introduce(face("reader"), name=t("games.bot.reader.name"))
    practice = tables.practise(page, Football(), "reader")
    views, memory = [practice.sitting.match.view(OTHER)], practice.keeper.memory(practice.sitting, OTHER)
    (found,) = page.compute(coaching.readers_notes, Football(), views, memory)
    hits, blind = (share * found.guesses for share in (found.hit_rate, found.chance))
    score = page.say("hits", hits=round(hits), guesses=found.guesses, blind=round(blind, 1))
    habit = t(found.habit) if found.habit else page.say("no_habit" if found.guesses else "blank")
    with page.findings:
        show_html(p(".jotting")[habit])
    page.tell(score)
    if found.guess:
        with page.findings:
            card_odds(page, found.guess, page.say("guess"), exact=False)
    _comparison(page)


def _fill_in(page: ChapterPage, tickets: tuple[int, ...]) -> None:
    for card, count in zip(mixing.ENDING.hands[0], tickets, strict=True):
        page.keep(f"tickets-{card}", count)


def _replies(page: ChapterPage, answer: mixing.Answer, target: float) -> None:
    left = page.percent(answer.left)
    if answer.perfect:
        page.tell(page.say("perfect", chance=left), exact=True, lesson=page.say("lesson"))
    else:
        replies = tuple(map(SUIT.name, answer.best))
        page.tell(page.say("reply", n=len(replies), reply=replies, chance=left), exact=True)
    names = [("▲ " if reply in answer.best else "") + page.t(SUIT.label(reply)) for reply in answer.chances]
    texts = [page.percent(share) for share in answer.chances.values()]
    colours = [GREEN if answer.perfect else RED if reply in answer.best else RULE for reply in answer.chances]
    figure = bars(names, list(answer.chances.values()), texts, colours=colours, top=1, height=190, level=target)
    with page.findings:
        page.plot(figure, page.say("chart"), in_words(names, texts), exact=True)


def hat(page: ChapterPage) -> None:
    t, found = page.t, page.compute(analyse, mixing.ENDING)
    target = chance(found.value)
    page.introduce("🎩", name=t("games.bot.reader.name"), target=page.percent(target))
    painter = tables.painter_against(page.here, Football(), "reader")
    hands = {"yours": tuple(page.labels(found.cards)), "theirs": tuple(page.labels(found.replies))}
    faces = (f'[class*="st-key-tickets-{card}-"]{{--face:url("{painter.face(card, 0)}")}}' for card in found.cards)
    show_html(stylesheet(faces))
    with page.toy:
        tables.show_board(page, painter, mixing.ENDING, page.say("hands", **hands))
        with st.container(key="note-tickets", horizontal=True, vertical_alignment="center"):
            tickets = [
                page.control(
                    st.slider,
                    f"tickets-{card}",
                    FIRST_TICKETS,
                    page.say("tickets", card=SUIT.name(card)),
                    0,
                    mixing.MOST_TICKETS,
                )
                for card in found.cards
            ]
            action(page.say("show"), "best-hat", lambda: _fill_in(page, PROMPT.run(mixing.best_mix)))
    if any(tickets):
        _replies(page, page.compute(mixing.answer, tickets), target)
    else:
        page.tell(page.say("empty"))
    page.numbers(t("strategy.payoffs.about"), payoff_table(page, found), exact=True)
