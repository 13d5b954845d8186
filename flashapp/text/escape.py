"""Keeping users' text inert: on a terminal, and inside card text."""

import re

_UNPRINTABLE = re.compile(
    r"\x1b\[[0-?]*+[ -/]*+[@-Za-z]"  # colours and cursor moves
    r"|\x1b[\]PX^_][^\x07\x1b\n]*+(?:\x07|\x1b\\)"  # titles, links, the clipboard
    r"|\x1b[#%()]?[0-9=>A-Za-z]"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
    r"|[\u202a-\u202e\u2066-\u2069]"  # overrides that would reorder the rest of the line
)
_LINE_END = re.compile(r"\r\n?|[\u2028\u2029]")

_MARKUP = re.compile(
    r"[`*$\[\]|{}]"
    r"|\\(?![^\W_]| )"
    r"|(?<![^\W_])_|_(?![^\W_])"
    r"|(?<=~)~|~(?=~)|(?<=:):"
)
_BLOCK_MARKER = re.compile(r"^(\s*?)([#>]|[-+](?![\w.])|:(?=-))|^(\s*\d+)([.)])(?!\S)")


def printable(text: str) -> str:
    """Drop terminal escape codes and control characters. Newlines and tabs stay."""
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("", _LINE_END.sub("\n", text))


def markdown(text: str) -> str:
    """Card text that shows `text` as it is."""
    lines = _MARKUP.sub(r"\\\g<0>", printable(text)).split("\n")
    return "\n".join(_BLOCK_MARKER.sub(r"\1\3\\\2\4", line) for line in lines)
