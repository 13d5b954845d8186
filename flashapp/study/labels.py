"""A card in a few words, for lists."""

from flashapp.scheduling.day import iso
from flashapp.store.cards import Card
from flashapp.text import terminal


def standing(card: Card) -> str:
    if card.suspended:
        return "suspended"
    return "new" if card.state.due is None else iso(card.state.due)


def gap_of(card: Card) -> int | None:
    return card.slot if card.note.type == "cloze" else None


def one_line(card: Card, width: int) -> str:
    text = terminal.one_line(card.sides[0], gap=gap_of(card))
    return text if len(text) <= width else text[: width - 1] + "…"
