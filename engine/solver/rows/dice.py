"""Random numbers for the row games' kernels."""

from typing import Any

import numpy as np

from ..compiling import part, signed, unsigned


@part
def roll(dice: Any, sides: int) -> tuple[Any, int]:
    """The next state of a 64-bit congruential generator, and a number below `sides` from its upper half."""
    dice = np.uint64(dice) * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return dice, signed(unsigned((dice >> np.uint64(32)) * np.uint64(sides) >> np.uint64(32)))
