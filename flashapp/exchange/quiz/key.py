"""What a printed key says of a question, as card text."""

import math
from string import ascii_lowercase, ascii_uppercase

from flashapp.problems.key import NumericKey
from flashapp.problems.numerals import fixed
from flashapp.study.quiz.question import Question

# A band's edge often lies on a round number, and must not lose a digit to float error.
_SLACK = 1e-6


def source(question: Question) -> str:
    """Plain text: enough to find the card, and for `flashapp problem` to show the problem."""
    exercise = question.exercise
    return f"{question.name}, seed {exercise.seed}" if exercise.problem else question.name


def part_label(question: Question, index: int) -> str:
    return f"({ascii_lowercase[index]})" if len(question.exercise.asks) > 1 else ""


def choice_label(index: int) -> str:
    return ascii_uppercase[index]


def accepted(key: NumericKey) -> str:
    """The band to one digit more than was asked, rounded inwards."""
    places = key.decimals + 1
    scale = 10.0**places
    low = math.ceil(key.band.low * scale - _SLACK) / scale
    high = math.floor(key.band.high * scale + _SLACK) / scale
    return (
        f"accept {fixed(low, places).text} to {fixed(high, places).text}" if low < high else "exact"
    )


def answers(question: Question) -> list[tuple[str, str, str]]:
    """For each part: a plain label, the answer as card text, and a plain remark for the marker."""
    exercise = question.exercise
    if not exercise.asks:
        return [("", question.answer, "")]
    found = []
    for index, ask in enumerate(exercise.asks):
        label, remark = part_label(question, index), ""
        if ask.choices:
            label = f"{label} {choice_label(ask.choices.index(ask.answer))}.".strip()
        elif exercise.problem and isinstance(key := exercise.problem.draw.keys[index], NumericKey):
            slips = (f"{fixed(b.value, key.decimals).text} ({m.name})" for m, b in key.mistakes)
            remark = accepted(key).capitalize() + ". Mistakes: " * bool(key.mistakes)
            remark += "; ".join(slips) + "."
        elif question.also_accepted:
            remark = f"Accept also: {'; '.join(question.also_accepted)}"
        found.append((label, ask.answer, remark))
    return found
