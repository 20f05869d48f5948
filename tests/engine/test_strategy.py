"""Whatever the strategy notebook says in words has to be what the engine finds."""

from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bots import reader
from engine.cards import ACE, JACK, KING, QUEEN, SUIT
from engine.game import Outcome
from engine.games.football import Football, Pitch
from engine.strategy import advice, footballer, mixing, race_secret, reader_notes
from engine.strategy.tournament import Fixture, Tournament
from engine.tables.keepers import UnsavedKeeper
from engine.tables.match_table import MatchTable
from engine.tables.sitting import PERSON, Seats, Sitting
from tests.support.games import FIRST_GAMES
from tests.support.server import eventually


def play_out(table, choose):
    while not (seen := table.snapshot(0)).outcome.over:
        assert table.submit(0, seen.decision, SUIT.code[choose(seen.view.choices)]) == "done"
        eventually(lambda: table.snapshot(0).due != (1,))
    return seen.outcome


def sit_down(table, game, opponent):
    table.seat(Sitting.begin(game, Seats((PERSON, opponent), 1)))
    return table


def notes_at(table):
    sitting = table.position().sitting
    return reader.notes(Football(), sitting.match.view(1), table.keeper.memory(sitting, 1))


def test_the_stranger_finds_a_habit_and_keeps_its_notes_for_the_rematch():
    table = sit_down(MatchTable(UnsavedKeeper()), Football(), "reader")
    assert (notes_at(table).habit, notes_at(table).guesses) == (None, 0)
    play_out(table, max)
    notes = notes_at(sit_down(table, Football(), "reader"))
    assert notes.habit
    assert notes.hit_rate > 2 * notes.chance
    assert max(notes.guess, key=notes.guess.get) == KING


def test_a_habit_is_read_and_beaten_but_a_poker_face_is_not():
    habit, poker_face = map(reader_notes.record, reader_notes.MODELS)
    assert habit.hit_rate > 2 * poker_face.hit_rate
    assert habit.lost > poker_face.lost


def test_the_best_reply_to_the_hat_changes_and_only_a_mix_is_perfect():
    alone = [mixing.answer(tickets) for tickets in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
    assert len({answer.best for answer in alone}) == 3
    assert not any(answer.perfect for answer in [*alone, mixing.answer((1, 1, 1))])
    assert mixing.answer(mixing.best_mix()).perfect


def test_every_hat_that_shows_the_target_is_perfect_and_leaves_every_reply_alike():
    target = round(100 * mixing.answer(mixing.best_mix()).left)
    for answer in map(mixing.answer, filter(any, product(range(mixing.MOST_TICKETS + 1), repeat=3))):
        assert answer.perfect == (round(100 * answer.left) >= target)
        assert not answer.perfect or answer.best == mixing.ENDING.hands[1]


@pytest.mark.parametrize("shown", SUIT.cards)
def test_at_kick_off_every_dearer_way_to_win_or_lose_is_worse(shown):
    chances = advice.answers(Pitch(), shown)
    for way in advice.ways(SUIT.cards, shown):
        assert all(chances[cheap] > chances[dear] for cheap, dear in pairwise(way))


def test_the_pupil_who_follows_the_advice_does_best_and_no_exception_is_found():
    assert max(advice.PUPILS, key=advice.prospects) == advice.Pupil(wins_small=True, loses_big=True)
    assert advice.prospects(advice.Pupil(wins_small=False, loses_big=False)) < 0.5
    assert advice.inquiry().cases > 1000
    assert advice.inquiry().exceptions == 0


def test_the_king_is_the_worst_opening_and_the_queen_beats_it_wherever_both_win():
    openings = footballer.openings()
    assert min(openings, key=lambda card: openings[card].chance) == KING
    assert {card for card in openings if openings[card].cost} == {ACE, KING}
    assert openings[KING].share == openings[ACE].share == 0
    assert footballer.queen_does_better() == tuple(range(ACE, JACK + 1))


def test_the_secret_holds_the_master_to_a_draw_and_careless_play_loses():
    table = MatchTable(UnsavedKeeper())
    assert play_out(sit_down(table, race_secret.SHORT, "master"), max).winners == (0, 1)
    assert play_out(sit_down(table, race_secret.SHORT, "master"), min).winners == (1,)


@given(st.permutations(SUIT.cards))
def test_the_lead_is_the_difference_of_the_sums_and_never_negative(order):
    ledger = race_secret.ledger(tuple(order))
    for sums, pawns in zip(ledger.sums, ledger.pawns, strict=True):
        assert sums[0] - sums[1] == pawns[0] - pawns[1] >= 0


def test_the_spy_wins_only_when_the_ace_beats_the_king():
    assert race_secret.against_spy(False).outcome.scores == (0, 0)
    broken = race_secret.against_spy(True)
    assert broken.outcome.winners == (1,)
    assert broken.board.clashes[:2] == ((KING, ACE), (QUEEN, KING))
    assert all(reply == (ACE if card == KING else card + 1) for card, reply in broken.board.clashes)


@pytest.mark.parametrize("variant", FIRST_GAMES)
def test_a_tournament_repeats_from_its_seed_and_shares_out_every_win(variant):
    first, second = (Tournament.begin(FIRST_GAMES[variant], 5).play_round().play_round() for _ in range(2))
    assert first.places() == second.places()
    assert sum(place.share * place.games for place in first.places()) == pytest.approx(2 * len(first.fixtures))
    assert all(0 <= place.low <= place.share <= place.high <= 1 for place in first.places())


def test_a_draw_is_half_a_point_for_each():
    outcomes = (Outcome((1, 0), (0,)), Outcome((0, 0), (0, 1)))
    assert Fixture(("master", "random"), (), outcomes).shares("random") == [0, 0.5]


def test_a_lead_is_called_clear_only_after_enough_games():
    def swept(games):
        names, won = ("random", "greedy", "flat", "master"), Outcome((0, 9, 9, 9), (0,))
        return Tournament(FIRST_GAMES["rows"], 0, (Fixture(names, (), (won,) * games),))

    assert len(swept(2).contenders()) == 4
    assert swept(10).contenders() == ("random",)
    assert swept(10).places()[0].low == pytest.approx(0.7225, abs=1e-3)  # Wilson's bound for 10 of 10
