"""Names and faces for the seats."""

from collections.abc import Sequence

from engine.bots.roster import FACES
from engine.game import AnyGame
from engine.tables.sitting import PERSON, Sitting
from engine.text.narration import Cast
from pages.app.session import Visit
from pages.boards import AnyPainter, painter_for
from pages.boards.painter import Viewpoint

PEOPLE = "🙂😎🤠🤓😺🤖👽🐼🐸🐵"
GUESTS = "🐰🐻🐧🐨🐯🐶🐮🐷🐭"


def _painter(here: Visit, game: AnyGame, names: Sequence[str], faces: Sequence[str], you: int | None) -> AnyPainter:
    return painter_for(game, Viewpoint(here.t, Cast(tuple(names), you), tuple(faces), you or 0, here.narrow))


def for_sitting(here: Visit, sitting: Sitting, you: int | None = None) -> AnyPainter:
    """A lone person is "you", unless another seat is named. A second bot of a kind is one of its kin."""
    t, seats = here.t, sitting.seats
    you = seats.people[0] if you is None and len(seats.people) == 1 else you
    given = dict(enumerate(seats.names))
    names, faces = [], []
    for seat, player in enumerate(seats.players):
        nth = seats.players[: seat + 1].count(player)
        if player == PERSON:
            names.append(given.get(seat) or t("app.person", number=nth))
            faces.append(PEOPLE[nth - 1])
        else:
            names.append(t(f"games.bot.{player}.{'name' if nth == 1 else 'kin'}").split()[max(0, nth - 2)])
            faces.append(FACES[player])
    if you is not None:
        names[you] = t("story.you")
    return _painter(here, sitting.match.game, names, faces, you)


def for_example(here: Visit, game: AnyGame) -> AnyPainter:
    """You in seat 0, with storybook animals: for lessons, the sandbox and the like."""
    guests = range(game.seats - 1)
    names = [here.t("story.you"), *(here.t(f"app.guest.{guest + 1}") for guest in guests)]
    return _painter(here, game, names, [PEOPLE[0], *GUESTS[: len(guests)]], 0)
