"""The keys of topics 1 to 5, recomputed from what is shown with statsmodels, SciPy and NumPy.

Where a card gives only summaries, a data set with those summaries is built and fitted, so that the
card's formula is not simply written out a second time.
"""

import os
import re

import numpy as np
import pytest
from scipy import stats
from scipy.optimize import brentq

from flashapp.decks.reader import read_deck
from flashapp.problems.problem import make_problem
from tests.problems.cards import COURSE, built_in

SEEDS = range(int(os.environ.get("FLASHAPP_LIVE_SEEDS", "5")))
ROUTES = {}


def route(card_id):
    """Register a function from the shown text and the givens to every part's answer."""
    return lambda function: ROUTES.setdefault(card_id, function)


def ols(y, *columns):
    from statsmodels.regression.linear_model import OLS

    return OLS(np.asarray(y, float), np.column_stack([np.ones(len(y)), *columns])).fit()


def directions(n, count):
    """Orthonormal vectors of length n, each with mean zero."""
    return np.linalg.qr(np.vander(np.linspace(-1, 1, n), count + 1, increasing=True))[0].T[1:]


def fit_with(n, p, rss, tss):
    *columns, noise = directions(n, p + 1)
    return ols(np.sqrt(tss - rss) * columns[0] + np.sqrt(rss) * noise, *columns)


def points_with(n, sxx, sxy, syy):
    u, v = directions(n, 2)
    return np.sqrt(sxx) * u, sxy / np.sqrt(sxx) * u + np.sqrt(syy - sxy**2 / sxx) * v


def line_with(n, slope, se):
    u, v = directions(n, 2)
    return ols(slope * u + se * np.sqrt(n - 2) * v, u)


def standard_errors(x, sigma):
    return sigma * np.sqrt(np.diag(ols(x, x).normalized_cov_params))


def misses(x, y, b0, b1):
    return np.linalg.norm(y - np.polyval([b1, b0], x)) ** 2


@route("slr.fitted-line.live")
def fitted_value(shown, b0, b1, x):
    return [np.polyval([b1, b0], x)]


@route("slr.slope-meaning.live")
def slope_meaning(shown, b0, b1, x_1, x_2):
    asked = float(re.search(r"the number \$(.+?)\$", shown)[1])
    meanings = {b0: "mean of $y$ where $x = 0$", b1: "mean $y$ for one more unit of $x$"}
    return [*np.diff(np.polyval([b1, b0], [x_1, x_2])), meanings[asked]]


@route("slr.extrapolation.live")
def extrapolation(shown, b0, b1, x_min, x_max, **_):
    offered = map(int, re.findall(r"at \$x = (\d+)\$", shown))
    (x,) = [x for x in offered if not x_min <= x <= x_max]
    return [f"{np.polyval([b1, b0], x):.1f}$ at $x = {x}$"]


@route("slr.residual.live")
def residual(shown, b0, b1, x, y):
    line = np.polyval([b1, b0], x)
    side, error = ("Above", "little") if y > line else ("Below", "much")
    return [y - line, f"{side} the line, which predicts too {error}"]


@route("slr.rss.live")
def rss_of_a_line(shown, b0, b1, x, y):
    from statsmodels.tools.eval_measures import mse

    return [misses(x, y, b0, b1), mse(y, np.polyval([b1, b0], x))]


@route("slr.least-squares.live")
def two_lines(shown, a0, a1, b0, b1, x, y):
    rss = [misses(x, y, a0, a1), misses(x, y, b0, b1)]
    return [*rss, "Line " + "AB"[np.argmin(rss)]]


@route("slr.slope-formula.live")
def line_from_table(shown, x, y):
    return np.polyfit(x, y, 1)


@route("slr.intercept-formula.live")
def line_from_sums(shown, n, sum_x, sum_y, sxx, sxy):
    x, y = points_with(n, sxx, sxy, syy=2 * sxy**2 / sxx)
    return np.polyfit(x + sum_x / n, y + sum_y / n, 1)


@route("sampling.mean-variance.live")
def mean_variance(shown, sigma, n):
    sample = directions(n, 1)[0]
    se = stats.sem(sigma * stats.zscore(sample, ddof=1))
    return [se**2, se]


