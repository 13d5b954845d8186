"""A card's state is its log, folded. Answering, previewing, undoing and rebuilding all use this."""

from collections.abc import Iterable
from typing import NamedTuple

from flashapp.scheduling.state import MAX_INTERVAL, Grade, Scheduler, State

# Kinds of event. The first four are answers, named for how the card stood at the time.
NEW, REVIEW, EARLY, REPEAT = ANSWERS = ("new", "review", "early", "repeat")
RESET, SET_DUE, IMPORTED = "reset", "set-due", "imported"


class Event(NamedTuple):
    """An answer has a grade. SET_DUE has `due`. IMPORTED has `due`, `interval` and `ease`."""

    day: int
    kind: str
    grade: int | None = None
    due: int | None = None
    interval: int = 0
    ease: int = 250


def answer_kind(state: State, day: int) -> str:
    if state.due is None:
        return NEW
    # `<=` and not `==`, so that a clock set back cannot schedule a card twice.
    if state.last_day is not None and day <= state.last_day:
        return REPEAT
    return EARLY if day < state.due else REVIEW


def answer(state: State, grade: Grade, day: int, scheduler: Scheduler) -> State:
    counted = state._replace(reviews=state.reviews + 1, repeat=grade < Grade.GOOD)
    if answer_kind(state, day) == REPEAT:
        return counted
    elapsed = 0 if state.last_day is None else day - state.last_day
    after = scheduler.advance(counted, grade, elapsed)
    interval, ease = min(after.interval, MAX_INTERVAL), after.ease
    passes, lapses = state.passes + 1, state.lapses
    if grade == Grade.AGAIN:
        passes, lapses = 0, lapses + (state.passes > 0)
    elif state.last_day is not None and elapsed < state.interval:
        # Recall before the interval is up does not show that a longer one would hold.
        interval, ease = min(interval, state.interval), min(ease, state.ease)
        passes = max(1, state.passes)
    return after._replace(
        due=day + interval, interval=interval, ease=ease, passes=passes, lapses=lapses, last_day=day
    )


def apply(state: State, event: Event, scheduler: Scheduler) -> State:
    if event.grade:
        return answer(state, Grade(event.grade), event.day, scheduler)
    if event.kind == RESET:
        return State(reviews=state.reviews)
    if event.kind == SET_DUE:
        # Asking for a card on the day that it was answered means one more showing.
        again = state.last_day is not None and event.due is not None and event.due <= state.last_day
        return state._replace(due=event.due, repeat=again)
    assert event.due is not None
    interval = max(1, min(event.interval, MAX_INTERVAL))
    return state._replace(
        due=event.due,
        interval=interval,
        ease=event.ease,
        # From six days on, the interval grows by the ease instead of by SM-2's two fixed steps.
        passes=max(state.passes, 2) if interval > 1 else min(state.passes, 1),
        last_day=state.last_day or min(event.due - interval, event.day - 1),
        repeat=event.due <= (state.last_day or 0),
    )


def replay(events: Iterable[Event], scheduler: Scheduler) -> State:
    state = State()
    for event in events:
        state = apply(state, event, scheduler)
    return state
