"""Values as text and as LaTeX."""

import re

import numpy as np

from flashapp.problems.numerals import decimals_for, fixed, in_latex, is_short, write
from flashapp.problems.values import Array, Value

MAX_SHOWN = 200


class Percentage(str):
    """Text such as 42%, whose sign would start a comment in LaTeX."""


def as_text(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return write(value) if isinstance(value, float) else str(value)


def cells(array: Array) -> list[str]:
    """Numbers in one list share their decimal places, so that a column lines up."""
    items = array.ravel().tolist()
    if array.dtype.kind != "f" or not items:
        return [" ".join(as_text(item).split()) for item in items]
    if not all(map(is_short, items)):
        decimals = max(decimals_for(max(map(abs, items)), 4), 0)
        return [fixed(item, decimals).text for item in items]
    texts = [write(item) for item in items]
    if any("e" in text for text in texts):
        return texts
    decimals = max(len(text.partition(".")[2]) for text in texts)
    return [fixed(item, decimals).text for item in items]


def as_latex(value: Value) -> str:
    if isinstance(value, float):
        return in_latex(write(value))
    if isinstance(value, np.ndarray):
        entries = [in_latex(c) if value.dtype.kind == "f" else _quoted(c) for c in cells(value)]
        width = value.shape[1] if value.ndim == 2 and value.size else 1
        rows = (" & ".join(entries[i : i + width]) for i in range(0, len(entries), width))
        return r"\begin{bmatrix} " + r" \\ ".join(rows) + r" \end{bmatrix}"
    if isinstance(value, Percentage):
        return value.replace("%", r"\%")
    return _quoted(as_text(value)) if isinstance(value, np.str_ | bool) else str(value)


def _quoted(text: str) -> str:
    plain = " ".join(re.sub(r"[\\{}$^~`]", " ", text).split())
    return r"\text{" + re.sub(r"[_%&#]", r"\\\g<0>", plain) + "}"
