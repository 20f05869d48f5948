"""What the teacher is told of the pupils: live, and as a file."""

import codecs
import csv
import io
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from engine.games.race import Race
from engine.lessons.progress import NOTE
from engine.lessons.quick import QUICK_STARTS
from engine.practice.rating import rate
from engine.practice.schedule import missed_rules
from engine.room import learning, results, roster, spreadsheet
from engine.room.spreadsheet import KEEP_AS_TEXT
from engine.room.whereabouts import whereabouts
from engine.store.database import database
from engine.tables.sitting import PERSON, Seats, Sitting
from engine.text.catalogue import text
from engine.variants import VARIANTS
from tests.support.games import random_match
from tests.support.gathering import started
from tests.support.schooling import enrol, learn, open_tab

t = text("en")
FULL, QUICK = VARIANTS["football"].course, QUICK_STARTS["football"]
ODD_NAMES = ["=1+1", "-2", "+36", "@a", "007", "1/2", "1-2", "3,5", "1e3", "5%", "May 1", "márc. 3", "true", "Igaz"]
PLAIN_NAMES = ['A "B", C; D', "Őri Űrsula", "O'Hara"]

pytestmark = pytest.mark.usefixtures("own_folder")


def seen():
    pupils = roster.pupils()
    found = whereabouts(pupils, learning.schoolwork(pupils))
    return [(each.name, " · ".join(map(t, each.place)), each.stuck and t(each.stuck)) for each in found]


def test_a_pupil_is_seen_at_a_shared_table():
    _tab = open_tab(anna := enrol("Anna"), "play", table=started(VARIANTS["race"].game, [anna]).id)
    assert seen() == [("Anna", "At a shared table", None)]


@pytest.mark.parametrize(
    ("page", "subject", "query", "place"),
    [
        ("home", "", {}, "Home"),
        ("learn", "", {}, "Learn"),
        ("learn", "quick-race", {}, "{race} · Quick start 1/3"),
        ("play", "race", {}, "Play · {race}"),
        ("play", "race", {"table": "closed"}, "Play · {race}"),
        ("practice", "race", {"puzzle": "daily"}, "Puzzle of the day"),
    ],
)
def test_a_place_is_told_in_plain_words(page, subject, query, place):
    _tab = open_tab(enrol("Anna"), page, subject, **query)
    assert seen() == [("Anna", place.format(race=t("games.race.name")), None)]


def test_a_pupil_is_stuck_after_two_slips_or_two_idle_minutes_at_an_unsolved_step():
    zita, abel, _away = enrol("Zita"), enrol("Ábel"), enrol("Aba")
    tab, idler = open_tab(zita, "learn", "football"), open_tab(abel)
    idler.active -= 600
    learn(zita, FULL, "x")
    assert [(name, stuck) for name, _, stuck in seen()] == [("Ábel", None), ("Zita", None), ("Aba", None)]
    learn(zita, FULL, "?")
    assert seen()[0][::2] == ("Zita", "2 misses or hints")
    learn(zita, FULL, "+")
    assert seen()[1][2] is None
    tab.active -= 185
    assert seen()[0][::2] == ("Zita", "No click for 3 min")

    tab.subject = QUICK.variant
    learn(zita, QUICK, "+")
    assert seen()[1] == ("Zita", f"{t('games.football.name')} · Quick start 1/4\xa0✓", None)


def test_a_missed_rule_counts_each_pupil_once_and_agrees_with_their_practice():
    anna, bence, cili = map(enrol, ("Anna", "Bence", "Cili"))
    learn(anna, FULL, "x?+")
    learn(anna, QUICK, "x++x")
    learn(bence, FULL, "x")
    learn(cili, FULL, "++")
    cili.store.set_note(NOTE + "unknown", 1)
    database().write("INSERT INTO notes VALUES (?, ?, '{')", (cili.id, NOTE + "race"))
    work = learning.schoolwork(roster.pupils())
    missed = learning.missed_by_class(work.values(), 9)
    assert missed[0] == (("football", "kick"), 2)
    assert {rule for (_, rule), _ in missed} == set(missed_rules(anna.store, "football"))
    assert learning.missed_by_pupil(work[anna.id], 1) == [("football", "kick")]
    assert learning.missed_by_pupil(work[cili.id], 1) == []


def read(file, separator=","):
    assert file.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=separator))


def test_the_results_have_a_row_for_each_pupil():
    bence, anna = enrol("Bence"), enrol("Anna")
    learn(anna, FULL, "x++")
    learn(anna, QUICK, "+")
    finished = [random_match(Race(), seed) for seed in range(4)]
    for match in (*finished, random_match(Race(), 1, 2)):
        anna.store.add(Sitting(match, Seats((PERSON, "random"), 1)))
    bence.store.add(Sitting(finished[0], Seats((PERSON, "random"), 1, opened=True)))
    for solved in (True, False):
        rate(anna.store, "rows", 1000, solved)

    heads, *rows = read(spreadsheet.write(t.locale, results.rows(t)))
    hers, his = (
        {head.strip(KEEP_AS_TEXT).split(" (")[0]: cell for head, cell in zip(heads, row, strict=True)} for row in rows
    )
    football, race = t("games.football.name"), t("games.race.name")
    assert {head: cell for head, cell in hers.items() if cell not in ("", "0")} == {
        "Name": "Anna",
        f"{football}: quick start steps": "1",
        f"{football}: stars": "5",
        f"{race}: games finished": "4",
        f"{race}: games won": str(sum(match.outcome.winners == (0,) for match in finished)),
        "Puzzles answered": "2",
        "Puzzles solved": "1",
        "Most missed rule 1": f"{football}: {t('lessons_football.rule.kick')}",
    }
    assert set(his.values()) == {"Bence", "0", ""}


@pytest.mark.parametrize(("language", "separator", "half"), [("en", ",", "-4.5"), ("hu", ";", "-4,5")])
def test_text_that_could_be_misread_is_marked_and_the_marks_follow_the_language(language, separator, half):
    rows = read(spreadsheet.write(text(language).locale, [ODD_NAMES, PLAIN_NAMES, [-4.5, 1200.0, 0, None]]), separator)
    assert rows == [[KEEP_AS_TEXT + name for name in ODD_NAMES], PLAIN_NAMES, [half, "1200", "0", ""]]


@pytest.mark.thorough
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize(("language", "locale"), [("en", 2057), ("hu", 1038)])
def test_libreoffice_reads_names_as_text_and_numbers_as_numbers(tmp_path, language, locale):
    names = ODD_NAMES + PLAIN_NAMES
    (tmp_path / "class.csv").write_bytes(spreadsheet.write(text(language).locale, [[name, 7, -4.5] for name in names]))
    # The import dialog's separators (tab, comma and semicolon), with dates detected and formulas evaluated.
    options = f"--infilter=CSV:9/44/59,34,76,1,,{locale},false,true,,,,,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", options, "--convert-to", "fods", "class.csv"], cwd=tmp_path, check=True
    )
    office = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
    cells = [
        (cell.get(f"{office}value-type"), cell.get(f"{office}value") or "".join(cell.itertext()).strip())
        for cell in ElementTree.parse(tmp_path / "class.fods").iterfind(".//{*}table-cell")
    ]
    assert [(kind, value.strip(KEEP_AS_TEXT)) for kind, value in cells] == [
        cell for name in names for cell in (("string", name), ("float", "7"), ("float", "-4.5"))
    ]
