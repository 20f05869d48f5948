"""The football coach. Every figure is exact."""

from ..games.football import Football, Pitch, kick
from ..solver import football
from ..solver.analysis import Analysis
from ..solver.matrix import Floats
from .clash import ClashCoach
from .clash_claims import Result

KINDS = {2: "scored", 1: "won", 0: "tied", -1: "lost", -2: "conceded"}


class FootballCoach(ClashCoach[Pitch]):
    def analyse(self, game: Football, board: Pitch, seat: int) -> Analysis:
        return football.analyse(board, seat)

    def value(self, game: Football, board: Pitch, seat: int) -> float:
        return football.value(board, seat)

    def result(self, game: Football, board: Pitch, seat: int, card: int, reply: int) -> Result:
        _, _, goal = kick(-board.ball if seat else board.ball, board.bonus, card, reply)
        gain = (card > reply) - (card < reply) + goal
        return Result(KINDS[gain], gain)

    def hunting(self, game: Football, board: Pitch, seat: int) -> Floats:
        return football.hunting_payoff(board, seat)
