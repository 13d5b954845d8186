"""What every start asks: which files were loaded, and what is waiting today.

These run on the bare connection; see `database`.
"""

from typing import NamedTuple

from flashapp.store.database import Database


class Source(NamedTuple):
    id: int
    stamp: str | None
    faults: str


def known_sources(database: Database) -> dict[str, Source]:
    rows = database.rows("SELECT path, id, stamp, faults FROM sources")
    return {row[0]: Source(*row[1:]) for row in rows}


def decks_in_use(database: Database) -> dict[str, int]:
    query = """SELECT name, id FROM decks d
        WHERE EXISTS (SELECT 1 FROM cards WHERE deck_id = d.id AND retired = 0)"""
    return dict(database.rows(query))


def answered(database: Database, day: int) -> dict[tuple[int, str], int]:
    """How many answers of each kind each deck has had on `day`."""
    query = """SELECT c.deck_id, l.kind, count(*) FROM log l JOIN cards c ON c.id = l.card_id
        WHERE l.day = ? GROUP BY 1, 2"""
    return {(deck, kind): number for deck, kind, number in database.rows(query, [day])}


_ACTIVE = "{0}.retired = 0 AND {0}.suspended = 0 AND {0}.buried_until <= :today"
_TAGGED = """(:tag IS NULL OR EXISTS
    (SELECT 1 FROM notes n WHERE n.id = c.note_id AND has_tag(n.tags, :tag)))"""

# A note shows one card a day: none after one is answered, else its most overdue, else a new one.
_FIRST_SIBLING = f"""(c.siblings = 0 OR NOT :bury OR NOT EXISTS
    (SELECT 1 FROM cards s WHERE s.note_id = c.note_id AND s.id != c.id AND s.retired = 0 AND (
        s.last_day = :today OR (
            {_ACTIVE.format("s")} AND coalesce(s.due, 0) <= :today AND
            (coalesce(s.due, :today + 1), s.slot) < (coalesce(c.due, :today + 1), c.slot)))))"""

_DUE = "c.due <= :today AND coalesce(c.last_day, 0) < :today"
_LANES = {
    "new": (f"c.due IS NULL AND {_FIRST_SIBLING}", "c.position, c.id"),
    "due": (f"{_DUE} AND {_FIRST_SIBLING}", "c.due, c.position"),
    "early": ("c.due >= :exam AND coalesce(c.last_day, 0) < :since", "c.slot, c.due, c.position"),
}


class Lane(NamedTuple):
    """The cards of one deck that are new, due, or to be brought before an exam."""

    name: str
    deck: int
    today: int
    tag: str | None = None
    bury: bool = True
    exam: int = 0
    since: int = 0

    def _from(self) -> str:
        wanted = f"{_ACTIVE.format('c')} AND {_LANES[self.name][0]} AND {_TAGGED}"
        return f"FROM cards c WHERE c.deck_id = :deck AND {wanted}"

    def size(self, database: Database, limit: int) -> int:
        query = f"SELECT count(*) FROM (SELECT 1 {self._from()} LIMIT :limit)"
        return int(database.rows(query, self._asdict() | {"limit": limit})[0][0])

    def first(self, database: Database, limit: int) -> list[tuple[int, int]]:
        """The id and due day of its first cards."""
        query = f"SELECT c.id, c.due {self._from()} ORDER BY {_LANES[self.name][1]} LIMIT :limit"
        return database.rows(query, self._asdict() | {"limit": limit})

    def holds(self, database: Database, card_id: int) -> bool:
        query = f"SELECT 1 {self._from()} AND c.id = :card"
        return bool(database.rows(query, self._asdict() | {"card": card_id}))


def repeats(database: Database, today: int, tag: str | None) -> list[tuple[int, int]]:
    """The id and deck of each card that is owed another showing, longest waiting first."""
    query = f"""SELECT c.id, c.deck_id FROM cards c INDEXED BY cards_to_repeat
        WHERE c.repeat = 1 AND c.last_day = :today AND {_ACTIVE.format("c")} AND {_TAGGED}
        ORDER BY (SELECT max(id) FROM log WHERE card_id = c.id)"""
    return database.rows(query, {"today": today, "tag": tag})
