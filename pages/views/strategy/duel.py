"""The table of a clash game, as the chapters use it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.game import AnyGame, Event, Move
from engine.lessons.scene import YOU
from engine.match import Match
from engine.strategy.practice_match import PracticeMatch
from engine.text.narration import Cast, verdict
from engine.workers import PROMPT
from pages.boards.painter import AnyPainter, Viewpoint
from pages.boards.presentation import painter_for
from pages.views.strategy.chapter_page import ChapterPage
from pages.widgets import hand, stage
from pages.widgets.seat_names import FACES, PEOPLE

DISGUISES = {"stranger": "🎭", "spy": "🕵️"}


def painter_against(page: ChapterPage, game: AnyGame, who: str) -> AnyPainter:
    """`who` is an opponent or a disguise."""
    t = page.t
    name, face = t(f"strategy.{who}" if who in DISGUISES else f"games.bot.{who}.name"), (FACES | DISGUISES)[who]
    return painter_for(game, Viewpoint(t, Cast((t("story.you"), name), YOU), (PEOPLE[0], face), YOU, page.here.narrow))


def board(
    page: ChapterPage, painter: AnyPainter, position: Any, events: Sequence[Event[Any]], opening: str, turn: object
) -> None:
    """The events, or while there are none the position with its opening words."""
    reel = stage.frames(painter, events) or [stage.still(painter, position, opening)]
    stage.show(painter, reel, key="stage", turn=(page.part, turn))


def try_cards(
    page: ChapterPage,
    painter: AnyPainter,
    cards: tuple[Move, Move] | None,
    opening: str,
    choose: Callable[[Any], object],
    badges: Mapping[int, str] | None = None,
) -> None:
    """The game's first clash, to be tried again and again."""
    game = painter.game
    events = game.step(game.start(), cards)[1] if cards else ()
    board(page, painter, game.start(), events, opening, cards)
    hand.cards(painter, game.deck.cards, choose, key="try", badges=badges)


def practice_table(page: ChapterPage, game: AnyGame, bot: str, disguise: str | None = None) -> PracticeMatch:
    """A practice match, which the parts of a chapter share."""
    practice = page.recall("practice", PracticeMatch(Match.begin(game), bot, secrets.randbits(53)))
    painter, match = painter_against(page, game, disguise or bot), practice.match
    stamp = f"{practice.earlier}-{len(match.steps)}"
    with page.toy, stage.felt("chapter"):
        events = match.steps[-1].events if match.steps else ()
        board(page, painter, match.board, events, page.t(f"play.opening.{game.name}"), stamp)
        if match.outcome.over:
            result = f"{page.t(verdict(match.outcome, painter.viewpoint.cast))} {page.t.fact(match.outcome.why)}"
            stage.prompt(result)
            hand.buttons(
                {0: page.t("play.rematch")}, lambda _: page.keep("practice", PROMPT.run(practice.again)), key=stamp
            )
        else:
            view = match.view(YOU)
            hand.decision(
                painter,
                view,
                lambda card: page.keep("practice", PROMPT.run(practice.play, card)),
                key="try",
                stamp=stamp,
            )
    return practice
