"""FSRS, through the `fsrs` library, counted in study days."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

import fsrs

from flashapp.scheduling.state import MAX_INTERVAL, Grade, State

# Only the days between two answers matter, so every last answer is put on one date.
_LAST_ANSWER = datetime(2000, 1, 1, tzinfo=UTC)


class FSRS:
    def __init__(self, retention: float, parameters: Sequence[float] = ()) -> None:
        """Raises ValueError for parameters that the model does not take."""
        given: dict[str, Any] = {"parameters": parameters} if parameters else {}
        self._model = fsrs.Scheduler(
            desired_retention=retention,
            learning_steps=(),
            relearning_steps=(),
            maximum_interval=MAX_INTERVAL,
            enable_fuzzing=False,
            **given,
        )

    def advance(self, state: State, grade: Grade, elapsed: int) -> State:
        card = fsrs.Card(card_id=1, due=_LAST_ANSWER)
        if state.due is not None and state.interval:
            card.state, card.step, card.last_review = fsrs.State.Review, None, _LAST_ANSWER
            # A card imported without its log has only an interval to estimate its memory from.
            card.stability = state.stability or float(state.interval)
            card.difficulty = state.difficulty or 5.0
        now = _LAST_ANSWER + timedelta(days=elapsed)
        card, _ = self._model.review_card(card, fsrs.Rating(grade), now)
        interval = max(1, (card.due - now).days)
        return state._replace(
            interval=interval, stability=card.stability, difficulty=card.difficulty
        )
