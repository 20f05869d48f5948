"""A match as people and bots sit at it: who is where, what has been chosen in secret, and what help was had."""

import secrets
from collections.abc import Callable, Iterable
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from .. import notation, record
from ..bots.partner import Level
from ..game import AnyGame, Lay, Move, Refusal
from ..match import Match, MatchStep, stream
from ..variants import variant_of

PERSON = "person"
FRIEND = "friend"  # a person at another device
LONGEST_NAME = 20

Name = Annotated[str, Meta(max_length=LONGEST_NAME, pattern=r"^[^\ud800-\udfff]*$")]
Occupant = Annotated[str, Meta(pattern=r"^[a-zA-Z0-9_-]{1,30}\Z")]  # one of those, or any bot's name
Count = Annotated[int, Meta(ge=0)]


class Seats(Struct, frozen=True):
    """The app's own part of a saved game, under the key `seats`."""

    players: tuple[Occupant, ...]
    seed: Count
    names: tuple[Name, ...] = ()  # of the people, by seat; may be short or blank
    undos: Count = 0
    hinted: bool = False  # or has looked at the file, which shows every hand
    guided: bool = False
    opened: bool = False  # came from a file, which shows every hand
    stood_in: bool | UnsetType = UNSET  # another bot has moved for one that this version does not have
    level: Level | UnsetType = UNSET  # the partner's, for the whole match
    covered: tuple[int, ...] | UnsetType = UNSET  # the moves that a bot made for the person, who was away
    keeping: tuple[int, ...] = ()  # seats that keep their matches for now
    chosen: tuple[tuple[int, str], ...] = ()  # secret moves that wait for the other seats'

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player == PERSON)

    @property
    def company(self) -> tuple[int, ...]:
        """The people, with those at other devices."""
        return tuple(seat for seat, player in enumerate(self.players) if player in (PERSON, FRIEND))

    @property
    def assisted(self) -> bool:
        return bool(self.undos or self.hinted or self.stood_in)

    @property
    def counts(self) -> bool:
        """Whether the match tells how its one player really plays."""
        return len(self.company) == 1 and not (self.assisted or self.opened or self.covered)

    def first_person(self, among: Iterable[int]) -> int | None:
        return next((seat for seat in among if self.players[seat] == PERSON), None)

    def draw_is_best(self, game: AnyGame) -> bool:
        """Whether the opponent knows a way never to lose, so that a draw is a success."""
        return any(variant_of(game).plays_safe(game, name, self.level or 0) for name in self.players)


Think = Callable[["Sitting", int], Move | None]  # a bot's move for that seat, or None while it is still thinking


