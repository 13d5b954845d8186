"""The review log as CSV."""

import csv
import re
from datetime import UTC, datetime
from typing import TextIO

from flashapp.decks.note import card_name
from flashapp.scheduling.day import iso
from flashapp.store.log import whole_log
from flashapp.study.collection import Collection
from flashapp.text.escape import printable

COLUMNS = (
    *("time", "day", "id", "deck", "kind", "grade", "due", "interval", "ease"),
    *("seconds", "seed", "answer", "mistake"),
)
_FORMULA = re.compile(r"\s*[=+@-](?![\d.]+$)")


def _inert(text: str | None) -> str:
    """A spreadsheet shows a cell that starts with an apostrophe instead of computing it."""
    text = printable(text or "")
    return f"'{text}" if _FORMULA.match(text) else text


def write_log(collection: Collection, out: TextIO) -> int:
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    rows = 0
    for name, kind, slot, deck, entry in whole_log(collection.database):
        time = datetime.fromtimestamp(entry.at // 1000, UTC).isoformat()
        card = _inert(card_name(name, kind, slot)), _inert(deck)
        result = entry.due and iso(entry.due), entry.interval, entry.ease / 100
        attempt = entry.ms / 1000, entry.seed, _inert(entry.answer), _inert(entry.mistake)
        writer.writerow((time, iso(entry.day), *card, entry.kind, entry.grade, *result, *attempt))
        rows += 1
    return rows
