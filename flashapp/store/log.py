"""The review log, and the states that follow from it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, func, select

from flashapp.scheduling.history import Event
from flashapp.scheduling.state import State
from flashapp.store.cards import STATE_COLUMNS
from flashapp.store.database import Database
from flashapp.store.notes import among
from flashapp.store.tables import cards, decks, log, notes


class Entry(NamedTuple):
    """`at` is in milliseconds since 1970; `due`, `interval` and `ease` are as it left the card."""

    card_id: int
    at: int
    day: int
    kind: str
    grade: int | None
    due: int | None
    interval: int
    ease: int
    ms: int = 0
    seed: int | None = None
    answer: str | None = None
    mistake: str | None = None


_LAST_ID = select(func.max(log.c.id))
_STATE = select(*STATE_COLUMNS).where(cards.c.id == bindparam("card"))


def append(database: Database, entries: list[Entry]) -> range:
    """The ids given to `entries`. Call it inside a transaction."""
    database.insert(log, Entry._fields, entries)
    last = database.sql.scalar(_LAST_ID) or 0
    return range(last - len(entries) + 1, last + 1)


def remove(database: Database, ids: range) -> None:
    database.sql.execute(delete(log).where(log.c.id >= ids.start, log.c.id < ids.stop))


def state_of(database: Database, card_id: int) -> State | None:
    row = database.sql.execute(_STATE, {"card": card_id}).first()
    return State._make(row) if row else None


def states(database: Database, card_ids: Iterable[int]) -> list[tuple[int, str, State]]:
    """The id, deck and state of each card."""
    query = (
        select(cards.c.id, decks.c.name, *STATE_COLUMNS)
        .join_from(cards, decks, decks.c.id == cards.c.deck_id)
        .where(among(cards.c.id, card_ids))
    )
    return [(row[0], row[1], State._make(row[2:])) for row in database.all(query)]


def save_states(database: Database, changed: Iterable[tuple[int, State]]) -> None:
    database.update(cards, State._fields, [(*state, card_id) for card_id, state in changed])


def events(
    database: Database, card_ids: Sequence[int] | None = None
) -> Iterator[tuple[int, list[Event]]]:
    """Each card that has any events, with them in the order that they happened."""
    query = select(log.c.card_id, *log.c[Event._fields]).order_by(log.c.card_id, log.c.id)
    if card_ids is not None:
        query = query.where(among(log.c.card_id, card_ids))
    for card_id, rows in groupby(database.sql.execute(query), itemgetter(0)):
        yield card_id, [Event._make(row[1:]) for row in rows]


def entries_of(database: Database, card_ids: Iterable[int]) -> list[Entry]:
    query = select(*log.c[Entry._fields]).where(among(log.c.card_id, card_ids)).order_by(log.c.id)
    return list(map(Entry._make, database.all(query)))


def whole_log(database: Database) -> Iterator[tuple[str, str, int, str, Entry]]:
    """Every entry, after its note's id, its note's type, its card's slot and its deck."""
    head: list[Any] = [func.coalesce(notes.c.ident, notes.c.guid), notes.c.type, cards.c.slot]
    query = (
        select(*head, decks.c.name, *log.c[Entry._fields])
        .join_from(log, cards, cards.c.id == log.c.card_id)
        .join(notes, notes.c.id == cards.c.note_id)
        .join(decks, decks.c.id == notes.c.deck_id)
        .order_by(log.c.id)
    )
    for row in database.sql.execute(query):
        yield row[0], row[1], row[2], row[3], Entry._make(row[4:])
