"""A random walk over every control of every page."""

import json
from collections import Counter
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl

from engine import record
from engine.room import hall, roster
from engine.variants import VARIANTS
from pages.app.shell import PAGES
from pages.views.classroom.layout import PARTS
from tests.support.app import offers, open_app, sound, tables, turn_to
from tests.support.games import USUAL_GAMES, random_match
from tests.support.schooling import enrol, teacher

TYPED = ("", " ", "Anna", "<b>*x*</b> :red[y] $z$", "0", "5 7 9", "QH 10S", "árvíztűrő tükörfúrógép")
DOOR_BUTTONS = ("open-room", "reopen-room")  # there is no server here


def _file(rng):
    saved = json.dumps(
        record.write(random_match(rng.choice(list(USUAL_GAMES.values())), rng.randrange(99), rng.choice((3, 999))))
    )
    return "game.json", rng.choice((saved, saved, saved[:99], "[]")).encode(), "application/json"


def _between(rng, control):
    low, high = (-99, 99) if control.min is None else (control.min, control.max)
    return type(control.value or 0)(rng.choice((low, high, rng.uniform(low, high))))


def _option(rng, control):
    """AppTest knows options only by their labels, so send a label as the browser would."""
    label = rng.choice(control.options)
    state = control._widget_state
    if state.WhichOneof("value") == "string_array_value":
        kept = set(state.string_array_value.data) ^ {label} if isinstance(control.value, list) else {label}
        state.string_array_value.data[:] = sorted(kept)
    else:
        state.string_value = label
    return state


def _press(rng, app):
    """Moves are as likely as all the tools together."""
    tab = rng.choice([tab for tab in tables(app) if tab.offers()])
    tab.press(rng.choice(rng.choice((tab.ways_on, None)) or list(tab.offers())))
    tables(app)
    return "table"


def _use(rng, app):
    if offers(app) and rng.random() < (0.9 if app.session_state["visit"].page == "play" else 0.5):
        return _press(rng, app)
    for folded in app.expander:
        if folded.key:  # its controls are drawn only while it is open
            app.session_state[folded.key] = rng.random() < 0.7
    controls = [
        element for element in app.main if getattr(element, "id", "") and not getattr(element, "disabled", False)
    ]
    usable = [control for control in controls if control.type not in ("bidi_component", "download_button")]
    if not (usable := [control for control in usable if control.key not in DOOR_BUTTONS]):
        return "nothing"
    control = rng.choice(usable)
    match control.type:
        case "button":
            control.click()
        case "toggle" | "checkbox":
            control.set_value(not control.value)
        case "slider" | "number_input":
            control.set_value(_between(rng, control))
        case "text_input" | "text_area":
            control.set_value(rng.choice(TYPED))
        case "file_uploader":
            control.set_value(_file(rng))
        case _ if control.options:
            states = app._tree.get_widget_states()
            next(state for state in states.widgets if state.id == control.id).CopyFrom(_option(rng, control))
            app._run(states)
            return control.type
    app.run()
    return control.type


def walk(actions, seed, *, in_class=False):
    """Returns how often each kind of control was used on each page. Raises on any exception in the app."""
    rng = Random(seed)
    with patch("secrets.randbits", rng.getrandbits), patch("secrets.randbelow", rng.randrange):  # the deals repeat too
        return (_walk_in_class if in_class else _walk)(actions, rng)


def _walk(actions, rng):
    used = Counter()
    app = open_app(lang=rng.choice(("en", "hu")))
    while used.total() < actions:
        for page in rng.sample(PAGES, len(PAGES)):
            turn_to(app, page, **({"game": rng.choice(list(VARIANTS))} if rng.random() < 0.5 else {}))
            for _ in range(1 if page == "home" else rng.randrange(5, 45)):
                used[page, _use(rng, app)] += 1
                sound(app)
    return used


def _wander(rng, app, is_teacher):
    """Go where the app has sent the tab, or now and then to another of the room's pages."""
    here = sound(app.run()).session_state["visit"]
    places = [("play", {"table": table.id}) for table, _ in hall.tables()] + [("play", {"mode": "devices"})]
    places += (
        [("classroom", {"part": part}) for part in (*PARTS, "tables", "question")] if is_teacher else [("question", {})]
    )
    if leaving := here.leaving:
        page, _, query = leaving["address"][1:].partition("?")
        here.leaving = None
        turn_to(app, page, **dict(parse_qsl(query)))
    elif rng.random() < 0.2 or here.page not in ("classroom", "question", "play"):
        page, query = rng.choice(places)
        turn_to(app, page, **query)
    here.bell.line = lambda: None
    return here


def _walk_in_class(actions, rng):
    """A teacher and three pupils, in turns."""
    used, owner, pupils = Counter(), open_app("classroom", teacher().id), []
    while used.total() < actions:
        pupils = [app for app in pupils if roster.is_pupil(app.session_state["visit"].player)]
        if len(pupils) < 3:
            pupils.append(open_app("home", enrol(f"*P* <{rng.random():.6f}>").browser, lang=rng.choice(("en", "hu"))))
        app = rng.choice([owner, owner, *pupils])
        here = _wander(rng, app, app is owner)
        used["table" if "table" in app.query_params else here.page, _use(rng, app)] += 1
        sound(app)
    return used
