"""Who has won how often among the same people, by name, on one device or on several."""

from collections.abc import Iterable

from msgspec import Struct

from ..store.player_store import PlayerStore
from .sitting import Seats

Party = frozenset[str]  # people's names, in one case


class WinTally(Struct):
    games: int
    wins: dict[str, int]  # by name, the most first; a shared win counts for each, and a draw of all for nobody


def _names(seats: Seats) -> dict[int, str]:
    """The people's, by seat; none unless each has a name of their own."""
    named = {seat: name for seat, name in enumerate(seats.names) if name and seat in seats.company}
    return named if len({name.casefold() for name in named.values()}) == len(seats.company) > 1 else {}


def party_of(seats: Seats) -> Party:
    return frozenset(name.casefold() for name in _names(seats).values())


def wins_by_party(stores: Iterable[PlayerStore]) -> dict[Party, WinTally]:
    """The party that played last comes first. A match that several of these players hold counts once."""
    matches = {(entry.played, entry.scores): setting for store in stores for entry, setting in store.together()}
    found: dict[Party, WinTally] = {}
    for (_, scores), setting in sorted(matches.items(), key=lambda match: match[0], reverse=True):
        names, winners = _names(setting.seats), setting.game.leaders(scores)
        if not names or setting.seats.stood_in:
            continue
        tally = found.setdefault(party_of(setting.seats), WinTally(0, dict.fromkeys(names.values(), 0)))
        won = {names[seat].casefold() for seat in winners if seat in names and len(winners) < len(scores)}
        counted = ((name, wins + (name.casefold() in won)) for name, wins in tally.wins.items())
        tally.games, tally.wins = tally.games + 1, dict(sorted(counted, key=lambda line: -line[1]))
    return found
