import json
import re
from types import SimpleNamespace
from urllib.parse import unquote

import plotly.graph_objects as go
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.boards.painter import Viewpoint
from engine.boards.presentation import painter_for
from engine.games.circle import Circle
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.lessons.attempt import Attempt
from engine.lessons.progress import Mark
from engine.match import Match
from engine.tables.sitting import PERSON, Seats
from engine.text.catalogue import LANGUAGES, text
from engine.text.narration import Cast
from engine.variants import VARIANTS
from pages.views.learn import prose
from pages.widgets import seat_names
from pages.widgets.table import frames
from tests.support.games import USUAL_GAMES, clashes, games, random_match, seeds


def painter(game, seat=0, language="en", narrow=False, names="ABCDEFGHIJ"):
    return painter_for(game, Viewpoint(text(language), Cast(tuple(names), seat), ("🙂",) * game.seats, seat, narrow))


@pytest.mark.parametrize("game", USUAL_GAMES.values(), ids=VARIANTS)
def test_a_board_is_a_valid_plotly_figure_and_says_which_way_wins(game):
    match = random_match(game, 1, 9)
    frame = frames.of_events(painter(game), match.steps[0].events)[0]
    figure = frame.canvas.figure()
    figure["layout"]["images"] = list(figure["layout"]["images"].values())  # as board.js does
    assert go.Figure(figure).layout.images
    assert ("Lowest total wins" in frame.status) != game.high_wins
    assert "wins" in frame.status
    assert painter(game).describe(match.board)


@settings(max_examples=40)
@given(games, seeds, st.booleans(), st.sampled_from(LANGUAGES))
def test_every_piece_is_drawn_once_and_on_the_board(game, seed, narrow, language):
    for step in random_match(game, seed).steps[::5]:
        for event in step.events:
            canvas = painter(game, 0, language, narrow).draw(event.board, event)
            boxes = [piece[:4] for piece in canvas.pieces.values()]
            assert len(set(boxes)) == len(boxes)
            assert all(0 <= x <= canvas.width - w + 1 and 0 <= y <= canvas.height - h + 1 for x, y, w, h in boxes)
            assert sorted(canvas.plates) == list(range(game.seats))


def small_cards(painter):
    """The seats whose cards the opening board shows in small."""
    return set(re.findall(r"left(\d)", " ".join(painter.draw(Match.begin(painter.game).board).pieces)))


@pytest.mark.parametrize(
    ("players", "upright", "seats"),
    [(("random", PERSON), True, "0"), ((PERSON, "random"), False, "01"), ((PERSON, PERSON), True, "01")],
)
def test_an_upright_clash_does_not_repeat_your_hand_in_small(players, upright, seats):
    here = SimpleNamespace(t=text(), upright=upright)
    assert small_cards(seat_names.for_seats(here, Football(), Seats(players, 1))) == set(seats)


@pytest.mark.parametrize(("step", "seats"), [("first_kick", "1"), ("play_on", "01")])
def test_a_lesson_keeps_your_small_cards_if_it_shows_no_hand(step, seats):
    attempt = Attempt.of(VARIANTS["football"].course.cells[step], Mark(), 0)
    assert small_cards(prose.painter_of(text(), attempt, upright=True)) == set(seats)


def value(cell):
    sides = {eval(side.translate(str.maketrans("−×÷\xa0", "-*/ ", "▲"))) for side in cell.split("=")}
    assert len(sides) == 1
    return sides.pop()


@settings(max_examples=40)
@given(games, seeds)
def test_the_breakdown_adds_up_to_the_score(game, seed):
    t, match = text(), random_match(game, seed)
    sheet = painter(game).breakdown(match.board)
    for row, score in zip(sheet.rows, match.outcome.scores, strict=True):
        *parts, (_, total) = zip(sheet.heads, row, strict=True)
        so_far = 0
        for head, cell in parts:
            if head == t("board.with_matches"):  # its working begins with the cards' sum
                assert value(re.match(r"\(*(−?\d+)", cell)[1]) == so_far
                so_far = value(cell)
            elif head == t("board.deal", deal=match.dealt):
                assert value(cell) == so_far
            else:
                so_far += value(cell)
        assert so_far == value(total) == score


