import json
from copy import deepcopy
from random import Random

import numpy as np
import pytest

from engine.bots import arena, reader
from engine.bots.football import MASTER
from engine.bots.reader import READER
from engine.bots.reading import planning, wording
from engine.bots.reading.hunches import CUES, LANDMARKS, Yardstick
from engine.bots.simple import HIGHEST, RANDOM
from engine.games.football import Football, Pitch
from engine.games.race import Race
from engine.match import Match
from engine.text.catalogue import LANGUAGES, text
from tests.benchmarks.habits import held_out_set, tuning_set

GAME = Football()
PLAYERS = {"master": MASTER} | tuning_set(Random(5)) | held_out_set(Random(5))


def margin(player, games):
    goals = [bout.match.state.goals for bout in arena.bouts(GAME, [READER, player], games, 0)]
    return np.mean([np.sign(own - other) for own, other in goals])


def watched(player, games, game=GAME):
    memory = None
    for bout in arena.bouts(game, [MASTER if game == GAME else RANDOM, player], games, 0):
        memory = READER.learn(bout.match, 0, memory)
    return memory


def mirrored(match):
    other = Match.begin(match.game)
    for step in match.steps:
        other = other.play(step.moves[::-1])
    return other


@pytest.mark.parametrize("name", ["highest", "a fixed order", *held_out_set(Random(0))])
def test_it_punishes_a_habit(name):
    assert margin(PLAYERS[name], 12) >= 0.75


@pytest.mark.parametrize(("name", "least"), [("random", 0.5), ("master", -0.2), ("knows the reader's mix", -0.3)])
def test_it_holds_its_own_where_there_is_no_habit(name, least):
    assert margin(PLAYERS[name], 80) > least


def test_against_the_master_it_falls_back_on_perfect_play():
    memory, pitch = watched(MASTER, 3), Pitch()
    odds = READER.odds(GAME, GAME.view(pitch, 0), memory, Random(0))
    payoff = planning.football.analyse(pitch).payoff
    assert (np.array([odds.get(card, 0) for card in pitch.hands[0]]) @ payoff).min() > -0.002


def test_it_catches_the_king_in_the_race():
    game = Race(ace_beats_king=True)
    assert READER.odds(game, game.view(game.start(), 0), watched(HIGHEST, 2, game), Random(0)) == {1: 1.0}


@pytest.mark.parametrize("game", [GAME, Race(20, True)])
def test_memory_is_about_the_player_whichever_seat_they_took(game):
    match = arena.play(game, [RANDOM, RANDOM], [None, None], 1).match
    memory = READER.learn(match, 0, None)
    assert READER.learn(mirrored(match), 1, None) == memory
    part = match.rewind(3)
    assert reader.notes(game, part.view(0), memory) == reader.notes(game, mirrored(part).view(1), memory)


def test_memory_is_plain_bounded_json_that_learning_leaves_alone():
    memory = watched(RANDOM, reader.RECENT + 5)
    before = deepcopy(memory)
    later = READER.learn(arena.play(GAME, [RANDOM, RANDOM], [None, None], 0).match, 0, memory)
    assert memory == before != later == json.loads(json.dumps(later, allow_nan=False))
    assert len(later["football"]["tallies"]) == reader.RECENT and len(json.dumps(later)) < 60_000


def test_moves_repeat_from_the_seed_and_the_memory_whatever_is_cached():
    memory = watched(RANDOM, 2)
    match = arena.play(GAME, [READER, RANDOM], [memory, None], 7).match
    for number in (25, 3, 14):
        planning.after.cache_clear()
        assert READER.decide(GAME, match.rewind(number).view(0), memory, 7, number) == match.steps[number].moves[0]


@pytest.mark.parametrize(
    "memory", [[], "x", {"football": 3}, {"football": {"model": "AAAA"}}, {"football": {"model": "é"}}, {"race": {}}]
)
def test_a_damaged_memory_counts_as_none(memory):
    view = GAME.view(Pitch(), 1)
    assert READER.odds(GAME, view, memory, Random(0)) == READER.odds(GAME, view, None, Random(0))


def test_it_plays_on_from_a_position_that_was_set_up():
    pitch = Pitch(hands=((2, 9), (3, 8)), clashes=((5, 5), (5, 5)), half=2)
    assert sum(READER.odds(GAME, GAME.view(pitch, 0), None, Random(0)).values()) == pytest.approx(1)


def test_it_joins_the_longest_race_late():
    match = Match.begin(Race(100))
    while match.state.round < 99:
        for cards in ((13, 12), (12, 13), *((card, card) for card in range(11, 3, -1))):
            match = match.play(cards)
    assert READER.decide(match.game, match.view(0), None, 0, 0) in match.view(0).hand


def test_notes_name_the_habit_and_guess_the_card():
    view = GAME.view(Pitch(), 0)
    assert reader.notes(GAME, view, None).habit is None
    notes = reader.notes(GAME, view, watched(HIGHEST, 2))
    assert text()(notes.habit) == "Whatever happens, you like to play your highest card."
    assert notes.guess[13] > 0.9 and sum(notes.guess.values()) == pytest.approx(1)
    assert notes.guesses == 48 and notes.hit_rate > 0.9 and notes.chance < 0.2


def test_evidence_tells_highest_random_and_master_apart():
    highest, random, master = (reader.evidence(GAME, watched(player, 40)) for player in (HIGHEST, RANDOM, MASTER))
    assert master.low < 0.02 and master.high < random.low and random.high < highest.low
    assert highest.habit and not random.habit and not master.habit
    for memory in (None, watched(HIGHEST, 2)):
        too_few = reader.evidence(GAME, memory)
        assert (too_few.low, too_few.high) == (-1, 1)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hunch_has_words(language):
    whens = [wording._when(game, cue, at) for game in ("football", "race") for cue in CUES for at in range(CUES[cue])]
    whats = [
        wording._what(yardstick, landmark, mark)
        for yardstick in Yardstick
        for landmark in LANDMARKS
        for mark in range(3 if yardstick == Yardstick.SIDE else 13)
    ]
    assert all(words and "{" not in words for words in map(text(language), whens + whats))
