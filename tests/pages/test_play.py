import json
from random import Random

import pytest

from engine import record
from engine.game import Deal
from engine.games.clash import ClashGame
from engine.games.football import Football
from engine.games.rows import Rows
from engine.match import Match
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS, variant_of
from tests.support.app import buttons, click, open_app, sound, words
from tests.support.games import USUAL_GAMES, random_match


def sitting(app):
    return app.session_state["live"].stored.sitting


def move(app):
    return click(app, "choice-" if buttons(app, "choice-") else "card-")


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_clicks_begin_a_game_that_can_be_played_to_its_end(variant):
    app = click(click(open_app("play"), f"game-{variant}"), "choice-opponent-random")
    assert sitting(app).match.game == USUAL_GAMES[variant]
    while not sitting(app).match.outcome.over:
        move(app)
    assert 'class="ending"' in words(app)
    assert 'class="sheet totals"' in words(app)
    assert not sitting(click(app, "choice-rematch")).match.steps


def begin(variant="football", browser=None, opponent="random", **query):
    return click(open_app("play", browser, game=variant, **query), f"choice-opponent-{opponent}")


def test_each_game_keeps_its_own_match_through_a_reload_and_no_other_browser_sees_it():
    browser = new_id()
    left = {variant: sitting(move(move(begin(variant, browser)))) for variant in VARIANTS}
    assert {variant: sitting(open_app("play", browser, game=variant)) for variant in VARIANTS} == left
    assert sitting(open_app("play", browser)) == left["matchsticks"]
    assert buttons(open_app("play", game="football"), "choice-opponent")


def test_a_stale_tab_overwrites_nothing():
    browser = new_id()
    first = begin(browser=browser)
    second = open_app("play", browser)
    newer = sitting(move(move(first)))
    assert sitting(click(second, "card-13")) == newer
    assert "another tab" in words(second)


def test_a_new_game_puts_the_old_one_aside():
    app = click(click(move(begin()), "new-game"), "choice-opponent-highest")
    assert [entry.players for entry in app.session_state["visit"].store.entries(9)] == [
        ("person", "highest"),
        ("person", "random"),
    ]


@pytest.mark.parametrize("variant", ["race", "matchsticks"])
def test_changing_language_mid_game_loses_nothing(variant):
    app = move(begin(variant, lang="en"))
    before = sitting(app)
    assert sitting(click(app, "language-hu")) == before
    assert buttons(app, "undo")[0].label == "Visszavonás"
    assert len(sitting(move(app)).match.steps) > len(before.match.steps)


@pytest.mark.parametrize("variant", VARIANTS)
def test_undo_and_hints_mark_the_match(variant):
    app = click(move(begin(variant)), "undo")
    assert (sitting(app).match.steps, ">assisted<" in words(app)) == ((), True)
    app = click(begin(variant), "hint")
    assert (sitting(app).seats.counts, 'class="bars"' in words(app)) == (False, True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_opponent_answers_and_the_coach_looks_back(variant):
    game = USUAL_GAMES[variant]
    for opponent in variant_of(game).ladder:
        app = move(move(begin(variant, opponent=opponent)))
        sound(app.segmented_control(key="drawer").set_value("coach").run())
        assert "If you had played another card" in words(app)
        assert ("The odds from which" in words(app)) == isinstance(game, ClashGame)


def test_any_past_turn_opens_in_the_stepper():
    app = click(click(move(move(move(begin()))), "look-back"), "earlier")
    assert "Looking back at turn 2 of 3" in words(app)
    assert not buttons(app, "card-")
    assert len(buttons(click(app, "back"), "card-")) == 10


def test_people_who_share_a_device_see_only_their_own_hand():
    app = open_app("play", game="rows")
    app.session_state["live"].begin(Rows(players=2), (PERSON, PERSON), names=("<i>Ann</i>", "*Bo*"))
    assert not buttons(app.run(), "card-")
    assert "&lt;i&gt;Ann" in words(app)
    shown = [int(button.label) for button in buttons(click(app, "choice-uncover-0"), "card-")]
    assert tuple(shown) == sitting(app).match.view(0).hand
    assert not buttons(click(app, "card-"), "card-")
    assert not sitting(app).match.steps
    assert len(sitting(click(click(app, "choice-uncover-1"), "card-")).match.steps) == 1


def test_the_opponents_hidden_cards_change_nothing_on_the_page():
    pages = []
    deal = Rows(players=3).shuffle(Random(1))
    for hands in (deal.hands, (deal.hands[0], deal.hands[2], deal.hands[1])):
        app = open_app("play", game="rows")
        match = Match.begin(Rows(players=3), (Deal(deal.rows, hands),))
        app.session_state["live"].seat(Sitting(match, Seats((PERSON, "random", "random"), 1)))
        click(app.run(), "hint")
        shown = words(app) + app.get("bidi_component")[-1].proto.mixed.json + app.get("bidi_component")[-1].proto.json
        pages.append(
            shown.replace(app.session_state["live"].stored.id, "").replace(app.session_state["visit"].player.tag, "")
        )
    assert "Row 1" in pages[0]
    assert pages[0] == pages[1]


def test_a_saved_game_is_carried_on_and_a_bad_file_leaves_it_alone():
    match = random_match(Rows(players=3), 4, 5)
    app = open_app("play")
    sound(
        app.file_uploader[0]
        .set_value(("game.json", json.dumps(record.write(match)).encode("utf-16"), "text/plain"))
        .run()
    )
    assert sitting(app).match.steps[:5] == match.steps
    before = sitting(app)
    sound(click(app, "new-game").file_uploader[0].set_value(("bad.json", b"{", "text/plain")).run())
    assert "line 1" in words(app)
    assert sitting(click(app, "carry-on")) == before


@pytest.mark.parametrize("query", [{"game": "chess"}, {"lang": "xx"}])
def test_a_wrong_link_gets_one_message_and_leaves_the_game_alone(query):
    browser = new_id()
    before = sitting(move(begin("race", browser)))
    app = open_app("play", browser, **query)
    assert (len(app.warning), sitting(app)) == (1, before)


def test_a_match_against_an_unknown_opponent_opens_with_its_facts_and_can_be_played_on():
    store = PlayerStore(new_id())
    seats = Seats((PERSON, "grandmaster"), 77, hinted=True)
    store.add(Sitting(random_match(Football(), 1, 3), seats))
    app = open_app("play", store.player)
    assert sitting(app).seats == seats
    assert "no opponent called grandmaster" in words(app) and ">assisted<" in words(app)
    assert len(sitting(move(app)).match.steps) == 4
    assert "grandmaster" in buttons(open_app("review", store.player), "past-")[0].label


def test_the_reader_remembers_earlier_matches_unless_they_were_assisted():
    def habit_seen(**seats):
        browser = new_id()
        for seed in range(3):
            match = Match.begin(Football())
            while any(match.choices):
                match = match.play((max(match.choices[0]), Random(seed).choice(match.choices[1])))
            PlayerStore(browser).add(Sitting(match, Seats((PERSON, "random"), seed, **seats)), current=False)
        app = click(begin(browser=browser, opponent="reader"), "card-13")
        sound(app.segmented_control(key="drawer").set_value("coach").run())
        assert "notes on you" in words(app)
        return "No habit spotted" not in words(app)

    assert habit_seen()
    assert not habit_seen(hinted=True)
