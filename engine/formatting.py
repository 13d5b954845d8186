"""Numbers and tables as R prints them on an 80-column console."""

import math
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

WIDTH = 80
SMALLEST_P = sys.float_info.epsilon


def _special_text(value: float) -> str:
    return "NaN" if math.isnan(value) else "Inf" if value > 0 else "-Inf"


def format_numbers(values: Iterable[float], digits: int) -> list[str]:
    """R's format(), unpadded: one layout that shows `digits` significant digits of every value."""
    values = [float(value) + 0.0 for value in values]
    left, decimals, significant, exponent_width, negative = 1, 0, 1, 4, False
    for value in filter(math.isfinite, values):
        mantissa, _, power = f"{abs(value):.{digits - 1}e}".partition("e")
        needed, exponent = len(mantissa.replace(".", "").rstrip("0")) or 1, int(power)
        whole_digits = len(f"{abs(value):.{max(0, digits - exponent - 1)}f}".partition(".")[0])
        left = max(left, whole_digits + (value < 0))
        decimals = max(decimals, needed - exponent - 1)
        significant = max(significant, needed)
        exponent_width = max(exponent_width, len(power) + 1)
        negative |= value < 0
    fixed = left + decimals + (decimals > 0)
    scientific = negative + significant + (significant > 1) + exponent_width
    layout = f".{decimals}f" if fixed <= scientific else f".{significant - 1}e"
    return [format(v, layout) if math.isfinite(v) else _special_text(v) for v in values]


def number_text(value: float, digits: int = 15) -> str:
    return format_numbers([value], digits)[0]


def format_g(value: float, digits: int) -> str:
    """R's formatC(), which pads to one more than its digits."""
    if not math.isfinite(value):
        return _special_text(value).rjust(digits + 1)
    return f"{value:{digits + 1}.{digits}g}"


def zap_small(values: Iterable[float], digits: int) -> list[float]:
    """R's zapsmall(): round so that values tiny beside the largest become zero."""
    values = [float(value) for value in values]
    largest = max((abs(value) for value in values if math.isfinite(value)), default=0)
    places = math.floor(max(0, digits - math.log10(largest)) + 0.5) if largest else digits
    return [round(value, places) for value in values]


def format_p_values(values: Sequence[float], digits: int) -> list[str]:
    """R's format.pval(). Small and ordinary values each share a layout of their own."""
    cells = ["NA"] * len(values)
    for low, high in ((SMALLEST_P, 1e-4), (1e-4, math.inf)):
        group = [i for i, value in enumerate(values) if low <= value < high]
        for i, cell in zip(group, format_numbers([values[i] for i in group], digits), strict=True):
            cells[i] = cell
    widest = max((len(cell) for cell in cells if cell != "NA"), default=0)
    digits = max(1, digits - 2)
    if widest and digits > 1 and digits + 6 > widest:
        digits = max(1, widest - 7)
    bound = ("<" if digits == 1 and widest <= 6 else "< ") + number_text(SMALLEST_P, digits)
    return [bound if p < SMALLEST_P else cell for p, cell in zip(values, cells, strict=True)]


def text_width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = [c for c in text if not unicodedata.combining(c)]
    return len(visible) + sum(unicodedata.east_asian_width(c) in "WF" for c in visible)


def _padding(text: str, width: int) -> str:
    return " " * (width - text_width(text))


def named_vector(names: Sequence[str], cells: Sequence[str]) -> list[str]:
    """Lines of names over lines of values."""
    width = max(map(len, [*names, *cells]))
    across = max(1, WIDTH // (width + 1))
    return [
        "".join(f"{text:>{width}} " for text in line[start : start + across])
        for start in range(0, len(cells), across)
        for line in (names, cells)
    ]


@dataclass
class Table:
    """Printed cells before layout. `table[row, column]` reads or replaces one, by name or place."""

    rows: list[str]
    columns: dict[str, list[str]]
    least_widths: dict[str, int] = field(default_factory=dict)

    def _place(self, key: tuple[str | int, str]) -> tuple[list[str], int]:
        row, column = key
        return self.columns[column], row if isinstance(row, int) else self.rows.index(row)

    def __getitem__(self, key: tuple[str | int, str]) -> str:
        cells, row = self._place(key)
        return cells[row]

    def __setitem__(self, key: tuple[str | int, str], text: str) -> None:
        cells, row = self._place(key)
        cells[row] = text

    def lines(self) -> list[str]:
        """Right-aligned columns. Those that do not fit go on below, with the row names again."""
        margin = max(map(text_width, self.rows), default=0)
        names = [name + _padding(name, margin) for name in ["", *self.rows]]
        blocks: list[list[str]] = []
        used = WIDTH
        for heading, cells in self.columns.items():
            width = 1 + max(self.least_widths.get(heading, 0), *map(text_width, [heading, *cells]))
            if used + width >= WIDTH:
                blocks.append(names)
                used = margin
            used += width
            blocks[-1] = [
                line + _padding(cell, width) + cell
                for line, cell in zip(blocks[-1], [heading, *cells], strict=True)
            ]
        return [line for block in blocks for line in block]
