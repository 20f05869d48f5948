"""Tells what happened in a row game, and why it was won or lost."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from ..game import Lay, Outcome
from ..games.rows import RowGame
from ..games.table import Collected, Joined
from ..match import Match
from ..text.catalogue import Phrase
from .advice import Claims, Moment, Verdict, sentences, worded
from .moments import Change, deciding
from .rows_claims import Detour, EmptyHanded, Haul, Landing, SoundPlay, Stuck, Underflow, choice, often, say

WEIGHTY = 3  # points, from which a haul or a mistake can account for a change
WITHIN_REACH = 1 / 3  # sound play's chance to win


def charged_once(match: Match, verdicts: Sequence[Verdict]) -> list[Verdict]:
    """A card can be played, and a match laid, once in a deal. Of the turns that missed it, the costliest is charged.

    A card that was wrong in itself is a mistake of its own.
    """

    def chance_missed(verdict: Verdict) -> object:
        deal = match.steps[verdict.number].dealt
        if isinstance(verdict.best, Lay):
            return deal, Lay
        misplayed = bool(verdict.claims) and getattr(verdict.claims[0], "card", None) == verdict.played
        return (deal, verdict.best) if isinstance(verdict.best, int) and not misplayed else verdict.number

    by_cost = sorted((verdict for verdict in verdicts if verdict.flagged), key=lambda verdict: verdict.cost)
    charged = {chance_missed(verdict): verdict for verdict in by_cost}
    return [
        replace(each, flagged=False, cost=0.0, words=sentences(each.words, say("verdict.again")))
        if each.flagged and each not in charged.values()
        else each
        for each in verdicts
    ]


def _hauls(game: RowGame, match: Match, seat: int, moves: range) -> list[Haul]:
    hauls, filled = [], {}  # by row, the card that last joined it
    for number in moves:
        step = match.steps[number]
        if any(isinstance(move, int) for move in step.moves):
            filled = dict[int, tuple[int, int]]()
        for event in step.events:
            if isinstance(event, Joined):
                filled[event.row] = event.seat, event.card
            elif isinstance(event, Collected):
                before, after = step.before.table.piles[event.seat], event.board.piles[event.seat]
                own, worth = event.seat == seat, after.running_score - before.running_score
                first = filled.get(event.row) if own and event.sixth else None
                hauls.append(Haul(number, event.seat, own, event.card, event.row, worth, first))
    return hauls


def _turns(match: Match, seat: int) -> list[range]:
    """From each of the seat's cards to its next."""
    starts = [number for number, step in enumerate(match.steps) if isinstance(step.moves[seat], int)]
    return [range(*ends) for ends in pairwise([*starts, len(match.steps)])]


def _fate(game: RowGame, match: Match, seat: int, turn: range) -> Haul | EmptyHanded | None:
    """Of the card with which the turn begins; None if the match stops before it is placed."""
    card = match.steps[turn.start].moves[seat]
    assert isinstance(card, int)
    if haul := next((haul for haul in _hauls(game, match, seat, turn) if haul.own), None):
        return haul
    events = (event for number in turn for event in match.steps[number].events)
    placed = any(isinstance(event, Joined) and event.card == card for event in events)
    return EmptyHanded(turn.start, card) if placed else None


def _causes(game: RowGame, hauls: Sequence[Haul], rose: bool) -> list[Haul]:
    """The seat's own haul and the biggest of the others', if one of them moved the chances this way."""
    sign = 1 if game.high_wins == rose else -1
    telling = [haul for haul in hauls if (sign if haul.own else -sign) * haul.worth >= WEIGHTY]
    others = sorted((haul for haul in telling if not haul.own), key=lambda haul: -abs(haul.worth))
    return [haul for haul in hauls if haul.own and telling] + others[:1]


def moments(
    game: RowGame, match: Match, seat: int, chances: Sequence[float], verdicts: Sequence[Verdict]
) -> list[Moment]:
    """A turn counts only if a haul or a mistake in it accounts for the change."""
    mistakes = sorted((verdict for verdict in verdicts if verdict.flagged), key=lambda verdict: -verdict.cost)
    changes, told = {}, dict[int, tuple[Claims, bool]]()
    for turn in _turns(match, seat):
        change = Change(chances[turn.start], chances[turn.stop])
        mistake = next((each for each in mistakes if each.number in turn), None) if change.rise < 0 else None
        hauls = _hauls(game, match, seat, turn)
        causes: Claims = tuple(_causes(game, hauls, change.rise > 0))
        gained = any(haul.own and (haul.worth > 0) == game.high_wins for haul in hauls)
        if causes or (mistake and mistake.cost >= WEIGHTY and not gained):
            number = mistake.number if mistake else turn.start
            new_hand = match.rewind(turn.stop).dealt > match.steps[turn.start].dealt
            changes[number], told[number] = change, (causes, new_hand)
    found = []
    for number in deciding(changes, [verdict.number for verdict in mistakes]):
        (causes, new_hand), change, move = told[number], changes[number], match.steps[number].moves[seat]
        assert move is not None
        what = worded(game, causes) or [say("chose", move=choice(game, move))]
        what += [say("new_hand")] if new_hand else []
        found.append(Moment(number, sentences(*what, change.words(game)), (*causes, change)))
    return found


def sequels(game: RowGame, match: Match, seat: int, verdicts: Sequence[Verdict]) -> list[Moment]:
    """For each wrong card, what became of it, or else of the card that stayed stuck."""
    turns = {(match.steps[turn.start].dealt, match.steps[turn.start].moves[seat]): turn for turn in _turns(match, seat)}
    found = []
    for verdict in verdicts:
        if verdict.flagged and isinstance(verdict.played, int):
            stuck = next((claim.card for claim in verdict.claims if isinstance(claim, Stuck)), None)
            turn = turns.get((match.steps[verdict.number].dealt, stuck or verdict.played))
            fate = _fate(game, match, seat, turn) if turn else None
            at_risk = any(
                isinstance(claim, Landing | Underflow | Detour) and claim.card == verdict.played
                for claim in verdict.claims
            )
            if fate and (stuck or at_risk or isinstance(fate, Haul)):
                words = say("sequel.later" if stuck else "sequel.now", what=fate.words(game))
                found.append(Moment(verdict.number, words, (fate,)))
    return found


def summary(
    game: RowGame, outcome: Outcome, seat: int, mistakes: int, habits: Claims, sound: SoundPlay | None
) -> tuple[Phrase, ...]:
    """The result, the others' habits, and what sound play would have made of the same cards."""
    rivals = [score for other, score in enumerate(outcome.scores) if other != seat]
    own = outcome.scores[seat]
    lead = own - max(rivals) if game.high_wins else min(rivals) - own
    standing = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
    lines = [say(f"summary.{'over' if outcome.over else 'unfinished'}.{standing}", n=abs(lead))]
    lines.append(say("summary.mistakes", n=mistakes) if mistakes else say("summary.clean"))
    if sound:
        lines.append(sound.words(game))
        if lead < 0 and mistakes and sound.chance >= WITHIN_REACH:
            lines.append(say("summary.within_reach", often=often(sound.chance)))
    return *lines, *worded(game, habits)
