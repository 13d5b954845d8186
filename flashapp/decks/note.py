"""A note is one entry of a deck file. It makes one card, or several siblings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flashapp.text.cloze import gaps

TYPES = ("basic", "typed", "cloze", "choice", "live")
FORWARD, REVERSE = 1, 2


class Note(NamedTuple):
    """A cloze's text, and a live card's title, stand in `front`."""

    deck: str
    type: str
    front: str
    back: str = ""
    id: str | None = None
    tags: tuple[str, ...] = ()
    notes: str = ""
    reverse: bool = False
    wrong: Sequence[str] = ()
    accept: Sequence[str] = ()
    live: dict[str, Any] | None = None

    def answers(self) -> dict[int, str]:
        """The answer of each card, by slot: a gap's number, or FORWARD and REVERSE."""
        if self.type == "cloze":
            found: dict[int, list[str]] = {}
            for gap in gaps(self.front):
                found.setdefault(gap.number, []).append(gap.answer)
            return {number: ", ".join(found[number]) for number in sorted(found)}
        if self.reverse:
            return {FORWARD: self.back, REVERSE: self.front}
        return {FORWARD: self.back}


def card_name(note_name: str, kind: str, slot: int) -> str:
    """The id that users see. A note's first card goes by the note's own."""
    if slot == FORWARD:
        return note_name
    return f"{note_name}.c{slot}" if kind == "cloze" else f"{note_name}.reverse"
