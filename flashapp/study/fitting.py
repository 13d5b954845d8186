"""Fitting a formula to a data file, with each fault placed at its line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.anova import partial_f
from engine.arrays import Floats
from engine.errors import ModelError
from engine.model import Model, lm
from engine.ols import Prediction
from engine.syntax import Node, parse, quote
from engine.variables import FACTOR_FUNCTIONS, Evaluator, listing, unknown_column
from flashapp.errors import FlashappError
from flashapp.tabular.cells import CellError, read_column, tidy
from flashapp.tabular.frame import Frame, read_frame
from flashapp.text.escape import printable

_SETTING = re.compile(r",\s*(?=[^,=]*[^\W\d][^,=]*=)")


@dataclass(frozen=True)
class Forecast:
    newdata: dict[str, float | str]
    result: Prediction
    level: float


@dataclass(frozen=True)
class Analysis:
    frame: Frame
    model: Model
    nested: tuple[Model, Model] | None  # the smaller, then the larger
    forecasts: list[Forecast]


def analyse(
    path: Path,
    formula: str,
    *,
    weights: str | None = None,
    compare: str | None = None,
    predict: Sequence[str] = (),
    level: float = 0.95,
) -> Analysis:
    with _explained(path):
        frame = read_frame(path)
    with _explained(path, frame.lines):
        if weights in frame:
            weights = quote(str(weights))
        if compare is not None and compare.strip().startswith("~"):
            compare = f"{formula.partition('~')[0]} {compare}"
        _adapt(frame, [parse(text) for text in (formula, compare, weights) if text is not None])
        row_weights = None if weights is None else Evaluator(frame, {}).numbers(parse(weights))
        model = lm(formula, frame, row_weights)
        nested = None if compare is None else _nested(formula, compare, frame, row_weights)
        forecasts = [_forecast(model, frame, text, level) for text in predict]
    return Analysis(frame, model, nested, forecasts)


@contextmanager
def _explained(path: Path, lines: Sequence[int] = ()) -> Iterator[None]:
    """Messages quote cells, so they are made safe for a terminal here."""
    try:
        yield
    except ModelError as error:
        line = "" if error.row is None else f":{lines[error.row]}"
        raise FlashappError(printable(f"{path}{line}: {error.cause}")) from None
    except FlashappError as error:
        raise FlashappError(printable(str(error))) from None


def _loosely(name: str) -> str:
    """R's read.csv() turns `Body mass` into Body.mass, and people type body.mass."""
    return re.sub(r"[\W_]", ".", tidy(name)).casefold()


def _column_for(name: str, frame: Frame) -> str | None:
    if name in frame:
        return name
    alike = [column for column in frame if _loosely(column) == _loosely(name)]
    return alike[0] if len(alike) == 1 else None


def _adapt(frame: Frame, trees: list[Node]) -> None:
    """Give columns the formula's spelling, and let those inside factor() mix numbers and words."""
    nodes = [node for tree in trees for node in tree.walk()]
    settings = {id(node.children[0]) for node in nodes if node.kind == "keyword"}
    names = {node.value for node in nodes if node.kind == "name" and id(node) not in settings}
    for name in sorted(names - {".", "pi"}):
        column = _column_for(name, frame)
        if column is not None and column not in names:
            frame.rename(column, name)
    for node in nodes:
        if node.kind == "call" and node.value in FACTOR_FUNCTIONS:
            frame.categorical.update(child.value for child in node.children[:1])


def _nested(first: str, second: str, frame: Frame, weights: Floats | None) -> tuple[Model, Model]:
    models = [lm(text, frame, weights) for text in (first, second)]
    reduced, full = sorted(models, key=lambda model: model.fit.rank)
    if not np.array_equal(reduced.rows, full.rows):
        # An F test needs the same rows on both sides. A missing weight leaves a row out.
        shared = np.intersect1d(reduced.rows, full.rows)
        masked = np.full(len(frame.lines), np.nan)
        masked[shared] = 1 if weights is None else weights[shared]
        models = [lm(text, frame, masked) for text in (first, second)]
        reduced, full = sorted(models, key=lambda model: model.fit.rank)
    partial_f(reduced.fit, full.fit)  # refuses models that are not nested
    return reduced, full


def _forecast(model: Model, frame: Frame, text: str, level: float) -> Forecast:
    newdata: dict[str, float | str] = {}
    try:
        for setting in _SETTING.split(text):
            name, equals, value = (part.strip(" `\"'") for part in setting.partition("="))
            if not equals or not value:
                raise ModelError('write each value after its name, as in "x1=2.5, group=A"')
            column = _column_for(name, frame)
            if column is None:
                raise ModelError(unknown_column(name, list(frame)))
            if column in newdata:
                raise ModelError(f"{column} is given twice; repeat --predict for each case")
            (read,) = read_column([value], None, or_text=True).tolist()
            if frame[column].dtype != object and isinstance(read, str):
                raise ModelError(f"{column} must be a number, not '{value}'")
            is_text = frame[column].dtype == object and value in frame[column]
            newdata[column] = value if is_text else read
        needed = [
            node.value
            for i in sorted(set().union(*model.formula.terms))
            for node in model.formula.variables[i].walk()
            if node.kind == "name" and node.value in frame and node.value not in newdata
        ]
        if needed:
            raise ModelError(f"give a value for {', '.join(dict.fromkeys(needed))} too")
        result = model.predict(newdata, level)
        if np.isnan(result.fit).any():
            raise ModelError("a value is missing, or is not one of its factor's levels")
        if not model.fit.estimable(model.matrix(newdata)):
            raise ModelError(
                f"the data cannot fix a prediction there, since it rests on the NA coefficient of "
                f"{listing(list(model.aliases))}; remove that from the formula"
            )
    except (ModelError, CellError) as error:
        cause = error.cause if isinstance(error, ModelError) else error
        raise FlashappError(f"Cannot predict at '{text}': {cause}") from None
    return Forecast(newdata, result, level)
