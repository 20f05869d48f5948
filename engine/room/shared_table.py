"""A table at which each person has a device of their own: taking seats, standing in, and agreeing on things."""

from collections.abc import Collection
from time import monotonic
from typing import Any

from msgspec.structs import replace

from ..game import Refusal
from ..store.browsers import Player, named_players
from ..store.player_store import PlayerStore, StoredMatch
from ..tables.match_table import MatchTable, Snapshot
from ..tables.service import Receipt, Seat
from ..tables.sitting import PERSON, Sitting
from ..tables.tally import WinTally, party_of, wins_by_party
from . import tabs
from .shared_keeper import Gathering, SharedKeeper

PATIENCE = 45.0  # seconds for which the others wait, before somebody who is connected counts as absent
LISTED = "tables"  # the topic of pages that list the tables


class Poll:
    """Who has agreed to something, the first being who asked. It lapses when its subject changes."""

    def __init__(self) -> None:
        self._subject: object = None
        self.agreed: list[int] = []
        self.refused_by: int | None = None

    def about(self, subject: object) -> "Poll":
        if subject != self._subject:
            self._subject, self.agreed, self.refused_by = subject, [], None
        return self

    def agree(self, seat: int) -> None:
        self.agreed, self.refused_by = list(dict.fromkeys([*self.agreed, seat])), None

    def missing(self, voters: Collection[int]) -> list[int]:
        return [seat for seat in sorted(voters) if seat not in self.agreed]


