"""One column's cells as numbers, truth values or text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Among text only R's own marks are missing values, since "null" or "n/a" may be a level.
_MISSING_TEXT = {"", "NA", "#N/A"}
_MISSING_NUMBER = {"", "na", "#n/a", "n/a", "nan", "null"}
_TRUTH = {"true": "TRUE", "false": "FALSE", "T": "TRUE", "F": "FALSE"}
_TIDY = str.maketrans("−\u00a0\u202f\u2009'’", "-     ", "$€£¥")
_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u200e\u200f\u2060\ufeff")
_SPELLINGS = {
    mark: re.compile(
        rf"[-+]?(?:(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{group} ][0-9]{{2}})*(?:[{group} ][0-9]{{3}})+)"
        rf"(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:[eE][-+]?[0-9]+)?|[-+]?[Ii]nf"
    )
    for mark, group in (".,", ",.")
}


class CellError(ValueError):
    def __init__(self, cause: str, row: int) -> None:
        super().__init__(cause)
        self.row = row


def read_number(cell: str, mark: str) -> float | None:
    """A number as a spreadsheet shows it, with `mark` for its decimal mark."""
    if len(cell) > 400:
        return None
    cell = cell.translate(_TIDY).strip()
    if not _SPELLINGS[mark].fullmatch(cell):
        return None
    return float(cell.replace(" ", "").replace("," if mark == "." else ".", "").replace(",", "."))


def is_number(cell: str) -> bool:
    return any(read_number(cell, mark) is not None for mark in ".,")


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark, if the cells that can be read only one way agree on it."""
    marks = set()
    for cell in set(cells):
        readable = [mark for mark in ".," if read_number(cell, mark) is not None]
        if len(readable) == 1:
            marks.add(readable[0])
    return marks.pop() if len(marks) == 1 else None


def read_column(cells: Sequence[str], mark: str | None, *, or_text: bool = False) -> NDArray[Any]:
    """`mark` is the file's decimal mark, if known. It settles only cells such as 1,234.

    A column of mostly numbers must be all numbers, and a level must have one spelling, unless
    `or_text` says that the cells are categories as they stand.
    """
    if mark != "," and "_" not in "".join(cells):  # float() would read 1_2 as 12
        try:
            return np.array([np.nan if cell in _MISSING_TEXT else float(cell) for cell in cells])
        except ValueError:
            pass
    cells = [cell.strip() for cell in cells]
    distinct = [cell for cell in dict.fromkeys(cells) if cell.lower() not in _MISSING_NUMBER]
    readings = []
    for candidate in ",." if mark == "," else ".,":
        numbers = {cell: read_number(cell, candidate) for cell in distinct}
        readings.append(numbers)
        if mark and None not in numbers.values():
            break
    whole = [numbers for numbers in readings if None not in numbers.values()]
    if len(whole) == 2 and (unsure := [c for c in distinct if "," in c]):
        cause = f"'{unsure[0]}' has either a decimal comma or a thousands separator"
        raise CellError(f"{cause}; save the numbers as 1234 or 1.234", cells.index(unsure[0]))
    if whole:
        return np.array([whole[0].get(cell, np.nan) for cell in cells], dtype=float)
    column = _text_column(cells)
    if not or_text:
        _refuse_strays(cells, readings)
        _refuse_respellings(column.tolist())
    return column


def tidy(text: str) -> str:
    """One form for texts that nobody could tell apart on a screen."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())


def lookalikes(levels: Iterable[str]) -> list[tuple[str, str]]:
    """Pairs (earlier, later) that differ only by case, letter width or a closing full stop."""
    first: dict[str, str] = {}
    pairs = []
    for level in levels:
        key = unicodedata.normalize("NFKC", level).casefold().rstrip(".。")
        if key and first.setdefault(key, level) != level:
            pairs.append((first[key], level))
    return pairs


def _refuse_respellings(labels: list[str]) -> None:
    for usual, odd in lookalikes(level for level, _ in Counter(labels).most_common()):
        # In a short code, such as the genotypes AA, Aa and aa, case often has a meaning.
        if len(odd) > 2 or odd.casefold() != usual.casefold():
            cause = (
                f"'{odd[:40]}' looks like another spelling of '{usual[:40]}'; spell them alike, "
                "or use factor() if they are different categories"
            )
            raise CellError(cause, labels.index(odd))


def _refuse_strays(cells: list[str], readings: list[dict[str, float | None]]) -> None:
    numbers = min(readings, key=lambda numbers: list(numbers.values()).count(None))
    numeric = {
        cell
        for cell in numbers
        if any(reading[cell] is not None for reading in readings)
        or (cell.endswith("%") and is_number(cell[:-1]))
    }
    few_cells = 2 * sum(cell in numeric for cell in cells) < sum(cell in numbers for cell in cells)
    # Distinct values count too: one mark for a gap, such as ?, can fill most of a column.
    if few_cells and 2 * len(numeric) <= len(numbers):
        return
    stray = next(cell for cell, number in numbers.items() if number is None)
    if stray not in numeric:
        cause = (
            "is not a number, though the column holds numbers; correct it, write NA if it is "
            "missing, or use factor() if the column holds categories"
        )
    elif stray.endswith("%"):
        cause = "is a percentage; save the column as plain numbers, such as 12 or 0.12"
    else:
        cause = "has another decimal mark than the rest of the column; use one throughout"
    raise CellError(f"'{stray[:40]}' {cause}", cells.index(stray))


def _text_column(cells: list[str]) -> NDArray[Any]:
    present = set(cells) - _MISSING_TEXT
    labels = {cell: _TRUTH.get(cell) or _TRUTH.get(cell.lower(), "") for cell in present}
    if not all(labels.values()):
        labels = {cell: tidy(cell) for cell in present}
    # Objects, because fixed-width text would give every row the size of the longest cell.
    return np.array([labels.get(cell, "") for cell in cells], dtype=object)
