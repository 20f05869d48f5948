"""All that the pages know of a variant: its board, its printed kit and its rulebook."""

from collections.abc import Callable

from msgspec import Struct

from ..game import AnyGame
from ..games.rows import penalty
from ..text.catalogue import Text
from ..variants import variant_of
from . import paper
from .circle import CirclePainter
from .drawing import Drawing
from .painter import AnyPainter, Viewpoint
from .pitch import PitchPainter
from .rows import RowsPainter
from .track import TrackPainter


class Kit(Struct, frozen=True):
    """What a real table needs beside the rules. Words are keys of kit.toml."""

    line: str  # of the score pad
    lines: int
    players: int
    board: tuple[Callable[[Text], Drawing], str] | None = None  # and how to use it
    type_size: int = 12  # in points
    cards: Callable[[int], int] | None = None  # each card's penalty points, if the game needs a deck of its own


ORIGINS = {"house": "⌂", "borrowed": "↪", "agreed": "✓"}  # of rules that the source does not lay down, with their signs


class Rulebook(Struct, frozen=True):
    """Keys of rules.toml, parted by spaces. The middle of a key may tell where the rule is from: see ORIGINS."""

    sections: dict[str, str]
    credits: str = "source"
    aids: tuple[str, ...] = ()  # further drawers of the Rules page


class Presentation(Struct, frozen=True):
    painter: type[AnyPainter]
    kit: Kit
    rulebook: Rulebook


_CIRCLE_PLAY = {
    "start": "circle.deal circle.house.hands circle.house.order",
    "turn": "table.show",
    "place": "table.a table.b circle.borrowed.wrap",
}
_CIRCLE_SCORE = "circle.points circle.house.raised circle.house.left table.house.share"
_CIRCLE_OPTIONS = "table.in_turn table.house.lead circle.no_wrap circle.deals"

PRESENTATIONS = {
    "football": Presentation(
        PitchPainter,
        Kit("match", 6, 2, (paper.pitch, "pitch")),
        Rulebook(
            {
                "start": "clash.suits football.pitch",
                "clash": "clash.show football.house.spent football.kick football.tie football.house.bonus",
                "goal": "football.house.goal football.half_time football.house.end",
                "tip": "football.tip",
            }
        ),
    ),
    "race": Presentation(
        TrackPainter,
        Kit("race", 7, 2, (paper.track, "track")),
        Rulebook(
            {
                "start": "clash.suits race.pawns race.house.length",
                "clash": "clash.show race.run race.house.tie",
                "round": "race.round race.house.finish race.house.standstill",
                "options": "race.house.track race.house.ace",
            }
        ),
    ),
    "rows": Presentation(
        RowsPainter,
        Kit("deal", 6, 10, cards=penalty),
        Rulebook(
            {
                "start": "rows.deal",
                "turn": "table.show",
                "place": "table.a table.b rows.c",
                "score": "rows.points rows.left rows.end table.house.share",
                "options": "rows.deals table.in_turn table.house.lead",
            },
            "source rows",
        ),
    ),
    "circle": Presentation(
        CirclePainter,
        Kit("deal", 4, 6),
        Rulebook(_CIRCLE_PLAY | {"score": _CIRCLE_SCORE, "options": _CIRCLE_OPTIONS}, "source circle"),
    ),
    "matchsticks": Presentation(
        CirclePainter,
        Kit("deal", 3, 6, type_size=10),
        Rulebook(
            _CIRCLE_PLAY
            | {
                "matches": "matchsticks.halves matchsticks.house.when matchsticks.agreed.not_now matchsticks.collect "
                "matchsticks.agreed.unlaid matchsticks.house.left",
                "score": f"{_CIRCLE_SCORE} matchsticks.house.sum",
                "options": _CIRCLE_OPTIONS,
            },
            "source circle",
            ("calculator",),
        ),
    ),
}


def declare(variant: str, presentation: Presentation) -> None:
    """For a variant from outside."""
    PRESENTATIONS[variant] = presentation


def painter_for(game: AnyGame, viewpoint: Viewpoint) -> AnyPainter:
    return PRESENTATIONS[variant_of(game).name].painter(game, viewpoint)
