"""Card text as HTML for Anki and Moodle, with inline styles and MathJax. Nothing in it is live."""

import re
from collections.abc import Callable
from functools import lru_cache

from flashapp.text import marks
from flashapp.text.blocks import (
    Block,
    Code,
    Items,
    Paragraph,
    Quote,
    Rule,
    Table,
    parse,
    parse_printable,
)
from flashapp.text.escape import printable
from flashapp.text.inline import Span
from flashapp.text.math import symbols
from flashapp.text.media import decoded, marker
from flashapp.text.plot import Plot

# Takes a path and its alt text; returns HTML, which it must escape, or None for the marker.
MediaHook = Callable[[str, str], str | None]
PlotHook = Callable[[Plot], str]

_MARKUP = re.compile(r"[\\`$*_~\[&<>{]")
# What Anki or Moodle would act on: cloze gaps, embedded answers, sounds and LaTeX tags.
_HOST_SYNTAX = re.compile(
    rf"\{{(?=[{{#{marks.OPEN}]|\d*+:)|\[(?=sound:|anki:|\[type:|/?latex\]|/?\$)", re.IGNORECASE
)
# MathJax reads decoded text, so only an element boundary can split its delimiters.
_MATHJAX_SYNTAX = re.compile(r"\\(?=[\\()\[\]$\x10-\x13]|begin|ref|eqref)|\$(?=[$\x10-\x13])")
_INDENT = re.compile(r"\n +")
_COMMAND = re.compile(r"\\([a-zA-Z]+|.)", re.DOTALL)
_TEXT_ARGUMENT = re.compile(r"\\text[a-z]*\{[^{}]*\}")
# MathJax has these too. Any other unknown command, such as \href or \def, shows as its name.
_MATHJAX_ONLY = frozenset(
    ["ce", "pu", "substack", "xrightarrow", "xleftarrow", "tag", "mathbin", "mathrel"]
)
_GAP_SYNTAX = re.compile(f"([{marks.OPEN}{marks.CLOSE}])")
# Inside a gap, } could end it and : could start a hint. Our tags need no } and no ::.
_GAP_COLON = re.compile(rf":(?=[:{marks.HINT}]|$)|(?<=[:{marks.ANSWER}{marks.HINT}]):")
_TAGS = {"em": "i", "strong": "b", "del": "s"}
# Greys that are partly transparent suit day and night alike.
_LINE = "1px solid rgba(128,128,128,.6)"
_LEFT = "display:inline-block;text-align:left;margin:.5em 0;max-width:100%"


def to_html(
    text: str,
    *,
    gap: int | None = None,
    reveal: bool = False,
    anki_cloze: bool = False,
    media: MediaHook | None = None,
    plot: PlotHook | None = None,
) -> str:
    """HTML on one line, with no wrapper round a single paragraph.

    `gap` and `reveal` are as for the terminal. `anki_cloze` keeps every gap in Anki's syntax
    instead. `media` replaces the markers of images and sounds, and `plot` the inline SVG.
    """
    if not _MARKUP.search(text) and text.isprintable():
        return text.strip()
    writer = _PLAIN_WRITER if media is None and plot is None else _Writer(media, plot)
    if anki_cloze:
        return _anki_gaps(writer.blocks(parse_printable(marks.keep(printable(text)))))
    html = writer.blocks(parse(text, gap, reveal))
    if gap is None:
        return html
    return html.replace(marks.MARK, "<b><u>").replace(marks.UNMARK, "</u></b>")


