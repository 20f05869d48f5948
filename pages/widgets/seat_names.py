"""Names and faces for the seats."""

from collections import Counter
from collections.abc import Sequence

from engine.boards.painter import AnyPainter, Viewpoint
from engine.boards.presentation import painter_for
from engine.game import AnyGame
from engine.tables.sitting import Seats
from engine.text.catalogue import Text
from engine.text.narration import Cast
from pages.app.session import Visit

_FACES = {  # a bot's own, then its kin's
    "random": "🐣🐥🐔🦆🐧🐦🦃🦜🦢",
    "highest": "🦁",
    "greedy": "🐹🐭🐰🦔🐨🐼🦝🐷🐻",
    "flat": "🐙🦑🦀🐠🐳🐬🦐🐡🐢",
    "reader": "🦊",
    "partner": "🦎🐢🐊🐍🦕🦖🐲🐌🐞",
    "master": "🦉🦅🦚🦩🦜🦢🐧🦆🦇",
}
PEOPLE = "🙂😎🤠🤓😺🤖👽🐶🐸🐵"
GUESTS = "🐰🐻🐧🐨🐯🐶🐮🐷🐭"


def face(bot: str, nth: int = 1) -> str:
    faces = _FACES.get(bot, "🤖")
    return faces[(nth - 1) % len(faces)]


def bot_name(t: Text, bot: str, nth: int = 1) -> str:
    """The second and later bots of a kind take the names of its kin, or else a number."""
    name, kin = f"games.bot.{bot}.name", f"games.bot.{bot}.kin"
    first = t(name) if t.has(name) else bot
    if nth == 1:
        return first
    return t(kin).split()[nth - 2] if t.has(kin) else f"{first} {nth}"


def character(t: Text, bot: str) -> str:
    return f"{face(bot)} {bot_name(t, bot)}"


def _told_apart(names: Sequence[str], faces: Sequence[str]) -> list[str]:
    """Where seats share a name, each has its face before it."""
    counts = Counter(name.casefold() for name in names)
    return [f"{own} {name}" if counts[name.casefold()] > 1 else name for name, own in zip(names, faces, strict=True)]


def _painter(here: Visit, game: AnyGame, names: Sequence[str], faces: Sequence[str], you: int | None) -> AnyPainter:
    cast = Cast(tuple(names), you)
    return painter_for(game, Viewpoint(here.t, cast, tuple(faces), you or 0, here.upright, shows_hand=you is not None))


def for_seats(here: Visit, game: AnyGame, seats: Seats, you: int | None = None) -> AnyPainter:
    """A lone person is "you", unless another seat is named."""
    t = here.t
    you = seats.people[0] if you is None and len(seats.people) == 1 else you
    given = dict(enumerate(seats.names))
    names, faces = [], []
    for seat, player in enumerate(seats.players):
        if seat in seats.company:
            nth = seats.company.index(seat) + 1
            names.append(given.get(seat) or t("app.person", number=nth))
            faces.append(PEOPLE[nth - 1])
        else:
            nth = seats.players[: seat + 1].count(player)
            names.append(bot_name(t, player, nth))
            faces.append(face(player, nth))
    if you is not None:
        names[you] = t("story.you")
    return _painter(here, game, _told_apart(names, faces), faces, you)


def against(here: Visit, game: AnyGame, name: str, their_face: str) -> AnyPainter:
    """You in seat 0, and one other."""
    return _painter(here, game, (here.t("story.you"), name), (PEOPLE[0], their_face), 0)


def for_example(here: Visit, game: AnyGame, you: int = 0) -> AnyPainter:
    """You, with storybook animals: for the sandbox and the like."""
    guests = range(game.seats - 1)
    names, faces = [here.t(f"app.guest.{guest + 1}") for guest in guests], list(GUESTS[: len(guests)])
    names.insert(you, here.t("story.you"))
    faces.insert(you, PEOPLE[0])
    return _painter(here, game, names, faces, you)
