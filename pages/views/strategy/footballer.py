"""The perfect footballer: its opening, and its verdict on any position."""

import secrets
from random import Random

import streamlit as st

from engine.bots.football import MASTER
from engine.cards import KING, SUIT
from engine.coach.clash import chance, odds
from engine.games.football import GOAL, HALVES, Football, Pitch
from engine.solver.analysis import Analysis
from engine.solver.football import analyse
from engine.solver.football.patterns import TOP_BONUS
from engine.strategy import footballer
from engine.strategy.practice_match import OTHER
from engine.workers import PATIENT, PROMPT
from pages.views.strategy import duel
from pages.views.strategy.bars import card_odds
from pages.views.strategy.chapter_page import ChapterPage
from pages.views.strategy.payoffs import payoff_table
from pages.widgets import stage
from pages.widgets.actions import action
from pages.widgets.markup import sheet
from pages.widgets.seat_names import FACES
from pages.widgets.waiting import compute

LEAD = 3  # goals, the most that the slider sets
LEVEL = 0.005  # a chance this near to a half, to none or to all is called so
HEAVY = 11  # cards, from which a first half that no match reaches takes seconds and much memory to solve


def opening(page: ChapterPage) -> None:
    t, game, openings = page.t, Football(), page.compute(footballer.openings)
    page.introduce(FACES["master"], name=t("games.bot.master.name"))
    clashes: tuple[tuple[int, int], ...] = page.recall("openings", ())
    tried = {card for card, _ in clashes}

    def open_with(card: int) -> None:
        reply = PROMPT.run(MASTER.decide, game, game.view(game.start(), OTHER), None, secrets.randbits(53), 0)
        page.keep("openings", (*(clash for clash in clashes if clash[0] != card), (card, reply)))

    with page.toy, stage.felt("chapter"):
        badges = {card: page.percent(openings[card].chance, 1) for card in tried}
        painter, last = duel.painter_against(page, game, "master"), clashes[-1] if clashes else None
        duel.try_cards(page, painter, last, t("play.opening.football"), open_with, badges)
    if last:
        card = last[0]
        kind = "sound" if not openings[card].cost else "king" if card == KING else "slip"
        told = page.say(kind, chance=page.percent(openings[card].chance, 1))
        lesson = page.say("lesson", better=len(page.compute(footballer.queen_does_better)), cards=len(openings))
        if KING in tried:
            page.tell(told, exact=True, lesson=lesson)
        else:
            page.tell(told, page.say("dare"), exact=True)
    if KING in tried:
        with page.findings:
            card_odds(page, {card: each.share for card, each in openings.items()}, page.say("chart"), exact=True)
    rows = (
        (t(SUIT.label(card)), page.percent(each.share, 1), page.percent(each.chance, 2))
        for card, each in openings.items()
    )
    heads = [t(f"strategy.head.{name}") for name in ("card", "share", "chance")]
    page.numbers(page.say("numbers"), sheet(heads, rows), exact=True)


def _settings(pitch: Pitch) -> dict[str, object]:
    hands = {"yours": list(pitch.hands[0]), "theirs": list(pitch.hands[1])}
    return hands | {
        "ball": pitch.ball,
        "lead": pitch.goals[0] - pitch.goals[1],
        "bonus": pitch.bonus,
        "half": pitch.half,
    }


def _set_up(page: ChapterPage, pitch: Pitch) -> None:
    for name, value in _settings(pitch).items():
        page.keep(name, value)


def _edit(page: ChapterPage) -> Pitch:
    """The controls, and the position that they describe."""
    for name, value in _settings(footballer.POSITIONS["ending"]).items():
        page.recall(name, value)
    limits = {"ball": (1 - GOAL, GOAL - 1), "lead": (-LEAD, LEAD), "bonus": (0, TOP_BONUS), "half": (1, HALVES)}
    yours, theirs = (
        tuple(sorted(page.card_pills(name, list[int](), page.say(name), selection_mode="multi")))
        for name in ("yours", "theirs")
    )
    with st.container(key="dials", horizontal=True):
        ball, lead, bonus, half = (page.control(st.slider, name, 0, page.say(name), *limits[name]) for name in limits)
    return Pitch(hands=(yours, theirs), ball=ball, bonus=bonus, goals=(max(lead, 0), max(-lead, 0)), half=half)


def _presets(page: ChapterPage) -> None:
    def surprise() -> None:
        _set_up(page, PROMPT.run(footballer.surprise, Random(), LEAD))

    with page.intro, st.container(key="presets", horizontal=True, gap="xsmall"):
        for name, pitch in footballer.POSITIONS.items():
            action(page.say(f"preset.{name}"), f"preset-{name}", _set_up, page, pitch)
        action(page.say("preset.surprise"), "preset-any", surprise)


def _solve(page: ChapterPage, pitch: Pitch) -> Analysis:
    heavy = pitch.half < HALVES and len(pitch.hands[0]) >= HEAVY
    with page.waiting:
        return compute(analyse, pitch, lane=PATIENT if heavy else PROMPT, words="strategy.footballer.position.solving")


def _standing(share: float) -> str:
    if min(share, 1 - share) < LEVEL:
        return "won" if share > 0.5 else "lost"
    return "level" if abs(share - 0.5) < LEVEL else "ahead" if share > 0.5 else "behind"


def position(page: ChapterPage) -> None:
    page.introduce()
    _presets(page)
    with page.toy:
        felt = stage.felt("position")
        with st.container(key="note-position", gap="xsmall"):
            pitch = _edit(page)
    with felt:
        duel.board(page, duel.painter_against(page, Football(), "master"), pitch, (), "", 0)
    yours, theirs = map(len, pitch.hands)
    if not yours == theirs > 0:
        page.tell(page.say("uneven", yours=yours, theirs=theirs))
        return
    found = _solve(page, pitch)
    share, mix = chance(found.value), odds(found)
    plan = "any" if found.payoff.max() - found.payoff.min() < LEVEL else "sure" if max(mix.values()) == 1 else "mix"
    told = page.say(f"standing.{_standing(share)}"), page.say("worth", chance=page.percent(share, 1))
    page.tell(*told, page.say(f"plan.{plan}"), exact=True)
    with page.findings:
        card_odds(page, mix, page.say("chart"), exact=True)
    about = f"{page.say('numbers', value=page.t.number(found.value, signed=True, decimals=4))} "
    page.numbers(about + page.t("strategy.payoffs.about"), payoff_table(page, found), exact=True)
