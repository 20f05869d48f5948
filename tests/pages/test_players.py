import io
import json
import re
import time

import pytest

from engine.game import Refusal
from engine.games.race import Race
from engine.lessons.progress import NOTE
from engine.store import player_file, removals
from engine.store.browsers import Browser, stars
from engine.store.database import database
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from pages.widgets.markup import plain
from tests.support.app import buttons, cards, click, open_app, sound, table, turn_to, words
from tests.support.games import random_match
from tests.support.server import RELEASED

RELEASED_FILE = (RELEASED / "player.json").read_bytes()

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.fixture
def browser():
    return Browser(new_id())


def named(app, name, button="add"):
    app.text_input[0].set_value(name)
    return click(app, f"choice-{button}")


def names(app):
    return [button.label for button in buttons(app, "player-")]


def fill(store):
    store.set_note(NOTE + "football", {"marks": {"first_kick": {"stars": 3}}})
    for moves in (10**6, 2):
        store.add(Sitting(random_match(Race(), 1, moves), Seats((PERSON, "random"), 1)))
    return store


def exported(player):
    return json.loads("".join(player_file.export(player)))


def imported(browser, data):
    steps = player_file.import_steps(io.BytesIO(data), browser, "Imported")
    try:
        while True:
            assert 0 <= next(steps) <= 1
    except StopIteration as end:
        return end.value


def test_siblings_keep_their_own_games(browser):
    fill(PlayerStore(browser.id))
    app = named(named(open_app("players", browser.id), "Anna", "rename"), "Bence")
    assert names(app) == ["Anna", "✓ Bence"]
    assert "Carry on" not in open_app("home", browser.id).get("page_link")[0].proto.label
    click(app, "player-")
    assert open_app("home", browser.id).get("page_link")[0].proto.label == "Carry on your Card Race"


def test_a_name_must_be_new_and_not_blank():
    assert "Type a name" in words(named(open_app("players"), "  "))
    app = named(open_app("players"), "Zoë")
    assert "already a player" in words(named(app, " zoe\u0308 "))
    assert "Type a name" not in words(named(app, ""))  # a repeated tap
    assert len(names(app)) == 2


def test_a_name_can_change_its_case_and_a_long_one_is_shortened_openly():
    app = named(named(open_app("players"), "anna"), "Anna", "rename")
    assert names(app) == ["Guest", "✓ Anna"]
    assert "at most 20 letters" in words(named(app, "abcde" * 5))
    assert names(app)[-1] == "✓ " + "abcde" * 4


