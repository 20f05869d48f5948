"""Plays a position to the end of its deal, in compiled code that calls the engine's own rules."""

from typing import Any, NamedTuple

import numpy as np

from ...games import rows, table
from ...games.rows import FULL, TOO_LOW
from ..compiling import Array, bare_kernel, part, passage, signed, unsigned
from .position import BLIND, CARD, LAY, NONE, SEATS, TAKE, Position, Rules

row_for = part(rows.row_for)
deal_score = part(table.deal_score)

# A preference is a table of how much cards appeal to a player. These are its lines; each "+ length" takes six of them,
# one for each length of the row that the card would join, with 0 for a card that is too low.
GAP = 0  # + length, by the gap to the row's end
WORTH = 6  # + length, by the gap, for each point that collecting the row is worth
HEIGHT = 12  # by the card
EARLY = 13  # by the card, for each card in the hand
ABOVE = 14  # + length, by the gap to the next card up in the hand; only the searching seat looks at this
BELOW = 20  # + length, by the gap to the next card down; likewise
LINES = 26
WHIMS = 4096
TO_THE_END = -1  # turns
SIXTH, CHOSEN = 1, 2  # how a card took a row; 0 if it did not


class Players(NamedTuple):
    preferences: Array  # by style
    whims: Array  # Gumbel noise: added to the appeal, it makes the other seats choose by softmax
    ruler: Array  # by card: the searching seat measures gaps in cards that someone else may hold


@part
def gain(at: Position, rules: Rules, seat: int, row: int) -> Any:
    """How much better off a seat is for collecting a row."""
    if not rules.matchsticks:
        return np.float32(rules.sign * at.points[row])
    cards, heads, sticks = at.pile[seat], signed(at.pile_heads[seat]), signed(at.pile_sticks[seat])
    after = deal_score(cards + at.points[row], heads + at.heads[row], sticks + at.sticks[row], False, False)
    return np.float32(after - deal_score(cards, heads, sticks, False, False))


@part
def weigh_rows(at: Position, rules: Rules, seat: int) -> int:
    """Note each row's end and its worth to a seat, ready for `target` and `appeal`, and return the best row."""
    best, most = 0, np.float32(-np.inf)
    for row in range(len(at.ends)):
        at.floors[row] = at.ends[row]
        at.worth[row] = worth = gain(at, rules, seat, row)
        if worth > most:
            best, most = row, worth
    at.worth[TOO_LOW] = most
    return best


@passage
def place(at: Position, rules: Rules, seat: int, card: int, chosen: int) -> None:
    """Put a card on its row. One that is too low takes the chosen row, or with NONE the best."""
    found = row_for(signed(card), at.ends, rules.wrap)
    too_low = found == TOO_LOW
    if too_low:
        found = weigh_rows(at, rules, seat) if chosen == NONE else chosen
    row = unsigned(found)
    takes = too_low | (at.lengths[row] == FULL)
    stays = 1 - takes  # multiplying is quicker than a branch that cannot be foreseen
    at.pile[seat] += at.points[row] * takes
    at.points[row] = at.points[row] * stays + rules.points[card]
    at.lengths[row] = at.lengths[row] * stays + 1
    at.ends[row] = card
    at.landed[seat], at.took[seat] = row, SIXTH * takes + too_low
    if rules.matchsticks and takes:
        at.pile_heads[seat] += at.heads[row]
        at.pile_sticks[seat] += at.sticks[row]
        at.heads[row] = at.sticks[row] = 0


@part
def lay(at: Position, seat: int, head: int, stick: int) -> None:
    if head != NONE and at.own_head[seat]:
        at.heads[head] += 1
        at.own_head[seat] = False
    if stick != NONE and at.own_stick[seat]:
        at.sticks[stick] += 1
        at.own_stick[seat] = False


@part
def gap(rules: Rules, low: Any, high: Any) -> Any:
    """The distance up from one mark to another, round the circle if need be."""
    distance = signed(high) - signed(low)
    return unsigned(distance + rules.deck * (distance < 0))


