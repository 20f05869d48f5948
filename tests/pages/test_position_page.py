import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from engine.games.circle import Circle, Raised
from engine.games.football import Football
from engine.games.race import Race
from engine.games.rows import Rows
from engine.text.catalogue import text
from engine.variants import variant_of
from pages.views.position import link
from tests.support.app import cards, click, move, offers, open_app, press, sound, table, tables, turn_to, words
from tests.support.games import random_match

t = text()
RING = "row1=2D&row2=4H&row3=5H&row4=6S&row5=9H&row6=10C&row7=JS&row8=QC"
ROWS = "game=rows&row1=12&row2=23+28&row3=55&row4=70&hand1=8+35"


def open_link(query, browser=None):
    return open_app("position", browser, **dict(parse_qsl(query, keep_blank_values=True)))


def destination(app):
    return urlsplit(app.session_state["visit"].leaving["address"])


def enter(app, label, typed):
    return sound(next(field for field in app.text_input if field.label == label).set_value(typed).run())


def advice(app):
    return table(app).part("side")


@pytest.mark.parametrize(
    "game",
    [
        Football(),
        Race(track=60, ace_beats_king=True),
        Rows(players=3, in_turn=True),
        Circle(players=3, deals=2, wrap=False, raised=Raised(seven=3), matchsticks=True),
    ],
)
def test_a_link_holds_the_whole_position(game):
    editor = variant_of(game).sandbox.editor(game)
    views = [game.view(step.before, 1) for step in random_match(game, 3).steps if isinstance(step.moves[1], int)]
    for view in views:
        setup, left_out = link.read(variant_of(game).name, link.of_view(game, view))
        assert (setup.game, editor.complete(setup.values), left_out) == (game, editor.values(view), None)


def test_a_typed_position_gets_the_advice_that_its_link_gets_and_a_slip_takes_it_away():
    app = open_link("game=rows")
    assert t("position.unfinished") in words(app)
    assert not [field for field in app.text_input if field.label.endswith("’s cards")]
    for label, typed in {"Row 1": "12", "Row 2": "23,28", "Row 3": "55", "Row 4": "70", "Your cards": "35 8"}.items():
        assert not tables(app)
        enter(app, label, typed)
    assert "<li>" in advice(app)
    assert advice(app) == advice(open_link(ROWS))
    assert not tables(enter(app, "You, this deal", "250"))
    assert "“250” is not a whole number from 0 to 171" in words(app)


def test_clearing_can_be_undone():
    app = click(open_link(ROWS), "clear")
    assert not tables(app)
    assert cards(click(app, "unclear")) == ["8", "35"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        (ROWS + "&players=99", "from 2 to 10"),
        (ROWS + "&hand2=5+6", "hand2"),
        (ROWS + "&gone=<b>5</b>", "“&lt;b&gt;5&lt;/b&gt;” is not a card"),
        (ROWS + "&gone=55", "only one 55"),
        (ROWS + "&in_turn=true&lead=me", "player1, player2"),
        (f"game=circle&{RING}&hand1=2S&raised.7=0", "from 1 to 20"),
        ("game=football&ball=2", t("sandbox.because.kick_off")),
        ("game=football&hand2=A+x", "Bunny’s cards: “x” is not a card"),
        ("game=chess&hand1=2", t("app.bad_game")),
    ],
)
def test_a_wrong_link_gets_its_cause(query, cause):
    assert cause in words(open_link(query)).replace("\\", "")


@pytest.mark.parametrize(
    "query",
    [
        "game=football&half=2&goals1=3&hand1=2+K&hand2=3+Q",
        "game=race&track=10&pawn1=9&pawn2=9",
        "game=rows&players=2&in_turn=true&lead=player2&deals=3&deal=2&earlier1=30&points2=4" + ROWS[9:],
        f"game=matchsticks&players=2&deals=2&deal=2&earlier2=-4.5&head2=row3&{RING}&hand1=2S+KD",
    ],
)
def test_playing_on_reaches_the_end_with_the_entered_scores_and_saves_nothing(query):
    app = open_link(query)
    start = table(app).screen.view.board
    assert table(move(app)).sitting.match.rewind(0).board == start
    assert t("position.playing_on") in words(press(app, "undo"))
    assert "<li>" in advice(press(app, "hint"))
    while "done" not in offers(app):
        move(app, -1)
    totals = re.findall(r"<td>([^<]*)</td></tr>", table(app).curtain)
    assert sorted(totals) == sorted(map(t.number, table(app).sitting.match.outcome.scores))
    assert not app.session_state["visit"].store.entries(1)
    assert table(press(app, "done")).screen.view.board == start


def test_a_game_outlasts_an_edit():
    app = move(open_link("game=football"))
    played = table(app).sitting
    assert table(press(enter(app, "Your goals", "0 "), "position", "resume")).sitting == played
    sound(next(box for box in app.selectbox if box.label == "Half of the match").set_value(2).run())
    assert table(app).screen.view.board.half == 2
    assert table(press(app, "resume")).sitting == played


def test_the_sandbox_hands_over_what_you_see_after_its_moves():
    app = press(open_app("rules", game="rows"), "show", "advice")
    assert destination(app).path == "/position"
    query = dict(parse_qsl(destination(app).query))
    assert (query["hand1"], query["gone"], query["points2"]) == ("8 66 99", "23 28 30 33 35", "12")
    assert "hand2" not in query
    assert cards(turn_to(app, "position", **query)) == ["8", "66", "99"]


def test_the_footballer_leads_here_and_so_does_its_old_address():
    by_button = click(open_app("strategy", chapter="footballer"), "any-position")
    by_address = open_app("strategy", chapter="footballer", part="position")
    assert destination(by_button).geturl() == destination(by_address).geturl() == "/position?game=football"
