"""Three browser engines behind one small interface. Each imports its own library, so none needs another's."""

import os
import shutil
import subprocess
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import chromium as playwright
from tests.support.server import free_port

WINDOW = {"width": 1280, "height": 900}


@dataclass
class Driver:
    open: Callable  # an address
    reload: Callable
    click: Callable  # the first match of a CSS selector
    run: Callable  # the body of a JavaScript function, for what it returns
    screenshot: Callable  # as PNG bytes


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH"
    return path


@contextmanager
def chromium():
    with playwright.chromium() as browser:
        page = browser.new_page(viewport=WINDOW)
        yield Driver(
            open=page.goto,
            reload=page.reload,
            click=page.click,
            run=lambda script: page.evaluate(f"() => {{{script}}}"),
            screenshot=page.screenshot,
        )


@contextmanager
def _display():
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with ExitStack() as stack:
        environment = os.environ | {"DISPLAY": stack.enter_context(_display())}
        service = WebKitGTKService(program("WebKitWebDriver"), env=environment)
        browser = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
        browser.set_window_size(**WINDOW)
        yield Driver(
            open=browser.get,
            reload=browser.refresh,
            click=lambda selector: browser.find_element("css selector", selector).click(),
            run=browser.execute_script,
            screenshot=browser.get_screenshot_as_png,
        )


@contextmanager
def firefox():
    from marionette_driver.marionette import Marionette

    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        browser = Marionette(
            bin=program("firefox-esr"), port=free_port(), headless=True, gecko_log=str(Path(folder, "gecko.log"))
        )
        stack.callback(browser.cleanup)
        browser.start_session()
        browser.set_window_rect(**WINDOW)
        yield Driver(
            open=browser.navigate,
            reload=browser.refresh,
            click=lambda selector: browser.find_element("css selector", selector).click(),
            run=lambda script: browser.execute_script(script, sandbox=None),
            screenshot=lambda: browser.screenshot(format="binary"),
        )
