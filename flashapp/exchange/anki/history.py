"""Bring Anki's reviews and schedules into the log.

A card's answers go in as answers, and one last entry carries the due day, interval and ease that
Anki had reached. Where the card has a later entry here, its schedule here stands.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from flashapp.exchange.anki.calendar import Calendar
from flashapp.exchange.anki.package import (
    NEW_CARD,
    REVIEW_CARD,
    SUSPENDED,
    AnkiCard,
    AnkiReview,
    Package,
    anki_search,
)
from flashapp.exchange.importing.ledger import Ledger
from flashapp.exchange.remarks import Remarks
from flashapp.scheduling import history
from flashapp.scheduling.history import ANSWERS, IMPORTED, RESET, SET_DUE, Event
from flashapp.scheduling.sm2 import MIN_EASE
from flashapp.scheduling.state import MAX_INTERVAL, Grade, State
from flashapp.store import cards, log
from flashapp.store.imports import Brought, append_brought
from flashapp.study.collection import Collection
from flashapp.study.schedulers import scheduler_of

_BATCH = 1000
_LEARNING, _RELEARNING, _FILTERED, _BY_HAND = 0, 2, 3, 4
_MAX_EASE = 10_000
_MAX_MS = 3_600_000
_GRADES = {int(grade): grade for grade in Grade}
# Anki's first scheduler had no Hard button while a card was being learnt.
_THREE_BUTTONS = {1: Grade.AGAIN, 2: Grade.GOOD, 3: Grade.EASY, 4: Grade.EASY}


class Target(NamedTuple):
    """A card here, and its key in the ledger."""

    card_id: int
    key: str


def _ease(factor: int, otherwise: int) -> int:
    """Under FSRS, Anki logs a difficulty in this place, always below the lowest ease."""
    return min(factor // 10, _MAX_EASE) if factor >= 10 * MIN_EASE else otherwise


def _is_reset(review: AnkiReview) -> bool:
    return review.type == _BY_HAND and not (review.factor or review.interval)


def _interval(card: AnkiCard, due: int, ease: int, last_day: int | None) -> int:
    """Anki's, unless the card falls due a little before it is up, where it could not grow.

    The days that it really waits then stand in, if Good takes those past Anki's interval.
    """
    waited = card.interval if last_day is None else due - last_day
    return waited if 0 < waited < card.interval < waited * ease / 100 else card.interval


class History:
    def __init__(
        self, collection: Collection, package: Package, ledger: Ledger, remarks: Remarks
    ) -> None:
        self._remarks = remarks
        self._database, self._package, self._ledger = collection.database, package, ledger
        now, starts_at = collection.clock(), collection.settings.overall["day_starts_at"]
        self._calendar, self._now = Calendar(package, now, starts_at), int(now.timestamp() * 1000)
        self._scheduler = scheduler_of(self._database)
        self._first_scheduler = (package.setting("schedVer", 1, 99) or 1) == 1

    def bring(self, targets: dict[int, Target], advance: Callable[[int, int], None]) -> int:
        """`targets` is keyed by Anki's card id. Return how many answers were new."""
        database, ids, answers = self._database, sorted(targets), 0
        while ids:
            advance(len(targets) - len(ids), len(targets))
            batch, ids = ids[:_BATCH], ids[_BATCH:]
            here = [targets[row].card_id for row in batch]
            states = {card_id: state for card_id, _, state in log.states(database, here)}
            logged: dict[int, set[int]] = defaultdict(set)
            for entry in log.entries_of(database, here):
                logged[entry.card_id].add(entry.at)
            reviews, entries, flags = self._package.reviews(batch), list[Brought](), []
            for card in self._package.cards(batch):
                card_id, key = targets[card.id]
                scheduled = self._scheduled(card, reviews.get(card.id, []))
                added, states[card_id] = self._merge(
                    card, scheduled, card_id, states[card_id], logged[card_id]
                )
                entries += added
                if self._suspension_changed(card, key):
                    flags.append((int(card.queue == SUSPENDED), card_id))
            append_brought(database, entries)
            log.save_states(database, states.items())
            cards.set_flags(database, "suspended", flags)
            answers += sum(entry[3] in ANSWERS for entry in entries)
        return answers

    def _scheduled(self, card: AnkiCard, reviews: list[AnkiReview]) -> list[AnkiReview]:
        """A filtered deck that does not reschedule logs no ease, and leaves the card as it was."""
        kept = [review for review in reviews if review.type != _FILTERED or review.factor]
        for _ in range(len(reviews) - len(kept)):
            cause = "Left out. The answer was in a filtered deck that does not reschedule"
            self._remarks.add(cause, anki_search("cid", card.id))
        return kept

    def _suspension_changed(self, card: AnkiCard, key: str) -> bool:
        """Only a change in Anki counts, so one made here is not undone by importing again."""
        record, suspended = self._ledger.records[key], card.queue == SUSPENDED
        if card.modified < record.modified:
            return False
        self._ledger.records[key] = record._replace(suspended=suspended, modified=card.modified)
        return suspended != record.suspended

    def _grade(self, review: AnkiReview) -> Grade | None:
        learning = self._first_scheduler and review.type in (_LEARNING, _RELEARNING)
        return (_THREE_BUTTONS if learning else _GRADES).get(review.button)

    def _merge(
        self,
        card: AnkiCard,
        reviews: list[AnkiReview],
        card_id: int,
        state: State,
        logged: set[int],
    ) -> tuple[list[Brought], State]:
        """The entries to add after those at the times `logged`, and the state that they leave."""
        calendar, scheduler, before = self._calendar, self._scheduler, state
        latest = reviews[-1].at if reviews else min(card.id, card.modified * 1000)
        anki_is_later = not logged or (bool(reviews) and latest > max(logged))
        entries: list[Brought] = []

        def record(event: Event, at: int) -> None:
            nonlocal state
            state = history.apply(state, event, scheduler)
            entries.append((card_id, at, event.day, event.kind, None, *state[:3], 0))

        for review in reviews:
            if review.at in logged or not 0 < review.at < 2 * self._now:
                continue
            day = min(calendar.day(review.at // 1000), calendar.today)
            if grade := self._grade(review):
                kind = history.answer_kind(state, day)
                state = history.answer(state, grade, day, scheduler)
                # The log shows what the answer did in Anki, not what it would have done here.
                interval = min(max(review.interval, 0), MAX_INTERVAL)
                ease, ms = _ease(review.factor, state.ease), min(max(review.ms, 0), _MAX_MS)
                entries.append(
                    (card_id, review.at, day, kind, int(grade), day + interval, interval, ease, ms)
                )
            elif anki_is_later and state.due is not None and _is_reset(review):
                record(Event(day, RESET), review.at)
        at, today = min(max(latest, 1), 2 * self._now), calendar.today
        if anki_is_later and card.type != NEW_CARD:
            due, ease = calendar.due(card), _ease(card.factor, State().ease)
            interval = _interval(card, due, ease, state.last_day)
            if card.type == REVIEW_CARD and interval <= 1 and not state.passes:
                # It has passed Anki's learning steps, which only a longer interval tells the log.
                record(Event(today, IMPORTED, None, due, 2, ease), at)
            record(Event(today, IMPORTED, None, due, interval, ease), at)
        elif anki_is_later or before.due is None:
            if state.due is not None:
                record(Event(today, RESET), at)
        elif state[:3] != before[:3]:
            record(Event(today, IMPORTED, None, *before[:3]), at)
        elif state.repeat and not before.repeat:
            record(Event(today, SET_DUE, due=before.due), at)
        return entries, state
