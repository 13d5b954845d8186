"""Rectangles of characters, set side by side on a shared baseline."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from flashapp.text.marks import MARK, UNMARK, unmarked

# The top, middle and bottom pieces of tall brackets.
_TALL = {
    "(": "⎛⎜⎝",
    ")": "⎞⎟⎠",
    "[": "⎡⎢⎣",
    "]": "⎤⎥⎦",
    "{": "⎧⎪⎩",
    "}": "⎫⎪⎭",
    "|": "│││",
    "‖": "║║║",
    "⌊": "⎢⎢⎣",
    "⌋": "⎥⎥⎦",
    "⌈": "⎡⎢⎢",
    "⌉": "⎤⎥⎥",
}


class Box(NamedTuple):
    lines: tuple[str, ...]  # all of one width
    baseline: int = 0

    @property
    def width(self) -> int:
        return cells(self.lines[0])

    @property
    def tall(self) -> bool:
        return len(self.lines) > 1


def cells(text: str) -> int:
    return cell_len(unmarked(text))


def line(text: str) -> Box:
    return Box((text,))


def beside(*boxes: Box) -> Box:
    if not any(box.tall for box in boxes):
        return line("".join(box.lines[0] for box in boxes))
    above = max(box.baseline for box in boxes)
    height = above + max(len(box.lines) - box.baseline for box in boxes)
    columns = []
    for box in boxes:
        blank = [" " * box.width]
        column = blank * (above - box.baseline) + list(box.lines)
        columns.append(column + blank * (height - len(column)))
    return Box(tuple(map("".join, zip(*columns, strict=True))), above)


def padded(box: Box, width: int, alignment: str) -> Box:
    """`alignment` is one of < ^ >."""
    spare = width - box.width
    left = {"<": 0, "^": spare // 2, ">": spare}[alignment]
    lines = tuple(" " * left + text + " " * (spare - left) for text in box.lines)
    return Box(lines, box.baseline)


def above(boxes: Sequence[Box], alignment: str = "<") -> Box:
    width = max(box.width for box in boxes)
    lines = tuple(text for box in boxes for text in padded(box, width, alignment).lines)
    return Box(lines, (len(lines) - 1) // 2)


def fraction(top: Box, bottom: Box) -> Box:
    bar = line("─" * max(top.width, bottom.width))
    return Box(above([top, bar, bottom], "^").lines, len(top.lines))


def bracketed(left: str, box: Box, right: str) -> Box:
    if not box.tall:
        return line(left + box.lines[0] + right)
    return beside(_bracket(left, box), box, _bracket(right, box))


def marked(box: Box) -> Box:
    return Box(tuple(MARK + unmarked(text) + UNMARK for text in box.lines), box.baseline)


def _bracket(character: str, box: Box) -> Box:
    if character not in _TALL:
        return line(character)
    top, middle, bottom = list(_TALL[character])
    pieces = list(top + middle * (len(box.lines) - 2) + bottom)
    if character in "{}" and len(pieces) > 2:
        pieces[(len(pieces) - 1) // 2] = "⎨" if character == "{" else "⎬"
    return Box(tuple(pieces), box.baseline)
