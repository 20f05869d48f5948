from collections import Counter
from random import Random

import numpy as np
import pytest

from engine.bots.arena import play
from engine.bots.bot import Bot
from engine.bots.simple import GREEDY, RANDOM
from engine.game import Deal
from engine.games.circle import Circle, Raised
from engine.games.rows import Rows
from engine.match import Match
from engine.solver.rows import guess, habits, preferences
from engine.solver.rows.position import orders, position_of, unseen_cards
from engine.solver.rows.search import Search, final_scores, players_for
from engine.solver.rows.standings import win_chance

HIGHEST = Bot(lambda game, view, memory, rng: {view.choices[-1]: 1.0})
GAMES = [
    Rows(deals=1),
    Rows(players=10, deals=1),
    Rows(players=3, deals=2, in_turn=True),
    Circle(players=2),
    Circle(wrap=False, raised=Raised(two=20, seven=1)),
    Circle(players=6, deals=2, in_turn=True, wrap=False),
]
MATCHSTICKS = [Circle(matchsticks=True, wrap=False), Circle(players=3, matchsticks=True, in_turn=True)]


def played(game, bots, seed):
    return play(game, bots, [None] * game.seats, seed).match


def true_world(game, match, number, seat):
    """The position before a step with the real hands, laid so that blind seats play as they did in the match."""
    before = match.steps[number].before
    world = position_of(game, game.view(before, seat))
    plays = match.board.past[len(before.table.past)].plays[len(before.table.plays) :]
    for other in range(game.players):
        cards = [play.card for play in reversed(plays) if play.seat == other]
        world["hands"][0, other, : len(cards)] = cards
    return world


@pytest.mark.parametrize("game", GAMES)
def test_play_outs_score_like_the_engine_from_every_step(game):
    players = players_for(np.zeros(0, np.uint8), preferences.mixed(game, preferences.style_weights(game)))
    for seed in range(5):
        match = played(game, [RANDOM] * game.players, seed)
        for number, step in enumerate(match.steps):
            world = true_world(game, match, number, 0)
            scores = final_scores(game, players, world, orders(game.view(step.before, 0), [None]))
            piles = match.board.past[len(step.before.table.past)].piles
            assert scores[:, 0, 0].tolist() == [pile.score for pile in piles]


@pytest.mark.parametrize("game", MATCHSTICKS)
def test_play_outs_lay_and_collect_matchsticks_like_the_engine(game):
    """From the last lay of a match, after which the play-out has no halves of its own to place."""
    players = players_for(np.zeros(0, np.uint8), preferences.mixed(game, preferences.style_weights(game)))
    compared = 0
    for seed in range(10):
        match = played(game, [RANDOM] * game.players, seed)
        number = max(index for index, step in enumerate(match.steps) if step.before.table.phase == "match")
        step = match.steps[number]
        seat = step.before.table.turn
        world = true_world(game, match, number, seat)
        scores = final_scores(game, players, world, orders(game.view(step.before, seat), [step.moves[seat]]))
        assert scores[:, 0, 0].tolist() == list(match.outcome.scores)
        compared += sum(pile.heads + pile.sticks for pile in match.board.piles)
    assert compared > 10


@pytest.mark.parametrize("game", GAMES)
def test_the_greedy_style_plays_like_the_greedy_opponent(game):
    players = players_for(np.zeros(0, np.uint8), preferences.mixed(game, preferences.style_weights(game)))
    agreed = 0
    for seed in range(20):
        match = played(game, [RANDOM] + [GREEDY] * (game.players - 1), seed)
        world = true_world(game, match, 0, 0)
        world["style"][0, 1:] = list(preferences.STYLES).index("greedy")
        scores = final_scores(game, players, world, orders(game.view(match.steps[0].before, 0), [None]))
        agreed += scores[:, 0, 0].tolist() == [pile.score for pile in match.board.past[0].piles]
    assert agreed >= 10


