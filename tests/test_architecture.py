import subprocess
import sys

from importlinter.cli import lint_imports

from tests.support.server import ROOT


def test_imports_run_one_way():
    assert lint_imports(config_filename=str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_replay_and_the_first_pages_import_no_compiler():
    modules = "engine.command, pages.app.shell, pages.views.play.table, pages.views.play.lobby, engine.lessons.progress"
    check = f"import sys, {modules}; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).strip() == "False"
