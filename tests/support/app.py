"""The app under Streamlit's AppTest."""

from streamlit.testing.v1 import AppTest

from engine.store.players import new_id
from pages.app import session
from tests.support.server import ROOT


def open_app(page="home", browser=None, **query):
    """A new session on a page. Sessions given the same `browser` id share their saved things."""
    app = AppTest.from_file(str(ROOT / "streamlit_app.py"), default_timeout=240)
    app.session_state["visit"] = session.arrive(browser or new_id())
    app.query_params.update(query)
    app.switch_page(f"pages/{page}.py")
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
