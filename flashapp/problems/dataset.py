"""The CSV file beside a deck, as a data set."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np

from flashapp.errors import FlashappError
from flashapp.problems.card import DataFile, LiveError
from flashapp.problems.reading import likely
from flashapp.problems.values import MAX_SIZE, Array, Frame

MAX_MB = 5
MAX_COLUMNS = 100
MAX_CELL = 200


def read_dataset(data: DataFile) -> Frame:
    """Read once, and again only if the file changes."""
    path = data.resolve()
    try:
        status = path.stat()
        return _read(path, data.columns, status.st_mtime_ns, status.st_size)
    except (FlashappError, OSError) as error:
        raise LiveError([(("data",), str(error))]) from None


@lru_cache(maxsize=64)
def _read(path: Path, wanted: tuple[str, ...], *_version: int) -> Frame:
    from flashapp.tabular.frame import read_frame

    source = read_frame(path, limit_mb=MAX_MB)
    columns = {_name(heading): heading for heading in source}
    names = [_name(heading) for heading in wanted] or list(columns)
    for name in names:
        if name not in columns:
            raise FlashappError(f"{path.name} has no column {name!r}{likely(name, columns)}")
    if len(source.lines) > MAX_SIZE or len(names) > MAX_COLUMNS:
        limit = f"{MAX_SIZE:,} rows and {MAX_COLUMNS} columns"
        raise FlashappError(f"{path.name} is over the limit of {limit}")
    frame = Frame({name: _column(source[columns[name]], name) for name in names})
    gaps = [np.isnan(c) if c.dtype.kind == "f" else c == "" for c in frame.fields.values()]
    # A heading with nothing under it, such as Remarks, makes no row incomplete.
    counted = [gap for gap in gaps if wanted or not gap.all()] or gaps
    complete = frame.rows(~np.any(counted, axis=0))
    if len(complete) < 2:
        raise FlashappError(f"{path.name} has too few complete rows; list the `columns` needed")
    return complete


def _column(cells: Array, name: str) -> Array:
    if cells.dtype.kind == "f":
        return cells
    texts = cells.tolist()
    if max(map(len, texts)) > MAX_CELL:
        raise FlashappError(f"column {name} has a cell over the limit of {MAX_CELL} characters")
    return np.array(texts, dtype=str)


def _name(heading: str) -> str:
    """The column headed "Body mass (g)" is data.Body_mass_g."""
    return re.sub(r"\W+", "_", heading).strip("_")
