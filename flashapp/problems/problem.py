"""A live card and a seed make a problem."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from flashapp.problems.card import LiveCard, LiveError, PartRule
from flashapp.problems.drawing import Draw, draw
from flashapp.problems.key import NumericKey, Rejected
from flashapp.problems.numerals import fixed, write
from flashapp.problems.solution import default_hint, prepare_solution
from flashapp.problems.values import Allowance, Record, Scope, TooCostly, Value
from flashapp.problems.wording import fill, prepare


class Mistake(NamedTuple):
    value: float
    name: str
    why: str


@dataclass(frozen=True)
class Part:
    question: str
    answer: float | str
    answer_text: str
    _hint: Callable[[], str] = field(repr=False, compare=False)
    low: float | None = None
    high: float | None = None
    unit: str = ""
    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[str, ...] = ()
    order: tuple[int, ...] = ()  # where each choice stands in the card

    @cached_property
    def hint(self) -> str:
        return self._hint()


@dataclass(frozen=True, eq=False)
class Problem:
    card: LiveCard = field(repr=False)
    seed: int
    parts: tuple[Part, ...]
    draw: Draw = field(repr=False)
    _prompt: Callable[[], str] = field(repr=False)
    _solution: Callable[[Sequence[str]], str] = field(repr=False)

    @cached_property
    def prompt(self) -> str:
        return self._prompt()

    @cached_property
    def solution(self) -> str:
        return self._solution([part.answer_text for part in self.parts])

    @cached_property
    def givens(self) -> dict[str, Any]:
        """As JSON would hold them. R output is a mapping of its cells, with None where hidden."""
        names = (binding.name for binding in self.card.chain if binding.section == "givens")
        return {name: _plain(self.draw.scope.names[name]) for name in names}


def make_problem(card: LiveCard, seed: int) -> Problem:
    drawn = draw(card, seed)
    scope = drawn.scope
    scope.allowance = Allowance()
    try:
        parts = tuple(
            _numeric(card, rule, key, scope)
            if isinstance(key, NumericKey)
            else _choice(card, rule, key, scope)
            for rule, key in zip(card.parts, drawn.keys, strict=True)
        )
        prompt, solution = prepare(card.text, scope), prepare_solution(card, scope)
    except Rejected as rejection:
        raise LiveError([(rejection.path, rejection.cause)]) from None
    except TooCostly:
        raise LiveError([(("text",), "the placeholders take too much work")]) from None
    return Problem(card, seed, parts, drawn, prompt, solution)


def _hint(card: LiveCard, rule: PartRule, scope: Scope) -> Callable[[], str]:
    return prepare(rule.hint, scope) if rule.hint else partial(default_hint, card, rule, scope)


def precision(rule: PartRule) -> str:
    if rule.exact:
        return "exactly"
    if rule.decimals is None:
        return f"to {rule.digits} significant digit{'s' * (rule.digits != 1)}"
    if rule.decimals == 0:
        return "to the nearest whole number"
    return f"to {rule.decimals} decimal place{'s' * (rule.decimals != 1)}"


def as_asked(value: float, rule: PartRule, decimals: int, unit: str) -> str:
    number = write(value) if rule.exact else fixed(value, decimals).text
    return number + (unit if unit in ("", "%") else f" {unit}")


def _numeric(card: LiveCard, rule: PartRule, key: NumericKey, scope: Scope) -> Part:
    unit, ask = fill(rule.unit, scope), fill(rule.ask, scope)
    in_unit = " as a percentage," if unit == "%" else f" in {unit}," if unit else ""
    gap = "\n\n" if ask.endswith(("```", "$$", "|")) else " "
    keep = f", keeping {card.working_digits} digits as you work" * (card.working_digits > 3)
    return Part(
        question=f"{ask}{gap}Answer{in_unit} {precision(rule)}{keep}.",
        answer=key.band.value,
        answer_text=as_asked(key.band.value, rule, key.decimals, unit),
        _hint=_hint(card, rule, scope),
        low=key.band.low,
        high=key.band.high,
        unit=unit,
        mistakes=tuple(
            Mistake(band.value, wrong.name, fill(wrong.why, scope)) for wrong, band in key.mistakes
        ),
    )


def _choice(card: LiveCard, rule: PartRule, key: int, scope: Scope) -> Part:
    texts = [fill(choice.text, scope) for choice in rule.choices]
    if len(set(texts)) < len(texts):
        raise Rejected((*rule.path, "choices"), "two choices read the same; add a `require`")
    for choice in rule.choices:
        prepare(choice.why, scope)  # so that grading cannot be the first to meet a fault
    order = list(range(len(texts)))
    right = rule.choices[key].when
    if right and right.tree.text == "true":  # its place alone would give it away
        order = scope.rng.permutation(len(texts)).tolist()
    return Part(
        question=fill(rule.ask, scope),
        answer=texts[key],
        answer_text=texts[key],
        _hint=_hint(card, rule, scope),
        choices=tuple(texts[position] for position in order),
        order=tuple(order),
    )


def _plain(value: Value) -> Any:
    if isinstance(value, Record):
        return {name: _plain(cell) for name, cell in value.fields.items()}
    if isinstance(value, np.ndarray):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        if np.isnan(value):
            return None
        return int(value) if value.is_integer() and abs(value) < 1e15 else float(value)
    return bool(value) if isinstance(value, bool | np.bool_) else str(value)
