"""The addresses at which the app can be opened."""

import os
import secrets
import socket
from functools import cache
from ipaddress import ip_address

import psutil
import streamlit as st

LOOPBACK = ("localhost", "127.0.0.1", "::1")
EVERYWHERE = ("0.0.0.0", "::")
OWNER_TOKEN = secrets.token_urlsafe(24)  # new at each start


def own_addresses() -> list[str]:
    """This machine's, on the networks that it is connected to; the likeliest to be the room's first."""
    states = psutil.net_if_stats()
    own = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in states and states[name].isup
    ]
    usable = (found for found in own if not (ip_address(found).is_loopback or ip_address(found).is_link_local))
    # A virtual machine's or a container's network usually gives this machine its first number.
    return sorted(usable, key=lambda found: (found.endswith(".1"), not found.startswith("192.168.")))


def local_addresses() -> list[str]:
    """Where the room opens: never at an address that the internet can reach, unless the user names it."""
    named = os.environ.get("PITCH_AND_ROWS_ROOM", "").split()
    return named or [found for found in own_addresses() if not ip_address(found).is_global]


def network_addresses(host: str) -> list[str]:
    """The addresses at which other machines reach a server on this host."""
    if host in EVERYWHERE:
        return own_addresses()
    return [] if ip_address(socket.getaddrinfo(host, None)[0][4][0]).is_loopback else [host]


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
