"""Draws a card until the numbers make a fair problem."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from flashapp.problems.card import Binding, KeyPath, LiveCard, LiveError
from flashapp.problems.dataset import read_dataset
from flashapp.problems.evaluation import evaluate
from flashapp.problems.key import Key, NumericKey, Rejected, Working, check_fair, located
from flashapp.problems.numerals import Written, decimals_for, is_short, write
from flashapp.problems.values import (
    Allowance,
    Exhibit,
    Record,
    Scope,
    TooCostly,
    Undefined,
    Value,
    tidy,
    truth,
)
from flashapp.problems.writing import MAX_SHOWN

MAX_ATTEMPTS = 600
MAX_FAULTS = 40


class Draw(NamedTuple):
    scope: Scope
    keys: list[Key]
    story: int
    rejections: list[Rejected]


def draw(card: LiveCard, seed: int) -> Draw:
    rng = np.random.default_rng([abs(seed), int(seed < 0)])
    # The story is kept through the redraws, so that no story crowds out another.
    story = int(rng.integers(len(card.stories)))
    start = {name: _from_story(value) for name, value in card.stories[story].items()}
    if card.data:
        start["data"] = read_dataset(card.data)
    allowance, rejections, faults = Allowance(), list[Rejected](), 0
    while len(rejections) < MAX_ATTEMPTS and faults < MAX_FAULTS:
        scope = Scope(dict(start), card.symbols, allowance, rng, card.working_digits)
        try:
            return Draw(scope, _attempt(card, scope), story, rejections)
        except Rejected as rejection:
            rejections.append(rejection.with_traceback(None))
            faults += rejection.faulty
        except TooCostly:
            break
    if not rejections:
        raise LiveError([((), "the card takes too much work to draw; use less data")])
    if faulty := [rejection for rejection in rejections if rejection.faulty]:
        raise LiveError([(faulty[0].path, faulty[0].cause)])
    path, cause = commonest(rejections)
    raise LiveError([(path, f"no fair draw in {len(rejections)} tries: {cause}")])


def commonest(rejections: list[Rejected]) -> tuple[KeyPath, str]:
    return Counter((r.path, r.cause) for r in rejections).most_common(1)[0][0]


def _from_story(value: Value) -> Value:
    if not isinstance(value, list):
        return value
    if all(isinstance(item, float) for item in value):
        return tidy(np.array(value, dtype=float))
    return tidy(np.array([item.text if isinstance(item, Written) else item for item in value]))


def _attempt(card: LiveCard, scope: Scope) -> list[Key]:
    for binding in card.chain:
        _bind(binding, scope)
    keys, working = [], Working(card, scope)
    for part in card.parts:
        key = working.key(part)
        if isinstance(key, NumericKey):
            check_fair(part, key)
        keys.append(key)
    return keys


def _bind(binding: Binding, scope: Scope) -> None:
    with located(binding.expression.path):
        value = evaluate(binding.expression.tree, scope)
        scope.names[binding.name] = _as_shown(value) if binding.section == "givens" else value
    for condition in binding.requires:
        with located(condition.path):
            if not truth(evaluate(condition.tree, scope)):
                raise Rejected(condition.path, "this condition is not met")


def _as_shown(value: Value) -> Value:
    """A given is worth exactly what the learner reads, even if the card forgot to round it."""
    if isinstance(value, float):
        return Written(write(value))
    if isinstance(value, np.ndarray) and value.dtype.kind == "f":
        if value.size > MAX_SHOWN:
            raise Undefined(f"a given is over the limit of {MAX_SHOWN} numbers; put it under draw")
        cells = value.ravel().tolist()
        if np.isnan(value).any():
            raise Undefined("this column has hidden or empty cells; pick the ones that are shown")
        if all(map(is_short, cells)):
            return np.reshape([float(f"{cell:.13g}") for cell in cells], value.shape)
        return np.round(value, max(decimals_for(np.abs(value).max(), 4), 0)) + 0.0
    if isinstance(value, Record) and not isinstance(value, Exhibit):
        raise Undefined("a fit or a data set cannot be a given; put it under draw")
    return value
