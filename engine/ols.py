"""Ordinary and weighted least squares. Each figure is worked out when first asked for."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Indices
from engine.distributions import f_tail, t_cdf, t_quantile
from engine.errors import ModelError
from engine.solver import basis_of, solve


def fit(
    X: ArrayLike, y: ArrayLike, weights: ArrayLike | None = None, *, intercept: bool | None = None
) -> "Fit":
    """Regress y on the columns of X, which holds its own column of ones.

    Unless `intercept` says otherwise, the model has an intercept if such a column is there.
    """
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    if X.ndim != 2 or y.shape != X.shape[:1] or not len(y):
        raise ModelError(f"X must be n by p and y of length n > 0, not {X.shape} and {y.shape}")
    if weights is not None:
        weights = np.asarray(weights, dtype=float)
        if weights.shape != y.shape or not (weights > 0).all():
            raise ModelError("there must be one weight above zero for each row")
    ones = None
    if intercept is not False:
        ones = next((j for j in range(X.shape[1]) if (X[:, j] == 1).all()), None)
    if intercept and ones is None:
        raise ModelError("X has no column of ones for the intercept")
    return Fit(X, y, weights, ones)


def ratio(top: float, bottom: float) -> float:
    """Division as in R, where a zero divisor gives Inf or NaN."""
    return top / bottom if bottom else top * math.inf


@dataclass(frozen=True)
class Prediction:
    """One entry for each new row. The intervals are rows of (low, high)."""

    fit: Floats
    se_fit: Floats
    confidence: Floats
    prediction: Floats


class Fit:
    """A fitted regression. A figure that R gives as NA or NaN is NaN here."""

    def __init__(self, X: Floats, y: Floats, weights: Floats | None, ones: int | None) -> None:
        self.X, self.y, self.weights = X, y, weights
        self._ones = ones
        self._root_weights = 1.0 if weights is None else np.sqrt(weights)
        self._weighted_X = X if weights is None else X * np.sqrt(weights)[:, None]
        self.solution = solve(self._weighted_X, y * self._root_weights, intercept_first=ones == 0)
        self.intercept = ones is not None
        self.n, self.rank = len(y), len(self.solution.kept)
        self.df_resid = self.n - self.rank
        self.f_df = (self.rank - self.intercept, self.df_resid)

    def _by_column(self, values: Floats) -> Floats:
        if self.rank == self.X.shape[1]:
            return values.copy()
        spread = np.full(self.X.shape[1], np.nan)
        spread[self.solution.kept] = values
        return spread

    # Coefficients

    @cached_property
    def coef(self) -> Floats:
        return self._by_column(self.solution.coef)

    @cached_property
    def aliased(self) -> Indices:
        """The columns that earlier ones determine, and which so have no coefficient."""
        return np.flatnonzero(np.isnan(self.coef))

    @cached_property
    def _unscaled_variances(self) -> Floats:
        return self._by_column((self.solution.r_inverse**2).sum(axis=1))

    @cached_property
    def cov(self) -> Floats:
        kept, r_inverse = self.solution.kept, self.solution.r_inverse
        cov = np.full((self.X.shape[1],) * 2, np.nan)
        cov[np.ix_(kept, kept)] = r_inverse @ r_inverse.T * self.rse**2
        return cov

    @cached_property
    def se(self) -> Floats:
        return np.sqrt(self._unscaled_variances) * self.rse

    @cached_property
    def t(self) -> Floats:
        with np.errstate(all="ignore"):
            return self.coef / self.se

    @cached_property
    def p(self) -> Floats:
        return 2 * t_cdf(-np.abs(self.t), self.df_resid)

    def confint(self, level: float = 0.95) -> Floats:
        """A row of (low, high) for each coefficient."""
        return self._interval(self.coef, self.se, level)

    def _interval(self, centre: Floats, se: Floats, level: float) -> Floats:
        if not 0 < level < 1:
            raise ModelError(f"the level must lie between 0 and 1, like 0.95, not {level:g}")
        margin = t_quantile((1 + level) / 2, self.df_resid) * se
        return np.column_stack([centre - margin, centre + margin])

    @cached_property
    def vif(self) -> Floats:
        """One for each column but the intercept: 1 / (1 - R²) of that column on the others."""
        r = self.solution.r
        if self._ones is not None:
            ones = self.coordinates(np.array([self._ones]))[:, 0] if self._ones else r[:, 0]
            r = r - ones[:, None] * (ones @ r / (ones @ ones))
        vif = self._unscaled_variances * self._by_column((r * r).sum(axis=0))
        return vif[np.arange(len(vif)) != self._ones] if self.intercept else vif

    @cached_property
    def correlations(self) -> Floats:
        """The correlation matrix of the columns of X but the intercept, and last of y."""
        predictors = self.X if self._ones is None else np.delete(self.X, self._ones, axis=1)
        columns = np.vstack([predictors.T, self.y])
        with np.errstate(all="ignore"):
            cov = np.atleast_2d(np.cov(columns, aweights=self.weights))
            spread = np.sqrt(cov.diagonal())
            correlations: Floats = cov / spread / spread[:, None]
        return correlations

    def coordinates(self, columns: Indices) -> Floats:
        """Some columns of X in the orthonormal basis of the fit."""
        return self._basis.T @ self._weighted_X[:, columns]

    def spans(self, columns: Floats) -> bool:
        """Whether each of these columns is a linear combination of those of X."""
        basis, weighted = self._basis, columns * np.reshape(self._root_weights, (-1, 1))
        outside = np.linalg.norm(weighted - basis @ (basis.T @ weighted), axis=0)
        return bool((outside <= 1e-7 * np.linalg.norm(weighted, axis=0)).all())

    # The whole model

    def _sum_of_squares(self, values: Floats) -> float:
        """About the mean or, as in R, about zero when there is no intercept."""
        if self.intercept:
            weights = self.weights
            values = values - (
                values.sum() / self.n if weights is None else weights @ values / weights.sum()
            )
        values = values * self._root_weights
        return float(values @ values)

    @cached_property
    def rss(self) -> float:
        return float(self.weighted_residuals @ self.weighted_residuals)

    @cached_property
    def tss(self) -> float:
        return self._sum_of_squares(self.y)

    @cached_property
    def mss(self) -> float:
        """The explained sum of squares; TSS - RSS would lose its digits when R² is tiny."""
        return self._sum_of_squares(self.fitted) if self.f_df[0] else 0.0

    @cached_property
    def rse(self) -> float:
        return math.sqrt(ratio(self.rss, self.df_resid))

    @cached_property
    def r2(self) -> float:
        return ratio(self.mss, self.mss + self.rss)

    @cached_property
    def adj_r2(self) -> float:
        return 1 - ratio((1 - self.r2) * (self.n - self.intercept), self.df_resid)

    @cached_property
    def f(self) -> float:
        return ratio(ratio(self.mss, self.f_df[0]), self.rse**2)

    @cached_property
    def f_p(self) -> float:
        return f_tail(self.f, *self.f_df)

    @cached_property
    def log_likelihood(self) -> float:
        if not self.rss:
            return math.inf
        from_weights = 0.0 if self.weights is None else float(np.log(self.weights).sum())
        return (from_weights - self.n * (math.log(2 * math.pi * self.rss / self.n) + 1)) / 2

    @cached_property
    def aic(self) -> float:
        """As R's AIC(), which counts σ as a parameter."""
        return 2 * (self.rank + 1) - 2 * self.log_likelihood

    @cached_property
    def bic(self) -> float:
        return math.log(self.n) * (self.rank + 1) - 2 * self.log_likelihood

    # Rows

    @property
    def weighted_residuals(self) -> Floats:
        return self.solution.residuals

    @cached_property
    def residuals(self) -> Floats:
        return self.weighted_residuals / self._root_weights

    @cached_property
    def fitted(self) -> Floats:
        return self.y - self.residuals

    @property
    def _basis(self) -> Floats:
        X = self._weighted_X
        X = X[:, self.solution.kept] if self.rank < X.shape[1] else X
        return basis_of(X, self.solution.r_inverse, self.solution.condition)

    def hat_matrix(self) -> Floats:
        """The n-by-n matrix H with fitted = H y."""
        basis = self._basis
        roots = np.reshape(self._root_weights, (-1, 1))
        hat: Floats = (basis / roots) @ (basis * roots).T
        return hat

    @cached_property
    def leverage(self) -> Floats:
        basis = self._basis
        leverage: Floats = np.einsum("ij,ij->i", basis, basis)
        leverage[leverage > 1 - 1e-12] = 1
        return leverage

    @cached_property
    def rstandard(self) -> Floats:
        """Internally studentized residuals."""
        with np.errstate(all="ignore"):
            scaled = self.weighted_residuals / (self.rse * np.sqrt(1 - self.leverage))
        return np.where(self.leverage < 1, scaled, np.nan)

    @cached_property
    def rstudent(self) -> Floats:
        """Externally studentized residuals: σ is estimated without the row itself."""
        if self.df_resid < 2:
            return np.full(self.n, np.nan)
        left = np.maximum(self.df_resid - self.rstandard**2, 0)
        with np.errstate(all="ignore"):
            studentized: Floats = self.rstandard * np.sqrt((self.df_resid - 1) / left)
        return studentized

    @cached_property
    def cooks(self) -> Floats:
        with np.errstate(all="ignore"):
            return self.rstandard**2 * self.leverage / ((1 - self.leverage) * self.rank)

    @cached_property
    def durbin_watson(self) -> float:
        steps = np.diff(self.weighted_residuals)
        return ratio(float(steps @ steps), self.rss)

    def estimable(self, X: Floats) -> bool:
        """Whether new rows keep the relations that alias columns, and so have one prediction."""
        multiples = self.solution.r_inverse @ self.coordinates(self.aliased)
        kept, aliased = X[:, self.solution.kept], X[:, self.aliased]
        size = np.abs(kept) @ np.abs(multiples) + np.abs(self.X[:, self.aliased]).max(axis=0)
        # Loose, since a user types a converted value to a few digits.
        return not (np.abs(kept @ multiples - aliased) > 1e-3 * size).any()

    def predict(self, X: ArrayLike, level: float = 0.95) -> Prediction:
        """Predict at new rows, laid out like X. A new observation is taken to have weight 1."""
        rows = np.atleast_2d(np.asarray(X, dtype=float))
        if rows.shape[1:] != self.X.shape[1:]:
            raise ModelError(f"new rows need {self.X.shape[1]} columns, not {rows.shape[1]}")
        rows = rows[:, self.solution.kept]
        centre = rows @ self.solution.coef
        se = np.linalg.norm(rows @ self.solution.r_inverse, axis=1) * self.rse
        confidence = self._interval(centre, se, level)
        return Prediction(
            centre, se, confidence, self._interval(centre, np.hypot(se, self.rse), level)
        )
