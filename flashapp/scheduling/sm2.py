"""SM-2, in whole numbers: a float ceiling gets some intervals wrong by a day."""

from flashapp.scheduling.state import Grade, State

MIN_EASE = 130
_EASE_CHANGE = {Grade.HARD: -14, Grade.GOOD: 0, Grade.EASY: 10}


class SM2:
    def advance(self, state: State, grade: Grade, elapsed: int) -> State:
        if grade == Grade.AGAIN:
            return state._replace(interval=1)
        ease = max(MIN_EASE, state.ease + _EASE_CHANGE[grade])
        if state.passes < 2:
            return state._replace(interval=6 if state.passes else 1, ease=ease)
        days = state.interval if grade == Grade.HARD else max(state.interval, elapsed)
        return state._replace(interval=-(-days * ease // 100), ease=ease)
