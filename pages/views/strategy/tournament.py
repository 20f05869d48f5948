"""The tournament: bet on an opponent, then watch them all play."""

import secrets
from time import monotonic

import streamlit as st

from engine.bots.roster import FACES, LADDERS
from engine.strategy.tournament import Place, Tournament
from engine.variants import FIRST_GAMES
from pages.boards.canvas import Figure
from pages.boards.charts import GREEN, INK, RULE
from pages.views.strategy.bars import in_words
from pages.views.strategy.chapter_page import Spread
from pages.widgets import thinking
from pages.widgets.actions import action, redraw
from pages.widgets.markup import table, tag

ROUNDS, MORE, MOST = 20, 50, 2000
SPELL = 0.3  # seconds of play between two looks at the standings


def _chart(spread: Spread, places: list[Place], chosen: str) -> Figure:
    errors = {"array": [each.high - each.share for each in places], "color": INK, "thickness": 1.5, "width": 6}
    trace = {
        "type": "bar",
        "orientation": "h",
        "y": [f"{'★ ' * (each.name == chosen)}{spread.character(each.name)} " for each in places],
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


def _numbers(spread: Spread, tournament: Tournament) -> None:
    percent = spread.percent
    rows = (
        (spread.character(each.name), str(each.games), percent(each.share), f"{percent(each.low)}–{percent(each.high)}")
        for each in tournament.places()
    )
    tables = [table([spread.say(f"head.{name}") for name in ("player", "games", "share", "range")], rows)]
    if len(tournament.fixtures) > 1:
        results = (
            (
                " – ".join(map(spread.character, each.names)),
                *(str(each.shares(each.names[0]).count(s)) for s in (1, 0.5, 0)),
            )
            for each in tournament.fixtures
        )
        tables.append(table([spread.say(f"head.{name}") for name in ("pair", "won", "drawn", "lost")], results))
    spread.numbers(spread.say("numbers"), *tables, exact=False)


def _verdict(spread: Spread, tournament: Tournament, chosen: str) -> None:
    places, contenders = tournament.places(), tournament.contenders()
    leaders = [place.name for place in places if place.share == places[0].share]

    def named(bots: list[str] | tuple[str, ...]) -> tuple[str, ...]:
        return tuple(spread.t(f"games.bot.{bot}.name") for bot in bots)

    spread.tell(
        spread.say("leads", names=named(leaders), rounds=tournament.rounds),
        spread.say("bet_won" if chosen in leaders else "bet_lost"),
        spread.say("clear") if len(contenders) == 1 else spread.say("unclear", names=named(contenders)),
        exact=False,
        lesson=spread.say(f"lesson.{'pairs' if len(tournament.fixtures) > 1 else 'table'}"),
    )


def _offer_bets(spread: Spread, variant: str) -> None:
    t, game = spread.t, FIRST_GAMES[variant]

    def begin(name: str) -> None:
        spread.keep(variant, (Tournament.begin(game, secrets.randbits(53)), name))
        spread.keep(f"{variant}-goal", ROUNDS)

    with st.container(key="ladder", horizontal=True, gap="xsmall"):
        for name in LADDERS[game.name]:
            words = f"**{t(f'games.bot.{name}.name')}** `{spread.say('back')}` {t(f'games.bot.{name}.thinks')}"
            action(f"*{FACES[name]}* {words}", f"choice-bet-{name}", begin, name)


def _steer(spread: Spread, variant: str, rounds: int, goal: int) -> None:
    running = rounds < goal
    st.progress(min(1.0, rounds / max(1, goal)), spread.say("progress", done=rounds, rounds=max(rounds, goal)))
    with st.container(horizontal=True, gap="xsmall"):
        if running:
            action(spread.say("stop"), "stop", spread.keep, f"{variant}-goal", 0)
        elif rounds + MORE <= MOST:
            action(
                spread.say("more", rounds=MORE), "more", spread.keep, f"{variant}-goal", rounds + MORE, type="primary"
            )
        action(spread.say("anew"), "anew", spread.keep, variant, None)


def bet(spread: Spread) -> None:
    t = spread.t
    spread.introduce("🏆", rounds=ROUNDS)
    with spread.toy:
        look = {"format_func": lambda name: t(f"games.{name}.name"), "required": True}
        variant = spread.control(st.pills, "contest", next(iter(FIRST_GAMES)), t("app.game"), list(FIRST_GAMES), **look)
        begun: tuple[Tournament, str] | None = spread.recall(variant, None)
        if not begun:
            _offer_bets(spread, variant)
            return
        (tournament, chosen), goal = begun, spread.recall(f"{variant}-goal", ROUNDS)
        with st.container(key="note-standings", gap="xsmall"):
            _steer(spread, variant, tournament.rounds, goal)
            if tournament.rounds:
                places = tournament.places()
                alt = in_words([spread.character(p.name) for p in places], [spread.percent(p.share) for p in places])
                spread.plot(_chart(spread, places, chosen), spread.say("chart"), alt, exact=False)
                st.html(tag("small", spread.say("lines"), "muted"))
                _numbers(spread, tournament)
    if tournament.rounds < goal:
        spread.tell(spread.say("running"))
        with spread.waiting:
            thinking.warm(tournament.game, t)
        until = monotonic() + SPELL
        while tournament.rounds < goal and monotonic() < until:
            tournament = tournament.play_round()
        spread.keep(variant, (tournament, chosen))
        redraw()
    if tournament.rounds:
        _verdict(spread, tournament, chosen)
