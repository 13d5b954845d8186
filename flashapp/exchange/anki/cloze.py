"""Anki's cloze syntax. It is read from the raw field, before HTML and math, as Anki reads it."""

import re

from flashapp.text.cloze import MAX_NESTING

# A gap on its way to card text: OPEN number ANSWER answer [HINT hint] CLOSE. These are
# noncharacters, which no entity decodes to and which are dropped from the field first.
OPEN, ANSWER, HINT, CLOSE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"

_TOKEN = re.compile(r"(\{\{c[0-9]{1,6}(?:,[0-9]{1,6}){0,7}::|\}\}|::)")
_SYNTAX = {ord(OPEN): "{{c", ord(ANSWER): "::", ord(HINT): "::", ord(CLOSE): "}}"}


def mark_gaps(html: str) -> str:
    """`{{c1,2::x}}` becomes one gap inside the other. What never closes stays as text."""
    pieces = _TOKEN.split(html)
    stack: list[list[int]] = []  # where each open gap starts, and where its hint does
    for index in range(1, len(pieces), 2):
        if pieces[index][0] == "{":
            stack.append([index])
        elif stack and pieces[index] == "::":
            stack[-1].append(index)
        elif stack:
            start, *colons = stack.pop()
            numbers = [number for number in map(int, pieces[start][3:-2].split(",")) if number]
            if len(stack) + len(numbers) > 2 * MAX_NESTING:
                continue
            pieces[start] = "".join(f"{OPEN}{number}{ANSWER}" for number in numbers)
            pieces[index] = CLOSE * len(numbers)
            if colons and numbers:
                pieces[colons[0]] = HINT
    return "".join(pieces)


def write_gaps(text: str) -> str:
    return text.translate(_SYNTAX) if OPEN in text else text
