"""What is sent to a browser: all that it needs, nothing that is hidden, and little of it."""

import json
from itertools import cycle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.store.browsers import Browser
from engine.store.player_store import StoredMatch
from engine.store.rows import new_id
from engine.tables.keepers import UnsavedKeeper
from engine.tables.match_table import MatchTable
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import text
from engine.variants import VARIANTS
from pages.app.session import Comfort, Visit
from pages.views.play.play_screen import PlayScreen
from pages.views.play.playroom import Playroom
from pages.widgets.table.wire import changes
from tests.support.games import USUAL_GAMES, disguised
from tests.support.tab import Tab, patched, play_tab

HEAVIEST = 20_000  # bytes for a card
TOOLS = ("spent",), ("coach",), ("look back", "back"), ("moves",), ("coach",)

# Each shape is a strategy. As on the wire, a place keeps its kind of value, and none holds None.
shapes = st.recursive(
    st.sampled_from([st.integers(0, 2), st.booleans(), st.text("ab", max_size=1), st.tuples(st.integers(0, 1))]),
    lambda inner: (
        inner.map(lambda shape: st.lists(shape, max_size=2))
        | st.dictionaries(st.sampled_from("01ab"), inner, max_size=3).map(
            lambda fields: st.fixed_dictionaries({}, optional=fields)
        )
    ),
    max_leaves=6,
)


def as_sent(value):
    return json.loads(json.dumps(value))


@settings(max_examples=300)
@given(shapes.flatmap(lambda shape: st.tuples(shape, shape)))
def test_a_patch_turns_the_old_value_into_the_new(pair):
    old, new = ({"value": value} for value in pair)
    assert patched(as_sent(old), as_sent(changes(old, new))) == as_sent(new)
    assert patched(None, as_sent(changes(None, new))) == as_sent(new)
    assert (changes(old, new) == {}) == (old == new)


def against_bots(game, people=1, **seats):
    return Sitting.begin(game, Seats((PERSON,) * people + ("random",) * (game.seats - people), 1, **seats))


@pytest.mark.parametrize("game", USUAL_GAMES.values(), ids=VARIANTS)
def test_the_patches_add_up_to_what_a_new_connection_is_sent(game):
    tab, rng = play_tab(against_bots(game)), Random(1)
    for _ in range(40):
        tools = [name for name in tab.offers() if name not in ("hint", "new game", "review")]
        tab.press(rng.choice(rng.choice((tab.ways_on, tab.ways_on, tools)) or tools))
        fresh = Tab(tab.screen)
        assert (tab.facts, tab.frames, tab.previews) == (fresh.facts, fresh.frames, fresh.previews)


@pytest.mark.parametrize(("language", "upright", "guided"), [("en", False, False), ("hu", True, True)])
@pytest.mark.parametrize(
    "game",
    [*USUAL_GAMES.values(), Race(track=100), Rows(players=10), Circle(players=6, deals=1, matchsticks=True)],
    ids=[*VARIANTS, "long race", "ten players", "six with matches"],
)
def test_a_card_costs_at_most_20_kilobytes(game, language, upright, guided):
    tab, rng, costs = play_tab(against_bots(game, guided=guided), None, language, upright), Random(1), []
    while not tab.sitting.match.outcome.over and len(costs) < 26:
        name = rng.choice(tab.ways_on)
        costs += [0] * (name in tab.cards)  # the rows and matches that follow a card count with it
        tab.messages.clear()
        if tab.press(name) and name != "deal" and costs:
            costs[-1] += len("".join(tab.messages).encode())
    assert 0 < max(costs) <= HEAVIEST


class Showcase(UnsavedKeeper):
    """Holds whichever position it is given."""

    def show(self, sitting):
        self.held = StoredMatch("0" * 32, 0, sitting)

    def newest(self, held):
        return self.held


def showing(browser, sitting):
    here = Visit(browser, browser.usual_player(), text(), False, Comfort())
    room, keeper = Playroom(here.store), Showcase()
    room.table = MatchTable(keeper)
    keeper.show(sitting)
    return Tab(PlayScreen(here, room))


def positions(sitting, rng):
    """Each one in which a person is asked, and the last."""
    while True:
        yield (sitting := sitting.settle(lambda now, seat: rng.choice(now.match.choices[seat])))
        if sitting.asked is None:
            return
        sitting = sitting.choose(sitting.asked, rng.choice(sitting.match.choices[sitting.asked]))


@pytest.mark.parametrize(
    ("game", "people"),
    [
        (Football(), 2),
        (Race(track=10), 1),
        (Rows(players=3, deals=2), 1),
        (Rows(players=3, deals=1, in_turn=True), 1),
        (Rows(players=3, deals=1), 2),
        (Circle(players=3, deals=1, in_turn=True), 2),
        (Circle(players=3, deals=1, matchsticks=True), 1),
        (Circle(players=2, deals=1, matchsticks=True), 2),
    ],
    ids=str,
)
def test_hidden_cards_secret_choices_and_the_seed_change_no_message_of_a_whole_game(game, people):
    browser, tabs = Browser(new_id()), []
    for sitting, tools in zip(positions(against_bots(game, people, guided=True), Random(1)), cycle(TOOLS)):
        for viewer in (0,) if people == 1 else (None, sitting.asked):  # a shared device is covered at first
            twins = sitting, disguised(sitting, viewer)
            tabs = tabs or [showing(browser, each) for each in twins]
            for tab, each in zip(tabs, twins, strict=True):
                tab.screen.table.keeper.show(each)
                tab.look()
                for name in ("deal", *["uncover"] * (viewer is not None), *tools):
                    if name in tab.offers():
                        tab.press(name)
            assert tabs[0].messages == tabs[1].messages
    assert sitting.match.outcome.over and "rematch" in tabs[1].offers()
