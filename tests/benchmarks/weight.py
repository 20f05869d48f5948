"""What a first visit and a reload send to the browser: `python -m tests.benchmarks.weight`."""

from tests.benchmarks.scratch import scratch
from tests.support.chromium import LAPTOP, chromium, weigh
from tests.support.server import Server

PATHS = (
    "/",
    "/learn?game=football",
    "/learn?game=rows",
    "/learn?game=circle",
    "/play",
    "/rules?game=circle",
    "/strategy",
)

if __name__ == "__main__":
    with scratch() as folder, Server(folder / "home") as server, chromium() as browser:
        for path in PATHS:
            with browser.new_context(viewport=LAPTOP) as context:
                page = context.new_page()
                first, again = (weigh(page, server.url + path) for _ in range(2))
                print(f"{path:22} first {first / 1e6:.2f} MB, reload {again / 1e3:.0f} kB", flush=True)
