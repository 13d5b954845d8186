"""Card text with `<<expression>>` placeholders, split into its pieces."""

import re
from typing import NamedTuple

from flashapp.problems.syntax import ExpressionError, Node, parse

MAX_LENGTH = 10_000
MAX_PLACEHOLDERS = 100

_PLACEHOLDER = re.compile(r"<<(?!<)((?:(?!<<).)*?)>>", re.DOTALL)
# Dollars pair up as they do in the card renderer: "$5 and $10" is money.
_SETTING = re.compile(
    r"\\.|(?P<code>```.*?```|`[^`]*`)|(?P<math>\$\$.+?\$\$|\$(?=\S)[^$]*(?<=\S)\$(?!\d))",
    re.DOTALL,
)


class Placeholder(NamedTuple):
    tree: Node
    setting: str  # prose, math or code


class Template(NamedTuple):
    """`literals` has one more item than `placeholders`, which lie between them."""

    literals: tuple[str, ...]
    placeholders: tuple[Placeholder, ...]


def parse_template(source: str) -> Template:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"the text is over the limit of {MAX_LENGTH:,} characters")
    pieces = _PLACEHOLDER.split(source.strip())
    literals, sources = pieces[::2], pieces[1::2]
    if len(sources) > MAX_PLACEHOLDERS:
        raise ExpressionError(f"the text is over the limit of {MAX_PLACEHOLDERS} placeholders")
    if any("<<" in literal for literal in literals):
        raise ExpressionError("a placeholder opens with << and is never closed; add >>")
    settings = [
        (match.span(), match.lastgroup)
        for match in _SETTING.finditer("0".join(literals))
        if match.lastgroup
    ]
    placeholders, position = [], -1
    for literal, text in zip(literals, sources, strict=False):
        position += len(literal) + 1
        setting = next((name for (a, b), name in settings if a <= position < b), "prose")
        try:
            placeholders.append(Placeholder(parse(text), setting))
        except ExpressionError as error:
            raise ExpressionError(f"in <<{text[:40]}>>, {error}") from None
    return Template(tuple(literals), tuple(placeholders))