@route("sampling.sample-size.live")
def sample_size(shown, n, se_now, se_goal):
    return [brentq(lambda size: se_now * np.sqrt(n) / np.sqrt(size) - se_goal, 1, 1e5)]


@route("sampling.slope-se.live")
def slope_se(shown, x, sigma):
    return [len(x) * np.var(x), standard_errors(x, sigma)[1]]


@route("sampling.intercept-se.live")
def intercept_se(shown, n, x_bar, sxx, sigma):
    return [standard_errors(x_bar + np.sqrt(sxx) * directions(n, 1)[0], sigma)[0]]


@route("sampling.x-spread.live")
def two_designs(shown, **plans):
    a, b = (standard_errors(plans[name], 1)[1] for name in ("x_A", "x_B"))
    return ["Plan A" if a < b else "Plan B", a / b]


@route("infer.slope-ci.live")
def slope_interval(shown, n, b1, se, df, t95, t975, **_):
    assert t95 == pytest.approx(stats.t.ppf(0.95, df), abs=5e-4)
    assert t975 == pytest.approx(stats.t.ppf(0.975, df), abs=5e-4)
    fit = line_with(n, b1, se)
    # The table's quantile has three decimals.
    ends = [pytest.approx(end, abs=5e-4 * se) for end in fit.conf_int()[1]]
    return [round(stats.t.ppf(0.975, fit.df_resid), 3), *ends]


@route("infer.two-se-rule.live")
def rough_interval(shown, n, b1, se):
    lower, upper = stats.norm.interval(1 - 2 * stats.norm.sf(2), b1, se)
    ratio = np.ptp(line_with(n, b1, se).conf_int()[1]) / (upper - lower)
    assert ratio > 1.2 or abs(ratio - 1) < 0.02
    return [lower, "clearly wider" if ratio > 1.2 else "almost the same"]


@route("infer.t-statistic.live")
def t_statistics(shown, n, se, b1, b):
    fit = line_with(n, b1, se)
    return [fit.tvalues[1], fit.t_test(([0, 1], b)).tvalue.item(), fit.df_resid]


@route("infer.p-value.live")
def p_value(shown, n, t, alpha, **_):
    p = line_with(n, t, 1).pvalues[1]
    verdict = "evidence of a linear trend" if p < alpha else "evidence of a trend is too weak"
    return [pytest.approx(p, abs=1e-4), verdict]


@route("infer.decision.live")
def from_an_interval(shown, n, lower, upper, **_):
    slope = np.mean([lower, upper])
    se = (upper - lower) / np.ptp(line_with(n, slope, 1).conf_int()[1])
    fit = line_with(n, slope, se)
    assert fit.conf_int()[1] == pytest.approx([lower, upper])
    return [slope, pytest.approx(se, rel=3e-4), "below" if fit.pvalues[1] < 0.05 else "above"]


@route("fit.rse-simple.live")
def rse_from_residuals(shown, e):
    # Any x orthogonal to the residuals leaves them as they are.
    fit = ols(e, ols(np.exp(np.arange(len(e))), e).resid)
    assert fit.resid == pytest.approx(e, abs=1e-9)
    return [np.sqrt(fit.scale)]


@route("fit.tss.live")
def sums_of_squares(shown, y, y_hat):
    fit = ols(y, y_hat)
    assert fit.fittedvalues == pytest.approx(y_hat)
    return [fit.centered_tss, fit.ess]


@route("fit.r2-formula.live")
def r2_from_sums(shown, rss, tss):
    return [fit_with(10, 1, rss, tss).rsquared]


@route("fit.r2-formula.live-anova")
def r2_from_anova(shown, **_):
    (_, explained), (df, rss) = re.findall(r"(?m)^\w+ +(\d+) +([\d.]+) ", shown)
    fit = fit_with(int(df) + 2, 1, float(rss), float(rss) + float(explained))
    return [fit.rsquared, np.sqrt(fit.scale)]


@route("fit.r2-formula.live-backwards")
def sums_from_r2(shown, n, rse, r2):
    rss = rse**2 / fit_with(n, 1, 1, 2).scale
    return [rss, brentq(lambda tss: fit_with(n, 1, rss, tss).rsquared - r2, rss, 20 * rss)]


@route("fit.correlation-formula.live")
def correlation(shown, x, y):
    return [stats.pearsonr(x, y).statistic]


