"""Boards, views, matches and standings as HTML for a notebook, drawn as in the app."""

from collections.abc import Sequence
from typing import Any

from htpy import Element, Node, b, div, img, p, span, table, tbody, td, th, thead, tr

from ..boards.painter import AnyPainter
from ..game import AnyGame, Event, Hand, Pictured, View
from ..games.circle import Circle
from ..games.football import Football, Pitch
from ..games.race import Race, Track
from ..games.rows import Rows
from ..match import Match
from ..text.catalogue import text
from ..text.narration import narrate, verdict
from .series import Standing, Standings
from .words import plain_painter

FELT = "max-width:700px;padding:10px 14px;border-radius:14px;background:#185a3d;color:#f4f1e4;font:14px/1.3 sans-serif"
LINE = "margin:4px 0;color:inherit"
BAR = 220  # px, for all of the games

t = text()


def _game_of(board: Any) -> AnyGame:
    """A position that was set up by hand is drawn with the usual options."""
    if isinstance(board, Pitch):
        return Football()
    usual = Race() if isinstance(board, Track) else Circle() if len(board.rows) > Rows.row_count else Rows()
    return board.game or usual


def _hand(painter: AnyPainter, seat: int, cards: Hand) -> Element:
    style = "display:inline-block;width:36px;margin:1px;vertical-align:middle"
    faces = [img(src=painter.face(card, seat), alt=painter.label(card), style=style) for card in cards]
    return div(style=LINE)[b[painter.viewpoint.name(seat)], " ", faces]


def _felt(painter: AnyPainter, board: Any, below: Node = None, event: Event[Any] | None = None) -> Element:
    if painter.game.wants_deal(painter.game.start()) and not board.rows:
        return div(style=FELT)[t("python.undealt")]
    scores = {seat: t("python.plate", seat=seat, score=score) for seat, score in enumerate(painter.scores(board))}
    picture = img(src=painter.draw(board, event).picture(scores), alt=painter.describe(board), style="width:100%")
    return div(style=FELT)[p(style=LINE)[" · ".join(painter.status(board))], picture, below]


def _match(match: Match) -> Element:
    """With every hand, and what the last move did."""
    painter, outcome = plain_painter(match.game), match.outcome
    cast, events = painter.viewpoint.cast, match.steps[-1].events if match.steps else ()
    told = [narrate(match.game, event, cast) for event in events] + ([verdict(outcome, cast)] if outcome.over else [])
    views = () if outcome.over else map(match.view, range(match.game.seats))
    below: Node = [
        p(style=LINE)[" ".join(map(t, told))],
        [_hand(painter, view.seat, view.hand) for view in views if view.hand],
    ]
    return _felt(painter, match.board, below, events[-1] if events and events[-1].board == match.board else None)


def _bar(share: float, error: float) -> Element:
    """The whisker is two standard errors each way."""
    low, high = max(0, share - 2 * error), min(1, share + 2 * error)

    def box(start: float, end: float, look: str) -> Element:
        return span(style=f"position:absolute;left:{start:.1%};width:{end - start:.1%};{look}")

    whisker = box(low, high, "top:3px;height:8px;border:solid #d9922e;border-width:0 2px;background:#d9922e66")
    track = f"position:relative;width:{BAR}px;height:14px;background:#8883"
    return div(style=track)[box(0, share, "height:14px;background:#2f8f63"), whisker]


def _standings(games: int, seats: Sequence[Standing]) -> Node:
    def cells(own: Standing) -> list[Node]:
        wins, score = f"{own.wins:.1%} ± {own.wins_error or 0:.1%}", f"{own.score:.2f} ± {own.score_error or 0:.2f}"
        return [own.bot, wins, _bar(own.wins, own.wins_error or 0), f"{own.shared:.1%}", score]

    heads = [th[t(f"python.head.{name}")] for name in ("seat", "bot", "wins", "bar", "shared", "score")]
    lines = [tr[th[seat], [td[cell] for cell in cells(own)]] for seat, own in enumerate(seats)]
    return table[thead[tr[heads]], tbody[lines]], p[t("python.errors", n=games)]


def as_html(thing: Pictured) -> str:
    shown: Node
    match thing:
        case Match():
            shown = _match(thing)
        case Standings(games, seats):
            shown = _standings(games, seats)
        case View(seat, hand, board):
            painter = plain_painter(_game_of(board))
            shown = _felt(painter, board, _hand(painter, seat, hand))
        case _:
            shown = _felt(plain_painter(_game_of(thing)), thing)
    return str(div[shown])
