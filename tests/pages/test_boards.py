import json

import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games.football import Football
from engine.match import Match
from engine.text.catalogue import LANGUAGES, text
from engine.text.narration import Cast
from engine.variants import VARIANTS
from pages.boards.painter import Viewpoint
from pages.boards.presentation import painter_for
from pages.widgets import stage
from tests.support.games import USUAL_GAMES, games, random_match, seeds


def painter(game, seat=0, language="en", narrow=False, names="ABCDEFGHIJ"):
    return painter_for(game, Viewpoint(text(language), Cast(tuple(names), seat), ("🙂",) * game.seats, seat, narrow))


@pytest.mark.parametrize("game", USUAL_GAMES.values(), ids=VARIANTS)
def test_a_board_is_a_valid_plotly_figure_and_says_which_way_wins(game):
    match = random_match(game, 1, 9)
    frame = stage.frames(painter(game), match.steps[0].events)[0]
    assert go.Figure(frame.figure).data
    assert ("Lowest total wins" in frame.panel) != game.high_wins
    assert "wins" in frame.panel
    assert frame.alt


@settings(max_examples=40)
@given(games, seeds, st.booleans(), st.sampled_from(LANGUAGES))
def test_every_piece_is_drawn_once_and_on_the_board(game, seed, narrow, language):
    for step in random_match(game, seed).steps[::5]:
        for event in step.events:
            canvas = painter(game, 0, language, narrow).draw(event.board, event)
            assert len({box[0] for box in canvas.boxes}) == len(canvas.boxes)
            assert all(
                w / 2 <= x <= canvas.width - w / 2 and 0 <= y <= canvas.height - h for _, x, y, w, h, *_ in canvas.boxes
            )


@settings(max_examples=40)
@given(games, seeds)
def test_the_breakdown_adds_up_to_the_score(game, seed):
    def value(cell):
        sides = {eval(side.translate(str.maketrans("−×÷", "-*/"))) for side in cell.split("=")}
        assert len(sides) == 1
        return sides.pop()

    match = random_match(game, seed)
    for (*parts, total), score in zip(painter(game).breakdown(match.board).rows, match.outcome.scores, strict=True):
        assert sum(map(value, parts)) == value(total) == score


@given(seeds)
def test_the_pitch_looks_the_same_from_either_seat(seed):
    game = Football()
    match, mirror = random_match(game, seed, 20), Match.begin(game)
    for step in match.steps:
        mirror = mirror.play(step.moves[::-1])
        ours, theirs = painter(game, 0, names="AB"), painter(game, 1, names="BA")
        event, mirrored = step.events[0], mirror.steps[-1].events[0]
        assert ours.draw(event.board, event).figure()["data"] == theirs.draw(mirrored.board, mirrored).figure()["data"]
        assert ours.describe(event.board) == theirs.describe(mirrored.board)


def test_a_name_stays_text():
    game = USUAL_GAMES["football"]
    frame = stage.still(painter(game, names=["<b>", "<a href=x>"]), game.start())
    assert "<a " not in json.dumps(frame.figure) + frame.panel
