"""Ids for rows that have no GUID, so that a file imported again is known, and no other is.

A row is known by all of its text. Only in a file that is evidently the same does a row with an
earlier front and a new back count as that row changed. Anywhere else it is a second meaning.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path
from typing import NamedTuple

from flashapp.deck_names import deck_name
from flashapp.exchange.importing.draft import digest
from flashapp.store.database import Database
from flashapp.text.escape import printable

_KEY = "imported files"


class Row(NamedTuple):
    """Digests of the row's front and of all its text, each with the deck that the row names."""

    front: str
    whole: str


class _File(NamedTuple):
    """`rows` has each row's front and id, by its whole."""

    deck: str
    rows: dict[str, list[str]]


class RowIds:
    """`deck` is the one asked for, if any; `decks` are those in use."""

    def __init__(self, database: Database, path: Path, deck: str, decks: Container[str]) -> None:
        self._database, self._path, self._deck, self._decks = database, path, deck, decks
        self._files = {name: _File(*file) for name, file in database.recall(_KEY, {}).items()}
        self._name = str(path.resolve())

    def _earlier(self, wholes: set[str]) -> tuple[str, _File]:
        """The import that this file repeats or is a copy of, and the path that it had."""
        found = []
        for name, file in self._files.items():
            shared, same_path = len(file.rows.keys() & wholes), name == self._name
            most = max(len(file.rows), len(wholes))
            alike = 2 * shared >= len(file.rows) if same_path else 2 * shared > most
            if shared and (shared == most or (alike and self._deck in ("", file.deck))):
                found.append((same_path, shared, name))
        return (name := max(found)[2], self._files[name]) if found else ("", _File("", {}))

    def assign(self, rows: Sequence[Row]) -> tuple[str, dict[str, str]]:
        """The deck for rows that name none, and each row's id by its whole."""
        wholes = {row.whole for row in rows}
        name, earlier = self._earlier(wholes)
        deck = self._deck or (earlier.deck if earlier.deck in self._decks else "")
        deck = deck or deck_name(printable(self._path.stem)) or "Default"
        gone = defaultdict(list)
        for whole, (front, _) in earlier.rows.items():
            if name == self._name and whole not in wholes:
                gone[front].append(whole)
        ids, kept = {}, {}
        for front, whole in dict.fromkeys(rows):
            # A changed row is remembered as it was, which is how its card here still reads.
            was = gone[front].pop(0) if whole not in earlier.rows and gone.get(front) else whole
            kept[was] = earlier.rows.get(was) or [front, f"row-{digest(deck, whole)}"]
            ids[whole] = kept[was][1]
        if kept:
            self._database.remember(_KEY, self._files | {self._name: _File(deck, kept)})
        return deck, ids