class _Writer:
    def __init__(self, media: MediaHook | None, plot: PlotHook | None) -> None:
        self._media = media
        self._plot = plot

    def blocks(self, blocks: list[Block]) -> str:
        html = ""
        after_paragraph = False
        for block in blocks:
            # Breaks rather than <p>, so that a gap can span paragraphs in Anki.
            if isinstance(block, Paragraph) and not block.heading:
                html += "<br><br>" * after_paragraph + self._spans(block.spans)
                after_paragraph = True
            else:
                html += f"<div>{self._block(block)}</div>"
                after_paragraph = False
        return html

    def _block(self, block: Block) -> str:
        match block:
            case Paragraph():
                return f"<b>{self._spans(block.spans)}</b>"
            case Code():
                code = _text(block.text).replace("\n", "<br>")
                return f'<pre style="{_LEFT};overflow-x:auto;font-size:.8em">{code}</pre>'
            case Items():
                items = "".join(self._item(*item) for item in block.items)
                tag = "ol" if block.items[0][0][0].isdigit() else "ul"
                return f'<{tag} style="{_LEFT}">{items}</{tag}>'
            case Quote():
                style = f"{_LEFT};padding-left:.8em;border-left:{_LINE}"
                return f'<blockquote style="{style}">{self.blocks(block.blocks)}</blockquote>'
            case Rule():
                return "<hr>"
            case Table():
                return self._table(block)
            case Plot():
                from flashapp.text.svg import to_svg

                return (self._plot or to_svg)(block)

    def _item(self, sign: str, blocks: list[Block]) -> str:
        if sign[0].isdigit():
            return f'<li value="{sign[:-1]}">{self.blocks(blocks)}</li>'
        style = "" if sign == "•" else f" style=\"list-style-type:'{sign} '\""
        return f"<li{style}>{self.blocks(blocks)}</li>"

    def _table(self, table: Table) -> str:
        rows: list[str] = []
        for row in table.rows:
            tag, rule = ("td", "") if rows else ("th", f";border-bottom:{_LINE}")
            cells = (
                f'<{tag} style="padding:.15em .6em;text-align:{side}{rule}">'
                f"{self._spans(cell)}</{tag}>"
                for cell, side in zip(row, table.alignments, strict=True)
            )
            rows.append(f"<tr>{''.join(cells)}</tr>")
        style = (
            "display:inline-table;border-collapse:collapse;margin:.5em 0;"
            f"color:inherit;font:inherit;border-top:{_LINE};border-bottom:{_LINE}"
        )
        return f'<table style="{style}">{"".join(rows)}</table>'

    def _spans(self, spans: list[Span]) -> str:
        html = pending = ""  # adjacent texts are escaped together, as \ and ( must be
        for kind, content, path in spans:
            if kind == "text":
                pending += content
                continue
            if pending:
                html += _prose(pending)
                pending = ""
            if kind == "math":
                html += rf"\({_math(content)}\)"
            elif kind == "open":
                html += f"<{_TAGS[content]}>"
            elif kind == "close":
                html += f"</{_TAGS[content]}>"
            elif kind == "code":
                html += f"<code>{_text(content)}</code>"
            elif kind == "display":
                html = html.removesuffix("<br>") + rf"\[{_math(content)}\]"
            elif kind == "link":
                address = _entities(content).replace('"', "%22").replace("\\", "%5C")
                html += f'&lt;<a href="{address}" style="color:inherit">{_text(content)}</a>&gt;'
            elif replaced := self._media and self._media(decoded(path), content):
                html += replaced
            else:
                html += _text(marker(content, path))
        return (html + _prose(pending) if pending else html).replace("\\]<br>", "\\]")


_PLAIN_WRITER = _Writer(None, None)


def _entities(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    if "{" in text or "[" in text:
        return _HOST_SYNTAX.sub(lambda match: f"&#{ord(match[0])};", text)
    return text


def _text(text: str) -> str:
    text = _entities(text)
    if "\\" in text or "$" in text:
        text = _MATHJAX_SYNTAX.sub(r"<span>\g<0></span>", text)
        return text[:-1] + "<span>\\</span>" if text.endswith("\\") else text
    return text


def _prose(text: str) -> str:
    text = _text(text)
    if "\n" not in text:
        return text
    return _INDENT.sub(lambda match: match[0].replace(" ", "&nbsp;"), text).replace("\n", "<br>")


@lru_cache(maxsize=4096)
def _math(latex: str) -> str:
    if "\\" in latex:
        latex = _COMMAND.sub(_harmless, latex)
    if not latex.isprintable():
        latex = _TEXT_ARGUMENT.sub(lambda match: marks.unmarked(match[0]), latex)
        latex = latex.replace(marks.MARK, r"{\boxed{").replace(marks.UNMARK, "}}")
        latex = marks.as_arguments(latex).replace("\n", " ")
    return _entities(symbols.literal_percents(latex))


def _harmless(command: re.Match[str]) -> str:
    name = command[1]
    if name in symbols.NONSTANDARD:
        return symbols.NONSTANDARD[name]
    if name in _MATHJAX_ONLY or symbols.is_known(name):
        return command[0]
    return rf"\backslash\text{{{name}}}" if name.isalpha() else name


def _anki_gaps(html: str) -> str:
    pieces, depth = [], 0
    for piece in _GAP_SYNTAX.split(html):
        depth += (piece == marks.OPEN) - (piece == marks.CLOSE)
        if depth and ("}" in piece or ":" in piece):
            piece = _GAP_COLON.sub("&#58;", piece.replace("}", "&#125;"))
        pieces.append(piece)
    html = "".join(pieces).replace(marks.OPEN, "{{c").replace(marks.CLOSE, "}}")
    return html.replace(marks.ANSWER, "::").replace(marks.HINT, "::")
