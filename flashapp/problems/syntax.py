"""The grammar of expressions, shared by cards and the calculator. Text becomes a tree here."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

MAX_LENGTH = 2000
MAX_DEPTH = 50

NAME = r"[A-Za-z][A-Za-z0-9_]*"
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>{NUMBER})|(?P<name>{NAME})|(?P<text>"[^"]*"|'[^']*')"""
    r"|(?P<sign>%\*%|\*\*|[<>=!]=|\S))"
)
_SPELLINGS = {"**": "^", "×": "*", "·": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "!="}
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
BINDING = {
    "or": 1,
    "and": 2,
    "not": 3,
    **dict.fromkeys(COMPARISONS, 4),
    "+": 5,
    "-": 5,
    "*": 6,
    "/": 6,
    "%*%": 7,
    ":": 8,
    "neg": 9,
    "^": 10,
}


class ExpressionError(ValueError):
    """The text is not an expression."""


class Node(NamedTuple):
    """A `number`, `text`, `name`, `field` (a.b), `formula`, `all` (the gap in X[1, ]) or `call`.

    Operators, `[]` (indexing) and `[` (a list) are calls. `keywords` names the last arguments.
    """

    kind: str
    text: str
    args: tuple["Node", ...] = ()
    keywords: tuple[str, ...] = ()
    depth: int = 0

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def names(self) -> set[str]:
        return {node.text for node in self.walk() if node.kind == "name"}

    def calls(self, *functions: str) -> bool:
        return self.kind == "call" and self.text in functions


_MENDS = {"=": "; write == to compare", "%": "; for a remainder, write mod(a, b)"}


def parse(source: str, *, calculator: frozenset[str] | None = None) -> Node:
    """`calculator` names the functions of a typed answer, and turns on products like 2(3 + 4)."""
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"the expression is over the limit of {MAX_LENGTH} characters")
    parser = _Parser(source, calculator)
    tree = parser.expression(0)
    if parser.kind != "end":
        raise parser.unexpected("an operator such as * or +")
    return tree


def _too_deep() -> ExpressionError:
    return ExpressionError(f"the expression is over the limit of {MAX_DEPTH} levels; split it")


def _node(kind: str, text: str, *args: Node, keywords: tuple[str, ...] = ()) -> Node:
    depth = 1 + max((arg.depth for arg in args), default=0)
    if depth > MAX_DEPTH:
        raise _too_deep()
    return Node(kind, text, args, keywords, depth)


class _Parser:
    def __init__(self, source: str, calculator: frozenset[str] | None) -> None:
        self.source, self.calculator = source, calculator
        self.kind = self.token = ""
        self.start = self.end = self.nesting = 0
        self.advance()

    def advance(self) -> str:
        passed = self.token
        match = _TOKEN.match(self.source, self.end)
        if match is None:
            self.kind, self.token, self.start = "end", "", len(self.source)
        else:
            self.kind = match.lastgroup or ""
            self.token = _SPELLINGS.get(match[self.kind], match[self.kind])
            self.start, self.end = match.span(self.kind)
        return passed

    def unexpected(self, wanted: str) -> ExpressionError:
        if self.kind == "end":
            return ExpressionError(f"the expression ends where {wanted} should be")
        mend = _MENDS.get(self.token, "")
        if "<<" in self.source:
            mend = "; << >> is for text, so write the name alone here"
        elif re.search(r"\bif\b(?! *\()", self.source):
            mend = "; a condition is written if(test, yes, no)"
        return ExpressionError(f"found {self.token!r} where {wanted} should be{mend}")

    def expect(self, token: str) -> None:
        if self.token != token:
            raise self.unexpected(repr(token))
        self.advance()

    def expression(self, floor: int) -> Node:
        self.nesting += 1
        if self.nesting > MAX_DEPTH:
            raise _too_deep()
        left = self.operand()
        compared: Node | None = None
        while True:
            implied = self.calculator is not None and (self.token == "(" or self.kind == "name")
            operator = "*" if implied else self.token
            if operator in ("not", "neg") or BINDING.get(operator, 0) <= floor:
                break
            if not implied:
                self.advance()
            right = self.expression(BINDING[operator] - (operator == "^"))
            if operator in COMPARISONS and compared is not None:  # a < b < c
                left = _node("call", "and", left, _node("call", operator, compared, right))
            else:
                left = _node("call", operator, left, right)
            compared = right if operator in COMPARISONS else None
        self.nesting -= 1
        return left

    def operand(self) -> Node:
        if self.token in ("-", "+", "not"):
            sign = self.advance()
            inner = self.expression(BINDING["not" if sign == "not" else "neg"])
            return inner if sign == "+" else _node("call", "neg" if sign == "-" else sign, inner)
        node = self.atom()
        while self.token in (".", "["):
            if self.advance() == "[":
                node = _node("call", "[]", node, *self.positions())
            elif self.kind == "name":
                node = _node("field", self.advance(), node)
            else:
                raise self.unexpected("a name")
        return node

    def atom(self) -> Node:
        if self.kind == "number":
            if not math.isfinite(float(self.token)):
                raise ExpressionError(f"{self.token[:20]} is too large")
            return Node("number", self.advance())
        if self.kind == "text":
            return Node("text", self.advance()[1:-1])
        if self.kind == "name":
            return self.name_or_call(self.advance())
        if self.token not in ("(", "["):
            raise self.unexpected("a number or a name")
        if self.advance() == "[":
            return self.arguments("[", "]", [])
        inner = self.expression(0)
        self.expect(")")
        return inner

    def name_or_call(self, name: str) -> Node:
        if self.calculator is not None:
            if name not in self.calculator:
                return Node("name", name)
            if self.token != "(":  # sqrt 2
                return _node("call", name, self.expression(BINDING["neg"]))
        if self.token != "(":
            return Node("name", name)
        if name in BINDING:
            raise ExpressionError(f"{name} is not a function")
        self.advance()
        return self.arguments(name, ")", [self.formula()] if name == "lm" else [])

    def arguments(self, function: str, closer: str, args: list[Node]) -> Node:
        keywords: list[str] = []
        while self.token != closer:
            if args:
                if self.token != ",":
                    raise self.unexpected(f"a comma or {closer!r}")
                self.advance()
            if self.kind == "name" and re.match(r"\s*=(?!=)", self.source[self.end :]):
                keywords.append(self.advance())
                self.advance()
            elif keywords:
                raise ExpressionError(f"in {function}(), put the named arguments last")
            args.append(self.expression(0))
        self.advance()
        return _node("call", function, *args, keywords=tuple(keywords))

    def positions(self) -> list[Node]:
        found: list[Node] = []
        while True:
            found.append(Node("all", "") if self.token in (",", "]") else self.expression(0))
            if self.token != ",":
                self.expect("]")
                return found
            self.advance()

    def formula(self) -> Node:
        """R's model formula is another language: the engine reads it."""
        start, depth = self.start, 0
        while self.kind != "end" and (depth or self.token not in (",", ")")):
            depth += (self.token == "(") - (self.token == ")")
            self.advance()
        text = self.source[start : self.start].strip().strip("\"'")
        if "~" not in text:
            raise ExpressionError("lm() starts with a formula, as in lm(y ~ x)")
        return Node("formula", text)
