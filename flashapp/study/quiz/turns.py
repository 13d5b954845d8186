"""How a quiz's question takes its answers: marked at once in practice, unmarked in an exam."""

from string import ascii_lowercase

from flashapp.study.exercise import Ask, Mark
from flashapp.study.quiz.sitting import Sitting
from flashapp.study.turn import Turn


class PracticeTurn(Turn):
    """Picks up after the parts that were answered before an interruption."""

    def __init__(self, sitting: Sitting, number: int) -> None:
        super().__init__(sitting.question(number).exercise)
        self._sitting, self._number = sitting, number
        for answer in self._saved if self.exercise.asks else ():
            super().submit(answer)

    @property
    def _saved(self) -> list[str]:
        return self._sitting.work[self._number].answers or []

    def submit(self, answer: str) -> Mark:
        mark = super().submit(answer)
        if not mark.retry:
            with self._sitting.collection.database.transaction():
                self._sitting.write(self._number, [*self._saved, answer])
                if self.revealed:
                    self._sitting.mark(self._number)
        return mark

    def reveal(self) -> None:
        if self.exercise.asks and not self.revealed:
            self._sitting.mark(self._number)
        super().reveal()


class ExamTurn(Turn):
    """At one `part` of a question. It never has marks, and nothing it says depends on the key."""

    def __init__(self, sitting: Sitting, number: int, part: int = 0) -> None:
        super().__init__(sitting.question(number).exercise)
        self._sitting, self.number = sitting, number
        self.asks = self.exercise.asks or (Ask(""),)
        self.part = part % len(self.asks)
        self.answers = list(sitting.work[number].answers or [""] * len(self.asks))

    @property
    def ask(self) -> Ask:
        return self.asks[self.part]

    def chosen(self, part: int) -> str | None:
        """The text of the choice that was made in this part, if one was."""
        choices, answer = self.asks[part].choices, self.answers[part]
        return choices[ascii_lowercase.index(answer)] if choices and answer else None

    def submit(self, answer: str) -> Mark:
        """A choice is given by its letter. An empty answer takes back the one before."""
        if answer and self.ask.numeric:
            from flashapp.problems.answers import NotANumber, read_number

            try:
                read_number(answer, self.ask.unit)
            except NotANumber as error:
                return Mark(answer, False, retry=True, feedback=str(error))
        self.answers[self.part] = answer
        blank = self.exercise.asks and not any(self.answers)
        self._sitting.write(self.number, [] if blank else self.answers)
        return Mark(answer, False)

    def is_short(self, part: int) -> bool:
        """Whether a number, right or wrong, has fewer digits than the question asks for."""
        if not (
            (problem := self.exercise.problem) and self.asks[part].numeric and self.answers[part]
        ):
            return False
        from flashapp.problems.answers import read_number
        from flashapp.problems.numerals import decimals_for

        rule, typed = (
            problem.card.parts[part],
            read_number(self.answers[part], self.asks[part].unit),
        )
        if rule.exact or typed.decimals is None or not typed.value:
            return False
        wanted = decimals_for(typed.value, rule.digits) if rule.decimals is None else rule.decimals
        return typed.decimals < wanted
