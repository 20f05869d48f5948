"""The perfect footballer: what it makes of each opening."""

import secrets
from functools import partial

from engine.cards import KING, SUIT
from engine.games.football import Football
from engine.match import stream
from engine.strategy import footballer
from pages.views.strategy import tables
from pages.views.strategy.bars import card_odds
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets.actions import action
from pages.widgets.markup import sheet
from pages.widgets.seat_names import face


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
    with page.onward:
        action(t("position.invitation"), "any-position", partial(page.here.go_to, "position", game=game.name))