@route("fit.r2-correlation.live")
def correlation_from_sums(shown, sxx, syy, sxy):
    x, y = points_with(10, sxx, sxy, syy)
    return [stats.pearsonr(x, y).statistic, ols(y, x).rsquared]


@route("fit.r2-correlation.live-backwards")
def correlation_from_r2(shown, r2, s_x, s_y):
    fit = fit_with(10, 1, 1 - r2, 1)
    x = s_x * stats.zscore(fit.model.exog[:, 1])
    y = s_y * stats.zscore(fit.model.endog) * (-1 if "slopes down" in shown else 1)
    line = stats.linregress(x, y)
    return [line.rvalue, line.slope]


@route("mlr.coefficient-meaning.live")
def two_cases(shown, b0, b1, b2, d1, d2):
    first, second = re.findall(r"\\text\{(.+?)\}", shown)
    number = float(re.search(r"What does the \$(.+?)\$", shown)[1])
    asked, other = {b1: (first, second), b2: (second, first)}[number]
    predictions = np.array([[1, 5, 50], [1, 5 + d1, 50 + d2]]) @ [b0, b1, b2]
    return [f"mean $y$ per unit of {asked}, at equal {other}", *np.diff(predictions)]


@route("mlr.adjusted-r2-formula.live")
def adjusted_from_sums(shown, n, p, rss, tss):
    return [fit_with(n, p, rss, tss).rsquared_adj]


@route("mlr.adjusted-r2-formula.live-summary")
def adjusted_from_summary(shown, **_):
    p, df = map(int, re.search(r"on (\d+) and (\d+) DF", shown).groups())
    r2 = float(re.search(r"Multiple R-squared: +([\d.]+)", shown)[1])
    fit = fit_with(p + df + 1, p, 1 - r2, 1)
    assert fit.df_resid == df
    return [fit.nobs, fit.rsquared_adj]


@route("mlr.adjusted-r2-formula.live-backwards")
def r2_from_adjusted(shown, n, p, r2_adj):
    return [brentq(lambda r2: fit_with(n, p, 1 - r2, 1).rsquared_adj - r2_adj, 0, 1)]


@route("mlr.adjusted-r2-formula.live-compare")
def three_models(shown, n, p, r2, **_):
    fits = [fit_with(n, size, 1 - share, 1) for size, share in zip(p, r2, strict=True)]
    return ["Model " + "ABC"[np.argmax([fit.rsquared_adj for fit in fits])]]


@route("mlr.rse-can-rise.live")
def added_predictors(shown, n, p, q, rss_1, rss_2):
    small, large = fit_with(n, p, rss_1, 2 * rss_1), fit_with(n, p + q, rss_2, 2 * rss_1)
    assert large.rsquared > small.rsquared
    verdict = "Both rose" if large.rsquared_adj > small.rsquared_adj else "adjusted $R^2$ fell"
    return [np.sqrt(small.scale), np.sqrt(large.scale), verdict]


def test_every_live_card_of_these_topics_has_a_route():
    decks = map(read_deck, COURSE.glob("0[1-5]-*.yaml"))
    assert {note.id for deck in decks for note in deck.notes if note.live} == set(ROUTES)


@pytest.mark.parametrize("card_id", ROUTES)
def test_the_keys_follow_from_what_is_shown(card_id):
    for seed in SEEDS:
        problem = make_problem(built_in()[card_id], seed)
        asked = [text for part in problem.parts for text in (part.question, *part.choices)]
        shown = "\n".join([problem.prompt, *asked])
        printed = set(map(float, re.findall(r"\d+(?:\.\d+)?", shown)))
        for name, value in problem.givens.items():
            assert isinstance(value, dict) or set(np.abs(value).flat) <= printed, (seed, name)
        expected = ROUTES[card_id](shown, **problem.givens)
        for part, answer in zip(problem.parts, expected, strict=True):
            if part.choices:
                assert [text for text in part.choices if answer in text] == [part.answer], seed
            else:
                close = pytest.approx(answer, abs=1e-7) if np.isscalar(answer) else answer
                assert part.answer == close, seed


def test_the_first_twenty_notes_show_every_type_of_card():
    notes = read_deck(next(COURSE.glob("01-*.yaml"))).notes[:20]
    assert {note.type for note in notes} == {"basic", "cloze", "choice", "typed", "live"}
    assert any(note.reverse for note in notes)
