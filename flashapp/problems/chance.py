"""The functions that draw at random, from the problem's own seeded generator."""

from collections.abc import Callable

import numpy as np

from flashapp.problems.values import (
    Call,
    Frame,
    Undefined,
    Value,
    check_size,
    number,
    numbers,
    vector,
    whole,
)
from flashapp.problems.vocabulary import SIMULATION

_LARGEST = 10**12
_COUNTED = SIMULATION[:4]


def _ends(low: Value, high: Value) -> tuple[int, int]:
    start = whole(low, -_LARGEST, _LARGEST)
    return start, whole(high, start, _LARGEST) + 1


def _integer(call: Call, low: Value, high: Value, n: Value = 1.0) -> Value:
    return call.scope.rng.integers(*_ends(low, high), whole(n))


def _distinct(call: Call, low: Value, high: Value, n: Value) -> Value:
    start, stop = _ends(low, high)
    if whole(n) > stop - start:
        raise Undefined(f"there are only {stop - start} whole numbers in that range")
    return start + call.scope.rng.choice(stop - start, whole(n), replace=False)


def _uniform(call: Call, low: Value, high: Value, n: Value = 1.0) -> Value:
    if number(low) > number(high):
        raise Undefined("the low end is above the high end")
    return call.scope.rng.uniform(low, high, whole(n))


def _normal(call: Call, mean: Value, sd: Value, n: Value = None) -> Value:
    size = max(np.size(mean), np.size(sd)) if n is None else whole(n)
    if (numbers(sd) < 0).any():
        raise Undefined("the standard deviation is negative")
    return call.scope.rng.normal(vector(numbers(mean)), vector(numbers(sd)), size)


def _pick(call: Call, *options: Value) -> Value:
    among = vector(options[0]) if len(options) == 1 else options
    return among[call.scope.rng.integers(len(among))]


def _sample(call: Call, x: Value, n: Value = None) -> Value:
    source = x if isinstance(x, Frame) else vector(x)
    count = len(source) if n is None else whole(n, 1, len(source))
    rows = call.scope.rng.choice(len(source), count, replace=False)
    if isinstance(source, Frame):
        call.scope.allowance.spend(count * len(source.fields) / 10)
        return source.rows(rows)
    return source[rows]


def _groups(call: Call, levels: Value, n: Value) -> Value:
    return call.scope.rng.permutation(np.resize(vector(levels), whole(n)))


def _autocorrelated(call: Call, rho: Value, sd: Value, n: Value) -> Value:
    from engine.simulate import simulate

    errors = simulate(call.scope.rng, whole(n, 2), signal=0.0, autocorrelation=number(rho)).y
    return number(sd) * errors


def _simulate(call: Call, n: Value, p: Value, **options: Value) -> Value:
    from engine.simulate import simulate

    rows, predictors = whole(n, 2), whole(p, 1, 50)
    check_size(rows * predictors)
    call.scope.allowance.spend(20 + rows * predictors / 10)
    chosen: dict[str, Value] = {
        name: whole(value, 0) if name in _COUNTED else number(value)
        for name, value in options.items()
    }
    return Frame(simulate(call.scope.rng, rows, predictors, **chosen).data)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "integer": _integer,
    "distinct": _distinct,
    "uniform": _uniform,
    "normal": _normal,
    "pick": _pick,
    "shuffle": _sample,
    "sample": _sample,
    "groups": _groups,
    "autocorrelated": _autocorrelated,
    "simulate": _simulate,
}
