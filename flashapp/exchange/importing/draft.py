"""A note on its way in, whatever file it came from."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from flashapp.decks.writer import Value

# Opens a stage of work by its label, and gives a function of how much is done, out of how much.
Progress = Callable[[str], AbstractContextManager[Callable[[int, int], None]]]

TEXT_KEYS = ("front", "back", "cloze", "notes")


class Origin(NamedTuple):
    """A card in the imported file. `key` is the same in every export of it; `row` is Anki's id."""

    key: str
    slot: int
    row: int = 0


class Draft(NamedTuple):
    """`keys` are those of a deck file's card. `own_note` is the GUID, if we exported the note."""

    id: str
    deck: str
    keys: dict[str, Value]
    origins: tuple[Origin, ...]
    place: str = ""
    order: int = 0
    own_note: str = ""

    @property
    def label(self) -> str:
        text = next((str(self.keys[key]) for key in TEXT_KEYS if self.keys.get(key)), "")
        return f"{self.place or self.deck}: {' '.join(text[:200].split())[:60]}"

    @property
    def digest(self) -> str:
        return digest(*(str(self.keys.get(key) or "") for key in (*TEXT_KEYS, "reverse")))


def digest(*texts: str) -> str:
    return hashlib.blake2b("\0".join(texts).encode(errors="replace"), digest_size=6).hexdigest()
