"""How the row games' kernels are compiled, and their random numbers."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from numpy.typing import NDArray

from .. import compiling
from ..compiling import F

Array = NDArray[Any]

# Casts for compiled code. An unsigned index needs no test for counting from the end.
signed = cast(Callable[[Any], int], np.int64)
unsigned = cast(Callable[[Any], int], np.uint32)

# Kernels fill arrays that their caller owns. They allocate nothing, so reference counting (`_nrt`) can stay off.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compiled once, kept on disk and called from Python."""
    return compiling.kernel(function, fastmath=False, **_OPTIONS)


def inlined(function: F) -> F:
    """Compiled into the kernels that call it."""
    return cast(F, numba.njit(forceinline=True, **_OPTIONS)(function))


@inlined
def roll(dice: Any, sides: int) -> tuple[Any, int]:
    """The next state of a 64-bit congruential generator, and a number below `sides` from its upper half."""
    dice = np.uint64(dice) * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return dice, signed(unsigned((dice >> np.uint64(32)) * np.uint64(sides) >> np.uint64(32)))
