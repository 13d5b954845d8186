"""Analysis of variance: the partial F test, and R's sequential sums of squares."""

from dataclasses import dataclass

import numpy as np

from engine.distributions import f_tail
from engine.errors import ModelError
from engine.model import Model
from engine.ols import Fit, ratio


@dataclass(frozen=True)
class FTest:
    """What `df` more coefficients explain, against the larger model's residual variance."""

    df: int
    sum_sq: float
    f: float
    df_resid: int

    @property
    def p(self) -> float:
        return f_tail(self.f, self.df, self.df_resid)


def _test(df: int, sum_sq: float, full: Fit) -> FTest:
    return FTest(df, sum_sq, ratio(sum_sq / df, full.rse**2), full.df_resid)


def partial_f(reduced: Fit, full: Fit) -> FTest:
    """Test the coefficients that `full` adds. Models that are not nested are refused."""
    if reduced.n != full.n:
        raise ModelError(
            f"the models use different rows ({reduced.n} and {full.n}); "
            "fit both to the rows that are complete for the larger one"
        )
    if not np.array_equal(reduced.y, full.y):
        raise ModelError("the models have different responses, so an F test cannot compare them")
    if not np.array_equal(np.asarray(reduced.weights), np.asarray(full.weights)):
        raise ModelError("the models have different weights, so an F test cannot compare them")
    if not full.spans(reduced.X):
        raise ModelError(
            "the models are not nested: the smaller has a term that the larger lacks; "
            "compare their AIC instead"
        )
    if reduced.rank == full.rank:
        raise ModelError("the two models are the same, so there is nothing to test")
    gain = reduced.weighted_residuals - full.weighted_residuals
    return _test(full.rank - reduced.rank, float(gain @ gain), full)


def sequential(model: Model) -> dict[str, FTest]:
    """Each term after those before it (type I). A wholly aliased term is left out, as in R."""
    solution = model.fit.solution
    tests = {}
    for label, span in model.design.spans.items():
        effects = solution.effects[(solution.kept >= span.start) & (solution.kept < span.stop)]
        if len(effects):
            tests[label] = _test(len(effects), float(effects @ effects), model.fit)
    return tests
