"""A matrix game solved by scipy's HiGHS: the yardstick for our own simplex."""

import numpy as np
from scipy.optimize import linprog


def highs_value(payoff, **options):
    height, width = payoff.shape
    found = linprog(
        [0] * height + [-1],
        A_ub=np.column_stack([-payoff.T, np.ones(width)]),
        b_ub=np.zeros(width),
        A_eq=[[1] * height + [0]],
        b_eq=[1],
        bounds=[(0, None)] * height + [(None, None)],
        method="highs",
        options=options,
    )
    return -found.fun
