"""What the server does as it starts and stops."""

import logging
import sys
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from logging.handlers import RotatingFileHandler
from threading import Timer

import click
import streamlit as st
from starlette.types import ASGIApp

from engine import folders
from engine.store.database import database
from engine.text.catalogue import text
from pages.app import addresses
from pages.app.door import door

OPEN_FILES = 4096


def _log_faults() -> None:
    with suppress(OSError):
        folders.home().mkdir(parents=True, exist_ok=True, mode=0o700)
    file = RotatingFileHandler(folders.fault_log(), maxBytes=1_000_000, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    file.setLevel(logging.WARNING)
    file.setFormatter(logging.root.handlers[0].formatter)
    for name in ("", "uvicorn.error"):  # uvicorn's does not pass its records on
        logging.getLogger(name).addHandler(file)


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, OPEN_FILES) if hard > 0 else OPEN_FILES, hard))


def _announce() -> None:
    click.echo(text()("command.started", address=addresses.owner_link()))
    for address in door.urls:
        click.echo(text()("command.classroom", address=address))
    if not st.get_option("server.headless"):
        opener = Timer(0.2, webbrowser.open, [addresses.owner_link()])  # by then the port is open
        opener.daemon = True
        opener.start()


@asynccontextmanager
async def lifespan(app: ASGIApp) -> AsyncIterator[None]:
    _log_faults()
    _allow_more_open_files()
    database()
    door.fit(app)
    _announce()
    yield
    database().close()
