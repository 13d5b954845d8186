"""Anki's "Notes in Plain Text" files, and our own export: `#key:value` lines, then rows."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from flashapp.decks.writer import Value
from flashapp.exchange.anki.html import MediaPath, card_text
from flashapp.exchange.anki.source import is_source, read_source
from flashapp.files import UnreadableFile

_COLUMNS = ("guid", "notetype", "deck", "tags")
_KEYS = "separator|html|columns|if matches|match scope|(?:guid|notetype|deck|tags)(?: column)?"
# A spreadsheet that saves such a file again quotes these lines, and pads them with separators.
_LINE = re.compile(rf'"?#(?: *({_KEYS}) *:)?([^\r\n]*+)(?:\r\n?|\n|\Z)|[\r\n]', re.IGNORECASE)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_GAP = re.compile(r"\{\{c[0-9]+(?:,[0-9]+)*::")
_ANSWER = re.compile(_GAP.pattern + r"([^{}:]++)")


def has_gap(text: str) -> bool:
    return _GAP.search(text) is not None


def _cloze_fields(fields: list[str]) -> tuple[list[str], list[str]]:
    """The question's fields and the rest. One above the gaps is a title, unless it tells all."""
    answers = {answer.strip().casefold() for answer in _ANSWER.findall(" ".join(fields))[:100]}
    start = next(index for index, field in enumerate(fields) if has_gap(field))
    asked, rest = list[str](), list[str]()
    for index, field in enumerate(fields):
        title = index < start and field.strip() and not any(a in field.casefold() for a in answers)
        (asked if title or has_gap(field) else rest).append(field)
    return asked, rest


class Layout:
    """What the lines at the top say. `end` is where they stop, and 0 if there are none."""

    def __init__(self, text: str, path: Path, type_names: Mapping[str, str]) -> None:
        self.settings: dict[str, str] = {}
        self.end = at = 0
        padding = ""
        while line := _LINE.match(text, at):
            at = line.end()
            if line[1]:
                value = line[2].rstrip(',;\t" ') or line[2][:1]
                if line[1].lower() == "separator":
                    padding = line[2][len(value) :].strip('" ')[:1]
                self.settings[line[1].lower()], self.end = value.strip(" ") or value, at
        self.end = at if self.settings else 0
        named = self.settings.get("separator", "")
        self.separator = padding or _SEPARATORS.get(named.lower(), named)
        if len(self.separator) > 1 or self.separator == '"':
            raise UnreadableFile(path, f"the separator must be one of {', '.join(_SEPARATORS)}")
        self._columns = {}
        for name in _COLUMNS:
            if number := self.settings.get(f"{name} column"):
                if not re.fullmatch("[0-9]{1,4}", number):
                    raise UnreadableFile(path, f"'#{name} column' must be a number, counted from 1")
                self._columns[name] = int(number) - 1
        self._html = self.settings.get("html", "").lower() == "true"
        self._kinds = {name.lower(): kind for kind, name in type_names.items()}

    def cell(self, row: list[str], name: str) -> str:
        """The row's GUID, note type, deck or tags, or else the file's."""
        column = self._columns.get(name, -1)
        own = row[column].strip() if 0 <= column < len(row) else ""
        shared = self.settings.get(name, "")
        return f"{shared} {own}".strip() if name == "tags" else own or shared

    def fields(self, row: list[str]) -> list[str]:
        return [cell for column, cell in enumerate(row) if column not in self._columns.values()]

    def keys(self, row: list[str], media: MediaPath) -> dict[str, Value]:
        """The card's keys. They are empty for the second row of a typed pair of our own."""
        fields = self.fields(row)
        first, second, *others = [*fields, "", ""]
        tags = self.cell(row, "tags")
        if others and is_source(others[0]):
            own = read_source(others.pop(0), (self.cell(row, "deck"), tags, first, second))
            if own is not None:
                return own and {"tags": tags.split()} | own
        name = self.cell(row, "notetype").lower()
        kind = self._kinds.get(name, "")
        reverse = kind == "reversed" or "reversed" in name
        if "optional reversed" in name:
            reverse = bool(others and others.pop(0).strip())

        def text(field: str, cloze: bool = False) -> str:
            html = field if self._html else escape(field).replace("\n", "<br>")
            return card_text(html, media, cloze=cloze)

        keys: dict[str, Value]
        if any(map(has_gap, fields)) and not name.startswith("basic"):
            asked, others = _cloze_fields([first, second, *others])
            keys = {"cloze": "\n\n".join(text(field, has_gap(field)) for field in asked)}
        else:
            typed = kind == "typed" or "type in the answer" in name
            keys = {"front": text(first), "back": text(second), "reverse": reverse, "typed": typed}
        notes = [text(field) for field in others if field]
        return keys | {"notes": "\n\n".join(filter(None, notes)), "tags": tags.split()}
