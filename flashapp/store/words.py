"""Substring search over card text.

Each file's text is kept case-folded as one block. Scanning a few blocks is several times
quicker than a LIKE on every row, costs a load almost nothing, and works in any script.
"""

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from sqlalchemy import delete, select

from flashapp.decks.note import Note
from flashapp.store.database import Database
from flashapp.store.tables import words


def index_source(database: Database, source: int, notes: Iterable[tuple[int, Note]]) -> None:
    ids, texts = array("q"), []
    for note_id, note in notes:
        ids.append(note_id)
        fields = (note.front, note.back, note.notes, note.id or "", *note.wrong, *note.tags, "")
        texts.append("\n".join(fields).casefold().encode())
    ends = array("q", accumulate(map(len, texts)))
    database.sql.execute(delete(words).where(words.c.source_id == source))
    row = (source, ids.tobytes(), ends.tobytes(), b"".join(texts))
    database.insert(words, words.c.keys(), [row] if ids else [])


def notes_with(database: Database, wanted: Sequence[str]) -> list[int]:
    """The ids of notes whose text holds every one of `wanted`."""
    encoded = (word.casefold().encode(errors="replace") for word in wanted)
    longest, *others = sorted(encoded, key=len, reverse=True)
    found = []
    for raw_ids, raw_ends, text in database.sql.execute(select(*words.c[1:])):
        ids, ends = memoryview(raw_ids).cast("q"), memoryview(raw_ends).cast("q")
        at = text.find(longest)
        while 0 <= at < len(text):
            index = bisect_right(ends, at)
            start, end = ends[index - 1] if index else 0, ends[index]
            if not others or all(text.find(word, start, end) >= 0 for word in others):
                found.append(ids[index])
            at = text.find(longest, end)
    return found
