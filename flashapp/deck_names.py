"""Deck names, whose levels are joined by `::`."""

import re


def deck_name(text: str) -> str:
    """`A :: B` and `A::B` are one deck."""
    return "::".join(filter(None, (" ".join(level.split()) for level in text.split("::"))))


def lineage(deck: str) -> list[str]:
    """The deck, each deck around it, and last "", which stands for the whole collection."""
    levels = deck.split("::") if deck else []
    return ["::".join(levels[:depth]) for depth in range(len(levels), -1, -1)]


def within(deck: str, outer: str) -> bool:
    return not outer or f"{deck}::".casefold().startswith(f"{outer}::".casefold())


def last_level(deck: str) -> str:
    return deck.rpartition("::")[2]


def deck_order(deck: str) -> list[tuple[str, str]]:
    """A sort key that puts subdecks under their deck, and `Week 2` before `Week 10`."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(12), deck).casefold()
    return list(zip(padded.split("::"), deck.split("::"), strict=True))
