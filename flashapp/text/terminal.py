"""Card text for the terminal: styled through Rich, or plain."""

from typing import TYPE_CHECKING

from flashapp.text import plain_text
from flashapp.text.blocks import parse

if TYPE_CHECKING:
    from rich.console import RenderableType


def render(
    text: str, *, gap: int | None = None, reveal: bool = False, dark: bool = True
) -> "RenderableType":
    """With `gap`, the text is a cloze: that gap is hidden or, with `reveal`, marked."""
    from flashapp.text.rich_text import Blocks

    return Blocks(parse(text, gap, reveal), dark)


def plain(text: str, *, gap: int | None = None, reveal: bool = False) -> str:
    """No styles and no wrapping, for pipes and screen readers. A revealed gap is in brackets."""
    return plain_text.write(parse(text, gap, reveal), reveal)


def one_line(text: str, *, gap: int | None = None, reveal: bool = False) -> str:
    """Plain text on a single line, for lists; plots and matrices are cut down to fit it."""
    return " ".join(plain_text.write(parse(text, gap, reveal), reveal, width=0).split())
