from playwright.sync_api import expect

from tests.support.room import button


def test_a_visitor_needs_the_code_and_a_name_and_is_out_when_the_room_closes(room):
    page = room.knock("/play", phone=True)
    expect(page.locator("form")).to_contain_text("sees your name")
    page.locator("[name=name]").fill("Anna")
    page.locator("[name=code]").fill("1")
    page.locator("form button").tap()
    expect(page.get_by_role("alert")).to_contain_text("not the code")
    page.locator("[name=code]").fill(f"{room.code[:3]} {room.code[3:]}")
    page.locator("form button").tap()
    expect(page.locator(".st-key-hero")).to_be_visible()

    page.goto(room.server.room_url + "/classroom")
    expect(page.locator(".stMain")).to_contain_text("for the owner’s browser")
    button(room.owner, "close-room").click()
    expect(page.locator(".offline")).to_be_visible()
    button(room.owner, "open-room").click()
    expect(page.locator(".offline")).to_have_count(0)
    assert room.read_code() != room.code
