"""Works out a formula's variables, such as log(x) or poly(x, 2), from the data's columns."""

import difflib
from collections.abc import Callable
from typing import Any

import numpy as np

from engine.arrays import Data, Floats
from engine.errors import ModelError
from engine.factors import LOGICAL, Variable, as_factor, from_column
from engine.polynomials import orthogonal_polynomials, recurrence
from engine.syntax import Node, quote

MAX_DEGREE = 30

_CONSTANTS = {"pi": Variable(np.array(np.pi))} | {
    word: Variable(np.array(float(word[0] == "T")), LOGICAL) for word in ("TRUE", "T", "FALSE", "F")
}
_ARITHMETIC = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "^": np.power}
_TESTS = {
    "<": np.less, ">": np.greater, "<=": np.less_equal, ">=": np.greater_equal,
    "==": np.equal, "!=": np.not_equal, "&": np.logical_and, "|": np.logical_or,
}  # fmt: skip
_ELEMENTWISE = {
    "log": np.log, "log2": np.log2, "log10": np.log10, "log1p": np.log1p, "exp": np.exp,
    "sqrt": np.sqrt, "abs": np.abs, "sin": np.sin, "cos": np.cos, "as.numeric": np.positive,
}  # fmt: skip
_SUMMARIES: dict[str, Callable[[Floats], Any]] = {
    "mean": np.mean, "median": np.median, "min": np.min, "max": np.max,
    "sd": lambda x: np.std(x, ddof=1),
}  # fmt: skip
# Each function's parameters in R's order. Those after a star must be given by name.
_PARAMETERS = dict.fromkeys([*_ELEMENTWISE, *_SUMMARIES, "I", "as.factor"], "x") | {
    "log": "x base",
    "factor": "x levels",
    "relevel": "x ref",
    "scale": "x center scale",
    "poly": "x degree * raw",
}
FACTOR_FUNCTIONS = ("factor", "as.factor", "relevel")


class Evaluator:
    """`learnt` keeps what was taken from the fitted data (means, polynomials) for predictions."""

    def __init__(self, data: Data, learnt: dict[str, Any]) -> None:
        self.data, self.learnt = data, learnt
        self.columns: dict[str, Variable] = {}

    def value(self, node: Node) -> Variable:
        match node.kind:
            case "name":
                return self.column(node.value)
            case "number":
                return Variable(np.array(float(node.value)))
            case "string":
                return Variable(np.array(0.0), (node.value,))
            case "group":
                return self.value(node.children[0])
            case "call":
                return self.call(node)
        return self.operator(node)

    def column(self, name: str) -> Variable:
        if name in self.columns:
            return self.columns[name]
        if name not in self.data:
            if name in _CONSTANTS:
                return _CONSTANTS[name]
            raise ModelError(unknown_column(name, list(self.data)))
        variable = from_column(name, self.data[name])
        for other, seen in list(self.columns.items())[:1]:
            if len(seen.values) != len(variable.values):
                raise ModelError(f"columns {other} and {name} differ in length")
        if np.isinf(variable.values).any():
            row = int(np.isinf(variable.values).argmax())
            raise ModelError(f"{quote(name)} is infinite; correct it, or make it NA", row)
        self.columns[name] = variable
        return variable

    def numbers(self, node: Node) -> Floats:
        variable = self.value(node)
        if variable.levels not in (None, LOGICAL):
            example = "".join(variable.levels[:1])
            raise ModelError(f"{node.text} holds text or levels ('{example}'), but must be numbers")
        if variable.values.ndim > 1:
            raise ModelError(f"{node.text} has several columns, so it must be a term by itself")
        return variable.values

    def constant(self, node: Node | None, default: float) -> float:
        if node is None:
            return default
        values = self.numbers(node)
        if values.ndim:
            raise ModelError(f"{node.text} must be a single number here, not a column")
        return float(values)

    def operator(self, node: Node) -> Variable:
        sign = node.value
        if sign in ("==", "!="):
            left, right = (self.value(child) for child in node.children)
            if {left.levels, right.levels} - {None, LOGICAL}:
                left, right = as_factor(left), as_factor(right)
                levels = list(dict.fromkeys((left.levels or ()) + (right.levels or ())))
                left, right = left.recoded(levels), right.recoded(levels)
            if max(left.values.ndim, right.values.ndim) > 1:
                raise ModelError(f"{node.text} compares several columns at once")
            return _computed(node, _TESTS[sign], [left.values, right.values], LOGICAL)
        if sign not in (*_ARITHMETIC, *_TESTS, "!"):
            raise ModelError(f"{sign} has no meaning in {node.text}")
        operands = [self.numbers(child) for child in node.children]
        if sign == "!":
            return _computed(node, np.logical_not, operands, LOGICAL)
        if sign in _TESTS:
            return _computed(node, _TESTS[sign], operands, LOGICAL)
        return _computed(node, _ARITHMETIC[sign], [np.array(0.0), *operands][-2:])

    def call(self, node: Node) -> Variable:
        function, given = node.value, _arguments(node)
        if function == "I":
            return self.value(given["x"])
        if function in FACTOR_FUNCTIONS:
            return self.factor(node, given)
        x = self.numbers(given["x"])
        if "base" in given:
            base = self.numbers(given["base"])
            return _computed(node, lambda x, base: np.log(x) / np.log(base), [x, base])
        if function in _ELEMENTWISE:
            return _computed(node, _ELEMENTWISE[function], [x])
        if function == "poly":
            return self.poly(node, x, given)
        if function == "scale":
            centre, spread = self.learn(node, x, lambda x: self.scaling(x, given))
            return _computed(node, np.divide, [x - centre, np.array(spread)])
        return Variable(np.array(self.learn(node, x, _SUMMARIES[function])))

    def learn(self, node: Node, x: Floats, method: Callable[[Floats], Any]) -> Any:
        if node.text not in self.learnt:
            present = x[~np.isnan(x)]
            if len(present) < 2:
                raise ModelError(f"{node.text} needs a column with two or more values")
            self.learnt[node.text] = method(present)
        return self.learnt[node.text]

    def scaling(self, x: Floats, given: dict[str, Node]) -> tuple[float, float]:
        """The centre and spread of scale(): each argument is TRUE, FALSE or a number."""

        def setting(name: str, automatic: float, off: float) -> float:
            number = self.constant(given.get(name), 1)
            if name in given and self.value(given[name]).levels is None:
                return number
            return automatic if number else off

        centre = setting("center", x.mean(), 0)
        return centre, setting("scale", np.sqrt(((x - centre) ** 2).sum() / (len(x) - 1)), 1)

    def factor(self, node: Node, given: dict[str, Node]) -> Variable:
        inner = self.value(given["x"])
        if inner.values.ndim != 1:
            raise ModelError(f"{node.text} needs one column")
        factor = as_factor(inner)
        levels = list(factor.levels or ())
        if "levels" in given:
            listed = given["levels"]
            if (listed.kind, listed.value) != ("call", "c"):
                raise ModelError(f'list the levels in {node.text} as c("low", "high")')
            levels = list(dict.fromkeys(self.level(child) for child in listed.children))
        if "ref" in given:
            first = self.level(given["ref"])
            if node.text not in self.learnt:
                if self.value(given["ref"]).levels is None:
                    raise ModelError(f'put quotes round the level in {node.text}: "{first}"')
                if first not in levels:
                    raise ModelError(
                        f"{given['x'].text} has no level {first}; it has {listing(levels)}"
                    )
                self.learnt[node.text] = first
            levels.sort(key=lambda level: level != first)
        return factor.recoded(levels)

    def level(self, node: Node) -> str:
        variable = self.value(node)
        if variable.values.ndim:
            raise ModelError(f'put quotes round the level: "{node.text}"')
        factor = as_factor(variable)
        return (factor.levels or ())[int(factor.values)]

    def poly(self, node: Node, x: Floats, given: dict[str, Node]) -> Variable:
        degree = self.constant(given.get("degree"), 1)
        if not x.ndim or degree not in range(1, MAX_DEGREE + 1):
            raise ModelError(
                f"{node.text} needs a column and a whole degree from 1 to {MAX_DEGREE}"
            )
        powers = range(1, int(degree) + 1)
        with np.errstate(all="ignore"):
            if self.constant(given.get("raw"), 0):
                columns = [x**power for power in powers]
            else:
                steps = self.learn(node, x, lambda x: recurrence(node.text, x, int(degree)))
                columns = orthogonal_polynomials(x, steps)
        if degree == 1:
            return Variable(columns[0])
        return Variable(np.column_stack(columns), suffixes=tuple(map(str, powers)))


