"""Delimited text as rows of strings. It knows nothing of headers or numbers."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from flashapp.files import MEGABYTE, UnreadableFile

LIMIT_MB = 100
# A tie goes to the earlier one: commas are common inside cells, and tabs are rare.
SEPARATORS = "\t;,|"

_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 200_000


@dataclass(frozen=True)
class Rows:
    """The rows that hold anything, with their cells as written, and the line where each starts."""

    cells: list[list[str]]
    lines: list[int]
    separator: str


def split_rows(
    text: str, path: Path, *, separator: str | None = None, quoted: bool = True, first_line: int = 1
) -> Rows:
    """With `quoted` off, a quotation mark is ordinary text and no cell spans lines."""
    if hint := _EXCEL_HINT.match(text):
        text, first_line, separator = text[hint.end() :], first_line + 1, separator or hint[1]
    if "\0" in text:
        line = first_line + text.count("\n", 0, text.index("\0"))
        cause = "a NUL byte stands here, so this is not UTF-8 text; save it as CSV UTF-8"
        raise UnreadableFile(path, cause, line)
    separator = separator or detect_separator(text) or ","
    csv.field_size_limit(LIMIT_MB * MEGABYTE)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    cells, lines, line = [], [], first_line
    try:
        for row in reader:
            if "".join(row).strip():
                cells.append(row)
                lines.append(line)
            line = first_line + reader.line_num
    except csv.Error:
        cause = (
            'a cell opens with " but does not end with one; '
            'close the quotation, and write "" for a " inside it'
        )
        raise UnreadableFile(path, cause, line) from None
    return Rows(cells, lines, separator)


def detect_separator(text: str, candidates: str = SEPARATORS) -> str | None:
    """The candidate that cuts the most rows into the same number of cells, if any cuts them."""
    best, best_share = None, 0.0
    for candidate in candidates:
        sample = io.StringIO(text[:_SAMPLE_CHARACTERS], newline="")
        reader = csv.reader(sample, delimiter=candidate, skipinitialspace=True)
        try:
            widths = [len(row) for row in islice(reader, _SAMPLE_ROWS) if "".join(row).strip()]
        except csv.Error:
            continue
        for _, count in Counter(width for width in widths if width > 1).most_common(1):
            if count / len(widths) > best_share:
                best, best_share = candidate, count / len(widths)
    return best
