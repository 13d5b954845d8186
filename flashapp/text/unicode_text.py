"""Spans as characters: the part that the terminal, plain text and plot labels share."""

from collections.abc import Iterator

from flashapp.text import media
from flashapp.text.inline import Span, parse_inline
from flashapp.text.plot import Plot


def pieces(
    spans: list[Span], width: int, stack: bool = False
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each run of text with the names of its styles. With `width` 0, math stays on one line."""
    styles: list[str] = []
    ended_block = False
    started = False
    held: tuple[str, tuple[str, ...]] | None = None
    for kind, content, path in spans:
        if kind == "open":
            styles.append(content)
            continue
        if kind == "close":
            styles.pop()
            continue
        text, is_block = _characters(kind, content, path, width, stack)
        if ended_block and kind == "text":
            text = text.lstrip(" ").removeprefix("\n")
        if not text:
            continue
        if held is not None:
            if is_block:
                held = (held[0].rstrip(" ").removesuffix("\n"), held[1])
            yield held
        if started and (is_block or ended_block):
            yield "\n", ()
        held = (text, (*styles, "block" if is_block else kind))
        started, ended_block = True, is_block
    if held is not None:
        yield held


def label(text: str) -> str:
    """A plot's label, which may hold math, on one line."""
    return "".join(piece for piece, _ in pieces(parse_inline(text), 0))


def describe(plot: Plot) -> str:
    return f"plot of {label(plot.y_label)} against {label(plot.x_label)}"


def _characters(kind: str, content: str, path: str, width: int, stack: bool) -> tuple[str, bool]:
    """The text of a span, and whether it needs lines of its own."""
    if kind == "media":
        return media.marker(content, path), False
    if kind == "link":
        return f"<{content}>", False
    if kind not in ("math", "display"):
        return content, False
    from flashapp.text.math import unicode

    if not width or (kind == "math" and "\\begin" not in content):
        return unicode.one_line(content), False
    lines = unicode.lines(content, max(width - 2, 1), stack and kind == "display")
    if len(lines) == 1 and kind == "math":
        return lines[0], False
    return "\n".join(f"  {line}".rstrip() for line in lines), True
