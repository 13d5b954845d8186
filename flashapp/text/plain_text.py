"""Blocks as unstyled text."""

from flashapp.text import marks, unicode_text
from flashapp.text.blocks import Block, Code, Items, Paragraph, Quote, Rule, Table
from flashapp.text.inline import Span
from flashapp.text.plot import Plot

_PLOT_WIDTH = 72
_UNWRAPPED = 10_000


def write(blocks: list[Block], bracket_marks: bool, width: int = _UNWRAPPED) -> str:
    """With `width` 0, nothing is drawn in two dimensions."""
    return _Writer(bracket_marks, width).blocks(blocks, "\n\n")


class _Writer:
    def __init__(self, bracket_marks: bool, width: int) -> None:
        self._bracket_marks = bracket_marks
        self._width = width

    def blocks(self, blocks: list[Block], separator: str) -> str:
        return separator.join(map(self._block, blocks))

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return self._spans(block.spans, self._width)
            case Code():
                return self._marks(block.text)
            case Items():
                return "\n".join(
                    f"{marker} " + self.blocks(item, "\n").replace("\n", "\n " + " " * len(marker))
                    for marker, item in block.items
                )
            case Quote():
                return "> " + self.blocks(block.blocks, "\n\n").replace("\n", "\n> ")
            case Rule():
                return "---"
            case Table():
                return self._table(block)
            case Plot() if self._width:
                from flashapp.text.terminal_plot import draw

                return "\n".join(draw(block, _PLOT_WIDTH))
            case Plot():
                return f"[{unicode_text.describe(block)}]"

    def _spans(self, spans: list[Span], width: int) -> str:
        return self._marks("".join(text for text, _ in unicode_text.pieces(spans, width)))

    def _marks(self, text: str) -> str:
        if self._bracket_marks:
            return marks.joined(text).replace(marks.MARK, "[").replace(marks.UNMARK, "]")
        return marks.unmarked(text)

    def _table(self, table: Table) -> str:
        from flashapp.text.math.boxes import cells, line, padded

        rows = [[self._spans(cell, 0) for cell in row] for row in table.rows]
        widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]
        if self._width:
            rows.insert(1, ["-" * width for width in widths])
        signs = [{"left": "<", "center": "^", "right": ">"}[side] for side in table.alignments]
        return "\n".join(
            "  ".join(
                padded(line(cell), width, sign).lines[0]
                for cell, width, sign in zip(row, widths, signs, strict=True)
            ).rstrip()
            for row in rows
        )
