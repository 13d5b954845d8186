"""A note on its way in, whatever file it came from."""

import hashlib
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import NamedTuple

from flashapp.decks.writer import Value

# Opens a stage of work by its label, and gives a function of how much is done, out of how much.
Progress = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]

TEXT_KEYS = ("front", "back", "cloze", "notes")
# The media folder is named after the deck file, which is not chosen until every card is read.
UNSETTLED = "unsettled:"


class Origin(NamedTuple):
    """A card in the imported file. `key` is the same in every export of it; `row` is Anki's id."""

    key: str
    slot: int
    row: int = 0


class Original(NamedTuple):
    """A note in Anki. `note_type` is blank unless an exported row could update the note.

    `guid` is blank for all but the first of the drafts that one note makes.
    """

    guid: str
    note_type: str


class Draft(NamedTuple):
    """`keys` are those of a deck file's card, and `digest` is of its fields in the file.

    `own_note` is the GUID here, if we exported the note.
    """

    id: str
    deck: str
    keys: dict[str, Value]
    origins: tuple[Origin, ...]
    digest: str
    place: str = ""
    order: int = 0
    own_note: str = ""
    original: Original | None = None

    @property
    def label(self) -> str:
        text = next((str(self.keys[key]) for key in TEXT_KEYS if self.keys.get(key)), "")
        return label(self.place or self.deck, text)


def label(place: str, text: str) -> str:
    """How a remark names a card."""
    words = text[:200].replace(f"]({UNSETTLED}", "](").split()
    return f"{place}: {' '.join(words)[:60]}"


def digest(*texts: str) -> str:
    return hashlib.blake2b("\0".join(texts).encode(errors="replace"), digest_size=6).hexdigest()


def fields_digest(fields: Iterable[str]) -> str:
    """The same for a note's fields in our export, in Anki's text export and in a package."""
    text = "\0".join(" ".join(field.split()) for field in fields).rstrip("\0")
    return digest(unicodedata.normalize("NFC", text))
