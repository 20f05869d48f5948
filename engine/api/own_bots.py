"""Opponents that users write: checked at each move, so that a slip is reported with its position and its line."""

import linecache
import random
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import inf
from numbers import Real
from random import Random
from traceback import extract_tb, format_exception_only
from types import FrameType
from typing import Any, TypeVar

from ..bots.bot import Bot, Memory, Odds
from ..game import AnyGame, Move, Refusal, View
from ..notation import as_move
from ..text.catalogue import text

T = TypeVar("T")
Strategy = Callable[[Any, View[Any]], Move | str | Mapping[Any, float]]
"""A function `(game, view)` that returns a move, or a weight for each of several."""
CodeLine = tuple[str, int]  # a file, and a line's number

say = text()


class BotFault(Exception):
    """A user's opponent has raised an exception, or has given no legal move."""

    def __init__(self, what: str, line: CodeLine | None = None, where: str = "", game: int = 0) -> None:
        super().__init__(what, line, where, game)
        self.what, self.line, self.where, self.game = what, line, where, game  # the last counts from 0 in a series

    def __str__(self) -> str:
        place = self.line and say("python.line", file=self.line[0], number=self.line[1])
        code = self.line and linecache.getline(*self.line).strip()
        return "\n".join(filter(None, (self.what, place and f"  {place}", code and f"    {code}", self.where)))


def raised(name: str, error: BaseException, file: str | None, where: str = "") -> BotFault:
    """With the last line of the user's own file that the exception came through."""
    lines = [(frame.filename, frame.lineno or 0) for frame in extract_tb(error.__traceback__)[1:]]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno or 0))
    own = [line for line in lines if line[0] == file] or lines[:1]
    cause = format_exception_only(error)[-1].strip()
    return BotFault(say("python.raised", name=name, error=cause), own[-1] if own else None, where)


def _file(function: object) -> str | None:
    return getattr(getattr(function, "__code__", None), "co_filename", None)


def _last_return(function: object, again: Callable[[], object], answer: object) -> CodeLine | None:
    """Where the function gave this answer, found by asking it again; failing that, where it begins."""
    if not (code := getattr(function, "__code__", None)):
        return None
    returns, earlier = [], sys.getprofile()

    def note(frame: FrameType, event: str, value: object) -> None:
        if event == "return" and frame.f_code is code and repr(value) == repr(answer):
            returns.append(frame.f_lineno)

    sys.setprofile(note)
    with suppress(Exception):
        again()
    sys.setprofile(earlier)
    return code.co_filename, returns[-1] if returns else code.co_firstlineno


def _legal(game: AnyGame, view: View[Any], given: object) -> Move | None:
    with suppress(Refusal):
        if (move := as_move(game, given)) in view.choices:
            return move
    return None


def _as_odds(game: AnyGame, view: View[Any], answer: object) -> Odds:
    """Raises a `Refusal` that says what is wrong with the answer."""
    odds: dict[Move, float] = {}
    for given, weight in answer.items() if isinstance(answer, Mapping) else [(answer, 1)]:
        if not (isinstance(weight, Real) and 0 <= float(weight) < inf):
            raise Refusal("bad_weight", move=repr(given), weight=repr(weight))
        if (move := _legal(game, view, given)) is not None:
            odds[move] = odds.get(move, 0) + float(weight)
        elif weight:
            raise Refusal("illegal_move", move=repr(given)[:80])
    if not any(odds.values()):
        raise Refusal("no_weight")
    return odds


def _position(game: AnyGame, view: View[Any]) -> str:
    from .words import position

    return position(game, view)


def _seeded(seed: int, work: Callable[[], T]) -> T:
    """So that a bot which calls the `random` module repeats from the series' seed."""
    state = random.getstate()
    random.seed(seed)
    try:
        return work()
    finally:
        random.setstate(state)


def checked(own: Strategy | Bot, name: str) -> Bot:
    function = own.odds if isinstance(own, Bot) else own

    def odds(game: AnyGame, view: View[Any], memory: Memory, rng: Random) -> Odds:
        seed = rng.getrandbits(64)

        def ask() -> object:
            if isinstance(own, Bot):
                return _seeded(seed, lambda: own.odds(game, view, memory, Random(seed + 1)))
            return _seeded(seed, lambda: own(game, view))

        try:
            answer = ask()
        except (Exception, SystemExit) as error:
            raise raised(name, error, _file(function), _position(game, view)) from error
        try:
            return _as_odds(game, view, answer)
        except Refusal as refusal:
            line = _last_return(function, ask, answer)
            raise BotFault(f"{name} {refusal}", line, _position(game, view)) from None

    def guarded(work: Callable[..., Memory]) -> Callable[..., Memory]:
        def call(*args: Any) -> Memory:
            try:
                return work(*args)
            except Exception as error:
                raise raised(name, error, _file(work)) from error

        return call

    return Bot(odds, guarded(own.learn), guarded(own.meet)) if isinstance(own, Bot) else Bot(odds)
