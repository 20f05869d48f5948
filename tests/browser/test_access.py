"""The table for screen readers and in forced colours."""

from io import BytesIO

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image

from engine.game import Lay
from engine.games.circle import Circle
from engine.games.football import Football
from tests.support.chromium import ENDING, ROWS, move, next_button, tool
from tests.support.games import random_match
from tests.support.positions import asking

pytestmark = pytest.mark.thorough

SCALE = 2  # so that thin strokes have pixels of their full colour
LABELS = """() => {
  const walker = document.createTreeWalker(document.querySelector('.card-table'), NodeFilter.SHOW_TEXT)
  const [labels, range] = [[], new Range()]
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement
    const unread = parent.closest(':disabled, [aria-disabled=true], .unseen, .seats small')
    if (unread || !/[a-z0-9]/i.test(text.data) || !parent.checkVisibility({visibilityProperty: true})) continue
    range.selectNode(text)
    const box = range.getClientRects()[0]
    if (box) labels.push([text.data, [box.left, box.top, box.right, box.bottom]])
  }
  return labels
}"""


def faults(page):
    found = Axe().run(page, context={"include": [[".card-table"]], "exclude": [[".js-plotly-plot"]]})
    return [(fault["id"], node["html"][:200]) for fault in found.response["violations"] for node in fault["nodes"]]


def luminance(colour):
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrasts(page):
    """For each label, between the lightest and the darkest of its pixels."""
    screen = Image.open(BytesIO(page.screenshot())).convert("RGB")
    for words, box in page.evaluate(LABELS):
        shades = [luminance(colour) for _, colour in screen.crop([SCALE * side for side in box]).getcolors(1 << 16)]
        yield words, (max(shades) + 0.05) / (min(shades) + 0.05)


def test_axe_finds_nothing_on_rows_to_tap_or_in_any_drawer(sit):
    page = sit(asking(Circle(matchsticks=True), Lay), reduced_motion="reduce")
    page.wait_for_selector(ROWS)
    found = faults(page)
    move(page)
    next_button(page)
    for drawer in ("spent", "coach"):
        tool(page, drawer).click()
        page.wait_for_selector(f'[data-tool="{drawer}"][aria-pressed="true"]')
        found += faults(page)
    assert not found


def test_axe_finds_nothing_at_the_end_of_a_game(sit):
    page = sit(random_match(Football(), 1), reduced_motion="reduce", color_scheme="dark")
    page.wait_for_selector(ENDING)
    assert not faults(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_leave_every_label_readable(sit, scheme):
    match = asking(Circle(matchsticks=True), Lay)
    page = sit(match, forced_colors="active", color_scheme=scheme, device_scale_factor=SCALE, reduced_motion="reduce")
    found = list(contrasts(page))
    assert len(found) > 15
    assert not [(words, ratio) for words, ratio in found if ratio < 4.5]
