"""The app under Streamlit's AppTest."""

from streamlit.testing.v1 import AppTest

from engine.store.browsers import Browser
from engine.store.rows import new_id
from pages.app import session
from pages.widgets.table.screen import SCREENS
from tests.support.server import ROOT
from tests.support.tab import ADDRESS, Tab


def open_app(page="home", browser=None, **query):
    """A new session on a page. Sessions given the same `browser` id share their saved things."""
    app = AppTest.from_file(ROOT / "tests" / "support" / "entry.py", default_timeout=240)
    app.lines = {}  # to its tables: by token, the tab and the screen's page count at the last run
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


def tables(app):
    """The mounted tables, once nothing more is coming. As in a browser, the page runs again when one of them asks."""
    for _ in range(9):
        tokens = [found[1] for each in app.get("bidi_component") if (found := ADDRESS.search(str(each.proto)))]
        pages = {token: SCREENS[token].page for token in tokens}
        app.lines = {token: app.lines.get(token) or (Tab(SCREENS[token]), pages[token]) for token in tokens}
        tabs = [tab.wait() for tab, _ in app.lines.values()]
        if all(tab.screen.page == page for tab, page in app.lines.values()):
            return tabs
        app.lines = {token: (tab, tab.screen.page) for token, (tab, _) in app.lines.items()}
        sound(app.run())
    raise AssertionError("the page and its tables never come to rest")


def table(app):
    """The page's table; of two, the one with something to press."""
    return max(tables(app), key=lambda tab: len(tab.offers()))


def offers(app):
    """The labels of the tables' enabled buttons, by name."""
    return {name: label for tab in tables(app) for name, label in tab.offers().items()}


def cards(app):
    return [card for tab in tables(app) for card in tab.cards]


def press(app, *names):
    for name in names:
        table(app).press(name)
    tables(app)
    return app


def move(app, nth=0):
    """Play a card, keep the match, or else make whatever choice leads on."""
    ways = table(app).ways_on
    return press(app, "pass" if "pass" in ways else ways[nth])


def words(app):
    """The page's HTML, Markdown and alerts, and its tables' HTML and sentences, as one string."""
    shown = [tab.html for tab in tables(app)]
    alerts = [*app.markdown, *app.warning, *app.info, *app.success, *app.error]
    return "\n".join([each.proto.body for each in app.get("html")] + [each.value for each in alerts] + shown)
