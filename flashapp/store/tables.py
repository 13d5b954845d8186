"""The tables as queries see them. Only the revisions in migrations/ make or change them."""

from sqlalchemy import column, table

from flashapp.scheduling.state import State

meta = table("meta", column("key"), column("value"))

# `stamp` is NULL once the file is no longer followed.
sources = table("sources", *map(column, ("id", "path", "stamp", "faults")))

decks = table("decks", column("id"), column("name"))

# `guid` never changes; `ident` is the id written in the file, if any.
notes = table(
    "notes",
    *map(column, ("id", "guid", "source_id", "retired", "position", "deck_id")),
    *map(column, ("ident", "type", "tags", "front", "back", "extra")),
)

# `deck_id`, `position` and `siblings` repeat the note's, so that counting reads one index.
# `last_answer` is set on a card that its note no longer makes, to know it if it returns.
cards = table(
    "cards",
    *map(column, ("id", "note_id", "slot", "deck_id", "position", "siblings")),
    *map(column, ("retired", "last_answer", "suspended", "buried_until", *State._fields)),
)

# `due`, `interval` and `ease` are as the event left them.
log = table(
    "log",
    *map(column, ("id", "card_id", "at", "day", "kind", "grade", "due", "interval", "ease")),
    *map(column, ("ms", "seed", "answer", "mistake")),
)

# The log's sums, kept by triggers: adding up a million answers takes longer than a screen should.
day_totals = table("day_totals", *map(column, ("day", "answers", "ms")))

words = table("words", *map(column, ("source_id", "note_ids", "ends", "text")))
