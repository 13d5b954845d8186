import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS

from engine.errors import ModelError
from engine.model import lm
from engine.selection import select
from engine.simulate import simulate


def textbook_steps(sample, direction):
    """Selection by statsmodels' t tests: enter below 0.05, leave above 0.10."""

    def p_values(columns):
        fit = OLS(sample.y, sample.X[:, [0, *columns]]).fit()
        return dict(zip(columns, fit.pvalues[1:], strict=True))

    every = range(1, sample.X.shape[1])
    chosen = list(every) if direction == "backward" else []
    while True:
        inside = p_values(chosen)
        outside = {j: p_values([*chosen, j])[j] for j in every if j not in chosen}
        if direction != "forward" and max(inside.values(), default=0) > 0.10:
            chosen.remove(j := max(inside, key=inside.get))
            yield f"- x{j}", pytest.approx(inside[j])
        elif direction != "backward" and min(outside.values(), default=1) < 0.05:
            chosen.append(j := min(outside, key=outside.get))
            yield f"+ x{j}", pytest.approx(outside[j])
        else:
            return


@pytest.mark.parametrize(
    ("direction", "signs"), [("forward", "+"), ("backward", "-"), ("mixed", "+-")]
)
def test_selection_by_p_value_follows_the_textbook(direction, signs):
    seen = set()
    for seed in range(25):
        rng = np.random.default_rng(seed)
        sample = simulate(rng, 60, 6, signal=0.85, active=2, collinearity=0.2)
        # A stand-in for the true predictors enters first, and may leave once they are in.
        sample.x[:, -1] = sample.X @ sample.beta + rng.normal(size=60)
        steps = select(lm("y ~ .", sample.data), direction, "p").steps
        assert [(s.change, s.score) for s in steps] == list(textbook_steps(sample, direction))
        seen |= {step.change[0] for step in steps}
    assert seen == set(signs)


def test_forward_selection_tells_apart_p_values_too_small_for_a_float():
    rng = np.random.default_rng(0)
    y = rng.normal(size=3000)
    data = {"y": y, "weak": y + rng.normal(size=3000) / 2, "strong": y + rng.normal(size=3000) / 9}
    assert select(lm("y ~ .", data), "forward", "p").steps[0].change == "+ strong"


def test_an_aliased_term_is_dropped_first():
    data = simulate(np.random.default_rng(0), 40, 2, signal=0.9).data
    chosen = select(lm("y ~ x1 + x2 + I(2 * x2)", data))
    assert (len(chosen.steps), chosen.fit.rank, len(chosen.fit.aliased)) == (1, 3, 0)


def test_selection_refuses_what_it_cannot_search():
    data = simulate(np.random.default_rng(0), 10, 2).data
    with pytest.raises(ModelError, match="needs a model with an intercept"):
        select(lm("y ~ 0 + x1", data))
    with pytest.raises(ModelError, match="choose forward"):
        select(lm("y ~ x1", data), "both")
