"""Games refereed by independent programs."""

import json
import os
from pathlib import Path

import pytest

from engine import record
from engine.text.catalogue import LANGUAGES, text
from engine.text.narration import Cast, narrate

FILES = [Path(__file__).parents[1] / "cases" / "games.jsonl", *map(Path, filter(None, [os.environ.get("MORE_CASES")]))]
CASES = [json.loads(line) for path in FILES for line in path.read_text().splitlines()]


@pytest.mark.parametrize("case", CASES)
def test_case_gives_its_result_and_survives_saving(case):
    match = record.read(case["record"])
    outcome = match.outcome
    found = {"over": outcome.over, "scores": list(outcome.scores), "winners": list(outcome.winners)}
    assert {key: found[key] for key in case["expect"]} == case["expect"]
    assert record.load(json.dumps(record.write(match)).encode()) == match


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_can_be_told(language):
    for case in CASES[::3]:
        match = record.read(case["record"])
        cast = Cast(Cast.numbered(match.game.seats).names, you=0)
        for step in match.steps:
            for event in step.events:
                assert text(language)(narrate(match.game, event, cast))[-1] in ".!"
