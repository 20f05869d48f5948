"""The main job and the piped commands on Windows Python under Wine: `python -m tests.systems.windows`.

Needs `wine`, `micromamba`, Chromium and the extras `test` and `systems`. It works in a temporary folder.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from engine import record
from engine.games.football import Football
from engine.variants import VARIANTS
from tests.support.games import random_match
from tests.support.server import ROOT, Server, eventually
from tests.systems.drivers import chromium, program
from tests.systems.job import Visitor, main_job

SHARE = r"\\school\pupils"  # to Wine, a link in its own folder
THROUGH_PIPES = ("bash", "-c", 'exec "$@" < <(:) > >(cat) 2>&1', "-")  # Wine gives Python no Linux file as a stream
EXPORT_AND_IMPORT = """
return fetch(document.querySelector("a.download").href).then((answer) => answer.blob()).then((exported) => {
  const [box, chosen] = [document.querySelector("input[type=file]"), new DataTransfer()]
  chosen.items.add(new File([exported], "player.json", { type: "application/json" }))
  box.files = chosen.files
  box.dispatchEvent(new Event("change", { bubbles: true }))
})
"""


def run(*words, **settings):
    """What a command writes to a pipe."""
    done = subprocess.run(words, input="", capture_output=True, encoding="utf-8", timeout=900, **settings)
    assert done.returncode == 0, done
    return done.stdout


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def passed(words):
    print(time.strftime("%X"), words, flush=True)


def set_up_windows(work):
    """A new Windows with Python on it."""
    python = work / "python"
    conda = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
    run(program("micromamba"), "create", "-q", "-y", "-p", python, *conda, "python=3.11")
    for name in ("PITCH_AND_ROWS_HOME", "PITCH_AND_ROWS_CACHE", "PYTHONUTF8", "PYTHONIOENCODING"):
        os.environ.pop(name, None)
    os.environ.update(
        WINEPATH=f"{on_windows(python)};{on_windows(python / 'Library' / 'bin')}",
        WINEDEBUG="-all",
        # Microsoft's C library, as Wine's lacks what numpy calls; nothing to download, and no menu entries.
        WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
        LC_ALL="C.UTF-8",
    )
    run(program("wine"), "winecfg", "-v", "win10")
    passed(run("wine", python / "python.exe", "-VV").strip())
    return python / "python.exe"


def install(work, python):
    """The command, from a wheel. Windows' own pip checks that the dependencies fetched for it are complete."""
    source, venv = work / "source", work / "Ödön és Győző" / ".venv"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build", "*.egg-info")
    )
    run(sys.executable, "-m", "build", "-w", "-n", "-o", work, source)
    run("wine", python, "-m", "venv", on_windows(venv))
    wheels = ("--python-platform", "windows", "--python-version", "3.11", "--only-binary", ":all:")
    target = ("--target", venv / "Lib" / "site-packages")
    run(sys.executable, "-m", "uv", "pip", "install", "-q", *wheels, *target, "-r", source / "pyproject.toml")
    wheel = on_windows(next(work.glob("*.whl")))
    run("wine", venv / "Scripts" / "pip.exe", "--isolated", "install", "-q", "--no-index", wheel)
    passed("installed from a wheel")
    return ["wine", venv / "Scripts" / "pitch-and-rows.exe"]


def pythons():
    """The Python processes of our own Windows, which Wine makes nobody's children."""
    return [
        process
        for process in psutil.process_iter(["name", "environ"])
        if process.info["name"] == "python.exe"
        and (process.info["environ"] or {}).get("WINEPREFIX") == os.environ["WINEPREFIX"]
    ]


def serve(work, command, home=""):
    """Without a `home`, the data goes to Windows' usual place."""
    words = [*THROUGH_PIPES, "env", f"PITCH_AND_ROWS_HOME={home}", *command, "--no-browser", "--port", "{port}"]
    return Server(work / "server", words, work / "elsewhere")


def check_first_start(visitor):
    main_job(visitor)
    passed("a lesson, and each variant against master, from an empty cache")
    visitor.click('[data-tool="review"]')
    visitor.see(".chart[data-drawn]")
    passed("a review")
    visitor.open("/players")
    visitor.see("a.download")
    visitor.see("input[type=file]")
    visitor.driver.run(EXPORT_AND_IMPORT)
    visitor.see(".stApp", f"has been imported, with {len(VARIANTS)} games")
    passed("a player exported and imported")
    assert any("--multiprocessing-fork" in process.cmdline() for process in pythons())


def check_later_start(visitor, variant):
    visitor.arrive()
    visitor.open("/learn?game=football&course=full")
    visitor.see(".tally", "1 of ")
    visitor.open(f"/play?game={variant}")
    visitor.move()
    visitor.take_a_hint()


def check_pipes(command, folder):
    (folder / "győzelem.json").write_text(json.dumps(record.write(random_match(Football(), 1))))
    for words in ("replay", "replay --lang hu", "review", "review --lang hu"):
        words = [*words.split(), "győzelem.json"]
        piped = run(*command, *words, cwd=folder).splitlines()
        assert piped[0].startswith("győzelem.json: "), piped
        if words[0] == "replay":
            assert piped == run(sys.executable, "-m", "pitch_and_rows.engine.command", *words, cwd=folder).splitlines()
    standings = run(*command, "arena", "football", "master", "random", "--games", "20", cwd=folder).splitlines()
    assert ["±" in line for line in standings] == [True, True], standings
    passed("replay, review and arena, piped")


def check(work, command):
    (work / "elsewhere").mkdir()
    with chromium() as driver:
        with serve(work, command) as server:
            check_first_start(Visitor(driver, server))
        eventually(lambda: not pythons())
        passed("a killed server leaves no workers")

        with serve(work, command) as server:
            check_later_start(Visitor(driver, server), "rows")
        eventually(lambda: not pythons())
        passed("a second start finds the games")

        [home] = work.glob("wine/drive_c/users/*/AppData/Local/pitch-and-rows")
        share = work / "wine" / "dosdevices" / "unc" / SHARE.strip("\\").replace("\\", "/")
        share.parent.mkdir(parents=True)
        share.symlink_to(home.parent)
        with serve(work, command, rf"{SHARE}\{home.name}") as server:
            check_later_start(Visitor(driver, server), "circle")
        passed("so does a start with the data in a UNC folder")
    faults = (home / "faults.log").read_text("utf-8") if (home / "faults.log").exists() else ""
    assert not faults, faults
    check_pipes(command, work / "elsewhere")


def main():
    with TemporaryDirectory() as folder:
        work = Path(folder)
        os.environ["WINEPREFIX"] = str(work / "wine")
        try:
            check(work, install(work, set_up_windows(work)))
        finally:
            for log in work.glob("*.log"):
                print(log.read_text("utf-8", "replace"))
            subprocess.run([program("wineserver"), "--kill"])  # that of our WINEPREFIX alone


if __name__ == "__main__":
    main()
