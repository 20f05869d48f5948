"""Starts the server on the app, which it knows only by name."""

import os
import socket
from typing import Any

import uvicorn

from .folders import ENGINE
from .game import Refusal

FIRST_PORT = 8501
SETTINGS: dict[str, Any] = {  # uvicorn's
    "log_config": None,  # Streamlit sets uvicorn's logging up
    "access_log": False,
    "backlog": 256,
    "proxy_headers": False,
    "ws_ping_interval": 10,
    "ws_ping_timeout": 30,
    "timeout_keep_alive": 2,  # an idle connection is an open file, and macOS allows 256
    "timeout_graceful_shutdown": 2,
}


def _free_port(host: str, ports: range) -> int:
    for port in ports:
        try:
            with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET):
                return port
        except OSError as error:
            cause = error.strerror
    raise Refusal("cannot_listen", host=host, cause=cause)


def launch(host: str, port: int | None, *, browser: bool) -> None:
    port = _free_port(host, range(port, port + 1) if port else range(FIRST_PORT, FIRST_PORT + 20))
    settings = {"ADDRESS": host, "PORT": port, "HEADLESS": not browser}  # as `streamlit run` would have set them
    os.environ.update({f"STREAMLIT_SERVER_{name}": str(value) for name, value in settings.items()})
    uvicorn.run("streamlit_app:app", app_dir=str(ENGINE.parent), host=host, port=port, **SETTINGS)
