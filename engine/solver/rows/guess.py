"""Guesses the hidden hands: at random, or so that they explain the cards that each seat has chosen."""

from typing import Any, NamedTuple

from ..compiling import Array, bare_kernel, part, passage, signed, unsigned
from .dice import roll
from .position import Position

LAPSE = 0.02  # anyone may play any card now and then, so no guess is ever impossible
FINE = 1 << 30  # sides of the die that stands for a fraction
SETTLE = 40  # rounds of swaps before the first guess counts
RESTYLE = 4  # rounds between two draws of the styles


class Clues(NamedTuple):
    """What each seat's plays in this deal give away."""

    beliefs: Array  # [seat, style]: the chance of each style before this deal
    styles: Array  # [seat, style]: its place among the preferences of the play-outs
    odds: Array  # [seat, style, card, play]: of that card being chosen instead, had the seat held it
    known: Array  # [seat, style, play]: the summed odds of the cards that the seat has shown since, that play's too
    lapses: Array  # [play]: the chance of that card by a lapse


@bare_kernel
def deal_blindly(start: Array, seats: int, unseen: Array, dice: Any, worlds: Array) -> None:
    """Fill `worlds` with wholly random hands, each in a random order, the searching seat's too."""
    for index in range(len(worlds)):
        worlds[index] = start[0]
        at, dealt = worlds[index], 0
        for seat in range(seats):
            hand = at.hands[seat]
            for slot in range(at.held[seat]):
                if seat == at.seat:
                    dice, pick = roll(dice, slot + 1)
                    hand[slot], hand[pick] = hand[pick], hand[slot]
                else:
                    dice, pick = roll(dice, len(unseen) - dealt)
                    here, there = unsigned(dealt), unsigned(dealt + pick)
                    hand[slot] = card = unseen[there]
                    unseen[there], unseen[here] = unseen[here], card
                    dealt += 1


@part
def _likelihood(clues: Clues, sums: Array, seat: int, style: int, out: int, into: int) -> float:
    """The chance of a seat's plays if it held the card `into` in place of `out`."""
    chance = 1.0
    for play in range(len(clues.lapses)):
        total = sums[seat, play] - clues.odds[seat, style, out, play] + clues.odds[seat, style, into, play]
        chance *= (1 - LAPSE) / total + clues.lapses[play]
    return chance


@part
def _sum_odds(clues: Clues, sums: Array, seat: int, style: int, unseen: Array, holders: Array) -> float:
    for play in range(len(clues.lapses)):
        sums[seat, play] = clues.known[seat, style, play]
    for index in range(len(holders)):
        if holders[index] == seat:
            _exchange(clues, sums, seat, style, signed(0), signed(unseen[index]))
    return _likelihood(clues, sums, seat, style, signed(0), signed(0))


@part
def _exchange(clues: Clues, sums: Array, seat: int, style: int, out: int, into: int) -> None:
    for play in range(len(clues.lapses)):
        sums[seat, play] += clues.odds[seat, style, into, play] - clues.odds[seat, style, out, play]


class Chain(NamedTuple):
    """The guess in hand. `holders[i]` holds `unseen[i]`; the cards past the last holder were never dealt."""

    unseen: Array
    holders: Array
    style: Array  # [seat]
    sums: Array  # [seat, play]: the summed odds of the whole hand
    chances: Array  # [seat]: of its plays, given its hand and style


@passage
def _restyle(clues: Clues, chain: Chain, seat: int, dice: Any) -> Any:
    """Draw a seat's style by how well each explains its plays with the hand guessed."""
    total = 0.0
    for style in range(clues.beliefs.shape[1]):
        if clues.beliefs[seat, style] > 0:
            weight = clues.beliefs[seat, style] * _sum_odds(clues, chain.sums, seat, style, chain.unseen, chain.holders)
            total += weight
            dice, pick = roll(dice, FINE)
            if pick * total < weight * FINE:
                chain.style[seat] = style
    chain.chances[seat] = _sum_odds(clues, chain.sums, seat, chain.style[seat], chain.unseen, chain.holders)
    return dice


@passage
def _swap(clues: Clues, chain: Chain, here: int, dice: Any) -> Any:
    """Offer to swap one guessed card for any unseen one, and accept by the Metropolis rule."""
    dice, pick = roll(dice, len(chain.unseen))
    there = pick
    out, into = signed(chain.unseen[here]), signed(chain.unseen[there])
    seat, other = chain.holders[here], chain.holders[there] if there < len(chain.holders) else -1
    if other != seat:
        chance = _likelihood(clues, chain.sums, seat, chain.style[seat], out, into)
        before, theirs = chain.chances[seat], 1.0
        if other >= 0:
            before *= chain.chances[other]
            theirs = _likelihood(clues, chain.sums, other, chain.style[other], into, out)
        dice, pick = roll(dice, FINE)
        if pick * before >= chance * theirs * FINE:
            return dice
        _exchange(clues, chain.sums, seat, chain.style[seat], out, into)
        chain.chances[seat] = chance
        if other >= 0:
            _exchange(clues, chain.sums, other, chain.style[other], into, out)
            chain.chances[other] = theirs
    chain.unseen[here], chain.unseen[there] = into, out
    return dice


@passage
def _hand_out(at: Position, clues: Clues, chain: Chain) -> None:
    dealt = 0
    for seat in range(len(chain.style)):
        if seat != at.seat:
            at.style[seat] = clues.styles[seat, chain.style[seat]]
            for slot in range(at.held[seat]):
                at.hands[seat, slot] = chain.unseen[dealt]
                dealt += 1


@bare_kernel
def deal_by_clues(start: Array, clues: Clues, chain: Chain, dice: Any, worlds: Array) -> None:
    """Fill `worlds` with hands and styles as likely as the clues make them, by a Markov chain of swaps."""
    for index in range(-SETTLE, len(worlds)):
        if index % RESTYLE == 0:
            for seat in range(len(chain.style)):
                if seat != start[0].seat:
                    dice = _restyle(clues, chain, seat, dice)
        for here in range(len(chain.holders)):
            dice = _swap(clues, chain, here, dice)
        if index >= 0:
            worlds[index] = start[0]
            _hand_out(worlds[index], clues, chain)
            dice, worlds[index].luck = roll(dice, FINE)
