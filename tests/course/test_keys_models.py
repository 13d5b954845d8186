"""The keys of topics 6 to 10, worked out again from what the learner sees, without the engine.

Where a card gives only summaries, data with those summaries are made and handed to statsmodels.
"""

import os
import re
from itertools import combinations

import numpy as np
import pytest
from numpy.polynomial import Polynomial
from scipy import linalg, optimize, spatial, stats

from flashapp.decks.reader import read_deck
from flashapp.problems.problem import make_problem
from tests.problems.cards import COURSE, built_in

SEEDS = range(int(os.environ.get("FLASHAPP_LIVE_SEEDS", "5")))
SOLVERS = {}


def solves(card_id):
    """A solver returns each part's key. For a choice, that is words only the right one holds."""
    return lambda solver: SOLVERS.setdefault(card_id, solver)


def ols(y, X):
    from statsmodels.regression.linear_model import OLS

    return OLS(np.asarray(y, float), np.asarray(X, float)).fit()


def with_ones(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns])


def design(n, p):
    """An intercept and p orthonormal predictors, and a unit vector at right angles to them."""
    basis = linalg.qr(with_ones(np.random.default_rng(0).normal(size=(n, p + 1))))[0]
    return with_ones(basis[:, 1 : p + 1]), basis[:, p + 1]


def fit_with(n, p, explained, rss):
    X, away = design(n, p)
    return ols(np.sqrt(explained) * X[:, -1] + np.sqrt(rss) * away, X)


def partial_f(n, p, q, drop, rss):
    full = fit_with(n, p, drop, rss)
    return full.compare_f_test(ols(full.model.endog, full.model.exog[:, :-q]))[0]


def forecast(n, h0, s, y_hat=0.0):
    """A prediction from a line with this residual standard error, at a point with this h0."""
    X, away = design(n, 1)
    fit = ols(y_hat + s * np.sqrt(n - 2) * away, X)
    return fit.get_prediction([[1, np.sqrt(h0 - 1 / n)]])


def as_printed(shown, quantile):
    assert shown == pytest.approx(quantile, abs=0.00501)
    return shown


def rows(text):
    """The body of the table in this text."""
    lines = [line.strip("|").split("|") for line in text.splitlines() if line.startswith("|")]
    return [[cell.strip().replace("\\", "") for cell in line] for line in lines[2:]]


def columns(text):
    return np.array(rows(text), float).T


def printed_rows(text):
    """The coefficient table of R's summary: estimate, standard error, t and p for each term."""
    found = re.findall(r"^(\S+) +(-?[\d.]+) +([\d.]+) +(-?[\d.]+) +<? ?([\d.e-]+)$", text, re.M)
    return {term: [float(cell) for cell in cells] for term, *cells in found}


def caught(pattern, text):
    return re.search(pattern, text, re.S)[1]


def neighbours_mean(points, y, at, k):
    distances, near = spatial.KDTree(points).query(at, k + 1)
    assert distances[k] > distances[k - 1]
    return y[near[:k]].mean()


@solves("matrix.design.live")
def _(text, n, **_):
    X, _ = design(n, len(caught(r"variables: (.*?)\.", text).split(",")))
    return X.shape[1], X.size


@solves("matrix.normal-equations.live")
def _(text, **_):
    x, y = columns(text)
    model = ols(y, with_ones(x))
    gram = np.linalg.inv(model.normalized_cov_params)
    return gram[0, 1], gram[1, 1], (gram @ model.params)[1]


@solves("matrix.solution.live")
def _(text, X, y):
    return [ols(y, X).params[1]]


@solves("matrix.hat.live")
def _(text, X, d, M, i, j):
    assert np.array(M) / d == pytest.approx(np.linalg.inv(np.transpose(X) @ X))
    return [ols(np.eye(3)[j - 1], X).fittedvalues[i - 1]]


@solves("matrix.residuals.live")
def _(text, H, y, i):
    X = linalg.orth(H, rcond=1e-9)
    assert X.shape == (4, 2)
    return ols(y, X).fittedvalues[i - 1], ols(y, X).resid[i - 1]


@solves("matrix.variance-rule.live")
def _(text, S, a, b):
    return [np.sum((linalg.cholesky(S) @ [a, b]) ** 2)]


@solves("matrix.sigma-estimate.live")
def _(text, C, n, rss, j):
    X, away = design(n, 2)
    X[:, 0] /= np.sqrt(n)
    fit = ols(np.sqrt(rss) * away, X @ linalg.cholesky(np.linalg.inv(C)))
    return fit.scale, fit.bse[j]


