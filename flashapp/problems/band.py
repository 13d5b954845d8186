"""How far honest rounding can move a result.

A learner may round any intermediate result to three or more significant digits, each on its own.
Rounding keeps order, so carrying the lowest and highest value through each operation covers every
such path without listing them.
"""

import math
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from flashapp.problems.arithmetic import DISTRIBUTIONS, ELEMENTWISE, FUNCTIONS
from flashapp.problems.evaluation import apply, branch, evaluate
from flashapp.problems.numerals import decimals_for
from flashapp.problems.syntax import COMPARISONS, Node
from flashapp.problems.values import Scope, Undefined, Unfair, Value

# These move numbers about and compute nothing, so there is nothing new to round.
_CARRIERS = {"neg", "abs", "[]", "[", "c", "cbind", "rbind", "t", "diag", "rev", "sort", "rep"}
_CARRIERS |= {"min", "max"}
_MONOTONE = (_CARRIERS - {"abs"}) | {"+", "sum", "mean", "median", "cumsum", "trace"}
_CORNERED = {"-", "*", "/", "^", "round", "signif", *COMPARISONS, *ELEMENTWISE, *DISTRIBUTIONS}
_VERDICTS = {"which_min", "which_max", "nearest", "order"}
_COUNTS = {"==", "!=", "length", "nrow", "ncol", "rank", "unique", ":", "seq", "mod", "identity"}
_COUNTS |= {"factorial", "choose", "which"}
_T_TABLE_ROWS = (30.0, 40.0, 60.0, 120.0, 1e9)
_NUDGE = 1e-13  # lets an exact half go either way


class Span(NamedTuple):
    """`low is high` when no rounding can have touched the value."""

    value: Value
    low: Value
    high: Value
    computed: bool

    @classmethod
    def exact(cls, value: Value, computed: bool = False) -> "Span":
        return cls(value, value, value, computed)


def span_of(node: Node, scope: Scope, spans: dict[str, Span]) -> Span:
    """`spans` holds the steps so far. Any other name is taken just as it is shown."""
    if node.kind == "name" and node.text in spans:
        return spans[node.text]
    if node.kind != "call":
        # R prints more digits than anyone copies, so a cell of its output may be cut short.
        return Span.exact(evaluate(node, scope), computed=node.kind == "field")
    args = [span_of(node.args[0], scope, spans)]
    if (taken := branch(node, args[0].value)) is not None:
        return span_of(taken, scope, spans)
    args += [span_of(arg, scope, spans) for arg in node.args[1:]]
    value = apply(node, [arg.value for arg in args], scope)
    is_numeric = isinstance(value, float | bool | np.ndarray) and not _is_text(value)
    if node.text in _COUNTS or node.text not in FUNCTIONS or not is_numeric:
        return Span.exact(value)
    if node.text == "t_quantile":
        return _from_t_table(node, value, args, scope)
    computed = node.text not in _CARRIERS or any(arg.computed for arg in args)
    if node.text not in _CARRIERS:
        scope.allowance.spend(sum(getattr(arg.value, "size", 1) for arg in args))
        args = [_rounded(arg, scope.working_digits) if arg.computed else arg for arg in args]
    if all(arg.low is arg.high for arg in args):
        return Span.exact(value, computed)
    try:
        low, high = _extremes(node, value, args, scope)
    except Undefined:
        raise Unfair("honest rounding can leave the result undefined") from None
    if node.text in _VERDICTS or np.asarray(value).dtype.kind != "f":
        if not np.array_equal(low, high):
            raise Unfair("a comparison is too close to call")
        return Span.exact(value)
    return Span(value, low, high, computed)


def _is_text(value: Value) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind == "U"


def _rounded(span: Span, digits: int) -> Span:
    if isinstance(span.value, float):
        low, high = _furthest(span.low, -1, digits), _furthest(span.high, 1, digits)
        return span if low == high else Span(span.value, low, high, False)
    if not isinstance(span.value, np.ndarray) or span.value.dtype.kind != "f":
        return span
    lows = [_furthest(value, -1, digits) for value in span.low.ravel().tolist()]
    highs = [_furthest(value, 1, digits) for value in span.high.ravel().tolist()]
    if lows == highs:
        return span
    shape = span.value.shape
    return Span(span.value, np.reshape(lows, shape), np.reshape(highs, shape), False)


