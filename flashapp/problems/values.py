"""What an expression can be worth, and the ways in which it can fail.

A value is a float, a bool, text, a NumPy array, a Record or an Exhibit. A plain `str` is the
author's Markdown; NumPy's `str_` comes from a list or a data file and is shown literally.
"""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from flashapp.problems.reading import likely
from flashapp.problems.syntax import Node

Value = Any
Array = NDArray[Any]

MAX_SIZE = 10_000
MAX_WORK = 400_000  # in simple operations: a second or two


class Undefined(Exception):
    """An expression has no value on this draw. `check` reports it."""


class Unfair(Exception):
    """This draw would make a poor problem, through no fault of the card."""


class TooCostly(Exception):
    """The problem has used up its allowance of work."""


class Record:
    """A value with fields, read as `record.name`. No Python attribute is reached that way."""

    def __init__(self, fields: Mapping[str, Value]) -> None:
        self.fields = fields

    def read(self, name: str) -> Value:
        if name not in self.fields:
            mend = likely(name, self.fields) or f"; there are {', '.join(self.fields)}"
            raise Undefined(f"there is no .{name} here{mend}")
        return self.fields[name]


class Frame(Record):
    """A data set: named columns of one length."""

    def rows(self, which: Array) -> "Frame":
        return Frame({name: column[which] for name, column in self.fields.items()})

    def __len__(self) -> int:
        return len(next(iter(self.fields.values())))


class Exhibit(Record):
    """A block of Markdown, laid out only if someone reads it."""

    def __init__(self, lay_out: Callable[[], str], fields: Mapping[str, Value] = {}) -> None:
        super().__init__(fields)
        self.lay_out = lay_out


@dataclass
class Allowance:
    left: float = MAX_WORK

    def spend(self, work: float) -> None:
        self.left -= work
        if self.left < 0:
            raise TooCostly


@dataclass
class Scope:
    names: dict[str, Value] = field(default_factory=dict)
    symbols: Mapping[str, str] = field(default_factory=dict)
    allowance: Allowance = field(default_factory=Allowance)
    rng: Any = None
    working_digits: int = 3

    def label(self, name: str) -> str | None:
        """A story calls the variable `x` by whatever it puts in `x_label`."""
        label = self.names.get(f"{name}_label")
        return label if isinstance(label, str) else None


class Call(NamedTuple):
    """For the functions that need more than their arguments' values."""

    scope: Scope
    node: Node

    def name_of(self, position: int) -> str:
        arg = self.node.args[position]
        while arg.calls("round", "signif", "[]"):
            arg = arg.args[0]
        return arg.text if arg.kind in ("name", "field") else ""


def tidy(value: Value) -> Value:
    """One form for each kind of value, finite and of a bounded size."""
    if isinstance(value, np.ndarray):
        if value.size == 1:
            return tidy(value.flat[0])
        check_size(value.size)
        if value.dtype.kind in "iu":
            value = value.astype(float)
        elif value.dtype.kind == "f" and np.isinf(value).any():
            raise Undefined("the result is infinite")
        return value[:, 0] if value.ndim == 2 and value.shape[1] == 1 else value
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | np.number):
        value = float(value)
    if isinstance(value, float) and not math.isfinite(value):
        raise Undefined("the result is undefined or infinite")
    return value


def check_size(size: float) -> None:
    if size > MAX_SIZE:
        raise Undefined(f"a list or matrix is over the limit of {MAX_SIZE:,} numbers")


def numbers(value: Value) -> Array:
    array = np.atleast_1d(value) if not isinstance(value, Record) else None
    if array is None or array.dtype.kind not in "fb":
        raise Undefined("expected numbers")
    return array.astype(float, copy=False)


def vector(value: Value) -> Array:
    """A list of numbers or of text."""
    if isinstance(value, Record) or np.ndim(value) > 1:
        raise Undefined("expected a list")
    return np.atleast_1d(value)


def number(value: Value) -> float:
    if not isinstance(value, float | bool):
        raise Undefined("expected a single number")
    return float(value)


def whole(value: Value, low: int = 1, high: int = MAX_SIZE) -> int:
    if abs(number(value) - round(value)) > 1e-9 or not low <= round(value) <= high:
        raise Undefined(f"expected a whole number from {low:,} to {high:,}, not {value:g}")
    return round(float(value))


def truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise Undefined("expected a condition, true or false; for a list, use all() or any()")
    return value


def positions(value: Value, length: int) -> Array:
    """Zero-based positions, from positions that count from 1 or from a list of conditions."""
    if np.asarray(value).dtype.kind == "b" and np.size(value) == length:
        return np.flatnonzero(value)
    wanted = numbers(vector(value))
    if ((wanted < 1) | (wanted > length) | (wanted % 1 != 0)).any():
        raise Undefined(f"positions here are whole numbers from 1 to {length}")
    return (wanted - 1).astype(int)
