"""Small zero-sum matrix games: the row player wants the payoff high and the column player low."""

import numpy as np
from msgspec import Struct
from numba.extending import register_jitable
from numpy.typing import ArrayLike, NDArray

from .compiling import bare_kernel, part, passage, signed

Floats = NDArray[np.float64]

GAP = 1e-8  # no answer is accepted unless its two mixes pin the value down this closely
ATTEMPTS = 64


class Solution(Struct, frozen=True):
    value: float
    rows: Floats  # the row player's mix
    columns: Floats
    gap: float  # what the best reply to one mix wins, less what the best reply to the other concedes


@register_jitable
def workspace(size: int) -> tuple[Floats, NDArray[np.int64], Floats]:
    """Room to solve games of up to `size` moves a side: a tableau, its labels and the two mixes."""
    return np.empty((size + 2, size + 1)), np.empty((2, size), np.int64), np.empty((2, size))


@passage
def _pivot(tableau: Floats, height: int, width: int, row: int, column: int) -> None:
    spare, inverse = height + 1, 1 / tableau[row, column]
    tableau[row, column] = 1.0
    for j in range(width + 1):
        tableau[spare, j] = tableau[row, j] * inverse
    for i in range(height + 1):
        factor, tableau[i, column] = tableau[i, column], 0.0
        for j in range(width + 1):
            tableau[i, j] -= factor * tableau[spare, j]
    for j in range(width + 1):
        tableau[row, j] = tableau[spare, j]


@passage
def _simplex(tableau: Floats, labels: NDArray[np.int64], height: int, width: int, first: int, attempt: int) -> None:
    """Maximise the sum of y where tableau · y ≤ 1. Each further attempt takes another path."""
    slack = 1e-11 if attempt % 2 == 0 else 1e-13
    column = first
    for step in range(8 * (height + width)):
        row, tightest = signed(0), 0.0
        for i in range(height):  # the slack settles near-ties in favour of the larger, safer pivot
            tightness = tableau[i, column] / (max(tableau[i, width], 0.0) + slack)
            if tightness > tightest:
                row, tightest = i, tightness
        _pivot(tableau, height, width, row, column)
        labels[0, row], labels[1, column] = labels[1, column], labels[0, row]
        column, steepest = -1, -1e-11
        for j in range(width):
            slope = tableau[height, j]
            if attempt:
                slope *= 1 + (attempt * 37 + step * 11 + j * j * attempt) % 29
            if slope < steepest:
                column, steepest = j, slope
        if column < 0:
            return


@passage
def _bounds(payoff: Floats, height: int, width: int, mixes: Floats) -> tuple[float, float]:
    """What the row mix wins at least, and the column mix concedes at most."""
    floor, ceiling = np.inf, -np.inf
    for j in range(width):
        won = 0.0
        for i in range(height):
            won += mixes[0, i] * payoff[i, j]
        floor = min(floor, won)
    for i in range(height):
        won = 0.0
        for j in range(width):
            won += mixes[1, j] * payoff[i, j]
        ceiling = max(ceiling, won)
    return floor, ceiling


@bare_kernel
def solve_into(
    payoff: Floats, height: int, width: int, tableau: Floats, labels: NDArray[np.int64], mixes: Floats
) -> tuple[float, float]:
    """The value and the gap of payoff[:height, :width], whose entries lie within ±1. The mixes are left in `mixes`."""
    lowest, floor, ceiling, safest_row, safest_column = np.inf, -np.inf, np.inf, 0, 0
    for i in range(height):
        mixes[0, i], worst = 0.0, np.inf
        for j in range(width):
            worst = min(worst, payoff[i, j])
        lowest = min(lowest, worst)
        if worst > floor:
            floor, safest_row = worst, i
    for j in range(width):
        mixes[1, j], worst = 0.0, -np.inf
        for i in range(height):
            worst = max(worst, payoff[i, j])
        if worst < ceiling:
            ceiling, safest_column = worst, j
    if ceiling - floor < GAP / 1000:  # a saddle point: nobody needs to mix
        mixes[0, safest_row] = mixes[1, safest_column] = 1.0
        return (floor + ceiling) / 2, ceiling - floor

    scale = 1 / (ceiling - lowest)
    for attempt in range(ATTEMPTS):
        for i in range(height):
            for j in range(width):
                tableau[i, j] = (payoff[i, j] - lowest) * scale + 1
            tableau[i, width], labels[0, i], mixes[0, i] = 1.0, -1 - i, 0.0
        for j in range(width):
            tableau[height, j], labels[1, j], mixes[1, j] = -1.0, j, 0.0
        tableau[height, width] = 0.0
        _simplex(tableau, labels, height, width, (safest_column + attempt) % width, attempt)

        rows = columns = 0.0
        for j in range(width):
            if labels[1, j] < 0 and tableau[height, j] > 1e-13:
                mixes[0, -1 - labels[1, j]] = tableau[height, j]
                rows += tableau[height, j]
        for i in range(height):
            if labels[0, i] >= 0 and tableau[i, width] > 1e-13:
                mixes[1, labels[0, i]] = tableau[i, width]
                columns += tableau[i, width]
        if 0 < rows < np.inf and 0 < columns < np.inf:
            for i in range(height):
                mixes[0, i] /= rows
            for j in range(width):
                mixes[1, j] /= columns
            floor, ceiling = _bounds(payoff, height, width, mixes)
            if ceiling - floor < GAP:
                return (floor + ceiling) / 2, max(ceiling - floor, 0.0)
    raise ArithmeticError("no solution of this matrix game passed the check")


@bare_kernel
def share_alike(payoff: Floats, mix: Floats) -> None:
    """Spread the row mix evenly over identical rows, so that it has no favourite without a reason."""
    for i in range(len(payoff)):
        total, count = 0.0, 0
        for k in range(len(payoff)):
            if _alike(payoff, i, k):
                total, count = total + mix[k], count + 1
        for k in range(len(payoff)):
            if total and count > 1 and _alike(payoff, i, k):
                mix[k] = total / count


@part
def _alike(payoff: Floats, i: int, k: int) -> bool:
    j = 0
    while j < payoff.shape[1] and payoff[i, j] == payoff[k, j]:
        j += 1
    return bool(j == payoff.shape[1])


def solve(payoff: ArrayLike) -> Solution:
    """Solve a small game. Its gap is under GAP, times the largest payoff where that is beyond ±1."""
    table = np.array(payoff, np.float64, order="C")
    if table.ndim != 2 or not table.size or not np.isfinite(largest := float(np.abs(table).max())):
        raise ValueError("a payoff table needs rows and columns of finite numbers")
    (height, width), scale = table.shape, max(largest, 1.0)
    tableau, labels, mixes = workspace(max(height, width))
    value, gap = solve_into(table / scale, height, width, tableau, labels, mixes)
    rows, columns = mixes[0, :height], mixes[1, :width]
    share_alike(table, rows)
    share_alike(table.T.copy(), columns)
    return Solution(value * scale, rows, columns, gap * scale)