def _arguments(node: Node) -> dict[str, Node]:
    if node.value not in _PARAMETERS:
        known = ", ".join(sorted(_PARAMETERS, key=str.lower))
        raise ModelError(f"a formula cannot use {node.value}(); it can use {known}")
    parameters = _PARAMETERS[node.value]
    given = {child.value: child.children[0] for child in node.children if child.kind == "keyword"}
    free = [name for name in parameters.partition("*")[0].split() if name not in given]
    given |= zip(free, (child for child in node.children if child.kind != "keyword"), strict=False)
    if "x" not in given or len(given) < len(node.children) or given.keys() - {*parameters.split()}:
        usage = ", ".join(parameters.replace("* raw", "raw=TRUE").split())
        raise ModelError(f"cannot read {node.text}; write it as {node.value}({usage})")
    return given


def _computed(
    node: Node,
    function: Callable[..., Any],
    operands: list[Floats],
    levels: tuple[str, ...] | None = None,
) -> Variable:
    """Missing values stay missing. An undefined result is an error, where R would drop its row."""
    with np.errstate(all="ignore"):
        missing = np.isnan(operands[0]) | np.isnan(operands[-1])
        values = np.where(missing, np.nan, function(*operands))
    undefined = ~(np.isfinite(values) | missing)
    if not undefined.any():
        return Variable(values, levels)
    if not values.ndim:
        raise ModelError(f"{node.text} is not a finite number")
    row = int(undefined.argmax())
    shown = [f"{operand[row] if operand.ndim else operand:g}" for operand in operands]
    if node.value.startswith("log"):
        cause = f"the log of {shown[0]} is undefined (a log needs a number above zero)"
    elif node.value == "sqrt":
        cause = f"the square root of {shown[0]} is undefined (it is negative)"
    elif node.kind == "call":
        cause = f"the result for {shown[0]} is not a finite number"
    else:
        cause = f"{f' {node.value} '.join(shown)} is not a finite number"
    raise ModelError(f"in {node.text}, {cause}; correct the value or change the formula", row)


def listing(names: list[str]) -> str:
    return ", ".join(names[:20]) + (f" and {len(names) - 20} more" if len(names) > 20 else "")


def unknown_column(name: str, columns: list[str]) -> str:
    folded = {column.casefold(): column for column in columns}
    close = difflib.get_close_matches(name.casefold(), folded, n=1)
    guess = f" Did you mean {quote(folded[close[0]])}?" if close else ""
    known = listing([quote(column) for column in columns])
    return f"there is no column {quote(name)}.{guess} The columns are {known}"
