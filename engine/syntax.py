"""R's expression syntax: text to a tree, and back to text as R would print it."""

import re
from dataclasses import dataclass

from engine.errors import ModelError
from engine.formatting import number_text

MAX_LENGTH = 10_000
MAX_DEPTH = 250

_NAME = r"(?:[^\W\d_]|\.(?!\d))[\w.]*"
_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)L?
    |(?P<name>{_NAME})|`(?P<quoted>[^`]+)`|(?P<string>"[^"]*"|'[^']*')
    |(?P<sign>%in%|\*\*|[<>=!]=|[-+*/^:~(),<>=!&|]))""",
    re.VERBOSE,
)
_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
_BINDING = {"~": 1, "|": 2, "&": 3, "+": 6, "-": 6, "*": 7, "/": 7, "%in%": 8, ":": 9, "^": 11}
_BINDING |= dict.fromkeys(_COMPARISONS, 5)
_PREFIX_BINDING = {"!": 4, "-": 10, "+": 10}


@dataclass(frozen=True)
class Node:
    """`kind` is name, number, string, call, keyword (as in `raw = TRUE`), group or operator."""

    kind: str
    value: str
    children: tuple["Node", ...] = ()
    text: str = ""  # as R prints it
    depth: int = 0

    def walk(self) -> list["Node"]:
        nodes = [self]
        for node in nodes:
            nodes.extend(node.children)
        return nodes


def quote(name: str) -> str:
    return name if re.fullmatch(_NAME, name) else f"`{name}`"


def name_node(name: str) -> Node:
    return Node("name", name, text=quote(name))


def parse(text: str) -> Node:
    if len(text) > MAX_LENGTH:
        raise ModelError(f"the formula is over the limit of {MAX_LENGTH:,} characters")
    parser = _Parser(text.strip())
    tree = parser.expression(0, 0)
    parser.expect("")
    return tree


def _check_depth(depth: int) -> int:
    if depth > MAX_DEPTH:
        raise ModelError(f"the formula is over the limit of {MAX_DEPTH} chained or nested parts")
    return depth


def _branch(kind: str, value: str, children: tuple[Node, ...], text: str) -> Node:
    depth = 1 + max((child.depth for child in children), default=0)
    return Node(kind, value, children, text, _check_depth(depth))


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.end = text, 0
        self.kind = self.token = ""
        self.advance()

    def advance(self) -> None:
        self.start = self.end
        if self.start == len(self.text):
            self.kind, self.token = "sign", ""
            return
        match = _TOKEN.match(self.text, self.start)
        if match is None:
            self.kind = "unknown"
            raise self.unexpected()
        self.kind = str(match.lastgroup)
        self.token, self.end = match[self.kind], match.end()
        if self.at("**"):
            self.token = "^"

    def at(self, sign: str) -> bool:
        return self.kind == "sign" and self.token == sign

    def unexpected(self, wanted: str = "") -> ModelError:
        rest = self.text[self.start :].strip()
        if not rest:
            return ModelError(f"the formula ends too soon: {wanted or 'a term'} is missing")
        if rest[0] == "$":
            mend = "name a column alone, as x and not d$x"
        elif self.at("="):
            mend = "write the response, then ~, then the terms, as in y ~ x"
        else:
            mend = "join terms with +, and put `backticks` round a name with spaces or signs"
        return ModelError(f"cannot read the formula at '{rest[:30]}': {mend}")

    def expect(self, sign: str) -> None:
        if not self.at(sign):
            raise self.unexpected(f"'{sign}'")
        self.advance()

    def expression(self, floor: int, depth: int) -> Node:
        left = self.operand(_check_depth(depth + 1))
        while self.kind == "sign" and _BINDING.get(self.token, 0) > floor:
            sign = self.token
            self.advance()
            right = self.expression(_BINDING[sign] - (sign == "^"), depth + 1)
            gap = "" if sign in ("^", ":", "/") else " "
            left = _branch("operator", sign, (left, right), gap.join([left.text, sign, right.text]))
        return left

    def operand(self, depth: int) -> Node:
        kind, token = self.kind, self.token
        if kind == "sign" and token != "(" and token not in _PREFIX_BINDING:
            if token == "~":
                raise ModelError("the formula needs one response before one ~, as in y ~ x")
            raise self.unexpected()
        self.advance()
        if kind == "number":
            return Node("number", token, text=number_text(float(token)))
        if kind == "string":
            return Node("string", token[1:-1], text=f'"{token[1:-1]}"')
        if kind == "sign" and token == "(":
            inner = self.expression(0, depth)
            self.expect(")")
            return _branch("group", "(", (inner,), f"({inner.text})")
        if kind == "sign":
            inner = self.expression(_PREFIX_BINDING[token], depth)
            return _branch("operator", token, (inner,), token + inner.text)
        if not self.at("("):
            return name_node(token)
        self.advance()
        arguments: list[Node] = []
        while not self.at(")") and not self.at(""):
            if arguments:
                self.expect(",")
            argument = self.expression(1, depth)
            if argument.kind == "name" and self.at("="):
                self.advance()
                value = self.expression(1, depth)
                text = f"{argument.text} = {value.text}"
                argument = _branch("keyword", argument.value, (value,), text)
            arguments.append(argument)
        self.expect(")")
        listed = ", ".join(argument.text for argument in arguments)
        return _branch("call", token, tuple(arguments), f"{token}({listed})")
