"""The CSV file beside a deck, as a data set."""

import re
from collections.abc import Iterator, Mapping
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


class _Columns(Mapping[str, Array]):
    """A column that could not be read keeps its fault, for a card that goes on to use it."""

    def __init__(self, read: dict[str, Array | str]) -> None:
        self.read = read

    def __iter__(self) -> Iterator[str]:
        return iter(self.read)

    def __len__(self) -> int:
        return len(self.read)

    def __getitem__(self, name: str) -> Array:
        column = self.read[name]
        if isinstance(column, str):
            raise LiveError([(("data",), column)])
        return column


class _Dataset(Frame):
    def __init__(self, read: dict[str, Array | str], count: int) -> None:
        super().__init__(_Columns(read))
        self._read, self._count = read, count

    def rows(self, which: Array) -> Frame:
        taken = {name: c if isinstance(c, str) else c[which] for name, c in self._read.items()}
        return _Dataset(taken, len(np.arange(self._count)[which]))

    def __len__(self) -> int:
        return self._count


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
    read: dict[str, Array | str] = {}
    gaps = []
    for name in names:
        try:
            read[name] = column = _column(source[columns[name]], name)
            gaps.append(np.isnan(column) if column.dtype.kind == "f" else column == "")
        except FlashappError as error:
            if wanted or (name == names[-1] and not gaps):
                raise
            read[name] = str(error)
    # A heading with nothing under it, such as Remarks, makes no row incomplete.
    counted = [gap for gap in gaps if wanted or not gap.all()] or gaps
    complete = _Dataset(read, len(source.lines)).rows(~np.any(counted, axis=0))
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
