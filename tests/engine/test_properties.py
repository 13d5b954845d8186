import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from statsmodels.regression.linear_model import OLS, WLS
from statsmodels.stats.outliers_influence import variance_inflation_factor
from statsmodels.stats.stattools import durbin_watson

from engine import ols
from engine.anova import partial_f
from engine.errors import ModelError
from engine.simulate import simulate

quick = settings(max_examples=40)


@st.composite
def problems(draw):
    """X, y, weights or None, and a generator for anything more."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    p = draw(st.integers(1, 6))
    controls = {"collinearity": draw(st.floats(0, 0.99)), "x_mean": draw(st.floats(-20, 20))}
    sample = simulate(rng, draw(st.integers(p + 4, 50)), p, **controls)
    weights = rng.uniform(0.2, 5, len(sample.y)) if draw(st.booleans()) else None
    return sample.X, sample.y, weights, rng


def close(ours, theirs):
    assert_allclose(ours, theirs, rtol=1e-7, atol=1e-9)


@quick
@given(problems(), st.booleans())
def test_the_hat_matrix_is_a_projection_whose_trace_is_the_rank(problem, collinear):
    X, y, _, rng = problem
    rank = X.shape[1]
    if collinear:
        X = np.column_stack([X, X @ rng.normal(size=rank)])
    fit = ols.fit(X, y)
    H = fit.hat_matrix()
    assert fit.rank == rank
    close(H, H.T)
    close(H @ H, H)
    close(H @ y, fit.fitted)
    close(H.diagonal(), fit.leverage)
    close(fit.leverage.sum(), rank)


@quick
@given(problems())
def test_residuals_are_orthogonal_to_x(problem):
    X, y, weights, _ = problem
    fit = ols.fit(X, y, weights)
    close(X.T @ (fit.residuals * (1 if weights is None else weights)), 0)
    close(fit.rss + fit.mss, fit.tss)


@quick
@given(problems())
def test_units_and_row_order_change_nothing(problem):
    X, y, weights, rng = problem
    scales = np.r_[1, 10 ** rng.uniform(-12, 12, X.shape[1] - 1)]
    order = rng.permutation(len(y))
    fit = ols.fit(X, y, weights)
    other = ols.fit(
        (X * scales)[order], 1e6 * y[order], None if weights is None else weights[order]
    )
    close(other.coef * scales / 1e6, fit.coef)
    for name in ("t", "p", "r2", "adj_r2", "f", "vif"):
        close(getattr(other, name), getattr(fit, name))
    for name in ("leverage", "rstudent", "cooks"):
        close(getattr(other, name), getattr(fit, name)[order])


@quick
@given(problems())
def test_estimates_agree_with_statsmodels(problem):
    X, y, weights, _ = problem
    fit = ols.fit(X, y, weights)
    theirs, smaller = (
        WLS(y, columns, 1.0 if weights is None else weights).fit() for columns in (X, X[:, :-1])
    )
    names = {
        "coef": "params", "se": "bse", "t": "tvalues", "p": "pvalues", "r2": "rsquared",
        "adj_r2": "rsquared_adj", "f": "fvalue", "f_p": "f_pvalue", "rss": "ssr",
        "tss": "centered_tss", "residuals": "resid", "log_likelihood": "llf",
    }  # fmt: skip
    for name, their_name in names.items():
        close(getattr(fit, name), getattr(theirs, their_name))
    close(fit.cov, theirs.cov_params())
    close(fit.confint(0.9), theirs.conf_int(0.1))
    test = partial_f(ols.fit(X[:, :-1], y, weights), fit)
    close((test.f, test.p, test.df), theirs.compare_f_test(smaller))
    predicted, expected = fit.predict(X[:2]), theirs.get_prediction(X[:2], weights=1)
    close(predicted.confidence, expected.conf_int())
    close(predicted.prediction, expected.conf_int(obs=True))


@quick
@given(problems())
def test_diagnostics_agree_with_statsmodels(problem):
    X, y, _, _ = problem
    fit, theirs = ols.fit(X, y), OLS(y, X).fit()
    influence = theirs.get_influence()
    close(fit.leverage, influence.hat_matrix_diag)
    close(fit.rstandard, influence.resid_studentized_internal)
    close(fit.rstudent, theirs.outlier_test()[:, 0])
    close(fit.cooks, influence.cooks_distance[0])
    close(fit.durbin_watson, durbin_watson(theirs.resid))
    close(fit.vif, [variance_inflation_factor(X, j) for j in range(1, X.shape[1])])
    close(ols.fit(np.roll(X, -1, axis=1), y).vif, fit.vif)


@quick
@given(problems())
def test_whole_weights_act_as_repeated_rows(problem):
    X, y, _, rng = problem
    counts = rng.integers(1, 4, len(y))
    X_long, y_long = X.repeat(counts, axis=0), y.repeat(counts)
    weighted, repeated = ols.fit(X, y, counts), ols.fit(X_long, y_long)
    for name in ("coef", "rss", "r2", "vif", "correlations"):
        close(getattr(weighted, name), getattr(repeated, name))
    close(repeated.correlations, np.corrcoef(np.column_stack([X_long[:, 1:], y_long]).T))
    close(weighted.hat_matrix() @ y, weighted.fitted)


def test_a_long_table_is_right_and_needs_little_memory():
    sample = simulate(np.random.default_rng(0), 20_001, 4, collinearity=0.5)
    X = np.column_stack([sample.X, sample.x.sum(axis=1)])
    tracemalloc.start()
    fit = ols.fit(X, sample.y)
    leverage = fit.leverage
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6 * X.nbytes
    assert fit.aliased.tolist() == [5]
    close(fit.coef[:5], np.linalg.lstsq(sample.X, sample.y)[0])
    close(leverage, (np.linalg.qr(sample.X).Q ** 2).sum(axis=1))


@pytest.mark.parametrize(
    ("X", "y", "weights", "message"),
    [
        ([1, 2], [1, 2], None, "X must be n by p"),
        ([[1], [2]], [1, np.nan], None, "row 2: a value is missing"),
        ([[1], [2]], [1, 2], [1, 0], "one weight above zero"),
        ([[1e200], [2]], [1, 2], None, "rescale it"),
    ],
)
def test_bad_arrays_are_refused(X, y, weights, message):
    with pytest.raises(ModelError, match=message):
        ols.fit(X, y, weights)


@quick
@given(st.integers(0, 10**6), st.integers(3, 30))
def test_the_columns_kept_are_those_that_raise_the_rank(seed, n):
    rng = np.random.default_rng(seed)
    X = rng.integers(-3, 4, (n, 6)) @ (rng.random((6, 12)) < 0.25)
    X, y = np.column_stack([np.ones(n), X]), rng.normal(size=n)
    ranks = [np.linalg.matrix_rank(X[:, : j + 1]) for j in range(13)]
    kept = np.diff(ranks, prepend=0) > 0
    fit = ols.fit(X, y)
    assert fit.aliased.tolist() == np.flatnonzero(~kept).tolist()
    close(fit.coef[kept], np.linalg.lstsq(X[:, kept], y)[0])
    close(fit.leverage, (X @ np.linalg.pinv(X, 1e-10)).diagonal())
