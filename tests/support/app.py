"""The app under Streamlit's AppTest."""

from streamlit.testing.v1 import AppTest

from engine.store.browsers import Browser
from engine.store.rows import new_id
from pages.app import session
from tests.support.server import ROOT


def open_app(page="home", browser=None, **query):
    """A new session on a page. Sessions given the same `browser` id share their saved things."""
    app = AppTest.from_file(ROOT / "tests" / "support" / "entry.py", default_timeout=240)
    app.session_state["visit"] = here = session.arrive(Browser(browser or new_id()))
    here.settled = False  # so that this run only lists the pages
    sound(app.run())
    here.settled = True
    return turn_to(app, page, **query)


def turn_to(app, page, **query):
    app.switch_page(str(session.script(page)))
    app.query_params.clear()
    app.query_params.update(query)
    return sound(app.run())


def sound(app):
    assert not app.exception, "\n".join(app.exception[0].stack_trace) + app.exception[0].message
    return app


def buttons(app, prefix):
    """The enabled buttons whose keys start so."""
    return [button for button in app.button if (button.key or "").startswith(prefix) and not button.disabled]


def click(app, prefix, nth=0):
    return sound(buttons(app, prefix)[nth].click().run())


def words(app):
    """The page's HTML, Markdown and alerts as one string."""
    alerts = [*app.markdown, *app.warning, *app.info, *app.success, *app.error]
    return "\n".join([element.proto.body for element in app.get("html")] + [element.value for element in alerts])
