import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from engine.command import main
from pages.app.addresses import network_addresses
from tests.support.server import ROOT

RACE = {"format": 1, "game": "race", "options": {"track": 10}, "moves": [["Q", "7"], ["2", "2"], ["K", "A"]]}


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def race(tmp_path):
    (tmp_path / "race.json").write_text(json.dumps(RACE))
    return tmp_path / "race.json"


def test_replay_tells_each_move(race):
    assert "1. Seat 0’s Q beats the 7, so Seat 0 runs 12 − 7 = 5 places." in run("replay", race).stdout
    assert "dámája üti a 7-est" in run("replay", race, "--lang", "hu").stdout


def test_a_refusal_is_one_line_and_the_other_files_are_still_read(race, tmp_path):
    (bad := tmp_path / "bad.json").write_text(json.dumps(RACE | {"moves": [["Q", "7"], ["Q", "2"]]}))
    result = run("replay", "--json", bad, tmp_path / "missing.json", tmp_path, race)
    assert result.exit_code == 2
    assert result.stdout == '{"over": true, "scores": [10, 0], "winners": [0]}\n'
    first, second, _ = result.stderr.splitlines()
    assert first == f"{bad}: move 2, seat 0: the queen was already played"
    assert second.startswith(f"{tmp_path / 'missing.json'}: the file cannot be read")


def test_arena_seats_as_many_players_as_it_is_given_and_repeats_from_a_seed():
    words = ("arena", "rows", "greedy", "random", "random", "--games", 30, "--option", "deals=1", "--json")
    first, again = ([(seat["bot"], seat["score"]) for seat in json.loads(run(*words).stdout)["seats"]] for _ in "12")
    assert first == again
    assert first[0][0] == "greedy"
    assert first[0][1] < min(first[1][1], first[2][1])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("arena football greedy random", "greedy does not play this game"),
        ("arena football random", "needs 2 opponents"),
        ("arena race random random --option track=5", "from 10 to 100"),
        ("arena race random random --option track", "KEY=JSON"),
    ],
)
def test_arena_says_what_is_wrong(words, cause):
    result = run(*words.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_loopback_is_offered_to_nobody_else():
    assert network_addresses("127.0.0.1") == network_addresses("localhost") == []
    assert "127.0.0.1" not in network_addresses("0.0.0.0")


@pytest.mark.parametrize("words", [("replay", "--lang", "hu"), ("replay",)])
def test_a_pipe_with_a_windows_code_page_gets_the_text(race, words):
    command = [sys.executable, "-m", "engine.command", *words, race]
    piped = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert piped.decode().splitlines() == run(*words, race).stdout.splitlines()
