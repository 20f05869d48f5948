"""How the hot loops are compiled."""

import gc
import pickle
import shutil
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numpy.typing import NDArray

from .. import folders

F = TypeVar("F", bound=Callable[..., Any])
Array = NDArray[Any]

# Casts for compiled code. An unsigned index needs no test for counting from the end. A bare constant as an argument,
# or as a variable's first value, has the callee compiled once more for that very number; a cast one does not.
signed = cast(Callable[[Any], int], np.int64)
unsigned = cast(Callable[[Any], int], np.uint32)

ROOM = 30_000_000  # bytes that must be free: numba raises if it cannot save what it has compiled
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}


class _NoCollecting(event.Listener):
    """Pauses the garbage collector while numba compiles, where it would take a tenth of the time."""

    def __init__(self) -> None:
        self._was_on: list[bool] = []  # compilations nest

    def on_start(self, compiling: event.Event) -> None:
        self._was_on.append(gc.isenabled())
        gc.disable()

    def on_end(self, compiling: event.Event) -> None:
        if self._was_on and self._was_on.pop():
            gc.enable()


event.register("numba:compile", _NoCollecting())  # type: ignore[no-untyped-call]


def fingerprint(*things: Any) -> str:
    """Changes with the source files of these modules or functions."""
    return sha256(b"".join(Path(file).read_bytes() for file in sorted(set(map(getfile, things))))).hexdigest()[:12]


@cache
def _usable(folder: Path) -> bool:
    """Whether compiled code can be kept there. Files that a power cut left unfinished are dropped."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        for file in folder.glob("*/*.nb[ic]"):
            if not file.read_bytes().endswith(pickle.STOP):
                file.unlink(missing_ok=True)
        return shutil.disk_usage(folder).free > ROOM
    except OSError:
        return False


def kernel(function: F, **options: Any) -> F:
    """Compiled at its first call and cached on disk. It frees the GIL, so it must share no scratch space."""
    settings: Any = numba.config
    folder, usual = folders.compiled(), settings.CACHE_DIR
    settings.CACHE_DIR = str(folder)  # read now, so a program's other numba code keeps its own folder
    try:
        return cast(F, numba.njit(cache=_usable(folder), **(_OPTIONS | options))(function))
    finally:
        settings.CACHE_DIR = usual


def bare_kernel(function: F) -> F:
    """A kernel that makes no arrays, and so need not count references to them."""
    return kernel(function, _nrt=False)


def part(function: F, **more: Any) -> F:
    """Compiled into the kernels that call it."""
    options: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(**options, **more)(function))


def passage(function: F) -> F:
    """A part that is called from one place. Pasted in there, it is optimised once and not at every level."""
    return part(function, inline="always")
