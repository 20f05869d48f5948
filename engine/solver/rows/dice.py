"""Random numbers and casts for the row games' kernels."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np

from ..compiling import part

# Casts for compiled code. An unsigned index needs no test for counting from the end.
signed = cast(Callable[[Any], int], np.int64)
unsigned = cast(Callable[[Any], int], np.uint32)


@part
def roll(dice: Any, sides: int) -> tuple[Any, int]:
    """The next state of a 64-bit congruential generator, and a number below `sides` from its upper half."""
    dice = np.uint64(dice) * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return dice, signed(unsigned((dice >> np.uint64(32)) * np.uint64(sides) >> np.uint64(32)))
