"""Least squares by Householder QR, refined in doubled precision when rounding could show."""

import math
from dataclasses import dataclass
from typing import cast

import numpy as np

from engine.arrays import Floats, Indices
from engine.errors import ModelError

EPSILON = float(np.finfo(float).eps)
# A column is aliased when the earlier ones leave less than this share of its length. R uses 1e-7,
# and so drops a column of NIST's Filip set (5e-8). A far smaller figure would miss, as R does not,
# a converted column that a spreadsheet saved to nine digits.
RANK_TOLERANCE = 1e-8
# A column such as 1e9 + x is short of that only through its offset. It stays if the others leave
# this share of its spread about the mean.
SPREAD_TOLERANCE = 1e-4
# No column stays if what is left of it is this small beside the parts that cancelled to leave it.
ROUNDING_TOLERANCE = 1e-11
# Within these lengths no sum of squares or variance leaves the range of a float.
SHORTEST, LONGEST = 1e-70, 1e70


@dataclass(frozen=True)
class Solution:
    """All but `kept` and `residuals` run over the kept columns only."""

    kept: Indices
    coef: Floats
    residuals: Floats
    r: Floats
    r_inverse: Floats
    effects: Floats  # Q'y: the square of each is what its column adds to the explained sum
    condition: float  # of the design with its columns scaled to length one


def solve(X: Floats, y: Floats, *, intercept_first: bool) -> Solution:
    n, columns = X.shape
    joined = np.empty((n, columns + 1), order="F")
    joined[:, :-1], joined[:, -1] = X, y
    if not np.isfinite(joined).all():
        row = int(np.argmin(np.isfinite(joined).all(axis=1)))
        raise ModelError("a value is missing or infinite; remove that row", row)
    triangle = triangle_of(joined)
    lengths = np.hypot.reduce(triangle, axis=0, initial=0.0)
    if not all(length == 0 or SHORTEST < length < LONGEST for length in lengths.tolist()):
        raise ModelError(f"a column's size is outside {SHORTEST:g} to {LONGEST:g}; rescale it")

    kept, triangle = _drop_aliased(triangle, lengths[:-1], intercept_first)
    rank = len(kept)
    if rank < columns:
        X = X[:, kept]
    r, effects = triangle[:rank, :rank], triangle[:rank, -1]
    r_inverse = cast(Floats, np.linalg.inv(r))
    coef = cast(Floats, np.linalg.solve(r, effects))
    residuals = y - X @ coef

    # First-order bounds on the rounding error, in units where each column has length one.
    sizes = np.abs(coef) * lengths[kept]
    growth = np.sqrt((r_inverse * r_inverse).sum(axis=1)) * lengths[kept]
    condition = math.sqrt(growth @ growth)
    noise = EPSILON * (lengths[-1] + sizes.sum())
    misfit = math.sqrt(residuals @ residuals)
    doubt = growth * (noise + EPSILON * condition * misfit)
    # Refining a long table takes several times as long as its fit, so there ten digits will do.
    wanted = 1e-13 if n <= 2000 else 1e-10
    if rank and (noise > wanted * misfit or (doubt > wanted * sizes).any()):
        q = basis_of(X, r_inverse, condition)
        # Each step shrinks the error by about EPSILON * condition.
        for _ in range(1 if condition < 1e6 else 2 if condition < 1e9 else 3):
            coef, residuals = _refine(X, y, q, r, coef, residuals)
        misfit = math.sqrt(residuals @ residuals)
        coef[np.abs(coef) * lengths[kept] <= 1e-6 * doubt] = (
            0  # what refining leaves of a true zero
        )
    if rank == n or misfit <= noise / 4:
        # A perfect fit. What is left is rounding, and a t value made from it would mean nothing.
        residuals = np.zeros(n)
        coef[np.abs(coef) * lengths[kept] <= growth * noise / 4] = 0
    return Solution(kept, coef, residuals, r, r_inverse, effects, condition)


