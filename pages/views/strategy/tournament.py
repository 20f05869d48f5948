"""The tournament: bet on an opponent, then watch them all play."""

import secrets

import streamlit as st
from htpy import small

from engine.boards.canvas import Figure
from engine.boards.charts import GREEN, INK, RULE
from engine.strategy.tournament import Place, Tournament
from engine.variants import VARIANTS
from engine.workers import PATIENT
from pages.views.strategy.bars import in_words
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.actions import action, redraw
from pages.widgets.markup import sheet, show_html
from pages.widgets.seat_names import bot_name, face
from pages.widgets.waiting import compute, warm

ROUNDS, MORE, MOST = 20, 50, 2000
SPELL = 0.3  # seconds of play between two looks at the standings


def _chart(page: ChapterPage, places: list[Place], chosen: str) -> Figure:
    errors = {"array": [each.high - each.share for each in places], "color": INK, "thickness": 1.5, "width": 6}
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": [f"{'★ ' if each.name == chosen else ''}{page.character(each.name)} " for each in places],
        "x": [each.share for each in places],
        "error_x": errors | {"arrayminus": [each.share - each.low for each in places]},
        "marker": {"color": [GREEN if each.name == chosen else RULE for each in places]},
        "hoverinfo": "skip",
    }
    axes = {
        "xaxis": {"range": (0, 1.03), "tickformat": ".0%", "dtick": 0.25, "showgrid": True},
        "yaxis": {"autorange": "reversed", "tickfont": {"size": 15}},
    }
    return {"data": [trace], "layout": axes | {"height": 240}}


def _numbers(page: ChapterPage, tournament: Tournament) -> None:
    percent = page.percent
    rows = (
        (page.character(each.name), str(each.games), percent(each.share), f"{percent(each.low)}–{percent(each.high)}")
        for each in tournament.places()
    )
    tables = [sheet([page.say(f"head.{name}") for name in ("player", "games", "share", "range")], rows)]
    if len(tournament.fixtures) > 1:
        results = (
            (
                " – ".join(map(page.character, each.names)),
                *(str(each.shares(each.names[0]).count(s)) for s in (1, 0.5, 0)),
            )
            for each in tournament.fixtures
        )
        tables.append(sheet([page.say(f"head.{name}") for name in ("pair", "won", "drawn", "lost")], results))
    page.numbers(page.say("numbers"), *tables, exact=False)


def _verdict(page: ChapterPage, tournament: Tournament, chosen: str) -> None:
    places, contenders = tournament.places(), tournament.contenders()
    leaders = [place.name for place in places if place.share == places[0].share]

    def named(bots: list[str] | tuple[str, ...]) -> tuple[str, ...]:
        return tuple(bot_name(page.t, bot) for bot in bots)

    page.tell(
        page.say("leads", names=named(leaders), rounds=tournament.rounds),
        page.say("bet_lost" if chosen not in leaders else "bet_level" if leaders[1:] else "bet_won"),
        page.say("clear") if len(contenders) == 1 else page.say("unclear", names=named(contenders)),
        exact=False,
        lesson=page.say(f"lesson.{'pairs' if len(tournament.fixtures) > 1 else 'table'}"),
    )


def _offer_bets(page: ChapterPage, variant: str) -> None:
    t, game = page.t, VARIANTS[variant].first_game

    def begin(name: str) -> None:
        page.keep(variant, (Tournament.begin(game, secrets.randbits(53)), name))
        page.keep(f"{variant}-goal", ROUNDS)

    with st.container(key="ladder", horizontal=True, gap="xsmall"):
        for name in VARIANTS[variant].ladder:
            words = f"**{bot_name(t, name)}** `{page.say('back')}` {t(f'games.bot.{name}.thinks')}"
            action(f"*{face(name)}* {words}", f"choice-bet-{name}", begin, name)


def _steer(page: ChapterPage, variant: str, rounds: int, goal: int) -> None:
    running = rounds < goal
    st.progress(min(1.0, rounds / max(1, goal)), page.say("progress", done=rounds, rounds=max(rounds, goal)))
    with st.container(horizontal=True, gap="xsmall"):
        if running:
            action(page.say("stop"), "stop", page.keep, f"{variant}-goal", 0)
        elif rounds + MORE <= MOST:
            action(page.say("more", rounds=MORE), "more", page.keep, f"{variant}-goal", rounds + MORE, type="primary")
        action(page.say("anew"), "anew", page.keep, variant, None)


def bet(page: ChapterPage) -> None:
    t = page.t
    page.introduce("🏆", rounds=ROUNDS)
    with page.toy:
        look = {"format_func": lambda name: t(f"games.{name}.name"), "required": True}
        variant = page.control(st.pills, "contest", next(iter(VARIANTS)), t("app.game"), list(VARIANTS), **look)
        begun: tuple[Tournament, str] | None = page.recall(variant, None)
        if not begun:
            _offer_bets(page, variant)
            return
        (tournament, chosen), goal = begun, page.recall(f"{variant}-goal", ROUNDS)
        with st.container(key="note-standings", gap="xsmall"):
            _steer(page, variant, tournament.rounds, goal)
            if tournament.rounds:
                places = tournament.places()
                names = [page.character(each.name) for each in places]
                alt = in_words(names, [page.percent(each.share) for each in places])
                page.plot(_chart(page, places, chosen), page.say("chart"), alt, exact=False)
                show_html(small(".muted")[page.say("lines")])
                _numbers(page, tournament)
    if tournament.rounds < goal:
        page.tell(page.say("running"))
        with page.waiting:
            warm(tournament.game)
        tournament = compute(Tournament.play_on, tournament, goal, SPELL, lane=PATIENT, words=None)
        page.keep(variant, (tournament, chosen))
        redraw()
    if tournament.rounds:
        _verdict(page, tournament, chosen)
