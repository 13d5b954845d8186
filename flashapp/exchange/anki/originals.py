"""The Anki note that each imported note came from, so that an export can go back to it."""

from collections.abc import Mapping

from flashapp.decks.note import Note
from flashapp.exchange.importing.draft import Original, digest
from flashapp.store.database import Database
from flashapp.store.imports import notes_by_guid
from flashapp.store.notes import StoredNote

_KEY = "anki originals"


def _wording(note: Note) -> str:
    """Not its deck or tags: no change of those is worth the formatting that an update costs."""
    sides = note.type, note.front, note.back, note.notes, str(note.reverse)
    return digest(*sides, *note.wrong, *note.accept)


class Originals:
    """Each is filed under the GUID that its note has here."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, list[str]] = database.recall(_KEY, {})

    def __contains__(self, guid: str) -> bool:
        return guid in self._known

    def of(self, notes: list[StoredNote]) -> tuple[dict[str, Original], set[str]]:
        """The originals of those that have one, and which of them read as they did on arrival."""
        originals, unedited = {}, set()
        for stored in notes:
            if known := self._known.get(stored.guid):
                originals[stored.guid] = Original(known[0], known[1])
                if known[2] == _wording(stored.note):
                    unedited.add(stored.guid)
        return originals, unedited

    def add(self, arrived: Mapping[str, Original]) -> None:
        if arrived:
            for stored in notes_by_guid(self._database, arrived):
                self._known[stored.guid] = [*arrived[stored.guid], _wording(stored.note)]
            self._database.remember(_KEY, self._known)
