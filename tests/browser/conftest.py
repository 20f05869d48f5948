import os

import pytest
from playwright.sync_api import expect

from tests.support.chromium import CHROMIUM, LAPTOP, PHONE, chromium, idle
from tests.support.server import Server

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    if CHROMIUM is None:
        missing = pytest.fail if os.environ.get("NEED_CHROMIUM") else pytest.skip
        missing("Chromium is not on the PATH; install it, or set CHROMIUM to its path")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server") / "home") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("/play")` opens a page in a new browser profile. Script errors, outside requests and tracebacks fail."""
    contexts, faults, logged = [], [], len(server.log.read_text())

    def check(request):
        if request.url.startswith("http") and not request.url.startswith(("http://localhost:", "http://127.0.0.1:")):
            faults.append(request.url)

    def open_page(path="/", *, phone=False, at=server, wait=True, **settings):
        settings = {"viewport": PHONE if phone else LAPTOP, "has_touch": phone, "locale": "en-GB"} | settings
        contexts.append(browser.new_context(**settings))
        contexts[-1].set_default_timeout(60_000)
        contexts[-1].on("request", check)
        contexts[-1].on("weberror", lambda failure: faults.append(failure.error))
        page = contexts[-1].new_page()
        page.goto(at.url + path)
        if wait:
            idle(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
    assert "Traceback" not in server.log.read_text()[logged:]
