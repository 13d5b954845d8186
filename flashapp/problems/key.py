"""The key to each part: the right answer, the band accepted around it, and the known mistakes."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from flashapp.problems.band import Span, span_of
from flashapp.problems.card import Expression, KeyPath, LiveCard, MistakeRule, PartRule
from flashapp.problems.evaluation import evaluate
from flashapp.problems.numerals import decimals_for, is_short, round_half_up, write
from flashapp.problems.values import Record, Scope, Undefined, Unfair, Value, truth

MAX_WIDTH = 0.02


class Rejected(Exception):
    """A draw that cannot be used. It is `faulty` if the card should not have let it happen."""

    def __init__(self, path: KeyPath, cause: str, *, faulty: bool = False) -> None:
        self.path, self.cause, self.faulty = path, cause, faulty


@contextmanager
def located(path: KeyPath) -> Iterator[None]:
    try:
        yield
    except (Undefined, Unfair) as error:
        raise Rejected(path, str(error), faulty=isinstance(error, Undefined)) from None


class Band(NamedTuple):
    value: float
    low: float
    high: float

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


class NumericKey(NamedTuple):
    band: Band
    decimals: int
    mistakes: list[tuple[MistakeRule, Band]]


Key = NumericKey | int  # a choice's key is its position


class Working:
    """Works the steps from the givens. `slips` replaces steps with the learner's own answers."""

    def __init__(self, card: LiveCard, scope: Scope, slips: Mapping[str, float] = {}) -> None:
        self.card, self.slips = card, slips
        self.scope = replace(scope, names=dict(scope.names)) if slips else scope
        self.spans = dict(_shortened_givens(card, scope))
        self.as_asked: dict[str, int] = {}

    def key(self, part: PartRule) -> Key:
        """Ask in the parts' order: each may start from the answers before it."""
        return self.numeric(part, part.answer) if part.answer else self.choice(part)

    def key_after_slips(self, position: int) -> Key:
        for part in self.card.parts[:position]:
            with suppress(Rejected):
                self.key(part)
        return self.key(self.card.parts[position])

    def span(self, expression: Expression) -> Span:
        for step in self.card.steps_behind([expression]):
            if step.name in self.spans:
                continue
            with located(step.expression.path):
                if step.name in self.slips:
                    span = Span.exact(self.slips[step.name], computed=True)
                else:
                    span = span_of(step.expression.tree, self.scope, self.spans)
            if step.name in self.as_asked and step.name not in self.slips:
                ends = _band(span, self.as_asked[step.name])
                low, high = _rounded_inside(ends, self.as_asked[step.name])
                span = Span(span.value, min(low, span.low), max(high, span.high), True)
            self.spans[step.name], self.scope.names[step.name] = span, span.value
        with located(expression.path):
            return span_of(expression.tree, self.scope, self.spans)

    def number(self, expression: Expression, exact: bool) -> Span:
        span = Span.exact(self.plainly(expression)) if exact else self.span(expression)
        if not isinstance(span.value, float) or abs(span.value) > 1e300:
            cause = "this must come to a single number; [2, 9] is a list, and integer(2, 9) a draw"
            raise Rejected(expression.path, cause, faulty=True)
        return span

    def plainly(self, expression: Expression) -> Value:
        if self.slips:
            for step in self.card.steps_behind([expression]):
                with located(step.expression.path):
                    value = evaluate(step.expression.tree, self.scope)
                self.scope.names[step.name] = self.slips.get(step.name, value)
        with located(expression.path):
            return evaluate(expression.tree, self.scope)

    def numeric(self, part: PartRule, answer: Expression) -> NumericKey:
        span = self.number(answer, part.exact)
        for route in part.also:
            other = self.number(route, part.exact)
            if math.isclose(other.value, span.value, rel_tol=1e-9):
                span = span._replace(low=min(span.low, other.low), high=max(span.high, other.high))
            elif not self.slips:
                raise Rejected(route.path, "this route does not reach the answer", faulty=True)
        if part.exact:
            if not is_short(span.value):
                raise Rejected(answer.path, "the exact answer has too many digits to type")
            decimals = decimals_for(span.value, 11)
        elif part.decimals is None:
            rounded = round_half_up(span.value, decimals_for(span.value, part.digits))
            decimals = decimals_for(rounded, part.digits)
        else:
            decimals = part.decimals
        mistakes = []
        for rule in part.mistakes:
            with located(rule.value.path):
                applies = rule.when is None or truth(self.plainly(rule.when))
            try:
                if applies:
                    mistakes.append((rule, _band(self.number(rule.value, part.exact), decimals)))
            except Rejected:
                if not self.slips:
                    raise
        if name := asked_step(self.card, part):
            self._go_on_from(name, decimals)
        return NumericKey(_band(span, decimals), decimals, mistakes)

    def _go_on_from(self, name: str, decimals: int) -> None:
        """Later parts may start from this answer as it was asked for, however few its digits."""
        self.as_asked[name] = decimals
        stale = {name}
        for step in self.card.steps.values():
            if step.name in stale or stale & step.expression.names:
                stale.add(step.name)
                self.spans.pop(step.name, None)

    def choice(self, part: PartRule) -> int:
        right = []
        for position, choice in enumerate(part.choices):
            if choice.when:
                with located(choice.when.path):
                    if truth(self.span(choice.when).value):
                        right.append(position)
        right = right or [index for index, choice in enumerate(part.choices) if choice.otherwise]
        if len(right) != 1:
            cause = "more than one choice is right" if right else "no choice is right"
            raise Rejected((*part.path, "choices"), cause)
        return right[0]


