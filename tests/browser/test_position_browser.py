import pytest
from playwright.sync_api import expect

from tests.support.chromium import choice, idle, in_plain_view, overflows, tool
from tests.support.server import Server

pytestmark = pytest.mark.thorough

RING = "row1=2D&row2=4H&row3=5H&row4=6S&row5=9H&row6=10C&row7=JS&row8=QC"
PLAIN_HTTP = "Object.defineProperty(navigator, 'clipboard', {value: undefined})"


def hand(page):
    return page.get_by_role("textbox", name="Your cards")


def test_typed_cards_are_red_and_black_and_their_link_is_copied_and_opens_on_the_advice(visit, server):
    page = visit(f"/position?game=circle&{RING}", prepare=lambda context: context.add_init_script(PLAIN_HTTP))
    steps = page.evaluate("history.length")
    hand(page).fill("4s, 10h")
    page.get_by_role("button", name="Copy the link").click()
    page.wait_for_selector(".hint")
    expect(page.locator(".typed").last.locator(".red")).to_have_text(["10♥"])
    assert page.evaluate("history.length") == steps
    path = f"/position?game=circle&{RING}&hand1=4S+10H"
    assert page.url == server.url + path
    hand(page).press("Control+a")
    hand(page).press("Control+v")
    expect(hand(page)).to_have_value(server.url + path)

    phone = visit(path, phone=True)
    phone.wait_for_selector(".hint")
    in_plain_view(choice(phone, "10H"))
    choice(phone, "10H").tap()
    expect(tool(phone, "undo")).to_be_enabled()
    assert not overflows(phone)


def test_back_returns_to_each_game_as_it_was_left_and_skips_the_old_address(visit, server):
    page = visit("/rules")
    page.goto(server.url + "/strategy?chapter=footballer&part=position")
    page.wait_for_selector(".hint")
    page.get_by_role("textbox", name="Tie bonus").fill("x")
    page.keyboard.press("Enter")
    page.wait_for_url("**bonus=x**")
    page.get_by_role("button", name="Card Race").click()
    page.get_by_role("textbox", name="Your pawn").wait_for()
    page.go_back()
    expect(page.get_by_role("textbox", name="Tie bonus")).to_have_value("x")
    page.go_back()
    idle(page)
    assert page.url == server.url + "/rules"


def test_what_was_typed_outlasts_a_restart_of_the_server(visit, tmp_path):
    with Server(tmp_path / "home") as server:
        page = visit("/position?game=circle", at=server)
        hand(page).fill("4s")
        hand(page).press("Enter")
        page.wait_for_url("**hand1=4S")
        server.kill()
        server.start()
        expect(hand(page)).to_have_value("4S", timeout=90_000)
