import json
import subprocess
import sys
from pathlib import Path

import pytest

from engine import variants
from engine.bots import arena
from engine.cards import ACE, KING, SUIT
from engine.coach.clash_claims import Exploit, Habit, Squandered
from engine.coach.clash_odds import perfect_replies
from engine.games.football import Football, Pitch
from engine.games.race import Race, Track
from engine.match import Match
from engine.solver import football
from engine.text.catalogue import LANGUAGES, text
from engine.variants import coach
from tests.support.reviewed import play, reviewed_case

ROOT = Path(__file__).parents[2]
FOOTBALL = Football()
GAMES = [FOOTBALL, Race(), Race(track=20, ace_beats_king=True)]


def matches(game, names, count, seed=1):
    return [bout.match for bout in arena.bouts(game, [variants.bot(game, name) for name in names], count, seed)]


def review(match, seat=0):
    return coach(match.game).review(match, seat, float)


def total(found, part):
    return sum(swing[part] for swing in found.figures["swings"])


@pytest.mark.parametrize("seat", ["0", "1"])
def test_the_command_gives_the_independent_solvers_values(tmp_path, seat):
    cases = [json.loads(line) for line in (ROOT / "tests/cases/football-values.jsonl").read_text().splitlines()]
    files = [tmp_path / f"{number}.json" for number in range(len(cases))]
    for file, case in zip(files, cases, strict=True):
        file.write_text(json.dumps(case["record"]))
    command = [sys.executable, "-m", "engine.command", "review", "--json", "--seat", seat, *files]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    for line, case in zip(lines, cases, strict=True):
        assert json.loads(line)["values"] == pytest.approx(case["expect"]["values"], abs=1e-5)
        assert json.loads(line)["exact"]


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_errors_and_luck_add_up_to_the_result(game):
    for match in matches(game, ("random", "random"), 30 if game == FOOTBALL else 4):
        found, winners = review(match), match.outcome.winners
        result = (0 in winners) / len(winners)
        assert 0.5 + total(found, "own") + total(found, "opponent") + total(found, "luck") == pytest.approx(result)
        for swing, before, after in zip(found.figures["swings"], found.chances, found.chances[1:], strict=False):
            assert swing["own"] <= 0 <= swing["opponent"]
            assert sum(swing.values()) == pytest.approx(after - before)


def test_perfect_players_make_no_error_and_their_luck_averages_zero():
    reviews = [review(match) for match in matches(FOOTBALL, ("master", "master"), 400)]
    assert all(total(found, "own") == total(found, "opponent") == 0 for found in reviews)
    mean, error = arena.mean_and_error([total(found, "luck") for found in reviews])
    assert abs(mean) < 3 * error < 0.07


def test_luck_is_exactly_zero_over_the_perfect_odds_whatever_the_other_card():
    match = matches(FOOTBALL, ("random", "random"), 1)[0]
    for number in (0, 5, 10, 17, 22):
        before = match.rewind(number)
        found = football.analyse(before.state)
        for card in found.cards:
            luck = {reply: review(before.play((card, reply))).figures["swings"][-1]["luck"] for reply in found.replies}
            assert sum(share * luck[reply] for reply, share in perfect_replies(found).items()) == pytest.approx(
                0, abs=1e-5
            )


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_other_seat_gets_the_mirror_image(game):
    match = matches(game, ("random", "highest"), 1)[0]
    first, second = review(match, 0), review(match, 1)
    assert first.chances == pytest.approx([1 - chance for chance in second.chances])
    assert total(first, "own") == pytest.approx(-total(second, "opponent"))
    assert total(first, "luck") == pytest.approx(-total(second, "luck"))


def test_a_verdict_does_not_depend_on_the_other_card():
    before = matches(FOOTBALL, ("random", "random"), 1)[0].rewind(8)
    for card in before.choices[0]:
        verdicts = {review(before.play((card, reply))).verdicts[-1] for reply in before.choices[1]}
        assert [verdict.words for verdict in verdicts] == [coach(FOOTBALL).judge(FOOTBALL, before.view(0), card).words]


def test_real_errors_are_rare_even_at_random():
    verdicts = [verdict for match in matches(FOOTBALL, ("random", "random"), 60) for verdict in review(match).verdicts]
    assert 0.005 < sum(verdict.flagged for verdict in verdicts) / len(verdicts) < 0.05


@pytest.mark.parametrize("seat", [0, 1])
def test_letting_in_the_deciding_goal_is_called_out(seat):
    hands = (SUIT.hand("2 K"), SUIT.hand("9 10"))
    pitch = Pitch(hands=hands[::-1] if seat else hands, ball=2 if seat else -2, half=2)
    view, advisor = FOOTBALL.view(pitch, seat), coach(FOOTBALL)
    verdict = advisor.judge(FOOTBALL, view, 2)
    assert (verdict.flagged, verdict.best, verdict.cost) == (True, KING, 50)
    assert "the 2 lets in a goal, but the king wins the clash" in text()(verdict.words)
    assert [(tip.move, tip.weight) for tip in advisor.hint(FOOTBALL, view).tips] == [(KING, 1), (2, 0)]


