"""The manual's examples run, and its links lead somewhere."""

import re
import shlex

import pytest
from click.testing import CliRunner

from engine.command import main
from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize(
    "example", [block for page in PAGES for block in blocks(page, "python")], ids=lambda code: len(code)
)
def test_python_examples_hold(example):
    assert "assert " in example
    exec(example.replace("pitch_and_rows.engine", "engine"), {"__name__": __name__})  # whose code is compiled already


def test_commands_print_what_the_manual_shows(tmp_path, monkeypatch):
    page = ROOT / "docs" / "saved-games.md"
    (tmp_path / "race.json").write_text(blocks(page, "json")[0])
    monkeypatch.chdir(tmp_path)
    shown = re.findall(r"^\$ pitch-and-rows (.*)\n((?:[^$\n].*\n)*)", "".join(blocks(page, "console")), re.M)
    assert shown
    for command, output in shown:
        assert CliRunner().invoke(main, shlex.split(command)).output == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_benchmarks_exist(page):
    words = page.read_text("utf-8")
    named = [page.parent / link for link in re.findall(r"\]\((?!http|#)([^)#]+)", words)]
    named += [
        ROOT / "tests" / "benchmarks" / f"{name}.py" for name in re.findall(r"-m tests\.benchmarks\.(\w+)", words)
    ]
    assert [path for path in named if not path.exists()] == []
