"""Blocks as Rich renderables. Card text goes in as `Text`, so Rich never reads it as markup."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from flashapp.text import marks, unicode_text
from flashapp.text.blocks import Block, Code, Items, Paragraph, Quote, Rule, Table
from flashapp.text.inline import Span
from flashapp.text.plot import Plot

_MAX_HIGHLIGHTED = 4_000  # some lexers take quadratic time
_UNHIGHLIGHTED = ("", "text", "plot")


def _palette(
    gap: str, code: str, keyword: str, string: str, number: str, faint: str
) -> dict[str, Style]:
    return {
        "gap": Style(color=gap, bold=True, underline=True),
        "em": Style(italic=True),
        "strong": Style(bold=True),
        "del": Style(strike=True),
        "link": Style(underline=True),
        "media": Style(italic=True),
        "code": Style(color=code),
        "faint": Style(color=faint),
        # Pygments' kinds of token.
        "Keyword": Style(color=keyword),
        "Function": Style(color=code),
        "Builtin": Style(color=code),
        "String": Style(color=string),
        "Number": Style(color=number),
        "Comment": Style(color=faint, italic=True),
    }


_DARK = _palette("#ffd75f", "#7fd4f0", "#d7a6ff", "#9fdc8c", "#ffb07c", "#9a9fa8")
_LIGHT = _palette("#8a4500", "#005a87", "#7327a8", "#1d6323", "#9c3a00", "#595f68")


class Blocks:
    """Laid out when Rich gives the width."""

    def __init__(self, blocks: list[Block], dark: bool, spaced: bool = True) -> None:
        self._blocks = blocks
        self._dark = dark
        self._spaced = spaced
        self._styles = _DARK if dark else _LIGHT

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for index, block in enumerate(self._blocks):
            if index and self._spaced:
                yield Segment.line()
            yield from self._block(block, console, options)

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        lines = console.render_lines(
            self, options.update(height=None, justify="default"), pad=False
        )
        widest = max(
            (cell_len("".join(s.text for s in line).rstrip()) for line in lines), default=0
        )
        # A formula or plot picks its form by the width, so it must get the same width again.
        simple = all(
            isinstance(block, Paragraph) and all(span[0] != "display" for span in block.spans)
            for block in self._blocks
        )
        return Measurement(min(widest, 12), widest if simple else options.max_width)

    def _block(self, block: Block, console: Console, options: ConsoleOptions) -> RenderResult:
        match block:
            case Paragraph():
                text = self._text(block.spans, options.max_width)
                text.stylize(self._styles["strong"] if block.heading else "")
                yield text
            case Code():
                yield self._code(block)
            case Items():
                width = max(len(marker) for marker, _ in block.items) + 1
                for marker, item in block.items:
                    first = Segment(f"{marker} ".rjust(width))
                    inner = Blocks(item or [Paragraph([])], self._dark, spaced=False)
                    yield from _indented(inner, first, Segment(" " * width), console, options)
            case Quote():
                bar = Segment("│ ", self._styles["faint"])
                yield from _indented(Blocks(block.blocks, self._dark), bar, bar, console, options)
            case Rule():
                yield Text("─" * options.max_width, self._styles["faint"])
            case Table():
                yield self._table(block, options.max_width)
            case Plot():
                yield self._plot(block, options.max_width)

    def _text(self, spans: list[Span], width: int) -> Text:
        text = Text(overflow="fold")
        for piece, names in unicode_text.pieces(spans, width, stack=True):
            styles = [self._styles[name] for name in names if name in self._styles]
            self._append(text, piece, Style.combine(styles) if styles else None)
        return text

    def _append(self, text: Text, piece: str, style: Style | None) -> None:
        for stretch, marked in marks.split(marks.joined(piece)):
            text.append(stretch, (style or Style()) + self._styles["gap"] if marked else style)

    def _code(self, code: Code) -> Text:
        text = Text(overflow="fold")
        self._append(text, code.text, None)
        if code.language not in _UNHIGHLIGHTED and len(code.text) <= _MAX_HIGHLIGHTED:
            gap_spans, text.spans = text.spans, []
            for start, end, name in _tokens(text.plain, code.language):
                if name in self._styles:
                    text.stylize(self._styles[name], start, end)
            text.spans += gap_spans
        return text

    def _table(self, table: Table, width: int) -> RenderableType:
        from rich import box
        from rich.table import Table as RichTable

        header, *rows = [[self._text(cell, 0) for cell in row] for row in table.rows]
        columns = list(zip(header, *rows, strict=True))
        # Rich would cut a number in two rather than drop the padding.
        needed = sum(max(cell.cell_len for cell in column) + 3 for column in columns) - 3
        drawn = RichTable(
            box=box.SIMPLE_HEAD,
            show_edge=False,
            pad_edge=False,
            padding=(0, 1) if needed <= width else 0,
            border_style=self._styles["faint"],
            header_style=self._styles["strong"],
        )
        for cell, side in zip(header, table.alignments, strict=True):
            drawn.add_column(cell, justify=side, overflow="fold")
        for row in rows:
            drawn.add_row(*row)
        return drawn

    def _plot(self, plot: Plot, width: int) -> Text:
        from flashapp.text import terminal_plot

        text = Text("\n".join(terminal_plot.draw(plot, width)), overflow="fold")
        text.highlight_regex("[─│┌┐└┘▔▁‾_-]{2,}|│", self._styles["faint"])
        text.highlight_regex(f"{terminal_plot.POINT}+", self._styles["code"])
        marked = rf"{terminal_plot.MARKED}(?=.*│)"
        text.highlight_regex(marked, self._styles["gap"] + Style(underline=False))
        return text


def _indented(
    inner: Blocks, first: Segment, rest: Segment, console: Console, options: ConsoleOptions
) -> Iterator[Segment]:
    narrower = options.update(width=max(options.max_width - first.cell_length, 2), height=None)
    for index, line in enumerate(console.render_lines(inner, narrower, pad=False)):
        yield from (rest if index else first, *line, Segment.line())


def _tokens(code: str, language: str) -> Iterator[tuple[int, int, str]]:
    from pygments.lexers import get_lexer_by_name  # type: ignore[import-untyped]
    from pygments.util import ClassNotFound  # type: ignore[import-untyped]

    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        return
    for start, kind, token in lexer.get_tokens_unprocessed(code + "\n"):
        for name in kind[:2]:
            yield start, start + len(token), name
