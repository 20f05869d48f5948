import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.room import hall, roster
from engine.variants import VARIANTS
from pages.app.pictures import picture_address
from tests.support.chromium import CARDS, CHOICES, ROWS, TABLE, choice, decision, idle, overflows, press, tool
from tests.support.gathering import restarted
from tests.support.room import button
from tests.support.tab import shared_tab

pytestmark = pytest.mark.thorough

WAYS = f'{CHOICES}, {ROWS}, {CARDS}, [data-tool="deal"]'


class Recording:
    """All that a browser context receives: the bodies and headers of responses, and WebSocket messages."""

    def __init__(self):
        self.texts, self.lines, self._unread = [], set(), []

    def start(self, context):
        context.on("requestfinished", self._read)
        context.on("page", lambda page: page.on("websocket", self._listen))

    def _read(self, request):
        if not re.search("/(static|assets|pictures)/", request.url):  # those are the same for everyone
            response = request.response()
            self.texts.append(json.dumps(response.all_headers()))
            if response.ok:
                self.texts.append(response.body().decode("latin-1"))

    def _listen(self, socket):
        def hear(payload):
            self.texts.append(payload.decode("latin-1") if isinstance(payload, bytes) else payload)
            if "/tables/" in socket.url:
                self._unread.append(json.loads(payload) | {"supplies": None})  # which is the whole deck

        self.lines.update(re.findall(r"/(?:tables|bells)/(.+)", socket.url))
        socket.on("framereceived", hear)

    def pictures(self):
        """Those that the table has been told to show since the last call."""
        unread, self._unread = self._unread, []
        return set(re.findall(r"/pictures/\w+", json.dumps(unread)))

    def everything(self):
        return "\n".join(self.texts)


def next_move(pages):
    """Of any of the pages; None once all show the end."""
    for _ in range(600):
        for page in pages:
            if page.evaluate(f"(document.querySelector('.picture').click(), !!document.querySelector('{WAYS}'))"):
                first = next(page.locator(each) for each in WAYS.split(", ") if page.locator(each).count())
                return page, first.first
        if all(page.locator(".summary .ways").count() for page in pages):
            return None
        pages[0].wait_for_timeout(50)
    raise AssertionError("nobody can move")


def stored_table(path):
    """As the server has saved it by now."""
    hall._load.cache_clear()
    return hall.find(path.partition("=")[2])


def card_marks(table, player, *, hidden):
    """How messages would show the cards in the others' hands, or else those in the player's own."""
    match, seat = table.sitting.match, table.seat_of(player.id)
    game, painter = match.game, shared_tab(table, player).screen.painter(table.snapshot(seat))
    cards = [card for other in range(game.seats) if (other != seat) == hidden for card in game.hand(match.state, other)]
    return {picture_address(painter.face(card, 0)) for card in cards}


def gather(room, pages, variant):
    """The first sets a table up, and the others follow its link."""
    path = room.set_up(pages[0], variant)
    for page in pages[1:]:
        page.goto(room.server.room_url + path)
        page.wait_for_selector(".places")
    button(pages[0], "choice-start").click()
    for page in pages:
        page.wait_for_selector(TABLE)
    return path


@pytest.mark.parametrize("variant", VARIANTS)
def test_three_devices_play_a_whole_game_and_none_receives_a_secret(variant, room, monkeypatch):
    """In a game for two, the third shows the board."""
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(room.server.home))
    recordings = {name: Recording() for name in ("Anna", "Bence", "Csilla")}
    pages = [room.join(name, phone=name == "Anna", prepare=each.start) for name, each in recordings.items()]
    players, path = roster.pupils(), gather(room, pages, variant)
    table, own_cards_seen = stored_table(path), 0
    while found := next_move(pages):
        before = [card_marks(table, player, hidden=True) for player in players]
        deal = table.sitting.match.dealt  # the last cards of one may be dealt again in the next
        press(*found, "tap" if found[0] is pages[0] else "click")
        table = restarted(table)
        for page, player, recording, hidden in zip(pages, players, recordings.values(), before, strict=True):
            expect(page.locator(TABLE)).to_have_attribute(
                "data-decision", re.compile(f"-{len(table.sitting.match.steps)}-0-")
            )
            pictures = recording.pictures()
            own_cards_seen += len(pictures & card_marks(table, player, hidden=False))
            if not table.sitting.match.game.open_hands and table.sitting.match.dealt == deal:
                assert not pictures & hidden & card_marks(table, player, hidden=True)
    assert table.sitting.match.outcome.over and own_cards_seen

    secrets = {str(table.sitting.seats.seed), re.search("token=(.*)", room.server.owner_link)[1]}
    for seat, (page, player, recording) in enumerate(zip(pages, players, recordings.values(), strict=True)):
        if table.seat_of(player.id) is not None:
            recording.texts.append(page.request.get(page.locator("a.download").evaluate("link => link.href")).text())
            tool(page, "review").click()
            won = seat in table.sitting.match.outcome.winners
            expect(page.locator(".story h2")).to_be_visible(timeout=120_000)
            assert (player.store.entries(1)[0].result != "lost") == won
        assert not overflows(page)
        received = recording.everything()
        others = (key for other in players if other != player for key in (other.id, other.browser, other.tag))
        lines = (line for other in recordings.values() if other is not recording for line in other.lines)
        assert player.browser in received and recording.lines
        assert [secret for secret in (*secrets, *others, *lines) if secret in received] == []


