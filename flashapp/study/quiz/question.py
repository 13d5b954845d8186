"""One question of a quiz, and the copy of it that outlives its card."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from flashapp.decks.note import FORWARD, Note
from flashapp.errors import FlashappError
from flashapp.study.exercise import Ask, Exercise, Mark
from flashapp.text.cloze import standalone_answers


class Question(NamedTuple):
    """`name` is the card's id as users see it."""

    card_id: int | None
    name: str
    exercise: Exercise

    @property
    def topic(self) -> str:
        return self.exercise.note.deck

    @property
    def answer(self) -> str:
        """Of a card that is not live."""
        if self.exercise.gap:
            return ", ".join(standalone_answers(self.exercise.prompt, self.exercise.gap))
        return self.exercise.back

    @property
    def also_accepted(self) -> Sequence[str]:
        return self.exercise.note.accept if self.exercise.slot == FORWARD else ()

    @property
    def wording(self) -> tuple[str, ...]:
        """All that a learner reads before answering, in an order that no shuffle changes."""
        asks = self.exercise.asks
        choices = sorted(choice for ask in asks for choice in ask.choices)
        return (self.exercise.prompt, *(ask.question for ask in asks), *choices)


def copy_of(question: Question) -> str:
    exercise = question.exercise
    copy: dict[str, Any] = {
        "name": question.name,
        "note": exercise.note._asdict(),
        "drawn": (exercise.slot, exercise.path, exercise.seed),
    }
    if problem := exercise.problem:
        copy |= {
            "prompt": exercise.prompt,
            "asks": [ask._asdict() for ask in exercise.asks],
            "bands": [(part.low, part.high) for part in problem.parts],
            "explanation": exercise.explanation,
        }
    return json.dumps(copy)


def from_copy(card_id: int | None, text: str) -> Question:
    copy = json.loads(text)
    note = Note(**copy["note"])
    if note.live is None:
        return Question(card_id, copy["name"], Exercise(note, *copy["drawn"]))
    kept = Question(card_id, copy["name"], _AsShown(note, copy))
    with suppress(FlashappError):
        again = kept._replace(exercise=Exercise(note, *copy["drawn"]))
        if again.wording == kept.wording and _key(again) == _key(kept):
            return again
    return kept


def _key(question: Question) -> list[tuple[str, tuple[str, ...]]]:
    return [(ask.answer, ask.choices) for ask in question.exercise.asks]


class _AsShown(Exercise):
    """A live problem that cannot be drawn again, as when its data file has gone.

    It is marked by its stored bands, so with no named mistakes and no error carried forward.
    """

    def __init__(self, note: Note, copy: dict[str, Any]) -> None:
        super().__init__(note._replace(type="basic"), *copy["drawn"])
        self.prompt, self._copy = copy["prompt"], copy
        self.asks = tuple(Ask(**ask | {"choices": tuple(ask["choices"])}) for ask in copy["asks"])

    @property
    def explanation(self) -> str:
        return str(self._copy["explanation"])

    def mark(self, answers: Sequence[str]) -> list[Mark]:
        from flashapp.problems.answers import NotANumber, read_number

        marks = super().mark(answers)
        for index, (answer, (low, high)) in enumerate(
            zip(answers, self._copy["bands"], strict=False)
        ):
            if low is not None:
                try:
                    value = read_number(answer, self.asks[index].unit).value
                    marks[index] = Mark(answer, low <= value <= high)
                except NotANumber as error:
                    marks[index] = Mark(answer, False, retry=True, feedback=str(error))
        return marks