def triangle_of(matrix: Floats) -> Floats:
    """The R of QR. A long table is reduced in blocks that stay in the cache."""
    height = max(512, 8 * matrix.shape[1])
    if len(matrix) > 4 * height:
        blocks = (matrix[start : start + height] for start in range(0, len(matrix), height))
        return triangle_of(np.vstack([triangle_of(block) for block in blocks]))
    return cast(Floats, np.linalg.qr(matrix, mode="r"))


def basis_of(X: Floats, r_inverse: Floats, condition: float) -> Floats:
    """The Q of X = QR. Where rounding leaves it short of orthonormal, a second pass mends it."""
    basis = X @ r_inverse
    if condition > 1e3:
        basis = basis @ np.linalg.inv(np.linalg.cholesky(basis.T @ basis).T)
    return basis


def _drop_aliased(triangle: Floats, lengths: Floats, intercept: bool) -> tuple[Indices, Floats]:
    """Going left to right as R does, drop each column that the earlier ones determine."""
    count = len(lengths)
    pivots = np.abs(triangle.diagonal()[:count])
    if len(pivots) == count and (pivots > 100 * RANK_TOLERANCE * lengths).all():
        return np.arange(count), triangle
    spreads = np.linalg.norm(triangle[int(intercept) :], axis=0)
    kept: list[int] = []
    inverse = np.zeros((count, count))  # of R for the kept columns, each scaled to length one
    for j, length in enumerate(lengths.tolist()):
        k = len(kept)
        block = triangle[k : j + 1, j:]
        left = float(np.linalg.norm(block[:, 0]))
        parts = inverse[:k, :k] @ triangle[:k, j]
        rounding = ROUNDING_TOLERANCE * math.sqrt(parts @ parts + length**2)
        if left <= max(rounding, min(RANK_TOLERANCE * length, SPREAD_TOLERANCE * spreads[j])):
            continue
        if len(block) > 1:  # a Householder reflection closes the gap that dropped columns left
            mirror = block[:, 0].copy()
            mirror[0] += math.copysign(left, mirror[0])
            block -= np.outer(mirror, mirror @ block * (2 / (mirror @ mirror)))
        inverse[:k, k], inverse[k, k] = -parts / block[0, 0], length / block[0, 0]
        kept.append(j)
    return np.array(kept, dtype=np.intp), np.triu(triangle[:, [*kept, count]])


def _refine(
    X: Floats, y: Floats, q: Floats, r: Floats, coef: Floats, residuals: Floats
) -> tuple[Floats, Floats]:
    """A step of Björck's refinement of e + Xb = y, X'e = 0, which corrects b and e together."""
    row_error = _exact_dot(np.column_stack([y, residuals, X]), np.r_[1, -1, -coef])
    normal_error = _exact_dot(X.T, -residuals)
    step = q.T @ row_error - np.linalg.solve(r.T, normal_error)
    return coef + np.linalg.solve(r, step), residuals + (row_error - q @ step)


def _exact_dot(matrix: Floats, vector: Floats) -> Floats:
    """matrix @ vector, as if summed in twice the precision of a float."""
    result = np.empty(len(matrix))
    high, low = _split(vector)
    height = max(1, 32768 // len(vector))  # blocks that stay in the cache
    for start in range(0, len(matrix), height):
        block = matrix[start : start + height]
        products = block * vector
        block_high, block_low = _split(block)
        lost = block_high * high - products + block_high * low + block_low * high + block_low * low
        # Adding and removing a large power of two leaves parts whose sum has no rounding error.
        _, exponents = np.frexp(2 * np.abs(products).sum(axis=1, keepdims=True))
        large = np.ldexp(1.0, exponents)
        leading = (products + large) - large
        trailing = (products - leading) + lost
        result[start : start + height] = leading.sum(axis=1) + trailing.sum(axis=1)
    return result


def _split(values: Floats) -> tuple[Floats, Floats]:
    """Dekker's split into halves of 26 bits, whose products are exact."""
    spread = values * (2.0**27 + 1)
    high = spread - (spread - values)
    return high, values - high