@solves("test.f-formula.live")
def _(text, rss, tss, n, p):
    return [fit_with(n, p, tss - rss, rss).fvalue]


@solves("test.f-formula.live-output")
def _(text, **_):
    p = len(printed_rows(text)) - 1
    r2 = float(caught(r"Multiple R-squared: +([\d.]+)", text))
    return [fit_with(int(caught(r"on (\d+) degrees", text)) + p + 1, p, r2, 1 - r2).fvalue]


@solves("test.f-formula.live-backwards")
def _(text, p, df, F):
    n = next(n for n in range(df, df + 20) if fit_with(n, p, 1, 1).df_resid == df)
    return n, optimize.brentq(lambda r2: fit_with(n, p, r2, 1 - r2).fvalue - F, 0.001, 0.999)


@solves("test.f-decision.live")
def _(text, n, p, F, F_star):
    fit = fit_with(n, p, 1, 1)
    null = stats.f(fit.df_model, fit.df_resid)
    as_printed(F_star, null.isf(0.05))
    return fit.df_model, fit.df_resid, "at least one" if null.sf(F) < 0.05 else "Too little"


@solves("test.partial-f-formula.live")
def _(text, n, k, q, rss, rss0, F_star):
    F, null = partial_f(n, k + q, q, rss0 - rss, rss), stats.f(q, n - k - q - 1)
    as_printed(F_star, null.isf(0.05))
    return F, "At least one" if null.sf(F) < 0.05 else "chance"


@solves("test.coefficient-ci.live")
def _(text, n, p, se, b, **_):
    df = fit_with(n, p, 1, 1).df_resid
    table = {row: as_printed(t, stats.t.isf(0.025, row)) for row, t in columns(text).T}
    significant = 2 * stats.t.sf(abs(b) / se, df) < 0.05
    return table[df] * se, ("positive" if b > 0 else "negative") if significant else "zero"


@solves("test.many-tests.live")
def _(text, alpha, m):
    return stats.binom.mean(m, alpha), stats.binom.sf(0, m, alpha)


@solves("select.forward.live")
def _(text, **_):
    rss = {model: float(cell) for model, cell in rows(text)}
    singles = [model for model in rss if "+" not in model]
    first = min(singles, key=rss.get)
    pairs = [" + ".join(pair) for pair in combinations(singles, 2) if first in pair]
    return first, min(pairs, key=rss.get)


@solves("select.backward.live")
def _(text, level, **_):
    slopes = printed_rows(text)
    del slopes["(Intercept)"]
    assert len(slopes) == 4
    weakest = max(slopes, key=lambda term: slopes[term][3])
    assert abs(slopes[weakest][2]) == min(abs(cells[2]) for cells in slopes.values())
    return [f"`{weakest}`" if slopes[weakest][3] > level else "Stop"]


@solves("predict.point.live")
def _(text, a, b, **_):
    return [np.dot([float(estimate) for _, estimate in rows(text)], [1, a, b])]


@solves("predict.confidence-interval.live")
def _(text, n, x_bar, sxx, x0, s, t_star):
    X, away = design(n, 1)
    fit = ols(s * np.sqrt(n - 2) * away, with_ones(x_bar + np.sqrt(sxx) * X[:, 1]))
    (se,) = fit.get_prediction([[1, x0]]).se_mean
    return se, 2 * as_printed(t_star, stats.t.isf(0.025, fit.df_resid)) * se


@solves("predict.prediction-interval.live")
def _(text, y_hat, s, h0, df, t_star):
    as_printed(t_star, stats.t.isf(0.025, df))
    prediction = forecast(df + 2, h0, s, y_hat)
    return [prediction.conf_int(obs=True, alpha=2 * stats.t.sf(t_star, df))[0, 1]]


@solves("predict.why-wider.live")
def _(text, y_hat, s, se_fit, t_star):
    prediction = forecast(30, (se_fit / s) ** 2, s)
    if "range for the average" in text:
        return "confidence", t_star * prediction.se_mean[0]
    return "prediction", t_star * prediction.se_obs[0]


@solves("factor.baseline.live")
def _(text, L1, L2):
    numeric = len(caught(r"predictors \((.*?)\)", text).split(","))
    rng = np.random.default_rng(0)
    first, second = (np.eye(L)[rng.integers(L, size=300)] for L in (L1, L2))
    whole = with_ones(first, second, rng.normal(size=(300, numeric)))
    return np.linalg.matrix_rank(with_ones(first)) - 1, np.linalg.matrix_rank(whole)


