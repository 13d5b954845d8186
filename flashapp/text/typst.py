"""Card text as Typst markup. All text travels in string literals, so none of it is code."""

from flashapp.text import marks
from flashapp.text.blocks import Block, Code, Items, Paragraph, Quote, Rule, Table, parse
from flashapp.text.inline import Span
from flashapp.text.math.typst import convert, string
from flashapp.text.media import marker
from flashapp.text.plot import Plot

__all__ = ["string", "to_typst"]

_FUNCTIONS = {"em": "emph", "strong": "strong", "del": "strike"}
_BLANK = "#box(width: 7em, height: 1em, stroke: (bottom: 0.5pt));"
_FONT = "Libertinus Serif"  # it comes with Typst


def to_typst(text: str, *, gap: int | None = None, reveal: bool = False) -> str:
    """Markup that needs no preamble and can stand inside `[...]`. Math needs the pdf extra.

    `gap` and `reveal` are as for the terminal; a hidden gap is a blank to write on.
    """
    return _blocks(parse(text, gap, reveal))


def _blocks(blocks: list[Block]) -> str:
    return "\n\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Paragraph() if block.heading:
            return f"#block(sticky: true)[#strong[{_spans(block.spans)}]];"
        case Paragraph():
            return _spans(block.spans)
        case Code() if marks.MARK in block.text:
            return f"#block[{_text(block.text, 'raw')}];"
        case Code():
            language = f", lang: {string(block.language)}" if block.language.isalnum() else ""
            return f"#raw({string(block.text)}, block: true{language});"
        case Items():
            cells = "".join(f"{string(sign)}, [{_blocks(item)}], " for sign, item in block.items)
            return (
                f"#grid(columns: (auto, 1fr), column-gutter: 0.5em, row-gutter: 0.65em, {cells});"
            )
        case Quote():
            bar = "inset: (left: 0.8em, y: 0.2em), stroke: (left: gray)"
            return f"#block({bar})[{_blocks(block.blocks)}];"
        case Rule():
            return "#line(length: 100%, stroke: 0.5pt + gray);"
        case Table():
            return _table(block)
        case Plot():
            from flashapp.text.svg import to_svg

            drawing = string(to_svg(block, font=_FONT))
            return f'#image(bytes({drawing}), format: "svg", width: 10cm);'


def _table(table: Table) -> str:
    header, *rows = ("".join(f"[{_spans(cell)}], " for cell in row) for row in table.rows)
    rule = "table.hline(stroke: 0.6pt)"
    return (
        f"#table(columns: {len(table.alignments)}, align: ({', '.join(table.alignments)},), "
        f"stroke: none, inset: (x: 0.6em, y: 0.35em), {rule}, table.header({header}), "
        f"table.hline(stroke: 0.3pt), {''.join(rows)}{rule});"
    )


def _spans(spans: list[Span]) -> str:
    pieces = []
    for index, (kind, content, path) in enumerate(spans):
        match kind:
            case "text":
                # A displayed formula brings its own breaks.
                if index and spans[index - 1][0] == "display":
                    content = content.lstrip()
                if index + 1 < len(spans) and spans[index + 1][0] == "display":
                    content = content.rstrip()
                pieces.append(_text(content))
            case "code":
                pieces.append(_text(content, "raw"))
            case "math" | "display":
                pieces.append(_math(content, kind == "display"))
            case "open":
                pieces.append(f"#{_FUNCTIONS[content]}[")
            case "close":
                pieces.append("];")
            case "link":
                pieces.append(_text(f"<{content}>"))
            case "media":
                pieces.append(_text(marker(content, path)))
    return "".join(pieces)


def _text(text: str, function: str = "") -> str:
    pieces = []
    for stretch, marked in marks.split(text):
        shown = "#linebreak();".join(
            f"#{function}({string(line)});" if line else "" for line in stretch.split("\n")
        )
        if marked:
            shown = _BLANK if stretch == "[…]" else f"#strong(underline[{shown}]);"
        pieces.append(shown)
    return "".join(pieces)


def _math(latex: str, display: bool) -> str:
    converted = convert(latex)
    if converted is not None:
        full_size = f"#[#show math.equation: math.display;${converted}$];"
        if "\\begin" in latex or "\\\\" in latex:
            return f"$ {converted} $" if display else full_size
        # Typst breaks a long formula over lines only when it is inline.
        return _centred(full_size) if display else f"${converted}$"
    from flashapp.text.math.unicode import one_line

    text = _text(one_line(latex))
    return _centred(text) if display else text


def _centred(markup: str) -> str:
    # Lines are spaced by their ink, so that tall fractions cannot overlap.
    edges = '#set text(top-edge: "bounds", bottom-edge: "bounds");'
    return f"#block(width: 100%)[#set align(center);{edges}{markup}];"