def test_a_seat_outlasts_a_reload_a_second_tab_a_sleep_and_a_restart(room):
    anna, bence = room.join("Anna", phone=True), room.join("Bence")
    path = gather(room, [anna, bence], "football")
    press(anna, choice(anna, "Q"), "tap")
    anna.reload()
    expect(anna.locator(".prompt")).to_have_text("Waiting for Bence…")
    second = bence.context.new_page()
    second.goto(room.server.room_url + path)
    choice(second, "7").dblclick()
    for page in (anna, bence):
        expect(page.locator(".side")).to_contain_text("Turn 1")
    second.close()

    bence.goto(room.server.room_url + "/rules")
    press(anna, choice(anna, "2"), "tap")
    expect(anna.locator(".prompt")).to_have_text("Bence is not at the table")
    press(anna, tool(anna, "hand over 1"), "tap")
    bence.get_by_role("button", name="Go to the table").click()
    tool(bence, "take back").click()
    press(bence, bence.locator(CARDS).first)
    before = decision(bence)

    room.server.kill()
    room.server.start()
    expect(anna.locator(".offline")).to_be_visible()
    room.owner.goto(f"{room.server.url}{path}&view=board")
    button(room.owner, "reopen-room").click()
    expect(anna.locator(".offline")).to_have_count(0, timeout=90_000)
    expect(anna.locator(".sign")).to_have_count(0, timeout=90_000)  # Bence is back, and has chosen
    assert decision(bence) == before
    press(anna, choice(anna, "3"), "tap")
    expect(bence.locator(".side")).to_contain_text("Turn 3")


def test_the_class_is_seated_in_one_click_and_the_standings_follow(room):
    pages = [room.join(name, phone=name == "Anna") for name in ("Anna", "Bence", "Csilla")]
    teacher = room.owner
    teacher.get_by_role("radio", name="Tables").click()
    teacher.get_by_role("radio", name="Card Race").click()
    idle(teacher)
    button(teacher, "choice-seat-class").dblclick()
    for page in pages:
        page.wait_for_selector(TABLE)
    expect(teacher.locator(".st-key-note-round")).to_contain_text("Still playing: 2 of 2")
    while found := next_move(pages):
        press(*found)
    expect(teacher.locator(".st-key-note-standings tbody tr")).to_have_count(3)
    addresses = [page.url for page in pages]
    button(teacher, "choice-next-round-1").click()
    for page, address in zip(pages, addresses, strict=True):
        expect(page).not_to_have_url(address)
        expect(page.locator(CARDS)).to_have_count(13)


def test_axe_finds_nothing_at_the_door_in_the_waiting_room_or_at_a_shared_table(room):
    def faults(page, *parts):
        found = Axe().run(page, context={"include": [[part] for part in parts], "exclude": [[".js-plotly-plot"]]})
        return [(fault["id"], node["html"][:200]) for fault in found.response["violations"] for node in fault["nodes"]]

    found = faults(room.knock(), "html")
    anna, bence = room.join("Anna", phone=True), room.join("Bence", color_scheme="dark")
    bence.goto(room.server.room_url + room.set_up(anna, "rows"))
    bence.wait_for_selector(".places")
    found += faults(bence, ".stHtml")
    button(anna, "choice-start").tap()
    press(anna, anna.locator(CARDS).first, "tap")
    tool(anna, "undo").click()
    tool(bence, "agree").wait_for()
    assert found + faults(anna, ".card-table") + faults(bence, ".card-table") == []