class SharedTable(MatchTable):
    keeper: SharedKeeper

    def __init__(self, keeper: SharedKeeper) -> None:
        super().__init__(keeper)
        self.id = keeper.table  # also the topic of the pages that show it
        self._undo, self._rematch = Poll(), Poll()
        self._waiting: tuple[object, float] = None, 0.0  # at which decision, and since when
        self._tally: tuple[str, WinTally | None] = "", None  # after which match

    @property
    def gathering(self) -> Gathering:
        return self.keeper.gathering

    @property
    def sitting(self) -> Sitting:
        return self.position().sitting

    def seat_of(self, player: str) -> Seat:
        return next((seat for seat in self.gathering.taken if self.gathering.places[seat] == player), None)

    def seen_from(self, position: StoredMatch, seat: Seat) -> Snapshot:
        return self._snapshot(position, seat, self.gathering.seats_for(position.sitting.seats, seat))

    def after(self, position: StoredMatch, seat: int, move: str) -> StoredMatch:
        if not self.gathering.started:
            raise Refusal("not_your_turn")
        if self._undo.agreed[:1] == [seat]:  # whoever asked has played on
            self._undo = Poll()
        return super().after(position, seat, move)

    def _arrange(self, away: Collection[int] = (), **changes: Any) -> None:
        """Seat the players, under their names of now, and the opponent in every other seat and for those `away`."""
        stored, before = self.position(), self.gathering
        gathering, seats = replace(before, **changes), range(len(before.places))
        known = named_players(f"WHERE id IN ({', '.join('?' * len(seats))})", *gathering.places)
        names = tuple(known[player].name if player in known else "" for player in gathering.places)
        if gathering.started:
            gathering = replace(
                gathering, struck=tuple(seat for seat in seats if gathering.places[seat] and not names[seat])
            )
            # One seat stays a person's, so that the match waits for somebody to come back.
            people: Collection[int] = set(gathering.taken) - set(away) or gathering.taken or stored.sitting.seats.people
        else:
            gathering = replace(gathering, places=tuple(each if each in known else "" for each in gathering.places))
            people = seats
        players = tuple(PERSON if seat in people else gathering.opponent for seat in seats)
        sitting = stored.sitting.change(players=players, names=names)
        if (sitting, gathering) != (stored.sitting, before):
            self.keeper.save(stored, sitting, gathering)
            self.current()  # which tells the guests, and sets the opponents thinking
            if not before.started:
                self._ring()

    def _ring(self) -> None:
        """The pages that show it, list it, or belong to its players."""
        listed = [LISTED] if self.gathering.host else []
        for topic in (self.id, *listed, *filter(None, self.gathering.places)):
            tabs.ring(topic)

    @property
    def away(self) -> list[int]:
        """The players' seats that have been handed to the opponent."""
        return [seat for seat in self.gathering.taken if seat not in self.sitting.seats.people]

    def follow_players(self) -> None:
        """They may have been renamed or deleted."""
        with self.lock:
            self._arrange(self.away)

    def sit(self, player: Player) -> None:
        with self.lock:
            places = list(self.gathering.places)
            if player.id in places:
                return
            if self.gathering.started or "" not in places:
                raise Refusal("no_seat")
            places[places.index("")] = player.id
            self._arrange(places=tuple(places))

    def stand(self, player: Player) -> None:
        with self.lock:
            if not self.gathering.started:
                self._arrange(places=tuple("" if each == player.id else each for each in self.gathering.places))

    def start(self) -> None:
        with self.lock:
            if self.gathering.taken and not self.gathering.started:
                self._arrange(started=True)

    def close(self) -> None:
        with self.lock:
            self.keeper.close()
            self.current()
        self._ring()

    def misses(self, seat: int) -> bool:
        """Whether its player is elsewhere while the match is on for others, or for the class."""
        with self.lock:
            stored, present = self.current(), self.present()
            is_on = stored is not None and not stored.sitting.match.outcome.over
            return is_on and seat not in present and (bool(present) or not self.gathering.host)

    def call_back(self) -> None:
        """Have the players who are on other pages told that the table is waiting."""
        present = self.present()
        for seat in self.gathering.taken:
            if seat not in present:
                tabs.ring(self.gathering.places[seat])

    def patience_left(self) -> float:
        """Seconds, until those who are still thinking count as absent."""
        stored = self.position()
        if (subject := self.decision(stored, None)) != self._waiting[0]:
            self._waiting = subject, monotonic()
        return self._waiting[1] + PATIENCE - monotonic()

    def absent(self) -> list[int]:
        """The people whom the table need not wait for."""
        with self.lock:
            sitting, present = self.sitting, self.present()
            late = sitting.due if self.patience_left() <= 0 else []
            if sitting.match.outcome.over or not sitting.seats.people[1:]:
                return []
            return [seat for seat in sitting.seats.people if seat not in present or seat in late]

    def hand_over(self, seat: int) -> Receipt:
        with self.lock:
            if seat not in self.absent():
                return "stale"
            self._arrange([*self.away, seat])
            self._undo_if_agreed()
            return "done"

    def take_back(self, seat: int) -> Receipt:
        with self.lock:
            self._arrange(set(self.away) - {seat})
            self._waiting = None, 0.0
            return "done"

    @property
    def undo_poll(self) -> Poll:
        return self._undo.about(self.decision(self.position(), None))

    def can_undo(self, seat: int) -> bool:
        """Their own secret choice, or else the last move that all have seen. A finished match is final."""
        sitting = self.sitting
        has_move = seat in dict(sitting.seats.chosen) or sitting.change(chosen=()).can_undo
        return has_move and seat in sitting.seats.people and not sitting.match.outcome.over

    def agree_to_undo(self, seat: int) -> Receipt:
        with self.lock:
            if not (self.undo_poll.agreed or self.can_undo(seat)):
                return "stale"
            self.undo_poll.agree(seat)
            self._undo_if_agreed()
            self.announce()
            return "done"

    def refuse_undo(self, seat: int) -> Receipt:
        """Whoever asked may also withdraw."""
        with self.lock:
            poll = self.undo_poll
            poll.agreed, poll.refused_by = [], None if poll.agreed[:1] in ([], [seat]) else seat
            self.announce()
            return "done"

    def _undo_if_agreed(self) -> None:
        poll, stored = self.undo_poll, self.position()
        if poll.agreed and not poll.missing(stored.sitting.seats.people) and self.can_undo(poll.agreed[0]):
            has_chosen = poll.agreed[0] in dict(stored.sitting.seats.chosen)
            sitting = stored.sitting if has_chosen else stored.sitting.change(chosen=())
            self.amend(None, self.decision(stored, None), lambda _: replace(stored, sitting=sitting.undo()))

    @property
    def rematch_poll(self) -> Poll:
        return self._rematch.about(self.position().id)

    def agree_to_rematch(self, seat: int) -> Receipt:
        """It begins once all who are at the table have agreed. The others keep their seats."""
        with self.lock:
            sitting, poll = self.sitting, self.rematch_poll
            if not (sitting.match.outcome.over and self.gathering.host):
                return "stale"
            poll.agree(seat)
            if poll.missing(self.present()):
                self.announce()
                return "done"
            self._arrange(set(self.away) - set(poll.agreed))
            seats = self.sitting.seats
            self.seat(Sitting.shuffled(sitting.match.game, seats.players, names=seats.names))
        self.call_back()
        return "done"

    def has_copy(self, seat: Seat) -> bool:
        """Whether the seat's player has got the match, now that it is over."""
        match = self.sitting.match
        return match.outcome.over and seat in self.gathering.as_played(match).taken

    def tally(self) -> WinTally | None:
        """Of these people, once the match is over."""
        with self.lock:
            stored = self.position()
            if self._tally[0] != stored.id:
                gathering = self.gathering.as_played(stored.sitting.match)
                found = wins_by_party(PlayerStore(gathering.places[seat]) for seat in gathering.taken)
                self._tally = stored.id, found.get(party_of(gathering.seats_for(stored.sitting.seats, None)))
            return self._tally[1]
