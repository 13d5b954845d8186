"""One showing of an exercise, from its question to its revealed answer."""

from flashapp.scheduling.state import Grade
from flashapp.study.exercise import Ask, Exercise, Mark
from flashapp.text.media import references


class Turn:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.marks: list[Mark] = []
        self.hinted: set[int] = set()
        self.revealed = False
        self._answers: list[str] = []

    @property
    def ask(self) -> Ask | None:
        """What is waiting for an answer, if anything."""
        waiting = self.exercise.asks[len(self.marks) :]
        return waiting[0] if waiting and not self.revealed else None

    def submit(self, answer: str) -> Mark:
        mark = self.exercise.mark([*self._answers, answer])[-1]
        if not mark.retry:
            self._answers.append(answer)
            self.marks.append(mark)
            self.revealed = self.ask is None
        return mark

    def hint(self) -> str:
        hint = self.exercise.hint(len(self.marks)) if self.ask else ""
        if hint:
            self.hinted.add(len(self.marks))
        return hint

    def reveal(self) -> None:
        self.revealed = True

    def take_over(self, earlier: "Turn") -> None:
        """Stand revealed, with the marks from before the card was edited."""
        self.marks = earlier.marks[: len(self.exercise.asks)]
        self.hinted, self.revealed = earlier.hinted, True

    @property
    def correct(self) -> bool | None:
        """None for a card that the learner judges."""
        asked = len(self.exercise.asks)
        return sum(mark.correct for mark in self.marks) == asked if asked else None

    @property
    def suggested(self) -> Grade:
        if self.correct is False:
            return Grade.AGAIN
        return Grade.HARD if self.hinted else Grade.GOOD

    @property
    def media(self) -> list[str]:
        """The images and sounds on show; once revealed, the answer's if it has any."""
        exercise = self.exercise
        if self.revealed and (behind := references(f"{exercise.back}\n\n{exercise.note.notes}")):
            return behind
        return references(exercise.prompt, gap=exercise.gap, reveal=self.revealed)
