"""Reads a typed answer: a number as people write it, or a sum for the calculator."""

import math
import re
from typing import NamedTuple

from flashapp.problems.evaluation import evaluate
from flashapp.problems.numerals import write
from flashapp.problems.syntax import NUMBER, ExpressionError, Node, parse
from flashapp.problems.values import Scope, Undefined

MAX_LENGTH = 300

_FUNCTIONS = frozenset(("sqrt", "ln", "log", "log10", "log2", "exp", "abs", "sin", "cos", "tan"))
_ARITY = dict.fromkeys((*_FUNCTIONS, "neg"), 1) | dict.fromkeys("+-*/^", 2)
_CONSTANTS = {"pi": math.pi, "e": math.e}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_LOWERED = str.maketrans(_RAISED, "0123456789-")
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑", "-"),
        **dict.fromkeys("×·⋅∙∗", "*"),
        **dict.fromkeys("÷⁄∕", "/"),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        **dict.fromkeys("$€£", ""),
        "√": " sqrt ",
        "π": " pi ",
        "≈": "=",
        # The full-width forms that East Asian keyboards type.
        **{chr(ord(sign) + 0xFEE0): sign for sign in "0123456789.,+-*/()%^="},
    }
)
_DIGIT_RUN = re.compile(r"[0-9]{1,3}(?:[ '’][0-9]{3})+(?![0-9])(?:[.,][0-9]+)?|[0-9.,]*[0-9]")


class NotANumber(ValueError):
    """Its message tells the learner what to type instead."""


class Reading(NamedTuple):
    value: float
    decimals: int | None  # the places written, if it was one number and not a sum


def read_number(text: str, unit: str = "") -> Reading:
    """`unit` may follow the number. If it is "%", then 42% is 42 rather than 0.42."""
    if len(text) > MAX_LENGTH:
        raise NotANumber(f"That is over the limit of {MAX_LENGTH} characters.")
    text = " ".join(text.split()).lower().rstrip(".=")
    text = text.removesuffix(unit.lower()) if unit != "%" else text
    text = text.translate(_SIGNS).rpartition("=")[2].strip()  # "R² = 0.42"
    if unit == "%":
        text = text.removesuffix("%").strip()
    for name in re.findall(r"([a-z]{2,}[0-9]*) ?\(", text):
        if name not in _FUNCTIONS and name not in _CONSTANTS and not name.startswith("x"):
            raise NotANumber(f"The calculator has no {name}(). It knows sqrt, ln, exp and abs.")
    text = _DIGIT_RUN.sub(lambda run: _with_point(run[0]), text)
    source = re.sub(f"[{_RAISED}]+", lambda run: f"^({run[0].translate(_LOWERED)})", text)
    source = re.sub(rf"((?<![0-9.]){NUMBER}) ?%", r"(\1/100)", source)
    source = re.sub(r"(?<=[0-9)]) ?x ?(?=[-0-9.(])", "*", source)
    source = re.sub(r"\|([^|]+)\|", r" abs(\1)", source)
    source = re.sub(r"\b(sqrt|ln|exp)(?=[0-9])", r"\1 ", source)
    source = re.sub(r"\) ?(?=[0-9.])", ")*", source)
    try:
        tree = parse(source, calculator=_FUNCTIONS)
        if not all(map(_is_arithmetic, tree.walk())):
            raise ExpressionError
        value = evaluate(tree, Scope(dict(_CONSTANTS)))
    except ExpressionError:
        raise NotANumber("Type a number such as 0.42, or a sum such as 1 - 12.5/80.") from None
    except Undefined:
        cause = "a division by zero, or a root or logarithm of a negative number"
        raise NotANumber(f"That sum has no value. Look for {cause}.") from None
    single = re.fullmatch(r"[-+]? ?[0-9]*\.?([0-9]*)(?:e([-+]?[0-9]{1,3}))? ?(%?)", text)
    decimals = len(single[1]) - int(single[2] or 0) + 2 * len(single[3]) if single else None
    return Reading(float(value), decimals)


def preview(text: str, unit: str = "") -> str | None:
    """The calculator's display for what is typed so far, such as `= 0.84375`."""
    try:
        return f"= {write(read_number(text, unit).value, digits=7)}"
    except NotANumber:
        return None


def _is_arithmetic(node: Node) -> bool:
    if node.kind == "call":
        return _ARITY.get(node.text) == len(node.args)
    return node.kind == "number" or (node.kind == "name" and node.text in _CONSTANTS)


def _with_point(run: str) -> str:
    """Digits with their grouping marks dropped and a point for the decimal mark."""
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", run):
        large, small = run.replace(",", ""), run.replace(",", ".")
        raise NotANumber(f"Do you mean {large} or {small}? Type it again without the comma.")
    for group, point in ((",", "."), (".", ",")):
        grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+(?:[{point}][0-9]+)?"
        if re.fullmatch(grouped, run) and not re.fullmatch(NUMBER, run):
            return run.replace(group, "").replace(point, ".")
    if run.count(",") + run.count(".") > 1:
        raise NotANumber("A number has one decimal mark. Type it again, as in 1234.5.")
    return re.sub("[ '’]", "", run).replace(",", ".")
