"""What an import must know of the cards that are already here."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import func, select

from flashapp.store.database import Database
from flashapp.store.log import Entry
from flashapp.store.notes import StoredNote, among, find_notes
from flashapp.store.tables import cards, decks, log, notes

_CACHE_KB = 64_000

# A log entry as far as `ms`. Binding the NULLs that follow is slow, a million times over.
Brought = tuple[int, int, int, str, int | None, int | None, int, int, int]


class Held(NamedTuple):
    """A card, with its note's GUID, id, source and type."""

    id: int
    slot: int
    retired: bool
    guid: str
    ident: str | None
    source: int
    type: str


@contextmanager
def large_cache(database: Database) -> Iterator[None]:
    """Reviews land all over the log's index of days, which a small cache keeps writing out."""
    ((usual,),) = database.rows("PRAGMA cache_size")
    database.rows(f"PRAGMA cache_size = -{_CACHE_KB}")
    try:
        yield
    finally:
        database.rows(f"PRAGMA cache_size = {usual}")


def append_brought(database: Database, entries: list[Brought]) -> None:
    database.insert(log, Entry._fields[: Entry._fields.index("ms") + 1], entries)


def held_cards(database: Database) -> Iterator[Held]:
    """Every card, retired ones too."""
    of_note = notes.c["guid", "ident", "source_id", "type"]
    query = select(*cards.c["id", "slot", "retired"], *of_note)
    joined = query.join_from(cards, notes, notes.c.id == cards.c.note_id)
    return map(Held._make, database.all(joined))


def notes_by_guid(database: Database, guids: Iterable[str]) -> list[StoredNote]:
    return find_notes(database, among(notes.c.guid, guids))


def texts_in_use(database: Database) -> set[tuple[str, ...]]:
    """The deck, front, back and notes of every note in use; and the same with its notes blank."""
    more = func.json_extract(notes.c.extra, "$.notes")
    query = select(decks.c.name, notes.c.front, notes.c.back, more).where(notes.c.retired == 0)
    rows = database.all(query.join_from(notes, decks, decks.c.id == notes.c.deck_id))
    return {(*row[:3], text) for row in rows for text in ("", row[3] or "")}
