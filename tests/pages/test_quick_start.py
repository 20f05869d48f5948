"""The quick start on the Learn page, and the guided game at the Play table."""

import io
from html import unescape
from random import Random

import pytest

from engine.lessons import quick
from engine.lessons.quick import QUICK_STARTS
from engine.store import player_file
from engine.store.browsers import Browser
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.tables.turns import turns_of
from engine.variants import VARIANTS
from pages.views.play.playroom import Playroom
from pages.widgets.table.frames import worth_telling
from tests.support.app import buttons, click, offers, open_app, press, table, words
from tests.support.rules_in_play import rules_in_play
from tests.support.tab import play_tab


def right_answers(cell):
    node = cell.tree()
    while node.branches:
        choice, node = next(branch for branch in node.branches if not branch[1].slip)
        yield choice.key


def solve(app, variant):
    for number, cell in enumerate(QUICK_STARTS[variant].cells.values()):
        press(app, *["next"] * bool(number), *right_answers(cell))
    return app


def is_quick(app):
    return "quick" in table(app).facts["kind"]


def guided(variant, seed=1):
    """A tab at the guided game that follows a finished quick start, with a deal fixed by the seed."""
    browser, start = Browser(new_id()), QUICK_STARTS[variant]
    store = browser.usual_player().store
    store.set_note(quick.NOTE + variant, {"marks": {name: {"stars": 3} for name in start.cells}})
    room = Playroom(store)
    room.begin_guided(variant)
    begun = room.table.position().sitting
    sitting = Sitting.begin(begun.match.game, Seats(begun.seats.players, seed, guided=True))
    return play_tab(sitting, browser), browser


def line_shown(tab):
    shown, t = unescape(tab.part("choices")).replace("\xa0", " "), tab.screen.here.t
    lines = QUICK_STARTS[tab.screen.room.variant].lines
    return next((line for line in lines if t(line.words)[:40] in shown), None)


def until_a_line(tab, rng):
    while not line_shown(tab):
        tab.press(rng.choice(tab.moves))
    return line_shown(tab)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_quick_start_leads_straight_into_a_guided_game_against_the_gentlest(variant):
    app = press(solve(open_app("learn", game=variant, lang="hu"), variant), "play")
    here = app.session_state["visit"]
    sitting = Playroom(here.store).table.position().sitting
    assert here.leaving["address"] == f"/play?game={variant}"
    assert sitting.seats.guided and sitting.match.game == QUICK_STARTS[variant].game
    assert set(sitting.seats.players) == {PERSON, "random"}
    done, steps = quick.progress(here.store.notes(quick.NOTE), variant)
    assert done == steps > 0


def test_a_wrong_answer_is_explained_and_a_right_one_waits_for_next_even_after_a_reload():
    browser = new_id()
    app = press(open_app("learn", browser, game="rows"), "26")
    assert "That card made you collect a row" in words(app) and list(offers(app)) == ["retry"]
    assert list(offers(press(app, "retry"))) == ["38", "81"]
    press(app, "38")
    app = open_app("learn", browser, game="rows")
    assert "Fewest ▲ wins" in words(app) and list(offers(app)) == ["next"]
    assert "step 2 of" in words(press(app, "next"))


def test_a_tab_that_is_behind_goes_on_to_the_first_step_left():
    browser = new_id()
    first, second = (open_app("learn", browser, game="football") for _ in range(2))
    stale = table(second)
    press(first, "9", "next", "Q")
    assert "did not count" in stale.send("3").part("notice")
    assert "step 3 of" in words(press(second, "next"))


def test_a_finished_quick_start_offers_the_game_the_full_course_and_itself_again():
    browser = new_id()
    first = solve(open_app("learn", browser, game="race"), "race")
    app = open_app("learn", browser, game="race")
    assert buttons(app, "choice-guided-game")
    assert "game=race&course=full" in [link.proto.query_string for link in app.get("page_link")]
    assert "step 1 of" in words(click(app, "choice-again"))
    assert table(first.run()).moves  # the tab that had finished is not left without a way on
    assert quick.progress(PlayerStore(browser).notes(quick.NOTE), "race") == (3, 3)


@pytest.mark.parametrize(
    ("stars", "query", "expected"),
    [
        (0, {}, True),
        (0, {"course": "full"}, False),
        (0, {"chapter": "sixth"}, False),
        (1, {}, False),
        (1, {"course": "quick"}, True),
    ],
)
def test_the_address_and_the_stars_choose_between_quick_start_and_full_course(stars, query, expected):
    browser = new_id()
    PlayerStore(browser).set_note("course:rows", {"marks": {"first_card": {"stars": stars}}})
    assert is_quick(open_app("learn", browser, game="rows", **query)) == expected


def test_the_list_leads_with_each_quick_start():
    links = [link.proto.query_string for link in open_app("learn").get("page_link")]
    assert links == [f"game={variant}&course={course}" for variant in VARIANTS for course in ("quick", "full")]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_table_shows_no_rule_at_work_before_its_line_and_each_line_once(variant):
    (tab, _), rng, told = guided(variant), Random(1), []
    known = {rule for cell in QUICK_STARTS[variant].cells.values() for rule in cell.source.rules.split()}
    while True:
        match, line = tab.sitting.match, line_shown(tab)
        if line:
            assert not tab.moves and "hint" not in tab.offers()
            told.append(line)
        elif match.steps:
            shown = worth_telling(turns_of(match, [0])[-1].events)
            assert sum(frame["logged"] for frame in tab.frames) == len(shown)
        if match.steps:  # all but the frame that a line is about must be explained already
            shown = worth_telling(turns_of(match, [0])[-1].events)[: len(tab.frames) - bool(line)]
            assert all(rules <= known for event, rules in rules_in_play(match) if event in shown)
        known.update(line.rules.split() if line else ())
        if "review" in tab.offers():
            break
        tab.press(rng.choice(tab.ways_on))
    assert told and len(set(told)) == len(told)


def test_a_line_waits_through_a_reload_and_does_not_return_after_an_undo():
    (tab, browser), rng = guided("football"), Random(1)
    line = until_a_line(tab, rng)
    other = play_tab(None, browser)
    assert line_shown(other) == line
    tab.press("understood")
    assert line_shown(other.wait()) is None and other.moves
    tab.press("undo")
    while "review" not in tab.offers():
        assert line_shown(tab) != line
        tab.press(rng.choice(tab.ways_on))


def test_a_line_that_an_undo_takes_away_unread_is_still_owed():
    tab, _ = guided("football")
    while (line := until_a_line(tab, Random(1))).name != "half_time":
        tab.press("understood")
    assert line_shown(tab.press("undo")) is None
    assert until_a_line(tab, Random(1)) == line


def test_a_repeated_tap_skips_no_line():
    browser = Browser(new_id())
    Playroom(browser.usual_player().store).begin_guided("race")  # with no step solved, their morals come first
    tab = play_tab(None, browser)
    first = tab.decision
    tab.send("understood", first).send("understood", first)
    assert line_shown(tab) == QUICK_STARTS["race"].lines[1]


def test_the_steps_and_the_lines_travel_with_the_player():
    tab, browser = guided("football")
    until_a_line(tab, Random(1))
    tab.press("understood")
    player = browser.usual_player()
    steps = player_file.import_steps(io.BytesIO("".join(player_file.export(player)).encode()), Browser(new_id()), "A")
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    for prefix in (quick.NOTE, quick.UNTAUGHT):
        assert end.value.value.store.notes(prefix) == player.store.notes(prefix) != {}
