import inspect
import json
import random
import re
import subprocess
import sys
from urllib.parse import unquote

import numpy as np
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import engine
from engine import Bot, BotFault, Circle, Football, Match, Race, Refusal, Rows, Take, choose, matches, record, series
from engine.command import main
from engine.variants import VARIANTS
from tests.support.server import ROOT

MINE = """
import random
from engine import Bot

seen = []
print("loaded")

def my_bot(game, view):
    seen.append(view)  # kept in a global, and so different on each core unless every block starts afresh
    return random.choice(view.choices) if len(seen) % 3 else max(view.choices)

def careless(game, view):
    if len(view.hand) > 11:
        return max(view.hand)
    return "K"

def broken(game, view):
    return helper(view)

def helper(view):
    return random.choice(view.hand[13:])

counter = Bot(lambda game, view, n, rng: {view.hand[(n or 0) % len(view.hand)]: 1}, lambda m, s, n: (n or 0) + 1)
"""


def results(standings):
    return [replace(each, ms_per_move=0) for each in standings.seats]


def arena(*words):
    return CliRunner().invoke(main, ["arena", *map(str, words)])


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return tmp_path / "mine.py"


def test_the_interface_is_light_and_documented():
    check = "import sys, pitch_and_rows.engine; print({'streamlit', 'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in engine.__all__ if not re.search(rf"`{name}\b", manual)] == []
    assert all(each.__doc__ for name in engine.__all__ if inspect.isfunction(each := getattr(engine, name)))


@pytest.mark.parametrize("answer", [13, "k ", np.int64(13), {"K": 2, 1: 0}, {13: np.float32(0.5), "nonsense": 0}])
def test_a_function_may_answer_with_a_move_its_spelling_or_odds(answer):
    assert choose(lambda game, view: answer, Match.begin(Race()), 1) == 13


@pytest.mark.parametrize(
    "answer", [None, True, 1.0, 14, "X", [1], Take(0), {}, {1: 0}, {1: -1}, {1: float("nan")}, {1: "1"}, {1: 1, 99: 1}]
)
def test_any_other_answer_is_reported_with_its_line_and_the_position(answer):
    def slip(game, view):
        if view.seat == 0:
            return 1
        return answer

    with pytest.raises(BotFault) as fault:
        choose(slip, Match.begin(Football()), 1)
    assert all(part in str(fault.value) for part in ("slip ", "return answer", "Seat 1 was to move", "A, 2, 3"))


def test_a_match_takes_numpys_numbers_for_cards_and_nothing_else():
    start = Match.begin(Rows(players=2)).deal(1)
    cards = [legal[0] for legal in start.choices]
    assert record.write(start.play(np.array(cards))) == record.write(start.play(cards))
    for wrong in (float(cards[0]), True):
        with pytest.raises(Refusal, match="is not a move"):
            start.play([wrong, cards[1]])


def test_a_function_that_uses_random_repeats_from_the_seed_and_leaves_the_users_own_draws_alone():
    def bot(game, view):
        return random.choice(view.choices)

    state = random.getstate()
    first, again = (list(matches(Circle(matchsticks=True), [bot, "greedy", bot, "random"], 2, 5)) for _ in range(2))
    assert first == again and first[0] != first[1] and random.getstate() == state


def test_a_series_is_the_same_on_any_number_of_cores_and_as_its_matches():
    game, seats = Race(12), [lambda game, view: dict.fromkeys(view.choices[-3:], 1), "random"]
    one, two = (series(game, seats, 45, 3, cores=cores) for cores in (1, 2))
    assert results(one) == results(two)
    assert one.seats[0].wins == sum(match.outcome.winners == (0,) for match in matches(game, seats, 45, 3)) / 45


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_seats_a_function_and_a_bot_from_a_file(encoding, mine):
    mine.write_text(MINE.replace("\n", "\r\n") + "# árvíztűrő", encoding)
    found = json.loads(arena("race", f"{mine}:my_bot", f"{mine}:counter", "--games", 5, "--json").stdout)
    assert [seat["bot"] for seat in found["seats"]] == [f"{mine}:my_bot", f"{mine}:counter"]
    assert sum(seat["wins"] for seat in found["seats"]) + found["seats"][0]["shared"] == pytest.approx(1)


def test_the_commands_results_do_not_depend_on_what_a_bot_keeps_in_globals(mine):
    runs = [arena("football", f"{mine}:my_bot", "random", "--games", 80, "--cores", cores).stdout for cores in (2, 3)]
    first, second = (re.sub(r"\S+ ms a move", "", run) for run in runs)
    assert first == second and "wins" in first


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("{}:careless", ["careless returned 'K'", "line 15", 'return "K"', "In game", "Its choices: A, 2,"]),
        ("{}:broken", ["broken raised IndexError", "line 21", "view.hand[13:]", "The ball is"]),
        ("{}:seen", ["has no function or Bot called seen"]),
        ("{}", ["mine.py:my_bot"]),
        ("{}x:my_bot", ["cannot be read"]),
    ],
)
def test_the_command_says_what_is_wrong_with_a_bot(word, said, mine):
    result = arena("football", word.format(mine), "random", "--games", 40, "--cores", 2)
    assert (result.exit_code, [part for part in said if part not in result.stderr]) == (2, [])
    assert "Traceback" not in result.stderr


def test_a_file_that_does_not_run_is_reported_with_its_line(tmp_path):
    (tmp_path / "typo.py").write_text("import random\ndef my_bot(game, view)\n    return 1\n")
    result = arena("race", f"{tmp_path / 'typo.py'}:my_bot", "random")
    assert result.exit_code == 2 and "SyntaxError" in result.stderr and "line 2" in result.stderr


def test_no_page_can_reach_the_code_that_runs_users_files():
    check = "import sys, streamlit_app, pages.views.play.lobby; print('engine.api.bot_files' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "False"


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_match_is_saved_loaded_advised_and_shown(variant, tmp_path):
    game = VARIANTS[variant].first_game
    [whole] = matches(game, ["random"] * game.seats)
    engine.save(match := whole.rewind(4), tmp_path / "game.json")
    assert engine.load(tmp_path / "game.json") == match
    seat = next(seat for seat, legal in enumerate(match.choices) if legal)
    hint = engine.advice(match, seat, "hu")
    assert hint.words and set(hint.figures) <= set(match.choices[seat])
    for thing in (Match.begin(game).deal(1), match, whole, match.board, match.view(seat)):
        assert 'src="data:image/svg+xml' in thing._repr_html_()
    with pytest.raises(Refusal, match="already over"):
        engine.advice(whole)


def test_a_board_is_drawn_with_its_own_options_and_a_view_hides_the_other_hands():
    assert len({Match.begin(Race(track)).board._repr_html_() for track in (10, 40, 100)}) == 3
    assert "deal(seed)" in Match.begin(Rows())._repr_html_()
    match = Match.begin(Rows()).deal(1)
    cards = [{f'alt="{card}"' for card in match.view(seat).hand} for seat in (0, 1)]
    assert [sum(card in match.view(0)._repr_html_() for card in hand) for hand in cards] == [10, 0]


def test_standings_show_names_as_text():
    def bot(game, view):
        return view.choices[0]

    bot.__name__ = "<b>"
    shown = unquote(series(Race(10), [bot, Bot(engine.opponent(Race(), "random").odds)], 3)._repr_html_())
    assert "&lt;b&gt;" in shown and "3 games" in shown
