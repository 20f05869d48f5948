"""Keeps solved arrays in the cache folder."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
from filelock import FileLock

Arrays = dict[str, Any]


def _read(path: Path, version: str) -> Arrays | None:
    try:
        with ZipFile(path) as archive:
            if archive.testzip():
                return None
        with np.load(path) as saved:
            return {name: saved[name] for name in saved["names"].tolist()} if saved["version"] == version else None
    except Exception:  # damage can surface as almost any error, and the answer is always to solve again
        return None


def _write(path: Path, version: str, arrays: Arrays) -> None:
    draft = path.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            np.savez(file, version=version, names=list(arrays), **arrays)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def load_or_solve(path: Path, version: str, work_out: Callable[[], Arrays]) -> Arrays:
    """The arrays at `path` if they are whole and of this version; or else new ones, saved if the disk allows.

    Of several processes, one works them out and the others wait for it.
    """
    if arrays := _read(path, version):
        return arrays
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(path.with_suffix(".lock")))
        except OSError:
            return work_out()
        if arrays := _read(path, version):
            return arrays
        arrays = work_out()
        with suppress(OSError):
            _write(path, version, arrays)
        return arrays
