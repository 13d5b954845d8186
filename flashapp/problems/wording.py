"""Puts values into a card's text, each written to suit prose, math or code."""

import re
from collections.abc import Callable

import numpy as np

from flashapp.problems.card import Wording
from flashapp.problems.evaluation import evaluate
from flashapp.problems.key import located
from flashapp.problems.values import Exhibit, Record, Scope, Undefined, Value
from flashapp.problems.writing import MAX_SHOWN, as_latex, as_text, cells
from flashapp.text import escape


def prepare(wording: Wording | None, scope: Scope) -> Callable[[], str]:
    """Whatever can fail is done now; the layout, which cannot, waits until the text is wanted."""
    if wording is None:
        return str
    literals, placeholders = wording.template
    with located(wording.path):
        values = [_showable(evaluate(tree, scope)) for tree, _ in placeholders]

    def lay_out() -> str:
        text = literals[0]
        for value, (_, setting), after in zip(values, placeholders, literals[1:], strict=True):
            shown = _show(value, setting)
            if shown.startswith("\n\n"):
                text, after = text.rstrip(), after.lstrip()
            elif isinstance(value, float) and value < 0:
                text, shown = _with_sign(text, shown, after)
            text += shown + after
        return text.strip()

    return lay_out


def fill(wording: Wording | None, scope: Scope) -> str:
    return prepare(wording, scope)()


def _showable(value: Value) -> Value:
    if isinstance(value, Record) and not isinstance(value, Exhibit):
        raise Undefined("a fit or a data set cannot be shown; use table(), plot() or summary()")
    if isinstance(value, np.ndarray):
        if value.size > MAX_SHOWN:
            raise Undefined(f"over the limit of {MAX_SHOWN} numbers to show")
        if value.dtype.kind == "f" and np.isnan(value).any():
            raise Undefined("this column has hidden or empty cells")
    return value


def _show(value: Value, setting: str) -> str:
    if isinstance(value, Exhibit):
        return f"\n\n{value.lay_out()}\n\n"
    if setting == "math":
        return as_latex(value)
    if isinstance(value, np.ndarray) and value.ndim == 2 and setting == "prose":
        return f"\n\n$${as_latex(value)}$$\n\n"
    is_literal = isinstance(value, np.ndarray | np.str_)
    text = ", ".join(cells(value)) if isinstance(value, np.ndarray) else as_text(value)
    if setting == "code":
        return text.replace("`", "'")
    return escape.markdown(text) if is_literal else text


def _with_sign(before: str, number: str, after: str) -> tuple[str, str]:
    """5 + -3 becomes 5 - 3; 5 - -3 and -3^2 get brackets."""
    # An operator has something before it on its line; a list's bullet does not.
    operator = re.search(r"\S *(\+|[-−×]|\\times|\\cdot) *\Z", before[-20:])
    if after.startswith(("^", "²")) or (operator and operator[1] != "+"):
        return before, f"({number})"
    if operator:
        head, _, gap = before.rpartition("+")
        return f"{head}-{gap}", number[1:]
    return before, number
