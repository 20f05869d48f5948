"""The app: its pages, with the routes and the middleware around them."""

import streamlit as st
from starlette.middleware import Middleware

from pages.app import assets, bell, pictures, shell
from pages.app.doorkeeper import Doorkeeper
from pages.app.gate import Gate
from pages.app.lifespan import lifespan
from pages.views.classroom import lesson_plan, records
from pages.views.join import form
from pages.views.rules import kit
from pages.widgets import files
from pages.widgets.table import wire


def main() -> None:
    """Defined here, since Streamlit looks for its settings beside this function's file."""
    shell.run()


app = st.App(
    main,
    lifespan=lifespan,
    routes=[
        assets.ROUTE,
        pictures.ROUTE,
        files.GAME_ROUTE,
        files.PLAYER_ROUTE,
        records.ROUTE,
        kit.ROUTE,
        lesson_plan.ROUTE,
        form.ROUTE,
        wire.ROUTE,
        bell.ROUTE,
    ],
    middleware=[Middleware(Gate), Middleware(Doorkeeper), Middleware(assets.Lasting)],
    on_script_error=shell.apologise,
)
