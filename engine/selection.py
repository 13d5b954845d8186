"""Forward, backward and mixed selection of a model's terms."""

import math
from dataclasses import dataclass
from typing import Literal

from engine import ols
from engine.anova import partial_f
from engine.errors import ModelError
from engine.formula import Term
from engine.model import Model


@dataclass(frozen=True)
class Step:
    change: str  # "+ x1" or "- x2"
    score: float  # the criterion after the step, or the term's p-value


@dataclass(frozen=True)
class Selection:
    steps: list[Step]
    terms: list[str]
    formula: str
    fit: ols.Fit  # on the same rows as the model that was searched


def select(
    model: Model,
    direction: Literal["forward", "backward", "mixed"] = "backward",
    criterion: Literal["aic", "bic", "p"] = "aic",
    *,
    enter: float = 0.05,
    leave: float = 0.10,
) -> Selection:
    """Search the terms of `model`, one at a time. Forward and mixed start with none of them.

    As in R's step(), an interaction is never in without the terms that it contains.
    """
    if direction not in ("forward", "backward", "mixed") or criterion not in ("aic", "bic", "p"):
        raise ModelError("choose forward, backward or mixed selection, by aic, bic or p")
    formula, full = model.formula, model.fit
    if not (0 < enter < 1 and 0 < leave < 1):
        raise ModelError("enter and leave are p-values, so they must lie between 0 and 1")
    if not full.intercept or not full.rss:
        raise ModelError("selection needs a model with an intercept and some residual variation")

    def fit_of(terms: frozenset[Term]) -> ols.Fit:
        spans = (model.design.spans[formula.label(term)] for term in terms)
        columns = sorted(column for span in spans for column in span)
        return ols.fit(full.X[:, [0, *columns]], full.y, full.weights, intercept=True)

    def judge(term: Term) -> tuple[float, float]:
        """The score of adding or dropping a term, and its merit: above zero if worth doing."""
        other, adding = fit_of(chosen ^ {term}), term not in chosen
        if other.rank == current.rank:  # an aliased term explains nothing
            return math.nan, -math.inf if adding else math.inf
        if criterion != "p":
            score: float = getattr(other, criterion)
            return score, getattr(current, criterion) - score
        test = partial_f(current, other) if adding else partial_f(other, current)
        if not adding:
            return test.p, (test.p > leave) * (1 + test.p)
        # Below 1, so that dropping comes first. Among p-values that underflow, the best fit wins.
        gain = test.sum_sq / current.rss
        return test.p, (math.log(enter / test.p) / 1e3 if test.p > 1e-300 else 0.9 + gain / 20)

    chosen = frozenset(formula.terms if direction == "backward" else ())
    current, seen, steps = fit_of(chosen), {chosen}, []
    while True:
        moves = {
            term: judge(term)
            for term in formula.terms
            if chosen ^ {term} not in seen and _may_change(term, chosen, formula.terms, direction)
        }
        best = max(moves, key=lambda term: moves[term][1], default=None)
        if best is None or moves[best][1] <= 0:
            break
        steps.append(
            Step(f"{'-' if best in chosen else '+'} {formula.label(best)}", moves[best][0])
        )
        chosen ^= {best}
        current = fit_of(chosen)
        seen.add(chosen)
    labels = [formula.label(term) for term in formula.terms if term in chosen]
    return Selection(steps, labels, f"{formula.response.text} ~ {' + '.join(labels) or 1}", current)


def _may_change(term: Term, chosen: frozenset[Term], scope: tuple[Term, ...], way: str) -> bool:
    if term in chosen:
        return way != "forward" and not any(term < other for other in chosen)
    return way != "backward" and all(other in chosen for other in scope if other < term)
