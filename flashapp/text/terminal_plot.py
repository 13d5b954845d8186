"""A plot in characters."""

from functools import lru_cache

from rich.cells import cell_len

from flashapp.text.plot import Plot
from flashapp.text.unicode_text import label

ROWS = 10
POINT, MARKED, LINE = "●", "X", "·"
_WIDEST = 72


def draw(plot: Plot, width: int) -> list[str]:
    """Lines no wider than `width`. Points, the line and marked points each have a symbol."""
    series = [(LINE, *plot.line)] if plot.line else []
    series.append((POINT, plot.x, plot.y))
    if plot.marked:
        series.append((MARKED, [plot.x[i] for i in plot.marked], [plot.y[i] for i in plot.marked]))
    frozen = tuple((symbol, tuple(xs), tuple(ys)) for symbol, xs, ys in series)
    lines = _frame(frozen, plot.bounds(), plot.zero_line, min(width, _WIDEST))
    x_label, y_label = label(plot.x_label), label(plot.y_label)
    inner = cell_len(lines[0])
    return [y_label, *lines, " " * max(0, (inner - cell_len(x_label)) // 2) + x_label]


@lru_cache(maxsize=16)
def _frame(
    series: tuple[tuple[str, tuple[float, ...], tuple[float, ...]], ...],
    bounds: tuple[tuple[float, float], tuple[float, float]],
    zero_line: bool,
    width: int,
) -> tuple[str, ...]:
    from uniplot import plot_to_string

    (x_min, x_max), (y_min, y_max) = bounds

    def frame(columns: int) -> list[str]:
        text: str = plot_to_string(
            xs=[list(xs) for _, xs, _ in series],
            ys=[list(ys) for _, _, ys in series],
            lines=[symbol == LINE for symbol, _, _ in series],
            character_set="ascii",
            force_ascii_characters=[symbol for symbol, _, _ in series],
            color=False,
            width=max(columns, 10),
            height=ROWS,
            x_min=x_min,
            x_max=x_max,
            y_min=y_min,
            y_max=y_max,
            x_gridlines=[],
            y_gridlines=[0.0] if zero_line else [],
        )
        return [line.rstrip() for line in text.split("\n")]

    lines = frame(width - 10)
    excess = max(map(cell_len, lines)) - width
    return tuple(frame(width - 10 - excess) if excess > 0 else lines)
