"""Stored live cards, ready to draw problems from."""

import json
from functools import lru_cache
from pathlib import Path

from flashapp.decks.note import Note
from flashapp.errors import FlashappError
from flashapp.problems.definition import LiveCard, compile_live
from flashapp.study.collection import Collection
from flashapp.study.query import card_called


@lru_cache(maxsize=256)
def _compiled(definition: str, folder: Path) -> LiveCard:
    return compile_live(json.loads(definition), folder)


def live_of(note: Note, path: str) -> LiveCard:
    """`path` is the note's deck file, beside which its data lies."""
    return _compiled(json.dumps(note.live), Path(path).parent)


def live_card(collection: Collection, card_id: str) -> LiveCard:
    card = card_called(collection, card_id)
    if card.note.live is None:
        mend = "'flashapp list type:live' shows the live ones."
        raise FlashappError(f"'{card_id}' is a {card.note.type} card. {mend}")
    return live_of(card.note, card.path)