def test_risking_a_sure_win_is_an_error_and_not_luck():
    game, track = Race(track=10), Track(hands=(SUIT.hand("A 2 3 K"), SUIT.hand("2 3 4 Q")), pawns=(9, 0), moved=True)
    assert coach(game).judge(game, game.view(track, 0), ACE).flagged


def test_the_opening_hint_mixes_and_leaves_out_the_ace_and_the_king():
    hint = coach(FOOTBALL).hint(FOOTBALL, Match.begin(FOOTBALL).view(0))
    assert hint.exact and text()(hint.words).startswith("Mix")
    assert sum(tip.weight for tip in hint.tips) == pytest.approx(1)
    assert {tip.move for tip in hint.tips if not tip.weight} == {ACE, KING}


def test_an_estimate_says_that_it_is_one():
    game = Race(ace_beats_king=True)
    assert not coach(game).hint(game, Match.begin(game).view(0)).exact
    assert not review(matches(game, ("random", "random"), 1)[0].rewind(2)).exact


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_everything_can_be_said_in_every_language(game):
    said = []
    for match in matches(game, ("random", "random"), 12 if game == FOOTBALL else 3) + matches(game, ["highest"] * 2, 1):
        for found in review(match, 1), review(match.rewind(0)), review(match.rewind(3)):
            said += [found.unit, *found.summary, *(each.words for each in (*found.verdicts, *found.moments))]
        assert len(review(match).moments) <= 3
        for number in range(len(match.steps) + 1):
            hint = coach(game).hint(game, match.rewind(number).view(0))
            assert not any(
                coach(game).judge(game, match.rewind(number).view(0), tip.move).cost for tip in hint.tips[:1]
            )
            said += [hint.words, hint.measure, *(words for tip in hint.tips for words in (tip.words, tip.figure))]
    for language in LANGUAGES:
        assert all(text(language)(words) for words in set(said))


def test_a_loss_by_a_plain_habit_is_not_called_bad_luck():
    match = Match.begin(Football())
    while any(match.choices):
        card, theirs = max(match.choices[0]), match.choices[1]
        match = match.play((card, min((reply for reply in theirs if reply > card), default=min(theirs))))
    summary = " ".join(map(text(), coach(match.game).review(match, 0, float).summary))
    assert "You have played your highest card every time" in summary and "luck" not in summary


def told(found):
    said = (*found.summary, *(each.words for each in (*found.verdicts, *found.moments, *found.sequels)))
    return " ".join(map(text(), said))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("habit", ["highest", "lowest", "copycat", "seesaw", "mostly highest"])
def test_an_opponents_habit_is_named_and_nothing_is_put_down_to_luck(habit, seat):
    for seed in range(6):
        found = review(play(FOOTBALL, [habit, "random"] if seat else ["random", habit], seed), seat)
        assert any(isinstance(claim, Habit) and not claim.own for claim in found.claims)
        assert "luck" not in told(found)


def test_no_habit_is_found_in_those_who_have_none():
    found = [review(match) for name in ("random", "master") for match in matches(FOOTBALL, ("random", name), 60)]
    assert not any(each.claims for each in found)


def test_a_loss_to_the_highest_card_tells_of_cards_wasted_and_of_the_win_on_offer():
    found = review(reviewed_case("lost-to-highest"))
    habit, _, squandered, exploit = found.claims
    assert (habit.pattern.pick, habit.hits, habit.tries) == ("highest", 24, 24)
    assert isinstance(squandered, Squandered) and squandered.by_one == 5 and isinstance(exploit, Exploit)
    assert "luck" not in told(found) and "could not know" not in told(found)
    assert all(found.verdicts[moment.number].flagged for moment in found.moments)


def test_nobody_got_away_with_a_card_that_met_the_very_reply_it_was_warned_of():
    found = review(reviewed_case("lost-to-highest"))
    assert found.sequels and "got away" not in told(found)


def test_following_the_hints_beats_a_habit_and_is_never_a_mistake():
    match, advisor = Match.begin(FOOTBALL), coach(FOOTBALL)
    while any(match.choices):
        hint = advisor.hint(FOOTBALL, match.view(0))
        assert ("their highest card" in text()(hint.words)) == (len(match.steps) >= 4 and len(match.choices[0]) > 1)
        match = match.play((hint.tips[0].move, max(match.choices[1])))
    assert match.outcome.winners == (0,) and not any(verdict.flagged for verdict in review(match).verdicts)


def test_a_winning_card_that_changed_no_chance_is_no_deciding_moment():
    found = review(reviewed_case("race-won"))
    assert found.verdicts[-1].flagged and found.verdicts[-1].number not in [moment.number for moment in found.moments]
    assert "won the race" in text()(found.sequels[-1].words)
