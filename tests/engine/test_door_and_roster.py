"""Codes, the roster and the open tabs."""

import time

import pytest

from engine.game import Refusal
from engine.games.race import Race
from engine.room import codes, roster, tabs
from engine.room.codes import Codes
from engine.store import removals
from engine.store.browsers import OWNERS, Browser, Player, stars
from engine.store.database import database
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.variants import VARIANTS
from tests.support.games import random_match
from tests.support.schooling import enrol, learn, open_tab, teacher

FOOTBALL = VARIANTS["football"].course

pytestmark = pytest.mark.usefixtures("own_folder")


def refused(cause, work, *args):
    with pytest.raises(Refusal) as caught:
        work(*args)
    assert caught.value.why.key == f"errors.{cause}"


def later(monkeypatch, module, minutes):
    monkeypatch.setattr(module, "monotonic", lambda: time.monotonic() + 60 * minutes + 1)


def test_the_rooms_code_works_however_it_is_spaced_until_it_is_renewed():
    room = Codes()
    old = room.room
    assert room.redeem(f" {old[:3]}-{old[3:]} ", "a") is None
    room.renew()
    for wrong in (old, "", "²³", room.room + "0"):
        refused("wrong_code", room.redeem, wrong, "a")


def test_wrong_guesses_stop_an_address_for_a_minute_and_no_other(monkeypatch):
    room = Codes()
    for _ in range(5):
        refused("wrong_code", room.redeem, "1", "a")
    refused("too_many_codes", room.redeem, room.room, "a")
    assert room.redeem(room.room, "b") is None
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 61)
    assert room.redeem(room.room, "a") is None


def test_guessing_from_many_addresses_is_slowed_too():
    room = Codes()
    for address in range(100):
        refused("wrong_code", room.redeem, "1", str(address))
    refused("too_many_codes", room.redeem, "1", "another")


def test_a_pupils_own_code_works_once_and_lapses(monkeypatch):
    room = Codes()
    room.issue("anna")
    code = room.personal("anna")
    assert not room.was_used("anna")
    assert room.redeem(code, "a") == "anna"
    assert room.was_used("anna")
    refused("wrong_code", room.redeem, code, "a")

    room.issue("anna")
    code = room.personal("anna")
    later(monkeypatch, codes, codes.PERSONAL_MINUTES)
    assert (room.personal("anna"), room.was_used("anna")) == (None, False)
    refused("wrong_code", room.redeem, code, "a")


def test_names_are_tidied_and_no_two_are_alike():
    anna, bence = enrol("  Anna\t Kis "), enrol("Bence")
    assert anna.name == "Anna Kis"
    refused("name_taken", enrol, "ANNA  kis")
    refused("no_name", enrol, " \n")
    refused("name_taken", roster.rename, bence, "anna kis")
    assert roster.rename(anna, "ANNA KIS").name == "ANNA KIS"
    assert roster.enrol(Browser(bence.browser), "bence") == bence
    assert [pupil.name for pupil in roster.pupils()] == ["ANNA KIS", "Bence"]


def test_a_pupil_takes_over_the_guests_stars_but_not_the_browsers_id():
    browser = Browser(new_id())
    learn(browser.usual_player(), FOOTBALL, "+")
    anna = roster.enrol(browser, "Anna")
    assert (stars(anna.store), browser.usual_player()) == (3, anna)
    assert anna.id != browser.id


def test_the_sixty_first_is_refused_and_leaves_nothing_until_there_is_space():
    first, *_ = database().atomically(lambda: [enrol(f"Pupil {number}") for number in range(roster.MOST_PUPILS)])
    late = Browser(new_id())
    refused("room_full", roster.enrol, late, "Late")
    assert [player.name for player in late.players()] == [""]
    assert roster.enrol(Browser(first.browser), first.name) == first
    removal = roster.remove(first, teacher())
    roster.enrol(late, "Late")
    refused("room_full", roster.readmit, removal)
    assert len(roster.pupils()) == roster.MOST_PUPILS


