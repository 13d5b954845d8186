"""The operators, and the functions whose result depends on their arguments alone."""

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from flashapp.problems import numerals
from flashapp.problems.values import (
    Array,
    Undefined,
    Unfair,
    Value,
    check_size,
    number,
    numbers,
    positions,
    truth,
    vector,
    whole,
)

# A result this much smaller than its inputs is float noise about a true zero.
_NOISE = 1e-12


def _pair(a: Value, b: Value) -> tuple[Any, Any]:
    if isinstance(a, float) and isinstance(b, float):
        return a, b
    a, b = numbers(a), numbers(b)
    if a.shape != b.shape and a.size != 1 and b.size != 1:
        sizes = [" × ".join(map(str, side.shape)) for side in (a, b)]
        raise Undefined(f"the sizes {sizes[0]} and {sizes[1]} do not match")
    return a, b


def _denoised(result: Any, size: Any) -> Any:
    return result * (abs(result) > _NOISE * size) + 0.0


def _add(a: Value, b: Value) -> Value:
    a, b = _pair(a, b)
    return _denoised(a + b, abs(a))


def _subtract(a: Value, b: Value) -> Value:
    a, b = _pair(a, b)
    return _denoised(a - b, abs(a))


def _divide(a: Value, b: Value) -> Value:
    a, b = _pair(a, b)
    if not (b if isinstance(b, float) else b.all()):
        raise Undefined("division by zero")
    return a / b


def _power(a: Value, b: Value) -> Value:
    return np.power(*_pair(a, b))


def _equal(a: Value, b: Value) -> Value:
    texts = [np.asarray(side).dtype.kind == "U" for side in (a, b)]
    if texts[0] != texts[1]:
        raise Undefined("text is compared with a number")
    return vector(a) == vector(b) if texts[0] else _subtract(a, b) == 0


def _sum(x: Value) -> Value:
    x = numbers(x)
    return _denoised(x.sum(), np.abs(x).sum())


def _product(a: Value, b: Value) -> Value:
    a, b = numbers(a), numbers(b)
    if a.ndim == 1 and b.ndim == 2 and len(b) == 1:
        a = a[:, None]
    if a.shape[-1] != len(b):
        raise Undefined(f"{a.shape[-1]} columns cannot multiply {len(b)} rows")
    check_size(a.size * b.size / max(len(b), 1) ** 2)
    return _denoised(a @ b, np.abs(a) @ np.abs(b))


def _square(a: Value) -> Array:
    matrix = np.atleast_2d(numbers(a))
    if matrix.shape[0] != matrix.shape[1] or len(matrix) > 20:
        raise Undefined("expected a square matrix of up to 20 rows")
    return matrix


def _solve(a: Value, b: Value = None) -> Value:
    a = _square(a)
    if not np.linalg.cond(a) < 1e11:
        raise Undefined("the matrix has no inverse")
    result = np.linalg.inv(a) if b is None else np.linalg.solve(a, numbers(b))
    return _denoised(result, np.abs(result).max())


def _determinant(a: Value) -> Value:
    a = _square(a)
    return _denoised(np.linalg.det(a), np.prod(np.abs(a).max(axis=1)))


def _diagonal(a: Value) -> Value:
    if np.ndim(a) < 2:
        check_size(np.size(a) ** 2)
    return np.diag(numbers(a))


def _list(*items: Value) -> Value:
    parts = [vector(item) for item in items]
    if len({part.dtype.kind == "U" for part in parts}) != 1:
        raise Undefined("a list holds numbers or text: at least one item, and not both kinds")
    check_size(sum(map(len, parts)))
    return np.concatenate(parts)


def _brackets(*items: Value) -> Value:
    """[1, 2] is a list, and [[1, 2], [3, 4]] is a matrix by rows."""
    if items and all(np.ndim(item) == 1 for item in items):
        return _columns(*items).T
    return _list(*items)


def _columns(*items: Value) -> Array:
    parts = [numbers(item) for item in items]
    height = max(map(len, parts))
    if any(len(part) != height and part.size != 1 for part in parts):
        raise Undefined("the lists differ in length")
    check_size(sum(max(part.size, height) for part in parts))
    return np.column_stack([np.full(height, p[0]) if p.size == 1 else p for p in parts])


def _index(x: Value, *where: Value) -> Value:
    x = x if isinstance(x, np.ndarray) else vector(x)
    if len(where) != x.ndim:
        raise Undefined("a list takes one position, x[i], and a matrix two, X[i, j]")
    picks = [
        np.arange(length) if wanted is None else positions(wanted, length)
        for wanted, length in zip(where, x.shape, strict=True)
    ]
    check_size(math.prod(map(len, picks)))
    picked = x[np.ix_(*picks)].squeeze()
    if picked.dtype.kind == "f" and np.isnan(picked).any():
        raise Undefined("that cell is hidden or empty, so it is never shown")
    return picked


def _sequence(start: Value, stop: Value, step: Value = 1.0) -> Value:
    count = math.floor(_divide(number(stop) - number(start), number(step)) + 1e-9) + 1
    return start + step * np.arange(whole(float(count)))


def _repeat(x: Value, times: Value) -> Value:
    check_size(np.size(x) * whole(times))
    return np.tile(vector(x), whole(times))


def _rounder(rule: Callable[[float, int], float], low: int) -> Callable[..., Value]:
    def rounded(x: Value, places: Value = 0.0) -> Value:
        count = whole(places, low, 15)
        if isinstance(x, float):
            return rule(x, count)
        x = numbers(x)
        return np.reshape([float(rule(v, count)) for v in x.ravel().tolist()], x.shape)

    return rounded


