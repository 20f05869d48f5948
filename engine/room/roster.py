"""The class: the players who have come in with the room's code. Their browsers are the ones that are let in."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from ..game import Refusal
from ..store import removals
from ..store.browsers import SETTINGS, Browser, Player, named_players, tidy
from ..store.database import database
from ..store.player_store import PlayerStore
from ..store.removals import Removal
from ..store.rows import NONSENSE, new_id
from ..tables.sitting import FRIEND
from . import tabs

T = TypeVar("T")

MOST_PUPILS = 60
CLASS = PlayerStore("the class")  # holds all that is deleted with the class
PUPIL = "pupil:"  # with a player's id, a note that is true until they are removed
ROSTER = "roster"  # the topic of pages that list or count the pupils

_ENROLLED = f"WHERE '{PUPIL}' || id IN (SELECT key FROM notes WHERE owner = '{CLASS.player}' AND value = 'true')"


def pupils() -> list[Player]:
    """In the order in which they joined."""
    return list(named_players(_ENROLLED).values())


def pupils_at(browser: str) -> list[Player]:
    return list(named_players(f"{_ENROLLED} AND browser = ?", browser).values())


def is_pupil(player: Player) -> bool:
    return CLASS.note(PUPIL + player.id) is True


def _change(work: Callable[[], T]) -> T:
    done = database().atomically(work)
    tabs.ring(ROSTER)
    return done


def listed(player: str) -> Player:
    """The pupil with this id, as they are now."""
    if found := named_players(f"{_ENROLLED} AND id = ?", player).get(player):
        return found
    raise Refusal("not_a_pupil")


def _free_name(typed: str, player: Player | None) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("no_name")
    others = (other for other in pupils() if player is None or other.id != player.id)
    if any(other.name.casefold() == name.casefold() for other in others):
        raise Refusal("name_taken", name=name)
    return name


def _take_in(player: Player) -> None:
    if len(pupils()) >= MOST_PUPILS:
        raise Refusal("room_full", most=MOST_PUPILS)
    CLASS.set_note(PUPIL + player.id, True)


def enrol(browser: Browser, typed: str) -> Player:
    """The browser's player of that name joins, or else a new one, who takes over what its guest has done."""

    def join() -> Player:
        guest = browser.players()[0]
        known = next((each for each in browser.players() if each.name.casefold() == tidy(typed).casefold()), None)
        name = _free_name(typed, known)
        if known and known != guest:
            player = known
        else:  # a pupil may move to another device, so they must not bear this browser's id
            player = Player(new_id(), name, browser.id)
            if known or not guest.name:
                removals.succeed(guest, player)
        if not is_pupil(player):
            _take_in(player)
        browser.choose(player := player.named(player.name))
        return player

    return _change(join)


def rename(pupil: Player, typed: str) -> Player:
    return _change(lambda: listed(pupil.id).named(_free_name(typed, pupil)))


def _leave_device(pupil: Player) -> None:
    """Its new tabs go to a pupil who is still there."""
    browser = Browser(pupil.browser)
    if (others := pupils_at(browser.id)) and browser.usual_player() not in others:
        browser.choose(others[0])


def move(pupil: Player, browser: Browser) -> Player:
    """To another device, with all their stars, games and seats."""

    def hand_on() -> Player:
        database().write("UPDATE players SET browser = ? WHERE id = ?", (browser.id, pupil.id))
        browser.choose(moved := listed(pupil.id))
        _leave_device(pupil)
        return moved

    return _change(hand_on)


def remove(pupil: Player, by: Browser) -> Removal:
    def strike_off() -> Removal:
        removal = removals.empty(listed(pupil.id), "player", by)
        CLASS.set_note(PUPIL + pupil.id, False)
        _leave_device(removal.player)
        return removal

    return _change(strike_off)


def readmit(removal: Removal) -> Player:
    """Undo a removal."""

    def bring_back() -> Player:
        if removal.player.id not in everyone_ever():
            raise Refusal("not_a_pupil")
        if all(pupil.id != removal.player.id for pupil in pupils()):
            _free_name(removal.player.name, None)
            _take_in(removal.player)
        return removals.undo(removal)

    return _change(bring_back)


def everyone_ever() -> list[str]:
    """The ids of the pupils, with those who were removed."""
    return [key.removeprefix(PUPIL) for key in CLASS.notes(PUPIL)]


def _erase_pupil(player: str) -> None:
    """With the settings of their browsers, unless those are the owner's or have other players."""
    choices, chosen = "FROM notes WHERE key = 'player' AND value = ?", (json.dumps(player),)
    holders = database().rows(f"SELECT owner {choices}", chosen)
    removals.erase(player)
    database().write(f"DELETE {choices}", chosen)
    for (holder,) in holders:
        browser = Browser(holder.removeprefix(SETTINGS))
        if not browser.is_owner and all(each.is_blank or is_pupil(each) for each in browser.players()):
            removals.erase(holder)


def _erase_names(players: list[str]) -> None:
    """From the matches that others have played against these."""
    marks = ", ".join("?" * len(players))
    query = f"SELECT name FROM players WHERE id IN ({marks}) UNION SELECT name FROM removals WHERE player IN ({marks})"
    names = {name for (name,) in database().rows(query, players * 2)}
    for match, record in database().rows(f"SELECT id, record FROM matches WHERE players GLOB '*{FRIEND}*'"):
        with suppress(*NONSENSE, KeyError):  # such a row is set aside when its player opens it
            seats = (saved := json.loads(record))["seats"]
            named = zip(seats["players"], seats["names"], strict=False)
            seats["names"] = ["" if kind == FRIEND and name in names else name for kind, name in named]
            database().write("UPDATE matches SET record = ? WHERE id = ?", (json.dumps(saved), match))


def erase() -> None:
    """Delete the pupils and all the class's notes, for good."""

    def delete() -> None:
        _erase_names(everyone_ever())
        for player in everyone_ever():
            _erase_pupil(player)
        removals.erase(CLASS.player)

    _change(delete)
    database().scrub()
