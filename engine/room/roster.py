"""The class: the players who have come in with the room's code. Their browsers are the ones that are let in."""

from ..game import Refusal
from ..store import removals
from ..store.browsers import Browser, Player, named_players, tidy
from ..store.database import database
from ..store.player_store import PlayerStore
from ..store.removals import Removal
from ..store.rows import new_id

MOST_PUPILS = 60
CLASS = PlayerStore("the class")  # holds all that is deleted with the class
PUPIL = "pupil:"  # with a player's id, a note that is true until they are removed

_ENROLLED = f"WHERE '{PUPIL}' || id IN (SELECT key FROM notes WHERE owner = '{CLASS.player}' AND value = 'true')"


def pupils() -> list[Player]:
    """In the order in which they joined."""
    return list(named_players(_ENROLLED).values())


def pupils_at(browser: str) -> list[Player]:
    return list(named_players(f"{_ENROLLED} AND browser = ?", browser).values())


def is_pupil(player: Player) -> bool:
    return CLASS.note(PUPIL + player.id) is True


def _free_name(typed: str, player: Player | None) -> str:
    name = tidy(typed)
    if not name:
        raise Refusal("no_name")
    if any(other != player and other.name.casefold() == name.casefold() for other in pupils()):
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

    return database().atomically(join)


def rename(pupil: Player, typed: str) -> Player:
    return database().atomically(lambda: pupil.named(_free_name(typed, pupil)))


def move(pupil: Player, browser: Browser) -> Player:
    """To another device, with all their stars, games and seats."""

    def hand_on() -> Player:
        database().write("UPDATE players SET browser = ? WHERE id = ?", (browser.id, pupil.id))
        browser.choose(moved := Player(pupil.id, pupil.name, browser.id))
        return moved

    return database().atomically(hand_on)


def remove(pupil: Player, by: Browser) -> Removal:
    def strike_off() -> Removal:
        CLASS.set_note(PUPIL + pupil.id, False)
        return removals.empty(pupil, "player", by)

    return database().atomically(strike_off)


def readmit(removal: Removal) -> Player:
    """Undo a removal."""

    def bring_back() -> Player:
        pupil = removals.undo(removal)
        if not is_pupil(pupil):
            _free_name(pupil.name, None)
            _take_in(pupil)
        return pupil

    return database().atomically(bring_back)


def everyone_ever() -> list[str]:
    """The ids of the pupils, with those who were removed."""
    return [key.removeprefix(PUPIL) for key in CLASS.notes(PUPIL)]


def erase() -> None:
    """Delete the pupils and all the class's notes, for good."""

    def delete() -> None:
        for player in (*everyone_ever(), CLASS.player):
            removals.erase(player)

    database().atomically(delete)
    database().scrub()