def _smallest(x: Value, count: int) -> Array:
    x = numbers(vector(x))
    order = np.argsort(x, kind="stable")
    if count < len(x) and _equal(x[order[count - 1]], x[order[count]]):
        raise Unfair("there is a tie")
    return order[:count] + 1


def _moment(function: Callable[..., Any]) -> Callable[..., Value]:
    def moment(x: Value, y: Value = None) -> Value:
        if y is None and np.ndim(x) == 2:
            check_size(x.shape[1] ** 2)
        elif y is None or np.ndim(x) != 1 or np.shape(x) != np.shape(y):
            raise Undefined("expected two lists of one length, or one matrix")
        matrix = numbers(x) if y is None else _columns(x, y)
        if len(matrix) < 2:
            raise Undefined("needs at least two rows")
        result = function(matrix, rowvar=False)
        return result if y is None else result[0, 1]

    return moment


def _of_numbers(function: Callable[[Array], Any], fewest: int = 0) -> Callable[..., Value]:
    def apply(x: Value) -> Value:
        if np.size(x) < fewest:
            raise Undefined(f"needs at least {fewest} numbers")
        return function(numbers(x))

    return apply


def _distribution(name: str) -> Callable[..., Value]:
    def apply(x: Value, *df: Value) -> Value:
        from engine import distributions

        return getattr(distributions, name)(numbers(x), *map(number, df))

    return apply


ELEMENTWISE: dict[str, Callable[[Array], Any]] = {
    "sqrt": np.sqrt,
    "exp": np.exp,
    "log": np.log,
    "ln": np.log,
    "log10": np.log10,
    "log2": np.log2,
    "abs": np.abs,
    "sign": np.sign,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "asin": np.arcsin,
    "acos": np.arccos,
    "atan": np.arctan,
    "floor": lambda x: np.floor(x + _NOISE * np.abs(x)),
    "ceiling": lambda x: np.ceil(x - _NOISE * np.abs(x)),
}
DISTRIBUTIONS = ("t_quantile", "t_cdf", "f_quantile", "f_tail", "normal_quantile", "normal_cdf")

FUNCTIONS: dict[str, Callable[..., Value]] = {
    "+": _add,
    "-": _subtract,
    "*": lambda a, b: operator.mul(*_pair(a, b)),
    "/": _divide,
    "^": _power,
    "neg": lambda x: _subtract(0.0, x),
    "%*%": _product,
    ":": _sequence,
    "<": lambda a, b: _subtract(a, b) < 0,
    "<=": lambda a, b: _subtract(a, b) <= 0,
    ">": lambda a, b: _subtract(a, b) > 0,
    ">=": lambda a, b: _subtract(a, b) >= 0,
    "==": _equal,
    "!=": lambda a, b: np.logical_not(_equal(a, b)),
    "and": lambda a, b: np.logical_and(*_pair(a, b)),
    "or": lambda a, b: np.logical_or(*_pair(a, b)),
    "not": lambda x: np.logical_not(numbers(x)),
    "if": lambda test, yes, no: np.where(numbers(vector(test)), vector(yes), vector(no)),
    "[]": _index,
    "[": _brackets,
    "c": _list,
    **{name: _of_numbers(function) for name, function in ELEMENTWISE.items()},
    **{name: _distribution(name) for name in DISTRIBUTIONS},
    "round": _rounder(numerals.fixed, -15),
    "signif": _rounder(numerals.significant, 1),
    "mod": lambda x, m: np.mod(*_pair(x, m)),
    "factorial": lambda n: float(math.factorial(whole(n, 0, 170))),
    "choose": lambda n, k: float(math.comb(whole(n, 0, 1000), whole(k, 0, 1000))),
    "sum": _sum,
    "mean": lambda x: _divide(float(_sum(x)), float(np.size(x))),
    "prod": _of_numbers(np.prod),
    "median": _of_numbers(np.median, 1),
    "var": _of_numbers(lambda x: x.var(ddof=1), 2),
    "sd": _of_numbers(lambda x: x.std(ddof=1), 2),
    "cov": _moment(np.cov),
    "cor": _moment(np.corrcoef),
    "min": lambda *items: min(numbers(item).min() for item in items),
    "max": lambda *items: max(numbers(item).max() for item in items),
    "length": lambda x: len(vector(x)),
    "rep": _repeat,
    "seq": _sequence,
    "diff": lambda x: _subtract(vector(x)[1:], vector(x)[:-1]),
    "cumsum": _of_numbers(np.cumsum),
    "sort": lambda x: np.sort(vector(x)),
    "rev": lambda x: vector(x)[::-1],
    "order": lambda x: np.argsort(vector(x), kind="stable") + 1,
    "unique": lambda x: np.unique(vector(x)),
    "which": lambda test: np.flatnonzero(numbers(test)) + 1,
    "which_min": lambda x: _smallest(x, 1),
    "which_max": lambda x: _smallest(-numbers(x), 1),
    "nearest": lambda x, x0, k: _smallest(np.abs(_subtract(x, x0)), whole(k, 1, np.size(x))),
    "any": lambda test: truth(test) if np.ndim(test) == 0 else numbers(test).any(),
    "all": lambda test: truth(test) if np.ndim(test) == 0 else numbers(test).all(),
    "t": lambda a: numbers(a).T if np.ndim(a) == 2 else numbers(a)[None, :],
    "solve": _solve,
    "det": _determinant,
    "diag": _diagonal,
    "trace": lambda a: np.trace(_square(a)),
    "identity": lambda n: np.eye(whole(n, 1, 100)),
    "rank": lambda a: np.linalg.matrix_rank(numbers(a)),
    "nrow": lambda a: len(a),
    "ncol": lambda a: a.shape[1] if np.ndim(a) == 2 else 1,
    "cbind": _columns,
    "rbind": lambda *rows: _columns(*(numbers(row).T for row in rows)).T,
}
