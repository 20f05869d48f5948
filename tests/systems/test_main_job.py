"""Run by name: `pytest tests/systems`. A missing browser fails; .ci/run says what to install."""

import pytest

from tests.support.server import Server
from tests.systems.drivers import chromium, firefox, webkit
from tests.systems.job import Visitor, main_job


@pytest.mark.parametrize("browser", [chromium, firefox, webkit])
def test_the_main_job(browser, tmp_path):
    with Server(tmp_path / "home") as server, browser() as driver:
        try:
            main_job(Visitor(driver, server))
        finally:
            (tmp_path / "last.png").write_bytes(driver.screenshot())
