"""Card Football and Card Race."""

from ..bots.partner import PARTNER, Scale
from ..bots.simple import HIGHEST, LOWEST, RANDOM
from ..game import Progress
from ..games.football import Football
from ..games.race import Race
from ..lessons.courses import football, race
from ..sandbox import examples
from ..sandbox.duels import PitchEditor, TrackEditor
from ..sandbox.experiment import Sandbox
from .variant import Experts, HeadStart, Variant

QUICK_BOTS = {"random": RANDOM, "highest": HIGHEST}
SAFE_LEVEL = 0.85  # from which the partner always plays its highest card in a plain race


def football_experts() -> Experts:
    from ..bots import football, reader
    from ..coach.football import FootballCoach

    def warm_up(progress: Progress) -> None:
        football.warm_up(progress)
        reader.warm_up(Football())

    scale = Scale(((0, football.CLUMSY), (0.25, RANDOM), (1, football.MASTER)), curve=4)
    head_start = HeadStart(lambda game, progress: football.warm_up(progress), reader.warm_up)
    return Experts({"reader": reader.READER, "master": football.MASTER}, FootballCoach(), warm_up, scale, head_start)


def race_experts() -> Experts:
    from ..bots import race, reader
    from ..coach.race import RaceCoach

    def warm_up(progress: Progress) -> None:
        race.warm_up(progress)
        reader.warm_up(Race())

    scale = Scale(((0, LOWEST), (0.3, RANDOM), (SAFE_LEVEL, HIGHEST), (1, race.MASTER)))
    head_start = HeadStart(lambda game, progress: race.warm_up_plain(progress), reader.warm_up)
    return Experts({"reader": reader.READER, "master": race.MASTER}, RaceCoach(), warm_up, scale, head_start)


def races_safely(game: Race, name: str, level: float) -> bool:
    knows = level >= SAFE_LEVEL if name == PARTNER else name in ("highest", "reader", "master")
    return knows and not game.ace_beats_king


FOOTBALL = Variant(
    name="football",
    game=Football(),
    first_game=Football(),
    quick_bots=QUICK_BOTS,
    experts=football_experts,
    ladder=("random", "master", "highest", "reader"),
    stars={"random": 1, "master": 2, "highest": 3, "reader": 4},
    course=football.COURSE,
    sandbox=Sandbox(PitchEditor, examples.FOOTBALL),
)
RACE = Variant(
    name="race",
    game=Race(),
    first_game=Race(),
    quick_bots=QUICK_BOTS,
    experts=race_experts,
    ladder=("random", "master", "reader"),  # `highest` would give the secret away
    stars={"random": 1, "master": 5, "reader": 5},
    plays_safe=races_safely,
    course=race.COURSE,
    sandbox=Sandbox(TrackEditor, examples.RACE),
)
