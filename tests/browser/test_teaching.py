"""A teacher and pupils, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from engine.lessons.quick import QUICK_STARTS
from engine.text.catalogue import text
from engine.variants import VARIANTS
from tests.support.chromium import DOUBLE_TAP, TABLE, choice, idle, press, tool
from tests.support.room import button

pytestmark = pytest.mark.thorough
t = text("en")


def turn_to(room, part):
    room.owner.locator(".st-key-part").get_by_text(t(f"room.part.{part}"), exact=True).click()
    room.owner.wait_for_selector(f".st-key-class-{part}")
    idle(room.owner)


def select(page, key, label):
    page.locator(f'[class*="st-key-{key}"] input').click()
    page.get_by_role("option", name=label, exact=True).click()
    idle(page)


def press_for(room, name, label):
    select(room.owner, "pupil-", name)
    return room.owner.get_by_role("button", name=label, exact=True)


def card(room, name):
    return room.owner.locator(".pupils li", has_text=name)


def answer(page, cell, *, right):
    keys = [answer.key for answer, node in cell.tree().branches if bool(node.slip) != right]
    page.wait_for_selector(f'[data-decision^="{cell.name}-"]')
    press(page, choice(page, keys[0]))


def test_the_teacher_sees_who_joins_where_they_are_and_who_is_stuck(room):
    turn_to(room, "pupils")
    expect(room.owner.locator(".stMain")).to_contain_text("no pupils yet")
    anna, bence = room.join("Anna"), room.join("Bence", phone=True)
    expect(card(room, "Anna")).to_contain_text("Home")
    bence.goto(room.server.room_url + "/play?game=race")
    expect(card(room, "Bence")).to_contain_text("Play" + t("games.race.name"))

    anna.goto(room.server.room_url + "/learn?game=football&course=full")
    first = next(iter(VARIANTS["football"].course.cells.values()))
    answer(anna, first, right=False)
    expect(room.owner.locator(".missed li")).to_contain_text("1 pupil")
    expect(room.owner.locator(".stuck")).to_have_count(0)
    press(anna, tool(anna, "hint"))
    expect(room.owner.locator(".stuck")).to_contain_text("Anna")
    answer(anna, first, right=True)
    expect(room.owner.locator(".stuck")).to_have_count(0)
    bence.close()
    expect(card(room, "Bence")).to_contain_text("Not connected")

    rename = press_for(room, "Anna", "Rename")
    room.owner.get_by_label("New name").press_sequentially("Panni", delay=600)  # through a refresh
    rename.click()
    expect(anna.locator("header")).to_contain_text("Panni")
    room.owner.reload()
    expect(card(room, "Panni")).to_be_visible()
    room.owner.go_back()
    expect(room.owner.locator(".invitation")).to_be_visible()


def test_everybody_lands_where_they_are_sent(room):
    def send(kind, game=None, chapter=None):
        room.owner.locator(".st-key-send-kind").get_by_text(kind).click()
        idle(room.owner)
        if game:
            select(room.owner, "send-game", t(f"games.{game}.name"))
        if chapter:
            select(room.owner, "send-chapter", chapter)
        button(room.owner, "send-all").click()

    anna, bence = room.join("Anna"), room.join("Bence", phone=True)
    turn_to(room, "send")
    course = VARIANTS["rows"].course
    for chapter in ("too_low", "sixth", "quick"):  # from the second on, they are on that page already
        lessons = QUICK_STARTS["rows"] if chapter == "quick" else course
        send("A lesson", "rows", t(lessons.title(chapter)))
        for page in (anna, bence):
            page.wait_for_selector(f'[data-decision^="{lessons.chapters[chapter][0].name}-"]')
    expect(room.owner.locator(".st-key-notices")).to_contain_text("2 pupils were sent")

    device = bence.context
    bence.close()
    send("A puzzle")
    expect(room.owner.locator(".st-key-notices")).to_contain_text("1 is not connected")
    bence = device.new_page()
    bence.goto(room.server.room_url)
    for page in (anna, bence):
        expect(page.locator(TABLE)).to_contain_text("Puzzle of the day")

    for game in ("race", "circle", "circle"):
        send("A game", game)
        for page in (anna, bence):
            expect(button(page, f"game-{game}")).to_contain_text("✓")
            expect(button(page, "choice-opponent-random")).to_be_visible()
    idle(anna)
    anna.locator("header").get_by_role("link", name="Rules").click()
    idle(anna)
    anna.reload()
    idle(anna)
    assert "/rules" in anna.url


def test_a_tab_that_was_cut_off_follows_when_it_is_back(room):
    anna = room.join("Anna")
    button(room.owner, "close-room").click()
    expect(anna.locator(".offline")).to_be_visible()
    turn_to(room, "send")
    button(room.owner, "send-all").click()
    expect(room.owner.locator(".st-key-notices")).to_contain_text("1 is not connected")
    room.open()
    expect(anna.locator(f"{TABLE}.quick")).to_be_visible()


def test_a_removed_pupil_is_out_at_once_and_the_old_code_is_dead(room):
    anna, bence = room.join("Anna"), room.join("Bence")
    second = anna.context.new_page()
    second.goto(room.server.room_url + "/learn?game=race")
    second.wait_for_selector(TABLE)
    turn_to(room, "pupils")
    press_for(room, "Anna", "Remove").dblclick()
    for page in (anna, second):
        expect(page.get_by_role("alert")).to_contain_text("no longer in the room")
    expect(room.owner.locator(".pupils b")).to_have_text(["Bence"])
    expect(bence.locator(".st-key-hero")).to_be_visible()

    anna.locator("[name=code]").fill(room.code)
    anna.locator("[name=name]").fill("Anna")
    anna.locator("form button").click()
    expect(anna.get_by_role("alert")).to_contain_text("not the code")

    room.owner.get_by_role("button", name="Undo").click()
    expect(room.owner.locator(".pupils b")).to_have_text(["Bence", "Anna"])
    expect(room.owner.locator("header")).not_to_contain_text("Anna")
    second.reload()
    expect(second.locator("header")).to_contain_text("Anna")


def test_a_pupil_moves_to_another_device_and_shares_it(room):
    old = room.join("Anna")
    old.goto(room.server.room_url + "/learn?game=football")
    answer(old, next(iter(QUICK_STARTS["football"].cells.values())), right=True)
    turn_to(room, "pupils")
    press_for(room, "Anna", "Move to another device").click()
    new = room.visit(room.owner.locator(".invitation code").inner_text(), phone=True, wait=False)
    new.locator("form button").tap()
    expect(new.locator(".st-key-hero")).to_contain_text("Finish the quick start")
    expect(old.get_by_role("alert")).to_contain_text("no longer in the room")
    expect(room.owner.locator(".st-key-note-move")).to_contain_text("Anna is on the new device")

    new.goto(room.server.room_url + "/players")
    new.get_by_role("link", name="Somebody else").tap()
    new.locator("[name=code]").fill(room.code)
    new.locator("[name=name]").fill("Bence")
    new.locator("form button").tap()
    idle(new)
    new.goto(room.server.room_url + "/players")
    expect(new.locator('[class*="st-key-player-"] button')).to_have_text(["Anna", "✓ Bence"])


def test_a_class_survives_a_restart_and_is_then_downloaded_and_deleted(room):
    pupil = room.join("Zsombor")
    pupil.goto(room.server.room_url + "/learn?game=football")
    answer(pupil, next(iter(QUICK_STARTS["football"].cells.values())), right=False)
    turn_to(room, "pupils")
    room.server.kill()
    room.server.start()
    expect(card(room, "Zsombor")).to_contain_text("Not connected")
    room.open()
    turn_to(room, "pupils")
    expect(card(room, "Zsombor")).to_contain_text("Quick start 1/")
    expect(room.owner.locator(".missed")).to_contain_text("1 pupil")

    turn_to(room, "files")
    for language, start in (("English", '"Zsombor",'), ("Hungarian", '"Zsombor";')):
        with room.owner.expect_download() as download:
            room.owner.get_by_role("link", name=f"For {language}").click()
        assert download.value.suggested_filename.endswith(".csv")
        assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith(start)
    assert pupil.request.get(room.server.room_url + "/classroom/results.csv").status == 403

    room.owner.get_by_text("I need nothing more").click()
    room.owner.wait_for_timeout(DOUBLE_TAP)
    room.owner.get_by_role("button", name="for good").click()
    expect(pupil.get_by_role("alert")).to_contain_text("no longer in the room")
    expect(room.owner.locator(".stMain")).to_contain_text("no pupils yet")
    assert not any(b"Zsombor" in file.read_bytes() for file in room.server.home.glob("games*"))
