import re

import pytest

from engine.catalog import VARIANTS
from engine.text.catalogue import LANGUAGES, text
from tests.support.chromium import idle, overflows

A4 = pytest.approx((595, 842), abs=2)  # in points


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_kit_prints_a_sheet_for_each_game_and_the_two_boards(visit, language):
    page, t = visit(f"/rules?lang={language}"), text(language)
    page.get_by_role("radio", name=t("rules.drawer.kit")).click()
    page.get_by_role("radio", name=t("kit.all")).click()
    page.get_by_role("button", name=t("kit.print", n=len(VARIANTS) + 2)).wait_for()
    paper = page.context.new_page()
    paper.set_content(page.get_attribute(".kit iframe", "srcdoc"))
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", paper.pdf(prefer_css_page_size=True))
    assert [tuple(map(float, size)) for size in sizes] == [A4] * (len(VARIANTS) + 2)


def test_a_turn_resolves_on_a_phone_and_is_still_there_after_a_reload(visit):
    page = visit("/rules?game=rows", phone=True)
    page.get_by_role("button", name="Too low").click()
    page.get_by_role("button", name="You: 8").wait_for()
    page.get_by_role("button", name="Show the cards").click()
    page.get_by_role("button", name="Row 1").click()
    page.get_by_text("you collect row 1, with 2 points").wait_for()
    page.reload()
    idle(page)
    page.get_by_text("Bear’s 64 joins row 3").wait_for()
    assert not overflows(page)
