"""The one parse of card text that every output is drawn from."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, cast

from flashapp.text import marks, spans
from flashapp.text.escape import printable
from flashapp.text.inline import Span, parse_inline
from flashapp.text.plot import Plot, read_plot

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_LENGTH = 200_000
MAX_NESTING = 9  # of lists; each takes two of markdown-it's levels
MAX_CELLS = 5_000


Alignment: TypeAlias = Literal["left", "center", "right"]


class Paragraph(NamedTuple):
    spans: list[Span]
    heading: bool = False


class Code(NamedTuple):
    text: str
    language: str


class Table(NamedTuple):
    rows: list[list[list[Span]]]  # the header first
    alignments: list[Alignment]


class Items(NamedTuple):
    items: list[tuple[str, "list[Block]"]]  # each with its marker: • or 3.


class Quote(NamedTuple):
    blocks: "list[Block]"


class Rule:
    pass


Block: TypeAlias = Paragraph | Code | Table | Items | Quote | Rule | Plot

_MAYBE_BLOCK = re.compile(r"^ *+(?!\*\*\w)(?:[-+*#>|:_`~]|\d+[.)])", re.MULTILINE)
_LEVEL = attrgetter("level")
_BLANK_LINES = re.compile(r"\n *+\n")

# Hidden from the block parser: the bars and newlines in formulas and code, and line starts
# that only look like markers.
_BAR, _NEWLINE, _LITERAL = "\x05", "\x06", "\x07"
_SHIELDED = re.compile(
    r"(?=[\\`$~]|^)"  # where a match can start; trying every branch at each letter is slow
    rf"(?:(?P<skip>\\.|{spans.FENCE})|{spans.CODE}|{spans.DISPLAY}|{spans.MATH}"
    r"|^(?P<indent> *+)(?=(?:[-+*]|#+|\d+[.)]) *+$|>=|> *+[-−.$]?\d|# of ))",
    re.DOTALL | re.MULTILINE,
)
_NUMBER = re.compile(r"[-−+<$ ]*[\d.,]+(?:e[-+]?\d+)?[%$]?|NA|\?|")


def parse(text: str, gap: int | None = None, reveal: bool = False) -> list[Block]:
    """With `gap`, the text is a cloze, and that gap is hidden or, with `reveal`, marked."""
    text = printable(text)
    if gap is None:
        return parse_printable(text)
    return parse_printable(marks.ask(text, gap, reveal), marks.Balancer())


def parse_printable(text: str, balance: marks.Balancer | None = None) -> list[Block]:
    """Parse text whose only control characters are newlines, tabs and gap marks."""
    text = text.expandtabs(4).strip()
    if len(text) > MAX_LENGTH:
        return _as_typed(text, balance)
    if "\n" not in text:
        # One line is never a list, quote or heading: "-", "1984." and "> 5" are answers.
        return [Paragraph(_spans(text, balance))]
    shielded = _SHIELDED.sub(_shield, text)
    if not _MAYBE_BLOCK.search(shielded):
        pieces = (
            _spans(_unshield(piece.strip()), balance) for piece in _BLANK_LINES.split(shielded)
        )
        return [Paragraph(piece) for piece in pieces if piece]
    tokens = _block_parser().parse(shielded)
    too_deep = max(map(_LEVEL, tokens), default=0) > 2 * MAX_NESTING + 1
    if too_deep or ("|" in shielded and _has_unfit_table(tokens, shielded)):
        return _as_typed(text, balance)
    return _Reader(iter(tokens), balance).blocks()


def walk(blocks: list[Block]) -> Iterator[Span]:
    """Every span, in reading order."""
    for block in blocks:
        match block:
            case Paragraph():
                yield from block.spans
            case Table():
                yield from (span for row in block.rows for cell in row for span in cell)
            case Items():
                for _, item in block.items:
                    yield from walk(item)
            case Quote():
                yield from walk(block.blocks)


@cache
def _block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero", {"maxNesting": 2 * MAX_NESTING + 8})
    return parser.enable(["table", "fence", "blockquote", "hr", "list", "heading"]).disable(
        ["normalize", "inline", "text_join"]
    )


def _has_unfit_table(tokens: "list[Token]", source: str) -> bool:
    """Too many cells, or a row longer than its header, which markdown-it would cut short."""
    if sum(token.type == "td_open" for token in tokens) > MAX_CELLS:
        return True
    lines = source.split("\n")
    columns = 0
    for token in tokens:
        if token.type in ("table_open", "th_open"):
            columns = columns + 1 if token.type == "th_open" else 0
        elif token.type == "tr_open" and columns and token.map:
            row = lines[token.map[0]].replace("\\|", "").lstrip(" >").removeprefix("|")
            if row.rstrip(" |").count("|") >= columns:
                return True
    return False


def _as_typed(text: str, balance: Callable[[str], str] | None) -> list[Block]:
    return [Paragraph([("text", balance(text) if balance else text, "")])]


def _shield(match: re.Match[str]) -> str:
    if match["skip"]:
        return match[0]
    if match["indent"] is not None:
        return match[0] + _LITERAL
    return match[0].replace("|", _BAR).replace("\n", _NEWLINE)


def _unshield(text: str) -> str:
    return text.replace(_BAR, "|").replace(_NEWLINE, "\n").replace(_LITERAL, "")


def _spans(text: str, balance: marks.Balancer | None) -> list[Span]:
    found = parse_inline(text)
    if balance is None:
        return found
    for index, (kind, content, path) in enumerate(found):
        if kind in ("text", "code", "math", "display"):
            found[index] = (kind, balance(content, kind in ("math", "display")), path)
    # A mark that stood alone on a line, before or after a block, leaves a stray break.
    found = [span for span in found if span[1] or span[2]]
    if found and found[-1][0] == "text":
        found[-1] = ("text", found[-1][1].rstrip("\n"), "")
    return found


class _Reader:
    """Folds markdown-it's flat tokens into blocks."""

    def __init__(self, tokens: "Iterator[Token]", balance: marks.Balancer | None) -> None:
        self._tokens = tokens
        self._balance = balance

    def blocks(self) -> list[Block]:
        """The blocks up to the end of the enclosing one."""
        found: list[Block] = []
        for token in self._tokens:
            match token.type:
                case "paragraph_open" | "heading_open":
                    source = _unshield(next(self._tokens).content)
                    next(self._tokens)
                    if content := _spans(source, self._balance):
                        found.append(Paragraph(content, token.type == "heading_open"))
                case "fence":
                    found.append(self._fence(token))
                case "hr":
                    found.append(Rule())
                case "blockquote_open":
                    found.append(Quote(self.blocks()))
                case "bullet_list_open" | "ordered_list_open":
                    found.append(self._items())
                case "table_open":
                    found.append(self._table())
                case _:
                    break
        return found

    def _fence(self, token: "Token") -> Code | Plot:
        text = _unshield(token.content).rstrip("\n")
        language = token.info.strip(" {}").partition(" ")[0].lower()
        plot = read_plot(text) if language == "plot" else None
        return plot or Code(self._balance(text) if self._balance else text, language)

    def _items(self) -> Items:
        items = []
        while (token := next(self._tokens)).type == "list_item_open":
            items.append((token.info + token.markup, self.blocks()))
        marker = items[0][0]
        # A lone "- 3" or any "+ 3" may be arithmetic, so those keep their signs.
        if marker in ("-", "*") and len(items) > 1:
            return Items([("•", item) for _, item in items])
        if marker[0].isdigit() and all(typed == "1." for typed, _ in items):
            return Items([(f"{n}.", item) for n, (_, item) in enumerate(items, 1)])
        return Items(items)

    def _table(self) -> Table:
        rows: list[list[str]] = []
        alignments = []
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
            elif token.type == "th_open":
                alignments.append(str(token.attrs.get("style", "")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(_unshield(token.content))
        for column, given in enumerate(alignments):
            numeric = all(_NUMBER.fullmatch(row[column]) for row in rows[1:])
            alignments[column] = given or ("right" if numeric else "left")
        return Table(
            [[self._cell(cell) for cell in row] for row in rows], cast(list[Alignment], alignments)
        )

    def _cell(self, source: str) -> list[Span]:
        # GitHub's tables need a bar in code written \|; in math that is a norm.
        return [
            (kind, content.replace("\\|", "|") if kind == "code" else content, path)
            for kind, content, path in _spans(source, self._balance)
        ]
