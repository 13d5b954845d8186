"""The values of a formula's variables, and the order of a factor's levels."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.errors import ModelError
from engine.formatting import number_text

LOGICAL = ("FALSE", "TRUE")
_SIGNS = "\t _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"


@dataclass(frozen=True)
class Variable:
    """Numbers, or for a factor positions in `levels`. NaN is missing. A constant has no axis."""

    values: Floats
    levels: tuple[str, ...] | None = None
    suffixes: tuple[str, ...] = ("",)  # poly() has several columns, named by their degree

    def recoded(self, levels: Sequence[str]) -> "Variable":
        """The same factor over other levels. Values at a level not among them become missing."""
        positions = {level: i for i, level in enumerate(levels)}
        codes = np.array([positions.get(level, np.nan) for level in self.levels or ()] + [np.nan])
        return Variable(codes[np.nan_to_num(self.values, nan=-1).astype(int)], tuple(levels))


def collation_key(text: str) -> tuple[list[int], str, str]:
    """R's order in an English locale: signs, digits, letters; then accents; then a before A."""
    decomposed = unicodedata.normalize("NFKD", text)
    letters = [c for c in decomposed.casefold() if not unicodedata.combining(c)]
    ranks = [ord(c) + 100 if c not in _SIGNS else _SIGNS.index(c) for c in letters]
    return ranks, decomposed.casefold(), decomposed.swapcase()


def from_column(name: str, column: Any) -> Variable:
    """Numbers stay numbers; text and truth values become factors. "" and None are missing."""
    array = np.atleast_1d(np.asarray(column))
    if array.ndim != 1:
        raise ModelError(f"column {name} must have one dimension, not {array.ndim}")
    if array.dtype.kind in "fiub":
        return Variable(array.astype(float, copy=False), LOGICAL if array.dtype == bool else None)
    cells = array.tolist()
    present = [cell for cell in dict.fromkeys(cells) if cell not in (None, "") and cell == cell]
    if all(isinstance(cell, str) for cell in present):
        levels = LOGICAL if {*present} <= {*LOGICAL} else tuple(sorted(present, key=collation_key))
        codes = {level: float(i) for i, level in enumerate(levels)}
        return Variable(np.array([codes.get(cell, np.nan) for cell in cells]), levels)
    if not all(isinstance(cell, int | float) for cell in present):
        raise ModelError(f"column {name} must hold only numbers or only text")
    values = np.array([np.nan if cell in (None, "") else cell for cell in cells], dtype=float)
    return Variable(values, LOGICAL if all(isinstance(cell, bool) for cell in present) else None)


def as_factor(variable: Variable) -> Variable:
    if variable.levels is not None:
        return variable
    distinct, codes = np.unique(variable.values, return_inverse=True)
    labels = [number_text(value) for value in distinct[~np.isnan(distinct)].tolist()]
    coded = Variable(np.where(np.isnan(variable.values), np.nan, codes), tuple(labels))
    # As in R, numbers that agree to 15 digits are one level.
    return coded.recoded(list(dict.fromkeys(labels)))
