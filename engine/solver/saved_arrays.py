"""Keeps solved arrays in the cache folder, as one file that every process maps into memory."""

import zlib
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

Arrays = dict[str, Any]


def _checksum(path: Path) -> str:
    total = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return f"{total:08x}"


def _map(stem: Path, version: str) -> Arrays | None:
    for path in stem.parent.glob(f"{stem.name}.{version}.*.npy"):
        with suppress(OSError):
            if path.stem.endswith(_checksum(path)):
                whole = np.asarray(np.load(path, mmap_mode="r"))
                return {name: whole[name][0] for name in whole.dtype.names or ()}
    return None


def _write(stem: Path, version: str, arrays: Arrays) -> None:
    for outdated in stem.parent.glob(f"{stem.name}.*np[yz]"):
        with suppress(OSError):  # Windows refuses while another process has it mapped
            outdated.unlink()
    layout = np.dtype([(name, array.dtype, array.shape) for name, array in arrays.items()], align=True)
    draft = stem.with_suffix(".part")
    try:
        with draft.open("wb") as file:
            np.save(file, np.array([tuple(arrays.values())], layout))
        draft.replace(f"{stem}.{version}.{_checksum(draft)}.npy")
    finally:
        draft.unlink(missing_ok=True)


def load_or_solve(stem: Path, version: str, solve: Callable[[], Arrays]) -> Arrays:
    """The arrays saved under this name if they are whole and of this version; or else new ones, saved if possible.

    Of several processes, one solves and the others wait for it. Saved arrays are read-only.
    """
    if arrays := _map(stem, version):
        return arrays
    with ExitStack() as held:
        try:
            stem.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(stem.with_suffix(".lock")))
        except OSError:
            return solve()
        if arrays := _map(stem, version):
            return arrays
        arrays = solve()
        with suppress(OSError):
            _write(stem, version, arrays)
        return _map(stem, version) or arrays
