"""The race coach. Its figures are exact where the search proved them, and estimated elsewhere."""

import numpy as np

from ..cards import KING
from ..games.race import Race, Track, stride
from ..solver import race
from ..solver.analysis import Analysis
from ..solver.matrix import Floats
from .clash import ClashCoach
from .clash_claims import Result


class RaceCoach(ClashCoach[Track]):
    def analyse(self, game: Race, board: Track, seat: int) -> Analysis:
        return race.analyse(game, board, seat)

    def value(self, game: Race, board: Track, seat: int) -> float:
        return race.value(game, board, seat)

    def result(self, game: Race, board: Track, seat: int, card: int, reply: int) -> Result:
        lead = stride(card, reply, game.ace_beats_king)
        need, their_need = game.track - board.pawns[seat], game.track - board.pawns[1 - seat]
        if lead >= need:
            return Result("finished", need)
        if -lead >= their_need:
            return Result("beaten", -their_need)
        return Result("ran" if lead > 0 else "outrun" if lead < 0 else "stood", lead)

    def hunting(self, game: Race, board: Track, seat: int) -> Floats:
        """The places gained."""
        theirs = board.hands[1 - seat]
        leads = [[stride(card, reply, game.ace_beats_king) / KING for reply in theirs] for card in board.hands[seat]]
        return np.array(leads, float)
