"""Lose big, win small: find the old advice by trying, then see what it is worth."""

from collections.abc import Collection

import streamlit as st
from htpy import img

from engine.boards.charts import AMBER, GREEN, RULE, SOFT
from engine.cards import ACE, KING, SUIT
from engine.games.football import Football, Pitch
from engine.strategy import advice
from engine.strategy.advice import PUPILS, Pupil
from engine.workers import PATIENT
from pages.views.strategy import tables
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.markup import sheet

SHOWN = SUIT.cards[1:-1]  # her cards against which a clash can be both won and lost
FIRST_SHOWN = 7
ENOUGH = 5  # tries, after which the rest is shown


def _chances_chart(page: ChapterPage, chances: dict[int, float], shown: int, known: Collection[int]) -> None:
    names = page.labels(chances)
    heights = [share if card in known else None for card, share in chances.items()]
    texts = ["?" if share is None else str(round(100 * share)) for share in heights]
    colours = [GREEN if card > shown else AMBER if card < shown else SOFT for card in chances]
    figure = bars(names, heights, texts, colours=colours, top=max(chances.values()), height=160)
    figure["layout"]["xaxis"]["title"] = {"text": page.say("axis", card=SUIT.label(shown)), "font": {"size": 13}}
    with page.findings:
        page.plot(figure, page.say("chart"), in_words(names, texts), exact=True)


def peek(page: ChapterPage) -> None:
    t, painter = page.t, tables.painter_against(page.here, Football(), "master")
    shown = page.recall("shown", FIRST_SHOWN)
    page.introduce(img(src=painter.face(shown, 1), alt=""), name=t("games.bot.master.name"))
    chances, ways = page.compute(advice.answers, Pitch(), shown), advice.ways(SUIT.cards, shown)
    with page.toy:
        words = page.say("slipped", card=SUIT.name(shown))
        tried = tables.try_openings(
            page, painter, words, lambda _: shown, lambda card: page.percent(chances[card]), shown
        )
        page.card_pills("shown", FIRST_SHOWN, page.say("another"), SHOWN, required=True)
    done = len(set(tried)) >= ENOUGH or all(way[0] in tried for way in ways)
    if tried:
        card = tried[-1]
        kind = "tied" if card == shown else "won" if card > shown else "lost"
        if card != shown and card != ways[card < shown][0]:
            kind += "_dear"
        told = [page.say(kind, chance=page.percent(chances[card]))]
        if done and chances[ACE] > chances[KING]:
            told.append(page.say("wonder"))
        page.tell(*told, exact=True, lesson=page.say("lesson") if done else "")
    else:
        page.tell()
    _chances_chart(page, chances, shown, SUIT.cards if done else tried)
    rows = ((t(SUIT.label(card)), page.percent(share, 2)) for card, share in chances.items())
    heads = (t("strategy.head.card"), t("strategy.head.chance"))
    page.numbers(page.say("numbers", card=SUIT.label(shown)), sheet(heads, rows), exact=True)


def _habits(page: ChapterPage, pupil: Pupil) -> tuple[str, str]:
    return page.say(f"wins.{int(pupil.wins_small)}"), page.say(f"loses.{int(pupil.loses_big)}")


def _teach(page: ChapterPage, habit: str) -> bool:
    """Whether the pupil is to follow that half of the advice."""
    ways = {False: page.say(f"{habit}.against"), True: page.say(f"{habit}.advised")}
    return page.control(st.radio, habit, False, page.say(f"{habit}.ask"), list(ways), format_func=ways.get)


def pupils(page: ChapterPage) -> None:
    t = page.t
    page.introduce("📜", name=t("games.bot.master.name"), peeks=advice.PEEKS, fought=advice.FOUGHT)
    prospects, inquiry = page.compute(advice.all_prospects, lane=PATIENT), page.compute(advice.inquiry, lane=PATIENT)
    with page.toy, st.container(key="note-pupil", gap="xsmall"):
        with st.container(horizontal=True, gap="medium"):
            pupil = Pupil(_teach(page, "wins"), _teach(page, "loses"))
        met = page.recall("pupils", set[Pupil]())
        met.add(pupil)
        order, best = PUPILS[::-1], max(PUPILS, key=prospects.__getitem__)
        heights = [prospects[each] if each in met or best in met else None for each in order]
        texts = ["?" if share is None else page.percent(share) for share in heights]
        names = ["<br>".join(_habits(page, each)) + ("<br>▲" if each == pupil else "") for each in order]
        colours = [GREEN if each == pupil else RULE for each in order]
        figure = bars(names, heights, texts, colours=colours, top=0.8, height=270, level=0.5)
        plain_names = [", ".join(_habits(page, each)) for each in order]
        page.plot(figure, page.say("chart"), in_words(plain_names, texts), exact=True)
    share = prospects[pupil]
    told = page.say("ahead" if share > 0.5 else "behind", chance=page.percent(share))
    if pupil == best:
        hunt = page.say("hunt", cases=inquiry.cases, exceptions=inquiry.exceptions)
        page.tell(told, hunt, exact=True, lesson=page.say("lesson"))
    else:
        page.tell(told, exact=True)
    about = page.say("numbers", matches=advice.MATCHES)
    rows = ((name, page.percent(prospects[each], 2)) for name, each in zip(plain_names, order, strict=True))
    page.numbers(about, sheet((page.say("pupil"), t("strategy.head.chance")), rows), exact=True)
