"""Anki's HTML as card text that reads the same.

Markup that we write is held aside while the rest is escaped, so that a field's own `*`, `$` and
`#` stay what they were. Escapes that make no difference are then left out.
"""

import re
from collections.abc import Callable
from html.parser import HTMLParser
from urllib.parse import quote

from flashapp.exchange.anki.cloze import CLOSE, HINT, OPEN, mark_gaps, write_gaps
from flashapp.exchange.anki.drawings import as_pictures
from flashapp.exchange.anki.emphasis import marker_of, pending, settled, unstyled
from flashapp.exchange.anki.mathjax import FORMULA, card_math
from flashapp.exchange.anki.stylesheet import Stylesheet, names_of
from flashapp.text.cloze import ClozeError, gaps
from flashapp.text.escape import markdown, printable
from flashapp.text.html import to_html

# Takes what a field names as a picture or sound; returns the path to write in card text.
MediaPath = Callable[[str], str]

MAX_DEPTH = 40
_HELD, _END, _BLOCK, _INDENT = "\ufdd4", "\ufdd5", "\ufdd6", "\ufdd7"
_RESERVED = re.compile("[\ufdd0-\ufdef]")
_REFERENCE = re.compile(f"{_HELD}(\\d+){_END}")
_SPECIAL = re.compile(r"[<&\\\[\]`*$|{}_~]|::")
_SOUND = re.compile(r"\[sound:([^\[\]]++)\]")
_BREAKS = re.compile(f"[ \n{_BLOCK}]*[\n{_BLOCK}][ \n{_BLOCK}]*")
_LOOSE_SPACE = re.compile(
    f"({OPEN}\\d+.)([ \n{_BLOCK}]+)|(?<![ \n{_BLOCK}])([ \n{_BLOCK}]++){CLOSE}"
)
_PICTURES = ("img", "audio", "video", "source", "iframe", "embed")
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_BLOCKS = {"div", "p", "section", "center", "dt", "dd", "details", "figure", "li", *_HEADINGS}
_UNSHOWN = {"script", "style", "title", "rp", "template", "noscript", "button", "summary"}
_VOID = {"br", "hr", "img", "source", "input", "meta", "link", "wbr", "col", "embed", "area"}
# These tags may leave out the end of the one before.
_CELLS = ("td", "th")
_ENDED_BY = {"li": ("li",), "p": ("p",), "td": _CELLS, "th": _CELLS, "tr": (*_CELLS, "tr")}
_SCRIPTS = {
    "sub": ("_", str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")),
    "sup": ("^", str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")),
}


def _tidy(text: str) -> str:
    """Collapse white space as a browser does. A block's edge ends a line that is not yet ended."""

    def breaks(run: re.Match[str]) -> str:
        signs = run[0].replace(" ", "")
        return "\n" * min(2, signs.count("\n") + signs.startswith(_BLOCK))

    return _BREAKS.sub(breaks, re.sub("  +", " ", text)).strip()


class _Element:
    def __init__(self, tag: str, attributes: dict[str, str | None]) -> None:
        self.tag, self.attributes = tag, attributes
        self.names, self.marker = names_of(tag, attributes), marker_of(tag, attributes)
        self.pieces: list[str] = []
        self.children: list[list[str]] = []  # a table's rows, a row's cells or a list's items


class _Converter(HTMLParser):
    def __init__(self, media: MediaPath, styles: Stylesheet | None) -> None:
        super().__init__()
        self._media, self._styles = media, styles
        self.hidden: list[str] = []
        self._held: list[str] = []
        self._open = [_Element("", {})]

    def hold(self, markup: str) -> str:
        self._held.append(markup)
        return f"{_HELD}{len(self._held) - 1}{_END}"

    def release(self, text: str) -> str:
        def markup(found: re.Match[str]) -> str:
            held, start, end = self._held[int(found[1])], *found.span()
            # A dollar sign that touches a word or a digit is money.
            before = text[start - 1 : start]
            if held[:1] == "$" and held[1:2] not in "^_\\" and before.isalnum() and before < "z~":
                held = f" {held}"
            touching = text[end : end + 1].isdigit() or text[end : end + 1] == _HELD
            return f"{held} " if held[-1:] == "$" and touching else held

        return _REFERENCE.sub(markup, text).replace(_INDENT, " ")

    def convert(self, html: str) -> str:
        def formula(found: re.Match[str]) -> str:
            math = card_math(found)
            return found[0] if math is None else self.hold(math)

        self.feed(FORMULA.sub(formula, html) if re.search(r"[\\\[]|<anki", html) else html)
        self.close()
        while len(self._open) > 1:
            self._close()
        text = "".join(self._open[0].pieces)
        return _tidy(_LOOSE_SPACE.sub(lambda m: m[2] + m[1] if m[1] else CLOSE + m[3], text))

    def _inside(self, *tags: str) -> _Element | None:
        return next((each for each in reversed(self._open) if each.tag in tags), None)

    def _picture(self, source: str, alt: str = "") -> str:
        alt = re.sub(r"[\[\]\\$`|{}]", "", " ".join(_RESERVED.sub("", printable(alt)).split()))
        if re.match("https?://", source):
            return self._link(alt or "picture", source)
        return self.hold(f"![{alt}]({self._media(_RESERVED.sub('', source))})")

    def _link(self, label: str, address: str) -> str:
        address = quote(address, safe="%/:?#@!&+,;=")
        return self.hold("[") + label + self.hold(f"]({address})")

    def handle_data(self, data: str) -> None:
        if self._inside("pre"):
            data = printable(data).replace("\xa0", " ")
        else:
            data = re.sub(r"[ \t\n\xa0]+", " ", printable(data))
            data = _SOUND.sub(lambda sound: self._picture(sound[1]), data)
        self._open[-1].pieces.append(data)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        while self._open[-1].tag in _ENDED_BY.get(tag, ()):
            self._close()
        pieces, element = self._open[-1].pieces, _Element(tag, attributes)
        if tag in _PICTURES and (source := attributes.get("src")):
            alt = attributes.get("alt") or attributes.get("aria-label") or ""
            (self.hidden if self._is_hidden(element) else pieces).append(self._picture(source, alt))
        if tag in ("br", "hr"):
            pieces.append("\n" if tag == "br" else f"{_BLOCK}\n")
        elif tag not in _VOID and (len(self._open) < MAX_DEPTH or tag in _UNSHOWN):
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if element := self._inside(tag):
            while self._close() is not element:
                pass

    def _close(self) -> _Element:
        element = self._open.pop()
        text = self._written(element, "".join(element.pieces))
        self._open[-1].pieces.append(text)
        return element

    def _is_hidden(self, element: _Element) -> bool:
        if self._styles is None:
            return False
        if element.tag == "details" or "hidden" in element.attributes:
            return True
        path = [each.names for each in (*self._open, element)]
        return self._styles.hides(path, element.attributes.get("style") or "")

    def _written(self, element: _Element, text: str) -> str:
        tag, attributes = element.tag, element.attributes
        if tag in _UNSHOWN:
            return ""
        if self._is_hidden(element):
            self.hidden.append("\n".join([text, *map(" ".join, element.children)]))
            return ""
        if self._inside("pre", "code"):
            return f"{_BLOCK}{text}{_BLOCK}" if tag in _BLOCKS else text
        if element.marker and all(each.marker != element.marker for each in self._open):
            text = self._styled(text, element.marker)
        if tag in ("pre", "code"):
            return self._code(text, tag == "pre")
        if tag in _SCRIPTS and re.fullmatch(r"[\w+−.,() -]+", text):
            sign, small = _SCRIPTS[tag]
            if re.fullmatch("[0-9+−-]+", text):
                return text.translate(small)
            return self.hold(rf"${sign}{{\text{{{text}}}}}$")
        if tag == "a" and re.match("https?://|mailto:", address := attributes.get("href") or ""):
            simple = not re.search("[\n\ufdd0-\ufdef]", text)
            return self._link(text, address) if simple else f"{text} {self._link('', address)}"
        return f"({text})" if tag == "rt" else self._block(element, text)

    def _block(self, element: _Element, text: str) -> str:
        tag = element.tag
        if tag in _CELLS and (row := self._inside("tr")):
            row.children.append([_tidy(text).replace("\n", " ")])
        elif tag == "tr" and (table := self._inside("table")):
            table.children.append([cell for (cell,) in element.children])
        elif tag == "li" and (items := self._inside("ul", "ol")):
            items.children.append([line for line in _tidy(text).split("\n") if line])
        elif tag in ("table", "ul", "ol", "blockquote"):
            lines = self._lines(element, text)
            return f"{text * (tag != 'blockquote')}{_BLOCK}\n" + "\n".join(lines) + "\n\n"
        elif tag in _BLOCKS:
            text = self._styled(text, "**") if tag in _HEADINGS else text
            return f"{_BLOCK}{text}{_BLOCK}" + "\n" * (tag == "p")
        else:
            return text + " " * (tag in _CELLS) + "".join(c for (c, *_) in element.children)
        return ""

    def _lines(self, element: _Element, text: str) -> list[str]:
        rows = [row for row in element.children if row]
        if element.tag == "blockquote":
            return [self.hold("> ") + line for line in _tidy(text).split("\n")]
        if element.tag == "table":
            width = max(map(len, rows), default=0)
            if len(rows) < 2 or width < 2:  # a table that only lays things out
                return [" ".join(row) for row in rows]
            rows.insert(1, [self.hold("---")] * width)
            bar = self.hold("|")
            return [f" {bar} ".join(["", *row, *[""] * (width - len(row)), ""]) for row in rows]
        lines, start = [], re.fullmatch("[0-9]{1,9}", element.attributes.get("start") or "")
        letters = element.attributes.get("type")
        for number, (first, *rest) in enumerate(rows, int(start[0]) if start else 1):
            sign = f"{number}. " if element.tag == "ol" else "- "
            if letters in ("a", "A") and 1 <= number <= 26:
                sign = f"({chr(ord(letters) + number - 1)}) "
            lines += [self.hold(sign) + first, *(_INDENT * len(sign) + line for line in rest)]
        return lines

    def _styled(self, text: str, marker: str) -> str:
        def wrap(line: re.Match[str]) -> str:
            words = line[0].strip()
            if not words:
                return line[0]
            sign = self.hold(pending(len(self._held), marker))
            return line[0].replace(words, sign + words + sign, 1)

        return re.sub(f"[^\n{_BLOCK}]+", wrap, text)

    def _code(self, text: str, block: bool) -> str:
        code = re.sub(f"\n?{_BLOCK}+", "\n", unstyled(self.release(text))).strip("\n")
        if not code.strip():
            return text
        ticks = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
        if block or "\n" in code:
            fence = ticks.ljust(3, "`")
            return _BLOCK + self.hold(f"{fence}\n{code}\n{fence}") + _BLOCK
        padding = " " * ("`" in code)
        return self.hold(ticks + padding + code + padding + ticks)


def _is_sound(text: str, cloze: bool) -> bool:
    try:
        return not cloze or bool(gaps(text))
    except ClozeError:
        return False


def card_text(html: str, media: MediaPath, *, cloze: bool = False) -> str:
    """With `cloze`, gaps are kept."""
    return shown_and_hidden(html, media, None, cloze)[0]


def shown_and_hidden(
    html: str, media: MediaPath, styles: Stylesheet | None, cloze: bool = False
) -> tuple[str, list[str]]:
    """The text that shows under `styles`, and each part that does not. With None, all shows."""
    if not _SPECIAL.search(html) and (text := " ".join(html.split())).isprintable():
        return text, []
    html = as_pictures(_RESERVED.sub("", printable(html)))
    converter = _Converter(media, styles)
    # A browser reads <![...]> as a comment, where Python's parser raises.
    text = converter.convert((mark_gaps(html) if cloze else html).replace("<![", "<!"))
    hidden = (_tidy(part) for part in converter.hidden if OPEN not in part)
    parts = [
        _escaped(converter, part.replace(CLOSE, "").replace(HINT, " "), False) for part in hidden
    ]
    return _escaped(converter, text, cloze), parts


def _escaped(converter: _Converter, text: str, cloze: bool) -> str:
    escaped = re.sub(rf"(?<!\\):(?={HINT})", r"\\:", markdown(text))
    bare = settled(write_gaps(converter.release(text)), cloze)
    if escaped == text:
        return bare
    safe = settled(write_gaps(converter.release(escaped)), cloze)
    if not _is_sound(bare, cloze):
        return safe
    if not _is_sound(safe, cloze):
        return bare  # braces that Anki took for a gap's end, and that we pair up
    return bare if to_html(bare, anki_cloze=cloze) == to_html(safe, anki_cloze=cloze) else safe
