"""Stored notes, and bringing them and their cards into line with their files."""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, delete, exists, func, insert, select, update

from flashapp.decks.identity import match_slots
from flashapp.decks.note import FORWARD, Note
from flashapp.store.database import TAG_SEPARATOR, Database
from flashapp.store.tables import cards, decks, log, notes, sources

# A position orders notes by file, then by their place in it.
FILE_SPAN = 1 << 24

NOTE_COLUMNS = (decks.c.name, *notes.c["type", "front", "back", "ident", "tags", "extra"])
_PLACED = ("source_id", "retired", "position", "deck_id")
_WRITTEN = (*_PLACED, "ident", "type", "tags", "front", "back", "extra")
_EXTRAS = Note._fields[Note._fields.index("notes") :]
_NO_EXTRAS = Note("", "", "")[-len(_EXTRAS) :]
_NEW_CARD = ("note_id", "slot", "deck_id", "position", "siblings")


class StoredNote(NamedTuple):
    id: int
    guid: str
    source: int
    position: int
    retired: bool
    note: Note


def among(column: ColumnElement[Any], values: Iterable[int | str]) -> ColumnElement[bool]:
    """IN, for any number of values."""
    return column.in_(select(func.json_each(json.dumps(list(values))).table_valued("value")))


def to_note(
    deck: str, kind: str, front: str, back: str, ident: str | None, tags: str, extra: str | None
) -> Note:
    """A note from NOTE_COLUMNS."""
    split = tuple(tags.split(TAG_SEPARATOR)) if tags else ()
    if extra is None:
        return Note(deck, kind, front, back, ident, split)
    more: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value
        for key, value in json.loads(extra).items()
    }
    return Note(deck, kind, front, back, ident, split, **more)


def _extra(note: Note) -> str | None:
    values = note[-len(_EXTRAS) :]
    if values == _NO_EXTRAS:
        return None
    return json.dumps({key: value for key, value in zip(_EXTRAS, values, strict=True) if value})


def _select() -> Select[*tuple[Any, ...]]:
    columns = notes.c["id", "guid", "source_id", "position", "retired"]
    return select(*columns, *NOTE_COLUMNS).join_from(notes, decks, decks.c.id == notes.c.deck_id)


def find_notes(database: Database, *where: ColumnElement[bool]) -> list[StoredNote]:
    rows = database.all(_select().where(*where).order_by(notes.c.position))
    return [StoredNote(*row[:5], to_note(*row[5:])) for row in rows]  # type: ignore[call-arg]


def notes_of(database: Database, source_ids: Iterable[int]) -> list[StoredNote]:
    return find_notes(database, notes.c.retired == 0, among(notes.c.source_id, source_ids))


def retired_notes(database: Database) -> list[StoredNote]:
    return find_notes(database, notes.c.retired == 1)


def _studied() -> ColumnElement[bool]:
    return exists().where(cards.c.note_id == notes.c.id, log.c.card_id == cards.c.id)


def studied(database: Database, note_ids: Iterable[int]) -> set[int]:
    return {
        row[0]
        for row in database.all(select(notes.c.id).where(among(notes.c.id, note_ids), _studied()))
    }


def unstudied_with_front(database: Database, fronts: Iterable[str]) -> list[StoredNote]:
    return find_notes(database, notes.c.retired == 0, among(notes.c.front, fronts), ~_studied())


def id_owners(
    database: Database, deck_names: Iterable[str], but: Iterable[int]
) -> dict[tuple[str, str], str]:
    """The file that holds each (deck, id) of these decks, leaving out some sources."""
    deck_ids = select(decks.c.id).where(among(decks.c.name, deck_names))
    held = select(cards.c.note_id).where(cards.c.deck_id.in_(deck_ids), cards.c.retired == 0)
    query = (
        select(decks.c.name, notes.c.ident, sources.c.path)
        .join_from(notes, decks, decks.c.id == notes.c.deck_id)
        .join(sources, sources.c.id == notes.c.source_id)
        .where(notes.c.id.in_(held), notes.c.ident.is_not(None), ~among(sources.c.id, but))
    )
    return {(deck, ident): path for deck, ident, path in database.all(query)}


def decks_by_file(database: Database) -> dict[str, list[str]]:
    query = (
        select(sources.c.path, decks.c.name)
        .join_from(notes, decks, decks.c.id == notes.c.deck_id)
        .join(sources, sources.c.id == notes.c.source_id)
        .where(notes.c.retired == 0)
        .group_by(notes.c.source_id, notes.c.deck_id)
    )
    found = defaultdict(list)
    for path, deck in database.all(query):
        found[path].append(deck)
    return found


def written_ids(database: Database) -> list[str]:
    query = select(notes.c.ident).where(notes.c.retired == 0, notes.c.ident.is_not(None))
    return [row[0] for row in database.all(query)]


def count_cards(database: Database, root: str) -> int:
    """How many cards come from the file `root`, or from files under it."""
    under = func.instr(sources.c.path, os.path.join(root, "")) == 1
    files = select(sources.c.id).where((sources.c.path == root) | under)
    query = (
        select(func.count())
        .join_from(notes, cards, cards.c.note_id == notes.c.id)
        .where(notes.c.retired == 0, notes.c.source_id.in_(files), cards.c.retired == 0)
    )
    return int(database.sql.scalar(query) or 0)


