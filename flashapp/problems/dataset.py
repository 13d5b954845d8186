"""The CSV file beside a deck, as a data set."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np

from flashapp.errors import FlashappError
from flashapp.files import MEGABYTE
from flashapp.problems.card import DataFile, LiveError
from flashapp.problems.reading import likely
from flashapp.problems.values import MAX_SIZE, Frame

MAX_MB = 5
MAX_COLUMNS = 100


def read_dataset(data: DataFile) -> Frame:
    """Read once, and again only if the file changes."""
    path = data.resolve()
    try:
        status = path.stat()
        if status.st_size > MAX_MB * MEGABYTE:
            raise FlashappError(f"{data.file} is over the limit of {MAX_MB} MB; keep fewer rows")
        return _read(path, data.columns, status.st_mtime_ns, status.st_size)
    except (FlashappError, OSError) as error:
        raise LiveError([(("data",), str(error))]) from None


@lru_cache(maxsize=64)
def _read(path: Path, wanted: tuple[str, ...], *_version: int) -> Frame:
    from flashapp.tabular.frame import read_frame

    columns = {_name(heading): column for heading, column in read_frame(path).items()}
    names = [_name(heading) for heading in wanted] or list(columns)
    for name in names:
        if name not in columns:
            raise FlashappError(f"{path.name} has no column {name!r}{likely(name, columns)}")
    frame = Frame({name: columns[name] for name in names})
    if len(frame) > MAX_SIZE or len(names) > MAX_COLUMNS:
        limit = f"{MAX_SIZE:,} rows and {MAX_COLUMNS} columns"
        raise FlashappError(f"{path.name} is over the limit of {limit}")
    gaps = [np.isnan(c) if c.dtype.kind == "f" else c == "" for c in frame.fields.values()]
    complete = frame.rows(~np.any(gaps, axis=0))
    if len(complete) < 2:
        raise FlashappError(f"{path.name} has too few complete rows; list the `columns` needed")
    return complete


def _name(heading: str) -> str:
    """The column headed "Body mass (g)" is data.Body_mass_g."""
    return re.sub(r"\W+", "_", heading).strip("_")
