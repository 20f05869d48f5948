"""What holds for every game under every option."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from engine import record
from engine.bots.simple import GREEDY, HIGHEST, RANDOM
from engine.game import Lay, Refusal, Take
from engine.games.circle import Circle
from engine.games.clash import ClashGame
from engine.games.rows import FULL, RowGame
from engine.games.table import Collected, Laid
from engine.match import Match
from engine.tables.opponents import Thoughts
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import text
from engine.text.narration import Cast, narrate, verdict
from engine.variants import variant_of
from tests.support.games import games, random_match, seeds

row_games = games.filter(lambda game: isinstance(game, RowGame))
clash_games = games.filter(lambda game: isinstance(game, ClashGame))


@given(games, seeds)
def test_a_game_ends_with_the_best_scores_as_winners(game, seed):
    match = random_match(game, seed)
    outcome = match.outcome
    best = max(outcome.scores) if game.high_wins else min(outcome.scores)
    assert outcome.winners == tuple(seat for seat in range(game.seats) if outcome.scores[seat] == best)
    assert outcome.why
    assert not any(game.outcome(step.before).over for step in match.steps)
    assert hash(match.state) == hash(random_match(game, seed).state)
    with pytest.raises(Refusal, match="already over"):
        match.play([1] * game.seats)


@given(games, seeds)
def test_any_prefix_survives_saving_and_rewinding(game, seed):
    whole = random_match(game, seed)
    count = seed % (len(whole.steps) + 1)
    part = random_match(game, seed, count)
    assert record.load(json.dumps(record.write(part)).encode()) == part
    assert whole.rewind(count).state == part.state


@given(games, seeds)
def test_every_move_outside_the_choices_is_refused_with_its_seat(game, seed):
    match = random_match(game, seed, seed % 7)
    legal = [choices[0] if choices else None for choices in match.choices]
    for seat, choices in enumerate(match.choices if any(match.choices) else ()):
        for move in (None, 0, 1, 13, 52, 105, Take(0), Take(8), Take(-1), Lay(), Lay(0, 0), Lay(head=9)):
            if move not in (choices or (None,)):
                with pytest.raises(Refusal, match=f"seat {seat}: "):
                    match.play([*legal[:seat], move, *legal[seat + 1 :]])


@given(row_games, seeds)
def test_cards_and_halves_are_conserved(game, seed):
    match = random_match(game, seed)
    for step in match.steps:
        table, deal = step.before.table, match.deals[step.dealt - 1]
        places = [*step.before.hands, *(lot.cards for lot in (*table.rows, *table.piles))]
        assert sorted(sum(places, tuple(play.card for play in table.waiting))) == sorted(sum(deal.hands, deal.rows))
        assert all(1 <= len(row.cards) <= FULL for row in table.rows)
        heads = sum(lot.heads for lot in (*table.rows, *table.piles)) + sum(pile.own_head for pile in table.piles)
        assert heads == game.seats * game.matchsticks


def bots_move(sitting):
    thoughts = Thoughts(lambda sitting, seat: None)
    while (move := thoughts.ready(sitting, 0)) is None:
        for job in thoughts.begin(sitting):
            job.result()
    return move


@settings(max_examples=15)
@given(row_games, seeds)
def test_hidden_cards_change_no_view_and_no_move(game, seed):
    state = random_match(game, seed, seed % 6).state
    hidden = [card for hand in state.hands[1:] for card in hand]
    Random(seed).shuffle(hidden)
    other = replace(state, hands=(state.hands[0], *(tuple(hidden.pop() for _ in hand) for hand in state.hands[1:])))
    assert game.view(other, 0) == game.view(state, 0)
    for name in variant_of(game).opponents if game.choices(state)[0] else ():
        seats = Seats((name, *[PERSON] * (game.seats - 1)), seed)
        moves = {bots_move(Sitting(Match(game, each), seats)) for each in (state, other)}
        assert len(moves) == 1


@given(clash_games, seeds)
def test_swapping_seats_mirrors_results_and_words(game, seed):
    match, mirror = random_match(game, seed), Match.begin(game)
    for step in match.steps:
        mirror = mirror.play(step.moves[::-1])
        told = [text()(narrate(game, event, Cast(("Ann", "Bob"), 0))) for event in step.events]
        assert told == [text()(narrate(game, event, Cast(("Bob", "Ann"), 1))) for event in mirror.steps[-1].events]
    assert mirror.outcome.scores == match.outcome.scores[::-1]
    assert sorted(1 - seat for seat in mirror.outcome.winners) == list(match.outcome.winners)


def self_play(game, bots, seed):
    match = Match.begin(game).deal(seed)
    while any(match.choices):
        views = map(match.view, range(game.seats))
        moves = [bots[v.seat % 2].decide(game, v, None, seed, len(match.steps)) if v.choices else None for v in views]
        match = match.play(moves).deal(seed)
    return match


@given(games, seeds)
def test_the_first_opponents_finish_every_game_and_repeat_from_a_seed(game, seed):
    bots = (RANDOM, GREEDY if isinstance(game, RowGame) else HIGHEST)
    match = self_play(game, bots, seed)
    assert match.outcome.over
    assert match == self_play(game, bots, seed)


def test_self_play_reaches_row_choices_and_matchsticks():
    match = self_play(Circle(deals=5, wrap=False, matchsticks=True), (GREEDY, GREEDY), 1)
    events = [event for step in match.steps for event in step.events]
    assert any(isinstance(event, Collected) and not event.sixth for event in events)
    assert any(isinstance(event, Collected) and event.taken.heads for event in events)
    assert any(isinstance(event, Laid) and event.lay.stick is not None for event in events)


def test_a_shared_win_names_everyone():
    outcome = replace(random_match(Circle(), 1).outcome, winners=(0, 2, 3))
    assert text()(verdict(outcome, Cast(tuple("ABCD"), 0))) == "The win is shared by you, C, and D."
    assert "A, C, and D" in text()(verdict(outcome, Cast(tuple("ABCD"), 1)))
