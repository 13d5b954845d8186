"""A scatter plot, and the fenced `plot` block that carries it in card text."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from flashapp.text.escape import printable

MAX_POINTS = 5_000
_LARGEST = 1e100


@dataclass(frozen=True)
class Plot:
    x: Sequence[float]
    y: Sequence[float]
    x_label: str
    y_label: str
    line: tuple[Sequence[float], Sequence[float]] | None = None
    zero_line: bool = False
    marked: Sequence[int] = ()

    def to_markdown(self) -> str:
        fields: dict[str, object] = {
            "x_label": self.x_label,
            "y_label": self.y_label,
            "x": _rounded(self.x),
            "y": _rounded(self.y),
        }
        if self.line is not None:
            fields["line"] = [_rounded(values) for values in self.line]
        if self.zero_line:
            fields["zero_line"] = True
        if len(self.marked):
            fields["marked"] = [int(index) for index in self.marked]
        return f"```plot\n{json.dumps(fields, separators=(',', ':'))}\n```"

    def bounds(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The ranges of x and y to draw, with a margin so that no point sits on the frame."""
        line_x, line_y = self.line or ((), ())
        zero = [0.0] if self.zero_line else []
        return _padded([*self.x, *line_x]), _padded([*self.y, *line_y, *zero])


def read_plot(source: str) -> Plot | None:
    """The plot in a `plot` block, or None if the block does not hold one."""
    try:
        fields = json.loads(source)
        x, y = _pairs(fields["x"], fields["y"])
        return Plot(
            x,
            y,
            _label(fields.get("x_label", "x")),
            _label(fields.get("y_label", "y")),
            _pairs(*fields["line"]) if fields.get("line") else None,
            bool(fields.get("zero_line")),
            tuple({range(len(x))[int(index)] for index in fields.get("marked", ())}),
        )
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return None


def _rounded(values: Iterable[float]) -> list[float]:
    return [float(f"{value:.10g}") for value in values]


def _label(value: object) -> str:
    return " ".join(printable(str(value)).split())[:200]


def _pairs(xs: list[float], ys: list[float]) -> tuple[list[float], list[float]]:
    x, y = [float(value) for value in xs], [float(value) for value in ys]
    if not 0 < len(x) == len(y) <= MAX_POINTS or not all(abs(v) < _LARGEST for v in x + y):
        raise ValueError("not a list of finite points")
    return x, y


def _padded(values: list[float]) -> tuple[float, float]:
    low, high = min(values), max(values)
    size = max(abs(low), abs(high))
    margin = 0.05 * (high - low) if high - low > 1e-10 * size + 1 / _LARGEST else max(size / 10, 1)
    return low - margin, high + margin
