import numpy as np
import pytest
from pytest import approx

from engine import ols
from engine.errors import ModelError
from engine.model import lm
from engine.simulate import simulate


def large(p=1, **controls):
    return simulate(np.random.default_rng(1), 40_000, p, **controls)


def errors(sample):
    return (sample.y - sample.X @ sample.beta) / sample.sigma


def test_a_seed_fixes_the_data():
    first, again, other = (simulate(np.random.default_rng(seed), 9, 2).y for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize(("signal", "collinearity"), [(0, 0), (0.3, -0.4), (0.9, 0.8)])
def test_signal_collinearity_and_scale(signal, collinearity):
    scale = {"sigma": 2, "intercept": 7, "x_mean": 3, "x_sd": 4}
    sample = large(3, signal=signal, collinearity=collinearity, active=2, **scale)
    fit = ols.fit(sample.X, sample.y)
    assert fit.r2 == approx(signal, abs=0.015)
    assert fit.correlations[np.triu_indices(3, 1)] == approx(collinearity, abs=0.02)
    assert (np.abs(fit.coef - sample.beta) < 4 * fit.se).all()
    assert (sample.beta[0], sample.beta[3]) == (7, 0)
    assert (fit.rse, sample.x.mean(), sample.x.std()) == approx((2, 3, 4), rel=0.02)


def test_curvature():
    fit = lm("y ~ x1 + I(x1^2)", large(curvature=-1.5).data).fit
    assert fit.coef[2] == approx(-1.5 / 2**0.5, abs=0.02)


def test_unequal_variance():
    sample = large(unequal_variance=0.6)
    growth = np.polyfit(sample.x[:, 0], np.log(np.abs(errors(sample))), 1)[0]
    assert growth * np.sign(sample.beta[1]) == approx(0.6, abs=0.03)
    assert errors(sample).var() == approx(1, abs=0.1)


def test_autocorrelation():
    sample = large(autocorrelation=0.7)
    fit = ols.fit(sample.X, sample.y)
    assert (fit.durbin_watson, fit.rse) == approx((2 * (1 - 0.7), 1), abs=0.03)


def test_outliers_and_leverage_points_are_the_rows_named():
    sample = simulate(np.random.default_rng(1), 300, 2, outliers=3, leverage=2)
    fit = ols.fit(sample.X, sample.y)
    assert sorted(np.argsort(np.abs(fit.rstudent))[-3:]) == sample.outlier_rows.tolist()
    assert sorted(np.argsort(fit.leverage)[-2:]) == sample.leverage_rows.tolist()


def test_groups_and_interactions():
    sample = large(groups=3, group_effect=1.5, interaction=0.5)
    assert np.ptp(np.unique(sample.group, return_counts=True)[1]) <= 1
    assert lm("y ~ x1 * group", sample.data).fit.coef[2:] == approx([1.5, 3, 0.5, 1], abs=0.05)
    assert lm("y ~ x1 * x2", large(2, interaction=-1).data).fit.coef[3] == approx(-1, abs=0.03)


@pytest.mark.parametrize(
    ("name", "value"),
    {
        "signal": 1, "active": 2, "collinearity": 1, "autocorrelation": -1, "outliers": 11,
        "unequal_variance": 9, "leverage": -1, "groups": 11, "interaction": 1, "sigma": 0,
    }.items(),
)  # fmt: skip
def test_a_control_out_of_range_is_named(name, value):
    with pytest.raises(ModelError, match=name):
        simulate(np.random.default_rng(0), 10, **{name: value})