@solves("factor.coefficient-meaning.live")
def _(text, **_):
    terms = [term for term, _ in rows(text)]
    means = with_ones(np.eye(3)[:, 1:]) @ [float(estimate) for _, estimate in rows(text)]
    baseline = terms.index(caught(r"with (\w+) as the baseline", text))
    other = terms.index(caught(r"coefficient of (\w+) now", text))
    kept = [other, 3 - other - baseline]
    refit = np.linalg.solve(with_ones(np.eye(3)[:, kept]), means)
    return means[terms.index(caught(r"mean for (\w+)\?", text))], refit[1]


@solves("factor.joint-test.live")
def _(text, L, F_star, **_):
    drop = float(caught(r"\?\?\? +([\d.]+)", text))
    df, mse = map(float, re.search(r"Residuals +(\d+) +\S+ +([\d.]+)", text).groups())
    F = partial_f(int(df) + L + 1, L, L - 1, drop, mse * df)
    critical = as_printed(F_star, stats.f.isf(0.05, L - 1, df))
    return F, "At least two" if critical < F else "No clear"


@solves("interact.reading.live")
def _(text, b0, b1, b2, b3, v, start, end):
    x1 = np.array([start, end])
    y = np.polynomial.polynomial.polyval2d(x1, [v, v], [[b0, b2], [b1, b3]])
    return stats.linregress(x1, y).slope, y[1] - y[0]


@solves("interact.two-lines.live")
def _(text, **_):
    terms = printed_rows(text)
    assert list(terms)[2].endswith(caught(r"for the (\w+) group", text))
    x = np.arange(3.0)
    y = with_ones(x, np.ones(3), x) @ [cells[0] for cells in terms.values()]
    return np.polyfit(x, y, 1)


@solves("poly.squared-term.live")
def _(text, b0, b1, b2, x0):
    curve = Polynomial([b0, b1, b2])
    (turn,) = curve.deriv().roots()
    assert ("highest" in text) == (curve(turn) > curve(turn + 1))
    return curve(x0), turn


@solves("poly.degree-choice.live")
def _(text, n, **_):
    degree, training, held_out = columns(text)
    assert (np.diff(training) < 0).all() and (held_out == held_out.min()).sum() == 1
    best, other = held_out.argmin(), int(caught(r"wrong with degree (\d)", text)) - 1
    x = np.cos(np.linspace(0, np.pi, n))
    ranks = (np.linalg.matrix_rank(np.polynomial.chebyshev.chebvander(x, d)) for d in range(40))
    return (
        f"Degree {degree[best]:.0f}",
        "overfits" if training[other] < training[best] else "too stiff",
        list(ranks).index(n),
    )


@solves("knn.formula.live")
def _(text, x0, K, **_):
    x, y = columns(text)
    return [neighbours_mean(x[:, None], y, [x0], K)]


@solves("knn.formula.live-plane")
def _(text, a, b, K, **_):
    _, x1, x2, y = columns(text)
    return [neighbours_mean(np.column_stack([x1, x2]), y, [a, b], K)]


@solves("knn.bias-variance.live")
def _(text, **_):
    K, _, held_out = columns(text)
    assert (held_out == held_out.min()).sum() == 1
    best, other = K[held_out.argmin()], int(caught(r"Why does \$K = (\d+)", text))
    return f"= {best:.0f}$", "more bias" if other > best else "more variance"


def test_every_live_card_of_these_topics_has_a_solver():
    paths = [path for topic in range(6, 11) for path in COURSE.glob(f"{topic:02}-*.yaml")]
    assert {note.id for path in paths for note in read_deck(path).notes if note.live} == set(
        SOLVERS
    )


@pytest.mark.parametrize("card_id", SOLVERS)
def test_another_route_reaches_the_key(card_id):
    for seed in SEEDS:
        problem = make_problem(built_in()[card_id], seed)
        text = "\n\n".join([problem.prompt, *(part.question for part in problem.parts)])
        keys = SOLVERS[card_id](text, **problem.givens)
        for part, key in zip(problem.parts, keys, strict=True):
            if part.choices:
                assert [choice for choice in part.choices if key in choice] == [part.answer], seed
            else:
                assert part.answer == pytest.approx(key, rel=1e-7, abs=1e-9), seed
