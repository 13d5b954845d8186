"""Tables and plots, as the Markdown that every output can draw."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from flashapp.problems.numerals import fixed, write
from flashapp.problems.regression import Fitted
from flashapp.problems.symbols import symbol
from flashapp.problems.values import (
    Array,
    Call,
    Exhibit,
    Frame,
    Undefined,
    Value,
    number,
    numbers,
    positions,
    truth,
    vector,
)
from flashapp.problems.writing import Percentage, cells
from flashapp.text import escape
from flashapp.text.plot import Plot

MAX_ROWS = 50
MAX_COLUMNS = 12
MAX_POINTS = 1000
_AXES = {"fitted": "Fitted value", "residuals": "Residual", "leverage": "Leverage"}
_AXES |= {"rstudent": "Studentized residual", "rstandard": "Standardized residual"}


def _named(call: Call, values: Sequence[Value]) -> list[tuple[str, Array]]:
    """Each list with its heading. A data set gives all its columns."""
    columns = []
    for position, value in enumerate(values):
        if isinstance(value, Frame):
            columns += [
                (call.scope.label(name) or escape.markdown(name), column)
                for name, column in value.fields.items()
            ]
        else:
            name = call.name_of(position)
            fallback = f"${symbol(name, call.scope.symbols)}$" if name else ""
            if call.node.args[position].kind == "field":
                fallback = _AXES.get(name, escape.markdown(name))
            columns.append((call.scope.label(name) or fallback, vector(value)))
    if len({len(column) for _, column in columns}) > 1:
        raise Undefined("the lists differ in length")
    if len(columns) > MAX_COLUMNS:
        raise Undefined(f"over the limit of {MAX_COLUMNS} columns")
    if any(column.dtype.kind == "f" and np.isnan(column).any() for _, column in columns):
        raise Undefined("a column has hidden or empty cells")
    return columns


def _grid(columns: list[tuple[str, list[str], bool]]) -> str:
    """Each column is a heading, its cells, and whether they are numbers."""
    rows = [
        [re.sub(r"\\?\|", r"\\|", " ".join(heading.split())) for heading, *_ in columns],
        ["--:" if is_numeric else ":--" for *_, is_numeric in columns],
        *zip(*(texts for _, texts, _ in columns), strict=True),
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _table(call: Call, *values: Value, index: Value = None) -> Exhibit:
    columns = _named(call, values)
    count = len(columns[0][1])
    if count > MAX_ROWS:
        raise Undefined(f"over the limit of {MAX_ROWS} rows")
    if index is not None:
        columns.insert(0, (index if isinstance(index, str) else "$i$", np.arange(1.0, count + 1)))
    return Exhibit(
        lambda: _grid(
            [
                (heading, [escape.markdown(cell) for cell in cells(c)], c.dtype.kind == "f")
                for heading, c in columns
            ]
        )
    )


def _correlations(call: Call, *values: Value) -> Exhibit:
    columns = _named(call, values)
    if len(columns) < 2 or len(columns[0][1]) < 3:
        raise Undefined("expected at least two lists of three numbers")
    matrix = np.corrcoef([numbers(column) for _, column in columns])
    if np.isnan(matrix).any():
        raise Undefined("a list is constant, so it has no correlation")
    headings = [heading for heading, _ in columns]
    body = [
        (heading, [fixed(r, 2).text for r in row], True)
        for heading, row in zip(headings, matrix.tolist(), strict=True)
    ]
    return Exhibit(lambda: _grid([("", headings, False), *body]))


def _line(line: Value, x: Array, y: Array) -> tuple[list[float], list[float]] | None:
    if line is False:
        return None
    along = np.linspace(x.min(), x.max(), 60)
    if isinstance(line, Fitted):
        heights = line.predict(along)
    elif line is True:
        heights = y.mean() + (along - x.mean()) * np.cov(x, y)[0, 1] / x.var(ddof=1)
    else:
        heights = np.polyval(numbers(vector(line))[:20][::-1], along)
    if not (np.abs(heights) < 1e100).all():
        raise Undefined("the line is undefined")
    return along.tolist(), heights.tolist()


def _plot(
    call: Call,
    x: Value,
    y: Value,
    line: Value = False,
    zero: Value = None,
    mark: Value = None,
    x_label: Value = None,
    y_label: Value = None,
) -> Exhibit:
    x, y = numbers(vector(x)), numbers(vector(y))
    (x_heading, _), (y_heading, _) = _named(call, (x, y))
    if not 2 <= len(x) <= MAX_POINTS or not (np.abs([x, y]) < 1e100).all():
        raise Undefined(f"a plot takes from 2 to {MAX_POINTS:,} points of ordinary size")
    is_residual = call.name_of(1) in ("residuals", "rstudent", "rstandard")
    plot = Plot(
        x.tolist(),
        y.tolist(),
        x_label if isinstance(x_label, str) else x_heading,
        y_label if isinstance(y_label, str) else y_heading,
        line=_line(line, x, y),
        zero_line=is_residual if zero is None else truth(zero),
        marked=() if mark is None else positions(mark, len(x)).tolist(),
    )
    return Exhibit(plot.to_markdown)


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "table": _table,
    "correlations": _correlations,
    "plot": _plot,
    "percent": lambda _, x: Percentage(f"{write(100 * number(x))}%"),
}
