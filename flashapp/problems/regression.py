"""Data sets and fits inside a card. The engine does the fitting."""

import re
from collections.abc import Callable
from operator import attrgetter

import numpy as np

from engine.formula import read_formula
from engine.model import Model, lm
from flashapp.problems.syntax import NAME
from flashapp.problems.values import (
    Array,
    Call,
    Frame,
    Record,
    Undefined,
    Value,
    check_size,
    number,
    numbers,
    positions,
    vector,
)

MAX_TERMS = 60

# A word of a formula that can be a variable: no function, argument name or quoted level.
_VARIABLE = re.compile(rf"""("[^"]*"|'[^']*')|(?<![\w.])({NAME})(?![\w.]|\s*\(|\s*=(?!=))""")
_FROM_FIT = """coef se t p r2 adj_r2 rse f f_p rss tss n rank df_resid fitted residuals leverage
    rstandard rstudent cooks durbin_watson vif aic bic cov"""
_FIELDS: dict[str, Callable[[Model], Value]] = {
    **{name: attrgetter(f"fit.{name}") for name in _FROM_FIT.split()},
    "intercept": lambda m: m.fit.coef[0] if m.fit.intercept else 0.0,
    "slope": lambda m: m.fit.coef[int(m.fit.intercept)],
    "slopes": lambda m: m.fit.coef[int(m.fit.intercept) :],
    "terms": lambda m: np.array(m.terms),
    "predictors": lambda m: np.array(m.terms[int(m.fit.intercept) :]),
    "formula": lambda m: np.str_(m.formula.text),
    "X": lambda m: m.fit.X,
    "hat": lambda m: m.fit.hat_matrix(),
}


class Fitted(Record):
    def __init__(self, model: Model, predictors: list[str]) -> None:
        super().__init__(_FIELDS)
        self.model, self.predictors = model, predictors

    def read(self, name: str) -> Value:
        if name == "hat":
            check_size(self.model.fit.n**2)
        try:
            with np.errstate(all="ignore"):
                return super().read(name)(self.model)
        except (ValueError, IndexError):
            raise Undefined(f"this fit has no .{name}") from None

    def predict(self, *columns: Value) -> Array:
        if len(columns) != len(self.predictors):
            raise Undefined(f"give one value or list for each of {', '.join(self.predictors)}")
        rows = np.broadcast_arrays(*map(vector, columns))
        matrix = self.model.matrix(dict(zip(self.predictors, rows, strict=True)))
        return matrix @ np.nan_to_num(self.model.fit.coef)


def fitted(value: Value) -> Fitted:
    if not isinstance(value, Fitted):
        raise Undefined("expected a fit, made by lm()")
    return value


def _frame_of(value: Value) -> Frame:
    if not isinstance(value, Frame):
        raise Undefined("expected a data set")
    return value


def r_name(call: Call, name: str) -> str:
    """A variable labelled "Engine size (litres)" is engine_size in R's output."""
    label = re.sub(r"\(.*", "", call.scope.label(name) or "")
    short = re.sub(r"[^a-z0-9]+", "_", label.lower()).strip("_")
    return short if re.fullmatch(NAME, short) else name


def _lm(call: Call, formula: str, data: Value = None, weights: Value = None) -> Fitted:
    own = {} if data is None else _frame_of(data).fields
    words = [match[2] for match in _VARIABLE.finditer(formula) if match[2]]
    if re.search(r"(?<![\w.])\.(?![\w.])", formula):
        words += own
    columns: dict[str, Array] = {}
    renamed: dict[str, str] = {}
    for word in dict.fromkeys(words):
        value = own.get(word, call.scope.names.get(word))
        if isinstance(value, np.ndarray):
            renamed[word] = r_name(call, word)
            if renamed[word] in columns:
                raise Undefined(f"two variables are both labelled {renamed[word]}")
            columns[renamed[word]] = vector(value)
        elif isinstance(value, float):  # poly(x, degree)
            renamed[word] = f"{value:.12g}" if value >= 0 else f"({value:.12g})"
    text = _VARIABLE.sub(lambda match: renamed.get(match[2], match[0]), formula)
    _charge(call, text, columns)
    model = lm(text, columns, None if weights is None else numbers(weights))
    call.scope.allowance.spend(model.fit.n * len(model.terms) ** 2 / 200)
    used = [model.formula.variables[i] for i in sorted(set().union(*model.formula.terms))]
    names = (node.value for variable in used for node in variable.walk() if node.kind == "name")
    return Fitted(model, [name for name in dict.fromkeys(names) if name in columns])


def _charge(call: Call, formula: str, columns: dict[str, Array]) -> None:
    terms = len(read_formula(formula, tuple(columns)).terms)
    if terms > MAX_TERMS:
        raise Undefined(f"the formula is over the limit of {MAX_TERMS} terms")
    call.scope.allowance.spend(100 + terms * max(map(len, columns.values()), default=0) / 10)


def _predict(call: Call, fit: Value, *columns: Value) -> Array:
    call.scope.allowance.spend(30)
    return fitted(fit).predict(*columns)


def _frame(call: Call, *columns: Value) -> Frame:
    named = {call.name_of(position): vector(column) for position, column in enumerate(columns)}
    if "" in named or len(named) < len(columns) or len(set(map(len, named.values()))) > 1:
        raise Undefined("expected the names of different lists, all of one length")
    return Frame(named)


def _subset(call: Call, data: Value, test: Value) -> Frame:
    rows = positions(test, len(_frame_of(data)))
    call.scope.allowance.spend(len(rows) * len(data.fields) / 10)
    return _frame_of(data).rows(rows)


def _rescale(_: Call, x: Value, low: Value, high: Value) -> Value:
    x = numbers(x)
    return number(low) + (x - x.min()) / np.ptp(x) * (number(high) - number(low))


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "lm": _lm,
    "predict": _predict,
    "frame": _frame,
    "subset": _subset,
    "rescale": _rescale,
}
