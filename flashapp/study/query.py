"""The search language of the browser and of `flashapp list`."""

import re
from datetime import date

from flashapp.deck_names import deck_name, lineage, within
from flashapp.decks.note import TYPES
from flashapp.errors import FlashappError
from flashapp.scheduling.state import MAX_INTERVAL
from flashapp.store.cards import STATUSES, Card, Filter, cards_named
from flashapp.study.collection import Collection, Scope

MAX_TERMS = 50
_TERM = re.compile(r'(-(?=[^\s\d]))?(?:(deck|tag|type|is):)?(?:"([^"]*)"?|(\S*))', re.IGNORECASE)


def _one_of(prefix: str, value: str, known: tuple[str, ...]) -> str:
    """A beginning is enough, so that a search makes sense while it is being typed."""
    for name in known:
        if name.startswith(value.lower()):
            return name
    raise FlashappError(f"'{prefix}:{value}' is unknown. Use {prefix}: with {', '.join(known)}.")


def _decks(decks: dict[str, int], value: str) -> list[int]:
    """The deck of that name with its subdecks, or else every deck whose name holds the text."""
    wanted = deck_name(value).casefold()
    named = [i for name, i in decks.items() if wanted in lineage(name.casefold())]
    return named or [i for name, i in decks.items() if wanted in name.casefold()]


def make_filter(collection: Collection, query: str = "", scope: Scope | None = None) -> Filter:
    decks = collection.decks()
    today = {deck_id: collection.today(name) for name, deck_id in decks.items()}
    wanted = Filter(today=today)
    terms = [term for term in _TERM.findall(query) if term[2] or term[3]]
    if len(terms) > MAX_TERMS:
        raise FlashappError(f"A search is limited to {MAX_TERMS} terms.")
    for negated, prefix, quoted, bare in terms:
        value, target = quoted or bare, Filter(today=today) if negated else wanted
        match prefix.lower():
            case "deck":
                target.deck_ids = (target.deck_ids or []) + _decks(decks, value)
            case "tag":
                target.tags.append(value)
            case "type":
                target.types.append(_one_of("type", value, TYPES))
            case "is":
                target.statuses.append(_one_of("is", value, STATUSES))
            case _:
                target.words.append(value)
        if negated:
            wanted.without.append(target)
    if scope and scope.tag:
        wanted.tags.append(scope.tag)
    inside = {deck_id for name, deck_id in decks.items() if not scope or within(name, scope.deck)}
    if len(inside) < len(decks):
        wanted.deck_ids = list(inside if wanted.deck_ids is None else inside & {*wanted.deck_ids})
    return wanted


def card_called(collection: Collection, name: str, deck: str | None = None) -> Card:
    """The card with this id. `Deck::id` also works, for an id that several decks use."""
    found = cards_named(collection.database, name)
    if not found and "::" in name:
        deck, _, name = name.rpartition("::")
        found = cards_named(collection.database, name)
    if deck:
        inside = collection.decks(collection.scope(deck).deck)
        found = [card for card in found if card.note.deck in inside]
    if not found:
        raise FlashappError(f"No card has the id '{name}'. 'flashapp list WORDS' shows cards' ids.")
    if len({card.note_id for card in found}) > 1:
        options = " or ".join(f"'{card.note.deck}::{name}'" for card in found[:5])
        raise FlashappError(f"Several decks have a card '{name}'. Name one as {options}.")
    return found[0]


def read_day(text: str, today: int) -> int:
    """A day typed as a date, or as a number of days from now."""
    text = {"today": "0", "tomorrow": "1"}.get(text.strip().lower(), text.strip())
    try:
        counted = re.fullmatch(r"\+?(\d{1,5}) ?(d|days?)?", text)
        day = today + int(counted[1]) if counted else date.fromisoformat(text).toordinal()
    except ValueError:
        example = date.fromordinal(today + 7)
        raise FlashappError(f"Type a date like {example}, or a number of days like 7.") from None
    if not today <= day <= today + MAX_INTERVAL:
        raise FlashappError("That day is in the past." if day < today else "That is too far ahead.")
    return day
