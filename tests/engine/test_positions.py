"""Entering a position from one seat: typing it, and what the coach and the opponents then know."""

from random import Random

import numpy as np
import pytest

from engine.cards import FRENCH, NUMBERS, SUIT
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.sandbox.fields import Cards, Number, complaint, entered
from engine.solver import football
from engine.solver.rows.position import position_of, unseen_cards
from engine.tables import coaching
from engine.text.catalogue import phrase, text
from tests.support.games import editor_for, random_match

LABEL = phrase("story.row", row=1)
ROW_GAMES = [
    Rows(players=3),
    Rows(players=4, deals=2, in_turn=True),
    Circle(players=2, wrap=False),
    Circle(players=5, deals=3, in_turn=True, matchsticks=True),
]


def card_views(game, seed):
    """Every view of a whole match in which a seat has a card to choose."""
    for step in random_match(game, seed).steps:
        yield from (game.view(step.before, seat) for seat, move in enumerate(step.moves) if isinstance(move, int))


@pytest.mark.parametrize(
    ("deck", "typed", "codes"),
    [
        (FRENCH, "4s", "4S"),
        (FRENCH, " 4S,4♥ 4 ♣️; a♦", "4S 4H 4C AD"),
        (FRENCH, "10h qd", "10H QD"),
        (FRENCH, "10hqd2c", "10H QD 2C"),
        (FRENCH, "Bs dd D♥", "JS QD QH"),
        (SUIT, "a, 10 b D k", "A 10 J Q K"),
        (NUMBERS, "104,5 55.", "104 5 55"),
    ],
)
def test_cards_are_read_as_people_type_them(deck, typed, codes):
    assert entered(Cards("row", LABEL, deck), typed) == deck.hand(codes)


@pytest.mark.parametrize(
    ("deck", "word"), [(FRENCH, "4"), (FRENCH, "D"), (FRENCH, "11s"), (FRENCH, "4sx"), (NUMBERS, "105"), (SUIT, "1")]
)
def test_what_is_no_card_stays_as_typed_and_is_named(deck, word):
    field, typed = Cards("row", LABEL, deck), f"{deck.code[1]} {word}"
    assert entered(field, typed) == typed
    assert text()(complaint(field, typed)).startswith(f"Row 1: “{word}” is not a card.")


def test_numbers_are_read_in_either_language_and_within_their_limits():
    field = Number("earlier", LABEL, 99, -99, halves=True)
    assert [entered(field, typed) for typed in ("−4,5", "+7", "", "-4.5")] == [-4.5, 7, 0, -4.5]
    assert all(complaint(field, entered(field, typed)) for typed in ("100", "1.25", "nan", "1e1", "4 5"))


@pytest.mark.parametrize("game", ROW_GAMES)
def test_what_a_seat_knows_is_accepted_and_tells_the_coach_what_the_match_would(game):
    editor, rng = editor_for(game), Random(1)
    for real in card_views(game, 1):
        values = editor.values(real)
        assert editor.fault(values) is None
        assert editor.fault(values | {"gone": values["gone"][::2]}) is None
        view = game.view(editor.dealt(values, rng), 0)
        assert view == game.view(editor.state(values), 0), "the hidden hands make no difference"
        assert view.choices == real.choices
        assert view.board.scores == tuple(np.roll(real.board.scores, -real.seat))
        assert view.board.deal_number == real.board.deal_number
        assert list(unseen_cards(game, view)) == list(unseen_cards(game, real))
        ours, theirs = position_of(game, view)[0], position_of(game, real)[0]
        for name in ("held", "pile", "pile_heads", "pile_sticks", "own_head", "own_stick"):
            assert list(ours[name][: game.seats]) == list(np.roll(theirs[name][: game.seats], -real.seat)), name


@pytest.mark.parametrize("game", [Football(), Race(), Race(ace_beats_king=True)])
def test_a_duel_is_accepted_from_either_side(game):
    editor = editor_for(game)
    for real in card_views(game, 2):
        values = editor.values(real)
        assert editor.fault(values) is None
        scores = game.outcome(editor.state(values)).scores
        assert (scores[real.seat], scores[1 - real.seat]) == game.outcome(real.board).scores


def table(game, rows, hand, **facts):
    values = {f"row-{index}": game.deck.hand(row) for index, row in enumerate(rows.split("|"))}
    values |= {"hand-0": game.deck.hand(hand)} | {name.replace("_", "-"): fact for name, fact in facts.items()}
    return editor_for(game).state(editor_for(game).complete(values))


def test_the_advice_goes_by_the_cards_seen_and_the_scores():
    game = Rows(players=3)

    def tips(**facts):
        state = table(game, "10 | 20 21 22 23 | 60 | 90", "30 61 62 91", deal=5, **facts)
        return {tip.move: tip for tip in coaching.hint(game, game.view(state, 0)).tips}

    assert tips()[30].weight > 0
    assert tips(gone=tuple(range(24, 30)))[30].weight == 0
    assert tips(earlier_0=60)[61].figure != tips(earlier_1=60)[61].figure


def test_the_lead_moves_on_from_whoever_had_it():
    game = Rows(players=3, in_turn=True)
    match = Match(game, table(game, "10 | 20 | 30 | 40", "41", lead=1))
    assert match.state.hands == ((41,), (), ())
    assert match.play([41, None, None]).deal(1).board.turn == 2


def test_no_football_position_that_is_accepted_has_to_be_solved_on_the_spot(monkeypatch):
    football.table.load()
    monkeypatch.delattr(football.table, "solve_half")
    editor, rng, accepted = editor_for(Football()), Random(1), 0
    while accepted < 60:
        size = rng.randint(6, 13)
        values = {f"hand-{seat}": tuple(rng.sample(SUIT.cards, size)) for seat in (0, 1)}
        values |= {name: rng.choice((0, 0, 1, 2, 4)) for name in ("goals-0", "goals-1", "bonus")}
        values |= {"ball": rng.randint(-2, 2), "half": rng.randint(1, 2)}
        if not editor.fault(values):
            accepted += 1
            assert football.analyse(editor.state(values)).exact
