"""A LaTeX formula in Unicode, on one line or stacked."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from flashapp.text.marks import MARK, UNMARK, unmarked
from flashapp.text.math import boxes, latex, symbols
from flashapp.text.math.boxes import Box
from flashapp.text.math.latex import Command, Fenced, Group, Node, Rows, Scripts, Words
from flashapp.text.math.terms import (
    Role,
    Term,
    enclosed,
    is_product,
    is_single,
    join,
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
# Unicode has a subscript x but no y, and Sₓₓ beside S_xy would look like two notations.
_NAMED_SUBSCRIPT = re.compile(r"(?![hijklmn]+$)[a-z]{2,}")
_GAP = re.compile(r"\[[^\[\]]*\]")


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
        if _GAP.fullmatch(typed):
            terms = [Term(join(terms))]
        return [replace(found, box=boxes.marked(found.box)) for found in terms]

    def _flat(self, node: Node) -> list[Term]:
        return _Setter(stack=False, rows=False)._terms(node)

    def _command(self, name: str, arguments: tuple[Node, ...]) -> list[Term]:
        if name in symbols.FRACTIONS:
            return [self._fraction(*arguments, stack=self._stack and name != "tfrac")]
        if name in symbols.BINOMIALS:
            return [term("C", Role.WORDS), *self.terms(["(", arguments[0], ",", arguments[1], ")"])]
        if name in symbols.ACCENTS:
            return _accented(name, self._flat(arguments[0]))
        if name in symbols.FONTS:
            return _in_font(name, self._terms(arguments[0]))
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
                return _accented(name, self._flat(arguments[0]))
            case "pmod":
                return self.terms(["~", "(", Words("mod "), arguments[0], ")"])
            case "boxed" | "mathop" | "underbrace" | "overbrace":
                return self._terms(arguments[0])
            case "\\":
                return [term(";", Role.COMMA)]
        if character := symbols.symbol(name):
            return [term(character, _SIDES.get(name) or _ROLES.get(character, Role.FACTOR))]
        shown = "".join(f"{{{join(self._flat(argument)).lines[0]}}}" for argument in arguments)
        return [term(f"\\{name}{shown}", Role.FUNCTION)]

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
        degree = _script(self._flat(index), "^")
        sign = degree + "√" if not degree.startswith("^") else f"root_{degree[1:]}"
        terms = self._terms(radicand)
        bare = is_single(terms) and terms[-1:] and terms[-1].role is not Role.ROOT
        bare = bare and not re.search(r"[\^⁰¹²³⁴-⁹ⁿ]", terms[-1].text) and sign.endswith("√")
        body = join(terms) if bare else enclosed(terms)
        # Without a space, the index of a cube root would read as a power of what comes before.
        return Term(
            boxes.beside(boxes.line(" " * bool(degree) + sign), body), Role.ROOT, bool(bare)
        )

    def _scripts(self, node: Scripts) -> list[Term]:
        terms = self._terms(node.base) or [term("")]
        last = terms[-1]
        powered = (
            isinstance(node.base, Group)
            and node.upper is not None
            and ("^" in last.text or last.text[-1:] in "⁰¹²³⁴⁵⁶⁷⁸⁹ⁱⁿᵃᵇᵏᵐᵖˣ" and last.text)
        )
        compound = len(terms) > 1 and not is_single(terms)
        if powered or compound or last.role in (Role.FRACTION, Role.STACKED, Role.ROOT):
            terms = [last := Term(enclosed(terms))]
        lower = _script(self._flat(node.lower), "_") if node.lower is not None else ""
        upper = _script(self._flat(node.upper), "^") if node.upper is not None else ""
        spelled = lower.startswith("_") or upper.startswith("^") or upper.endswith("*")
        if last.box.tall:
            rest = [boxes.line("")] * (len(last.box.lines) - 2)
            column = boxes.above([boxes.line(upper), *rest, boxes.line(lower)])
            scripts = Box(column.lines, last.box.baseline)
        elif lower.startswith("_") and not upper.startswith("^") and last.role is not Role.LARGE:
            scripts = boxes.line(upper + lower)  # R²_adj
        else:
            scripts = boxes.line(lower + upper)
        return [*terms[:-1], Term(boxes.beside(last.box, scripts), last.role, spelled)]

    def _fenced(self, node: Fenced) -> list[Term]:
        left, right = (
            "" if side == "." else join(self._flat(side)).lines[0]
            for side in (node.left, node.right)
        )
        terms = self.terms(node.nodes)
        if any(found.box.tall for found in terms):
            return [Term(boxes.bracketed(left, join(terms), right))]
        if not (left and right):
            return (
                [term(left, Role.OPEN)] * bool(left)
                + terms
                + [term(right, Role.CLOSE)] * bool(right)
            )
        return [term(left, Role.OPEN), *terms, term(right, Role.CLOSE)]

    def _grid(self, node: Rows) -> Term:
        is_matrix = node.environment in symbols.MATRICES
        left, right = symbols.MATRICES.get(node.environment, ("", ""))
        setter = _Setter(stack=self._stack and not is_matrix, rows=self._rows)
        # After the & of an alignment, a leading + or = still has something on its left.
        lead = [] if is_matrix else [term("")]
        cells = [
            [join(lead * (column % 2) + setter.terms(cell)) for column, cell in enumerate(row)]
            for row in node.rows
        ]
        columns = max(map(len, cells))
        if not self._rows or columns * len(cells) > latex.MAX_LENGTH:
            comma = ", " if is_matrix else ""
            text = "; ".join(comma.join(cell.lines[0] for cell in row) for row in cells)
            return term(left + text + (right or "}" * bool(left)))
        widths = [max(row[n].width for row in cells if n < len(row)) for n in range(columns)]
        rows = []
        for row in cells:
            pieces = []
            for column, cell in enumerate(row):
                flush_left = node.environment == "cases" or (
                    not is_matrix and (column % 2 or columns == 1)
                )
                gap = "  " if column and (is_matrix or column % 2 == 0) else ""
                pieces += [
                    boxes.line(gap),
                    boxes.padded(cell, widths[column], "><"[bool(flush_left)]),
                ]
            box = boxes.beside(*pieces)
            rows += [boxes.line("")] * (bool(rows) and (box.tall or rows[-1].tall)) + [box]
        body = boxes.above(rows)
        if left and body.tall:
            body = boxes.beside(boxes.line(" "), body, boxes.line(" "))
        return Term(boxes.bracketed(left, body, right))


def _script(terms: list[Term], sign: str) -> str:
    """Small letters where Unicode has them all, and otherwise `sign` and the letters."""
    text = join(terms, tight=True).lines[0]
    bare = unmarked(text)
    table = symbols.SUBSCRIPTS if sign == "_" else symbols.SUPERSCRIPTS
    if all(c in table for c in bare) and not (sign == "_" and _NAMED_SUBSCRIPT.fullmatch(bare)):
        return "".join(table.get(character, character) for character in text)
    one_word = bare.isalnum() and (sign == "_" or len(bare) == 1)
    if one_word or len(bare) == 1 or _GAP.fullmatch(bare) or re.fullmatch(r"\([^()]*\)", bare):
        return sign + text
    return f"{sign}({join(terms, tight=True).lines[0]})"


def _accented(name: str, terms: list[Term]) -> list[Term]:
    text = join(terms).lines[0]
    accent = symbols.ACCENTS.get(name, "\u0338")
    letters = [
        n for n, c in enumerate(text) if c not in (MARK, UNMARK) and not unicodedata.combining(c)
    ]
    if (
        name in ("bar", "overline", "underline", "cancel")
        and len(terms) > 1
        or (name in ("bar", "overline") and terms and terms[0].role is Role.WORDS)
    ):
        places, accent = letters, accent.replace("\u0304", "\u0305")
    elif is_single(terms) and text[:1] != "[" or len(terms) == 1:
        places = letters[:1]
    else:
        return [
            term(name.removeprefix("wide"), Role.FUNCTION),
            Term(boxes.line("("), Role.OPEN),
            *terms,
            term(")", Role.CLOSE),
        ]
    pieces = list(text)
    for place in places:
        pieces[place] += accent
    box = boxes.line(unicodedata.normalize("NFC", "".join(pieces)))
    if len(terms) == 1:
        return [replace(terms[0], box=box)]
    return [Term(box if is_product(terms) else boxes.bracketed("(", box, ")"))]


def _in_font(name: str, terms: list[Term]) -> list[Term]:
    """Terminal fonts seldom have bold or script letters, so only ℝ and its kin change."""
    text = "".join(found.box.lines[0] for found in terms)
    if name == "mathbb" and text in symbols.BLACKBOARD:
        return [term(symbols.BLACKBOARD[text])]
    is_word = len(terms) > 1 and text.isalpha() and not any(found.box.tall for found in terms)
    return [term(text, Role.WORDS)] if is_word and name in ("mathrm", "mathit", "mathsf") else terms
