"""Write cards into deck text. Only the characters of what changes are touched."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flashapp.decks.reader import DeckFile
    from flashapp.decks.yaml_tree import KeyPath, Span

Value = str | bool | Sequence[str]

_PLAIN = re.compile(r"(?:[^\W_]|[$(\\/])(?:(?!: | #).)*(?<![\s:])")
_PLAIN_IN_BRACKETS = re.compile(r"[^\W_](?:[\w .+/-]|::\w)*(?<! )")
_SPECIAL = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_UNPRINTABLE = re.compile(f"[{_SPECIAL}]")
_TO_ESCAPE = re.compile(rf'[{_SPECIAL}\t\n"\\]')


def _scalar(text: str, *, in_brackets: bool = False) -> str:
    if "\n" in text or _UNPRINTABLE.search(text):
        # By number, since the reader takes `\nu` and `\theta` for LaTeX in the wrong quotes.
        return '"' + _TO_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + '"'
    if (_PLAIN_IN_BRACKETS if in_brackets else _PLAIN).fullmatch(text) and "\t" not in text:
        return text
    return "'" + text.replace("'", "''") + "'"


def _pair(key: str, value: Value, indent: int | None, comment: str = "") -> str:
    """`key: value` for a mapping whose keys stand at `indent`, or for one in braces."""
    if isinstance(value, bool):
        written = str(value).lower()
    elif not isinstance(value, str):
        written = f"[{', '.join(_scalar(each, in_brackets=True) for each in value)}]"
    elif indent is None:
        written = _scalar(value, in_brackets=True)
    elif "\n" in value and value == value.strip() and not _UNPRINTABLE.search(value):
        lines = [line and " " * (indent + 2) + line for line in value.split("\n")]
        return "\n".join([f"{key}: |-{comment}", *lines])
    else:
        written = _scalar(value)
    return f"{key}: {written}{comment}"


def card_text(entry: Mapping[str, Value], indent: int = 2) -> str:
    """One list item, without the keys whose values are empty or false."""
    pairs = (_pair(key, value, indent + 2) for key, value in entry.items() if value)
    return " " * indent + "- " + ("\n" + " " * (indent + 2)).join(pairs) + "\n"


def deck_header(deck: str) -> str:
    """The start of a new file; `card_text` items follow it."""
    return f"{_pair('deck', deck, 0)}\ncards:\n"


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _line_end(text: str, at: int) -> int:
    found = re.compile(r"\r?\n|\Z").search(text, at)
    assert found
    return found.start()


def _splice(text: str, edits: list[tuple[int, int, str]]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    for start, end, new in sorted(edits, key=lambda edit: edit[:2], reverse=True):
        text = text[:start] + new.replace("\n", newline) + text[end:]
    return text


def _in_braces(entry: Mapping[str, Value]) -> str:
    return "{" + ", ".join(_pair(key, value, None) for key, value in entry.items() if value) + "}"


def append_cards(file: DeckFile, entries: Sequence[Mapping[str, Value]]) -> str:
    """The text of a sound file with cards added after its last."""
    text = file.text
    root: KeyPath = ("cards",) if ("cards",) in file.spans else ()
    cards = file.spans[root]
    if cards.flow and file.places:
        end = file.spans[file.places[-1]].end
        return _splice(text, [(end, end, "".join(f", {_in_braces(each)}" for each in entries))])
    edits, indent = [], _column(text, cards.start)
    if cards.flow:  # `[]`
        edits, indent = [(len(text[: cards.start].rstrip(" ")), cards.end, "")], 2 if root else 0
    spaced = bool(re.search(r"\n\r?\n *- ", text))
    items = "".join("\n" * (1 + spaced) + card_text(each, indent)[:-1] for each in entries)
    end = _line_end(text, cards.end)
    return _splice(text, [*edits, (end, end, items)])


def change_card(file: DeckFile, place: KeyPath, changes: Mapping[str, Value]) -> str:
    """The file's text with some keys of one card set, or removed where the value is empty."""
    text, card = file.text, file.spans[place]
    keys: dict[str, Span] = {
        str(path[-1]): span for path, span in file.spans.items() if path and path[:-1] == place
    }
    kept = [span for key, span in keys.items() if changes.get(key, True)]
    if card.flow or not kept or kept[0] is not next(iter(keys.values())):
        # The first key shares its line with the dash, so such a card is written out afresh.
        indent = None if card.flow else _column(text, card.start)
        pairs = [
            _pair(key, changes[key], indent) if key in changes else text[span.key_start : span.end]
            for key, span in keys.items()
            if changes.get(key, True)
        ]
        pairs += [
            _pair(k, value, indent) for k, value in changes.items() if value and k not in keys
        ]
        if indent is None:
            return _splice(text, [(card.start, card.end, "{" + ", ".join(pairs) + "}")])
        whole = ("\n" + " " * indent).join(pairs).replace("\r\n", "\n")
        return _splice(text, [(card.start, _line_end(text, card.end), whole)])
    indent, edits, added = _column(text, kept[0].key_start), [], ""
    for key, value in changes.items():
        if span := keys.get(key):
            end = _line_end(text, span.end)
            if value:
                edits.append((span.key_start, end, _pair(key, value, indent, text[span.end : end])))
            else:
                start = len(
                    text[: span.key_start].rstrip(" ").removesuffix("\n").removesuffix("\r")
                )
                edits.append((start, end, ""))
        elif value:
            added += "\n" + " " * indent + _pair(key, value, indent)
    end = _line_end(text, card.end)
    return _splice(text, [*edits, (end, end, added)])


def copied_card(file: DeckFile, place: KeyPath) -> str:
    """A card's own lines, as an item of a top-level list."""
    card = file.spans[place]
    margin = " " * _column(file.text, card.start)
    first, *rest = file.text[card.start : card.end].splitlines()
    return "\n".join(
        [f"- {first}", *(line and "  " + line.removeprefix(margin) for line in rest), ""]
    )


def without_cards(file: DeckFile, places: Sequence[KeyPath]) -> str:
    """The file's text without the lines of these cards. Comments between cards stay."""
    text, edits = file.text, []
    for place in places:
        card = file.spans[place]
        start = text.rfind("\n", 0, text.rfind("-", 0, card.start) + 1) + 1
        end = text.find("\n", card.end) + 1 or len(text)
        edits.append((start, end, ""))
    if len(places) == len(file.places):
        edits[0] = (*edits[0][:2], "  []\n")
    return _splice(text, edits)
