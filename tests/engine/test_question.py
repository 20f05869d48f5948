from fractions import Fraction
from itertools import combinations

import pytest
from msgspec.structs import replace

from engine.games.rows import Rows
from engine.games.table import Pile, Seating, Shown
from engine.room import question, roster, tabs, worksheet
from engine.room.question_positions import SheetPosition, find_puzzle
from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.variants import VARIANTS
from tests.support.gathering import enrolled


@pytest.fixture
def pupils(own_folder):
    return enrolled("Anna", "Bence", "Cili")


def asked(name="A"):
    question.propose(SheetPosition(name, 1))
    question.ask(question.current())
    return question.current()


def tab_of(pupil, page="question"):
    tab = tabs.OpenTab()
    tab.show(pupil.id, page, {})
    tab.line = str
    return tab


def test_an_answer_may_change_until_the_reveal(pupils):
    anna, bence, _ = pupils
    now = asked()
    assert [question.answer(now, anna, card) for card in ("33", "49")] == ["done", "done"]
    question.answer(now, bence, "49")
    assert [question.reveal(now), question.reveal(now)] == ["done", "stale"]
    assert question.answer(now, anna, "64") == question.answer(question.current(), anna, "64") == "stale"
    assert question.answer_counts(now) == [("49", 2), ("64", 0)]


def test_only_a_pupils_legal_answer_to_the_open_question_counts(pupils):
    anna, bence, _ = pupils
    question.propose(SheetPosition("A", 1))
    assert question.shown() is None
    assert question.answer(question.current(), anna, "33") == "stale"
    now = asked()
    assert question.answer(now, Browser(new_id()).usual_player(), "33") == "stale"
    assert question.answer(now, anna, "34") == "stale"
    question.answer(now, bence, "33")
    roster.remove(bence, Browser(new_id()))
    assert question.answer(now, bence, "49") == "stale"
    assert question.answers(now) == {}


def test_a_proposal_from_another_tab_leaves_the_open_question_alone(pupils):
    now = asked()
    question.propose(SheetPosition("B", 1))
    assert question.current() == now


def test_revealed_questions_are_tallied_until_the_class_is_deleted(pupils):
    anna, bence, _ = pupils
    for name, given, reveals in (("A", ("64", "33"), True), ("B", ("85",), True), ("A", ("64", "64"), False)):
        now = asked(name)
        assert question.answers(now) == {}
        for pupil, card in zip(pupils, given, strict=False):
            question.answer(now, pupil, card)
        if reveals:
            question.reveal(now)
        question.put_away(question.current())
    assert question.tallies() == {anna.id: (2, 2), bence.id: (1, 0)}
    asked()
    roster.erase()
    assert (question.tallies(), question.current()) == ({}, None)


def test_asking_summons_those_elsewhere_and_an_answer_rings_no_other_pupil(pupils):
    anna, bence = tab_of(pupils[0]), tab_of(pupils[1], "play")
    now = asked()
    assert (anna.take_summons(), bence.take_summons().page) == (None, "question")
    anna.topics.add(question.SHOWN)
    rings = anna.rings
    question.answer(now, pupils[1], "33")
    assert anna.rings == rings
    question.reveal(now)
    assert anna.rings == rings + 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_answer_to_a_stored_puzzle_plays_out_against_the_same_cards(variant, pupils):
    question.propose(found := find_puzzle(VARIANTS[variant].first_game, 2))
    position = question.current().position
    assert position == found
    assert set(position.right) < set(position.moves)
    seat, replies = position.view.seat, set()
    for move in position.moves.values():
        first, *_ = events = position.play_out(move)
        if position.game.open_hands:
            assert events[-1].board.clashes[-1][seat] == move
            replies.add(events[-1].board.clashes[-1][1 - seat])
        else:
            replies.add(tuple(play for play in first.board.plays if play.seat != seat))
            assert not events[-1].board.waiting
    assert len(replies) == 1


def test_the_worksheets_cards_meet_the_same_reply():
    position = SheetPosition("B", 5)
    turned = [position.play_out(card)[0] for card in position.view.hand]
    assert all(isinstance(event, Shown) for event in turned)
    assert len({play.card for event in turned for play in event.board.waiting if play.seat == 1}) == 1


def collects(puzzle, card, others):
    """By the rules themselves. A card too low for the rows would leave the turn unfinished."""
    game = Rows(players=1 + len(others))
    board = replace(puzzle.view.board, piles=(Pile(),) * game.seats)
    state, _ = game.step(Seating(board, (puzzle.view.hand, *((each,) for each in others))), (card, *others))
    assert not state.table.waiting
    return bool(state.table.piles[0].cards)


def hidden(puzzle):
    return set(range(1, 105)).difference(puzzle.view.hand, *(row.cards for row in puzzle.view.board.rows))


@pytest.mark.parametrize("puzzle", worksheet.POSITIONS.values())
def test_the_worksheets_chances_are_what_playing_every_unseen_card_gives(puzzle):
    cards = hidden(puzzle)
    for working in worksheet.workings(puzzle):
        bad = sum(collects(puzzle, working.gap.card, [other]) for other in cards)
        assert (working.bad, working.unseen, working.chance) == (bad, len(cards), Fraction(bad, len(cards)))
        assert working.between - len(working.seen) == len(cards & set(range(working.gap.end, working.gap.card)))
    best, second, *_ = worksheet.by_safety(puzzle)
    assert best.chance < second.chance


def test_the_challenge_is_what_playing_every_pair_gives():
    puzzle = worksheet.POSITIONS["B"]
    results = [collects(puzzle, 62, pair) for pair in combinations(hidden(puzzle), 2)]
    assert worksheet.risk_against_two(puzzle, 62) == Fraction(sum(results), len(results))
