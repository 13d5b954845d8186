"""Which card here each imported card became, so that importing again duplicates nothing.

The ids in the deck file are enough to finish an import that was killed. The ledger also holds
when the learner has changed those ids, renumbered gaps or swapped sides.
"""

from collections import defaultdict
from typing import NamedTuple

from flashapp.exchange.importing.draft import Draft, Origin
from flashapp.store.database import Database
from flashapp.store.imports import Held, held_cards

_KEY = "imported cards"


class Record(NamedTuple):
    """`suspended` is as Anki had it at `modified`, its time of the card's last change."""

    guid: str
    card_id: int
    digest: str
    suspended: bool = False
    modified: int = 0


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.records = {key: Record(*row) for key, row in database.recall(_KEY, {}).items()}
        self.look_again()

    def look_again(self) -> None:
        self._by_id: dict[int, Held] = {}
        self._by_name: dict[str, list[Held]] = defaultdict(list)
        for card in held_cards(self._database):
            self._by_id[card.id] = card
            self._by_name[card.guid].append(card)
            if card.ident:
                self._by_name[card.ident].append(card)

    def _recorded(self, origin: Origin) -> Held | None:
        record = self.records.get(origin.key)
        card = record and self._by_id.get(record.card_id)
        return card if record and card and card.guid == record.guid else None

    def _named(self, draft: Draft) -> list[Held]:
        return self._by_name.get(draft.own_note, []) + self._by_name.get(draft.id, [])

    def cards_of(self, draft: Draft) -> list[Held]:
        """The cards, in use or not, that this draft has made before."""
        return [*filter(None, map(self._recorded, draft.origins)), *self._named(draft)]

    def has_changed(self, draft: Draft) -> bool:
        """Whether the file's text differs from what it was when first imported."""
        record = self.records.get(draft.origins[0].key)
        return record is not None and record.digest != draft.digest

    def accept(self, draft: Draft) -> None:
        """Take the file's text as the one that later imports are compared with."""
        key = draft.origins[0].key
        if record := self.records.get(key):
            self.records[key] = record._replace(digest=draft.digest)

    def link(self, draft: Draft, origin: Origin, *, added: bool) -> Held | None:
        """The card that stands for `origin`, which is recorded if it is not yet."""
        if (card := self._recorded(origin)) and not (added and card.retired):
            if added:
                self.accept(draft)
            return card
        # The reviews of a few frozen problems are not the history of their live card.
        named = self._named(draft)
        found = (card for card in named if card.slot == origin.slot and card.type != "live")
        if card := min(found, key=lambda card: card.retired, default=None):
            self.records[origin.key] = Record(card.guid, card.id, draft.digest)
        return card

    def save(self) -> None:
        self._database.remember(_KEY, self.records)
