"""Events in words. Nothing here knows a rule: it reads the reasons that the events carry."""

from typing import Any

from msgspec import Struct

from ..cards import SUIT
from ..game import AnyGame, Event, Lay, Move, Outcome, Take
from ..games import football, race, table
from ..games.clash import Clash
from .catalogue import Phrase, Text, phrase


def someone(seat: int) -> Phrase:
    return phrase("story.seat", seat=seat)


class Cast(Struct, frozen=True):
    """What to call each seat, and which of them, if any, is "you"."""

    names: tuple[str | Phrase, ...]
    you: int | None = None

    @staticmethod
    def numbered(seats: int) -> "Cast":
        return Cast(tuple(map(someone, range(seats))))

    def naming(self, words: Any) -> Any:
        """A phrase with this cast's name for every `someone` in it."""
        match words:
            case Phrase("story.seat", (("seat", seat),)):
                return self.names[seat]
            case Phrase(key, facts):
                return Phrase(key, tuple((name, self.naming(fact)) for name, fact in facts))
            case tuple():
                return tuple(map(self.naming, words))
        return words

    def about(self, seat: int, key: str, **facts: Any) -> Phrase:
        return phrase(key, name=self.names[seat], you=seat == self.you, **facts)


def points(amount: float, *, signed: bool) -> Phrase:
    return phrase("story.points", n=amount, sign="+" if signed and amount > 0 else "")


def _clash(seat: int, cards: Clash) -> dict[str, Phrase]:
    return {"won": SUIT.label(cards[seat]), "lost": SUIT.label(cards[1 - seat])}


def _halves(lay: Lay) -> Phrase:
    rows = {half: row + 1 for half, row in (("head", lay.head), ("stick", lay.stick)) if row is not None}
    return phrase("story.halves." + ("_".join(rows) or "none"), **rows)


def _haul(game: AnyGame, event: table.Collected) -> tuple[Phrase, ...]:
    halves = (("story.heads", event.taken.heads), ("story.sticks", event.taken.sticks))
    return points(event.points, signed=game.high_wins), *(phrase(key, n=count) for key, count in halves if count)


def narrate(game: AnyGame, event: Event[Any], cast: Cast) -> Phrase:
    """One sentence: what happened and why."""
    label = game.deck.label
    match event:
        case football.Tied(board, cards):
            key = "story.tied" if board.hands[0] else "story.tied_last"
            return phrase(key, card=label(cards[0]), places=phrase("story.places", n=1 + board.bonus))
        case football.Kicked(board, seat, cards, bonus):
            key = "story.shot" if abs(board.ball) == football.GOAL else "story.kicked"
            reach = phrase("story.reach", places=phrase("story.places", n=1 + bonus), n=bonus) if bonus else None
            return cast.about(seat, key, **_clash(seat, cards), places=reach or phrase("story.places", n=1))
        case football.Scored(board, seat):
            return cast.about(seat, "story.scored", own=board.goals[seat], against=board.goals[1 - seat])
        case football.HalfTime():
            return phrase("story.half_time")
        case race.Stood(_, cards):
            return phrase("story.stood", card=label(cards[0]))
        case race.Ran(_, seat, cards, places, moved):
            key = "story.ran" if cards[seat] > cards[1 - seat] else "story.ace_ran"
            if moved < places:
                key = "story.ran_home"
            sums = {"high": max(cards), "low": min(cards), "places": phrase("story.places", n=moved)}
            return cast.about(seat, key, **_clash(seat, cards), **sums)
        case race.PickedUp():
            return phrase("story.picked_up")
        case table.Shown(board) if len(board.waiting) == 1:
            return cast.about(board.waiting[0].seat, "story.laid_card", card=label(board.waiting[0].card))
        case table.Shown(board):
            return phrase("story.shown", cards=tuple(label(play.card) for play in board.waiting))
        case table.Joined(_, seat, card, row, end):
            key = "story.joined" if card > end else "story.wrapped"
            return cast.about(seat, key, card=label(card), row=row + 1, end=label(end))
        case table.TooLow(_, seat, card):
            return cast.about(seat, "story.too_low", card=label(card))
        case table.Collected(_, seat, card, row, taken, _, sixth):
            key = "story.chose" if not sixth else "story.sixth" if card > taken.cards[-1] else "story.wrapped_sixth"
            return cast.about(seat, key, card=label(card), row=row + 1, haul=_haul(game, event))
        case table.Laid(_, seat, lay):
            return cast.about(seat, "story.passed" if lay == Lay() else "story.laid", halves=_halves(lay))
        case table.DealOver(board):
            return phrase("story.deal_over", number=len(board.past))
    return event.sentence(cast)


def shortened(t: Text, sentence: Phrase) -> Phrase:
    """A narrated sentence without its reason, if the catalogue has such a form of it."""
    key = sentence.key.replace("story.", "story.short.", 1)
    return Phrase(key, sentence.facts) if t.has(key) else sentence


def name_move(game: AnyGame, move: Move) -> Phrase:
    """A move as a button or a list would show it."""
    if isinstance(move, Take):
        return phrase("story.row", row=move.row + 1)
    return _halves(move) if isinstance(move, Lay) else game.deck.label(move)


def verdict(outcome: Outcome, cast: Cast) -> Phrase:
    """Who won. A shared win names everyone."""
    if len(outcome.winners) == 1:
        return cast.about(outcome.winners[0], "story.wins")
    key = "story.draw" if len(outcome.winners) == len(outcome.scores) else "story.shared"
    you = [phrase("story.you_among")] if cast.you in outcome.winners else []
    return phrase(key, names=(*you, *(cast.names[seat] for seat in outcome.winners if seat != cast.you)))


def working(pile: table.Pile) -> str:
    """A deal's sum written out, such as `(7 + 5) × 2`."""
    added, scaled = f" + {table.HEAD}" * pile.heads, " × 2" * pile.sticks
    if pile.own_head:
        added += f" − {table.HEAD}"
    if pile.own_stick:
        scaled += " ÷ 2"
    cards = str(pile.points).replace("-", "−")
    return (f"({cards}{added})" if added and scaled else cards + added) + scaled
