"""A card in a few words, for lists."""

from flashapp.scheduling.day import iso
from flashapp.store.cards import Card


def standing(card: Card) -> str:
    if card.suspended:
        return "suspended"
    return "new" if card.state.due is None else iso(card.state.due)


def one_line(card: Card, width: int, *, rendered: bool = False) -> str:
    text = card.sides[0]
    if rendered:
        from flashapp.text.terminal import plain

        text = plain(text, gap=card.slot if card.note.type == "cloze" else None)
    text = " ".join(text[: width * 4].split())
    return text if len(text) <= width else text[: width - 1] + "…"
