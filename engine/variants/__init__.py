"""The games by name, and the five variants that the app teaches."""

from ..game import AnyGame
from ..games.circle import Circle
from ..games.football import Football
from ..games.race import Race
from ..games.rows import Rows

VARIANTS: dict[str, AnyGame] = {
    "football": Football(),
    "race": Race(),
    "rows": Rows(),
    "circle": Circle(),
    "matchsticks": Circle(matchsticks=True),
}
FIRST_GAMES = VARIANTS | {"rows": Rows(deals=1)}  # short enough to finish after a course
GAMES: dict[str, type[AnyGame]] = {game.name: type(game) for game in VARIANTS.values()}


def variant_of(game: AnyGame) -> str:
    return "matchsticks" if isinstance(game, Circle) and game.matchsticks else game.name
