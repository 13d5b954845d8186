"""The markup inside a paragraph.

It is narrower than CommonMark's on purpose, because cards are full of `a*b*c`, `__init__`,
`x[i](y)`, `<b>` and `&amp;`, which must all show as typed.
"""

import re
from typing import Literal, TypeAlias

from flashapp.text import spans

Kind: TypeAlias = Literal["text", "code", "math", "display", "open", "close", "link", "media"]
# (kind, content, path). "open" and "close" hold em, strong or del, and always nest properly.
# "link" holds an address and follows the link's text. Only "media" has a path.
Span: TypeAlias = tuple[Kind, str, str]

MAX_NESTING = 8

_LABEL = r"(?:[^\[\]\\\n\x01-\x13]++|\\.)*+"
_ADDRESS = r"(?:[^()\s\x01-\x13\[\]]++|\([^()\s\x01-\x13]*+\))++"
_PATH = r"<[^<>\n\x01-\x13]++>|(?:[^()\"\n\x01-\x13]++|\([^()\n\x01-\x13]*+\))++"
_TITLE = r'(?: *+"[^"\n\x01-\x13]*+")?'
_ESCAPED = re.compile(r"\\([\\`*_$\[\]~|<>#{}!+=:&-])")
_TOKEN = re.compile(
    "|".join(
        [
            spans.DISPLAY,
            spans.MATH,
            spans.CODE,
            r"\\(?<!\S\\)\\(?=[\w.]++\\\w)(?P<share>)",  # \\server\share
            rf"{_ESCAPED.pattern}(?P<escape>)",
            r"\\(?<=\d\\)[.)](?P<number>)",
            r"\*\**+(?P<stars>)",
            r"_(?<!\w_)(?![\s_])(?P<low_open>)",
            r"_(?<![\s_]_)(?!\w)(?P<low_close>)",
            r"~(?<!~~)~(?!~)(?P<tildes>)",
            rf"!\[(?P<alt>{_LABEL})\]\((?P<media>{_PATH}){_TITLE}\)",
            rf"\[(?P<label>{_LABEL})\]\((?P<link>(?:https?://|mailto:){_ADDRESS}){_TITLE}\)",
        ]
    ),
    re.DOTALL,
)
_STYLES = {
    "*": ("em",),
    "_": ("em",),
    "**": ("strong",),
    "***": ("strong", "em"),
    "~~": ("del",),
}
_PICKED_LETTERS = re.compile(r"(?:(?<=\w\w)|(?=\*\*\w(?:\*\*\w)?\w))\*\*[^\W\d]++\*\*")
_FIRST_CJK = "\u2e80"  # these scripts have no spaces, so any place in them is a word's edge


def parse_inline(text: str) -> list[Span]:
    found: list[Span] = []
    openers: list[tuple[str, int, int]] = []  # marker, index in found, offset in text
    position = 0
    for token in _TOKEN.finditer(text):
        start, end = token.span()
        if start > position:
            found.append(("text", text[position:start], ""))
        position = end
        kind = token.lastgroup
        if kind == "math":
            found.append(("math", token["math"], ""))
        elif kind == "code":
            found.append(("code", _code(token["code"]), ""))
        elif kind == "display":
            found.append(("display", token["display"], ""))
        elif kind == "escape" or kind == "number":
            found.append(("text", text[end - 1], ""))
        elif kind == "share":
            found.append(("text", token[0], ""))
        elif kind == "media":
            path = token["media"].strip().removeprefix("<").removesuffix(">")
            found.append(("media", _ESCAPED.sub(r"\1", token["alt"]), _ESCAPED.sub(r"\1", path)))
        elif kind == "link":
            if token["label"] not in ("", token["link"]):
                found += [*parse_inline(token["label"]), ("text", " ", "")]
            found.append(("link", token["link"], ""))
        else:
            _emphasis(text, start, end, found, openers)
    if position < len(text):
        found.append(("text", text[position:], ""))
    return found


def _code(code: str) -> str:
    code = code.replace("\n", " ")
    return code[1:-1] if code[0] == code[-1] == " " and code.strip() else code


def _emphasis(
    text: str, start: int, end: int, found: list[Span], openers: list[tuple[str, int, int]]
) -> None:
    marker = text[start:end]
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    if marker in _STYLES and not before.isspace():
        if marker == "***" and [opener[0] for opener in openers[-2:]] in (["*", "**"], ["**", "*"]):
            _close(found, openers)
            _close(found, openers)
            return
        for depth in range(len(openers) - 1, -1, -1):
            if openers[depth][0] == marker and _pairs_up(text, openers[depth][2], start, end):
                del openers[depth + 1 :]
                _close(found, openers)
                return
    could_open = marker in _STYLES and not after.isspace() and after not in ",;)]}"
    if could_open and (not _joins(before, ")]}.") or (marker == "**" and after.isalpha())):
        openers.append((marker, len(found), start))
        del openers[:-MAX_NESTING]
    found.append(("text", marker, ""))
    if marker == "***":
        found.append(("text", "", ""))  # room for its second style


def _pairs_up(text: str, opened: int, start: int, end: int) -> bool:
    """Whether two equal markers are emphasis rather than arithmetic."""
    before, after = text[opened - 1 : opened] or " ", text[end : end + 1] or " "
    if not _joins(after, "([{"):
        return True
    if text[start:end] != "**" or not after.isalpha():
        return False
    if not _joins(before, ")]}"):
        return True  # **un**biased
    # Letters picked out in a word, but not a**b**c.
    return _PICKED_LETTERS.match(text, opened) is not None


def _joins(neighbour: str, brackets: str) -> bool:
    return (neighbour.isalnum() and neighbour < _FIRST_CJK) or neighbour in brackets


def _close(found: list[Span], openers: list[tuple[str, int, int]]) -> None:
    marker, index, _ = openers.pop()
    styles = _STYLES[marker]
    for offset, style in enumerate(styles):
        found[index + offset] = ("open", style, "")
        found.append(("close", styles[-1 - offset], ""))
