"""The database inside a package, in its old layout (schema 11) and its new one (schema 18)."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from flashapp.exchange.anki.archive import DamagedPackage
from flashapp.exchange.anki.protobuf import Message
from flashapp.exchange.anki.templates import Template

NEW_CARD, REVIEW_CARD, SUSPENDED = 0, 2, -1
_SEPARATOR = "\x1f"


class NoteType(NamedTuple):
    name: str
    cloze: bool
    fields: list[str]
    templates: dict[int, Template]

    @property
    def is_plain(self) -> bool:
        """Whether its two fields are a card's two sides, as in Anki's stock note types."""
        first = self.templates.get(0)
        return len(self.fields) == 2 and first is not None and first.is_plain(*self.fields)


class AnkiCard(NamedTuple):
    """`deck` and `due` are the card's own, even while it sits in a filtered deck.

    `due` is a place in the queue for a new card, else a day's number or seconds since 1970.
    """

    id: int
    ordinal: int
    deck: int
    type: int
    queue: int
    due: int
    interval: int
    factor: int
    flags: int
    modified: int


class AnkiNote(NamedTuple):
    id: int
    type: int
    guid: str
    tags: list[str]
    fields: list[str]
    cards: list[AnkiCard]


class AnkiReview(NamedTuple):
    """`button` is 0 for a change by hand. A negative `interval` is in seconds."""

    at: int
    button: int
    interval: int
    factor: int
    ms: int
    type: int


def anki_search(kind: str, row: int) -> str:
    """How to find a note (`nid`) or a card (`cid`)."""
    return f"search Anki's browser for {kind}:{row}"


def _cast(kind: str, *columns: str) -> str:
    """SQLite lets any column hold anything, and add-ons have put fractions in these."""
    return ", ".join(f"CAST(coalesce({column}, '') AS {kind})" for column in columns)


_CARD = _cast(
    "INTEGER",
    *("c.id", "c.ord", "coalesce(nullif(c.odid, 0), c.did)", "c.type", "c.queue"),
    "CASE WHEN c.odid AND c.odue THEN c.odue ELSE c.due END",
    *("c.ivl", "c.factor", "c.flags", "c.mod"),
)
_REVIEW = _cast("INTEGER", "cid", "id", "ease", "ivl", "factor", "time", "type")
_AMONG = "IN (SELECT value FROM json_each(?))"


class Package:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute
        kinds = dict(self._sql("SELECT lower(name), type FROM sqlite_master"))
        if "view" in kinds.values():  # a view could compute without end
            raise DamagedPackage("its collection has tables that Anki does not make")
        self.note_types: dict[int, NoteType] = {}
        self.decks: dict[int, str] = {}
        self.settings: dict[str, Any] = {}
        try:
            self.created = int(self._sql("SELECT crt FROM col").fetchone()[0])
            (self._read_tables if "notetypes" in kinds else self._read_json)()
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise DamagedPackage("its note types and decks cannot be read") from None
        self._sql("CREATE INDEX IF NOT EXISTS ix_revlog_cid ON revlog (cid)")

    def _read_json(self) -> None:
        settings, types, decks = self._sql("SELECT conf, models, decks FROM col").fetchone()
        self.settings = dict(json.loads(settings or "{}"))
        self.decks = {int(key): str(deck["name"]) for key, deck in json.loads(decks).items()}
        for key, model in json.loads(types).items():
            fields = [str(field["name"]) for field in model["flds"]]
            css = str(model.get("css", ""))
            templates = {
                n: Template(str(each.get("name", "")), each["qfmt"], each["afmt"], css, n)
                for n, each in enumerate(model["tmpls"])
            }
            cloze = model.get("type") == 1
            self.note_types[int(key)] = NoteType(str(model["name"]), cloze, fields, templates)

    def _read_tables(self) -> None:
        name = _cast("TEXT", "name")
        wanted = "'creationOffset', 'localOffset', 'rollover', 'schedVer'"
        settings = self._sql(f"SELECT key, val FROM config WHERE key IN ({wanted})")
        self.settings = {key: json.loads(value) for key, value in settings}
        decks = self._sql(f"SELECT id, {name} FROM decks")
        self.decks = {key: deck.replace(_SEPARATOR, "::") for key, deck in decks}
        css = {}
        for key, title, config in self._sql(f"SELECT id, {name}, config FROM notetypes"):
            options = Message(config)
            self.note_types[key] = NoteType(title, options.numbers.get(1) == 1, [], {})
            css[key] = options.text(3)
        for key, title in self._sql(f"SELECT ntid, {name} FROM fields ORDER BY ntid, ord"):
            if key in self.note_types:
                self.note_types[key].fields.append(title)
        for key, ordinal, title, config in self._sql(
            f"SELECT ntid, ord, {name}, config FROM templates"
        ):
            if key in self.note_types:
                sides = Message(config)
                template = Template(title, sides.text(1), sides.text(2), css[key], ordinal)
                self.note_types[key].templates[ordinal] = template

    def setting(self, key: str, low: int, high: int) -> int | None:
        value = self.settings.get(key)
        return value if isinstance(value, int) and low <= value <= high else None

    def note_count(self) -> int:
        return int(self._sql("SELECT count(*) FROM notes").fetchone()[0])

    def notes(self) -> Iterator[AnkiNote]:
        head = f"{_cast('INTEGER', 'n.id', 'n.mid')}, {_cast('TEXT', 'n.guid', 'n.tags', 'n.flds')}"
        query = f"SELECT {head}, {_CARD} FROM notes n LEFT JOIN cards c ON c.nid = n.id"
        for note, rows in groupby(self._sql(f"{query} ORDER BY n.id, c.ord"), lambda row: row[:5]):
            key, kind, guid, tags, fields = note
            cards = [AnkiCard._make(row[5:]) for row in rows if row[5]]
            yield AnkiNote(key, kind, guid, tags.split(), fields.split(_SEPARATOR), cards)

    def cards(self, ids: Sequence[int]) -> list[AnkiCard]:
        query = f"SELECT {_CARD} FROM cards c WHERE c.id {_AMONG}"
        return list(map(AnkiCard._make, self._sql(query, [json.dumps(ids)])))

    def reviews(self, card_ids: Sequence[int]) -> dict[int, list[AnkiReview]]:
        query = f"SELECT {_REVIEW} FROM revlog WHERE cid {_AMONG} ORDER BY cid, id"
        by_card = groupby(self._sql(query, [json.dumps(card_ids)]), itemgetter(0))
        return {card: [AnkiReview._make(row[1:]) for row in rows] for card, rows in by_card}
