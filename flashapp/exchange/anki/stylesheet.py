"""What a note type's CSS hides, so that a hidden answer stays off the question.

It reads rules of tags, classes and ids, nested by spaces or `>`. A rule that depends on anything
else, such as `:hover` or `@media`, does not hold for a card as it first appears, and is skipped.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

MAX_RULES = 500
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_NAME = re.compile(r"[.#]?[\w-]+")
_SELECTOR = re.compile(r"[\w\s.#>*-]++")
_DECLARATION = re.compile(r"(?:^|;)\s*+(display|visibility|opacity|color)\s*+:([^;!]*+)(!)?")
_HIDING = re.compile(r"none|hidden|transparent|0(?:\.0+)?%?")
# Text that fades in, or is painted with a gradient, only starts out unseen.
_SHOWING = re.compile(r"animation|background-clip", re.IGNORECASE)

# An element's tag, `.class` names and `#id`.
Names = frozenset[str]
# A property, whether it is !important, and whether its value hides.
_Declaration = tuple[str, bool, bool]


def names_of(tag: str, attributes: Mapping[str, str | None]) -> Names:
    classes = (f".{name}" for name in (attributes.get("class") or "").split())
    return frozenset((tag, f"#{attributes.get('id') or ''}", *classes))


def _declarations(text: str) -> list[_Declaration]:
    found, shows = [], _SHOWING.search(text)
    for name, value, important in _DECLARATION.findall(text.lower()):
        hides = _HIDING.fullmatch(value.strip()) and (name == "display" or not shows)
        found.append((name, bool(important), bool(hides)))
    return found


def _blocks(css: str) -> list[tuple[str, str]]:
    """The selectors and body of each rule at the top level."""
    pieces, depth, blocks = re.split(r"([{}])", _COMMENT.sub("", css)), 0, []
    for index in range(1, len(pieces), 2):
        if pieces[index] == "{" and not depth:
            blocks.append((pieces[index - 1].rpartition(";")[2], pieces[index + 1]))
        depth = depth + 1 if pieces[index] == "{" else max(depth - 1, 0)
    return blocks


class _Rule(NamedTuple):
    weight: tuple[int, ...]
    steps: list[Names]
    declarations: list[_Declaration]


class Stylesheet:
    """`ordinal` is the template's, which Anki makes a class of the card."""

    def __init__(self, css: str = "", ordinal: int = 0) -> None:
        self._card = frozenset(("html", "body", "#qa", ".card", f".card{ordinal + 1}"))
        self._rules: dict[str, list[_Rule]] = defaultdict(list)
        found = [
            (selector, declarations)
            for selectors, body in _blocks(css)
            if (declarations := _declarations(body))
            for selector in selectors.split(",")
            if _SELECTOR.fullmatch(selector)
        ]
        hiding = {name for _, declarations in found for name, _, hides in declarations if hides}
        found = [rule for rule in found if any(name in hiding for name, _, _ in rule[1])]
        for order, (selector, declarations) in enumerate(found[:MAX_RULES]):
            steps = [frozenset(_NAME.findall(step)) for step in selector.replace(">", " ").split()]
            if steps and steps[-1]:
                weight = selector.count("#"), selector.count("."), len(steps), order
                self._rules[min(steps[-1])].append(_Rule(weight, steps, declarations))

    def _holds(self, rule: _Rule, path: Sequence[Names]) -> bool:
        *outer, last = rule.steps
        above = iter(path[:-1])
        inner = (step for step in outer if not step <= self._card)
        return last <= path[-1] and all(any(step <= names for names in above) for step in inner)

    def hides(self, path: Sequence[Names], style: str) -> bool:
        """Whether the last element of `path`, whose own style is `style`, cannot be seen."""
        rules = sorted(rule for name in path[-1] for rule in self._rules.get(name, ()))
        held = [each for rule in rules if self._holds(rule, path) for each in rule.declarations]
        ranked = sorted(held + _declarations(style), key=lambda declaration: declaration[1])
        return any({name: hides for name, _, hides in ranked}.values())
