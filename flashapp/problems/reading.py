"""Reads the pieces of a `live:` mapping, and collects every fault on the way."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from flashapp.problems.card import Expression, Fault, KeyPath, Wording
from flashapp.problems.syntax import BINDING, NAME, ExpressionError, Node, parse
from flashapp.problems.template import Template, parse_template
from flashapp.problems.vocabulary import CONSTANTS, RESERVED, SIGNATURES

MAX_ITEMS = 60

DRAWING = ("arithmetic", "random", "model")
TESTING = ("arithmetic", "model")
WORKING = ("arithmetic",)
SHOWING = ("arithmetic", "model", "exhibit")
_PLACES = {
    "random": "under draw or givens",
    "model": "under draw, givens or require",
    "exhibit": "in a text's placeholder",
}


# What other languages call our functions.
_ELSEWHERE = {
    **dict.fromkeys(("randint", "random", "rand"), "integer"),
    "runif": "uniform",
    "rnorm": "normal",
    "choice": "pick",
    "ifelse": "if",
    "len": "length",
    "qt": "t_quantile",
    "pt": "t_cdf",
    "qf": "f_quantile",
    "qnorm": "normal_quantile",
}


def likely(word: str, known: Collection[str]) -> str:
    close = get_close_matches(word[:60].lower(), list(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""


class Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.sections: dict[str, str] = {}  # each name so far -> where it is defined

    def fault(self, path: KeyPath, cause: str) -> None:
        if (path, cause) not in self.faults:
            self.faults.append((path, cause))

    def mapping(self, raw: Any, path: KeyPath, keys: str = "", needs: str = "") -> dict[str, Any]:
        """With `keys`, only those are allowed; without, the keys are names that the card makes."""
        if not isinstance(raw, dict):
            self.fault(path, "expected lines of the form `key: value` here")
            return {}
        if len(raw) > MAX_ITEMS:
            self.fault(path, f"over the limit of {MAX_ITEMS} entries")
            return {}
        found = {}
        for key, value in raw.items():
            if keys and key not in keys.split():
                mend = likely(key, keys.split()) or f"; the keys are {', '.join(keys.split())}"
                if " " in key and not value:
                    mend = "; inside { }, put quotes around text that has a comma"
                self.fault((*path, key), f"unknown key {key!r}{mend}")
            elif not keys and key in RESERVED:
                self.fault((*path, key), f"{key} is a word of the language; choose another name")
            elif not keys and not re.fullmatch(NAME, key):
                cause = f"{key!r} is not a name; use a letter, then letters, digits or _"
                self.fault((*path, key), cause)
            else:
                found[key] = value
        for key in needs.split():
            if key not in raw:
                self.fault(path, f"`{key}` is missing")
        return found

    def items(self, raw: Any, path: KeyPath) -> list[tuple[Any, KeyPath]]:
        """A list's items with their paths. One item may stand alone, with no dash."""
        if not isinstance(raw, list):
            return [(raw, path)] if raw else []
        if len(raw) > MAX_ITEMS:
            self.fault(path, f"over the limit of {MAX_ITEMS} entries")
            return []
        return [(item, (*path, index)) for index, item in enumerate(raw)]

    def text(self, raw: Any, path: KeyPath) -> str:
        if isinstance(raw, str) and raw.strip():
            return raw.strip()
        mend = "; put quotes around text that starts with [ or {" if raw else ""
        self.fault(path, f"expected text here{mend}")
        return ""

    def whole(self, raw: Any, path: KeyPath, low: int, high: int) -> int:
        if isinstance(raw, str) and re.fullmatch(r"-?[0-9]{1,3}", raw) and low <= int(raw) <= high:
            return int(raw)
        self.fault(path, f"expected a whole number from {low} to {high}")
        return low

    def flag(self, raw: Any, path: KeyPath) -> bool:
        word = str(raw).lower()
        if word not in ("true", "yes", "false", "no"):
            self.fault(path, "expected true or false")
        return word in ("true", "yes")

    def expression(self, raw: Any, path: KeyPath, families: tuple[str, ...]) -> Expression:
        tree = Node("number", "0")
        # YAML takes [1, 2] for a list of its own, and cuts it at every comma.
        source = self.text(_rejoin(raw) if isinstance(raw, list) else raw, path)
        try:
            tree = parse(source) if source else tree
        except ExpressionError as error:
            self.fault(path, str(error))
        self._check(tree, path, families)
        return Expression(tree, path, frozenset(tree.names()))

    def wording(self, raw: Any, path: KeyPath) -> Wording:
        template = Template(("",), ())
        try:
            template = parse_template(self.text(raw, path))
        except ExpressionError as error:
            self.fault(path, str(error))
        for placeholder in template.placeholders:
            self._check(placeholder.tree, path, SHOWING)
        return Wording(template, path)

    def optional(self, raw: dict[str, Any], key: str, path: KeyPath) -> Wording | None:
        return self.wording(raw[key], (*path, key)) if key in raw else None

    def _check(self, tree: Node, path: KeyPath, families: tuple[str, ...]) -> None:
        for node in tree.walk():
            if node.kind == "name" and node.text not in CONSTANTS:
                section = self.sections.get(node.text)
                if section is None:
                    mend = likely(node.text, self.sections) or "; define it before it is used"
                    mend = "; for a power of e, write exp(x)" if node.text == "e" else mend
                    self.fault(path, f"unknown name {node.text!r}{mend}")
                elif families == WORKING and section in ("draw", "data"):
                    cause = f"{node.text} is never shown to the learner; list it under givens"
                    self.fault(path, cause)
            elif node.kind == "call" and node.text[0].isalpha() and node.text not in BINDING:
                self._check_call(node, path, families)

    def _check_call(self, node: Node, path: KeyPath, families: tuple[str, ...]) -> None:
        signature = SIGNATURES.get(node.text)
        if signature is None:
            mend = likely(_ELSEWHERE.get(node.text, node.text), SIGNATURES)
            if node.text in self.sections:
                mend = f"; to multiply, write {node.text} * (...)"
            self.fault(path, f"unknown function {node.text!r}{mend}")
        elif signature.family not in families:
            self.fault(path, f"{node.text}() belongs {_PLACES[signature.family]}")
        elif not (
            signature.fewest <= len(node.args) - len(node.keywords) <= signature.most
            and set(node.keywords) <= set(signature.keywords)
        ):
            self.fault(path, f"wrong arguments; the form is {signature.usage}")


def _rejoin(raw: Any, depth: int = 0) -> str:
    if isinstance(raw, list) and depth < 2:
        return "[" + ", ".join(_rejoin(item, depth + 1) for item in raw[:1000]) + "]"
    return raw if isinstance(raw, str) else "{"
