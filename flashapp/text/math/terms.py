"""The terms of a formula, and the spaces and brackets that keep its meaning on one line."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from flashapp.text.marks import unmarked
from flashapp.text.math import boxes
from flashapp.text.math.boxes import Box


class Role(Enum):
    FACTOR = auto()
    WORDS = auto()
    FUNCTION = auto()
    LARGE = auto()  # a sum, product or integral sign
    FRACTION = auto()  # written with a slash
    STACKED = auto()
    ROOT = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()  # | or ‖, until its side is known
    SIGN = auto()
    OPERATOR = auto()
    SLASH = auto()
    RELATION = auto()
    COMMA = auto()
    SPACE = auto()


@dataclass(frozen=True)
class Term:
    box: Box
    role: Role = Role.FACTOR
    # It ends in something like _xy or √2, which would swallow a factor set right after it.
    open_ended: bool = False
    raised: bool = False  # it ends in a power

    @property
    def text(self) -> str:
        return unmarked(self.box.lines[self.box.baseline])


_WORDLIKE = (Role.WORDS, Role.FUNCTION, Role.LARGE, Role.STACKED)
_VALUES = (Role.FACTOR, Role.WORDS, Role.FRACTION, Role.STACKED, Role.ROOT)
_STARTS = (*_VALUES, Role.OPEN, Role.FUNCTION, Role.LARGE)
_ENDS = (*_VALUES, Role.CLOSE)
_SPACED = (Role.OPERATOR, Role.RELATION)
# Runs of letters that read as one name rather than as a product.
_NAME = re.compile(r"[A-Z]{3,}|SE|SD|SS|MS|df|[d∂Δ].")
_FUNCTION_NAMES = ("SE", "se", "SD", "sd", "Var", "Cov")
_NUMBER = re.compile(r"\d*(?:,\d{3})*\.?\d*")


def term(text: str, role: Role = Role.FACTOR) -> Term:
    return Term(boxes.line(text), role)


def join(terms: list[Term], tight: bool = False) -> Box:
    """Set terms in a row. `tight` drops the spaces round operators, as scripts need."""
    terms = _protected(_resolved(terms))
    pieces = []
    for index, current in enumerate(terms):
        if index and _needs_space(terms[index - 1], current, tight):
            pieces.append(boxes.line(" "))
        pieces.append(current.box)
    return boxes.beside(*pieces)


def enclosed(terms: list[Term], tight: bool = False) -> Box:
    return boxes.bracketed("(", join(terms, tight), ")")


def outermost(terms: list[Term]) -> list[Term]:
    """The terms outside all brackets; an opening bracket stands for all that it holds."""
    found, depth = [], 0
    for current in _resolved(terms):
        if depth == 0 and current.role is not Role.SPACE:
            found.append(current)
        depth = max(0, depth + (current.role is Role.OPEN) - (current.role is Role.CLOSE))
    return found


def is_product(terms: list[Term]) -> bool:
    """Whether they can stand before a slash unbracketed."""
    outer = outermost(terms)
    if outer and outer[-1].role is Role.ROOT and outer[-1].open_ended:
        return False
    allowed = (Role.FACTOR, Role.WORDS, Role.OPEN, Role.ROOT, Role.SIGN)
    return is_single(terms) or all(t.role in allowed and " " not in _words(t) for t in outer)


def is_single(terms: list[Term]) -> bool:
    """Whether they read as one thing: a number, a name, a bracket or a call such as SE(b)."""
    outer = outermost(terms)
    if len(outer) > 1 and outer[-1].role is Role.OPEN and outer[-1].text[:1] in "([":
        # Any other name before a bracket may be a factor, as in MSE(1 − h).
        is_function = len(outer) == 2 and outer[0].role is Role.FUNCTION
        return is_function or "".join(t.text for t in outer[:-1]) in _FUNCTION_NAMES
    if len(outer) == 1:
        single = (Role.FACTOR, Role.WORDS, Role.FUNCTION, Role.OPEN, Role.ROOT)
        return outer[0].role in single and " " not in _words(outer[0])
    if any(t.role is not Role.FACTOR for t in outer):
        return False
    # Only the last character may carry a script.
    spelling = "".join(t.text for t in outer[:-1]) + "".join(t.text[:1] for t in outer[-1:])
    return bool(_NAME.fullmatch(spelling) or _NUMBER.fullmatch(spelling))


def split_at_relations(terms: list[Term]) -> list[list[Term]]:
    """`a = b = c` as `a`, `= b`, `= c`: the places where a long formula may break."""
    pieces: list[list[Term]] = [[]]
    depth = 0
    for current in _resolved(terms):
        depth += (current.role is Role.OPEN) - (current.role is Role.CLOSE)
        if depth == 0 and current.role is Role.RELATION and pieces[-1]:
            pieces.append([])
        pieces[-1].append(current)
    return pieces


def _words(current: Term) -> str:
    return current.text.strip() if current.role is Role.WORDS else ""


def _resolved(terms: list[Term]) -> list[Term]:
    """Tell signs from operators and opening bars from closing ones."""
    found: list[Term] = []
    opened: list[int] = []
    after_value = False
    last_bar = {t.text[:1]: index for index, t in enumerate(terms) if t.role is Role.BAR}
    for index, current in enumerate(terms):
        if current.role is Role.OPERATOR and not after_value and current.text in "+−±∓":
            current = replace(current, role=Role.SIGN)
        elif current.role is Role.BAR:
            bar = current.text[:1]
            if opened and after_value and found[opened[-1]].text == bar:
                current = replace(current, role=Role.CLOSE)
            else:
                conditional = after_value and (last_bar[bar] == index or _shuts(terms, index))
                current = replace(current, role=Role.RELATION if conditional else Role.OPEN)
        if current.role is Role.OPEN:
            opened.append(index)
        elif current.role is Role.CLOSE and opened:
            opened.pop()
        if current.role is not Role.SPACE:
            after_value = current.role in _ENDS
        found.append(current)
    return found


def _shuts(terms: list[Term], index: int) -> bool:
    """Whether the enclosing bracket closes before another bar comes, as in P(A|B)."""
    depth = 0
    for later in range(index + 1, len(terms)):
        role = terms[later].role
        depth += (role is Role.OPEN) - (role is Role.CLOSE)
        if role is Role.BAR or depth < 0:
            break
    return depth < 0


def _protected(terms: list[Term]) -> list[Term]:
    """Bracket each fraction and root that its neighbours would otherwise run into."""
    solid = [index for index, t in enumerate(terms) if t.role is not Role.SPACE or len(t.text) > 1]
    found = list(terms)
    for place, index in enumerate(solid):
        current = terms[index]
        if current.role not in (Role.FRACTION, Role.ROOT):
            continue
        before = terms[solid[place - 1]] if place else term("", Role.SPACE)
        after = terms[solid[place + 1]] if place + 1 < len(solid) else term("", Role.SPACE)
        followed = _binds(after, _STARTS, after.text[:1]) or after.text == "!"
        if current.role is Role.ROOT:
            crowded = current.open_ended and (followed or after.role is Role.SLASH)
        else:
            binding = (*_ENDS, Role.FUNCTION, Role.LARGE, Role.SLASH)
            crowded = followed or _binds(before, binding, before.text[-1:])
            crowded |= (
                after.role is Role.SLASH or before.text == "÷" or after.text in ("·", "×", "÷")
            )
            crowded |= current.text[:1] == "−" and before.role in (Role.SIGN, Role.OPERATOR)
        if crowded:
            found[index] = Term(boxes.bracketed("(", current.box, ")"))
    return found


def _binds(neighbour: Term, roles: tuple[Role, ...], edge: str) -> bool:
    return neighbour.role in roles and (neighbour.role is not Role.WORDS or edge != " ")


def _needs_space(left: Term, right: Term, tight: bool) -> bool:
    if Role.SPACE in (left.role, right.role):
        beside = right if left.role is Role.SPACE else left
        return beside.role in _SPACED and not (left.text and right.text) and not tight
    if (left.role is Role.WORDS and left.text[-1:] == " ") or (
        right.role is Role.WORDS and right.text[:1] == " "
    ):
        return False
    if left.role is right.role is Role.RELATION or left.role is Role.OPEN:
        return False
    if left.role in _SPACED or right.role in _SPACED or left.role is Role.COMMA:
        return not tight and right.role is not Role.CLOSE
    if right.role is Role.STACKED:
        return True
    if right.role not in _STARTS:
        return False
    if left.open_ended or left.role is Role.STACKED:
        return True
    if right.role is Role.OPEN:
        return left.role is Role.LARGE and len(left.text) > 1
    return left.role in _WORDLIKE or (left.role in _ENDS and right.role in _WORDLIKE)
