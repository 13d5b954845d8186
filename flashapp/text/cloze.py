"""Cloze gaps: `{{c1::answer}}` and `{{c1::answer::hint}}`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from flashapp.text import spans

MAX_NESTING = 8

_OPENER = re.compile(r"\{\{c([0-9]{1,6})::")
_LITERAL = re.compile(
    rf"\\.|{spans.FENCE}|{spans.CODE}|{spans.DISPLAY}|{spans.MATH}", re.DOTALL | re.MULTILINE
)
_TOKEN = re.compile(rf"{_OPENER.pattern}|\\[\\{{}}:]|\{{|\}}|::")
_BRACE = re.compile(r"\\.|[{}]")


class ClozeError(ValueError):
    """A gap that cannot be read."""


class Gap(NamedTuple):
    """`text[start:end]` is the gap with its braces. `hint` is empty if it has none."""

    number: int
    answer: str
    hint: str
    start: int
    end: int


class _OpenGap:
    def __init__(self, opener: re.Match[str]) -> None:
        self.opener = opener
        self.braces = 0
        self.hint_at: int | None = None


def gaps(text: str) -> list[Gap]:
    """Every gap, nested ones too, in the order in which they open."""
    if "{{c" not in text:
        return []
    found: list[Gap] = []
    stack: list[_OpenGap] = []
    literals = _literals(text)
    position = 0
    while token := _TOKEN.search(text, position):
        at, position = token.span()
        while literals and literals[-1][1] <= at:
            literals.pop()
        in_literal = bool(literals) and literals[-1][0] <= at
        if token[1]:
            stack.append(_open(token, len(stack)))
        elif not stack:
            continue
        elif in_literal and literals[-1][2]:
            position = literals[-1][1]
        elif token[0] == "{":
            stack[-1].braces += 1
        elif token[0] == "}" and stack[-1].braces:
            stack[-1].braces -= 1
        elif token[0] == "}" and text.startswith("}", position):
            position += 1
            found.append(_close(text, stack.pop(), position))
        elif token[0] == "::" and not (in_literal or stack[-1].braces or stack[-1].hint_at):
            stack[-1].hint_at = at
    if stack:
        start = stack[-1].opener.start()
        raise ClozeError(
            f"the gap that starts {text[start : start + 30]!r} is never closed; "
            "end it with }} and write a lone brace inside it as \\{"
        )
    if len(found) > 1:
        found.sort(key=lambda gap: gap.start)
    return found


def standalone_answers(text: str, number: int) -> list[str]:
    """The answers of these gaps as card text: one inside math or code is still math or code."""
    literals, answers = _literals(text), []
    for gap in (gap for gap in gaps(text) if gap.number == number):
        around = next((text[a] for a, b, _ in literals if a < gap.start and gap.end < b), "")
        fence = around.replace("~", "`")
        answers.append(f"{fence}{gap.answer.strip()}{fence}")
    return answers


def rewrite(text: str, replace: Callable[[Gap, str], str]) -> str:
    """Put `replace(gap, answer)` for each gap; gaps nested in `answer` are already replaced."""
    pending = gaps(text)[::-1]

    def between(start: int, end: int) -> str:
        pieces = []
        while pending and pending[-1].start < end:
            gap = pending.pop()
            if gap.start < start:
                continue  # it lies in a hint
            answer_at = text.index("::", gap.start) + 2
            answer = between(answer_at, answer_at + len(gap.answer))
            pieces += [text[start : gap.start], replace(gap, answer)]
            start = gap.end
        return "".join(pieces) + text[start:end]

    return between(0, len(text))


def _literals(text: str) -> list[tuple[int, int, bool]]:
    """Code and math, last first, each with whether its braces can be skipped as a whole."""
    if "$" not in text and "`" not in text and "~~~" not in text:
        return []
    found = []
    for span in _LITERAL.finditer(text):
        source = span[0]
        # The dollar signs of {{c1::$}} and {{c2::$}} enclose no formula.
        if source[0] != "\\" and (source[0] != "$" or _balanced(source)):
            found.append((span.start(), span.end(), not _OPENER.search(source)))
    return found[::-1]


def _balanced(formula: str) -> bool:
    depth = 0
    for brace in _BRACE.findall(formula):
        depth += (brace == "{") - (brace == "}")
        if depth < 0:
            return False
    return depth == 0


def _open(opener: re.Match[str], depth: int) -> _OpenGap:
    if int(opener[1]) == 0:
        raise ClozeError("gaps are numbered from 1; write c1 for c0")
    if depth == MAX_NESTING:
        raise ClozeError(
            f"gaps nest more than {MAX_NESTING} deep; close each with }}}} before the next opens"
        )
    return _OpenGap(opener)


def _close(text: str, gap: _OpenGap, end: int) -> Gap:
    answer = text[gap.opener.end() : gap.hint_at or end - 2]
    if not answer.strip():
        raise ClozeError(f"gap c{gap.opener[1]} is empty; put the text to hide after its ::")
    hint = text[gap.hint_at + 2 : end - 2] if gap.hint_at else ""
    return Gap(int(gap.opener[1]), answer, hint, gap.opener.start(), end)
