"""The perfect footballer: its opening, and its verdict on any position."""

import secrets
from random import Random

import streamlit as st

from engine.cards import KING, SUIT
from engine.coach.clash_odds import chance, odds
from engine.games.football import GOAL, HALVES, Football, Pitch
from engine.match import stream
from engine.solver.analysis import Analysis
from engine.solver.football import analyse
from engine.solver.football.patterns import TOP_BONUS
from engine.strategy import footballer
from engine.workers import PATIENT, PROMPT
from pages.views.strategy import tables
from pages.views.strategy.bars import card_odds
from pages.views.strategy.chapter_page import ChapterPage
from pages.views.strategy.payoffs import payoff_table
from pages.widgets.actions import action
from pages.widgets.markup import sheet
from pages.widgets.seat_names import face
from pages.widgets.waiting import compute

LEAD = 3  # goals, the most that the slider sets
LEVEL = 0.005  # a chance this near to a half, to none or to all is called so
HEAVY = 11  # cards, from which a first half that no match reaches takes seconds and much memory to solve


def opening(page: ChapterPage) -> None:
    t, game, openings = page.t, Football(), page.compute(footballer.openings)
    page.introduce(face("master"), name=t("games.bot.master.name"))
    seed = page.recall("seed", secrets.randbits(53))

    def reply(tries: tables.Tries) -> int:
        """The kick-off is the same for both, so the solver answers from its own opening odds."""
        return stream(seed, len(tries)).choices(list(openings), [each.share for each in openings.values()])[0]

    with page.toy:
        painter, words = tables.painter_against(page.here, game, "master"), t("play.opening.football")
        tried = tables.try_openings(page, painter, words, reply, lambda card: page.percent(openings[card].chance, 1))
    if tried:
        card = tried[-1]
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
        felt = st.container(key="position-board")
        with st.container(key="note-position", gap="xsmall"):
            pitch = _edit(page)
    with felt:
        tables.show_board(page, tables.painter_against(page.here, Football(), "master"), pitch, "")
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
