"""A card as it is put to a learner, whatever its type: what is shown, asked and accepted."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING, NamedTuple

from flashapp.decks.note import FORWARD, Note
from flashapp.study.typed import is_right

if TYPE_CHECKING:
    from flashapp.problems.problem import Problem


_OF_THE_ABOVE = re.compile(r"(?i)(all|none|both|neither) of (the above|these)\.?")


class Ask(NamedTuple):
    """One thing to answer. The texts are card text; `question` is empty if the prompt asks it."""

    answer: str
    question: str = ""
    choices: tuple[str, ...] = ()
    numeric: bool = False
    unit: str = ""


class Mark(NamedTuple):
    """`given` is what was typed, or the choice's text. `retry` asks again, with no penalty."""

    given: str
    correct: bool
    retry: bool = False
    carried: bool = False
    feedback: str = ""
    mistake: str | None = None


def _choice(given: str, choices: Sequence[str]) -> str | None:
    """The choice named by its letter, its text or its number, tried in that order."""
    label = given.strip().lower().rstrip(").")
    by_letter = dict(zip(ascii_lowercase, choices, strict=False))
    by_number = {str(number): choice for number, choice in enumerate(choices, 1)}
    by_text = next((choice for choice in choices if is_right(given, choice)), None)
    return by_letter.get(label) or by_text or by_number.get(label)


class Exercise:
    """The same note, slot and seed give the same exercise. Basic and cloze cards have no `asks`.

    Raises FlashappError for a live card that cannot be drawn.
    """

    def __init__(self, note: Note, slot: int, path: str, seed: int) -> None:
        self.note, self.slot, self.path, self.seed = note, slot, path, seed
        self.gap = slot if note.type == "cloze" else None
        self.prompt, self.back = note.front, note.back
        if note.reverse and slot != FORWARD:
            self.prompt, self.back = note.back, note.front
        self.problem: Problem | None = None
        self.asks: tuple[Ask, ...] = ()
        if note.type == "typed":
            self.asks = (Ask(self.back),)
        elif note.type == "choice":
            choices = [note.back, *note.wrong]
            random.Random(seed).shuffle(choices)
            choices.sort(key=lambda choice: bool(_OF_THE_ABOVE.fullmatch(choice)))
            self.asks = (Ask(note.back, choices=tuple(choices)),)
        elif note.type == "live":
            from flashapp.problems.problem import make_problem
            from flashapp.study.live import live_of

            self.problem = make_problem(live_of(note, path), seed)
            self.prompt = self.problem.prompt
            self.asks = tuple(
                Ask(p.answer_text, p.question, p.choices, not p.choices, p.unit)
                for p in self.problem.parts
            )

    @property
    def explanation(self) -> str:
        """What follows the answer: a live card's working, and the card's notes."""
        working = self.problem.solution if self.problem else ""
        return "\n\n".join(filter(None, (working, self.note.notes)))

    def hint(self, part: int) -> str:
        return self.problem.parts[part].hint if self.problem else ""

    def mark(self, answers: Sequence[str]) -> list[Mark]:
        """A mark for each answer so far."""
        if self.problem:
            from flashapp.problems.grading import grade

            given = [
                _choice(answer, ask.choices) or answer
                for answer, ask in zip(answers, self.asks, strict=False)
            ]
            return [
                Mark(
                    text, v.correct, v.retry, v.carried, v.feedback if v.retry else v.why, v.mistake
                )
                for text, v in zip(given, grade(self.problem, answers), strict=True)
            ]
        return [self._mark(answer, ask) for answer, ask in zip(answers, self.asks, strict=False)]

    def _mark(self, given: str, ask: Ask) -> Mark:
        if not ask.choices:
            others = self.note.accept if self.slot == FORWARD else ()
            return Mark(given, any(is_right(given, answer) for answer in (ask.answer, *others)))
        if (chosen := _choice(given, ask.choices)) is None:
            last = ascii_lowercase[len(ask.choices) - 1]
            return Mark(given, False, retry=True, feedback=f"Answer with a letter, a to {last}.")
        return Mark(chosen, chosen == ask.answer)
