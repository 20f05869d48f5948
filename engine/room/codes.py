"""The short codes that let a device in: the room's, and a pupil's own for moving to another device."""

import secrets
from threading import Lock
from time import monotonic

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from ..game import Refusal

DIGITS = 6
PERSONAL_MINUTES = 10
FROM_ONE_ADDRESS, FROM_ALL = RateLimitItemPerMinute(5), RateLimitItemPerMinute(100)  # wrong codes


class Codes:
    """They are held in memory alone, so each start has new ones."""

    def __init__(self) -> None:
        self._personal: dict[str, tuple[str, float]] = {}  # by player: the code, and when it lapses
        self._used: set[str] = set()
        self._guesses, self._lock = MovingWindowRateLimiter(MemoryStorage()), Lock()
        self.room = ""
        self.renew()

    def _fresh(self) -> str:
        taken = {self.room, *(code for code, _ in self._personal.values())}
        while (code := f"{secrets.randbelow(10**DIGITS):0{DIGITS}}") in taken:
            pass
        return code

    def renew(self) -> None:
        """The room's code so far lets nobody else in."""
        self.room = self._fresh()

    def issue(self, player: str) -> None:
        with self._lock:
            self._used.discard(player)
            self._personal[player] = self._fresh(), monotonic() + 60 * PERSONAL_MINUTES

    def personal(self, player: str) -> str | None:
        """The player's own code, until it is used or lapses."""
        code, until = self._personal.get(player, (None, 0))
        return code if monotonic() < until else None

    def was_used(self, player: str) -> bool:
        """Whether the code that the player was last issued has let a device in."""
        return player in self._used

    def redeem(self, typed: str, address: str) -> str | None:
        """The player whose own code this is, or None for the room's. A wrong one counts against the address."""
        code = "".join(str(int(each)) for each in typed if each.isdecimal())
        limits = (FROM_ONE_ADDRESS, address), (FROM_ALL, "all")
        with self._lock:
            if not all(self._guesses.test(*limit) for limit in limits):
                raise Refusal("too_many_codes")
            if secrets.compare_digest(code, self.room):
                return None
            for player in self._personal:
                if code == self.personal(player):
                    self._used.add(player)
                    del self._personal[player]
                    return player
            for limit in limits:
                self._guesses.hit(*limit)
        raise Refusal("wrong_code")


CODES = Codes()
