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
from pages.views.play.playroom import playroom
from tests.support.app import buttons, cards, click, move, offers, open_app, press, sound, table, turn_to, words
from tests.support.games import USUAL_GAMES, random_match


def sitting(app):
    return playroom(app.session_state["visit"]).table.position().sitting


def seat(app, sitting):
    playroom(app.session_state["visit"]).seat(sitting)
    return sound(app.run())


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_clicks_begin_a_game_that_can_be_played_to_its_end(variant):
    app = click(click(open_app("play"), f"game-{variant}"), "choice-opponent-random")
    assert sitting(app).match.game == USUAL_GAMES[variant]
    while not sitting(app).match.outcome.over:
        move(app)
    assert 'class="summary' in table(app).curtain
    assert 'class="sheet totals"' in words(app)
    assert not sitting(press(app, "rematch")).match.steps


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
    second = table(open_app("play", browser))
    newer = sitting(move(move(first)))
    assert second.send("K").sitting == newer
    assert "did not count" in second.part("notice") and second.decision == table(first).decision


def test_a_new_game_puts_the_old_one_aside():
    app = click(press(move(begin()), "new game"), "choice-opponent-highest")
    assert [entry.players for entry in app.session_state["visit"].store.entries(9)] == [
        ("person", "highest"),
        ("person", "random"),
    ]
    assert "Your unfinished game is kept" in table(app).part("notice")
    assert (sitting(press(app, "unshelve")).seats.players, table(app).part("notice")) == ((PERSON, "random"), "")
    assert len(sitting(app).match.steps) == 1


@pytest.mark.parametrize("variant", ["race", "matchsticks"])
def test_changing_language_mid_game_loses_nothing(variant):
    app = move(begin(variant, lang="en"))
    before = sitting(app)
    assert sitting(click(app, "language-hu")) == before
    assert offers(app)["undo"] == "Visszavonás"
    assert len(sitting(move(app)).match.steps) > len(before.match.steps)


@pytest.mark.parametrize("variant", VARIANTS)
def test_undo_and_hints_mark_the_match(variant):
    app = press(move(begin(variant)), "undo")
    assert (sitting(app).match.steps, ">assisted<" in words(app)) == ((), True)
    app = press(begin(variant), "hint")
    assert (sitting(app).seats.counts, 'class="bars"' in words(app)) == (False, True)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_opponent_answers_and_the_coach_looks_back(variant):
    game = USUAL_GAMES[variant]
    for opponent in ("partner", *variant_of(game).ladder):
        app = move(move(begin(variant, opponent=opponent)))
        press(app, "coach")
        assert "If you had played another card" in words(app)
        assert ("The odds from which" in words(app)) == isinstance(game, ClashGame)


def test_any_past_turn_opens_in_the_stepper():
    app = press(move(move(move(begin()))), "look back", "earlier")
    assert "Looking back at turn 2 of 3" in words(app)
    assert not cards(app)
    assert len(cards(press(app, "back"))) == 10


def test_people_who_share_a_device_see_only_their_own_hand():
    friends = Sitting.shuffled(Rows(players=2), (PERSON, PERSON), names=("<i>Ann</i>", "*Bo*"))
    app = seat(open_app("play", game="rows"), friends)
    assert not table(app).part("hand")
    assert "&lt;i&gt;Ann" in words(app) and "<i>" not in words(app)
    assert tuple(map(int, cards(press(app, "uncover")))) == sitting(app).match.view(0).hand
    assert not table(move(app)).part("hand")
    assert not sitting(app).match.steps
    assert tuple(map(int, cards(press(app, "uncover")))) == sitting(app).match.view(1).hand
    assert len(sitting(move(app)).match.steps) == 1


def test_the_opponents_hidden_cards_change_nothing_on_the_page():
    pages = []
    deal = Rows(players=3).shuffle(Random(1))
    for hands in (deal.hands, (deal.hands[0], deal.hands[2], deal.hands[1])):
        match = Match.begin(Rows(players=3), (Deal(deal.rows, hands),))
        app = press(seat(open_app("play", game="rows"), Sitting(match, Seats((PERSON, "random", "random"), 1))), "hint")
        tab, mounted = table(app), app.get("bidi_component")[-1].proto
        shown = (
            words(app) + mounted.mixed.json + mounted.json + json.dumps([tab.facts["alt"], tab.frames, tab.previews])
        )
        for name in (tab.screen.table.position().id, tab.screen.token, app.session_state["visit"].player.tag):
            shown = shown.replace(name, "")
        pages.append(shown)
    assert "Row 1" in pages[0]
    assert pages[0] == pages[1]


def test_the_lobby_keeps_names_and_opponents_through_a_change_of_language():
    app = click(open_app("play", game="rows", lang="en"), "mode-friends")
    app.text_input(key="name-0").set_value("Anna")
    app.text_input(key="name-1").set_value("Bence")
    sound(app.selectbox[2].set_value("greedy").run())
    seats = sitting(click(click(app, "language-hu"), "choice-begin")).seats
    assert (seats.players[:3], seats.names[:3]) == ((PERSON, PERSON, "greedy"), ("Anna", "Bence", ""))


def test_a_name_typed_just_before_the_click_is_used():
    app = click(open_app("play", game="race"), "mode-friends")
    app.text_input(key="name-1").set_value("Bence")
    assert sitting(click(app, "choice-begin")).seats.names[1] == "Bence"


def test_a_guided_game_tells_of_the_game_that_it_puts_aside():
    app = move(begin("race"))
    playroom(turn_to(app, "learn").session_state["visit"]).begin_guided("race")
    assert "Your unfinished game is kept" in words(turn_to(app, "play", game="race"))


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
    sound(press(app, "new game").file_uploader[0].set_value(("bad.json", b"{", "text/plain")).run())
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
        app = press(begin(browser=browser, opponent="reader"), "K")
        press(app, "coach")
        assert "notes on you" in words(app)
        return "No habit spotted" not in words(app)

    assert habit_seen()
    assert not habit_seen(hinted=True)
