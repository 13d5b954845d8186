"""A LaTeX formula in Unicode, on one line or stacked."""

from dataclasses import replace
from functools import lru_cache

from flashapp.text.math import boxes, grid, latex, symbols
from flashapp.text.math.boxes import Box
from flashapp.text.math.latex import Command, Fenced, Group, Node, Rows, Scripts, Words
from flashapp.text.math.letters import GAP, accented, between, in_font, script
from flashapp.text.math.terms import (
    Role,
    Term,
    enclosed,
    is_product,
    is_single,
    join,
    outermost,
    split_at_relations,
    term,
)

_ROLES = {
    character: role
    for role, characters in [
        (Role.RELATION, ["=", *symbols.RELATIONS.values()]),
        (Role.OPERATOR, ["+", "−", *symbols.OPERATORS.values()]),
        (Role.LARGE, list(symbols.LARGE.values())),
        (Role.OPEN, list("([{⟨⌊⌈")),
        (Role.CLOSE, list(")]}⟩⌋⌉!")),
        (Role.BAR, list("|‖")),
        (Role.COMMA, list(",;:")),
        (Role.SLASH, ["/"]),
        (Role.SPACE, [" "]),
    ]
    for character in characters
}
_TYPESET = {"-": "−", "'": "′", "~": " "}
_SIDES = {"lvert": Role.OPEN, "lVert": Role.OPEN, "rvert": Role.CLOSE, "rVert": Role.CLOSE}


@lru_cache(maxsize=1024)
def one_line(formula: str) -> str:
    """The formula on one line; a matrix reads [1, 2; 3, 4]. A malformed one shows as typed."""
    nodes = latex.parse(formula)
    if nodes is None:
        return " ".join(formula.split())
    return join(_Setter(stack=False, rows=False).terms(nodes)).lines[0].strip()


@lru_cache(maxsize=1024)
def lines(formula: str, width: int, stack: bool) -> tuple[str, ...]:
    """The roomiest form that fits in `width`, or else one line for the caller to wrap."""
    nodes = latex.parse(formula) or []
    for stacked in (True, False) if stack else (False,):
        terms = _Setter(stack=stacked, rows=True).terms(nodes)
        box = join(terms)
        if box.width > width and (box.tall or stack):
            box = _broken(terms, width)
        if nodes and box.width <= width:
            return tuple(line.rstrip() for line in box.lines)
    return (one_line(formula),)


