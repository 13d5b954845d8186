"""Totals over the cards and the log."""

from typing import Any

from sqlalchemy import ColumnElement, func, select

from flashapp.scheduling.history import EARLY, REVIEW
from flashapp.scheduling.state import LEECH_LAPSES, MATURE_INTERVAL, Grade
from flashapp.store.cards import Filter, conditions
from flashapp.store.database import Database
from flashapp.store.tables import cards, day_totals, decks, log


class Figures:
    """Over the cards that pass a filter. With an empty one, retired cards' answers count too."""

    def __init__(self, database: Database, wanted: Filter) -> None:
        passing = conditions(database, wanted)
        self._database, self._cards = database, [cards.c.retired == 0, *passing]
        self._log: list[ColumnElement[bool]] = []
        if passing:
            # `+ 0` keeps SQLite on the index by day, which is far quicker than going card by card.
            self._log = [(log.c.card_id + 0).in_(select(cards.c.id).where(*passing))]

    def days(self) -> list[tuple[int, int, int]]:
        """Each day with answers: the day, their number and their milliseconds."""
        summed = select(log.c.day, func.count(log.c.grade), func.sum(log.c.ms)).group_by(log.c.day)
        query = summed.where(*self._log) if self._log else select(day_totals)
        return [row for row in self._database.all(query) if row[1]]

    def recall(self, since: int) -> tuple[int, int]:
        """The passes among each day's first answers to cards met before, and those answers."""
        query = select(func.count().filter(log.c.grade > int(Grade.AGAIN)), func.count()).where(
            log.c.day >= since, log.c.kind.in_((REVIEW, EARLY)), *self._log
        )
        passed, total = self._database.all(query)[0]
        return passed, total

    def due_by_day(self, before: int) -> list[tuple[int, int]]:
        every_deck = cards.c.deck_id.in_(select(decks.c.id))  # lets the queue's index serve
        query = select(cards.c.due, func.count()).where(
            every_deck, cards.c.suspended == 0, cards.c.due < before, *self._cards
        )
        return self._database.all(query.group_by(cards.c.due))

    def by_deck(self) -> list[tuple[Any, ...]]:
        """Each deck's id, and its numbers of cards, seen cards, mature cards and leeches."""
        query = select(
            cards.c.deck_id,
            func.count(),
            func.count(cards.c.due),
            func.count().filter(cards.c.interval >= MATURE_INTERVAL),
            func.count().filter(cards.c.lapses >= LEECH_LAPSES),
        )
        return self._database.all(query.where(*self._cards).group_by(cards.c.deck_id))

    def mistakes(self) -> list[tuple[str, int, int]]:
        """Each named mistake, a card on which it was made, and how often."""
        query = (
            select(log.c.mistake, log.c.card_id, func.count())
            .join_from(log, cards, cards.c.id == log.c.card_id + 0)
            .where(log.c.mistake.is_not(None), *self._cards)
        )
        return self._database.all(query.group_by(log.c.mistake, log.c.card_id))
