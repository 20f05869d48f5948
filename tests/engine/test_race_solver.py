from functools import cache
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from engine.bots import arena
from engine.bots.bot import Bot
from engine.bots.race import MASTER
from engine.bots.simple import HIGHEST, RANDOM
from engine.cards import ACE, SUIT
from engine.games.race import Race, Track
from engine.match import Match
from engine.solver.matrix import solve
from engine.solver.race import analyse, highest_assures, value
from engine.solver.race.round_search import LONGEST, ROUND, new_memo, new_search, payoff_table


def any_track(rng, game, cards, within):
    hands = tuple(tuple(sorted(rng.sample(SUIT.cards, cards))) for _ in range(2))
    pawns = tuple(game.track - rng.randint(1, within) for _ in range(2))
    return Track(hands=hands, pawns=pawns, moved=rng.random() < 0.8)


def following(game, track, card, reply):
    return replace(game.resolve(track, (card, reply))[0], clashes=())


def payoff_by_the_rules(game, track):
    """To the end of the round, through the engine alone."""
    cards, replies = track.hands
    return np.array([[by_the_rules(game, following(game, track, card, reply)) for reply in replies] for card in cards])


@cache
def by_the_rules(game, track):
    return value(game, track) if track.over or track.round > 1 else solve(payoff_by_the_rules(game, track)).value


@cache
def worst_for_highest(game, track):
    if track.over or track.round > 1:
        return np.sign(track.pawns[0] - track.pawns[1])
    return min(worst_for_highest(game, following(game, track, track.hands[0][-1], reply)) for reply in track.hands[1])


def margin(game, bots, games):
    return sum(np.sign(b.match.state.pawns[0] - b.match.state.pawns[1]) for b in arena.bouts(game, bots, games, 0))


@pytest.mark.parametrize(("game", "within"), [(Race(), 14), (Race(ace_beats_king=True), 4)])
def test_exact_answers_agree_with_a_search_by_the_rules(game, within):
    rng = Random(0)
    for track in (any_track(rng, game, rng.randint(4, 6), within) for _ in range(40)):
        found = analyse(game, track)
        assert found.exact
        assert found.payoff == pytest.approx(payoff_by_the_rules(game, track), abs=1e-6)


def searched(hands, needs, depth, budget=10**9, memo_bits=16):
    """The payoff table of a wide search with the ace, and what is left of its budget."""
    places = np.arange(LONGEST + 1)
    search = new_search(True, np.tanh((places - places[:, None]) / 10), np.zeros(1), True, budget)
    return payoff_table(search, new_memo(memo_bits), np.array(hands), *needs, True, depth)[0], search["budget"]


@pytest.mark.parametrize(("cards", "depth"), [(8, 0), (7, 1), (5, ROUND)])
def test_positions_that_share_a_place_in_the_memo_have_the_same_value(cards, depth):
    rng = Random(3)
    for track in (any_track(rng, Race(), cards, 30) for _ in range(30)):
        position = track.hands, [40 - pawn for pawn in track.pawns], depth
        assert searched(*position)[0] == pytest.approx(searched(*position, memo_bits=0)[0], abs=1e-6)


def test_a_search_that_cannot_fit_its_budget_says_so():
    hands, needs = (SUIT.cards[:10], SUIT.cards[3:]), (50, 60)
    whole, _ = searched(hands, needs, 0)
    fitted, left = searched(hands, needs, 0, budget=60_000)
    assert left >= 0 and (fitted == whole).all()
    assert searched(hands, needs, 0, budget=500)[1] < 0


def test_near_the_finish_even_full_hands_are_solved_exactly():
    assert all(analyse(Race(40, True), Track(pawns=pawns)).exact for pawns in ((39, 33), (35, 37), (38, 39)))


def test_what_the_highest_card_assures_is_never_too_much():
    rng, game = Random(1), Race()
    tracks = [any_track(rng, game, rng.randint(4, 7), 20) for _ in range(150)]
    assert all(highest_assures(game, track) <= worst_for_highest(game, track) for track in tracks)
    assert {highest_assures(game, track) for track in tracks} >= {-1, 1}


def test_the_secret():
    assert value(Race(), Track()) == pytest.approx(0, abs=1e-7)
    ahead = analyse(Race(), Track(pawns=(5, 4), round=2))
    assert ahead.value == 1


def test_far_from_the_finish_the_ace_makes_it_an_estimate_that_mixes():
    found = analyse(Race(ace_beats_king=True), Track())
    assert not found.exact and max(found.mix.values()) < 0.9
    assert found.payoff[0, -1] > 0.5 and found.cards[0] == ACE


def test_swapping_seats_mirrors_the_analysis():
    rng, game = Random(2), Race(ace_beats_king=True)
    for track in (any_track(rng, game, rng.randint(4, 10), 30) for _ in range(15)):
        first = analyse(game, track)
        assert (analyse(game, track, 1).payoff == -first.payoff.T).all()
        assert analyse(game, replace(track, hands=track.hands[::-1], pawns=track.pawns[::-1]), 1).mix == first.mix


@pytest.mark.parametrize("track", [10, 11, 40, 100])
@pytest.mark.parametrize("seat", [0, 1])
def test_under_the_plain_rules_the_master_never_loses(track, seat):
    sly = Bot(lambda game, view, memory, rng: {view.hand[-1]: 0.7, view.hand[-2]: 0.25, view.hand[0]: 0.05})
    for other in (RANDOM, HIGHEST, sly):
        for bout in arena.bouts(Race(track), [other, MASTER] if seat else [MASTER, other], 20, 0):
            assert seat in bout.match.outcome.winners


def test_under_the_plain_rules_it_beats_random_as_highest_does():
    assert margin(Race(), [MASTER, RANDOM], 50) == margin(Race(), [HIGHEST, RANDOM], 50) > 45


@pytest.mark.parametrize(("other", "games"), [(RANDOM, 10), (HIGHEST, 20)])
def test_with_the_ace_it_has_a_winning_record(other, games):
    assert margin(Race(20, True), [MASTER, other], games) > games / 4


def test_a_finished_race_has_a_value_but_no_clash():
    match = Match.begin(Race(10)).play((13, 1))
    assert (value(match.game, match.state), value(match.game, match.state, 1)) == (1, -1)
    with pytest.raises(ValueError):
        analyse(match.game, match.state)


@pytest.mark.parametrize("hand", [(1, 2, 3), (1, 2, 3, 14), (1, 1, 2, 3), (4, 3, 2, 1)])
def test_an_impossible_hand_is_refused(hand):
    with pytest.raises(ValueError):
        analyse(Race(), Track(hands=(hand, hand)))
