"""Saved games as people type them, and as they break."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import record
from engine.game import Refusal
from engine.games.circle import Circle
from engine.games.rows import Rows
from engine.tables.sitting import Sitting
from engine.text.catalogue import LANGUAGES, text
from tests.support.games import games, random_match, seeds

MATCHES = [random_match(Circle(wrap=False, matchsticks=True), 3), random_match(Rows(deals=2), 3)]
RACE = {"format": 1, "game": "race", "moves": [["Q", "7"]]}
ROWS = record.write(random_match(Rows(players=2, deals=1), 1, 0))


def load(saved):
    return record.load(json.dumps(saved).encode())


def each_value(saved, change):
    if isinstance(saved, dict):
        return {key: each_value(value, change) for key, value in saved.items()}
    return [each_value(item, change) for item in saved] if isinstance(saved, list) else change(saved)


RETYPINGS = {
    "lower": lambda value: value.lower() if isinstance(value, str) else value,
    "upper": lambda value: value.upper() if isinstance(value, str) else value,
    "spaces": lambda value: f" {value}\u00a0\t".replace(" ", "  ") if isinstance(value, str) else value,
    "numbers": lambda value: int(value) if isinstance(value, str) and value.isdigit() else value,
    "strings": lambda value: f" {value} " if isinstance(value, int) else value,
    "floats": lambda value: float(value) if type(value) is int or str(value).isdigit() else value,
    "stick first": lambda value: " ".join(value.split()[2:] + value.split()[:2]) if isinstance(value, str) else value,
}


@pytest.mark.parametrize("match", MATCHES)
@pytest.mark.parametrize("retyping", RETYPINGS)
def test_retyping_makes_no_difference(match, retyping):
    assert load(each_value(record.write(match), RETYPINGS[retyping])) == match


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_line_ends_and_hand_order_make_no_difference(encoding, line_end):
    saved = record.write(MATCHES[0]) | {"teacher": "Kovácsné"}
    saved["deals"][0]["hands"][0].reverse()
    assert (
        record.load(json.dumps(saved, indent=2, ensure_ascii=False).replace("\n", line_end).encode(encoding))
        == MATCHES[0]
    )


def test_a_file_may_stop_between_deals_and_the_app_deals_the_next():
    whole = MATCHES[1]
    saved = record.write(whole)
    saved |= {"deals": saved["deals"][:1], "moves": saved["moves"][: sum(step.dealt == 1 for step in whole.steps)]}
    assert (load(saved).outcome.over, any(load(saved).choices)) == (False, False)
    assert len(Sitting.open(saved).match.view(0).hand) == 10


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (RACE | {"moves": [["Q", "7"], ["q", "2"]]}, "move 2, seat 0: the queen was already played"),
        (RACE | {"moves": [["Q", "D"]]}, 'move 1, seat 1: "D" is not a card of this game'),
        (RACE | {"moves": [["1 0", "2"]]}, 'move 1, seat 0: "1 0" is not a card'),
        (RACE | {"moves": [[True, "2"]]}, "move 1, seat 0: true is not a move"),
        (RACE | {"moves": [["Q", None]]}, "move 1, seat 1: a move is due"),
        (RACE | {"moves": [["Q", "row 1"]]}, "move 1, seat 1: a card is due"),
        (RACE | {"moves": [["Q"]]}, "move 1: it needs one entry for each of the 2 seats"),
        (RACE | {"moves": ["Q7"]}, "move 1: it must be a list"),
        (RACE | {"options": {"track": 10}, "moves": [["K", "A"], ["2", "2"]]}, "move 2: the game is already over"),
        (RACE | {"options": {"track": 9}}, '"track" must be a whole number from 10 to 100'),
        (RACE | {"options": {"track": True}}, '"track" must be a whole number'),
        (RACE | {"options": {"players": 2}}, '"players" is not an option'),
        (RACE | {"game": "circle", "options": {"raised": {"3": 2}}}, "keys are among 2, 5, 7, and 10"),
        (RACE | {"game": "chess"}, '"chess" is not a game'),
        (RACE | {"format": 2}, "format 2, which is newer"),
        (RACE | {"deals": ROWS["deals"]}, "deal 1: "),
        ({"game": "race", "moves": []}, '"format" is missing'),
        (ROWS | {"deals": [], "moves": [["1", "2"]]}, "move 1: a new deal is due"),
        (ROWS | {"deals": ROWS["deals"] * 2}, "deal 2: the game ends before this deal"),
        (ROWS | {"deals": [{"rows": [1, 2, 3], "hands": []}]}, "deal 1: it needs 4 starting cards"),
        (ROWS | {"deals": [{"rows": [1, 2, 3, 4], "hands": [[*range(4, 14)], [*range(20, 30)]]}]}, "4 is dealt twice"),
        ([], "not a saved game"),
    ],
)
def test_a_refusal_names_the_place_and_the_cause(saved, cause):
    with pytest.raises(Refusal) as refused:
        load(saved)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b'{"moves": [\n["Q",', "breaks off at line 2"),
        (b'{"moves": [\n["Q", "7"],]}', "line 2, column 1.*extra comma"),
        (b"[" * 400_000, "not a saved game"),
        (b'{"format": ' + b"9" * 5000 + b"}", "not a saved game"),
        (b" " * 1_000_001, "larger than the limit"),
        (b'{"moves": [], "moves": []}', '"moves" is given twice'),
        (b"\x89PNG\r\n\x1a\n", "not text"),
    ],
    ids=range(8),
)
def test_what_is_no_saved_game_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        record.load(data)


def read_or_one_line(data):
    try:
        Sitting.open(record.parse(data))
    except Refusal as refusal:
        for language in LANGUAGES:
            message = text(language)(refusal.why)
            assert len(message.encode().splitlines()) == 1
            assert len(message) < 300
        return False
    return True


@given(games, seeds)
def test_a_truncated_file_is_refused(game, seed):
    data = json.dumps(record.write(random_match(game, seed, 12))).encode()
    assert not read_or_one_line(data[: seed % len(data)])


words = st.text(st.characters(), max_size=50) | st.sampled_from(
    ["pass", "row 0", "head 1 head 2", "stick 999", "\ud800"]
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("batch", range(5))
@given(st.data(), junk)
def test_junk_anywhere_is_read_or_refused_in_one_line(batch, data, value):
    saved = Sitting.open(record.write(MATCHES[batch % 2].rewind(batch * 3))).write()
    saved = place = json.loads(json.dumps(saved))
    while True:
        key = data.draw(st.sampled_from(list(place) if isinstance(place, dict) else range(len(place))))
        if not (place[key] and isinstance(place[key], dict | list)) or data.draw(st.integers(0, 3)) == 0:
            break
        place = place[key]
    place[key] = value
    if read_or_one_line(data := json.dumps(saved).encode()):
        opened = Sitting.open(record.parse(data))
        assert Sitting.open(opened.write()) == opened
