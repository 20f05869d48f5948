"""The `pitch-and-rows` command. Each subcommand imports what it needs, so that none pays for another's."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from io import TextIOWrapper
from typing import Any, NoReturn

import click
import msgspec
from msgspec.structs import replace

from . import record
from .api.coaching import in_words
from .api.own_bots import BotFault
from .api.seating import view_of
from .api.series import Standings, series
from .game import AnyGame, Refusal
from .match import Match
from .text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Text, text
from .text.narration import Cast, narrate, verdict
from .variants import coach, variant_of

REFUSED = 2
FEW_GAMES = 1000  # between the quick opponents: fewer are over before another core has started
say = text()
as_json = click.option("--json", "as_json", is_flag=True, help=say("command.help.json"))
in_language = click.option(
    "--lang", type=click.Choice(LANGUAGES), default=DEFAULT_LANGUAGE, help=say("command.help.lang")
)
with_files = click.argument("files", metavar="FILE...", nargs=-1, required=True)


class _InUtf8(click.Group):
    def main(self, *args: Any, **settings: Any) -> Any:
        """Suits and Hungarian letters do not fit the code page that Windows gives a pipe."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*args, **settings)


@click.group(cls=_InUtf8, invoke_without_command=True, help=say("command.help.main"))
@click.option("--port", type=click.IntRange(1, 65535), help=say("command.help.port"))
@click.option("--host", default="127.0.0.1", help=say("command.help.host"))
@click.option("--no-browser", is_flag=True, help=say("command.help.no_browser"))
@click.pass_context
def main(context: click.Context, port: int | None, host: str, no_browser: bool) -> None:
    if context.invoked_subcommand is None:
        from .launch import launch

        try:
            launch(host, port, browser=not no_browser)
        except Refusal as refusal:
            _refuse(str(refusal))


def _refuse(words: str) -> NoReturn:
    click.echo(words, err=True)
    sys.exit(REFUSED)


def _load(file: str) -> Match:
    try:
        with click.open_file(file, "rb") as opened:
            return record.load(opened.read(record.MAX_BYTES + 1))
    except OSError as error:
        raise Refusal("unreadable", cause=error.strerror) from None


def _each(files: tuple[str, ...], t: Text, tell: Callable[[str, Match], str]) -> None:
    """Print what `tell` makes of each file. A refused file does not stop the others."""
    refused = False
    for file in files:
        name = " ".join(click.format_filename(file).splitlines())
        try:
            click.echo(tell(name, _load(file)))
        except Refusal as refusal:
            click.echo(f"{name}: {t(refusal.why)}", err=True)
            refused = True
    sys.exit(REFUSED if refused else 0)


def _result(match: Match) -> dict[str, Any]:
    outcome = match.outcome
    scores = [int(score) if score == int(score) else score for score in outcome.scores]
    return {"over": outcome.over, "scores": scores, "winners": outcome.winners}


def _ending(t: Text, match: Match) -> Iterator[str]:
    outcome = match.outcome
    yield t("command.scores", scores=" | ".join(map(t.number, outcome.scores)))
    cast = Cast.numbered(match.game.seats)
    yield f"{t(outcome.why)} {t(verdict(outcome, cast))}" if outcome.why else t("command.unfinished")


@main.command(help=say("command.help.replay"))
@with_files
@as_json
@in_language
def replay(files: tuple[str, ...], as_json: bool, lang: str) -> None:
    t = text(lang)

    def tell(name: str, match: Match) -> str:
        if as_json:
            return json.dumps(_result(match))
        cast = Cast.numbered(match.game.seats)
        moves = (
            t(
                "command.turn",
                number=number,
                words=" ".join(t(narrate(match.game, event, cast)) for event in step.events),
            )
            for number, step in enumerate(match.steps, 1)
        )
        return "\n".join((f"{name}: {t(f'games.{match.game.name}.name')}", *moves, *_ending(t, match)))

    _each(files, t, tell)


def _progress_bar() -> Any:
    from tqdm import tqdm

    return tqdm(total=1.0, bar_format="{l_bar}{bar}| {remaining}", delay=1, leave=False, disable=None)


@main.command(help=say("command.help.review"))
@with_files
@click.option("--seat", type=click.IntRange(0), default=0, help=say("command.help.seat"))
@as_json
@in_language
def review(files: tuple[str, ...], seat: int, as_json: bool, lang: str) -> None:
    t = text(lang)

    def tell(name: str, match: Match) -> str:
        view_of(match, seat)
        with _progress_bar() as bar:
            found = coach(match.game).review(match, seat, lambda done: bar.update(done - bar.n))
        errors = [judged for judged in found.verdicts if judged.flagged]
        if as_json:
            numbers: dict[str, Any] = {
                "errors": [
                    {"move": error.number + 1, "seat": error.seat, "cost": error.cost, "words": t(error.words)}
                    for error in errors
                ]
            }
            numbers |= {"moments": [{"move": moment.number + 1, "words": t(moment.words)} for moment in found.moments]}
            numbers |= {"summary": [t(words) for words in found.summary]}
            return json.dumps(
                _result(match) | {"exact": found.exact, "chances": found.chances} | numbers | found.figures
            )
        heading = f"{name}: {t(f'games.{match.game.name}.name')}, {t('story.seat', seat=seat)}"
        exactness = t("command.exact" if found.exact else "command.estimated")
        return "\n".join((heading, *_ending(t, match), str(in_words(t, match, found)), exactness))

    _each(files, t, tell)


def _rules(game: str, options: tuple[str, ...], seats: int) -> AnyGame:
    try:
        chosen = {key.strip(): json.loads(value) for key, value in (option.split("=", 1) for option in options)}
    except ValueError:
        raise click.BadParameter(say("command.option_form"), param_hint="--option") from None
    rules = record.read_game(game, chosen)
    return record.read_game(game, {"players": seats} | chosen) if "players" in rules.__struct_fields__ else rules


@main.command(help=say("command.help.arena"))
@click.argument("game")
@click.argument("bots", metavar="BOT...", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(1), default=100, help=say("command.help.games"))
@click.option("--seed", type=int, default=0, help=say("command.help.seed"))
@click.option("--option", "options", metavar="KEY=JSON", multiple=True, help=say("command.help.option"))
@click.option("--cores", type=click.IntRange(1), help=say("command.help.cores"))
@as_json
def arena(
    game: str, bots: tuple[str, ...], games: int, seed: int, options: tuple[str, ...], cores: int | None, as_json: bool
) -> None:
    from .api import bot_files

    try:
        rules = _rules(game, options, len(bots))
        if not cores and games < FEW_GAMES and set(bots) <= variant_of(rules).quick_bots.keys():
            cores = 1
        with _progress_bar() as bar, redirect_stdout(sys.stderr):  # where users' bots print
            contestants = [bot_files.named(word) for word in bots]
            found = series(rules, contestants, games, seed, cores=cores, progress=lambda done: bar.update(done - bar.n))
    except (Refusal, BotFault) as refusal:
        _refuse(str(refusal))
    found = Standings(games, tuple(replace(each, bot=word) for each, word in zip(found.seats, bots, strict=True)))
    click.echo(json.dumps(msgspec.to_builtins(found)) if as_json else str(found))


if __name__ == "__main__":
    main()
