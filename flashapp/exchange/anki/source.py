"""What lets an exported row be known again: its GUID, and the card text that it was made from.

HTML cannot give back a plot's points, a card's wrong choices or `_this_` as against `*this*`. So
a row's last cell holds the card's own keys. Anki ignores a cell that has no field to go to, and
the cell is an HTML comment in case a note type has been given one.
"""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from flashapp.decks.writer import Value

_GUID = re.compile(r"flashapp-(.+)-([a-z]+\d*)")
_SOURCE = re.compile(r"<!--flashapp (\d{1,10}) (\{.*\})-->", re.DOTALL)
_KEYS = {"front", "back", "cloze", "notes", "reverse", "typed", "accept", "wrong", "deck", "tags"}
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def row_guid(note_guid: str, role: str) -> str:
    """Anki skips a row whose note has another type, so a card that changes type gets a new one."""
    return f"flashapp-{note_guid}-{role}"


def exported_as(guid: str) -> tuple[str, str]:
    """The note and role in a GUID of ours; both empty for any other."""
    found = _GUID.fullmatch(guid)
    return (found[1], found[2]) if found else ("", "")


def _checksum(cells: Sequence[str]) -> int:
    return zlib.crc32("".join(cells).strip().encode(errors="replace"))


def write_source(keys: Mapping[str, Value], cells: Sequence[str]) -> str:
    text = _encode(keys).replace("<", "\\u003c").replace(">", "\\u003e")
    return f"<!--flashapp {_checksum(cells)} {text}-->"


def is_source(cell: str) -> bool:
    return cell.startswith("<!--flashapp ")


def _is_value(value: Any) -> bool:
    if isinstance(value, list):
        return all(isinstance(item, str) for item in value)
    return isinstance(value, str | bool)


def read_source(cell: str, cells: Sequence[str]) -> dict[str, Value] | None:
    """The card's keys, unless the row's deck, tags or fields have been edited since."""
    found = _SOURCE.fullmatch(cell)
    if not found or int(found[1]) != _checksum(cells):
        return None
    try:
        keys: dict[str, Value] = json.loads(found[2].encode())
        _encode(keys).encode()  # JSON can spell half of a character, which no file can hold
    except (ValueError, RecursionError):
        return None
    return keys if keys.keys() <= _KEYS and all(map(_is_value, keys.values())) else None
