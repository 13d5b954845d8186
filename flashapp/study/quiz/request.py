"""What a learner or teacher asks of a quiz."""

from typing import NamedTuple

DEFAULT_QUESTIONS = 10
MAX_QUESTIONS = 2_000
# Random seeds stay short enough to read out; a chosen one may be longer.
SEEDS = 1_000_000
MAX_SEED = 10**15
MAX_MINUTES = 24 * 60


class Request(NamedTuple):
    """Cards in any of `decks` that have any of `tags`. A `size` of None asks every one."""

    decks: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    size: int | None = DEFAULT_QUESTIONS
    live: bool = False
    weak: bool = False
    seed: int | None = None
    title: str = ""


class Rules(NamedTuple):
    """How it is taken. Only an exam has `minutes`."""

    exam: bool = False
    minutes: int | None = None