def test_a_pupil_moves_with_their_stars_and_the_old_device_goes_to_whoever_stays():
    bence = enrol("Bence")
    old, new = Browser(bence.browser), Browser(new_id())
    anna = roster.enrol(old, "Anna")
    learn(anna, FOOTBALL, "+")
    moved = roster.move(anna, new)
    assert (new.usual_player(), stars(moved.store), roster.pupils_at(new.id)) == (moved, 3, [moved])
    assert (old.player(anna.id), old.usual_player()) == (None, bence)
    assert roster.rename(anna, "anna") == Player(anna.id, "anna", new.id)


def test_a_removal_happens_once_and_can_be_undone_unless_the_name_is_taken():
    anna, owner = enrol("Anna"), teacher()
    learn(anna, FOOTBALL, "+")
    removal = roster.remove(anna, owner)
    assert (roster.pupils(), roster.is_pupil(anna), stars(anna.store)) == ([], False, 0)
    refused("not_a_pupil", roster.remove, anna, owner)
    refused("not_a_pupil", roster.rename, anna, "Ghost")

    namesake = enrol("anna")
    refused("name_taken", roster.readmit, removal)
    roster.rename(namesake, "Panni")
    assert roster.readmit(removal) == roster.readmit(removal) == anna
    assert (roster.pupils_at(anna.browser), stars(anna.store)) == ([anna], 3)


def test_erasing_leaves_no_name_or_id_in_any_file_and_spares_everybody_else(tmp_path):
    owner = teacher()
    own = Player(new_id(), "Teacher", owner.id).named("Teacher")
    learn(own, FOOTBALL, "+")
    pupils = [enrol(name) for name in ("Zsombor", "Őszirózsa", "Kunigunda", "Vendelin")]
    for pupil in pupils:
        learn(pupil, FOOTBALL, "x+")
        pupil.store.add(Sitting(random_match(Race(), 1), Seats((PERSON, PERSON), 1, names=(pupil.name, ""))))
        Browser(pupil.browser).settings.set_note("language", "hu")
    roster.rename(pupils[0], "Ladomér")
    removal = roster.remove(pupils[1], owner)
    moved = roster.move(pupils[2], Browser(new_id()))
    removals.delete_game(pupils[3], pupils[3].store.entries(1)[0].id, owner)
    owner.choose(pupils[3])
    roster.CLASS.set_note("anything", "Vendelin")

    roster.erase()
    left = b"".join(file.read_bytes() for file in tmp_path.glob("games*"))
    traces = ["Ladomér", moved.browser, *(word for pupil in pupils for word in (pupil.name, pupil.id, pupil.browser))]
    assert [word for word in traces if word.encode() in left] == []
    assert b"Teacher" in left
    assert (owner.is_owner, owner.others(), stars(own.store), OWNERS.note("player")) == (True, [], 3, None)
    refused("not_a_pupil", roster.readmit, removal)


def test_only_connected_tabs_are_online_and_the_one_used_last_counts():
    anna, bence = enrol("Anna"), enrol("Bence")
    first, _second, asleep = open_tab(anna), open_tab(anna, "play"), open_tab(bence)
    asleep.line = None
    first.touch()
    assert (tabs.online()[anna.id], bence.id in tabs.online()) == (first, False)


def test_a_ring_reaches_the_tabs_that_follow_its_topic_on_their_present_page():
    anna = enrol("Anna")
    following, other = open_tab(anna), open_tab(anna)
    following.topics.add(roster.ROSTER)
    enrol("Bence")
    assert (following.rings, other.rings) == (1, 0)
    following.show(anna.id, "play", {})
    enrol("Cili")
    tabs.ring(anna.id)
    assert (following.rings, other.rings) == (2, 1)


def test_each_open_tab_follows_a_summons_once_and_a_later_tab_only_if_none_has(monkeypatch):
    anna, bence, cili, dani = map(enrol, ("Anna", "Bence", "Cili", "Dani"))
    hers, stranger = [open_tab(anna), open_tab(anna)], open_tab(dani)
    tabs.summon([anna.id, bence.id, cili.id], "play", game="race")
    assert [tab.take_summons().query for tab in hers] == [{"game": "race"}] * 2
    assert [tab.take_summons() for tab in (*hers, open_tab(anna), stranger)] == [None] * 4
    assert open_tab(bence).take_summons().page == "play"
    later(monkeypatch, tabs, tabs.SUMMONS_MINUTES)
    assert open_tab(cili).take_summons() is None
