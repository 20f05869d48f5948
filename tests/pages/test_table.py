"""The table's screen as a browser meets it: presses in, messages out."""

import re
from random import Random

import pytest

from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.tables import coaching
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import text
from pages.widgets.markup import suited
from tests.support.tab import play_tab

STALE = text()("table.stale")


def begin(game=None, people=1, opponent="random", browser=None, seed=1):
    game = game or Football()
    players = (PERSON,) * people + (opponent,) * (game.seats - people)
    return play_tab(Sitting.begin(game, Seats(players, seed)), browser)


def pressing(tab, *names):
    for name in names:
        tab.press(name)
    return tab


def in_a_burst(tab, *names):
    """All leave before the first is answered. Returns the notice after each."""
    decision = tab.decision
    notices = [tab.send(name, decision).part("notice") for name in names]
    tab.wait()
    return notices


def played(tab):
    return [Football().deck.code[step.moves[0]] for step in tab.sitting.match.steps]


def two_tabs(*names):
    browser = Browser(new_id())
    return pressing(begin(browser=browser), *names), play_tab(browser=browser)


@pytest.mark.parametrize("opponent", ["random", "master"])
def test_a_card_and_then_undo_takes_back_that_card(opponent):
    tab = pressing(begin(opponent=opponent), "2", "3")
    assert in_a_burst(tab, "K", "undo") == ["", ""]
    assert (played(tab), tab.sitting.seats.undos, "K" in tab.cards) == (["2", "3"], 1, True)


def test_undo_and_then_hint_takes_back_one_move_and_advises_on_what_is_left():
    tab = pressing(begin(), "2", "3", "4")
    assert in_a_burst(tab, "undo", "hint") == ["", ""]
    assert (played(tab), tab.sitting.seats.hinted) == (["2", "3"], True)
    assert suited(text()(coaching.hint(Football(), tab.sitting.match.view(0)).words)) in tab.frames[-1]["words"]


def test_undo_and_then_look_back_shows_the_last_turn_that_is_left():
    tab = pressing(begin(), "2", "3", "4")
    assert in_a_burst(tab, "undo", "look back") == ["", ""]
    assert played(tab) == ["2", "3"] and "turn 2 of 2" in tab.part("ask")


def test_a_look_back_at_a_turn_that_has_just_been_undone_is_refused():
    tab = pressing(begin(), "2")
    undone, refused = in_a_burst(tab, "undo", "look back")
    assert (undone, STALE in refused, len(tab.cards)) == ("", True, 13)


@pytest.mark.parametrize("opponent", ["random", "master"])
@pytest.mark.parametrize(("name", "left"), [("K", ["2", "3", "K"]), ("undo", ["2"])])
def test_the_same_press_again_and_again_counts_once(opponent, name, left):
    tab = pressing(begin(opponent=opponent), "2", "3")
    assert in_a_burst(tab, name, name, name) == ["", "", ""]
    assert played(tab) == left


def test_a_second_card_for_the_same_decision_is_refused_until_the_next_press():
    tab = begin()
    first, second = in_a_burst(tab, "K", "Q")
    assert (first, STALE in second, played(tab)) == ("", True, ["K"])
    assert (tab.press("Q").part("notice"), played(tab)) == ("", ["K", "Q"])


def test_each_quick_step_back_counts():
    tab = pressing(begin(), "2", "3", "4", "5", "look back")
    assert in_a_burst(tab, "earlier", "earlier") == ["", ""]
    assert "turn 2 of 4" in tab.part("ask")


@pytest.mark.parametrize("name", ["K", "3", "undo", "hint"])
@pytest.mark.parametrize("redrawn", [False, True])
def test_a_press_on_what_another_tab_has_changed_is_refused_and_the_tab_catches_up(name, redrawn):
    first, second = two_tabs("2")
    seen, newer = second.decision, first.press("3").sitting
    if redrawn:
        second.look()
    assert STALE in second.send(name, seen).part("notice")
    assert (second.sitting, second.cards) == (newer, first.cards)


def test_an_undo_while_looking_back_takes_back_no_card_that_the_tab_has_not_seen():
    first, second = two_tabs("2", "3")
    second.press("look back")
    first.press("4")
    assert STALE in second.send("undo").part("notice")
    assert played(second) == ["2", "3", "4"]


def test_an_undo_on_a_deals_scores_takes_back_no_card_that_the_tab_has_not_seen():
    browser = Browser(new_id())
    first, second = begin(Rows(players=3), browser=browser), play_tab(browser=browser)
    while first.moves:
        first.press(first.moves[0])
    assert "deal" in second.look().offers()
    newer = first.press("deal").press(first.cards[-1]).sitting
    assert STALE in second.send("undo").part("notice")
    assert second.sitting == newer


def test_a_move_that_is_made_while_a_tab_is_being_drawn_still_makes_its_undo_stale(monkeypatch):
    first, second = two_tabs("2")
    compose = second.screen.compose

    def overtaken(controls):
        monkeypatch.undo()
        display = compose(controls)
        first.press("3")
        return display

    monkeypatch.setattr(second.screen, "compose", overtaken)
    assert STALE in second.look().send("undo").part("notice")
    assert played(second) == ["2", "3"]


