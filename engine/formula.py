"""R's formula algebra: which terms a formula stands for, and in what order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import ModelError
from engine.syntax import Node, name_node, parse

MAX_COLUMNS = 1000

Term = frozenset[int]  # positions in Formula.variables


@dataclass(frozen=True)
class Formula:
    text: str
    response: Node
    variables: tuple[Node, ...]  # all on the right of ~, those of removed terms too
    terms: tuple[Term, ...]
    intercept: bool

    def label(self, term: Term) -> str:
        return ":".join(self.variables[i].text for i in sorted(term))


@lru_cache(maxsize=256)
def read_formula(text: str, columns: tuple[str, ...]) -> Formula:
    """Expand a formula; `columns` is what a dot stands for, less those in the response."""
    tree = parse(text)
    if (tree.kind, tree.value) != ("operator", "~"):
        raise ModelError("the formula needs a ~ between the response and the terms, as in y ~ x")
    response, right = tree.children
    in_response = {node.value for node in response.walk() if node.kind == "name"}
    expansion = _Expansion([name for name in columns if name not in in_response])
    terms = sorted(expansion.terms(right, adding=True), key=len)
    variables = tuple(expansion.variables)
    if any(variables[i].text == response.text for term in terms for i in term):
        raise ModelError(f"{response.text} is on both sides of ~; remove it from the right")
    return Formula(tree.text, response, variables, tuple(terms), expansion.intercept)


def _distinct(terms: Iterable[Term]) -> list[Term]:
    seen: dict[Term, None] = {}
    for term in terms:
        seen[term] = None
        if len(seen) > MAX_COLUMNS:
            raise ModelError(f"the formula is over the limit of {MAX_COLUMNS:,} terms")
    return list(seen)


def _interactions(left: list[Term], right: list[Term]) -> list[Term]:
    return _distinct(a | b for a in left for b in right)


class _Expansion:
    def __init__(self, dot: list[str]) -> None:
        self.dot = dot
        self.variables: list[Node] = []
        self.positions: dict[str, int] = {}
        self.intercept = True

    def variable(self, node: Node) -> Term:
        if node.text not in self.positions:
            self.positions[node.text] = len(self.variables)
            self.variables.append(node)
        return frozenset([self.positions[node.text]])

    def terms(self, node: Node, adding: bool) -> list[Term]:
        if node.kind == "group":
            return self.terms(node.children[0], adding)
        if node.kind == "number" and float(node.value) in (0, 1):
            self.intercept = bool(float(node.value)) == adding
            return []
        if node.kind == "number":
            raise ModelError(
                f"{node.text} is not a term; put arithmetic inside I(), as in I(2 * x)"
            )
        if node.kind == "string":
            raise ModelError(f"{node.text} is not a term; write a column as `{node.value}`")
        if node.text == ".":
            return _distinct(self.variable(name_node(name)) for name in self.dot)
        if node.kind != "operator":
            return [self.variable(node)]
        if node.value in ("~", "|"):
            raise ModelError(f"this {node.value} has no meaning in a linear model's formula")
        if node.value not in ("+", "-", "*", ":", "/", "^", "%in%"):
            return [self.variable(node)]

        *first, last = node.children
        left = self.terms(first[0], adding) if first else []
        if node.value == "^":
            return self.power(left, last)
        right = self.terms(last, adding != (node.value == "-"))
        match node.value:
            case "+":
                return _distinct(left + right)
            case "-":
                return [term for term in left if term not in right]
            case ":":
                return _interactions(left, right)
            case "*":
                return _distinct(left + right + _interactions(left, right))
            case "/":
                return _distinct(left + _interactions([Term().union(*left)], right))
            case _:
                return _interactions(left, [Term().union(*right)])

    @staticmethod
    def power(base: list[Term], exponent: Node) -> list[Term]:
        order = float(exponent.value) if exponent.kind == "number" else 0.0
        if order < 1 or not order.is_integer():
            power = f"^{exponent.text}"
            raise ModelError(f"{power} is no order of interaction; for a power write I(x{power})")
        terms = base
        for _ in range(min(int(order), len(base)) - 1):
            terms = _interactions(base, terms)
        return terms
