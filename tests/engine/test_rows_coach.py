from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from engine.bots.arena import mean_and_error, play
from engine.bots.rows import MASTER
from engine.bots.simple import GREEDY, RANDOM
from engine.coach.rows_claims import Haul, Landing, RowHabit, SoundPlay, Underflow
from engine.game import Deal, Lay, Take, View
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.games.table import Collected, Pile, Row, Seating, Table
from engine.match import Match
from engine.solver.rows.replay import replay
from engine.solver.rows.search import Search
from engine.solver.rows.trace import traces
from engine.text.catalogue import LANGUAGES, text
from engine.variants import coach
from tests.support import reviewed as players

COACH = coach(Rows())
GAMES = [Rows(deals=2), Rows(players=3, deals=1, in_turn=True), Circle(matchsticks=True, wrap=False)]


@cache
def played(game):
    """Master in seat 0, random in seat 1."""
    return play(game, [MASTER, RANDOM, GREEDY, GREEDY][: game.players], [None] * game.players, 7).match


@cache
def reviewed(game, seat):
    return COACH.review(played(game), seat, lambda share: None)


def readable(*phrases):
    return all(text(language)(phrase) for language in LANGUAGES for phrase in phrases)


def trap():
    """Row 1 is full and holds 25 points. Seat 0 holds the card right after it, and safer ones."""
    own = (22, 56, 71, 72, 73, 81, 82, 91, 92, 93)
    hands = (own, (33, *range(1, 10)), (44, *range(11, 20)), (55, *range(57, 66)))
    return Match.begin(Rows(deals=1), (Deal((10, 70, 80, 90), hands),)).play([22, 33, 44, 55])


def test_a_hint_gives_each_cards_risk_and_row():
    match = trap()
    hint = COACH.hint(match.game, match.view(0))
    tips = {tip.move: tip for tip in hint.tips}
    assert sorted(tips) == list(match.view(0).hand) and not hint.exact
    assert hint.tips[-1].move == 56 and tips[56].weight > 0.5 and tips[91].weight < 0.2
    assert "Row 1" in text()(tips[56].words) and "row 4" in text()(tips[91].words)


@pytest.mark.parametrize("game", GAMES)
def test_hints_are_legal_and_readable_in_every_phase(game):
    views = {view.board.phase: view for step in played(game).steps if (view := game.view(step.before, 1)).choices}
    assert len(views) > 1 and ("match" in views) == game.matchsticks
    for phase, view in views.items():
        hint = COACH.hint(game, view)
        moves = [tip.move for tip in hint.tips]
        assert set(moves) <= set(view.choices)
        assert len(moves) <= 4 and Lay() in moves if phase == "match" else len(moves) == len(view.choices)
        assert all(0 <= tip.weight <= 1 and readable(tip.words, tip.figure) for tip in hint.tips)
        assert readable(hint.words, hint.measure)
        assert not COACH.judge(game, view, moves[0]).flagged


def test_a_plain_blunder_is_flagged_with_its_row():
    before = trap()
    review = COACH.review(before.play([56, 1, 11, 60]), 0, lambda share: None)
    verdict = review.verdicts[-1]
    assert verdict.flagged and verdict.cost > 3 and 0 < verdict.noise < verdict.cost / 3
    assert "Row 1 (25 points) is full" in text()(verdict.words)
    assert replace(verdict, number=0) == COACH.judge(before.game, before.view(0), 56)


def test_a_verdict_does_not_depend_on_how_the_move_turned_out():
    too_low = trap().play([56, 1, 11, 60])
    spared = too_low.play([None, Take(0), None, None])
    caught = too_low.play([None, Take(3), None, None])
    lucky, unlucky = (COACH.review(match, 0, lambda share: None) for match in (spared, caught))
    assert lucky.verdicts == unlucky.verdicts
    assert lucky.chances[:-1] == unlucky.chances[:-1] and lucky.chances[-1] > unlucky.chances[-1] + 0.1


def test_master_is_rarely_flagged_and_random_often():
    master, random = ([each.flagged for game in GAMES for each in reviewed(game, seat).verdicts] for seat in (0, 1))
    assert sum(master) <= 0.05 * len(master)
    assert sum(random) >= 0.2 * len(random)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_a_review_covers_the_game(game, seat):
    match, review = played(game), reviewed(game, seat)
    winners = match.outcome.winners
    assert len(review.chances) == len(match.steps) + 1 and all(0 <= chance <= 1 for chance in review.chances)
    assert review.chances[-1] == (seat in winners) / len(winners)
    decisions = [(number, step.moves[seat]) for number, step in enumerate(match.steps) if step.moves[seat] is not None]
    assert [(verdict.number, verdict.played) for verdict in review.verdicts] == decisions
    assert all(verdict.cost > 3 * verdict.noise for verdict in review.verdicts if verdict.flagged)
    numbers = [moment.number for moment in review.moments]
    assert len(numbers) <= 3 and numbers == sorted(set(numbers))
    assert readable(review.unit, *review.summary, *(each.words for each in (*review.verdicts, *review.moments)))


@pytest.mark.parametrize("moves", [0, 1, 4])
@pytest.mark.parametrize("game", GAMES)
def test_an_unfinished_game_is_reviewed_with_progress(game, moves):
    shares = []
    review = COACH.review(played(game).rewind(moves), 2, shares.append)
    assert len(review.chances) == moves + 1 and 0 < review.chances[-1] < 1
    assert shares == sorted(shares) and shares[-1] == 1
    assert "not over" in text()(review.summary[0])


