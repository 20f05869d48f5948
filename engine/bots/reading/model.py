"""Guesses a player's next card, and learns from the card that comes.

Each hunch counts how often a card's mark was chosen and how often chance would have chosen it. Many *voices* turn those
counts into odds, and each is believed as far as it has been right (a Bayesian mixture that allows for change):
a perfect player, a sloppy one, a random one, a blend of all hunches, and for each hunch its leanings and its top pick.
"""

import zlib
from base64 import b64decode, b64encode
from typing import Any, NamedTuple

import numpy as np

from ...solver.compiling import kernel
from ...solver.football.patterns import CARDS
from ...solver.matrix import Floats
from .hunches import HUNCHES, LANDMARKS, MEASURES, ROWS, Longs, Yardstick, mark

PERFECT, SLOPPY, RANDOM, BLEND, FIRST_HUNCH = range(5)  # the voices
HIT, DUE = range(2)  # the counts
PICKS, PICKS_DUE, TRIES, SAY, STEPS, MERIT = range(6)  # a hunch's record; SAY and STEPS belong to the blend

DOUBT = 0.4  # evidence that a mark is as likely as any other
SWITCH = 0.003  # the chance that the player changes ways at any one clash
RECORD_KEEPS = 0.985
BLEND_STEP = 0.04

_COUNT, _YARDSTICKS, _LANDMARKS = len(HUNCHES), len(Yardstick), len(LANDMARKS)
_KEEPS = np.array([hunch.keeps for hunch in HUNCHES])
_PLAUSIBLE = np.repeat([hunch.plausibility for hunch in HUNCHES], 2)
_PRIOR = np.concatenate(([0.3, 0.05, 0.2, 0.1], 0.35 * _PLAUSIBLE / _PLAUSIBLE.sum()))


class Model(NamedTuple):
    counts: Floats  # by HIT or DUE, row and mark
    records: Floats  # by figure and hunch
    beliefs: Floats  # by voice


class Guess(NamedTuple):
    """By hunch or voice, and then by the card's place in the hand."""

    marks: Longs
    leanings: Floats  # the logarithm of hits over due
    picks: Floats
    voices: Floats


_KINDS = Model(np.float16, np.float32, np.float32)  # type: ignore[arg-type]


def blank() -> Model:
    return Model(np.zeros((2, ROWS, CARDS)), np.zeros((MERIT + 1, _COUNT)), _PRIOR.copy())


def pack(model: Model) -> str:
    parts = (array.astype(kind).tobytes() for array, kind in zip(model, _KINDS, strict=True))
    return b64encode(zlib.compress(b"".join(parts), 1)).decode()


def unpack(packed: str) -> Model:
    """The model as it was packed; a blank one if that is damaged, or was made for other hunches."""
    layout: Any = [(name, kind, array.shape) for name, kind, array in zip(Model._fields, _KINDS, blank(), strict=True)]
    try:
        (saved,) = np.frombuffer(zlib.decompress(b64decode(packed)), layout)
    except (ValueError, zlib.error):
        return blank()
    return Model(*(saved[name].astype(np.float64) for name in Model._fields))


@kernel
def guess(model: Model, hand: Longs, rows: Longs, landmarks: Longs, perfect: Floats) -> Guess:
    size = len(hand)
    readings = np.empty((_YARDSTICKS, _LANDMARKS, size), np.int64)
    for yardstick in range(_YARDSTICKS):
        for landmark in range(_LANDMARKS):
            for place in range(size):
                readings[yardstick, landmark, place] = mark(yardstick, landmarks[landmark], hand, place)

    marks, leanings, picks = np.empty((_COUNT, size), np.int64), np.empty((_COUNT, size)), np.empty((_COUNT, size))
    voices = np.zeros((len(_PRIOR), size))
    for hunch in range(_COUNT):
        leaning, pick, record, top, tops = FIRST_HUNCH + 2 * hunch, FIRST_HUNCH + 2 * hunch + 1, model.records, 0.0, 0
        for place in range(size):
            marks[hunch, place] = reading = readings[MEASURES[hunch, 0], MEASURES[hunch, 1], place]
            liking = (model.counts[HIT, rows[hunch], reading] + DOUBT) / (
                model.counts[DUE, rows[hunch], reading] + DOUBT
            )
            voices[leaning, place], leanings[hunch, place], top = liking, np.log(liking), max(top, liking)
            voices[BLEND, place] += record[SAY, hunch] * leanings[hunch, place]
        for place in range(size):
            tops += voices[leaning, place] == top
        due = record[PICKS_DUE, hunch]
        faith = max((record[PICKS, hunch] - due + 0.5) / (record[TRIES, hunch] - due + 1), 0.1)
        for place in range(size):
            picks[hunch, place] = (voices[leaning, place] == top) / tops
            voices[pick, place] = faith * picks[hunch, place] + (1 - faith) / size
    for place in range(size):
        voices[BLEND, place], voices[RANDOM, place] = np.exp(min(max(voices[BLEND, place], -50), 50)), 1
        voices[PERFECT, place], voices[SLOPPY, place] = perfect[place] + 0.01 / size, perfect[place] + 0.3 / size
    for voice in range(len(voices)):
        total = voices[voice].sum()
        for place in range(size):
            voices[voice, place] /= total
    return Guess(marks, leanings, picks, voices)


@kernel
def observe(model: Model, made: Guess, rows: Longs, played: int) -> None:
    """Learn, in place, that the card at this place in the hand was played."""
    counts, record, beliefs = model
    size, total = made.marks.shape[1], 0.0
    for voice in range(len(beliefs)):
        total += beliefs[voice] * made.voices[voice, played]
    for voice in range(len(beliefs)):
        beliefs[voice] = (1 - SWITCH) * beliefs[voice] * made.voices[voice, played] / total + SWITCH * _PRIOR[voice]

    for hunch in range(_COUNT):
        row, slope, tops, seen = rows[hunch], made.leanings[hunch, played], 0, 0
        for place in range(size):
            reading = made.marks[hunch, place]
            if not seen >> reading & 1:
                counts[HIT, row, reading] *= _KEEPS[hunch]
                counts[DUE, row, reading] *= _KEEPS[hunch]
            counts[DUE, row, reading] += 1 / size
            slope -= made.voices[BLEND, place] * made.leanings[hunch, place]
            seen, tops = seen | 1 << reading, tops + (made.picks[hunch, place] > 0)
        counts[HIT, row, made.marks[hunch, played]] += 1

        if tops < size:
            record[PICKS, hunch] = RECORD_KEEPS * record[PICKS, hunch] + (made.picks[hunch, played] > 0)
            record[PICKS_DUE, hunch] = RECORD_KEEPS * record[PICKS_DUE, hunch] + tops / size
            record[TRIES, hunch] = RECORD_KEEPS * record[TRIES, hunch] + 1
        record[STEPS, hunch] = 0.998 * record[STEPS, hunch] + slope * slope
        record[SAY, hunch] = max(record[SAY, hunch] + BLEND_STEP * slope / np.sqrt(record[STEPS, hunch] + 1), 0)
        right = made.voices[FIRST_HUNCH + 2 * hunch + 1, played] * size
        record[MERIT, hunch] = RECORD_KEEPS * record[MERIT, hunch] + np.log(right)
