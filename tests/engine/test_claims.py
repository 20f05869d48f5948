"""Every claim of the coach, over 200 seeded games of all variants between several kinds of player."""

from functools import cache
from math import sqrt

import pytest

from engine.coach.advice import worded
from engine.coach.rows_claims import Landing, SoundPlay
from engine.games.rows import RowGame
from engine.games.table import Collected
from engine.text.catalogue import LANGUAGES, text
from engine.variants import coach
from tests.support.clash_checks import ClashChecker
from tests.support.marks import usually
from tests.support.reviewed import cases
from tests.support.row_checks import RowChecker

GAMES = {"football": 70, "race": 45, "rows": 42, "circle": 25, "matchsticks": 18}


@cache
def reviews(variant):
    return [
        (match, seat, coach(match.game).review(match, seat, float))
        for match, seat, _ in cases(variant, GAMES[variant], seed=1)
    ]


def check_said(checker, said, number):
    """The claims hold, and the words contain them in every language."""
    for claim in said.claims:
        checker.check(claim, number)
    for t in map(text, LANGUAGES):
        assert all(t(words) in t(said.words) for words in worded(checker.game, said.claims))


def check_review(match, seat, review):
    checker = (RowChecker if isinstance(match.game, RowGame) else ClashChecker)(match, seat, review)
    for verdict in review.verdicts:
        check_said(checker, verdict, verdict.number)
    for moment in (*review.moments, *review.sequels):
        check_said(checker, moment, moment.number)
    for claim in review.claims:
        checker.check(claim, len(match.steps))
        assert claim.words(match.game) in review.summary
    assert all(abs(moment.claims[-1].rise) >= 0.03 for moment in review.moments)
    return checker


def check_hint(checker, number):
    hint = coach(checker.game).hint(checker.game, checker.match.rewind(number).view(checker.seat))
    for said in (hint, *hint.tips[: 3 if isinstance(checker, RowChecker) else None]):
        check_said(checker, said, number)


@pytest.mark.parametrize("variant", usually(GAMES, "football", "race", "circle"))
def test_every_claim_holds_and_few_mistakes_get_a_general_sentence(variant):
    misses = []
    for nth, (match, seat, review) in enumerate(reviews(variant)):
        checker = check_review(match, seat, review)
        check_hint(checker, review.verdicts[nth % len(review.verdicts)].number)
        misses += getattr(checker, "misses", [])
    assert sum(miss > 1 for miss in misses) <= len(misses) / 50
    mistakes = [verdict for _, _, review in reviews(variant) for verdict in review.verdicts if verdict.flagged]
    assert len(mistakes) >= 20
    assert sum(not verdict.claims for verdict in mistakes) <= len(mistakes) / 10
    if variant == "rows":
        check_totals(reviews(variant))
        check_risks(reviews(variant))


def check_totals(reviewed):
    for match, seat, review in reviewed:
        assert 0 <= review.figures["points_lost"] <= match.outcome.scores[seat]
        if "could well have won" in " ".join(map(text(), review.summary)):
            assert next(claim for claim in review.claims if isinstance(claim, SoundPlay)).chance >= 1 / 3


def check_risks(reviewed):
    """The cards that were played collected about as often as the coach said."""
    stated, came = [], 0
    for match, seat, review in reviewed:
        for verdict in review.verdicts:
            for claim in verdict.claims:
                if isinstance(claim, Landing) and claim.card == verdict.played:
                    event = RowChecker(match, seat, review).placing(verdict.number, claim.card)
                    stated.append(claim.chance)
                    came += isinstance(event, Collected) and event.row == claim.row
    assert len(stated) >= 15
    assert abs(came - sum(stated)) <= 3 * sqrt(sum(chance * (1 - chance) for chance in stated))
