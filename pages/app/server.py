"""Starts Streamlit on the app: on loopback, unless a host opens it to a network."""

import gc
import socket
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any

import click
import psutil
from streamlit import config, net_util
from streamlit.web import bootstrap

from engine.game import Refusal
from engine.text.catalogue import text

LOOPBACK = ["localhost", "127.0.0.1", "::1"]
FIRST_PORT = 8501


def network_addresses(host: str) -> list[str]:
    """The addresses at which other machines reach a server on this host."""
    address = ip_address(socket.getaddrinfo(host, None)[0][4][0])
    if not address.is_unspecified:
        return [] if address.is_loopback else [host]
    own = (
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    )
    return [found for found in own if not (ip_address(found).is_loopback or ip_address(found).is_link_local)]


def _free_port(host: str, ports: range) -> int:
    for port in ports:
        try:
            with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET):
                return port
        except OSError as error:
            cause = error.strerror
    raise Refusal("cannot_listen", host=host, cause=cause)


def stay_home() -> None:
    """Streamlit asks the internet for this machine's address when a foreign page knocks. No setting stops that."""
    net_util.get_external_ip = cache(lambda: None)


def send_at_once() -> None:
    """Streamlit leaves Nagle's algorithm on, which holds the end of each page back by 40 ms.

    New connections inherit the setting from the listening socket.
    """
    for found in gc.get_objects():
        if type(found) is socket.socket:
            with suppress(OSError):  # closed, or not TCP
                found.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)


def serve(script: Path, host: str, port: int | None, *, browser: bool) -> None:
    port = _free_port(host, range(port, port + 1) if port else range(FIRST_PORT, FIRST_PORT + 20))
    shared = network_addresses(host)
    own = "localhost" if host in ("0.0.0.0", "::", *LOOPBACK) else host
    name = socket.gethostname()
    options: dict[str, Any] = {
        "server.address": host,
        "server.port": port,
        "server.headless": not browser,
        "server.allowedHosts": [*LOOPBACK, host, *shared, *([name, f"{name}.local"] if shared else [])],
        "browser.serverAddress": own,
        "logger.hideWelcomeMessage": True,
    }
    click.echo(text()("command.started", address=f"http://{own}:{port}"))
    for address in shared:
        click.echo(text()("command.classroom", address=f"http://{address}:{port}"))
    stay_home()
    config._main_script_path = str(script)  # so that the theme beside it is found
    bootstrap.load_config_options(options)
    bootstrap.run(str(script), False, [], options)
