"""The coach at the table: hindsight after a move."""

from htpy import Element, Node, b, div, li, p, small, ul

from engine.boards.painter import AnyPainter
from engine.coach import hindsight
from engine.tables import coaching, opponents
from engine.tables.sitting import FRIEND, PERSON, Sitting
from engine.text.narration import name_move
from pages.widgets.markup import exactness, suited
from pages.widgets.table.frames import tell
from pages.widgets.table.hints import bars
from pages.widgets.table.match_screen import MatchScreen


def _their_odds(screen: MatchScreen, painter: AnyPainter, sitting: Sitting, number: int, seat: int) -> Node:
    """The odds from which a bot drew in a clash, where both hands are known anyway."""
    t, question = painter.t, (sitting, number, seat, screen.table.keeper.memory(sitting, seat))
    odds = coaching.odds(*question) if opponents.is_quick(sitting, seat) else screen.awaited(coaching.odds, *question)
    if odds is None:
        return None
    likely = [
        (move, share, t("play.percent", share=round(share * 100))) for move, share in odds.items() if share >= 0.005
    ]
    heading = b[t("play.their_odds", name=painter.viewpoint.name(seat))]
    return [heading, " ", exactness(t, exact=True), bars(painter, likely)]


def _readers_notes(screen: MatchScreen, painter: AnyPainter, sitting: Sitting, number: int, seat: int) -> Node:
    t, match = painter.t, sitting.match
    memory, over = screen.table.keeper.memory(sitting, seat), match.outcome.over
    learnt = over and sitting.seats.counts  # then the memory holds this match already
    views = [match.rewind(count).view(seat) for count in (0 if learnt else number + 1, number)]
    if not (found := screen.awaited(coaching.readers_notes, match.game, views, memory)):
        return None
    now, before = found
    lines = [t(now.habit or "play.no_habit")]
    if not over:
        card, share = max(before.guess.items(), key=lambda odds: odds[1])
        played = name_move(match.game, match.board.clashes[number][1 - seat])
        lines.append(t("play.guess", card=name_move(match.game, card), share=round(share * 100), played=played))
    hits, chance = round(now.hit_rate * now.guesses), round(now.chance * now.guesses)
    lines.append(t("play.hits", hits=hits, n=now.guesses, chance=chance))
    return [b[t("play.notes", name=painter.viewpoint.name(seat))], [p[line] for line in lines]]


def after_reveal(screen: MatchScreen, painter: AnyPainter, sitting: Sitting, seat: int | None) -> Element:
    t, match = painter.t, sitting.match
    if seat is None or (number := hindsight.last_card(match, seat)) is None:
        return div(".log")[p(".muted")[t("play.coach_waits")]]
    parts: list[Node] = []
    if match.game.open_hands and (name := sitting.seats.players[1 - seat]) not in (PERSON, FRIEND):
        if waiting := not opponents.is_quick(sitting, 1 - seat) and screen.preparing(match.game):
            return div(".log")[p(".muted")[waiting]]
        if name == opponents.WATCHER:
            parts.append(_readers_notes(screen, painter, sitting, number, 1 - seat))
        if name != opponents.WATCHER or not match.outcome.over:
            parts.append(_their_odds(screen, painter, sitting, number, 1 - seat))
    if others := hindsight.other_cards(match, number, seat):
        lines = [
            li[b[suited(painter.label(card))], small[suited(tell(painter, event))]] for card, event in others.items()
        ]
        parts += [b[t("play.other_cards")], ul(".bars")[lines]]
    return div(".log.at-rest", tabindex=0)[parts or p(".muted")[t("play.no_other_card")]]
