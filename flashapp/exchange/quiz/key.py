"""What a printed key says of a question, as card text."""

import math
from string import ascii_uppercase

from flashapp.problems.key import NumericKey
from flashapp.problems.numerals import fixed, write
from flashapp.study.quiz.question import Question

# A band's edge often lies on a round number, and must not lose a digit to float error.
_SLACK = 1e-6


def source(question: Question) -> str:
    """Plain text: enough to find the card, and for `flashapp problem` to show the problem."""
    exercise = question.exercise
    return f"{question.name}, seed {exercise.seed}" if exercise.problem else question.name


def part_label(question: Question, index: int) -> str:
    return f"({index + 1})" if len(question.exercise.asks) > 1 else ""


def choice_label(index: int) -> str:
    return ascii_uppercase[index]


def _for_the_marker(key: NumericKey, exact: bool) -> str:
    """The band, to one digit more than was asked and rounded inwards; then the known mistakes."""
    places = key.decimals + 1
    low = fixed(math.ceil(key.band.low * 10.0**places - _SLACK) / 10.0**places, places).text
    high = fixed(math.floor(key.band.high * 10.0**places + _SLACK) / 10.0**places, places).text
    slips = "; ".join(
        f"{write(band.value) if exact else fixed(band.value, key.decimals).text} ({mistake.name})"
        for mistake, band in key.mistakes
    )
    accepted = "Exactly." if exact else f"Accept {low} to {high}."
    return f"{accepted} Mistakes: {slips}." if slips else accepted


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
            remark = _for_the_marker(key, exercise.problem.card.parts[index].exact)
        elif question.also_accepted:
            remark = f"Accept also: {'; '.join(question.also_accepted)}"
        found.append((label, ask.answer, remark))
    return found