def test_the_released_file_opens_whole_and_is_exported_as_it_was(browser):
    app = open_app("players", browser.id)
    sound(app.file_uploader[0].set_value(("anna.json", RELEASED_FILE, "application/json")).run())
    was, now = json.loads(RELEASED_FILE), exported(app.session_state["visit"].player)
    assert now == was
    assert "imported, with 16 games" in words(app).replace("\\", "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_gives_the_same_player_under_a_name_of_its_own(browser, encoding):
    first, contents = imported(browser, RELEASED_FILE), json.loads(RELEASED_FILE)
    edited = json.dumps(contents | {"name": first.name.upper()}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    second = imported(browser, edited.encode(encoding))
    assert exported(second) == exported(first) | {"name": f"{first.name.upper()} 2"}


def test_a_game_that_cannot_be_replayed_is_set_aside_and_spoils_no_export(browser):
    player = browser.players()[0]
    first = fill(player.store).entries(2)[1]
    database().write("UPDATE matches SET record = replace(record, 'K', 'Q') WHERE id = ?", (first.id,))
    assert imported(browser, json.dumps(exported(player)).encode()).store.count() == 1
    assert removals.unreported_damage(player) == {"matches": 1}


def test_a_bad_file_is_refused_whole(browser, monkeypatch):
    fill(PlayerStore(browser.id))
    contents = exported(browser.players()[0])
    contents["games"][1]["game"]["moves"] *= 2
    for data, cause in (
        (json.dumps(contents).encode(), "game 2: move 3"),
        (json.dumps(contents["games"][0]["game"]).encode(), "not an exported player"),
        (RELEASED_FILE[:999], "breaks off"),
        (b'{"player_format": 2}', "newer"),
        (b'{"name": "\xf5"}', "not text"),
        (b"", "empty"),
    ):
        with pytest.raises(Refusal, match=cause):
            imported(browser, data)
    monkeypatch.setattr(player_file, "MEGABYTES", 0.01)
    with pytest.raises(Refusal, match="larger than the limit"):
        imported(browser, RELEASED_FILE)
    assert (len(browser.players()), database().rows("SELECT count(*) FROM matches")) == (1, [(2,)])


def test_an_import_that_is_given_up_shows_nowhere_and_is_purged(browser, monkeypatch):
    browser.make_owner()
    steps = player_file.import_steps(io.BytesIO(RELEASED_FILE), browser, "")
    while next(steps) < player_file.CHECKING:
        pass
    steps.close()
    assert (len(browser.players()), browser.others(), removals.undoable(browser)) == (1, [], [])
    monkeypatch.setattr(removals, "DAY", 0)
    removals.purge()
    assert database().rows("SELECT count(*) FROM matches") == [(0,)]


@pytest.mark.parametrize("button", ["choice-reset", "choice-remove"])
@pytest.mark.parametrize("name", ["add", "rename"])
def test_a_deletion_is_announced_and_undone_at_once_or_after_a_reload(browser, button, name):
    app = named(open_app("players", browser.id), "Anna", name)
    anna = app.session_state["visit"].player
    fill(anna.store)
    before = exported(anna)
    assert "deleted" in words(click(app, button)) and "Anna" in words(app)
    assert (anna.store.count(), anna.store.notes("")) == (0, {})
    assert (anna in browser.players()) == (button == "choice-reset")
    click(app, "choice-restore-")
    assert exported(app.session_state["visit"].player) == before
    click(app, button)
    click(open_app("players", browser.id), "choice-bring-back-")
    assert [exported(player) for player in browser.players() if player.name] == [before]
    assert not removals.undoable(browser)


def test_a_deleted_player_comes_back_apart_from_whoever_took_the_guests_place(browser):
    anna = browser.players()[0].named("Anna")
    removals.delete_game(anna, fill(anna.store).entries(1)[0].id, browser)
    removals.empty(anna, "player", browser)
    bence = browser.players()[0].named("Bence")
    bence.store.add(Sitting(random_match(Race(), 2, 1), Seats((PERSON, "random"), 1)))
    assert [removals.undo(removal).name for removal in removals.undoable(browser)] == ["Anna", "Anna"]
    held = {player.name: (stars(player.store), player.store.count()) for player in browser.players()}
    assert held == {"Anna": (3, 2), "Bence": (0, 1)}


def test_a_click_for_a_player_who_was_deleted_elsewhere_does_nothing_and_says_so(browser):
    browser.make_owner()
    browser.players()[0].named("Cili")
    naming = named(open_app("players", browser.id), "Emma")
    lobby = open_app("play", browser.id)
    click(open_app("players", browser.id), "choice-remove")
    for app in (named(naming, "Emmi", "rename"), click(lobby, "choice-opponent-random")):
        assert "Emma has been deleted" in words(app)
    assert ([player.name for player in browser.players()], browser.others()) == (["Cili"], [])
    assert database().rows("SELECT count(*) FROM matches") == [(0,)]


def test_a_card_for_a_player_who_was_deleted_elsewhere_is_not_played_and_the_page_says_so(browser):
    named(open_app("players", browser.id), "Emma")
    app = click(open_app("play", browser.id), "choice-opponent-random")
    stale = table(app)
    click(open_app("players", browser.id), "choice-remove")
    stale.send("K")
    assert "Emma has been deleted" in words(app) and not cards(app)
    assert [json.loads(saved)["moves"] for (saved,) in database().rows("SELECT record FROM matches")] == [[]]


def test_the_owner_stays_with_another_browsers_guest_through_a_reset(browser):
    guest = Browser(new_id()).players()[0]
    fill(guest.store)
    browser.make_owner()
    assert "Find your player" in open_app("home", browser.id).get("page_link")[1].proto.label
    app = click(click(click(open_app("players", browser.id), "other-"), "choice-reset"), "choice-restore-")
    assert (names(app), guest.store.count()) == (["Guest", "✓ Guest of another browser"], 2)


def test_leaving_the_page_stops_an_import_and_says_so(browser):
    app = open_app("players", browser.id)
    app.session_state["visit"].importing = "a.json", player_file.import_steps(io.BytesIO(RELEASED_FILE), browser, "")
    assert "has been stopped" in words(turn_to(app, "play"))
    assert names(turn_to(app, "players")) == ["✓ Guest"]


def test_a_retyped_file_keeps_its_stars_and_seats(browser):
    first = imported(browser, RELEASED_FILE)
    retyped = re.sub(rb'"stars": (\d)', rb'"stars": "\1"', RELEASED_FILE).replace(b'"person"', b'" Person"')
    second = imported(browser, retyped)
    assert (stars(second.store), exported(second)["games"]) == (stars(first.store), exported(first)["games"])


def test_undoing_a_reset_keeps_what_was_done_since(browser):
    player = browser.players()[0]
    fill(player.store)
    removal = removals.empty(player, "reset", browser)
    player.store.set_note(NOTE + "football", {"marks": {"first_kick": {"stars": 1}, "big_win": {"stars": 2}}})
    newer = player.store.add(Sitting(random_match(Race(), 2, 1), Seats((PERSON, "random"), 1)))
    for _ in range(2):
        removals.undo(removal)
        assert (stars(player.store), player.store.count(), player.store.current("race")) == (5, 3, (newer.id, 0))


def test_a_deletion_is_for_good_after_thirty_days(browser, monkeypatch):
    player = browser.players()[0]
    fill(player.store)
    removals.empty(player, "reset", browser)
    now = time.time()
    for days, left in ((29, 2), (31, 0)):
        monkeypatch.setattr(time, "time", lambda days=days: now + days * removals.DAY)
        removals.purge()
        assert database().rows("SELECT count(*) FROM matches") == [(left,)]


def test_only_the_owner_finds_other_browsers_players(browser):
    pupil = Browser(new_id())
    anna, guest = pupil.players()[0].named("a -> b"), Browser(new_id()).players()[0]
    fill(anna.store)
    fill(guest.store)
    assert not buttons(open_app("players", browser.id), "other-")
    assert (browser.player(anna.id), browser.tagged(anna.tag), browser.player(guest.id)) == (None, None, None)
    browser.make_owner()
    app = open_app("players", browser.id)
    assert len(buttons(app, "other-")) == 2
    assert pupil.id not in words(app) + "".join(button.key for button in app.button)
    assert names(click(app, f"other-{anna.tag}")) == ["Guest", "✓ " + plain("a -> b")]
    assert cards(open_app("play", browser.id, game="race"))
    assert pupil.players() == [anna]


def test_the_owners_link_brings_a_browser_that_lost_its_cookie_back_to_its_player(browser):
    browser.make_owner()
    fill(PlayerStore(browser.id))
    (afresh := Browser(new_id())).make_owner()
    assert afresh.usual_player().id == browser.id
    fill(PlayerStore((in_use := Browser(new_id())).id))
    in_use.make_owner()
    assert in_use.usual_player().id == in_use.id
