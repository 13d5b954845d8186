"""Changes to cards' schedules. Each is committed at once, and can be undone."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from flashapp.errors import FlashappError
from flashapp.scheduling import history
from flashapp.scheduling.history import Event
from flashapp.scheduling.state import Grade, State
from flashapp.store import cards, log
from flashapp.store.cards import Card
from flashapp.study.collection import Collection
from flashapp.study.schedulers import scheduler_of


class Change(NamedTuple):
    """What undoing takes: log entries to remove, and a flag's earlier values."""

    label: str
    card_ids: Sequence[int]
    entries: range = range(0)
    flag: str = ""
    before: Sequence[tuple[int, int]] = ()


class Attempt(NamedTuple):
    """What is kept with a grade."""

    ms: int = 0
    seed: int | None = None
    answer: str | None = None
    mistake: str | None = None


def _now(collection: Collection) -> int:
    return int(collection.clock().timestamp() * 1000)


def outcomes(collection: Collection, card: Card) -> dict[Grade, State]:
    """The state that each grade would leave."""
    today, scheduler = collection.today(card.note.deck), scheduler_of(collection.database)
    return {grade: history.answer(card.state, grade, today, scheduler) for grade in Grade}


def answer(collection: Collection, card: Card, grade: Grade, attempt: Attempt) -> Change:
    database, today = collection.database, collection.today(card.note.deck)
    with database.transaction():
        # Read afresh: another terminal may have answered this card since it was shown.
        if (before := log.state_of(database, card.id)) is None:
            raise FlashappError("That card has just left its file, so the answer was not saved.")
        after = history.answer(before, grade, today, scheduler_of(database))
        head = (card.id, _now(collection), today, history.answer_kind(before, today), int(grade))
        entries = log.append(database, [log.Entry._make((*head, *after[:3], *attempt))])
        log.save_states(database, [(card.id, after)])
    return Change(grade.name.title(), [card.id], entries)


def _record(
    collection: Collection, label: str, card_ids: Sequence[int], kind: str, due: int | None = None
) -> Change:
    database, at, today = collection.database, _now(collection), cache(collection.today)
    with database.transaction():
        scheduler, entries, states = scheduler_of(database), [], []
        for card_id, deck, before in log.states(database, card_ids):
            after = history.apply(before, Event(today(deck), kind, due=due), scheduler)
            entries.append(log.Entry(card_id, at, today(deck), kind, None, *after[:3]))
            states.append((card_id, after))
        log.save_states(database, states)
        unburied = _flag(collection, label, card_ids, "buried_until", 0)
        return unburied._replace(entries=log.append(database, entries))


def reset(collection: Collection, card_ids: Sequence[int]) -> Change:
    """Make cards new again. Their log stays."""
    return _record(collection, "Reset", card_ids, history.RESET)


def set_due(collection: Collection, card_ids: Sequence[int], day: int) -> Change:
    return _record(collection, "Due date", card_ids, history.SET_DUE, day)


def _flag(
    collection: Collection, label: str, card_ids: Sequence[int], flag: str, value: int
) -> Change:
    with collection.database.transaction():
        before = cards.flags(collection.database, flag, card_ids)
        before = [(was, card) for was, card in before if was != value]
        cards.set_flags(collection.database, flag, [(value, card) for _, card in before])
    return Change(label, card_ids, flag=flag, before=before)


def suspend(collection: Collection, card_ids: Sequence[int], on: bool = True) -> Change:
    return _flag(collection, "Suspend" if on else "Unsuspend", card_ids, "suspended", int(on))


def toggle_suspended(collection: Collection, card_ids: Sequence[int]) -> Change:
    """Suspend these cards; or, if all of them are suspended already, bring them back."""
    flags = cards.flags(collection.database, "suspended", card_ids)
    return suspend(collection, card_ids, on=not all(value for value, _ in flags))


def bury(collection: Collection, card: Card) -> Change:
    """Hide a card until tomorrow."""
    return _flag(
        collection, "Bury", [card.id], "buried_until", collection.today(card.note.deck) + 1
    )


def rebuild(collection: Collection, card_ids: Sequence[int]) -> None:
    """Set these cards' states from their logs."""
    database = collection.database
    with database.transaction():
        scheduler, logs = scheduler_of(database), dict(log.events(database, card_ids))
        states = ((card, history.replay(logs.get(card, ()), scheduler)) for card in card_ids)
        log.save_states(database, states)


def undo(collection: Collection, change: Change) -> None:
    with collection.database.transaction():
        if change.flag:
            cards.set_flags(collection.database, change.flag, list(change.before))
        if change.entries:
            log.remove(collection.database, change.entries)
            rebuild(collection, change.card_ids)
