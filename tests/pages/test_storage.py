"""Whatever happens to the database, the app stays playable, says so, and loses nothing that it could keep."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from engine.games.football import Football
from engine.lessons.progress import NOTE, summary
from engine.store import migrations
from engine.store.browsers import Browser
from engine.store.database import Database, address, database
from engine.store.migrations import VERSION
from engine.store.player_store import PlayerStore
from engine.store.rows import new_id
from engine.tables.sitting import PERSON, Seats, Sitting
from tests.support.app import buttons, click, move, offers, open_app, table, words
from tests.support.games import COURSES, random_match
from tests.support.server import RELEASED, eventually

CONTENTS = json.loads((RELEASED / "contents.json").read_text("utf-8"))
PAGE = 4096


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(tmp_path))
    return tmp_path / "games.sqlite3"


@pytest.fixture
def released(file):
    return shutil.copyfile(RELEASED / "games.sqlite3", file)


def begin(browser=None):
    return click(open_app("play", browser), "choice-opponent-random")


def moves_after_two_cards(app):
    return len(table(move(move(app))).sitting.match.steps)


def on_disk(file, query):
    with closing(sqlite3.connect(file)) as link:
        return link.execute(query).fetchall()


def rows_of(file, name):
    with closing(sqlite3.connect(f"{address(file)}?immutable=1", uri=True)) as link:
        return link.execute(f"SELECT * FROM {name}").fetchall()


def moves_on_disk(file, player):
    rows = on_disk(file, f"SELECT record FROM matches WHERE player = '{player}' AND current")
    return [len(json.loads(record)["moves"]) for (record,) in rows]


def holdings(player):
    notes = player.store.notes(NOTE)
    stars = {key.removeprefix(NOTE): value for key, value in notes.items()}
    stars = {variant: summary(COURSES[variant], saved).stars for variant, saved in stars.items()}
    return {
        "stars": stars,
        "games": sum(bool(player.store.load(each.id)) for batch in player.store.records(7) for each in batch),
    }


def contents():
    return {browser: {each.name: holdings(each) for each in Browser(browser).players()} for browser in CONTENTS}


def test_the_released_database_opens_whole_after_a_backup(released):
    before = on_disk(released, "SELECT * FROM matches")
    assert contents() == CONTENTS
    assert on_disk(released, "PRAGMA user_version") == [(VERSION,)]
    backup = released.with_name("games-version-1.sqlite3")
    assert (on_disk(backup, "PRAGMA user_version"), on_disk(backup, "SELECT * FROM matches")) == ([(1,)], before)
    for browser in CONTENTS:
        assert buttons(open_app("review", browser), "past-")
    assert on_disk(released, "SELECT * FROM removals") == []


def test_a_migration_that_fails_changes_nothing(released, monkeypatch):
    monkeypatch.setattr(migrations, "STEPS", (migrations.STEPS[0], (*migrations.STEPS[1], "nonsense")))
    with closing(sqlite3.connect(released, isolation_level=None)) as link, pytest.raises(sqlite3.OperationalError):
        migrations.migrate(link)
    assert on_disk(released, "PRAGMA user_version") == [(1,)]
    assert ("removals",) not in on_disk(released, "SELECT name FROM sqlite_master")


def test_every_write_is_synced(file):
    assert database().rows("PRAGMA synchronous") == [(2,)]


def test_a_newer_file_is_left_untouched(file):
    Database(file).close()
    on_disk(file, f"PRAGMA user_version = {VERSION + 1}")
    before, app = file.read_bytes(), begin()
    assert moves_after_two_cards(app) == 2
    assert "newer version" in words(app)
    assert file.read_bytes() == before


def spoil_header(sound):
    return b"?" * 100 + sound[100:]


def spoil_a_page(sound):
    start = sound.index(b'"game": "football"') // PAGE * PAGE
    return sound[:start] + b"\xff" * PAGE + sound[start + PAGE :]


def cut_short(sound):
    return sound[: -3 * PAGE - 100]


def spoil_all(sound):
    return b"not a database" * 500


@pytest.mark.parametrize(("harm", "games"), [(spoil_header, 48), (spoil_a_page, 44), (cut_short, 40), (spoil_all, 0)])
def test_a_damaged_file_is_set_aside_and_what_can_be_read_is_carried_over(released, harm, games):
    released.write_bytes(damaged := harm(released.read_bytes()))
    app = begin(browser := new_id())
    assert "was damaged" in words(app)
    assert sum(held["games"] for players in contents().values() for held in players.values()) >= games
    assert [aside.read_bytes() for aside in released.parent.glob("*-damaged-*.sqlite3")] == [damaged]
    assert (moves_after_two_cards(app), moves_on_disk(released, browser)) == (2, [2])
    assert "was damaged" not in words(click(app, "choice-rescued"))


def test_any_one_spoilt_page_costs_no_more_than_the_rows_on_it(tmp_path):
    sound = (RELEASED / "games.sqlite3").read_bytes()
    whole = {row for name in ("players", "notes", "matches") for row in rows_of(RELEASED / "games.sqlite3", name)}
    for start in range(0, len(sound), PAGE):
        file, page = tmp_path / f"{start}.sqlite3", sound[start : start + PAGE]
        file.write_bytes(sound[:start] + Random(start).randbytes(PAGE) + sound[start + PAGE :])
        Database(file).close()
        found = {row for name in ("players", "notes", "matches") for row in rows_of(file, name)}
        lost = whole - found
        if page[0] == 13:  # a page of rows
            assert all(row[0].encode() in page for row in lost)
        else:  # the end of one long row, or a page that only leads to rows
            assert len(lost) <= (page[0] == 0)


def test_damage_that_shows_while_the_app_runs_is_mended_too(released):
    database().rows("PRAGMA wal_checkpoint(TRUNCATE)")
    with released.open("r+b") as file:
        file.write(spoil_a_page(released.read_bytes()))
    database().rows("PRAGMA shrink_memory")
    assert 44 <= sum(held["games"] for players in contents().values() for held in players.values()) < 48
    assert (database().trouble, database().set_aside.exists()) == (None, True)


def test_a_folder_that_cannot_be_made_is_saved_to_once_it_can(file, monkeypatch):
    file.write_text("")
    monkeypatch.setenv("PITCH_AND_ROWS_HOME", str(file / "home"))
    app = begin(browser := new_id())
    assert moves_after_two_cards(app) == 2
    assert "Nothing can be saved" in words(app)
    file.unlink()
    assert database().resume()
    assert moves_on_disk(database().path, browser) == [2]


@pytest.mark.parametrize("fault", ["query_only = ON", "max_page_count = 1"])
def test_a_disk_that_fails_mid_game_loses_no_move(file, fault, monkeypatch):
    monkeypatch.setattr("engine.store.database.RETRY", 600)
    app = move(begin(browser := new_id()))
    database().rows(f"PRAGMA {fault}")
    PlayerStore(browser).set_note("filler", "x" * 100_000)
    assert moves_after_two_cards(app) == 3
    assert ("Nothing can be saved" in words(app), moves_on_disk(file, browser)) == (True, [1])
    assert database().resume()
    assert (moves_on_disk(file, browser), moves_after_two_cards(app), len(app.warning)) == ([3], 5, 0)


def test_saving_resumes_by_itself_when_a_lock_ends(file):
    app = move(begin(browser := new_id()))
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert moves_after_two_cards(app) == 3
        assert "Another program" in words(app) and not database().resume()
    eventually(lambda: moves_on_disk(file, browser) == [3])
    assert (moves_after_two_cards(app), moves_on_disk(file, browser), len(app.warning)) == (5, [5], 0)


def test_a_file_that_cannot_even_be_read_is_waited_for(released):
    with closing(sqlite3.connect(released)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert database().trouble == "unreadable"
    eventually(lambda: database().trouble is None)
    assert contents() == CONTENTS


@pytest.mark.parametrize(
    "garbling",
    [
        "record = replace(record, '[', '(')",
        "record = CAST(x'ff' AS TEXT)",
        "record = x'00ff'",
        "record = '[]'",
        """record = replace(record, '"moves": [', '"moves": [["K", "K"], ["K", "K"], ')""",
        """record = replace(record, '"seed"', '"weed"')""",
        "scores = '['",
        "players = 'random random'",
        "played = 'yesterday'",
        "variant = 'chess'",
    ],
)
def test_a_garbled_game_is_set_aside_alone_and_reported_to_its_player(released, garbling):
    browser = new_id()  # with no table open, which would still hold the sound game
    PlayerStore(browser).add(Sitting(random_match(Football(), 1, 1), Seats((PERSON, "random"), 1)))
    database().write(f"UPDATE matches SET {garbling} WHERE player = ?", (browser,))
    open_app("review", browser)
    app = open_app("play", browser)
    assert "One of your games could not be read" in words(app)
    assert "could not be read" not in words(click(app, "choice-damage")) + words(open_app("home", next(iter(CONTENTS))))
    assert (moves_after_two_cards(begin(browser)), moves_on_disk(released, browser)) == (2, [2])
    assert contents() == CONTENTS
    assert on_disk(released, "SELECT count(*) FROM matches") == [(50,)]


def test_a_garbled_lesson_is_set_aside_alone(released):
    browser = next(iter(CONTENTS))
    database().write("UPDATE notes SET value = '{' WHERE owner = ? AND key = 'course:rows'", (browser,))
    app = open_app("learn", browser, game="rows", lang="en")
    assert "One record of your progress" in words(app) and offers(app)
    assert holdings(Browser(browser).players()[0])["stars"] == {"football": 52, "matchsticks": 54}


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\school\pupils\a b#?.db", "file:////school/pupils/a%20b%23%3F.db"), (r"C:\Ő\a.db", "file:///C:/%C5%90/a.db")],
)
def test_the_address_of_a_windows_file_has_no_host(path, uri):
    assert address(PureWindowsPath(path)) == uri
