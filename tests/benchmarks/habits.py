"""Players with habits, for trying the reader. `players(rng)` draws each one's particulars."""

from random import Random

import numpy as np

from engine.bots.bot import Bot, evenly
from engine.bots.reader import READER
from engine.bots.simple import HIGHEST, RANDOM
from engine.cards import SUIT
from engine.solver.football import analyse
from engine.solver.matrix import solve


def habit(pick):
    """A bot from `pick(view, matches played so far)`."""
    return Bot(lambda game, view, played, rng: {pick(view, played or 0): 1.0}, lambda match, seat, n: (n or 0) + 1)


def noisy(bot, share):
    def odds(game, view, memory, rng):
        return evenly(view.hand) if rng.random() < share else bot.odds(game, view, memory, rng)

    return Bot(odds, bot.learn)


def last(view, back=1):
    """The player's own card and the other one, so many clashes ago."""
    cards = view.board.clashes[-back] if len(view.board.clashes) >= back else (7, 7)
    return cards[view.seat], cards[1 - view.seat]


def first_of(order, view):
    return next(card for card in order if card in view.hand)


def nearest(target, view):
    return min(view.hand, key=lambda card: abs(card - target))


def just_above(target, view):
    return next((card for card in view.hand if card > target), view.hand[0])


def ball(view):
    return -view.board.ball if view.seat else view.board.ball


def halves(view, played):
    return 2 * played + view.board.half - 1


def shuffled(rng):
    return rng.sample(SUIT.cards, len(SUIT.cards))


def fixed(order):
    return habit(lambda view, played: first_of(order, view))


def rotating(order):
    return habit(lambda view, played: first_of((order * 2)[halves(view, played) % 13 :], view))


def win_stay(view, played):
    own, other = last(view)
    return nearest(own if own > other else 14 - own, view)


def tuning_set(rng):
    """The players on which the reader's constants were chosen."""
    order, other = shuffled(rng), shuffled(rng)
    return {
        "random": RANDOM,
        "highest": HIGHEST,
        "a fixed order": fixed(order),
        "a fixed order, 30% random": noisy(fixed(order), 0.3),
        "high after a loss, else low": habit(lambda view, played: view.hand[-(last(view)[0] < last(view)[1])]),
        "a new order every 5 matches": habit(lambda view, played: first_of(other if played // 5 % 2 else order, view)),
        "another equilibrium": Bot(another_equilibrium),
        "knows the reader's mix": Bot(counter, lambda match, seat, memory: READER.learn(match, 1 - seat, memory)),
    }


def held_out_set(rng):
    """Players that had no part in choosing them."""
    orders, step = [shuffled(rng) for _ in range(3)], rng.randrange(2, 12)
    copy = habit(lambda view, played: nearest(last(view)[1], view))
    beat = habit(lambda view, played: just_above(last(view)[1], view))
    by_ball = habit(lambda view, played: view.hand[(2 - ball(view)) * (len(view.hand) - 1) // 4])
    plain = {
        "one order, started a card later each half": rotating(orders[0]),
        "three orders in turn": habit(lambda view, played: first_of(orders[halves(view, played) % 3], view)),
        "counts round in steps": habit(lambda view, played: just_above((last(view)[0] + step) % 13, view)),
        "win-stay, lose-shift": habit(win_stay),
        "copies the last card": copy,
        "beats the last card": beat,
        "by the ball's place": by_ball,
        "high and low in turn": habit(lambda view, played: view.hand[-(len(view.hand) % 2)]),
        "near the sum of the last two": habit(lambda view, played: nearest(sum(last(view)) % 13 + 1, view)),
    }
    changing = Bot(lambda game, view, n, rng: (copy, by_ball)[(n or 0) >= 10].odds(game, view, n, rng), copy.learn)
    return {
        **plain,
        **{f"{name}, 30% random": noisy(plain[name], 0.3) for name in list(plain)[3:7]},
        "copies, then plays by the ball": changing,
        "tends to save high cards": Bot(lambda game, view, memory, rng: {card: 0.8**card for card in view.hand}),
    }


def another_equilibrium(game, view, memory, rng):
    """Perfect play, but with whichever of the best mixes a tiny random nudge favours."""
    payoff = analyse(view.board, view.seat).payoff
    nudge = np.array([[1e-5 * rng.random()] for _ in view.hand])
    return dict(zip(view.hand, solve(payoff + nudge).rows, strict=True))


def counter(game, view, memory, rng):
    """Runs its own copy of the reader, and plays the best card against that mix."""
    odds = READER.odds(game, game.view(view.board, 1 - view.seat), memory, Random(0))
    found = analyse(view.board, view.seat)
    means = found.payoff @ np.array([odds.get(card, 0) for card in found.replies])
    return evenly(card for card, mean in zip(view.hand, means, strict=True) if mean > means.max() - 1e-6)
