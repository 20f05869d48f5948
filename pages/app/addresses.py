"""The addresses at which the app can be opened."""

import secrets
import socket
from functools import cache
from ipaddress import ip_address

import psutil
import streamlit as st

LOOPBACK = ("localhost", "127.0.0.1", "::1")
EVERYWHERE = ("0.0.0.0", "::")
OWNER_TOKEN = secrets.token_urlsafe(24)  # new at each start


def network_addresses(host: str) -> list[str]:
    """The addresses at which other machines reach a server on this host."""
    if host not in EVERYWHERE:
        return [] if ip_address(socket.getaddrinfo(host, None)[0][4][0]).is_loopback else [host]
    own = (
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET
    )
    return [found for found in own if not (ip_address(found).is_loopback or ip_address(found).is_link_local)]


def listening_on() -> str:
    return str(st.get_option("server.address"))


def url(host: str, port: int | None = None) -> str:
    """With one name for this machine, so that a browser on it keeps one cookie."""
    name = "localhost" if host in LOOPBACK + EVERYWHERE else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port or st.get_option('server.port')}"


def owner_link() -> str:
    return f"{url(listening_on())}/?token={OWNER_TOKEN}"


@cache
def known_hosts() -> frozenset[str]:
    """Any other name may be a foreign site's, pointed at this machine."""
    host, machine = listening_on(), socket.gethostname()
    shared = network_addresses(host)
    names = (*LOOPBACK, host, *shared, *([machine, f"{machine}.local"] if shared else []))
    return frozenset(name.lower() for name in names)
