import pytest

from engine import variants
from engine.coach.discovery import next_challenge
from engine.coach.hindsight import other_cards
from engine.game import Lay, Refusal
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.tables.sitting import PERSON, Seats, Sitting
from tests.support.games import clashes, random_match


def think(sitting, seat):
    match, seats = sitting.match, sitting.seats
    bot = variants.bot(match.game, seats.players[seat])
    return bot.decide(match.game, match.view(seat), None, seats.seed, len(match.steps), seats.undos)


def begin(game, people=1, seed=5, **seats):
    return Sitting.begin(game, Seats((PERSON,) * people + ("random",) * (game.seats - people), seed, **seats)).settle(
        think
    )


def move(sitting, nth=0):
    return sitting.choose(sitting.asked, sitting.match.choices[sitting.asked][nth]).settle(think)


def test_the_persons_card_does_not_change_the_bots():
    assert len({move(begin(Football()), nth).match.steps[0].moves[1] for nth in range(13)}) == 1


def test_after_an_undo_the_bot_draws_afresh_and_the_match_is_assisted():
    sitting, replies = begin(Football()), set()
    for _ in range(8):
        sitting = move(sitting)
        replies.add(sitting.match.steps[0].moves[1])
        sitting = sitting.undo()
    assert len(replies) > 1
    assert (sitting.match.steps, sitting.seats.assisted, sitting.seats.counts, sitting.can_undo) == (
        (),
        True,
        False,
        False,
    )


def test_undo_goes_back_over_the_bots_moves_and_a_new_deal():
    before = sitting = begin(Rows(in_turn=True))
    while sitting.match.dealt == 1:
        before, sitting = sitting, move(sitting)
    assert sitting.undo().match == before.match


def test_keeping_matches_skips_the_pause_until_the_last_card():
    sitting, pauses = begin(Circle(matchsticks=True), keeping=(0,)), []
    while not sitting.match.outcome.over:
        view = sitting.match.view(0)
        pauses += [view.hand] * (Lay() in view.choices)
        before, sitting = sitting, move(sitting)
        assert sitting.undo().match == before.match
    assert pauses == [()]


def test_a_chosen_card_waits_in_secret_and_survives_saving():
    sitting = move(begin(Football(), people=2))
    assert (sitting.asked, sitting.match.steps) == (1, ())
    assert Sitting.read(sitting.write()) == sitting
    with pytest.raises(Refusal, match="nothing to decide"):
        sitting.choose(0, 5)


def test_a_bot_that_is_still_thinking_holds_the_move():
    sitting = begin(Football()).choose(0, 5).settle(lambda sitting, seat: None)
    assert (sitting.asked, sitting.due) == (None, [1])
    assert sitting.settle(think).match.steps[0].moves[0] == 5


def test_the_races_secret_is_noticed():
    assert next_challenge(clashes(Race(), "K-2 Q-3 J-4 10-5 9-A"), 0)[1] == Race(ace_beats_king=True)
    assert next_challenge(clashes(Race(), "K-2 Q-3 J-4 9-5 10-A"), 0) is None


@pytest.mark.parametrize("game", [Football(), Rows(players=10), Circle(wrap=False, matchsticks=True)])
def test_hindsight_tells_the_fate_of_every_other_card(game):
    match = random_match(game, 2, 1)
    fates = other_cards(match, 0, 1)
    assert len(fates) == len(match.rewind(0).view(1).hand) - 1
    assert all(card == (event.card if hasattr(event, "card") else event.cards[1]) for card, event in fates.items())


def test_an_opponent_that_this_version_lacks_keeps_its_facts_and_gets_a_stand_in():
    sitting = Sitting(random_match(Race(), 1, 3), Seats((PERSON, "grandmaster"), 77, hinted=True))
    assert Sitting.read(sitting.write()) == Sitting.open(sitting.write()) == sitting
    assert (sitting.absent, sitting.mover(1)) == (("grandmaster",), "random")
    played_on = (
        sitting.change(hinted=False)
        .choose(0, sitting.match.choices[0][0])
        .settle(lambda now, seat: now.match.choices[seat][0])
    )
    assert (played_on.seats.players, played_on.seats.counts) == (sitting.seats.players, False)
