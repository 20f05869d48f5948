"""The class's results as a table, with a row for each pupil."""

from collections.abc import Iterator, Mapping

from ..lessons import progress
from ..lessons.course import rule_words
from ..lessons.quick import QUICK_STARTS
from ..practice.rating import rating_of
from ..practice.table import daily_table
from ..store.browsers import Player
from ..store.database import database
from ..text.catalogue import Phrase, Text, phrase
from ..variants import VARIANTS
from . import learning, question, roster, rounds
from .spreadsheet import Datum
from .whereabouts import by_name

MISSED = 3  # rules listed for each pupil

Column = tuple[str, Mapping[str, Datum]]  # its heading, and its cells by pupil's id; a pupil without one gets a blank


def _game(variant: str) -> Phrase:
    return phrase(f"games.{variant}.name")


def _lessons(t: Text, pupils: list[Player]) -> Iterator[Column]:
    work = learning.schoolwork(pupils)
    for variant in VARIANTS:
        if quick := QUICK_STARTS.get(variant):
            steps = {who: own[quick.variant].so_far.done if quick.variant in own else 0 for who, own in work.items()}
            yield t("classroom.column.quick", game=_game(variant), most=len(quick.cells)), steps
        stars = {who: own[variant].so_far.stars if variant in own else 0 for who, own in work.items()}
        most = progress.summary(VARIANTS[variant].course, None).most_stars
        yield t("classroom.column.stars", game=_game(variant), most=most), stars


def _games(t: Text, pupils: list[Player]) -> Iterator[Column]:
    query = (
        "SELECT count(*), count(*) FILTER (WHERE result = 'won') FROM matches"
        " WHERE player = ? AND variant = ? AND result != '' AND mark != 'opened'"
    )
    for variant in VARIANTS:
        counts = {pupil.id: database().rows(query, (pupil.id, variant))[0] for pupil in pupils}
        yield t("classroom.column.played", game=_game(variant)), {who: played for who, (played, _) in counts.items()}
        yield t("classroom.column.won", game=_game(variant)), {who: won for who, (_, won) in counts.items()}


def _puzzles(t: Text, pupils: list[Player]) -> Iterator[Column]:
    ratings = {pupil.id: [rating_of(pupil.store, variant) for variant in VARIANTS] for pupil in pupils}
    yield t("classroom.column.puzzles"), {who: sum(each.answered for each in own) for who, own in ratings.items()}
    yield t("classroom.column.solved"), {who: sum(each.solved for each in own) for who, own in ratings.items()}
    today = {pupil.id: posed.status for pupil in pupils if (posed := daily_table(pupil.store).stored())}
    yield (
        t("classroom.column.daily"),
        {who: int(status == "solved") for who, status in today.items() if status != "open"},
    )


def _in_class(t: Text, pupils: list[Player]) -> Iterator[Column]:
    ranks, tallies = rounds.standings(), question.tallies()
    yield t("classroom.column.place"), {rank.pupil.id: rank.place for rank in ranks}
    yield t("classroom.column.points"), {rank.pupil.id: rank.points for rank in ranks}
    yield t("classroom.column.answered"), {who: tally.answered for who, tally in tallies.items()}
    yield t("classroom.column.right"), {who: tally.best for who, tally in tallies.items()}


def _missed(t: Text, pupils: list[Player]) -> Iterator[Column]:
    missed = {
        who: [
            f"{t(_game(variant))}: {t(rule_words(variant, rule))}"
            for variant, rule in learning.missed_by_pupil(own, MISSED)
        ]
        for who, own in learning.schoolwork(pupils).items()
    }
    for index in range(MISSED):
        cells = {who: rules[index] for who, rules in missed.items() if index < len(rules)}
        yield t("classroom.column.missed", number=index + 1), cells


def rows(t: Text) -> list[list[Datum]]:
    """The headings, and then the pupils by name."""
    pupils = sorted(roster.pupils(), key=by_name)
    columns: list[Column] = [(t("classroom.column.name"), {pupil.id: pupil.name for pupil in pupils})]
    columns += (column for source in (_in_class, _lessons, _games, _puzzles, _missed) for column in source(t, pupils))
    return [[heading for heading, _ in columns], *([cells.get(pupil.id) for _, cells in columns] for pupil in pupils)]
