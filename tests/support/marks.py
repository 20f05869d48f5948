import pytest


def usually(cases, *usual):
    """Cases for `parametrize`. All but the usual ones run only with `-m thorough`."""
    return [case if case in usual else pytest.param(case, marks=pytest.mark.thorough) for case in cases]