@part
def own_gap(rules: Rules, ruler: Array, low: Any, high: Any) -> Any:
    """One more than the number of cards between two cards that someone else may hold."""
    between = signed(ruler[unsigned(high - 1)]) - signed(ruler[low])
    return unsigned(1 + between + signed(ruler[rules.deck]) * (high < low))


@part
def lay_sensibly(at: Position, rules: Rules, players: Players, seat: int) -> None:
    """Bait the best full row that the hand can collect. After the last card, be rid of any half that would hurt."""
    target, most, held = NONE, 0.0, at.held[seat]
    for slot in range(held):
        card = at.hands[seat, slot]
        row = row_for(signed(card), at.ends, rules.wrap)
        if at.lengths[row] == FULL:
            worth = gain(at, rules, seat, row)
            if seat == at.seat:  # it waits for a row that nobody can get to first
                worth = worth + table.HEAD if own_gap(rules, players.ruler, at.ends[row], card) == 1 else 0
            if worth > most:
                target, most = row, worth
    if held == 0:
        target = 0
        for row in range(len(at.ends)):
            if at.lengths[row] < at.lengths[target]:
                target = row
    ahead = deal_score(at.pile[seat], signed(at.pile_heads[seat]), signed(at.pile_sticks[seat]), False, False)
    lay(at, seat, target, target if ahead + most >= 0 else NONE)


@part
def appeal(at: Position, preference: Array, card: Any, row: int, distance: Any, held: Any) -> Any:
    length = at.lengths[row]
    on_row = (
        preference[unsigned(GAP + length), distance] + preference[unsigned(WORTH + length), distance] * at.worth[row]
    )
    return on_row + preference[HEIGHT, card] + preference[EARLY, card] * np.float32(held)


@part
def target(at: Position, rules: Rules, card: Any) -> tuple[int, Any]:
    """The row that a card would join if it were placed alone, and that row's end: 0 if the card is too low."""
    row = row_for(signed(card), at.ends, rules.wrap)
    return row, unsigned(at.floors[row])


@passage
def survey(at: Position, rules: Rules, players: Players, slot: int) -> tuple[Any, int, Any, Any, Any]:
    """One of the searching seat's cards, its row, its gap, and the gaps to its neighbours in the hand (0 for none)."""
    hand = at.hands[at.seat]
    card = hand[slot]
    row, end = target(at, rules, card)
    above = np.uint8(hand[slot + 1] - card if slot + 1 < at.held[at.seat] else 0)
    below = np.uint8(card - hand[slot - 1] if slot > 0 else 0)
    return card, row, own_gap(rules, players.ruler, end, card), above, below


@passage
def own_appeal(at: Position, rules: Rules, players: Players, slot: int) -> Any:
    card, row, distance, above, below = survey(at, rules, players, slot)
    preference, length = players.preferences[at.style[at.seat]], at.lengths[row]
    neighbours = preference[unsigned(ABOVE + length), above] + preference[unsigned(BELOW + length), below]
    return appeal(at, preference, card, row, distance, at.held[at.seat]) + neighbours


@passage
def choose(at: Position, rules: Rules, players: Players, seat: int) -> int:
    """The slot of the card that a seat plays."""
    held = signed(at.held[seat])
    best, most = held - 1, np.float32(-np.inf)
    if at.style[seat] == BLIND or held == 1:
        return best
    weigh_rows(at, rules, seat)
    if seat == at.seat:
        for slot in range(held):
            liking = own_appeal(at, rules, players, slot)
            best, most = (slot if liking > most else best), max(liking, most)
        return best
    preference = players.preferences[at.style[seat]]
    whim = unsigned((at.luck + 107 * held + 1031 * seat) & (WHIMS - 1))
    for slot in range(held):
        card = at.hands[seat, slot]
        row, end = target(at, rules, card)
        liking = appeal(at, preference, card, row, gap(rules, end, card), held) + players.whims[whim + card]
        best, most = (slot if liking > most else best), max(liking, most)
    return best