@pytest.mark.parametrize("seed", range(3))
def test_the_circles_breakdown_groups_the_cards_by_colour(seed):
    game = Circle(deals=1)
    board = random_match(game, seed).board
    for (black, red, _), pile in zip(painter(game).breakdown(board).rows, board.past[-1].piles, strict=True):
        points = [game.points(card) for card in pile.cards]
        assert (value(black), value(red)) == (sum(n for n in points if n > 0), sum(n for n in points if n < 0))


def test_a_run_past_the_finish_is_told_and_added_up_as_far_as_the_pawn_went():
    game = Race(track=10)
    match = clashes(game, "2-A K-2")
    assert painter(game).breakdown(match.board).rows[0] == ("1\xa0+ 9", "10")
    for short in (False, True):
        assert re.findall(r"(\d+) places", frames.tell(painter(game), match.steps[-1].events[0], short=short)) == ["9"]


@pytest.mark.parametrize("narrow", [False, True])
def test_pawns_hide_no_number_nor_each_other_on_any_track(narrow):
    for length in range(10, 101):
        game = Race(length)
        drawn = painter(game, narrow=narrow)
        scenery = unquote(drawn.draw(game.start()).pieces["0-scenery"][-1])
        numbers = [
            (float(x), float(y), len(word) * float(size) * 0.3, float(size) * 0.72)  # half its width, and its height
            for x, y, size, word in re.findall(r"<text x='(.*?)' y='(.*?)' font-size='(.*?)'[^>]*>(.*?)<", scenery)
        ]
        assert len(numbers) > length
        for place in range(length + 1):
            pieces = drawn.draw(replace(game.start(), pawns=(place, place))).pieces
            upper, lower = (piece for name, piece in pieces.items() if "pawn" in name)
            assert upper[1] + upper[3] <= lower[1]
            for left, top, w, h, _ in (upper, lower):
                hidden = [
                    number
                    for number, (x, foot, half, tall) in enumerate(numbers)
                    if left + 1 < x + half and x - half < left + w - 1 and top + 1 < foot and foot - tall < top + h - 1
                ]
                assert not hidden, (length, place)


def seated(game, players, language="en", **seats):
    here = SimpleNamespace(t=text(language), upright=False)
    return seat_names.for_seats(here, game, Seats(players, 1, **seats)).viewpoint


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("player", [PERSON, *VARIANTS["rows"].opponents])
def test_nine_of_a_kind_all_have_their_own_name_and_face(player, language):
    viewpoint = seated(Rows(players=10), (PERSON, *[player] * 9), language)
    assert len(set(viewpoint.faces)) == len(set(viewpoint.cast.names)) == 10


@pytest.mark.parametrize(
    "names", [("Anna", "Anna"), ("anna", "ANNA"), ("Pip", "Bo"), ("Player 2", ""), ("3. Pip", "Pip")]
)
def test_seats_of_one_name_are_told_apart(names):
    shown = seated(Rows(players=3), (PERSON, PERSON, "random"), names=names).cast.names
    assert len({name.casefold() for name in shown}) == 3
    assert all(name in label for name, label in zip(names, shown, strict=False))


@given(seeds)
def test_the_pitch_looks_the_same_from_either_seat(seed):
    def places(canvas):
        """Only the seats' colours and suits differ."""
        return sorted(piece[:4] for piece in canvas.pieces.values()), [word[:4] for word in canvas.words]

    game = Football()
    match, mirror = random_match(game, seed, 20), Match.begin(game)
    for step in match.steps:
        mirror = mirror.play(step.moves[::-1])
        ours, theirs = painter(game, 0, names="AB"), painter(game, 1, names="BA")
        event, mirrored = step.events[0], mirror.steps[-1].events[0]
        assert places(ours.draw(event.board, event)) == places(theirs.draw(mirrored.board, mirrored))
        assert ours.describe(event.board) == theirs.describe(mirrored.board)


def test_a_name_stays_text():
    game = USUAL_GAMES["football"]
    frame = frames.still(painter(game, names=["<b>", "<a href=x>"]), game.start())
    assert "<a " not in json.dumps(frame.canvas.figure()) + "".join([*frame.seats, frame.status])
    assert "&lt;a href=x&gt;" in frame.seats[1]
