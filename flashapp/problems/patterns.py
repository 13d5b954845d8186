"""Residual plots that show one thing plainly, even at a terminal's eleven rows."""

from collections.abc import Callable

import numpy as np

from flashapp.problems.values import (
    Array,
    Call,
    Frame,
    Undefined,
    Unfair,
    Value,
    numbers,
    vector,
    whole,
)

KINDS = ("healthy", "curved", "funnel", "outlier", "leverage", "correlated")
_TRIES = 200


def _less_line(x: Array, y: Array) -> Array:
    x, y = x - x.mean(), y - y.mean()
    rest: Array = y - x * (x @ y) / (x @ x)
    return rest


def _shape(x: Array, e: Array) -> str:
    """For points in order of x. Between the thresholds, a plot is "unclear"."""
    e, third = _less_line(x, e), len(x) // 3
    bend = _less_line(x, (x - x.mean()) ** 2)
    curved = (bend @ e) ** 2 / (bend @ bend) / (e @ e)
    left, middle, right = (
        np.sqrt(p @ p / len(p)) for p in (e[:third], e[third:-third], e[-third:])
    )
    spread = max(left, middle, right) / min(left, middle, right)
    following = e[1:] @ e[:-1] / (e @ e)
    furthest = np.abs(e).max() / np.sqrt(e @ e / len(e))
    crossings = np.count_nonzero(e[1:] * e[:-1] < 0)
    if curved > 0.75:
        return "curved"
    if curved > 0.08:
        return "unclear"
    widening = min(left, right) < middle < max(left, right)
    if spread > 3.2 and widening and abs(following) < 0.35 and furthest < 2.8:
        return "funnel"
    if following > 0.7 and spread < 1.6 and crossings >= 4 and furthest < 2.4:
        return "correlated"
    if curved < 0.05 and spread < 1.35 and abs(following) < 0.25 and furthest < 2.3:
        return "healthy"
    return "unclear"


def classify(x: Array, residuals: Array) -> str:
    order = np.argsort(x)
    x, e = x[order], residuals[order]
    if x[-1] - x[-2] > 0.8 * (x[-2] - x[0]):
        kind, odd = "leverage", len(x) - 1
    elif x[1] - x[0] > 0.8 * (x[-1] - x[1]):
        kind, odd = "leverage", 0
    elif np.diff(x).max() > 0.2 * (x[-1] - x[0]):
        return "unclear"
    else:
        kind, odd = "outlier", int(np.abs(e).argmax())
    rest = np.arange(len(x)) != odd
    size = abs(e[odd] - e[rest].mean()) / e[rest].std()
    if kind == "outlier" and size < 5:
        return _shape(x, e)
    if kind == "leverage" and size > 1.5:
        return "unclear"
    return kind if _shape(x[rest], e[rest]) == "healthy" else "unclear"


def _pattern(call: Call, x: Value, residuals: Value) -> str:
    x, residuals = numbers(vector(x)), numbers(vector(residuals))
    if not 20 <= len(x) == len(residuals):
        raise Undefined("expected two lists of one length, 20 or more")
    call.scope.allowance.spend(40)
    return classify(x, residuals)


def _errors(rng: np.random.Generator, kind: str, x: Array) -> Array:
    noise = rng.uniform(-1.7, 1.7, len(x))
    side = rng.choice((-1.0, 1.0))
    if kind == "curved":
        noise += side * 36 * (x - rng.uniform(0.4, 0.6)) ** 2
    elif kind == "funnel":
        noise = np.sign(noise) * (0.4 + np.abs(noise)) * (0.03 + x**1.3)
    elif kind == "outlier":
        noise[rng.integers(len(x) // 5, len(x) - len(x) // 5)] = side * rng.uniform(6.5, 8)
    elif kind == "correlated":
        phase = np.cumsum(rng.uniform(0.2, 1.8, len(x))) / len(x) * rng.uniform(2.5, 3.5)
        noise = 0.2 * noise + np.sin(2 * np.pi * (phase + rng.random()))
    scaled: Array = noise / noise.std()
    return scaled


def _patterned(call: Call, kind: Value, n: Value) -> Frame:
    if not isinstance(kind, str) or kind not in KINDS:
        raise Undefined(f"the kinds are {', '.join(KINDS)}")
    rng, count = call.scope.rng, whole(n, 30, 200)
    for _ in range(_TRIES):
        call.scope.allowance.spend(50)
        x = (np.arange(count) + rng.uniform(0.1, 0.9, count)) / count
        if kind == "leverage":
            x[-1] = rng.uniform(2.0, 2.6)
        y = rng.uniform(8, 14) * x + _errors(rng, kind, x)
        if classify(x, _less_line(x, y)) == kind:
            return Frame({"x": x, "y": y})
    raise Unfair("the pattern did not come out clearly")


FUNCTIONS: dict[str, Callable[..., Value]] = {"pattern": _pattern, "patterned": _patterned}
