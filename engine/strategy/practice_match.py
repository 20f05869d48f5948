"""Practice matches against one opponent. They are saved nowhere, and what the opponent learns stays in them."""

from msgspec import Struct
from msgspec.structs import replace

from .. import variants
from ..bots.bot import Memory
from ..game import Move
from ..match import Match, stream

OTHER = 1  # the opponent's seat


class PracticeMatch(Struct, frozen=True):
    match: Match
    opponent: str
    seed: int
    memory: Memory = None
    earlier: int = 0  # matches before this one

    def play(self, card: Move) -> "PracticeMatch":
        game, seed = self.match.game, stream(self.seed, self.earlier).getrandbits(63)
        bot = variants.bot(game, self.opponent)
        reply = bot.decide(game, self.match.view(OTHER), self.memory, seed, len(self.match.steps))
        return replace(self, match=self.match.play((card, reply)))

    def again(self) -> "PracticeMatch":
        game = self.match.game
        memory = variants.bot(game, self.opponent).learn(self.match, OTHER, self.memory)
        return replace(self, match=Match.begin(game), memory=memory, earlier=self.earlier + 1)
