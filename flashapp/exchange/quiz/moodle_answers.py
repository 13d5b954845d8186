"""The answers that Moodle is to recognise, and their spelling inside an embedded question."""

import re
from typing import NamedTuple

from flashapp.problems.grading import grade
from flashapp.problems.key import Band, NumericKey
from flashapp.problems.problem import Part, Problem
from flashapp.study.quiz.question import Question
from flashapp.study.typed import is_right

_MOST_WORDS = 3
# Moodle decodes entities once when it reads an embedded answer, and then turns \} into }.
_EMBEDDED = {ord(sign): f"&#{ord(sign)};" for sign in "&#~{}\\=%"}
_WOULD_BE_UNESCAPED = re.compile(r"\\(?=[}#])")


class Answer(NamedTuple):
    """`feedback` is card text; so is `text`, if it is a choice."""

    text: str
    right: bool
    feedback: str = ""
    tolerance: str | None = None


class Field(NamedTuple):
    """One place to answer. `kind` is Moodle's name for its type."""

    kind: str
    answers: list[Answer]


def fields(question: Question) -> list[Field]:
    """None for a question that a person must mark."""
    exercise = question.exercise
    if problem := exercise.problem:
        return [
            _numerical(part, key) if isinstance(key, NumericKey) else _choices(problem, index)
            for index, (part, key) in enumerate(zip(problem.parts, problem.draw.keys, strict=True))
        ]
    if exercise.asks and (choices := exercise.asks[0].choices):
        return [Field("multichoice", [Answer(each, each == question.answer) for each in choices])]
    is_a_term = (
        re.fullmatch(r"[\w'’ -]+", question.answer) and question.answer.count(" ") < _MOST_WORDS
    )
    if exercise.asks or (exercise.gap is not None and is_a_term):
        return [Field("shortanswer", [Answer(form, True) for form in _forms(question)])]
    return []


def minds_case(question: Question) -> bool:
    return not is_right(question.answer.swapcase(), question.answer)


def _forms(question: Question) -> list[str]:
    """Moodle compares spaces too, and takes a bare * for a wildcard."""
    from flashapp.text.terminal import one_line

    forms = []
    for answer in (question.answer, *question.also_accepted):
        shown = one_line(answer)
        forms += [shown, answer.strip("`$"), re.sub(r" (?=\W)|(?<=\W) ", "", shown)]
        forms = [form for form in forms if form]
    return [form.replace("*", r"\*") for form in dict.fromkeys(forms)]


def _around(centre: float, room: float, right: bool, feedback: str = "") -> Answer:
    return Answer(f"{centre:.15g}", right, feedback, f"{room:.7g}")


def _centred(band: Band, right: bool, feedback: str = "") -> Answer:
    return _around((band.low + band.high) / 2, (band.high - band.low) / 2, right, feedback)


def _numerical(part: Part, key: NumericKey) -> Field:
    """Moodle's ranges are even about their answer, and it shows the first as the right one.

    So the answer as printed comes first, and a second answer spans the whole band.
    """
    band = key.band
    shown = min(max(round(band.value, key.decimals), band.low), band.high)
    printed = _around(shown, min(shown - band.low, band.high - shown), True)
    answers = list(dict.fromkeys((printed, _centred(band, True))))
    for mistake, (_, span) in zip(part.mistakes, key.mistakes, strict=True):
        answers.append(_centred(span, False, mistake.why))
    return Field("numerical", answers)


def _choices(problem: Problem, index: int) -> Field:
    part, answers = problem.parts[index], []
    for position, choice in enumerate(part.choices):
        right = choice == part.answer
        why = (
            "" if right else grade(problem, [*[""] * index, chr(ord("a") + position)])[-1].feedback
        )
        answers.append(Answer(choice, right, why))
    return Field("multichoice", answers)


def embedded(kind: str, answers: list[Answer]) -> str:
    """Here the answers' texts and feedback are HTML."""
    options = (
        "=" * answer.right
        + (
            _shielded(answer.text)
            if answer.tolerance is None
            else f"{answer.text}:{answer.tolerance}"
        )
        + (answer.feedback and f"#{_shielded(answer.feedback)}")
        for answer in answers
    )
    # Radio buttons, since a drop-down list can show no math.
    return f"{{1:{'NUMERICAL' if kind == 'numerical' else 'MULTICHOICE_V'}:{'~'.join(options)}}}"


def _shielded(html: str) -> str:
    return _WOULD_BE_UNESCAPED.sub(r"\\\\", html).translate(_EMBEDDED)
