import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from engine.bots.arena import bouts, play
from engine.bots.bot import Bot
from engine.bots.rows import FLAT, MASTER, warm_up
from engine.bots.simple import GREEDY, RANDOM
from engine.coach.rows import RowsCoach
from engine.game import Lay, Take, View
from engine.games.circle import Circle, Raised
from engine.games.rows import Rows
from engine.games.table import PastDeal, Pile, Row, Seating, Table
from engine.match import Match
from engine.solver.rows import guess, playout
from engine.solver.rows.standings import chance_after, merit

GAMES = [
    Rows(players=2, deals=2),
    Rows(players=10, deals=1),
    Rows(players=5, deals=2, in_turn=True),
    Circle(players=2, raised=Raised(two=20, five=20, seven=20, ten=20)),
    Circle(players=6, matchsticks=True, wrap=False),
    Circle(players=5, matchsticks=True, in_turn=True),
    Circle(players=3, deals=2, in_turn=True, wrap=False),
]


@pytest.mark.parametrize("game", GAMES)
def test_self_play_reaches_every_side_decision_and_ends(game):
    bots = [MASTER, FLAT, MASTER, *[FLAT] * 7][: game.players]
    match = play(game, bots, [None] * game.players, seed=2).match
    kinds = {type(step.moves[seat]) for step in match.steps for seat, bot in enumerate(bots) if bot is MASTER}
    assert match.outcome.over
    assert (Take in kinds, Lay in kinds) == (not game.wrap, game.matchsticks)


@pytest.mark.parametrize("game", GAMES[1::2])
def test_hidden_cards_change_no_move_and_no_hint(game):
    match = play(game, [GREEDY] * game.players, [None] * game.players, seed=3).match
    for step in [step for step in match.steps if step.moves[0] is not None][:6:2]:
        own, *others = step.before.hands
        hidden = [card for hand in others for card in hand]
        hidden += sorted(set(game.deck.cards) - set(sum(match.deals[0].hands, match.deals[0].rows)))
        Random(0).shuffle(hidden)
        changed = replace(step.before, hands=(own, *(tuple(hidden.pop() for _ in hand) for hand in others)))
        assert changed != step.before
        views = [game.view(state, 0) for state in (step.before, changed)]
        for bot in (MASTER, FLAT):
            assert bot.decide(game, views[0], None, 1, 0) == bot.decide(game, views[1], None, 1, 0)
        assert RowsCoach().hint(game, views[0]) == RowsCoach().hint(game, views[1])


def test_the_card_that_another_seat_has_just_chosen_changes_no_move():
    game = Rows(players=2, deals=1)
    lowest, highest = (Bot(lambda game, view, memory, rng, end=end: {view.choices[end]: 1.0}) for end in (0, -1))
    one, other = (play(game, [bot, MASTER], [None] * 2, 5).match.steps[0].moves for bot in (lowest, highest))
    assert one[0] != other[0] and one[1] == other[1]


def test_moves_repeat_in_threads():
    game = Rows(players=8)
    match = Match.begin(game).deal(6)

    def odds(seat):
        return [bot.decide(game, match.view(seat), None, 6, 0) for bot in (MASTER, FLAT)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(odds, range(8))) == list(map(odds, range(8)))


def test_memory_is_plain_json_of_bounded_size_and_changes_play():
    memory, sizes = None, []
    for game in (Rows(deals=3), Circle(), Rows(deals=10), Rows(deals=10)):
        match = play(game, [GREEDY] * 4, [None] * 4, len(sizes)).match
        memory = MASTER.learn(match, 0, memory)
        assert json.loads(json.dumps(memory)) == memory
        sizes.append(len(json.dumps(memory)))
    assert memory["rows"].keys() == {"1", "2", "3"}
    assert max(sizes) < 1.3 * sizes[1] < 25_000
    views = [Match.begin(Rows()).deal(seed).view(0) for seed in range(8)]
    with_it, without = ([MASTER.decide(Rows(), view, known, 0, 0) for view in views] for known in (memory, None))
    assert with_it != without


@pytest.mark.parametrize("bot", [FLAT, MASTER])
def test_they_avoid_a_sure_sixth_card(bot):
    game = Rows(deals=1)
    table = Table((Row((10, 20, 30, 44, 55)), Row((70,)), Row((80,)), Row((90,))), (Pile(),) * 4, "card")
    state = Seating(table, ((56, 71), (1, 2), (3, 4), (5, 6)))
    assert bot.decide(game, game.view(state, 0), None, 0, 0) == 71


@pytest.mark.parametrize(("lead", "gambles"), [(3, False), (-8, True)])
def test_master_gambles_only_when_it_is_behind_in_the_last_deal(lead, gambles):
    """Two moves in ten worlds: a sure 0, or one chance in ten of +10 and else -2."""
    game = Circle(players=2, deals=2)
    table = Table(piles=(Pile(),) * 2, phase="card", past=(PastDeal((Pile(points=lead), Pile()), ()),))
    scores = np.zeros((2, 2, 10), np.float32)
    scores[0, 1] = [10] + [-2] * 9
    safe, gamble = merit(game, View(0, (), table, ()), scores, chance_after(game, table, 0, scores)).mean(axis=1)
    assert (gamble > safe) == gambles


def test_master_beats_the_simple_opponents():
    scores = [bout.match.outcome.scores for bout in bouts(Rows(deals=1), [MASTER, RANDOM, GREEDY, GREEDY], 16, 0)]
    own, *others = map(fmean, zip(*scores, strict=True))
    assert own < min(others) - 2


def test_warm_up_compiles_every_kernel_that_play_and_coach_use():
    warm_up(float)
    kernels = (guess.deal_blindly, guess.deal_by_clues, playout.play_out, playout.rate_cards)
    for game in (Rows(players=3, deals=2, in_turn=True), Circle(matchsticks=True, wrap=False)):
        match = play(game, [FLAT] * game.players, [None] * game.players, 0).match
        RowsCoach().hint(game, match.rewind(0).view(0))
        RowsCoach().review(match, 1, lambda share: None)
        MASTER.learn(match, 0, None)
    assert [len(kernel.signatures) for kernel in kernels] == [2] * 4  # one for each number of rows
