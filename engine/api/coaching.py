"""The coach's advice and review, and what the reader has noticed, in plain words."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from ..coach.advice import Review
from ..game import Move, Progress, Refusal
from ..games.clash import ClashGame
from ..match import Match
from ..text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Text, text
from ..text.narration import name_move
from ..variants import coach
from .seating import view_of


class Advice(Struct, frozen=True):
    move: Move | None  # None if the advice is to mix several
    words: str  # with the reason
    figures: dict[Move, str]  # the numbers behind the moves worth a look, the best first
    exact: bool  # or else estimated

    def __str__(self) -> str:
        return self.words


class Debrief(Struct, frozen=True):
    summary: tuple[str, ...]  # the result, and then why
    remarks: dict[int, str]  # on the mistakes and the deciding moments, by move, counting from 1
    chances: tuple[float, ...]  # the seat's chance to win: before each move, and at the end
    exact: bool

    def __str__(self) -> str:
        lines = (text()("command.turn", number=number, words=words) for number, words in self.remarks.items())
        return "\n".join((*self.summary, *lines))


def _words(language: str) -> Text:
    if language not in LANGUAGES:
        raise Refusal("no_language", languages=", ".join(LANGUAGES))
    return text(language)


def advice(match: Match, seat: int = 0, language: str = DEFAULT_LANGUAGE) -> Advice:
    """The coach's hint for a seat that has to decide, from what that seat may know."""
    t, view = _words(language), view_of(match, seat)
    if not view.choices:
        raise Refusal("over" if match.outcome.over else "not_your_turn")
    hint = coach(match.game).hint(match.game, view)
    return Advice(hint.advised, t(hint.words), {tip.move: t(tip.figure) for tip in hint.tips}, hint.exact)


def _remarks(t: Text, match: Match, found: Review) -> Iterator[tuple[int, str]]:
    """By move: each mistake with its reason and what came of it, and each deciding moment."""
    deciding = {moment.number: moment.words for moment in found.moments}
    sequels = {sequel.number: sequel.words for sequel in found.sequels}
    errors = {verdict.number: verdict for verdict in found.verdicts if verdict.flagged}
    for number in sorted(deciding.keys() | errors.keys()):
        said = [t("command.deciding", words=deciding[number])] if number in deciding else []
        if error := errors.get(number):
            said.append(t("command.mistake", move=name_move(match.game, error.played), why=error.words))
            said += [t(sequels[number])] if number in sequels and number not in deciding else []
        yield number + 1, " ".join(said)


def in_words(t: Text, match: Match, found: Review) -> Debrief:
    return Debrief(tuple(map(t, found.summary)), dict(_remarks(t, match, found)), found.chances, found.exact)


def review(
    match: Match, seat: int = 0, language: str = DEFAULT_LANGUAGE, progress: Progress = lambda share: None
) -> Debrief:
    """Why the seat won or lost. `progress` is told the share that is done."""
    t, view = _words(language), view_of(match, seat)
    return in_words(t, match, coach(match.game).review(match, view.seat, progress))


def habit(played: Iterable[Match], seat: int = 0, language: str = DEFAULT_LANGUAGE) -> str | None:
    """The clearest habit that the reader finds in a seat's cards, over matches of football or of the race."""
    from ..bots import reader

    t, memory, found = _words(language), None, None
    for match in played:
        if not isinstance(match.game, ClashGame):
            raise Refusal("no_reader")
        memory = reader.READER.learn(match, 1 - view_of(match, seat).seat, memory)
        found = reader.evidence(match.game, memory).habit
    return t(found) if found else None
