"""What the schedulers know of a card. Days are ordinals of the study day's date."""

from enum import IntEnum
from typing import NamedTuple, Protocol

MAX_INTERVAL = 36_500
LEECH_LAPSES = 8
MATURE_INTERVAL = 21


class Grade(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class State(NamedTuple):
    due: int | None = None  # None while the card is new
    interval: int = 0
    ease: int = 250  # hundredths
    passes: int = 0  # in a row
    lapses: int = 0
    reviews: int = 0
    last_day: int | None = None
    repeat: bool = False  # owed another showing on `last_day`
    stability: float | None = None
    difficulty: float | None = None


class Scheduler(Protocol):
    def advance(self, state: State, grade: Grade, elapsed: int) -> State:
        """`state` with the interval and memory that follow a day's first answer."""
