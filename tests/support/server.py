"""A real server on a free loopback port, for browser tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
RELEASED = ROOT / "tests" / "cases" / "released" / "3b078c2"
ROOM = "127.0.0.2"  # where a test's server opens its room, in place of the local network


def eventually(holds, seconds=60):
    until = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < until, "it never came about"
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    """`with Server(folder) as server:` runs the app's command, or another `command`, with its data in that folder."""

    def __init__(self, home, command=None, folder=ROOT, host="127.0.0.1"):
        self.host = host
        self.home, self.port, self.folder = Path(home), free_port(), folder
        self.url, self.room_url = f"http://localhost:{self.port}", f"http://{ROOM}:{self.port}"
        command = command or [sys.executable, "-m", "engine.command", "--no-browser", "--port", "{port}"]
        self.command = [str(word).replace("{port}", str(self.port)) for word in command]
        self.log = self.home.with_suffix(".log")

    def start(self):
        environment = os.environ | {"PITCH_AND_ROWS_HOME": str(self.home), "PITCH_AND_ROWS_ROOM": ROOM}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, env=environment, cwd=self.folder, stdout=log, stderr=log)
        for _ in range(12_000):
            with socket.socket() as probe:
                if probe.connect_ex((self.host, self.port)) == 0:
                    return self
            assert self.process.poll() is None, self.log.read_text()
            time.sleep(0.01)
        raise TimeoutError(self.log.read_text())

    @property
    def owner_link(self):
        """As the command last printed it."""
        return eventually(lambda: re.findall(r"http\S+token=\S+", self.log.read_text("utf-8")))[-1]

    def megabytes(self, *, workers=True):
        """The memory of the server and its workers, with shared pages counted once (PSS, on Linux)."""
        server, total = psutil.Process(self.process.pid), 0
        for process in (server, *(server.children(recursive=True) if workers else ())):
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
        return total / 1e6

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
