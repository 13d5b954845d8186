"""A data file as named columns: finds the header, the row names and the end of the data."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from flashapp.files import UnreadableFile, read_text
from flashapp.tabular.cells import CellError, decimal_mark, is_number, read_column, tidy
from flashapp.tabular.rows import LIMIT_MB, Rows, detect_separator, split_rows

MAX_COLUMNS = 5_000
MAX_CELLS = 20_000_000

_TOTAL = re.compile(r"((grand |sub)?totals?|sum|mean|average):?", re.IGNORECASE)


class Frame(Mapping[str, NDArray[Any]]):
    """Numbers are floats with NaN for missing; text is strings with "" for missing.

    A column is converted when first asked for, so a fault in an unused one stops nothing.
    """

    def __init__(self, path: Path, header: list[str], header_line: int, body: Rows) -> None:
        self.path, self.lines = path, body.lines
        self.categorical: set[str] = set()  # columns whose cells are levels as they stand
        self._body, self._header_line = body, header_line
        self._columns: dict[str, NDArray[Any]] = {}
        self._places: dict[str, list[int]] = {}
        for place, name in enumerate(header):
            if name or (place and any(row[place].strip() for row in body.cells)):
                self._places.setdefault(name or f"X{place + 1}", []).append(place)
        # R and pandas write row names as a first column with no heading.
        names = [] if header[0] else [row[0].strip() for row in body.cells]
        self.row_names = names if all(names) and len(set(names)) == len(body.cells) else None

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._columns:
            place, *others = self._places[name]
            if others:
                cause = f"columns {place + 1} and {others[0] + 1} are both named {name}; rename one"
                raise UnreadableFile(self.path, cause, self._header_line)
            cells = [row[place] for row in self._body.cells]
            try:
                column = read_column(cells, self.decimal_mark, or_text=name in self.categorical)
            except CellError as error:
                cause = f"in column {name}, {error}"
                raise UnreadableFile(self.path, cause, self.lines[error.row]) from None
            self._columns[name] = column
        return self._columns[name]

    def rename(self, old: str, new: str) -> None:
        self._places = {new if name == old else name: at for name, at in self._places.items()}

    @cached_property
    def decimal_mark(self) -> str | None:
        sample = [cell for row in self._body.cells[:200] for cell in row[:50]]
        mark = decimal_mark(sample)
        if mark is None and self._body.separator == ";":
            # Spreadsheets save with semicolons where the comma is the decimal mark.
            return "," if any("," in cell and is_number(cell) for cell in sample) else None
        return mark


def read_frame(path: Path, *, limit_mb: int = LIMIT_MB) -> Frame:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise UnreadableFile(path, "this is a workbook; save the sheet as CSV UTF-8")
    text = read_text(path, limit_mb=limit_mb)
    if "```" in text:  # a table copied with its Markdown fence
        text = re.sub(r"(?m)^```\w*", "", text)
    # R's write.table() separates with spaces.
    spaced = detect_separator(text) is None and detect_separator(text, " ")
    rows = split_rows(text, path, separator=spaced or None)
    if len(rows.cells) < 2:
        raise UnreadableFile(path, "there are no data: a row of names, then rows of values")
    start = _header_row(rows.cells)
    header, line = [tidy(cell) for cell in rows.cells[start]], rows.lines[start]
    if all(is_number(name) for name in header if name):
        raise UnreadableFile(path, "the columns have no names; add a first row of names", line)
    body = _body(rows, start)
    if not body.cells:
        raise UnreadableFile(path, "there are no rows of values under the names", line)
    if _has_unheaded_row_names(header, body):
        header.insert(0, "")
    if len(header) > MAX_COLUMNS or len(header) * len(body.cells) > MAX_CELLS:
        cause = f"the table is over the limit of {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
        raise UnreadableFile(path, cause, line)
    _square(body, len(header), path)
    _refuse_total(body, path)
    return Frame(path, header, line, body)


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _header_row(rows: list[list[str]]) -> int:
    """The first row that is as full as the data, or nearly so and right above numbers."""
    counts = Counter(_filled(row) for row in rows[:200])
    usual = max(counts, key=lambda filled: (counts[filled], filled))
    for index, row in enumerate(rows[: min(30, len(rows) - 1)]):
        following = rows[index + 1]
        above_numbers = any(map(is_number, following[:50]))
        # A heading can start with # too, as in "# of rooms", but then numbers follow it.
        if row[0].startswith("#") and (following[0].startswith("#") or not above_numbers):
            continue
        # A title with a comma in it can be as wide as a narrow table; its header follows it.
        second_header = not above_numbers and _filled(following) >= _filled(row)
        if second_header and rows[index + 2 :] and _filled(following) >= usual:
            below = rows[index + 2]
            if all(is_number(cell) for cell in below if cell.strip()) and "NA" not in following:
                return index + 1
        if _filled(row) >= usual or (2 * _filled(row) >= usual and above_numbers):
            return index
    return 0


def _body(rows: Rows, start: int) -> Rows:
    """The rows under the header, less repeats of it, comment lines and closing notes."""
    header, end = rows.cells[start], len(rows.cells)
    while len(header) > 1 and end > start + 1 and _is_note(rows.cells[end - 1]):
        end -= 1
    kept = [
        index
        for index, row in enumerate(rows.cells[start + 1 : end], start + 1)
        if row != header and not (len(row) < len(header) and row[0].startswith("#"))
    ]
    return Rows([rows.cells[i] for i in kept], [rows.lines[i] for i in kept], rows.separator)


def _is_note(row: list[str]) -> bool:
    return _filled(row) == 1 and len(row[0].split()) > 1 and not is_number(row[0])


def _has_unheaded_row_names(header: list[str], body: Rows) -> bool:
    if any(len(row) != len(header) + 1 for row in body.cells):
        return False
    names = [row[0] for row in body.cells]
    # Unquoted decimal commas also make rows too long, and must not pass for row names.
    split_numbers = body.separator == "," and all(map(is_number, names[:50]))
    if split_numbers and names != [str(number) for number in range(1, len(names) + 1)]:
        return False
    return len(set(names)) == len(names) and any(row[-1].strip() for row in body.cells)


def _square(body: Rows, width: int, path: Path) -> None:
    for row, line in zip(body.cells, body.lines, strict=True):
        if len(row) < width:
            row.extend([""] * (width - len(row)))
        elif len(row) > width and _filled(row[width:]):
            cause = (
                f"this row has {len(row)} cells, but there are {width} column names; "
                f"put quotation marks round a cell that holds {body.separator!r}"
            )
            raise UnreadableFile(path, cause, line)


def _refuse_total(body: Rows, path: Path) -> None:
    """A row of totals would be fitted as an observation, and a very influential one."""
    for place, cell in enumerate(body.cells[-1]):
        if _TOTAL.fullmatch(cell.strip()) and sum(row[place] == cell for row in body.cells) == 1:
            cause = f"the '{cell}' row is a summary, not an observation; delete it (or rename it)"
            raise UnreadableFile(path, cause, body.lines[-1])
