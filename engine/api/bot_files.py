"""Opponents in users' own files, as the command names them: `mine.py:my_bot`. Only the command reads these."""

import json
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

import cloudpickle

from ..bots.bot import Bot
from ..game import Refusal
from .own_bots import raised
from .seating import Contestant


@cache
def _run(path: Path) -> ModuleType:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Refusal("no_bot_file", file=path.name, cause=error.strerror) from None
    module = ModuleType(f"opponents in {path.stem}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    sys.path.append(str(path.parent))  # for the modules beside it
    cloudpickle.register_pickle_by_value(module)
    try:
        encoding = json.detect_encoding(data)  # Windows saves UTF-16 too, which Python would not read
        exec(compile(data if "8" in encoding else data.decode(encoding), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise raised(path.name, error, str(path)) from error
    return module


def named(word: str) -> Contestant:
    """One of the app's opponents stays a name."""
    file, _, name = word.rpartition(":")
    if word.lower().endswith(".py") or (file and not name):
        raise Refusal("bot_unnamed", word=word.removesuffix(":"))
    if not file:
        return word
    found: Contestant | None = getattr(_run(Path(file).expanduser().resolve()), name, None)
    if not (isinstance(found, Bot) or callable(found)):
        raise Refusal("no_such_bot", file=file, name=name)
    return found
