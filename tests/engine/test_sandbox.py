import json
from itertools import permutations, product
from random import Random

import pytest

from engine.cards import FRENCH, NUMBERS, SUIT
from engine.game import Lay, Take
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.match import Match
from engine.sandbox.duels import rest
from engine.sandbox.experiment import Experiment
from engine.sandbox.rows import COLLECTED
from engine.tables.turns import turns_of
from engine.text.catalogue import LANGUAGES, entries, text
from engine.variants import VARIANTS, variant_of
from tests.support.games import editor_for
from tests.support.server import RELEASED

READY = [(variant, name) for variant in VARIANTS for name in VARIANTS[variant].sandbox.examples]


RING = "2D | 4H | 5H | 6S | 9H | 10C | JS | QC"


def values_of(game, state):
    hands = {f"hand-{seat}": game.hand(state, seat) for seat in range(game.seats)}
    return editor_for(game).values(game.view(state, 0)) | hands


def table(deck, rows, hands, **halves):
    values = {f"row-{index}": deck.hand(row) for index, row in enumerate(rows.split("|"))}
    values |= {f"hand-{seat}": deck.hand(hand) for seat, hand in enumerate(hands.split("|"))}
    return values | {name.replace("_", "-"): place for name, place in halves.items()}


def duel(first, second, **facts):
    return table(SUIT, "", f"{first} | {second}", **facts)


def fault(game, values):
    editor = editor_for(game)
    return editor.fault(editor.complete(values))


@pytest.mark.parametrize(
    "game",
    [
        Football(),
        Race(track=100),
        Race(ace_beats_king=True),
        Rows(players=10, deals=2),
        Rows(players=2, deals=3, in_turn=True),
        Circle(players=2),
        Circle(players=5, deals=3, in_turn=True),
        Circle(wrap=False),
    ],
)
def test_every_position_of_a_real_game_is_accepted_and_plays_the_same(game):
    editor, rng = editor_for(game), Random(1)
    for seed in range(12):
        match = Match.begin(game).deal(seed)
        while not match.outcome.over:
            values = editor.complete(values_of(game, match.state))
            cards_due = all(isinstance(move, int) for legal in match.choices for move in legal)
            if cards_due and all(game.hand(match.state, seat) for seat in range(game.seats)):
                assert editor.fault(values) is None, values
                state = editor.state(values)
                assert editor.complete(values_of(game, state)) == values
                assert game.choices(state) == match.choices
            moves = [rng.choice(legal) if legal else None for legal in match.choices]
            if game.deck is SUIT and moves[0] in match.choices[1] and rng.random() < 0.4:
                moves[1] = moves[0]
            match = match.play(moves).deal(seed)


@pytest.mark.parametrize("spent", ["2 5 9 K | 2 5 8 Q", "A 2 3 4 | 4 J Q K", "3 6 7 9 | 3 6 7 9"])
def test_football_accepts_exactly_what_the_spent_cards_can_lead_to(spent):
    first, second = (SUIT.hand(cards) for cards in spent.split("|"))
    reached = set()
    for order in product(permutations(first), permutations(second)):
        match = Match.begin(Football())
        for clash in zip(*order, strict=True):
            match = match.play(clash)
        reached.add((match.state.ball, match.state.bonus, *match.state.goals))
    hands = {"hand-0": rest(first), "hand-1": rest(second)}
    for position in product(range(-2, 3), range(6), range(3), range(3)):
        values = hands | dict(zip(("ball", "bonus", "goals-0", "goals-1"), position, strict=True))
        assert (fault(Football(), values) is None) == (position in reached)


