"""A quiz's score."""

from typing import NamedTuple


class Score(NamedTuple):
    """A question is worth one point, which its parts share."""

    points: float
    questions: int

    def __str__(self) -> str:
        return f"{round(self.points, 1):g}/{self.questions} ({self.points / self.questions:.0%})"
