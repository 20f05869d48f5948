import io
import json
import time
from collections import defaultdict
from datetime import date
from functools import cache
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from engine import variants
from engine.coach.advice import Review, Verdict
from engine.lessons.quick import QUICK_STARTS
from engine.notation import write_move
from engine.practice import due, games, jobs, supply
from engine.practice.rating import PuzzleRating, rating_of
from engine.practice.schedule import MOST_MISTAKES, NOTE, Schedule
from engine.practice.table import daily_table, practice_table, today
from engine.record import load
from engine.store import player_file
from engine.store.browsers import Browser
from engine.store.database import database
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON
from engine.text.catalogue import LANGUAGES, phrase, text
from engine.variants import VARIANTS
from tests.support.practising import finished, miss_a_step, with_match
from tests.support.puzzles import is_clear
from tests.support.server import eventually

DAY = 24 * 3600


@cache
def puzzle(variant, seed=0):
    return jobs.fresh(VARIANTS[variant].first_game, seed, tricky=seed == 1)


@pytest.fixture
def store():
    return PlayerStore(new_id())


@pytest.fixture
def days(monkeypatch):
    """Lets so many days pass."""
    return lambda count: monkeypatch.setattr(time, "time", lambda now=time.time(): now + count * DAY)  # noqa: B008


def seated(store, variant):
    table = practice_table(store, variant)
    table.offer(puzzle(variant))
    return table


def answer(table, right):
    question = table.in_hand() or table.pose()
    if exercise := question.exercise:
        table.submit(0, question.stamp, exercise.right[0] if right else exercise.tempting)
    while (question := table.position()).status == "open":
        attempt = question.attempt
        keys = [choice.key for choice in attempt.offered if (choice in attempt.decision.right) == right]
        table.submit(0, question.stamp, keys[0] if keys else attempt.offered[0].key)
    return question


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_puzzle_has_a_clear_answer_a_theme_and_a_reason(variant):
    for seed in range(2):
        exercise = puzzle(variant, seed)
        assert is_clear(exercise)
        assert 2 * len(exercise.right) <= len(exercise.view.choices)
        assert all(text(language).has(f"practice.theme.{exercise.theme}") for language in LANGUAGES)
        worse, claims = jobs.reason(exercise, None)
        assert claims and worse == exercise.move(exercise.tempting) and not exercise.accepts(exercise.tempting)


@pytest.mark.parametrize("variant", ["football", "race"])
def test_the_highest_card_does_not_solve_a_tricky_puzzle(variant):
    exercise = puzzle(variant, 1)
    assert not exercise.accepts(write_move(exercise.game, max(exercise.hand)))
    assert exercise.difficulty > PuzzleRating().level


@pytest.mark.parametrize("variant", ["race", "rows", pytest.param("matchsticks", marks=pytest.mark.thorough)])
def test_own_mistakes_are_clear_ones_that_the_review_flags(variant):
    sitting, found = finished(variant)
    assert found.mistakes and (found.loss is None) == sitting.match.game.open_hands
    for mistake in found.mistakes:
        number, played = len(load(mistake.saved.encode()).steps), mistake.move(mistake.tempting)
        assert sitting.match.steps[number].moves[0] == played
        assert variants.coach(mistake.game).judge(mistake.game, mistake.view, played).flagged
        assert is_clear(mistake)


def test_the_puzzle_of_the_day_hangs_on_the_date_alone():
    """These are the answers on every machine that runs the tests."""
    made = [jobs.of_day(date(2027, 3, day)) for day in (2, 5, 6)]
    assert [(each.hand, each.right) for each in made] == [
        ((10, 11, 13), ("J",)),
        ((1, 3, 4, 6, 9), ("9", "6")),
        ((4, 7, 8, 9), ("8",)),
    ]
    assert all(map(is_clear, made))