class Sitting(Struct, frozen=True):
    match: Match
    seats: Seats

    @staticmethod
    def begin(game: AnyGame, seats: Seats) -> "Sitting":
        return Sitting(Match.begin(game).deal(seats.seed), seats)

    @staticmethod
    def shuffled(game: AnyGame, players: tuple[str, ...], **seats: Any) -> "Sitting":
        """A new match, from a seed that nobody knows."""
        return Sitting.begin(game, Seats(players, secrets.randbits(53), **seats))

    def change(self, **changes: Any) -> "Sitting":
        return Sitting(self.match, replace(self.seats, **changes))

    @property
    def due(self) -> list[int]:
        """The seats that have yet to decide."""
        chosen = dict(self.seats.chosen)
        return [seat for seat, legal in enumerate(self.match.choices) if legal and seat not in chosen]

    @property
    def asked(self) -> int | None:
        """The person who is to decide now."""
        return self.seats.first_person(self.due)

    @property
    def absent(self) -> tuple[str, ...]:
        """Those in the seats who cannot move here: friends, and bots that this version does not have."""
        known = (PERSON, *variant_of(self.match.game).opponents)
        return tuple(dict.fromkeys(name for name in self.seats.players if name not in known))

    def mover(self, seat: int) -> str:
        """The bot that moves for a seat. The gentlest stands in for an absent one."""
        name = self.seats.players[seat]
        return variant_of(self.match.game).gentlest if name in self.absent else name

    def choose(self, seat: int, move: Move) -> "Sitting":
        game = self.match.game
        if seat not in self.due:
            raise Refusal("not_your_turn")
        if move not in self.match.choices[seat]:
            raise game.objection(self.match.state, seat, move)
        return self.change(chosen=(*self.seats.chosen, (seat, notation.write_move(game, move))))

    def _keeps(self, state: Any, seat: int) -> bool:
        """Whether the seat passes unasked: it keeps its matches, and this is not its last chance to lay them."""
        if seat not in self.seats.keeping:
            return False
        view = self.match.game.view(state, seat)
        return bool(view.hand) and Lay() in view.choices

    def settle(self, think: Think) -> "Sitting":
        """Play on until a person has to decide, a bot needs more time, or the match is over."""
        sitting = self
        while not (match := sitting.match).outcome.over:
            if (asked := sitting.asked) is not None:
                if not sitting._keeps(match.state, asked):
                    break
                sitting = sitting.choose(asked, Lay())
            moves = {seat: think(sitting, seat) for seat in sitting.due}
            if None in moves.values():
                break
            moves |= {seat: notation.read_move(match.game, word) for seat, word in sitting.seats.chosen}
            match = match.play([moves.get(seat) for seat in range(match.game.seats)]).deal(self.seats.seed)
            sitting = Sitting(match, replace(sitting.seats, chosen=()))
            if self.absent:
                sitting = sitting.change(stood_in=True)
        return sitting

    def _decided(self, step: MatchStep) -> bool:
        return any(
            step.moves[seat] is not None and not (step.moves[seat] == Lay() and self._keeps(step.before, seat))
            for seat in self.seats.people
        )

    @property
    def can_undo(self) -> bool:
        return bool(self.seats.chosen) or any(map(self._decided, self.match.steps))

    def undo(self) -> "Sitting":
        """Take back a person's last decision. The bots then draw afresh."""
        match, seed = self.match, self.seats.seed
        if not self.seats.chosen:
            match = match.rewind(next(n for n in reversed(range(len(match.steps))) if self._decided(match.steps[n])))
            if match.deals[match.dealt :] and match.deals[-1] == match.game.shuffle(stream(seed, "deal", match.dealt)):
                match = replace(match, deals=match.deals[:-1])  # the seed will deal it again
        return Sitting(match, self.seats).change(chosen=(), undos=self.seats.undos + 1)

    def write(self) -> dict[str, Any]:
        return record.write(self.match) | {"seats": msgspec.to_builtins(self.seats)}

    @staticmethod
    def read(saved: dict[str, Any]) -> "Sitting":
        """What `write` wrote."""
        return _seated(record.read(saved), saved.get("seats"))

    @staticmethod
    def open(saved: dict[str, Any], seed: int = 0) -> "Sitting":
        """Any saved game. Lacking seats, a person takes seat 0 against the gentlest bot."""
        match = record.read(saved)
        try:
            return _seated(match, saved.get("seats"))
        except Refusal:
            rest = [variant_of(match.game).gentlest] * (match.game.seats - 1)
            return Sitting(match.deal(seed), Seats((PERSON, *rest), seed, opened=True))


def _seated(match: Match, written: object) -> Sitting:
    if isinstance(written, dict) and isinstance(written.get("players"), list):
        written = written | {"players": [str(name).strip().lower() for name in written["players"]]}
    seats: Seats = record.convert(written, Seats, "not_a_record")
    if not seats.people or len(seats.players) != match.game.seats:
        raise Refusal("not_a_record")
    sitting = Sitting(match.deal(seats.seed), replace(seats, chosen=()))
    for seat, word in seats.chosen:
        sitting = sitting.choose(seat, notation.read_move(match.game, word) or Lay())
    return sitting
