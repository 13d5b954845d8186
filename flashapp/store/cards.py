"""Cards with their notes and state, and finding them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, bindparam, case, false, func, or_, select

from flashapp.decks.note import FORWARD, Note, card_name
from flashapp.scheduling.state import LEECH_LAPSES, State
from flashapp.store.database import Database
from flashapp.store.notes import NOTE_COLUMNS, StoredNote, among, find_notes, to_note
from flashapp.store.tables import cards, decks, notes, sources
from flashapp.store.words import notes_with

STATE_COLUMNS = cards.c[State._fields]
STATUSES = ("due", "new", "suspended", "leech", "buried")


class Card(NamedTuple):
    """`id` is the row's; `name` is the id that users see."""

    id: int
    note_id: int
    slot: int
    guid: str
    path: str
    position: int
    suspended: bool
    buried_until: int
    note: Note
    state: State

    @property
    def name(self) -> str:
        return card_name(self.note.id or self.guid, self.note.type, self.slot)

    @property
    def sides(self) -> tuple[str, str]:
        """Question and answer as written; a cloze's answer is its own gap."""
        note = self.note
        if note.type == "cloze":
            return note.front, note.answers().get(self.slot, "")
        return (note.front, note.back) if self.slot == FORWARD else (note.back, note.front)

    @property
    def leech(self) -> bool:
        return self.state.lapses >= LEECH_LAPSES


@dataclass
class Filter:
    """Cards pass if they meet every field and none of `without`."""

    deck_ids: list[int] | None = None
    words: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    statuses: list[str] = field(default_factory=list)
    without: list["Filter"] = field(default_factory=list)
    today: Mapping[int, int] = field(default_factory=dict)  # by deck id


def _status(name: str, days: Mapping[int, int]) -> ColumnElement[bool]:
    distinct = set(days.values())
    today = case(days, value=cards.c.deck_id) if len(distinct) > 1 else max(distinct, default=0)
    return {
        "new": cards.c.due.is_(None),
        "suspended": cards.c.suspended == 1,
        "leech": cards.c.lapses >= LEECH_LAPSES,
        "buried": cards.c.buried_until > today,
        "due": and_(
            cards.c.suspended == 0,
            cards.c.buried_until <= today,
            cards.c.due.is_not(None),
            or_(cards.c.due <= today, and_(cards.c.repeat == 1, cards.c.last_day == today)),
        ),
    }[name]


def conditions(database: Database, wanted: Filter) -> list[ColumnElement[bool]]:
    found = [_status(name, wanted.today) for name in wanted.statuses]
    if wanted.deck_ids is not None:
        found.append(among(cards.c.deck_id, wanted.deck_ids) if wanted.deck_ids else false())
    if wanted.words:
        found.append(among(cards.c.note_id, notes_with(database, wanted.words)))
    of_note = [func.has_tag(notes.c.tags, tag) == 1 for tag in wanted.tags]
    if wanted.types:
        of_note.append(notes.c.type.in_(wanted.types))
    if of_note:
        found.append(cards.c.note_id.in_(select(notes.c.id).where(*of_note).correlate(None)))
    return found + [~and_(*conditions(database, other)) for other in wanted.without]


def _in_use(database: Database, wanted: Filter, *columns: Any) -> Select[*tuple[Any, ...]]:
    return select(*columns).where(cards.c.retired == 0, *conditions(database, wanted))


def find_ids(database: Database, wanted: Filter) -> list[int]:
    """In the order of their files."""
    query = _in_use(database, wanted, cards.c.id).order_by(cards.c.position, cards.c.slot)
    return [row[0] for row in database.all(query)]


def notes_matching(database: Database, wanted: Filter) -> list[StoredNote]:
    """The notes that have a card passing the filter, in the order of their files."""
    where = [notes.c.retired == 0]
    if passing := conditions(database, wanted):
        where.append(notes.c.id.in_(select(cards.c.note_id).where(cards.c.retired == 0, *passing)))
    return find_notes(database, *where)


_CARDS = (
    select(*cards.c["id", "note_id", "slot"], notes.c.guid, sources.c.path)
    .add_columns(*cards.c["position", "suspended", "buried_until"], *NOTE_COLUMNS, *STATE_COLUMNS)
    .join_from(cards, notes, notes.c.id == cards.c.note_id)
    .join(decks, decks.c.id == notes.c.deck_id)
    .join(sources, sources.c.id == notes.c.source_id)
    .where(cards.c.retired == 0)
)
_ONE_CARD = _CARDS.where(cards.c.id == bindparam("card"))


def _card(row: Sequence[Any]) -> Card:
    return Card._make((*row[:8], to_note(*row[8:15]), State._make(row[15:])))


def get_card(database: Database, card_id: int) -> Card | None:
    row = database.sql.execute(_ONE_CARD, {"card": card_id}).first()
    return _card(row) if row else None


def get_cards(database: Database, ids: Sequence[int]) -> list[Card]:
    """In the order asked for, without any that has been retired meanwhile."""
    found = {row[0]: _card(row) for row in database.all(_CARDS.where(among(cards.c.id, ids)))}
    return [found[card_id] for card_id in ids if card_id in found]


def find_cards(database: Database, wanted: Filter) -> list[Card]:
    query = _CARDS.where(*conditions(database, wanted)).order_by(cards.c.position, cards.c.slot)
    return [_card(row) for row in database.all(query)]


def cards_named(database: Database, name: str) -> list[Card]:
    """The cards of the note with this id, or else the card with this name; in any deck."""
    bases = (name, name.rpartition(".")[0])
    named = select(notes.c.id).where(or_(notes.c.ident.in_(bases), notes.c.guid.in_(bases)))
    query = _CARDS.where(cards.c.note_id.in_(named.correlate(None))).order_by(cards.c.slot)
    found = [_card(row) for row in database.all(query)]
    of_note = [card for card in found if name in (card.note.id, card.guid)]
    return of_note or [card for card in found if card.name == name]


def flags(database: Database, flag: str, ids: Iterable[int]) -> list[tuple[int, int]]:
    """The value and id of `suspended` or `buried_until` on each card, as `set_flags` takes them."""
    return database.all(select(cards.c[flag], cards.c.id).where(among(cards.c.id, ids)))


def set_flags(database: Database, flag: str, values: list[tuple[int, int]]) -> None:
    database.update(cards, (cards.c[flag].name,), values)