def test_the_daily_puzzle_is_answered_once_a_day_and_days_off_cost_nothing(store, days):
    table = daily_table(store)
    table.offer(today(), puzzle(variants.variant_of(jobs.game_of_day(today())).name))
    missed = answer(table, right=False)
    table.offer(today(), missed.exercise)
    assert table.position().status == "missed"
    days(9)
    assert table.in_hand() is None
    assert list(store.notes(NOTE)) == [NOTE + "daily"]


@pytest.mark.parametrize("skill", [800, 1300])
def test_puzzles_come_to_suit_the_player(skill, monkeypatch):
    rng, rating, met = Random(skill), PuzzleRating(), []
    for _ in range(60):
        stock = [replace(puzzle("race"), difficulty=level) for level in range(600, 1600, 50)]
        monkeypatch.setattr(supply, "_stock", defaultdict(list, other=stock))
        met.append(level := supply.take("other", rating.target, None).difficulty)
        rating = rating.after(level, rng.random() < 1 / (1 + 10 ** ((level - skill) / 400)))
    assert abs(sum(met[30:]) / 30 - skill) < 190


def test_an_answer_counts_once_and_a_question_cannot_be_dodged(store):
    table = seated(store, "rows")
    asked = table.position()
    table.go_on(asked.stamp)
    assert type(table)(store, "rows").position() == asked  # as after a restart
    exercise = asked.exercise
    receipts = [table.submit(0, asked.stamp, word) for word in (exercise.tempting, exercise.tempting, *exercise.right)]
    assert receipts[:3] == ["done", "repeated", "stale"]
    rating = rating_of(store, "rows")
    assert (rating.answered, rating.solved) == (1, 0) and rating.level < PuzzleRating().level
    assert type(table)(store, "rows").position().status == "missed"


def test_mistakes_come_back_soon_after_a_miss_and_ever_later_after_success(store, days):
    count, table, waits = len(with_match(store, "rows").mistakes), practice_table(store, "rows"), []
    assert due(store, "rows") == count
    for right in (False, True, True, True):
        for _ in range(count):
            question = answer(table, right)
            assert question.source == "mistake"
            store.drop_note(f"{NOTE}rows:question")
        assert due(store, "rows") == 0
        waits.append((question.returns - time.time()) / DAY)
        days(waits[-1] + 0.001)
        assert due(store, "rows") == count
    assert waits[0] < 0.01 and waits == sorted(set(waits))
    assert rating_of(store, "rows") == PuzzleRating()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_missed_rule_comes_back_and_again_if_it_is_missed_again(store, variant):
    course = VARIANTS[variant].course
    rule, table = next(iter(course.rules)), practice_table(store, variant)
    assert due(store, variant) == 0
    for _ in range(2):
        miss_a_step(store, course, f"check-{rule}")
        assert due(store, variant) == 1
        question = answer(table, right=True)
        assert (question.source, question.name, question.status, due(store, variant)) == ("rule", rule, "solved", 0)
        store.drop_note(f"{NOTE}{variant}:question")


def test_a_rule_missed_in_the_quick_start_comes_back(store):
    start, rules = QUICK_STARTS["football"], VARIANTS["football"].course.rules
    cell = next(cell for cell in start.cells.values() if rules.keys() & cell.source.rules.split())
    miss_a_step(store, start, cell.name)
    assert set(Schedule(store, "football").due(time.time())) == rules.keys() & cell.source.rules.split()


def test_nothing_is_asked_about_an_unfinished_match(store):
    sitting, found = finished("rows")
    store.add(replace(sitting, match=sitting.match.rewind(len(sitting.match.steps) - 1)))
    assert games.unread(store, "rows") == []
    with_match(store, "rows")
    table = practice_table(store, "rows")
    shown = table.pose().exercise
    store.add(replace(sitting, match=load(shown.saved.encode())))
    assert due(store, "rows") == len(found.mistakes) - 1
    assert table.in_hand() is None and table.pose().exercise.hand != shown.hand