def _furthest(value: float, direction: int, fewest: int) -> float:
    """The furthest that rounding can take `value` in one direction."""
    nudged = value + direction * abs(value) * _NUDGE
    if not math.isfinite(nudged):
        return value
    places = decimals_for(value, 0)
    if abs((shortest := round(nudged, places + fewest)) - value) <= abs(value) * 2 * _NUDGE:
        return shortest
    options = [round(nudged, places + digits) for digits in range(fewest, fewest + 4)]
    options.append(value + direction * abs(value) * 5 * 10.0 ** -(fewest + 4))  # any more digits
    return max(options) if direction > 0 else min(options)


def _extremes(node: Node, value: Value, args: list[Span], scope: Scope) -> tuple[Any, Any]:
    if node.text == "%*%":
        (a, da), (b, db) = ((np.abs(s.value), _radius(s)) for s in args)
        reach = apply(node, [a + da, b + db], scope) - apply(node, [a, b], scope)
        return value - reach, value + reach
    if node.text in _MONOTONE:
        corners: Any = ([arg.low for arg in args], [arg.high for arg in args])
    elif node.text in _CORNERED:
        if node.text == "/" and np.any(args[1].low * args[1].high <= 0):
            raise Undefined
        corners = product(*((a.low,) if a.low is a.high else (a.low, a.high) for a in args))
    else:
        return _one_at_a_time(node, value, args, scope)
    results = [value, *(apply(node, corner, scope) for corner in corners)]
    if node.text in ("^", "abs"):  # a span that straddles zero has its least square there
        nearest_zero = np.clip(0.0, args[0].low, args[0].high)
        results.append(apply(node, [nearest_zero, *(arg.value for arg in args[1:])], scope))
    if isinstance(value, np.ndarray):
        return np.min(results, axis=0), np.max(results, axis=0)
    return min(results), max(results)


def _radius(span: Span) -> Any:
    return np.maximum(span.high - span.value, span.value - span.low)


def _one_at_a_time(node: Node, value: Value, args: list[Span], scope: Scope) -> tuple[Any, Any]:
    """For functions such as solve() and sd(): add up what each number can do alone."""
    values = [arg.value for arg in args]
    down = up = np.zeros(np.shape(value))
    for position, arg in enumerate(args):
        if arg.low is arg.high:
            continue
        for cell in np.flatnonzero(np.not_equal(arg.low, arg.high)):
            shifts = [np.zeros(np.shape(value))]
            for end in (arg.low, arg.high):
                moved = np.array(arg.value, dtype=float)
                moved.flat[cell] = np.ravel(end)[cell]
                changed = [*values[:position], moved[()], *values[position + 1 :]]
                shifts.append(np.subtract(apply(node, changed, scope), value, dtype=float))
            down, up = down + np.min(shifts, axis=0), up + np.max(shifts, axis=0)
    # A tenth more covers what the numbers do together, in any band narrow enough to be used.
    low, high = value + 1.1 * down, value + 1.1 * up
    return (low, high) if np.ndim(value) else (float(low), float(high))


def _from_t_table(node: Node, value: Value, args: list[Span], scope: Scope) -> Span:
    """Past 30 degrees of freedom a table skips rows, and either neighbour is an honest choice."""
    level, df = (arg.value for arg in args)
    if df <= _T_TABLE_ROWS[0] or df in _T_TABLE_ROWS or not isinstance(value, float):
        return Span.exact(value, computed=True)
    below = max(row for row in _T_TABLE_ROWS if row < df)
    above = min((row for row in _T_TABLE_ROWS if row > df), default=below)
    low, high = sorted(apply(node, [level, row], scope) for row in (below, above))
    return Span(value, low, high, True)
