import pytest

from engine.catalog import VARIANTS
from tests.support.app import buttons, click, open_app, words


def sitting(app):
    return app.session_state["live"].kept.sitting


def move(app):
    return click(app, "choice-" if buttons(app, "choice-") else "card-")


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_clicks_begin_a_game_that_can_be_played_to_its_end(variant):
    app = click(click(open_app("play"), f"game-{variant}"), "choice-opponent-random")
    assert sitting(app).match.game == VARIANTS[variant]
    while not sitting(app).match.outcome.over:
        move(app)
    assert 'class="ending"' in words(app)
    assert 'class="sheet totals"' in words(app)
    assert not sitting(click(app, "choice-rematch")).match.steps