@passage
def draw(at: Position, seat: int, slot: int) -> Any:
    """Take a card from a hand. Only the searching seat's hand has to stay sorted."""
    hand, last = at.hands[seat], signed(at.held[seat]) - 1
    card = hand[slot]
    if seat == at.seat and at.style[seat] != BLIND:
        for index in range(last):
            hand[index] = hand[index + (index >= slot)]
    else:
        hand[slot] = hand[last]
    at.held[seat] = last
    return card


@passage
def show(at: Position, rules: Rules, players: Players, forced: int) -> None:
    """Turn over the next card, or everyone's, and queue them lowest first."""
    first, count = (signed(at.turn), 1) if rules.in_turn else (0, rules.seats)
    for index in range(count):
        seat = unsigned(first + index)
        slot = forced if forced != NONE and seat == at.seat else choose(at, rules, players, seat)
        at.shown[index] = draw(at, seat, slot) * SEATS + seat
    for index in range(count):
        lower = 0
        for other in range(count):
            lower += at.shown[other] < at.shown[index]
        at.waiting[unsigned(lower)] = at.shown[index]
    at.queue, at.turn = count, 0 if first + count == rules.seats else first + count


@passage
def play_on(at: Position, rules: Rules, players: Players, order: tuple[int, int, int], turns: int) -> None:
    """Make the ordered move, then play to the end of the deal, or until cards have been shown `turns` times."""
    kind, first, second = order
    if kind == LAY:
        lay(at, unsigned(at.seat), first, second)
    elif at.laying != NONE:
        lay_sensibly(at, rules, players, unsigned(at.laying))
    forced, chosen = first if kind == CARD else NONE, first if kind == TAKE else NONE
    while True:
        for index in range(at.queue):
            card, seat = unsigned(at.waiting[index] // SEATS), unsigned(at.waiting[index] % SEATS)
            place(at, rules, seat, card, chosen)
            chosen = NONE
            if rules.matchsticks and (at.own_head[seat] or at.own_stick[seat]):
                lay_sensibly(at, rules, players, seat)
        at.queue, at.laying = 0, NONE
        if turns == 0 or at.held[at.turn] == 0:
            return
        show(at, rules, players, forced)
        forced, turns = NONE, turns - 1


@bare_kernel
def play_out(
    worlds: Array, rules: Rules, players: Players, moves: Array, turns: int, ends: Array, scores: Array
) -> None:
    """Try every move in every world and fill `scores[seat, move, world]`. `ends` keeps each last position, or one."""
    for world in range(len(worlds)):
        for move in range(len(moves)):
            index = move * len(worlds) + world if len(ends) > 1 else 0
            ends[index] = worlds[world]
            at = ends[index]
            play_on(at, rules, players, (moves[move, 0], moves[move, 1], moves[move, 2]), turns)
            for seat in range(rules.seats):
                score = float(at.pile[seat])
                if rules.matchsticks:
                    heads, sticks = signed(at.pile_heads[seat]), signed(at.pile_sticks[seat])
                    score = deal_score(at.pile[seat], heads, sticks, at.own_head[seat], at.own_stick[seat])
                scores[seat, move, world] = score


@bare_kernel
def rate_cards(tables: Array, held: Array, rules: Rules, preferences: Array, appeals: Array) -> None:
    """Fill `appeals[table, preference, card]` for a player who holds `held[table]` cards."""
    for index in range(len(tables)):
        at = tables[index]
        weigh_rows(at, rules, unsigned(0))
        for card in range(1, rules.deck + 1):
            row, end = target(at, rules, np.uint8(card))
            for style in range(len(preferences)):
                appeals[index, style, card] = appeal(
                    at, preferences[style], np.uint8(card), row, gap(rules, end, np.uint8(card)), held[index]
                )