def save_source(database: Database, path: str, stamp: str | None, faults: str) -> int:
    values = {"stamp": stamp, "faults": faults}
    found = database.sql.scalar(select(sources.c.id).where(sources.c.path == path))
    if found is None:
        return database.sql.execute(insert(sources).values(path=path, **values)).lastrowid
    database.sql.execute(update(sources).where(sources.c.id == found).values(values))
    return int(found)


def retire(database: Database, note_ids: Collection[int]) -> None:
    if note_ids:
        database.sql.execute(update(notes).where(among(notes.c.id, note_ids)).values(retired=1))
        database.sql.execute(
            update(cards).where(among(cards.c.note_id, note_ids)).values(retired=1)
        )


def discard(database: Database, note_ids: Collection[int]) -> None:
    """Remove notes that have no history."""
    database.sql.execute(delete(cards).where(among(cards.c.note_id, note_ids)))
    database.sql.execute(delete(notes).where(among(notes.c.id, note_ids)))


def position(source: int, index: int) -> int:
    return source * FILE_SPAN + index


def _refit(old: Note, new: Note, stored: Sequence[Any]) -> dict[int, int]:
    """The card, among (id, slot, last answer) rows, that serves each slot of `new`."""
    in_use = {slot: card for card, slot, last_answer in stored if last_answer is None}
    kept = {slot: in_use[was] for slot, was in match_slots(old, new).items() if was in in_use}
    for slot, answer in new.answers().items():
        for card, was, last_answer in stored:
            same = last_answer == answer or (new.type != "cloze" and was == slot)
            if last_answer is not None and same and card not in kept.values():
                kept.setdefault(slot, card)
    return kept


class NoteWriter:
    """Gathers the changes of one sync, and writes them in bulk."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._decks: dict[str, int] = dict(database.all(select(decks.c.name, decks.c.id)))
        self._last_id: int = database.sql.scalar(select(func.max(notes.c.id))) or 0
        self._guids: set[str] | None = None
        self._new_notes: list[tuple[Any, ...]] = []
        self._new_cards: list[tuple[int, ...]] = []
        self._changed: list[tuple[StoredNote, Note, tuple[Any, ...]]] = []

    def _row(self, source: int, place: int, note: Note) -> tuple[Any, ...]:
        if (deck := self._decks.get(note.deck)) is None:
            made = self.database.sql.execute(insert(decks).values(name=note.deck))
            deck = self._decks[note.deck] = made.lastrowid
        tags, extra = TAG_SEPARATOR.join(note.tags), _extra(note)
        return source, 0, place, deck, note.id, note.type, tags, note.front, note.back, extra

    def _guid(self, note: Note) -> str:
        """The same on any machine that loads the same card, and never used twice here."""
        if self._guids is None:
            self._guids = {row[0] for row in self.database.all(select(notes.c.guid))}
        name = f"{note.deck}\0{note.id}" if note.id else f"{note.deck}\0{note.front}\0{note.back}"
        guid = hashlib.blake2b(name.encode(), digest_size=6).hexdigest()
        if guid in self._guids:
            guid = f"{guid}-{self._last_id}"
        self._guids.add(guid)
        return guid

    def add(self, source: int, place: int, note: Note) -> int:
        self._last_id = note_id = self._last_id + 1
        row = self._row(source, place, note)
        self._new_notes.append((note_id, self._guid(note), *row))
        slots: Collection[int] = (FORWARD,)
        if note.reverse or note.type == "cloze":
            slots = note.answers()
        for slot in slots:
            self._new_cards.append((note_id, slot, row[3], place, int(len(slots) > 1)))
        return note_id

    def keep(self, old: StoredNote, source: int, place: int, note: Note) -> int:
        if old.retired or old.position != place or old.note != note:
            self._changed.append((old, note, self._row(source, place, note)))
        return old.id

    def write(self) -> None:
        database, changed = self.database, self._changed
        stored = defaultdict(list)
        if changed:
            ids = among(cards.c.note_id, (old.id for old, _, _ in changed))
            query = select(*cards.c["note_id", "id", "slot", "last_answer"]).where(ids)
            for note_id, *card in database.all(query):
                stored[note_id].append(card)
        placed, dropped = [], []
        for old, note, (_, _, place, deck, *_) in changed:
            slots, kept = note.answers(), _refit(old.note, note, stored[old.id])
            for slot in slots:
                values = (slot, deck, place, int(len(slots) > 1))
                if slot in kept:
                    placed.append((*values, 0, None, kept[slot]))
                else:
                    self._new_cards.append((old.id, *values))
            for card, slot, last_answer in stored[old.id]:
                if last_answer is None and card not in kept.values():
                    dropped.append((1, old.note.answers().get(slot, ""), card))
        database.update(notes, _WRITTEN, [(*row, old.id) for old, _, row in changed])
        database.update(cards, (*_NEW_CARD[1:], "retired", "last_answer"), placed)
        database.update(cards, ("retired", "last_answer"), dropped)
        database.insert(notes, ("id", "guid", *_WRITTEN), self._new_notes)
        database.insert(cards, _NEW_CARD, self._new_cards)
