"""The t, F and normal distributions. Each function takes numbers or arrays.

scipy.special costs more to import than thousands of small fits, so it loads on first use.
"""

from typing import Any, TypeVar

from engine.arrays import Floats

Values = TypeVar("Values", float, Floats)


def _special(name: str, *arguments: float | Floats) -> Any:
    import scipy.special

    result = getattr(scipy.special, name)(*arguments)
    return result if result.ndim else float(result)


def t_quantile(probability: Values, df: float) -> Values:
    """R's qt()."""
    quantile: Values = _special("stdtrit", df, probability)
    return quantile


def t_cdf(t: Values, df: float) -> Values:
    """R's pt()."""
    probability: Values = _special("stdtr", df, t)
    return probability


def f_quantile(probability: Values, df1: float, df2: float) -> Values:
    """R's qf()."""
    quantile: Values = _special("fdtri", df1, df2, probability)
    return quantile


def f_tail(f: Values, df1: float, df2: float) -> Values:
    """The chance of a value above `f`: R's pf(lower.tail = FALSE)."""
    probability: Values = _special("fdtrc", df1, df2, f)
    return probability


def normal_cdf(z: Values) -> Values:
    """R's pnorm()."""
    probability: Values = _special("ndtr", z)
    return probability


def normal_quantile(probability: Values) -> Values:
    """R's qnorm()."""
    quantile: Values = _special("ndtri", probability)
    return quantile
