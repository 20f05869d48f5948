"""Worked examples, above all at the edges where a game ends."""

import pytest
from hypothesis import given

from engine.bots.simple import GREEDY, RANDOM
from engine.cards import FRENCH, NUMBERS
from engine.game import Lay, Refusal, Take
from engine.games.circle import Circle
from engine.games.football import Football, Pitch
from engine.games.race import Race
from engine.games.rows import Rows, penalty
from engine.games.table import PastDeal, Pile, Row, Seating, Table
from engine.text.narration import working
from tests.support.games import clashes, random_match, seeds


def seating(game, rows, hands, **table):
    pile = Pile(own_head=game.matchsticks, own_stick=game.matchsticks)
    rows = tuple(Row(game.deck.hand(row)) for row in rows)
    return Seating(Table(rows, (pile,) * len(hands), "card", **table), tuple(map(game.deck.hand, hands)))


def test_two_ties_and_a_win_score_from_the_centre():
    pitch = clashes(Football(), "2-2 3-3 K-4").state
    assert (pitch.goals, pitch.ball, pitch.bonus) == ((1, 0), 0, 0)


@pytest.mark.parametrize(("half", "over"), [(1, False), (2, True)])
def test_a_goal_on_card_13_counts(half, over):
    pitch, _ = Football().step(Pitch(hands=((2,), (9,)), ball=-2, half=half), (2, 9))
    assert (pitch.goals, pitch.over) == ((0, 1), over)


def test_half_time_clears_the_ball_and_the_bonus():
    pitch, _ = Football().step(Pitch(hands=((5,), (5,)), ball=2, bonus=1), (5, 5))
    assert (pitch.ball, pitch.bonus, pitch.half, len(pitch.hands[0])) == (0, 0, 2, 13)


NINE_TIES = " ".join(f"{rank}-{rank}" for rank in range(2, 11))


def test_a_finish_on_clash_10_comes_before_the_pick_up():
    match = clashes(Race(track=10), f"{NINE_TIES} K-A")
    assert (match.outcome.scores, match.outcome.winners, len(match.state.hands[0])) == ((10, 0), (0,), 3)


def test_a_round_without_a_move_stops_the_race():
    assert clashes(Race(), f"{NINE_TIES} K-K").outcome.winners == (0, 1)
    assert not clashes(Race(), f"{NINE_TIES} K-Q").outcome.over


def test_the_ace_beats_the_king_only_by_option():
    assert clashes(Race(), "Q-7 A-K").state.pawns == (5, 12)
    assert clashes(Race(ace_beats_king=True), "Q-7 A-K").state.pawns == (17, 0)


@given(seeds)
def test_the_lead_is_the_difference_of_the_cards_played(seed):
    for step in random_match(Race(track=100), seed).steps:
        track = step.before
        assert track.pawns[0] - track.pawns[1] == sum(first - second for first, second in track.clashes)


def test_the_deck_holds_171_penalty_points():
    assert sum(map(penalty, NUMBERS.cards)) == 171


@pytest.mark.parametrize(("banked", "over"), [(59, False), (60, True)])
def test_a_take_with_the_last_card_counts_and_exactly_66_ends_the_game(banked, over):
    game, past = Rows(players=2), (PastDeal((Pile(points=banked), Pile()), ()),)
    state, _ = game.step(seating(game, ["1 2 3 4 5", "50", "60", "70"], ["6", "71"], past=past), (6, 71))
    assert (game.outcome(state).scores, game.outcome(state).over) == ((banked + 6, 0), over)


def test_a_low_card_changes_the_table_under_a_later_one():
    game = Rows(players=2)
    state, _ = game.step(seating(game, ["20 21 22 23 24", "50", "60", "70"], ["3 99", "25 98"]), (3, 25))
    state, _ = game.step(state, (Take(0), None))
    assert (state.table.rows[0].cards, state.table.scores) == ((3, 25), (11, 0))


CIRCLE = ["3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C JC QC KC KD"]


def test_a_card_below_every_end_goes_round_the_circle():
    game = Circle(players=2)
    state, _ = game.step(seating(game, CIRCLE, ["AS 2C", "3D 2D"]), FRENCH.hand("AS 3D"))
    assert (state.table.ends[7], state.table.ends[0], state.table.scores) == (*FRENCH.hand("AS 3D"), (7, 0))


def test_a_match_is_laid_after_the_row_is_collected_and_only_once():
    game = Circle(players=2, matchsticks=True)
    state, _ = game.step(seating(game, CIRCLE, ["KS 2C", "3D 2D"]), FRENCH.hand("KS 3D"))
    state, _ = game.step(state, (None, Lay(head=7)))
    assert (state.table.piles[0].heads, state.table.rows[7]) == (1, Row(FRENCH.hand("KS")))
    state, _ = game.step(state, (Lay(7, 7), None))
    state, _ = game.step(state, FRENCH.hand("2C 2D"))
    with pytest.raises(Refusal, match="seat 1: the head was already laid"):
        game.step(state, (None, Lay(head=1)))


@pytest.mark.parametrize(
    ("pile", "score"),
    [
        (Pile(points=7, heads=1, sticks=1), 24),
        (Pile(points=3, sticks=2), 12),
        (Pile(points=-4, sticks=1), -8),
        (Pile(points=8, own_head=True, own_stick=True), 1.5),
        (Pile(points=-9, own_stick=True), -4.5),
        (Pile(points=6, sticks=1, own_stick=True), 6),
    ],
)
def test_matchstick_scores_and_their_working(pile, score):
    assert pile.score == score
    assert eval(working(pile).translate(str.maketrans("−×÷", "-*/"))) == score


def test_greedy_takes_the_smallest_gap_and_leaves_too_low_cards_for_last():
    game = Rows(players=2)

    def choice(hand):
        return GREEDY.decide(
            game, game.view(seating(game, ["20 21 23 24 26", "51", "60", "70"], [hand, "1"]), 0), None, 0, 0
        )

    assert [choice(hand) for hand in ("3 27 56 62", "3 104", "3 27")] == [62, 104, 3]


def test_random_takes_its_best_row():
    game = Rows(players=2)
    state, _ = game.step(seating(game, ["55", "60", "71", "80"], ["3 4", "90 91"]), (3, 90))
    assert RANDOM.decide(game, game.view(state, 0), None, 0, 1) == Take(2)