@pytest.mark.parametrize("game", GAMES + MATCHSTICKS)
def test_guessed_hands_are_unseen_cards_dealt_once(game):
    match = played(game, [GREEDY] * game.players, 1)
    for step in match.steps[::7]:
        view = game.view(step.before, 1)
        unseen = set(unseen_cards(game, view).tolist())
        assert unseen >= {card for seat, hand in enumerate(step.before.hands) if seat != 1 for card in hand}
        for world in Search(game, view, {}, Random(0)).worlds(10):
            hands = [world["hands"][seat, : world["held"][seat]].tolist() for seat in range(game.players)]
            assert list(map(len, hands)) == list(map(len, step.before.hands))
            assert tuple(hands.pop(1)) == view.hand
            guessed = [card for hand in hands for card in hand]
            assert len(set(guessed)) == len(guessed) and set(guessed) <= unseen


def test_blind_deals_give_every_unseen_card_the_same_chance():
    game = Rows()
    view = Match.begin(game).deal(0).view(0)
    start, unseen = position_of(game, view), unseen_cards(game, view)
    worlds = np.empty(18_000, start.dtype)
    guess.deal_blindly(start, game.players, unseen, np.uint64(1), worlds)
    theirs, own = Counter(worlds["hands"][:, 2, 4].tolist()), Counter(worlds["hands"][:, 0, 9].tolist())
    assert theirs.keys() == set(unseen.tolist()) and all(140 < count < 260 for count in theirs.values())
    assert own.keys() == set(view.hand) and all(1600 < count < 2000 for count in own.values())


def test_a_seat_known_to_play_its_highest_card_is_guessed_to_hold_lower_ones():
    game = Rows(players=2)
    deal = Deal((1, 2, 3, 4), (tuple(range(90, 100)), (*range(11, 20), 80)))
    view = Match.begin(game, (deal,)).play([90, 80]).view(0)
    past = [played(Rows(players=2, deals=1), [RANDOM, HIGHEST], seed).board.past[0] for seed in range(2)]
    notes = {1: habits.observe(game, 1, habits.unknown_player(game), past)}
    assert (Search(game, view, notes, Random(0)).worlds(500)["hands"][:, 1, :9] < 80).mean() > 0.97
    assert (Search(game, view, {}, Random(0)).worlds(500)["hands"][:, 1, :9] < 80).mean() < 0.9


@pytest.mark.parametrize(("bot", "style"), [(RANDOM, "careless"), (GREEDY, "greedy"), (HIGHEST, "highest")])
def test_notes_recognise_a_style(bot, style):
    game = Rows(deals=8)
    notes = habits.observe(game, 0, habits.unknown_player(game), played(game, [bot] + [GREEDY] * 3, 4).board.past)
    assert notes.beliefs[list(preferences.STYLES).index(style)] > 0.8


def test_notes_learn_a_habit_that_no_style_has():
    def outermost(game, view, memory, rng):
        if view.board.phase == "row":
            return {view.choices[0]: 1.0}
        return {max(view.hand, key=lambda card: abs(card - 52)): 1.0}

    game = Rows(deals=8)
    past = played(game, [Bot(outermost)] + [GREEDY] * 3, 4).board.past
    notes = habits.observe(game, 0, habits.unknown_player(game), past)
    assert notes.beliefs[-1] > 0.95
    assert max(zip(notes.weights, preferences.trained(game).thoughtful, strict=True))[1] == "extreme"


def test_the_chance_to_win_is_exact_once_the_game_is_over():
    assert win_chance(Rows(), np.array([66.0, 20, 20, 21]), 5, 1) == 0.5
    assert win_chance(Rows(), np.array([66.0, 20, 20, 21]), 5, 3) == 0
    assert 0.2 < win_chance(Rows(), np.array([65.0, 20, 20, 21]), 5, 3) < 0.34
    assert win_chance(Circle(deals=2), np.array([1.5, 1, -4, 0]), 2, 0) == 1
    assert 0.25 < win_chance(Circle(deals=2), np.array([1.5, 1, -4, 0]), 1, 0) < 0.5