def _shortened_givens(card: LiveCard, scope: Scope) -> Iterator[tuple[str, Span]]:
    """The givens that a learner need not copy as shown: critical values, and R's cells."""
    givens = [binding for binding in card.chain if binding.section == "givens"]
    printouts = {given.name for given in givens if isinstance(scope.names[given.name], Record)}
    for given in givens:
        value = scope.names[given.name]
        if any(node.text.endswith("_quantile") for node in given.expression.tree.walk()):
            # Another table may give more digits of it, or fewer.
            half = _unit(len(write(value).partition(".")[2])) / 2 if isinstance(value, float) else 0
            yield given.name, Span(value, value - half, value + half, True)
        elif given.expression.names & printouts and isinstance(value, float):
            yield given.name, Span.exact(value, computed=True)


def asked_step(card: LiveCard, part: PartRule) -> str | None:
    """The step that this part asks for, which is what lets an error in it be carried forward."""
    if part.answer is None:
        return None
    tree = part.answer.tree
    if tree.kind == "name":
        return tree.text if tree.text in card.steps else None
    return next((name for name, step in card.steps.items() if step.expression.tree == tree), None)


def _band(span: Span, decimals: int) -> Band:
    half, asked = _unit(decimals) / 2, round_half_up(span.value, decimals)
    # Trimming float noise lets an exact half be rounded either way.
    low, high = round(span.low - half, decimals + 6), round(span.high + half, decimals + 6)
    return Band(float(span.value), min(low, asked, span.value), max(high, asked, span.value))


def _unit(decimals: int) -> float:
    return 10.0**-decimals


def _rounded_inside(band: Band, decimals: int) -> tuple[float, float]:
    """The least and greatest numbers in the band that have this many decimals."""
    half = _unit(decimals) * 0.499999
    return round(band.low + half, decimals), round(band.high - half, decimals)


def check_fair(part: PartRule, key: NumericKey) -> None:
    band, unit = key.band, _unit(key.decimals)
    reach = max(band.high - band.value, band.value - band.low)
    if reach > max(MAX_WIDTH * abs(band.value), unit):
        raise Rejected((*part.path, "answer"), "honest rounding moves the answer by more than 2%")
    if band.value and not round_half_up(band.value, key.decimals):
        raise Rejected((*part.path, "answer"), "the answer rounds to zero; ask for more decimals")
    coarser = round_half_up(band.value, key.decimals - 1)
    for rule, wrong in key.mistakes:
        low, high = _rounded_inside(wrong, key.decimals)
        low, high = min(low, wrong.low + unit / 2), max(high, wrong.high - unit / 2)
        # The key with a digit too few earns another try, so it must not look like a mistake.
        if (low <= band.high and band.low <= high) or (key.decimals > 1 and wrong.holds(coarser)):
            raise Rejected(rule.value.path, "this mistake comes too close to the right answer")