FULL = "A 2 3 4 5 6 7 8 9 10 J Q K"
TWO = Circle(players=2, matchsticks=True)
WHOLE_HANDS = "1 2 3 4 5 6 7 8 9 11 |"
IMPOSSIBLE = {
    "uneven_pair": (Football(), duel("A 2", "K")),
    "half_over": (Football(), duel("", "")),
    "kick_off": (Football(), duel(FULL, FULL, ball=1)),
    "bonus": (Football(), duel("A 2 3 4 5 6 7", "7 8 9 10 J Q K", bonus=1)),
    "goals": (Football(), duel(FULL, FULL, half=2, goals_0=3, goals_1=2)),
    "no_way": (Football(), duel(FULL[2:], FULL[:-2], ball=1)),
    "finished": (Race(track=20), duel(FULL, FULL, pawn_1=20)),
    "picked_up": (Race(), duel("A 2 3", "A 2 3")),
    "further": (Race(), duel(FULL[2:], FULL[:-2], pawn_1=11)),
    "twice": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", "10 | 5")),
    "empty_row": (Rows(players=2), table(NUMBERS, "10 | | 30 | 40", "1 | 5")),
    "long_row": (Rows(players=2), table(NUMBERS, "10 11 12 13 14 15 | 20 | 30 | 40", "1 | 5")),
    "falling": (Circle(players=2, wrap=False), table(FRENCH, RING + " AS", "2C | 3C")),
    "no_room": (TWO, table(FRENCH, RING + " JD", "2C | 3C")),
    "overtaken": (TWO, table(FRENCH, RING.replace("2D", "2D 4S"), "2C | 3C")),
    "tangled": (TWO, table(FRENCH, "QS 2C | AS 3C | 2S 4C | 3S 5C | 4S 6C | 5S 7C | 6S 8C | 7S KC", "9C | 10C")),
    "restarted": (Rows(players=2), table(NUMBERS, "10 25 26 | 20 | 30 | 40", WHOLE_HANDS[2:])),
    "big_hand": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", "12 " + WHOLE_HANDS)),
    "crowded": (Rows(players=2), table(NUMBERS, "10 12 | 20 | 30 | 40", WHOLE_HANDS)),
    "uneven": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", "1 2 | 5")),
    "out_of_turn": (Rows(players=2, deals=1, in_turn=True), table(NUMBERS, "10 | 20 | 30 | 40", "1 2 | 5", lead=0)),
    "too_many_gone": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", WHOLE_HANDS, gone=(50,))),
    "first_deal": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", "1 | 5", earlier_1=3)),
    "limit": (Rows(players=2), table(NUMBERS, "10 | 20 | 30 | 40", "1 | 5", deal=4, earlier_1=66)),
    "early_half": (TWO, table(FRENCH, RING, "|", head_1=3)),
    "uncollected": (TWO, table(FRENCH, RING + " KC KD", "|", stick_0=COLLECTED + 1)),
}


@pytest.mark.parametrize("cause", IMPOSSIBLE)
def test_an_impossible_position_is_explained_and_leaves_the_board_alone(cause):
    game, values = IMPOSSIBLE[cause]
    before = Experiment.of(variant_of(game).sandbox)
    after = before.set_up(game, values)
    assert after.fault.key == f"sandbox.because.{cause}"
    assert after.match == before.match
    assert len({text(language)(after.fault) for language in LANGUAGES}) == len(LANGUAGES)


def test_every_explanation_is_tried():
    assert {key for key in entries("en", "sandbox") if key.startswith("because.")} == {
        f"because.{cause}" for cause in IMPOSSIBLE
    }


def test_a_wrapped_row_is_possible_in_the_circle():
    assert fault(TWO, table(FRENCH, RING + " KS AH", "2C | 3C")) is None


def test_hands_are_found_for_whatever_one_half_can_reach():
    editor, rng = editor_for(Football()), Random(2)
    for _ in range(25):
        match = Match.begin(Football())
        for _ in range(rng.randrange(26)):
            match = match.play([rng.choice(legal) for legal in match.choices])
        position = values_of(Football(), match.state) | {"hand-0": (), "hand-1": (1,)}
        mended = editor.mend(position)
        assert editor.fault(mended) is None
        assert {name for name in position if mended[name] != position[name]} <= {"hand-0", "hand-1"}
    assert editor.mend(editor.complete({"goals-0": 5})) is None


@pytest.mark.parametrize("cause", ["further", "picked_up", "twice", "big_hand", "crowded", "uneven", "restarted"])
def test_other_hands_mend_a_fault_of_the_hands(cause):
    game, values = IMPOSSIBLE[cause]
    editor = editor_for(game)
    assert editor.fault(editor.mend(editor.complete(values))) is None


def test_halves_lie_where_they_were_put():
    values = table(FRENCH, RING, "2C | 3C", head_0=2, head_1=2, stick_1=COLLECTED)
    board = Experiment.of(VARIANTS["matchsticks"].sandbox).set_up(TWO, values).match.board
    assert [row.heads for row in board.rows] == [0, 0, 2, 0, 0, 0, 0, 0]
    assert [(pile.own_head, pile.own_stick, pile.sticks) for pile in board.piles] == [
        (False, True, 1),
        (False, False, 0),
    ]


