"""Puts the clearest habit of a model into words."""

import numpy as np

from ...cards import KING, SUIT
from ...solver.football.patterns import CARDS
from ...text.catalogue import Phrase, phrase
from .hunches import CUES, FIRST_ROWS, HUNCHES, Hunch, Yardstick
from .model import BLEND, DOUBT, DUE, HIT, MERIT, Model

CLEAR = 6.0  # how much better than chance a hunch must have done, as the logarithm of the odds
SURE = 0.97  # and how firmly the reader must believe that the player is neither perfect nor random


def _when(game: str, cue: str, situation: int) -> Phrase:
    match cue:
        case "result" | "own_last" | "other_last" | "opener" if not situation:
            return phrase("reader.when.start")
        case "results":
            earlier, last = divmod(situation, CUES["result"])
            if not (earlier and last):
                return phrase("reader.when.start")
            return phrase(
                "reader.when.results", earlier=phrase(f"reader.result.{earlier}"), last=phrase(f"reader.result.{last}")
            )
        case "own_last" | "other_last" | "opener":
            return phrase(f"reader.when.{cue}", card=SUIT.name(situation))
        case "turn" | "match_turn":
            parity, turn = divmod(situation, CARDS)
            return phrase(f"reader.when.{game}.{cue}.{parity}", number=turn + 1)
        case "place" | "side":
            return phrase(f"reader.when.{game}.{cue}.{situation}")
    return phrase(f"reader.when.{cue}.{situation}")


def _what(yardstick: Yardstick, landmark: str, mark: int) -> Phrase:
    name = yardstick.name.lower()
    if landmark == "none":
        if yardstick == Yardstick.RANK:
            return SUIT.name(mark or KING)
        if yardstick == Yardstick.NEAR:
            return phrase("reader.card.side.1" if mark < 3 else "reader.card.extreme")
        if yardstick == Yardstick.SIDE:
            return phrase(f"reader.card.side.{mark}")
        return phrase(f"reader.card.{name}", n=mark + 1)
    if yardstick == Yardstick.SIDE:
        name = ("lower", "same", "higher")[min(mark, 2)]
    elif yardstick == Yardstick.NEAR:
        name = "near" if mark < 3 else "far"
    elif not mark:
        name = "same"
    elif yardstick == Yardstick.RANK:
        name, mark = ("above", mark) if mark <= CARDS // 2 else ("below", CARDS - mark)
    return phrase(f"reader.beside.{name}", n=mark, landmark=phrase(f"reader.landmark.{landmark}"))


def _plainness(hunch: Hunch) -> tuple[float, bool, float]:
    return hunch.plausibility, hunch.yardstick != Yardstick.RANK, hunch.keeps


def has_habit(model: Model) -> bool:
    return bool(model.records[MERIT].max() >= CLEAR and model.beliefs[BLEND:].sum() >= SURE)


def clearest_habit(game: str, model: Model) -> Phrase | None:
    if not has_habit(model):
        return None
    merits = model.records[MERIT]
    rivals = np.flatnonzero(merits >= 0.9 * merits.max()).tolist()
    index = max(rivals, key=lambda rival: (_plainness(HUNCHES[rival]), merits[rival]))
    hunch = HUNCHES[index]
    hits, due = model.counts[[HIT, DUE], FIRST_ROWS[index] : FIRST_ROWS[index] + CUES[hunch.cue]]
    liking = (hits + DOUBT) / (due + DOUBT)
    situation, mark = divmod(int((hits * np.log(liking)).argmax()), CARDS)
    if (hunch.cue, hunch.yardstick, hunch.landmark) == ("always", Yardstick.RANK, "none"):
        return phrase("reader.same_order", card=SUIT.name(mark or KING))
    when, what = _when(game, hunch.cue, situation), _what(hunch.yardstick, hunch.landmark, mark)
    return phrase("reader.habit", when=when, what=what)