def test_a_card_goes_into_neither_game_when_another_tab_has_begun_a_new_one():
    first, second = two_tabs("2")
    shelved = first.screen.table.position()
    first.screen.room.begin(Football(), (PERSON, "highest"))
    assert STALE in second.send("K").part("notice")
    assert (played(second), len(second.cards)) == ([], 13)
    assert first.screen.room.store.load(shelved.id) == shelved


def test_two_tabs_that_ask_for_a_rematch_get_one():
    first, second = two_tabs()
    while first.cards:
        first.press(first.cards[0])
    second.look()
    first.press("rematch").press("K")
    assert STALE in second.send("rematch").part("notice")
    assert (played(second), second.screen.room.store.count()) == (["K"], 2)


def test_keep_my_match_shows_what_is_true_in_every_tab():
    def shows_on(tab):
        return 'data-tool="keep" class="switch" aria-pressed="true"' in tab.look().part("side")

    browser = Browser(new_id())
    first, second = begin(Circle(matchsticks=True), browser=browser), play_tab(browser=browser)
    for tab, keeping in ((first, (0,)), (second, ())):
        assert tab.press("keep").sitting.seats.keeping == keeping
        assert shows_on(first) == shows_on(second) == shows_on(play_tab(browser=browser)) == bool(keeping)


def test_a_card_tapped_twice_on_a_shared_device_leaves_the_cover_on():
    tab = begin(Rows(players=2), people=2).press("uncover")
    card = tab.cards[0]
    assert in_a_burst(tab, card, card) == ["", ""]
    tab.send(card)  # slowly, on the cover
    assert (tab.part("hand"), tab.previews["moves"], "uncover" in tab.offers()) == ("", {}, True)
    assert tab.sitting.due == [1]


def test_a_late_press_on_the_cover_opens_nobody_elses_hand():
    tab = begin(Rows(players=2), people=2).press("uncover")
    in_a_burst(tab.press(tab.cards[0]), "undo", "uncover")
    assert (tab.sitting.asked, tab.part("hand")) == (0, "")


@pytest.mark.parametrize("game", [Rows(players=3, deals=1), Circle(players=2, deals=1, matchsticks=True)], ids=str)
def test_on_a_shared_device_all_can_watch_a_row_being_chosen_and_no_hand_shows(game):
    tab, rng, rows_chosen = begin(game, people=2), Random(1), 0
    while not tab.sitting.match.outcome.over:
        before = tab.sitting
        rows_chosen += bool(tab.part("rows"))
        if tab.press(rng.choice(tab.ways_on)).sitting != before:
            assert (tab.part("hand"), tab.previews["moves"], "hint" in tab.offers()) == ("", {}, False)
    assert rows_chosen


def test_a_deal_ends_on_its_scores_and_the_new_hand_waits_for_a_press():
    tab = begin(Rows(players=3))
    while tab.sitting.match.dealt == 1:
        tab.press(tab.moves[0])
    assert (tab.part("hand"), tab.moves) == ("", [])
    assert tuple(map(int, re.findall(r">(\d+)</td></tr>", tab.curtain))) == tab.sitting.match.outcome.scores
    assert tuple(map(int, tab.press("deal").cards)) == tab.sitting.match.view(0).hand
    assert [frame["curtain"] for frame in tab.frames] == [""]


def test_the_log_leaves_the_latest_turn_to_the_frames_that_show_it():
    tab = pressing(begin(), "K")
    (told,) = [frame["words"] for frame in tab.frames if frame["logged"]]
    assert told not in tab.part("side")
    assert told in tab.press("A").part("side")


def test_a_hint_while_looking_back_is_about_the_position_shown():
    tab = pressing(begin(), "2", "3", "4", "look back", "earlier", "hint")
    then = tab.sitting.match.rewind(1)
    advice, now = (coaching.hint(Football(), match.view(0)) for match in (then, tab.sitting.match))
    assert advice.words != now.words
    assert suited(text()(advice.words)) in tab.frames[-1]["words"] and "turn 2 of 3" in tab.part("ask")
    assert tab.facts["alt"] == tab.screen.painter(tab.screen.snapshot()).describe(then.board)
    assert tab.sitting.seats.hinted and "💡" not in tab.press("back").html


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize(
    "game", [Race(10), Rows(players=3, deals=2, in_turn=True), Circle(2, matchsticks=True)], ids=str
)
def test_no_press_however_late_from_either_of_two_tabs_raises_or_changes_the_match_if_it_is_refused(game, people):
    browser, rng, refused = Browser(new_id()), Random(people), 0
    tabs = {begin(game, people, browser=browser): [], play_tab(browser=browser): []}
    for _ in range(40):
        tab, seen = rng.choice(list(tabs.items()))
        for _ in range(rng.randint(1, 6)):
            seen.append((tab.decision, tab.ways_on, [name for name in tab.offers() if name != "hint"]))
            decision, ways, names = rng.choice([seen[-1], *seen[-2:]])
            before = tab.sitting
            if STALE in tab.send(rng.choice(rng.choice((ways, names)) or names), decision).part("notice"):
                refused += 1
                assert tab.sitting == before
    assert refused