@pytest.mark.parametrize(("variant", "name"), READY)
def test_an_example_is_possible_and_can_be_played_to_the_end_and_read_back(variant, name):
    experiment, rng = Experiment.of(VARIANTS[variant].sandbox, name), Random(3)
    assert variant_of(experiment.match.game).name == variant
    assert editor_for(experiment.match.game).fault(experiment.setup.values) is None
    assert experiment.picks.items() >= experiment.cards.items() or not experiment.picks
    while not experiment.match.outcome.over:
        experiment = experiment.next_deal()
        experiment = experiment.play(
            {seat: rng.choice(legal) for seat, legal in enumerate(experiment.match.choices) if legal}
        )
    assert Experiment.read(VARIANTS[variant].sandbox, json.loads(json.dumps(experiment.write()))) == experiment
    assert experiment.rewind(0).match == Experiment.of(VARIANTS[variant].sandbox, name).match


def reloaded(experiment):
    return Experiment.read(experiment.sandbox, json.loads(json.dumps(experiment.write())))


def test_level_pawns_that_can_have_run_in_this_round_pick_up_and_race_on():
    def after_a_tie(place):
        values = duel("9 10 J Q", "9 10 J Q", pawn_0=place, pawn_1=place)
        return Experiment.of(VARIANTS["race"].sandbox).set_up(Race(), values).play({0: 9, 1: 9}).match

    assert (after_a_tie(12).outcome.over, after_a_tie(12).board.hands[0]) == (False, SUIT.cards)
    assert after_a_tie(0).outcome.why.key == "story.end.standstill"


def test_every_way_of_replacing_a_game_can_be_undone_even_after_a_reload():
    played = Experiment.of(VARIANTS["football"].sandbox, "kick_off")
    for card in (2, 3, 4):
        played = played.play({0: card, 1: 13 - card})
    game, values = played.draft.game, played.draft.values
    other = Experiment.of(played.sandbox, "tie")
    impossible = played.set_up(game, values | {"ball": 2})
    for after in (played.set_up(game, values | {"half": 2}), played.give_way_to(other), played.restart(), impossible):
        assert not after.played
        assert reloaded(after).undo() == played
    assert reloaded(impossible) == impossible


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_note_of_the_last_release_opens_whole(variant):
    note = json.loads((RELEASED / "sandbox.json").read_text("utf-8"))[variant]
    experiment = Experiment.read(VARIANTS[variant].sandbox, note["written"])
    match = experiment.match
    assert len(match.steps) == len(note["written"]["moves"]) > 0
    assert [list(match.view(seat).hand) for seat in range(match.game.seats)] == note["hands"]
    assert list(match.outcome.scores) == note["scores"]


def test_a_released_note_in_turn_keeps_its_next_deal_whoever_had_the_lead():
    sandbox, rows = VARIANTS["rows"].sandbox, {f"row-{row}": [10 * row + 10] for row in range(4)}
    values = rows | {"hand-0": [41, 42], "hand-1": [43, 44], "hand-2": [45]}
    turns = [[0 if seat == due else None for seat in range(3)] for due in (0, 1, 2, 0, 1)]
    written = {"options": {"players": 3, "in_turn": True}, "values": values, "example": None, "picks": {}}
    experiment = Experiment.read(sandbox, written | {"moves": [*turns, [None, 9, None]]})
    for each in (experiment, Experiment.read(sandbox, experiment.write())):
        assert len(each.match.steps) == 6 and each.match.board.plays[0].seat == 1


def test_undo_picks_the_same_cards_again_and_a_turn_keeps_its_side_decisions():
    experiment = Experiment.of(VARIANTS["rows"].sandbox, "too_low").pick(1, 58)
    played = experiment.play(experiment.cards).play({0: Take(3)})
    assert [(turn.moves, len(turn.events)) for turn in turns_of(played.match, range(3))] == [(range(2), 5)]
    assert played.pick(1, 41).rewind(0).cards == {0: 8, 1: 58, 2: 64}


def test_keeping_the_match_on_the_last_card_costs_as_the_rules_say():
    experiment = Experiment.of(VARIANTS["matchsticks"].sandbox, "last_card")
    assert experiment.play(experiment.cards).play({0: Lay()}).match.outcome.scores[0] == (15 - 5) / 2


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(
    "damage",
    [{"options": {"players": 99}}, {"values": {"hand-0": [1]}}, {"moves": [[99, 99]]}, {"moves": [[]]}, {"picks": 3}],
)
def test_a_damaged_note_gives_the_first_example(variant, damage):
    assert (
        Experiment.read(VARIANTS[variant].sandbox, Experiment.of(VARIANTS[variant].sandbox).write() | damage)
        == Experiment.read(VARIANTS[variant].sandbox, None)
        == Experiment.of(VARIANTS[variant].sandbox)
    )
