"""The design matrix: R's treatment coding, column names and column order."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from engine.arrays import Floats, Indices
from engine.errors import ModelError
from engine.factors import LOGICAL, Variable
from engine.formula import MAX_COLUMNS, Formula
from engine.variables import listing

MAX_CELLS = 50_000_000


class Design:
    """How variables turn into columns. It is learnt from the fitted rows and reused to predict."""

    def __init__(self, formula: Formula, variables: dict[int, Variable], n: int) -> None:
        self.formula = formula
        self.levels = {
            i: _levels_in_use(formula.variables[i].text, variable)
            for i, variable in variables.items()
            if variable.levels is not None
        }
        # For each term, and each variable in it, which of its levels or columns are taken.
        self._parts = self._code(variables)
        widths = [math.prod(map(len, parts.values())) for parts in self._parts]
        self._check_size(widths, n)
        ends = list(itertools.accumulate(widths, initial=int(formula.intercept)))
        self.spans = {
            formula.label(term): range(start, end)
            for term, (start, end) in zip(formula.terms, itertools.pairwise(ends), strict=True)
        }
        self.names = ["(Intercept)"] * formula.intercept
        for parts in self._parts:
            suffixes = {i: self.levels.get(i, variables[i].suffixes) for i in parts}
            self.names += [
                ":".join(formula.variables[i].text + suffixes[i][k] for i, k in choice)
                for choice in _choices(parts)
            ]

    def _code(self, variables: dict[int, Variable]) -> list[dict[int, range]]:
        """A factor loses its first level where the rest of its term is already in the model."""
        terms = self.formula.terms
        needs_baseline = not self.formula.intercept
        coded = []
        for position, term in enumerate(terms):
            parts = {}
            for i in sorted(term):
                if i not in self.levels:
                    parts[i] = range(len(variables[i].suffixes))
                    continue
                rest = term - {i}
                covered = not rest or any(rest <= earlier for earlier in terms[:position])
                parts[i] = range(int(covered and not needs_baseline), len(self.levels[i]))
                needs_baseline = False
            coded.append(parts)
        return coded

    def _check_size(self, widths: list[int], n: int) -> None:
        total = sum(widths)
        if total > MAX_COLUMNS or total * n > MAX_CELLS:
            widest = self.formula.label(self.formula.terms[widths.index(max(widths))])
            raise ModelError(
                f"the model has {total:,} columns of {n:,} rows, over the limit of {MAX_COLUMNS:,} "
                f"columns or {MAX_CELLS:,} cells; its widest term is {widest} ({max(widths):,})"
            )

    def matrix(self, variables: dict[int, Variable], rows: Indices) -> Floats:
        """`rows` says which row of the data each value came from, for messages."""
        values = {i: self._values(i, variable, rows) for i, variable in variables.items()}
        X = np.ones((len(rows), len(self.names)), order="F")
        choices = (choice for parts in self._parts for choice in _choices(parts))
        with np.errstate(all="ignore"):
            for column, choice in zip(X.T[self.formula.intercept :], choices, strict=True):
                for i, k in choice:
                    if i in self.levels:
                        column *= np.where(np.isnan(values[i]), np.nan, values[i] == k)
                    else:
                        column *= values[i] if values[i].ndim == 1 else values[i][:, k]
        return X

    def _values(self, i: int, variable: Variable, rows: Indices) -> Floats:
        name, levels = self.formula.variables[i].text, self.levels.get(i)
        if (levels is None) != (variable.levels is None):
            wanted = "a number" if levels is None else f"one of {listing(list(levels))}"
            raise ModelError(f"{name} must be {wanted}")
        if levels is None or variable.levels is None or levels == variable.levels:
            return variable.values
        codes = variable.recoded(levels).values
        unseen = np.isnan(codes) & ~np.isnan(variable.values)
        if unseen.any():
            at = int(unseen.argmax())
            level = variable.levels[int(variable.values[at])]
            cause = f"{name} has no level {level}; it has {listing(list(levels))}"
            raise ModelError(cause, int(rows[at]))
        return codes


def _choices(parts: dict[int, range]) -> list[Sequence[tuple[int, int]]]:
    """Each way to take one level or column from every variable; the first varies fastest."""
    options = [[(i, k) for k in taken] for i, taken in reversed(parts.items())]
    return [choice[::-1] for choice in itertools.product(*options)]


def _levels_in_use(name: str, factor: Variable) -> tuple[str, ...]:
    levels = factor.levels or ()
    if levels == LOGICAL:
        return levels
    used = tuple(levels[i] for i in np.flatnonzero(np.bincount(factor.values.astype(int))))
    if len(used) < 2:
        raise ModelError(f"{name} is '{used[0]}' in every complete row; remove it from the formula")
    return used
