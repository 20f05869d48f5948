"""The command as installed from a wheel, started in a folder that has nothing to do with it."""

import shutil
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from tests.support.server import ROOT, Server


def test_a_wheel_holds_the_whole_themed_app(visit, tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build", "*.egg-info")
    )
    subprocess.run([sys.executable, "-m", "build", "-w", "-n", "-o", tmp_path, source], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(target)
    package = target / "pitch_and_rows"
    wanted = {path.relative_to(source) for part in ("engine", "pages") for path in (source / part).rglob("*.*")}
    assert wanted <= {path.relative_to(package) for path in package.rglob("*")}
    assert not (package / "tests").exists()

    start = f"import sys; sys.path.insert(0, {str(target)!r}); from pitch_and_rows.engine.command import main; main()"
    with Server(
        tmp_path / "home", [sys.executable, "-c", start, "--no-browser", "--port", "{port}"], tmp_path
    ) as server:
        page = visit(at=server)
        expect(page.locator(".cover")).to_have_count(5)
        expect(page.locator(".stApp")).to_have_css("background-color", "rgb(248, 243, 232)")
