"""Whatever happens to the database, the app stays playable, says so, and destroys nothing."""

import sqlite3
from contextlib import closing

import pytest

from engine.store.database import VERSION, Database, database
from engine.store.players import new_id
from tests.support.app import click, open_app, words


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path))
    return tmp_path / "games.sqlite3"


def begin(browser=None):
    return click(open_app("play", browser), "choice-opponent-random")


def moves_after_two_cards(app):
    return len(click(click(app, "card-"), "card-").session_state["live"].stored.sitting.match.steps)


def written(file):
    Database(file)._link.close()
    return file


def test_the_database_carries_its_version(file):
    with closing(sqlite3.connect(written(file))) as link:
        assert link.execute("PRAGMA user_version").fetchone() == (VERSION,)


def make_newer(file):
    with closing(sqlite3.connect(written(file))) as link:
        link.execute(f"PRAGMA user_version = {VERSION + 1}")


def spoil_header(file):
    file.write_bytes(b"not a database" * 500)


def spoil_tables(file):
    sound = written(file).read_bytes()
    file.write_bytes(sound[:4096] + b"\xff" * (len(sound) - 4096))


@pytest.mark.parametrize(
    ("harm", "said"), [(make_newer, "newer"), (spoil_header, "damaged"), (spoil_tables, "damaged")]
)
def test_a_file_that_cannot_be_used_is_left_untouched(file, harm, said):
    harm(file)
    before = file.read_bytes()
    app = begin()
    assert moves_after_two_cards(app) == 2
    assert said in words(app)
    assert file.read_bytes() == before


def test_a_folder_that_cannot_be_made(file, monkeypatch):
    file.write_text("")
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(file / "home"))
    app = begin()
    assert moves_after_two_cards(app) == 2
    assert "Nothing can be saved" in words(app)


@pytest.mark.parametrize("fault", ["query_only = ON", "max_page_count = 1"])
def test_a_disk_that_fails_mid_game_loses_no_move(file, fault):
    browser = new_id()
    app = click(begin(browser), "card-")
    database().run(f"PRAGMA {fault}")
    app.session_state["visit"].store.update_note("filler", lambda _: "x" * 100_000)
    assert moves_after_two_cards(app) == 3
    assert "Nothing can be saved" in words(app)
    assert Database(file).run("SELECT json_array_length(record, '$.moves') FROM matches") == [(1,)]


@pytest.mark.parametrize("garbled", ["replace(record, '[', '(')", "CAST(x'ff' AS TEXT)"])
def test_a_garbled_game_counts_as_damage(file, garbled):
    browser = new_id()
    click(begin(browser), "card-")
    database().run(f"UPDATE matches SET record = {garbled}")
    app = begin(browser)
    assert moves_after_two_cards(app) == 2
    assert "damaged" in words(app)
    assert Database(file).run("SELECT count(*) FROM matches") == [(1,)]