def _broken(terms: list[Term], width: int) -> Box:
    """Break a long chain of equalities before its relations."""
    first, *pieces = split_at_relations(terms)
    rows = [join(first)]
    indent = boxes.line(" " * (rows[0].width + 1 if rows[0].width < width // 4 else 2))
    for piece in map(join, pieces):
        if rows[-1].width + 1 + piece.width <= width:
            rows[-1] = boxes.beside(rows[-1], boxes.line(" "), piece)
        else:
            rows += [boxes.line("")] * (piece.tall or rows[-1].tall) + [boxes.beside(indent, piece)]
    return boxes.above(rows)


class _Setter:
    def __init__(self, stack: bool, rows: bool) -> None:
        self._stack = stack
        self._rows = rows

    def terms(self, nodes: list[Node]) -> list[Term]:
        return [found for node in nodes for found in self._terms(node)]

    def _terms(self, node: Node) -> list[Term]:
        match node:
            case str():
                character = _TYPESET.get(node, node)
                return [term(character, _ROLES.get(character, Role.FACTOR))]
            case Words():
                return [term(node.text, Role.FUNCTION if node.function else Role.WORDS)]
            case Group(nodes=[","]):
                return [term(",")]  # as in 1{,}000
            case Group(marked=True):
                return self._marked(node)
            case Group():
                return self.terms(node.nodes)
            case Scripts():
                return self._scripts(node)
            case Fenced():
                return self._fenced(node)
            case Rows():
                return [self._grid(node)]
            case Command():
                return self._command(node.name, node.arguments)

    def _marked(self, group: Group) -> list[Term]:
        terms = self.terms(group.nodes)
        typed = "".join(node if isinstance(node, str) else "\\" for node in group.nodes)
        if GAP.fullmatch(typed):
            terms = [Term(join(terms))]
        return [replace(found, box=boxes.marked(found.box)) for found in terms]

    def _flat(self, node: Node) -> list[Term]:
        return _Setter(stack=False, rows=False)._terms(node)

    def _command(self, name: str, arguments: tuple[Node, ...]) -> list[Term]:
        if name in symbols.FRACTIONS:
            return [self._fraction(arguments[0], arguments[1], self._stack and name != "tfrac")]
        if name in symbols.BINOMIALS:
            return [term("C", Role.WORDS), *self.terms(["(", arguments[0], ",", arguments[1], ")"])]
        if name in symbols.ACCENTS:
            return accented(name, self._flat(arguments[0]))
        if name in symbols.FONTS:
            return in_font(name, self._terms(arguments[0]))
        if name in symbols.FUNCTIONS:
            return [term(name, Role.FUNCTION)]
        if name in symbols.SPACES:
            return [term(symbols.SPACES[name], Role.SPACE)] if symbols.SPACES[name] else []
        match name:
            case "sqrt":
                return [self._root(*arguments)]
            case "overset" | "stackrel":
                return self._scripts(Scripts(arguments[1], None, arguments[0]))
            case "underset":
                return self._scripts(Scripts(arguments[1], arguments[0], None))
            case "not":
                return accented(name, self._flat(arguments[0]))
            case "pmod":
                return self.terms(["~", "(", Words("mod "), arguments[0], ")"])
            case "boxed" | "mathop" | "underbrace" | "overbrace":
                return self._terms(arguments[0])
            case "\\":
                return [term(";", Role.COMMA)]
        if character := symbols.symbol(name):
            return [term(character, _SIDES.get(name) or _ROLES.get(character, Role.FACTOR))]
        shown = "".join(f"{{{join(self._flat(argument)).lines[0]}}}" for argument in arguments)
        return [term(f"\\{name}{shown}", Role.WORDS)]

    def _fraction(self, top: Node, bottom: Node, stack: bool) -> Term:
        # Fractions within a fraction take a slash: a second storey is harder to read.
        inner = _Setter(stack=False, rows=self._rows)
        above, below = inner._terms(top), inner._terms(bottom)
        if stack:
            return Term(boxes.fraction(join(above), join(below)), Role.STACKED)
        numerator = join(above) if is_product(above) else enclosed(above)
        denominator = join(below) if is_single(below) else enclosed(below)
        return Term(boxes.beside(numerator, boxes.line("/"), denominator), Role.FRACTION)

    def _root(self, index: Node, radicand: Node) -> Term:
        degree = script(self._flat(index), "^")
        sign = degree + "√" if not degree.startswith("^") else f"root_{degree[1:]}"
        terms = self._terms(radicand)
        outer = outermost(terms)
        is_call = len(outer) > 1 and outer[-1].role is Role.OPEN
        bare = sign.endswith("√") and bool(terms) and is_single(terms) and not is_call
        bare = bare and not terms[-1].raised and terms[-1].role is not Role.ROOT
        body = join(terms) if bare else enclosed(terms)
        # Without a space, the index of a cube root would read as a power of what comes before.
        return Term(boxes.beside(boxes.line(" " * bool(degree) + sign), body), Role.ROOT, bare)

    def _scripts(self, node: Scripts) -> list[Term]:
        terms = self._terms(node.base) or [term("")]
        last = terms[-1]
        powered = last.raised and node.upper is not None
        compound = len(terms) > 1 and not isinstance(node.base, Fenced) and not is_single(terms)
        if powered or compound or last.role in (Role.FRACTION, Role.STACKED, Role.ROOT):
            terms = [last := Term(enclosed(terms))]
        lower = script(self._flat(node.lower), "_") if node.lower is not None else ""
        upper = script(self._flat(node.upper), "^") if node.upper is not None else ""
        spelled = lower.startswith("_") or upper.startswith("^") or upper.endswith("*")
        if last.box.tall:
            rest = [boxes.line("")] * (len(last.box.lines) - 2)
            column = boxes.above([boxes.line(upper), *rest, boxes.line(lower)])
            scripts = Box(column.lines, last.box.baseline)
        elif lower.startswith("_") and not upper.startswith("^") and last.role is not Role.LARGE:
            scripts = boxes.line(upper + lower)  # R²_adj
        else:
            scripts = boxes.line(lower + upper)
        scripted = Term(boxes.beside(last.box, scripts), last.role, spelled, bool(upper))
        return [*terms[:-1], scripted]

    def _fenced(self, node: Fenced) -> list[Term]:
        left, right = (
            "" if side == "." else join(self._flat(side)).lines[0]
            for side in (node.left, node.right)
        )
        terms = self.terms(node.nodes)
        if any(found.box.tall for found in terms):
            return [Term(boxes.bracketed(left, join(terms), right))]
        return between(left, terms, right)

    def _grid(self, node: Rows) -> Term:
        is_matrix = node.environment in symbols.MATRICES
        setter = _Setter(stack=self._stack and not is_matrix, rows=self._rows)
        # After the & of an alignment, a leading + or = still has something on its left.
        lead = [] if is_matrix else [term("")]
        cells = [
            [join(lead * (column % 2) + setter.terms(cell)) for column, cell in enumerate(row)]
            for row in node.rows
        ]
        return Term(
            grid.draw(node.environment, cells) if self._rows else grid.flat(node.environment, cells)
        )
