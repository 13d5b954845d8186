"""A problem and typed answers make verdicts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flashapp.problems.answers import NotANumber, Reading, read_number
from flashapp.problems.card import PartRule
from flashapp.problems.key import Key, NumericKey, Rejected, Working, asked_step
from flashapp.problems.problem import Part, Problem, as_asked, precision
from flashapp.problems.values import Allowance, Scope, TooCostly
from flashapp.problems.wording import fill

_LETTERS = "abcdefghi"


@dataclass(frozen=True)
class Verdict:
    correct: bool
    feedback: str
    retry: bool = False  # another try, with no penalty
    carried: bool = False  # right, given an earlier slip
    mistake: str | None = None
    why: str = ""  # the feedback without the verdict and the answer, for a screen that shows those


def grade(problem: Problem, answers: Sequence[str]) -> list[Verdict]:
    """One verdict for each answer given so far."""
    card, verdicts = problem.card, []
    scope = replace(problem.draw.scope, allowance=Allowance())
    slips: dict[str, float] = {}
    for position, (rule, part, text) in enumerate(
        zip(card.parts, problem.parts, answers, strict=False)
    ):
        key, carried = problem.draw.keys[position], _carried_key(problem, scope, slips, position)
        if not isinstance(key, NumericKey):
            verdicts.append(_grade_choice(text, rule, part, key, carried, problem.draw.scope))
            continue
        try:
            reading = read_number(text, part.unit)
        except NotANumber as error:
            verdicts.append(Verdict(False, str(error), retry=True))
            continue
        verdict = _grade_number(reading, rule, part, key, carried)
        step = asked_step(card, rule)
        if step and not verdict.retry and not key.band.holds(reading.value):
            slips[step] = reading.value
        verdicts.append(verdict)
    return verdicts


def _carried_key(
    problem: Problem, scope: Scope, slips: dict[str, float], position: int
) -> Key | None:
    """The key as it would be if the learner's earlier answers were right."""
    behind = problem.card.steps_behind(problem.card.parts[position].deciders()) if slips else []
    if not any(step.name in slips for step in behind):
        return None
    if asked_step(problem.card, problem.card.parts[position]) in slips:
        return None  # repeating a wrong answer is not following on from it
    try:
        return Working(problem.card, scope, slips).key_after_slips(position)
    except (Rejected, TooCostly):
        return None  # the slip leads nowhere, as with the root of a negative variance


def _carried(part: Part) -> Verdict:
    feedback = f"Right, given your earlier answer. Without that slip: {part.answer_text}"
    return Verdict(True, _sentence(feedback), carried=True, why=_sentence(feedback))


def _wrong(why: str, answer: str, mistake: str | None = None) -> Verdict:
    feedback = f"{_sentence(why or 'Not quite')} {_sentence(answer)}"
    return Verdict(False, feedback, mistake=mistake, why=why and _sentence(why))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _grade_number(
    reading: Reading, rule: PartRule, part: Part, key: NumericKey, carried: Key | None
) -> Verdict:
    value = reading.value
    if key.band.holds(value):
        return Verdict(True, _sentence(f"Right: {part.answer_text}"))
    keys = [key, carried] if isinstance(carried, NumericKey) else [key]
    if keys[-1].band.holds(value):
        return _carried(part)

    def wrong(why: str = "", name: str | None = None) -> Verdict:
        return _wrong(why, f"The answer is {part.answer_text}", name)

    paths = [mistake.value.path for mistake, _ in key.mistakes]
    listed = dict(zip(paths, part.mistakes, strict=True))
    matches = [
        (abs(band.value - value), listed[mistake.value.path])
        for each in keys
        for mistake, band in each.mistakes
        if band.holds(value) and mistake.value.path in listed
    ]
    if matches:
        return wrong(min(matches)[1].why, min(matches)[1].name)
    if any(_is_cut_short(reading, rule, each) for each in keys):
        return Verdict(False, f"Close, but too few digits. Answer {precision(rule)}.", retry=True)
    for each in keys:
        if value and each.band.holds(-value):
            return wrong("The size is right, but the sign is wrong.", "wrong sign")
        if value and (each.band.holds(value / 100) or _is_hundredth(value, each)):
            return wrong(_percent_slip(value, rule, part, each), "percent slip")
    return wrong()


def _is_cut_short(reading: Reading, rule: PartRule, key: NumericKey) -> bool:
    """Whether it is a right value, rounded further than was asked."""
    decimals, value = reading.decimals, reading.value
    if decimals is None or not value or (decimals <= 0 and abs(key.band.value) < 1):
        return False
    if decimals == 0 and not rule.exact and abs(value) >= 100:
        # 1200 may be 1234 to two digits; but 200 is no rounding of 249 worth a second try.
        digits = f"{abs(value):.0f}"
        decimals = max(len(digits.rstrip("0")), 2) - len(digits)
    if decimals >= key.decimals:
        return False
    slack = (10.0 ** -max(decimals, -300) - 10.0**-key.decimals) / 2
    return key.band.low - slack <= value <= key.band.high + slack


def _is_hundredth(value: float, key: NumericKey) -> bool:
    return key.band.holds(value * 100) or abs(value * 100 / (key.band.value or 1e300) - 1) < 0.005


def _percent_slip(value: float, rule: PartRule, part: Part, key: NumericKey) -> str:
    if abs(value) < abs(key.band.value):
        if part.unit == "%":
            return "That is the proportion; the question asks for a percentage."
        return "That is 100 times too small, as when a percentage is taken for a proportion."
    if 0 < abs(key.band.value) <= 1 and not part.unit:
        shown = as_asked(value, rule, max(key.decimals - 2, 0), "%")
        return f"That is a percentage without its sign. Type {shown}, or the proportion."
    return "That is 100 times too large, as when a proportion is taken for a percentage."


def _grade_choice(
    text: str, rule: PartRule, part: Part, key: int, carried: Key | None, scope: Scope
) -> Verdict:
    position = _read_choice(text, part.choices)
    if position is None:
        last = _LETTERS[len(part.choices) - 1]
        return Verdict(False, f"Type the letter of a choice, from a to {last}.", retry=True)
    chosen = part.order[position]
    if chosen == key:
        return Verdict(True, _sentence(f"Right: {part.answer_text}"))
    if chosen == carried:
        return _carried(part)
    why = fill(rule.choices[chosen].why, replace(scope, allowance=Allowance()))
    return _wrong(why, f"The answer is: {part.answer_text}")


def _read_choice(text: str, choices: Sequence[str]) -> int | None:
    def bare(choice: str) -> str:
        return re.sub(r"[\s$`\\]", "", choice).rstrip(".").casefold()

    # A lone letter is always the one that the choice is listed under.
    if len(text) == 1 and text in _LETTERS[: len(choices)]:
        return _LETTERS.index(text)
    if text.strip() in choices:
        return choices.index(text.strip())
    same = [position for position, choice in enumerate(choices) if bare(choice) == bare(text)]
    if len(same) == 1:
        return same[0]
    for position in range(len(choices)):
        if bare(text).strip("()") in (_LETTERS[position], str(position + 1)):
            return position
    from flashapp.text.terminal import plain

    drawn = [bare(plain(choice)) for choice in choices]  # as the learner reads them: β₁, not LaTeX
    return drawn.index(bare(text)) if drawn.count(bare(text)) == 1 else None
