"""The teacher's page: pupils, sending and files. And a pupil's own Players page."""

import pytest
from starlette.requests import Request

from engine.room import codes, roster
from engine.room.codes import CODES
from engine.store.browsers import Browser
from engine.store.rows import new_id
from engine.text.catalogue import LANGUAGES, text
from engine.variants import VARIANTS
from pages.app.door import door
from pages.app.gate import COOKIE
from pages.views.classroom import records
from pages.views.classroom.layout import PARTS
from pages.widgets.markup import plain
from tests.support.app import buttons, click, open_app, sound, turn_to, words
from tests.support.schooling import enrol, learn, open_tab, teacher

pytestmark = pytest.mark.usefixtures("own_folder")


def teach(part, **query):
    return open_app("classroom", teacher().id, part=part, **query)


def choose(app, pupil):
    return sound(app.selectbox[0].set_value(pupil.tag).run())


def test_nobody_but_the_owner_gets_any_part_or_the_results():
    anna, bence = enrol("Anna"), enrol("Bence")
    for browser in (anna.browser, new_id()):
        app = open_app("classroom", browser)
        for part in PARTS:
            turn_to(app, "classroom", part=part)
            assert "owner’s browser" in words(app)
            assert bence.name not in words(app)
            assert (buttons(app, ""), list(app.selectbox), list(app.checkbox)) == (buttons(app, "language-"), [], [])

    def status(cookie):
        headers = [(b"cookie", f"{COOKIE}={cookie}".encode())]
        return records.ROUTE.endpoint(Request({"type": "http", "headers": headers, "query_string": b""})).status_code

    assert [status(cookie) for cookie in (anna.browser, anna.id, new_id(), "", teacher().id)] == [403] * 4 + [200]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_part_says_how_to_fill_an_empty_class_and_keeps_names_as_text(language):
    app, parts = teach("pupils", lang=language), ("pupils", "send", "files")
    for part in parts:
        assert text(language)("room.part.door") in words(turn_to(app, "classroom", part=part))
    pupil = enrol("<b>*A*")
    learn(pupil, VARIANTS["rows"].course, "x?")
    _tab = open_tab(pupil, "learn", "rows")
    pages = "".join(words(turn_to(app, "classroom", part=part)) for part in parts)
    assert '<li class="stuck"><b>&lt;b&gt;*A*</b>' in pages
    assert text(language)("lessons_rows.rule.closest") in pages
    assert pupil.id not in pages and pupil.browser not in pages


def test_renaming_refuses_a_taken_name_in_the_teachers_words_and_rings_the_pupil():
    anna, _ = enrol("Anna"), enrol("Bence")
    app, tab = choose(teach("pupils"), anna), open_tab(anna)
    app.text_input[0].set_value("bence")
    assert click(app, "rename-").warning[0].value == plain("There is already a pupil called bence.")
    app.text_input[0].set_value("Panni")
    click(app, "rename-")
    assert (roster.listed(anna.id).name, tab.rings) == ("Panni", 1)


def test_removing_changes_the_code_leaves_nobody_chosen_and_is_undone_without_changing_player():
    anna, bence = enrol("Anna"), enrol("Bence")
    app, code = choose(teach("pupils"), anna), CODES.room
    own = app.session_state["visit"].player
    click(app, "remove-")
    assert (roster.pupils(), buttons(app, "remove-")) == ([bence], [])
    assert CODES.room != code and "code has changed" in words(app)
    click(app, "choice-restore-")
    assert (roster.pupils(), app.session_state["visit"].player) == ([bence, anna], own)


def test_the_owner_who_deletes_a_pupil_under_players_removes_them_from_the_class():
    anna, owner, code = enrol("Anna"), teacher(), CODES.room
    owner.choose(anna)
    app = click(open_app("players", owner.id), "choice-remove-")
    assert (roster.is_pupil(anna), CODES.room == code) == (False, False)
    click(app, "choice-bring-back-")
    assert roster.pupils() == [anna]


def test_a_removed_pupil_cannot_bring_themselves_back_into_the_class():
    anna = enrol("Anna")
    roster.remove(anna, teacher())
    click(open_app("players", anna.browser), "choice-bring-back-")  # as under --host, where they still get pages
    assert roster.pupils() == []


def test_a_move_says_when_the_room_is_closed_and_when_its_code_has_lapsed_or_been_used(monkeypatch):
    anna = enrol("Anna")
    app = click(choose(teach("pupils"), anna), "move-")
    assert "The room is closed" in words(app)
    monkeypatch.setattr(door, "_hosts", ["127.0.0.2"])
    code = CODES.personal(anna.id)
    assert f"code={code}&amp;own=1" in words(click(app, "move-"))
    now = codes.monotonic()
    monkeypatch.setattr(codes, "monotonic", lambda: now + 60 * codes.PERSONAL_MINUTES)
    assert "lapsed" in words(sound(app.run()))
    click(app, "move-")
    CODES.redeem(CODES.personal(anna.id), "a")
    assert "Anna is on the new device" in words(sound(app.run()))


def test_sending_counts_who_has_gone_and_who_will_follow():
    tab, away = open_tab(enrol("Anna")), enrol("Bence")
    said = click(teach("send"), "send-all").success[0].value
    assert plain("1 pupil was sent") in said and "1 is not connected" in said
    assert tab.take_summons().query == open_tab(away).take_summons().query == {"game": "football", "course": "quick"}


def test_deleting_the_class_takes_two_steps_each_time():
    anna = enrol("Anna")
    app, code, tab = teach("files"), CODES.room, open_tab(anna)
    assert buttons(app, "delete-class") == []
    click(sound(app.checkbox[0].check().run()), "delete-class")
    assert (roster.everyone_ever(), tab.rings) == ([], 1)
    assert CODES.room != code
    enrol("Bence")
    assert buttons(sound(app.run()), "delete-class") == []


def test_a_pupils_players_page_offers_only_the_devices_pupils():
    anna = enrol("Anna")
    app = open_app("players", anna.browser)
    assert all(each in words(app) for each in ("<h1>Anna", "sees your name", "/join?again", f"/download/{anna.tag}"))
    assert (buttons(app, ""), list(app.text_input), list(app.get("file_uploader"))) == (
        buttons(app, "language-"),
        [],
        [],
    )

    bence = roster.enrol(Browser(anna.browser), "Bence")
    assert [each.label for each in buttons(sound(app.run()), "player-")] == ["✓ Anna", "Bence"]
    roster.remove(anna, teacher())
    assert sound(app.run()).session_state["visit"].player == bence
