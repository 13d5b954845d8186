"""Regression data with chosen faults, drawn from a seeded generator."""

import math
import string
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Indices
from engine.errors import ModelError

MAX_CELLS = 20_000_000


@dataclass(frozen=True)
class Sample:
    x: Floats  # n by p, with no column of ones
    y: Floats
    beta: Floats  # the true intercept, then the true slopes
    sigma: float
    group: NDArray[np.str_] | None  # "A", "B", ...
    outlier_rows: Indices
    leverage_rows: Indices

    @property
    def X(self) -> Floats:
        """The design matrix for `ols.fit`: ones, then x."""
        return np.column_stack([np.ones(len(self.y)), self.x])

    @property
    def data(self) -> dict[str, NDArray[Any]]:
        """The columns for `lm`: x1 ... xp, group if there are groups, and y."""
        columns: dict[str, NDArray[Any]] = {f"x{j}": x for j, x in enumerate(self.x.T, 1)}
        if self.group is not None:
            columns["group"] = self.group
        return columns | {"y": self.y}


def simulate(
    rng: np.random.Generator,
    n: int,
    p: int = 1,
    *,
    signal: float = 0.6,
    active: int | None = None,
    collinearity: float = 0.0,
    curvature: float = 0.0,
    unequal_variance: float = 0.0,
    autocorrelation: float = 0.0,
    outliers: int = 0,
    leverage: int = 0,
    groups: int = 0,
    group_effect: float = 2.0,
    interaction: float = 0.0,
    intercept: float = 0.0,
    sigma: float = 1.0,
    x_mean: float = 0.0,
    x_sd: float = 1.0,
) -> Sample:
    """Draw n rows with p normal predictors. Effects are in units of the error's `sigma`.

    signal: the population R² of the linear part, from 0 up to but not including 1.
    active: how many predictors, counted from the first, have a slope (by default all).
    collinearity: the correlation between each pair of predictors.
    curvature: the standard deviation of a term in x1², which bends upward if positive.
    unequal_variance: the error's spread grows by e to this power for each SD of the linear part
        (of x1 if there is no signal); 0.6 is a clear funnel.
    autocorrelation: the correlation of each error with the one before.
    outliers: how many rows have an error of 5 to 7 sigma.
    leverage: how many other rows have x1 5 to 7 SD from its mean, and follow the model.
    groups: how many equal groups there are; their means lie `group_effect` apart.
    interaction: the step in x1's slope (per SD) from group to group or, with no groups, the
        coefficient of standardised x1 times x2.
    """
    active = p if active is None else active
    lowest = -1 / max(p - 1, 1)
    for holds, rule in (
        (n >= 2 and p >= 1, "n must be at least 2, and p at least 1"),
        (n * p <= MAX_CELLS and p <= 1000, f"p must be at most 1,000 and n × p {MAX_CELLS:,}"),
        (0 <= signal < 1, "signal must be at least 0 and below 1"),
        (0 <= active <= p, "active must be from 0 to p"),
        (lowest < collinearity < 1, f"collinearity must be above {lowest:.3g} and below 1"),
        (abs(autocorrelation) < 1, "autocorrelation must be above -1 and below 1"),
        (abs(unequal_variance) <= 5, "unequal_variance must be from -5 to 5"),
        (min(outliers, leverage) >= 0, "outliers and leverage cannot be negative"),
        (outliers + leverage <= n, "outliers and leverage must together be at most n"),
        (0 <= groups <= min(n, 26), "groups must be from 0 to 26, and at most n"),
        (not interaction or groups > 1 or p > 1, "an interaction needs groups or two predictors"),
        (sigma > 0 and x_sd > 0, "sigma and x_sd must be above 0"),
    ):
        if not holds:
            raise ModelError(rule)

    # The symmetric square root of a matrix with equal correlations, applied without forming it.
    z = rng.standard_normal((n, p))
    own, shared = math.sqrt(1 - collinearity), math.sqrt(1 + (p - 1) * collinearity)
    z = own * z + (shared - own) * z.mean(axis=1, keepdims=True)
    unusual = rng.choice(n, outliers + leverage, replace=False)
    outlier_rows, leverage_rows = np.sort(unusual[:outliers]), np.sort(unusual[outliers:])
    z[leverage_rows, 0] = _signed(rng, 5, 7, leverage)

    slopes = np.zeros(p)
    slopes[:active] = _signed(rng, 0.5, 1.5, active)
    spread = math.sqrt((1 - collinearity) * (slopes @ slopes) + collinearity * slopes.sum() ** 2)
    trend = z @ slopes / spread if active and signal else z[:, 0]
    if active:
        slopes *= math.sqrt(signal / (1 - signal)) / spread

    errors = _autoregressive(rng.standard_normal(n), autocorrelation)
    errors *= np.exp(unequal_variance * trend - unequal_variance**2)  # mean variance stays 1
    errors[outlier_rows] = _signed(rng, 5, 7, outliers)

    mean = z @ slopes + curvature * (z[:, 0] ** 2 - 1) / math.sqrt(2)
    group = None
    if groups > 1:
        codes = rng.permutation(n) % groups
        group = np.array(list(string.ascii_uppercase))[codes]
        mean += codes * (group_effect + interaction * z[:, 0])
    elif interaction:
        mean += interaction * z[:, 0] * z[:, 1]

    slopes *= sigma / x_sd
    y = intercept + x_mean * slopes.sum() + sigma * (mean + errors)
    beta = np.concatenate([[intercept], slopes])
    return Sample(x_mean + x_sd * z, y, beta, sigma, group, outlier_rows, leverage_rows)


def _signed(rng: np.random.Generator, low: float, high: float, count: int) -> Floats:
    return np.copysign(rng.uniform(low, high, count), rng.random(count) - 0.5)


def _autoregressive(shocks: Floats, correlation: float) -> Floats:
    if not correlation:
        return shocks
    fresh = math.sqrt(1 - correlation**2)
    return np.array(
        list(accumulate(shocks.tolist(), lambda last, shock: correlation * last + fresh * shock))
    )
