"""What an import must know of the cards that are already here."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sqlalchemy import func, select

from flashapp.store.database import Database
from flashapp.store.notes import StoredNote, among, find_notes
from flashapp.store.tables import cards, decks, notes


class Held(NamedTuple):
    """A card, with its note's GUID, id, source and type."""

    id: int
    slot: int
    retired: bool
    guid: str
    ident: str | None
    source: int
    type: str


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