def test_finished_matches_are_gone_through_in_the_background(store):
    sitting, found = finished("rows")
    store.add(sitting)
    supply.catch_up(store, "rows")
    eventually(lambda: not games.unread(store, "rows"))
    assert due(store, "rows") == len(found.mistakes)
    assert games.trend(store, "rows").losses == [found.loss]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_players_own_review_is_not_made_again(store, seat):
    sitting, found = finished("rows")
    entry = store.entry(store.add(sitting).id)
    sound = Verdict(0, seat, 1, 1, 0.25, 0.0, False, phrase("coach_rows.verdict.best"))
    supply.note_review(entry, Review(seat, (), (sound,), (), (), phrase("coach_rows.unit"), False, {}))
    supply.catch_up(store, "rows")
    eventually(lambda: not games.unread(store, "rows"))
    assert games.trend(store, "rows").losses == [0.25 if seat == 0 else found.loss]


def test_the_trend_keeps_each_level_and_loss_with_its_match(store):
    sitting, found = finished("rows")
    with_match(store, "rows")
    store.add(sitting.change(players=(PERSON, *["random"] * 3)))
    store.add(sitting.change(hinted=True))
    store.add(sitting.change(level=0.75))
    trend = games.trend(store, "rows")
    assert (trend.levels[1:], trend.losses) == ([None, 0.75], [found.loss, None, None])


def test_what_is_stored_stays_bounded(store):
    schedule, (sitting, found) = Schedule(store, "race"), finished("race")
    for nth in range(MOST_MISTAKES + 5):
        schedule.add(replace(found.mistakes[0], saved=found.mistakes[0].saved + " " * nth))
    for _ in range(games.LATEST + 3):
        games.keep(store, store.entry(store.add(sitting).id), replace(found, mistakes=()))
    assert len(schedule.repetitions()) == MOST_MISTAKES
    assert len(store.note(f"{NOTE}race:games")) == games.LATEST


def practised(store):
    answer(seated(store, "rows"), right=True)
    with_match(store, "rows")
    schedule = Schedule(store, "rows")
    schedule.answered(next(iter(schedule.repetitions())), True, time.time())


def test_all_of_it_goes_with_the_player():
    browser = Browser(new_id())
    player = browser.usual_player()
    practised(player.store)
    steps = player_file.import_steps(io.BytesIO("".join(player_file.export(player)).encode()), browser, "Anna")
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    old, new = player.store, end.value.value.store
    for read in (due, rating_of, games.trend, games.unread, lambda store, name: Schedule(store, name).repetitions()):
        assert read(new, "rows") == read(old, "rows")
    assert practice_table(new, "rows").position() == practice_table(old, "rows").position()


@pytest.mark.parametrize("damage", ["{", "7", '{"level": -1, "recall": {}, "variant": "rows"}'])
def test_a_damaged_note_loses_only_itself(store, damage):
    practised(store)
    whole = store.notes(NOTE)
    for key in whole:
        other = PlayerStore(new_id())
        for each in whole.items():
            other.set_note(*each)
        database().write("UPDATE notes SET value = ? WHERE owner = ? AND key = ?", (damage, other.player, key))
        for read in (due, rating_of, games.trend, lambda store, name: practice_table(store, name).stored()):
            read(other, "rows")
        assert other.notes(NOTE) == {name: value for name, value in whole.items() if name != key}


@pytest.mark.parametrize("change", [{"saved": "{}"}, {"seat": 9}, {"right": ("row 9",)}, {"tempting": "x"}])
def test_a_mistake_that_does_not_replay_is_dropped(store, change):
    broken = replace(finished("rows")[1].mistakes[0], **change)
    store.set_note(f"{NOTE}rows:again:0", {"exercise": json.loads(json.dumps(to_builtins(broken)))})
    assert seated(store, "rows").position().source == "new"
    assert due(store, "rows") == 0
