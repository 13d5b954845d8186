"""R's lm(): a formula and named columns in, a fitted model out."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine import ols
from engine.arrays import Data, Floats, Indices
from engine.design import Design
from engine.errors import ModelError
from engine.factors import Variable
from engine.formula import Formula, read_formula
from engine.solver import triangle_of
from engine.variables import Evaluator


@dataclass(frozen=True, eq=False)
class Model:
    formula: Formula
    fit: ols.Fit
    design: Design = field(repr=False)
    rows: Indices = field(repr=False)  # the rows of the data that were fitted, from zero
    dropped: Indices  # the rows left out for a missing value
    weightless: Indices  # the rows left out for a weight of zero
    learnt: dict[str, Any] = field(repr=False)

    @property
    def terms(self) -> list[str]:
        """The coefficients' names, as R gives them."""
        return self.design.names

    def matrix(self, newdata: Data) -> Floats:
        """New rows, coded as the fitted ones were. A column may be a single value."""
        evaluator = Evaluator(newdata, self.learnt)
        variables = {i: evaluator.value(self.formula.variables[i]) for i in _used(self.formula)}
        sizes = [len(column.values) for column in evaluator.columns.values()]
        sizes = sizes or [np.size(newdata[name]) for name in newdata] or [1]
        return self.design.matrix(variables, np.arange(sizes[0]))

    def predict(self, newdata: Data, level: float = 0.95) -> ols.Prediction:
        return self.fit.predict(self.matrix(newdata), level)

    @cached_property
    def aliases(self) -> dict[str, dict[str, float]]:
        """For each NA coefficient, the multiples of other columns that sum to its own."""
        solution = self.fit.solution
        lengths = np.linalg.norm(solution.r, axis=0)
        aliases = {}
        for column, coordinates in zip(
            self.fit.aliased, self.fit.coordinates(self.fit.aliased).T, strict=True
        ):
            multiples = solution.r_inverse @ coordinates
            matters = np.abs(multiples) * lengths > 1e-6 * np.linalg.norm(coordinates)
            names = [self.terms[j] for j in solution.kept[matters]]
            aliases[self.terms[column]] = dict(zip(names, multiples[matters].tolist(), strict=True))
        return aliases

    @cached_property
    def gvif(self) -> dict[str, float]:
        """Fox and Monette's generalised VIF for each term; for a term of one column, its VIF."""
        if not self.fit.intercept or len(self.fit.aliased):
            raise ModelError("VIF needs a model with an intercept and no NA coefficients")
        r, r_inverse = self.fit.solution.r[1:], self.fit.solution.r_inverse
        return {
            label: float(np.exp(_log_gram(r[:, span]) + _log_gram(r_inverse[span].T)))
            for label, span in self.design.spans.items()
        }


def _log_gram(columns: Floats) -> float:
    """log det(A'A), without forming A'A, which would square the condition number."""
    return float(2 * np.log(np.abs(triangle_of(columns).diagonal())).sum())


def _used(formula: Formula) -> list[int]:
    return sorted(set().union(*formula.terms))


def lm(formula: str, data: Data, weights: ArrayLike | None = None) -> Model:
    """Fit a formula to named columns. Text columns are factors; incomplete rows are dropped."""
    parsed = read_formula(formula, tuple(data))
    evaluator = Evaluator(data, {})
    y = evaluator.numbers(parsed.response)
    variables = [evaluator.value(node) for node in parsed.variables]

    missing = np.isnan(y)
    for node, variable in zip(
        (parsed.response, *parsed.variables), (Variable(y), *variables), strict=True
    ):
        if not variable.values.ndim:
            raise ModelError(f"{node.text} is a single value, not a column of the data")
        gaps = np.isnan(variable.values)
        if gaps.all():
            raise ModelError(f"{node.text} has no values")
        missing |= gaps if gaps.ndim == 1 else gaps.any(axis=1)
    weightless = np.zeros(len(y), dtype=bool)
    if weights is not None:
        weights = _checked_weights(weights, len(y))
        missing |= np.isnan(weights)
        weightless = (weights == 0) & ~missing
    rows = np.flatnonzero(~(missing | weightless))
    if len(rows) < 2:
        raise _too_few_rows(len(rows), len(y), len(parsed.terms) + parsed.intercept)

    kept = {i: replace(variables[i], values=variables[i].values[rows]) for i in _used(parsed)}
    design = Design(parsed, kept, len(rows))
    if not design.names:
        raise ModelError("the formula has no terms and no intercept, so there is nothing to fit")
    if (y[rows] == y[rows[0]]).all():
        raise ModelError(
            f"the response {parsed.response.text} is constant ({y[rows[0]]:g} in every complete "
            "row), so there is no variation to explain"
        )
    X = design.matrix(kept, rows)
    try:
        fit = ols.fit(
            X, y[rows], None if weights is None else weights[rows], intercept=parsed.intercept
        )
    except ModelError as error:
        raise ModelError(error.cause, None if error.row is None else int(rows[error.row])) from None
    if not fit.df_resid and len(fit.aliased):
        raise _too_few_rows(len(rows), len(y), len(design.names))
    left_out = np.flatnonzero(missing), np.flatnonzero(weightless)
    return Model(parsed, fit, design, rows, *left_out, evaluator.learnt)


def _checked_weights(weights: ArrayLike, n: int) -> Floats:
    values = np.asarray(weights, dtype=float)
    if values.shape != (n,):
        raise ModelError(f"the weights must be a column of {n} numbers, not {values.size}")
    if (values < 0).any():
        row = int((values < 0).argmax())
        raise ModelError(f"the weight {values[row]:g} is negative; it must be zero or more", row)
    return values


def _too_few_rows(complete: int, total: int, columns: int) -> ModelError:
    counted = f"{complete}" if complete == total else f"{complete} complete, of {total}"
    return ModelError(
        f"too few rows ({counted}): this model needs at least {columns + 1}; "
        "add rows or remove terms"
    )
