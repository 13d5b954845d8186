"""An expression as LaTeX: in symbols, or with the numbers put in."""

import re
from typing import NamedTuple

import numpy as np

from flashapp.problems.evaluation import branch, evaluate
from flashapp.problems.numerals import in_latex, write
from flashapp.problems.symbols import symbol
from flashapp.problems.syntax import BINDING, Node
from flashapp.problems.values import Record, Scope, Undefined, Value
from flashapp.problems.writing import as_latex

MAX_TERMS = 10
DIGITS = 5
_ATOM, _FRACTION = 12, 9.5
_SIGNS = {"<=": r"\le", ">=": r"\ge", "==": "=", "!=": r"\ne", "%*%": "", ":": r", \ldots,"}
_SIGNS |= {"and": r"\text{ and }", "or": r"\text{ or }"}
_FORMS = {
    "sqrt": r"\sqrt{#1}",
    "abs": "|#1|",
    "t_quantile": "t_{#1,\\,#2}",
    "f_quantile": "F_{#1,\\,#2,\\,#3}",
    "normal_quantile": "z_{#1}",
    "t_cdf": r"P(T_{#2} \le #1)",
    "f_tail": r"P(F_{#2,\,#3} \ge #1)",
    "normal_cdf": r"P(Z \le #1)",
    "identity": "I_{#1}",
    "choose": r"\binom{#1}{#2}",
    "log": r"\ln(#1)",
}
COUNTING = ("length", "nrow", "ncol", "nearest", "order", "sort", "which", "unique")
_RAISED = {"t": r"^\top", "solve": "^{-1}", "factorial": "!"}


class Piece(NamedTuple):
    latex: str
    binding: float

    def within(self, binding: float) -> str:
        return self.latex if self.binding >= binding else f"({self.latex})"


def in_symbols(node: Node, scope: Scope) -> str:
    return _Setter(scope, with_numbers=False).whole(node)


def with_numbers(node: Node, scope: Scope) -> str:
    return _Setter(scope, with_numbers=True).whole(node)


def value_of(value: Value, *, upright: bool = False) -> str:
    """A list lies on one line, unless it stands in a matrix product."""
    if isinstance(value, np.ndarray):
        if value.size > 4 * MAX_TERMS:
            return r"\ldots"
        if value.ndim == 1 and not upright:
            return "(" + r",\ ".join(map(value_of, value.tolist())) + ")"
    if isinstance(value, float):
        text = write(value, DIGITS)
        # 0.62450 beside an answer of 0.624 would look misrounded.
        return in_latex(write(value, DIGITS + 2) if re.search(r"\..*50+$", text) else text)
    return as_latex(np.str_(value) if isinstance(value, str) else value)


class _Setter:
    def __init__(self, scope: Scope, *, with_numbers: bool) -> None:
        self.scope, self.with_numbers, self.upright = scope, with_numbers, False

    def whole(self, node: Node) -> str:
        try:
            return self.set(node).latex
        except Undefined:  # in a branch that the working itself never took
            return ""

    def set(self, node: Node) -> Piece:
        if node.kind == "number":
            return self.value(float(node.text))
        if node.kind in ("text", "all"):
            return self.value(node.text) if node.text else Piece(r"\cdot", _ATOM)
        is_lookup = node.kind in ("name", "field") or node.calls("[]", *COUNTING)
        if is_lookup and self.with_numbers:
            value = evaluate(node, self.scope)
            if not isinstance(value, Record):
                return self.value(value)
        if node.kind != "call":
            latex = symbol(node.text, self.scope.symbols)
            is_sum = re.search(r"[-+ ]", re.sub(r"\{[^{}]*\}|\\\w+ ", "", latex))
            return Piece(latex, BINDING["+"] if is_sum else _FRACTION if "^" in latex else _ATOM)
        if node.text == "if" and (taken := branch(node, evaluate(node.args[0], self.scope))):
            return self.set(taken)
        if node.text in ("sum", "mean") and self.with_numbers:
            return self.added_up(node)
        if node.text in ("%*%", "solve", "t"):
            self.upright = True
        args = [self.set(arg) for arg in node.args]
        return self.operator(node, args) if node.text in BINDING else self.function(node, args)

    def value(self, value: Value) -> Piece:
        latex = value_of(value, upright=self.upright)
        if isinstance(value, float) and (value < 0 or "e" in write(value)):
            return Piece(latex, BINDING["+"])
        return Piece(latex, _ATOM)

    def added_up(self, node: Node) -> Piece:
        terms = np.ravel(evaluate(node.args[0], self.scope)).astype(float).tolist()
        texts = [value_of(term) for term in terms] or ["0"]
        if len(texts) > MAX_TERMS:
            texts = [*texts[:3], r"\cdots", texts[-1]]
        total = " + ".join(texts).replace("+ -", "- ")
        if node.text == "mean":
            return Piece(rf"\frac{{{total}}}{{{len(terms)}}}", _FRACTION)
        return Piece(total, BINDING["+"])

    def operator(self, node: Node, args: list[Piece]) -> Piece:
        binding = BINDING[node.text]
        if node.text == "neg":
            return Piece("-" + args[0].within(BINDING["*"]), BINDING["+"])
        if node.text == "not":
            return Piece(r"\text{not }" + args[0].within(_ATOM), binding)
        left, right = args
        if node.text == "/":
            return Piece(rf"\frac{{{left.latex}}}{{{right.latex}}}", _FRACTION)
        if node.text == "^":
            return Piece(f"{left.within(_ATOM)}^{{{right.latex}}}", binding)
        sign = _SIGNS.get(node.text, node.text)
        if node.text == "*":
            sign = r"\times" if self.with_numbers else r"\cdot"
        regroups = node.text in ("-", "%*%") or right.latex.startswith("-")
        pieces = (left.within(binding), sign, right.within(binding + regroups / 2))
        return Piece(" ".join(filter(None, pieces)), binding)

    def function(self, node: Node, args: list[Piece]) -> Piece:
        name, listed = node.text, ", ".join(arg.latex for arg in args)
        if name in _FORMS:
            return Piece(re.sub(r"#(\d)", lambda m: args[int(m[1]) - 1].latex, _FORMS[name]), _ATOM)
        if name in _RAISED:
            raised = args[0].within(_ATOM) + _RAISED[name]
            return Piece(" ".join([raised, *(b.within(_ATOM) for b in args[1:])]), BINDING["^"])
        if name == "[]":
            base = args[0].within(_ATOM)
            below = ",".join(arg.latex for arg in args[1:])
            below = below.replace(",", "") if re.fullmatch(r"\w,\w", below) else below
            return Piece(f"({base})_{{{below}}}" if "_" in base else f"{base}_{{{below}}}", _ATOM)
        if name == "sum":
            return Piece(rf"\sum {args[0].within(BINDING['*'])}", BINDING["+"])
        if name in ("[", "c"):
            return Piece(f"({listed})", _ATOM)
        return Piece(rf"\operatorname{{{name.replace('_', ' ')}}}({listed})", _ATOM)
