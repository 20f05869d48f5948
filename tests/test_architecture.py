import re
import subprocess
import sys
from collections import Counter

from importlinter.cli import lint_imports

from tests.support.server import ROOT


def test_imports_run_one_way():
    assert lint_imports(config_filename=str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_replay_and_the_first_pages_import_no_compiler():
    modules = "streamlit_app, engine.command, pages.views.review.debrief, pages.views.play.play_screen"
    modules += ", pages.views.practice.layout"
    check = f"import sys, {modules}; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "False"


def test_the_installed_engine_ignores_the_users_own_modules_and_leaves_the_path_alone(tmp_path):
    (tmp_path / "pages").mkdir()
    for name in ("engine.py", "pages/__init__.py"):
        (tmp_path / name).write_text("raise SystemExit('the user’s own module was imported')", "utf-8")
    script = """
import sys
before = list(sys.path)
from pitch_and_rows.engine.games.race import Race
from pitch_and_rows.engine import command, record, variants
from pitch_and_rows.engine.match import Match
match = Match.begin(Race(track=10)).play((13, 1))
print(record.read(record.write(match)).outcome.winners, variants.variant_of(match.game).name, sys.path == before)
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).strip() == "(0,) race True"


def test_no_two_classes_share_a_name():
    files = [*(ROOT / "engine").rglob("*.py"), *(ROOT / "pages").rglob("*.py")]
    names = Counter(name for file in files for name in re.findall(r"^class ([A-Z]\w*)", file.read_text("utf-8"), re.M))
    assert [name for name, count in names.items() if count > 1] == []