def test_a_game_with_no_deal_yet_has_even_chances_and_no_hint():
    match = Match.begin(Rows())
    assert COACH.review(match, 0, lambda share: None).chances == (0.25,)
    assert COACH.hint(match.game, match.view(0)).tips == ()


@cache
def case(name):
    match = players.reviewed_case(name)
    return match, COACH.review(match, 0, float)


def test_a_card_that_took_eleven_points_is_told_as_that():
    _, review = case("took-eleven")
    risked, cheap = next(verdict for verdict in review.verdicts if verdict.number == 4).claims
    assert isinstance(risked, Landing) and (risked.card, risked.worth) == (66, 11) and risked.chance > 0.5
    assert isinstance(cheap, Underflow) and (cheap.card, cheap.worth) == (2, 1)
    (haul, _) = next(moment for moment in review.moments if moment.number == 4).claims
    assert isinstance(haul, Haul) and (haul.card, haul.worth) == (66, 11)


def test_a_one_point_mistake_that_collected_nothing_decides_no_game():
    _, review = case("took-eleven")
    assert review.verdicts[0].flagged and review.verdicts[0].cost < 1.5
    assert review.chances[0] - review.chances[1] > 0.03
    assert review.moments[0].number == 2


def test_a_missed_chance_is_charged_once():
    match, review = case("matchsticks-won")
    lays = [each for each in review.verdicts if each.flagged and isinstance(each.played, Lay)]
    assert [match.steps[each.number].dealt for each in lays] == [1, 2]
    assert sum("more than once" in text()(each.words) for each in review.verdicts) >= 8
    (sound,) = (claim for claim in review.claims if isinstance(claim, SoundPlay))
    assert review.figures["points_lost"] == pytest.approx(sound.score - 38, abs=0.01)


def test_mistakes_cost_no_more_than_was_collected():
    match, review = case("costs-exceed-score")
    charged = sum(verdict.cost for verdict in review.verdicts if verdict.flagged)
    assert max(charged, review.figures["points_lost"]) < match.outcome.scores[0]


def test_nothing_decides_a_game_that_was_already_lost():
    _, review = case("ten-players")
    assert [moment.number for moment in review.moments] == [1]


def test_sound_play_is_about_what_a_strong_player_makes_of_the_same_cards():
    game, stated, made = Rows(deals=1), [], []
    for seed in range(12):
        match = players.play(game, ["random", "greedy", "greedy", "greedy"], seed)
        stated.append(replay(game, match, 0, 300, Random(seed))[0])
        again = players.play(game, ["master", "greedy", "greedy", "greedy"], seed)
        assert again.deals == match.deals
        made.append(again.outcome.scores[0])
    mean, error = mean_and_error([said - real for said, real in zip(stated, made, strict=True)])
    assert abs(mean) < 3 * error < 7


def test_the_other_seats_habits_are_named_in_the_review_and_in_hints():
    match = players.play(Rows(players=5, deals=2), ["random", "highest", "lowest", "greedy", "random"], 3)
    named = [claim for claim in COACH.review(match, 0, float).claims if isinstance(claim, RowHabit)]
    assert named == [RowHabit((1,), "highest"), RowHabit((2,), "lowest"), RowHabit((3,), "greedy")]
    second_deal = next(step.before for step in match.steps if step.dealt == 2)
    assert "Seat 1 played from the highest card down" in text()(
        COACH.hint(match.game, match.game.view(second_deal, 0)).words
    )


@pytest.mark.parametrize("game", [Rows(), Rows(players=3, in_turn=True), Circle(), Circle(wrap=False)], ids=str)
def test_a_trace_tells_what_the_rules_make_of_its_cards(game):
    view = Match.begin(game).deal(seed=5).view(0)
    (trace,) = traces(Search(game, view, {}, Random(1)), view.hand[:1], 20)
    for cards, seats, rows, took, gains in zip(
        trace.cards, trace.seats, trace.rows, trace.took, trace.gains, strict=True
    ):
        hands = [cards[seats == seat].tolist() for seat in range(game.players)]
        row_of = dict(zip(cards.tolist(), rows.tolist(), strict=True))
        match = Match(game, Seating(view.board, tuple(tuple(sorted(hand)) for hand in hands)))
        while any(match.choices):
            taking = Take(row_of[match.board.waiting[0].card]) if match.board.phase == "row" else None
            match = match.play(
                [(taking or hand.pop(0)) if due else None for hand, due in zip(hands, match.choices, strict=True)]
            )
        hauls = [event for step in match.steps for event in step.events if isinstance(event, Collected)]
        assert [(haul.card, haul.row, 2 - haul.sixth) for haul in hauls] == list(
            zip(cards[took > 0], rows[took > 0], took[took > 0], strict=True)
        )
        assert gains.sum() == match.outcome.scores[0] * (1 if game.high_wins else -1)


def test_cards_that_go_round_the_circle_count_among_those_that_can_take_a_full_row_first():
    game = Circle()
    rows = tuple(Row(game.deck.hand(row)) for row in ["4D", "4H", "5H", "6S", "7H", "8C", "9C", "10S JC JD JH QC"])
    hand = game.deck.hand("5S 8D QD")
    view = View(0, hand, Table(rows, (Pile(),) * 4, "card"), hand)
    landing = next(tip for tip in COACH.hint(game, view).tips if tip.move == hand[-1]).claims[0]
    assert (landing.gap, landing.round_about) == (13, 13) and "would go round" in text()(landing.words(game))
