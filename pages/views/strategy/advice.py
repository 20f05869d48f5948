"""Lose big, win small: find the old advice by trying, then see what it is worth."""

import streamlit as st

from engine.cards import ACE, KING, SUIT
from engine.games.football import Football, Pitch
from engine.strategy import advice
from engine.strategy.advice import PUPILS, Pupil
from pages.boards.charts import AMBER, GREEN, RULE, SOFT
from pages.views.strategy import duel
from pages.views.strategy.bars import bars, in_words
from pages.views.strategy.chapter_page import Spread
from pages.widgets import stage
from pages.widgets.markup import picture, table

FIRST_SHOWN = 7
ENOUGH = 5  # tries, after which the rest is shown


def _chances_chart(spread: Spread, chances: dict[int, float], shown: int, known: tuple[int, ...]) -> None:
    names = spread.labels(chances)
    heights = [share if card in known else None for card, share in chances.items()]
    texts = ["?" if share is None else str(round(100 * share)) for share in heights]
    colours = [GREEN if card > shown else AMBER if card < shown else SOFT for card in chances]
    figure = bars(names, heights, texts, colours=colours, top=max(chances.values()), height=160)
    figure["layout"]["xaxis"]["title"] = {"text": spread.say("axis", card=SUIT.label(shown)), "font": {"size": 13}}
    with spread.findings:
        spread.plot(figure, spread.say("chart"), in_words(names, texts), exact=True)


def peek(spread: Spread) -> None:
    t, painter = spread.t, duel.painter_against(spread, Football(), "master")
    shown = spread.recall("shown", FIRST_SHOWN)
    spread.introduce(picture(painter.face(shown, 1), ""), name=t("games.bot.master.name"))
    tried: tuple[int, ...] = spread.recall(f"tried-{shown}", ())
    chances, ways = advice.answers(Pitch(), shown), advice.ways(SUIT.cards, shown)
    with spread.toy:
        with stage.felt("chapter"):
            duel.try_cards(
                spread,
                painter,
                (tried[-1], shown) if tried else None,
                spread.say("slipped", card=SUIT.name(shown)),
                lambda card: spread.keep(f"tried-{shown}", (*(each for each in tried if each != card), card)),
                {card: spread.percent(chances[card]) for card in tried},
            )
        spread.card_pills("shown", FIRST_SHOWN, spread.say("another"), required=True)
    done = len(tried) >= ENOUGH or all(way[0] in tried for way in ways if way)
    if tried:
        card = tried[-1]
        kind = "tied" if card == shown else "won" if card > shown else "lost"
        if card != shown and card != ways[card < shown][0]:
            kind += "_dear"
        told = spread.say(kind, chance=spread.percent(chances[card]))
        wonder = [spread.say("wonder")] * (done and ACE < shown < KING and chances[ACE] > chances[KING])
        spread.tell(told, *wonder, exact=True, lesson=spread.say("lesson") * done)
    else:
        spread.tell()
    _chances_chart(spread, chances, shown, SUIT.cards if done else tried)
    rows = ((t(SUIT.label(card)), spread.percent(share, 2)) for card, share in chances.items())
    heads = (t("strategy.head.card"), t("strategy.head.chance"))
    spread.numbers(spread.say("numbers", card=SUIT.label(shown)), table(heads, rows), exact=True)


def _habits(spread: Spread, pupil: Pupil) -> tuple[str, str]:
    return spread.say(f"wins.{int(pupil.wins_small)}"), spread.say(f"loses.{int(pupil.loses_big)}")


def _teach(spread: Spread, habit: str) -> bool:
    """Whether the pupil is to follow that half of the advice."""
    ways = {False: spread.say(f"{habit}.against"), True: spread.say(f"{habit}.advised")}
    return spread.control(st.radio, habit, False, spread.say(f"{habit}.ask"), list(ways), format_func=ways.get)


def pupils(spread: Spread) -> None:
    t = spread.t
    spread.introduce("📜", name=t("games.bot.master.name"), peeks=advice.PEEKS, fought=advice.FOUGHT)
    with spread.toy, st.container(key="note-pupil", gap="xsmall"):
        with st.container(horizontal=True, gap="medium"):
            pupil = Pupil(_teach(spread, "wins"), _teach(spread, "loses"))
        met = spread.recall("pupils", set[Pupil]())
        met.add(pupil)
        order, best = PUPILS[::-1], max(PUPILS, key=advice.prospects)
        heights = [advice.prospects(each) if each in met or best in met else None for each in order]
        texts = ["?" if share is None else spread.percent(share) for share in heights]
        names = ["<br>".join(_habits(spread, each)) + "<br>▲" * (each == pupil) for each in order]
        colours = [GREEN if each == pupil else RULE for each in order]
        figure = bars(names, heights, texts, colours=colours, top=0.8, height=270, level=0.5)
        plain_names = [", ".join(_habits(spread, each)) for each in order]
        spread.plot(figure, spread.say("chart"), in_words(plain_names, texts), exact=True)
    share, inquiry = advice.prospects(pupil), advice.inquiry()
    told = spread.say("ahead" if share > 0.5 else "behind", chance=spread.percent(share))
    hunt = [spread.say("hunt", cases=inquiry.cases, exceptions=inquiry.exceptions)] * (pupil == best)
    spread.tell(told, *hunt, exact=True, lesson=spread.say("lesson") * (pupil == best))
    about = spread.say("numbers", matches=advice.MATCHES)
    rows = ((name, spread.percent(advice.prospects(each), 2)) for name, each in zip(plain_names, order, strict=True))
    spread.numbers(about, table((spread.say("pupil"), t("strategy.head.chance")), rows), exact=True)
