"""The keys of the live cards in topics 11 to 14, worked again from what the learner is shown.

Each solver returns one answer for each part: a number, or the start of the right choice's text.
Where it can, it builds data that match the prompt and lets statsmodels do the rest.
"""

import json
import os
import re

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

from flashapp.problems.problem import make_problem
from tests.problems.cards import built_in

SEEDS = range(int(os.environ.get("FLASHAPP_LIVE_SEEDS", "5")))
TOPICS = ("diag.", "collin.", "apply.", "r.")
SOLVERS = {}


def solves(card_id):
    return lambda solver: SOLVERS.setdefault(card_id, solver)


def ols(y, *columns):
    from statsmodels.regression.linear_model import OLS

    return OLS(np.asarray(y, float), np.column_stack([np.ones(len(y)), *columns])).fit()


def contrasts(n, count):
    """Columns of unit length, orthogonal to each other and to the intercept."""
    noise = np.random.default_rng(0).normal(size=(n, count))
    return np.linalg.qr(np.column_stack([np.ones(n), noise]))[0].T[1:]


def correlated(r, n=12):
    u, v = contrasts(n, 2)
    return u, r * u + np.sqrt(1 - r**2) * v


def vif_at(r):
    from statsmodels.stats.outliers_influence import variance_inflation_factor

    return variance_inflation_factor(np.column_stack([np.ones(12), *correlated(r)]), 1)


def correlation_at(vif):
    return optimize.brentq(lambda r: vif_at(r) - vif, 0, 0.999)


def leverage_at(distance, n, sxx):
    """From the hat matrix of a sample with this Sxx, one point of which is this far out."""
    x = np.append(distance, np.full(n - 1, -distance / (n - 1)))
    x[1:] += np.sqrt(sxx - x @ x) * contrasts(n - 1, 1)[0]
    return ols(np.arange(n), x).get_influence().hat_matrix_diag[0]


def fit_with(n, p, r2):
    *columns, noise = contrasts(n, p + 1)
    return ols(np.sqrt(r2) * columns[0] + np.sqrt(1 - r2) * noise, *columns)


def root(function, low=-1e4, high=1e4):
    return optimize.brentq(function, low, high, xtol=1e-13)


def plotted(problem):
    fields = json.loads(re.search(r"```plot\n(.*)\n```", problem.prompt)[1])
    return np.array(fields["x"]), np.array(fields["y"]), fields.get("marked")


def printed_rows(problem, table=0):
    """The name and the cells of each row of an R table, with NaN for a hidden cell."""
    block = re.findall(r"```text\n(.*?)\n```", problem.prompt, re.S)[table]
    lines = block.replace("< ", "<").splitlines()
    start = next(i for i, line in enumerate(lines) if "Pr(>" in line) + 1
    rows = {}
    for line in lines[start:]:
        if line in ("", "---"):
            break
        name, *cells = line.rstrip("*. ").split()
        rows[name] = [np.nan if c in ("???", "NA") else float(c.lstrip("<")) for c in cells]
    return rows


def printed(problem, pattern):
    return float(re.search(pattern + r"[\s<]*([\d.]+(?:e[-+]\d+)?)", problem.prompt)[1])


def fault_in(x, e):
    """What standard tests find in a residual plot."""
    from statsmodels.stats.diagnostic import het_breuschpagan
    from statsmodels.stats.stattools import durbin_watson

    line = ols(e, x)
    influence = line.get_influence()
    found = {
        "leverage": influence.hat_matrix_diag.max() > 0.3,
        "outlier": np.abs(influence.resid_studentized_external).max() > 4,
        "curved": ols(e, x, (x - x.mean()) ** 2).pvalues[2] < 1e-6,
        "correlated": durbin_watson(e[np.argsort(x)]) < 1,
        "funnel": het_breuschpagan(e, line.model.exog)[1] < 0.01,
    }
    return next((fault for fault, present in found.items() if present), "healthy")


def yes_if(condition):
    return "Yes" if condition else "No"


@solves("diag.residual-plot.live")
def residual_plot(problem, **_):
    names = {"healthy": "Nothing", "curved": "A curved", "funnel": "Unequal"}
    names |= {"outlier": "An outlier", "leverage": "A high-leverage"}
    return [names[fault_in(*plotted(problem)[:2])]]


@solves("diag.outlier-action.live-remedy")
def remedy(problem, **_):
    names = {"healthy": "Keep", "curved": "Add a squared", "funnel": "Try the log"}
    x, e, _ = plotted(problem)
    fault = fault_in(x, e)
    # A log of the response would be a second right answer to a U, and a wrong one to a narrowing.
    assert fault != "curved" or ols(e, x, x**2).params[2] < 0
    assert fault != "funnel" or ols(np.abs(e), x).params[1] > 0
    return [(names | {"outlier": "Check"})[fault]]


@solves("diag.correlated-detect.live")
def time_order(problem, **_):
    names = {"healthy": "They are uncorrelated", "correlated": "They are positively"}
    return [(names | {"funnel": "Their variance"})[fault_in(*plotted(problem)[:2])]]


@solves("diag.outlier-vs-leverage.live")
def marked_point(problem, **_):
    x, y, (marked,) = plotted(problem)
    influence = ols(y, x).get_influence()
    remote = influence.hat_matrix_diag[marked] > 3 * 2 / len(x)
    stray = abs(influence.resid_studentized_external[marked]) > 3
    return [[["Neither", "An outlier"], ["High leverage", "Both"]][int(remote)][int(stray)]]


@solves("diag.durbin-watson.live")
def successive_residuals(_, e):
    from statsmodels.stats.stattools import durbin_watson

    assert sum(e) == 0
    value = durbin_watson(e)
    return [value, ["Positive", "Little", "Negative"][np.searchsorted([1.5, 2.5], value)]]


@solves("diag.weighted.live")
def weights(_, sd_a, sd_b, m):
    # The best unbiased mix of A with the mean of the Bs, from the full covariance matrix.
    def weight(readings):
        covariance = np.diag([sd_a**2] + [sd_b**2] * readings)
        mix = np.linalg.solve(covariance, np.ones(readings + 1))
        return mix[1:].sum() / mix[0]

    return [weight(1), weight(m)]


@solves("diag.studentized.live")
def studentized(_, n, rse, h_i, y_hat, y_i):
    x = np.append(1, np.full(n - 1, -1 / (n - 1)))
    spread, noise = (np.append(0, column) for column in contrasts(n - 1, 2))
    x += np.sqrt(1 / (h_i - 1 / n) - x @ x) * spread
    e = ols(np.eye(n)[0], x).resid
    e *= (y_i - y_hat) / e[0]
    e += np.sqrt(rse**2 * (n - 2) - e @ e) * noise
    value = ols(e, x).get_influence().resid_studentized_internal[0]
    return [value, yes_if(abs(value) > 3)]


@solves("diag.leverage-formula.live")
def leverage(_, n, x_i, x_bar, sxx):
    return [leverage_at(x_i - x_bar, n, sxx)]


@solves("diag.leverage-formula.live-backwards")
def distance_from_leverage(_, n, sxx, h_i):
    distance = root(lambda d: leverage_at(d, n, sxx) - h_i, 0, np.sqrt(0.85 * sxx))
    return [distance, leverage_at(distance / 2, n, sxx)]


@solves("diag.leverage-average.live")
def average_leverage(_, n, p, h_i):
    average = fit_with(n, p, 0.5).get_influence().hat_matrix_diag.mean()
    return [average, "Its predictor values are " + ("unusual" if h_i > 2 * average else "not")]


@solves("collin.units-example.live")
def two_units(problem, **_):
    _, first, second = printed_rows(problem).values()
    assert np.isnan(second).all()
    x, noise = contrasts(12, 2)
    y = first[0] * x + noise
    old, new = ols(y, x), ols(y, printed(problem, r"One \w+ is") * x)
    question = problem.parts[1].question
    before, after = (
        fit.bse[1] if "error" in question else fit.rsquared if "R^2" in question else fit.tvalues[1]
        for fit in (old, new)
    )
    change = "The same" if np.isclose(before, after) else "Smaller" if after < before else "Larger"
    return [new.params[1], change]


@solves("collin.masking.live")
def penguins(problem, **_):
    assert "Gorman, Williams and Fraser" in problem.prompt
    assert printed_rows(problem)["mass_kg"][3] < 0.05
    estimate, se, *_ = printed_rows(problem, 1)["mass_kg"]
    t = root(lambda t: t * se - estimate)
    p = 2 * stats.t.sf(abs(t), printed(problem, r"\(mm\) of") - 3)
    return [t, "It is significant " + ("in both" if p < 0.05 else "only when alone")]


@solves("collin.vif-formula.live")
def vif_from_r2(_, r2_j):
    return [vif_at(np.sqrt(r2_j))]


@solves("collin.vif-formula.live-backwards")
def r2_from_vif(_, vif):
    r = correlation_at(vif)
    return [ols(*correlated(r)).rsquared, r]


@solves("collin.vif-meaning.live")
def deflated_error(_, vif, se, b):
    u, v, noise = contrasts(12, 3)
    r = correlation_at(vif)
    scale = se / ols(noise, u, r * u + np.sqrt(1 - r**2) * v).bse[1]
    fit = ols(b * u + scale * noise, u, v)
    return [fit.bse[1], fit.tvalues[1]]


@solves("collin.correlation-matrix.live")
def strongest_pair(problem, **_):
    rows = re.findall(r"^\| (\w[\w ]*) \| (.*) \|$", problem.prompt, re.M)
    matrix = np.triu([[float(cell) for cell in cells.split("|")] for _, cells in rows], 1)
    i, j = np.unravel_index(np.abs(matrix).argmax(), matrix.shape)
    names = [name.lower() for name, _ in rows]
    asked = re.match(r"(.*) and (.*) have", problem.parts[1].question.lower()).groups()
    return [f"{rows[i][0]} and {names[j]}", vif_at(matrix[*map(names.index, asked)])]


@solves("apply.which-predictors.live")
def what_matters(problem, **_):
    df = printed(problem, "on 2 and")
    _, *slopes = printed_rows(problem).items()
    matter = [name for name, row in slopes if 2 * stats.t.sf(abs(row[2]), df) < 0.05]
    which = f"Only `{matter[0]}`" if len(matter) == 1 else "Both" if matter else "Neither"
    related = stats.f.sf(printed(problem, "F-statistic:"), 2, df) < 0.05
    return [yes_if(related), which, 100 * printed(problem, "Multiple R-squared:")]


@solves("apply.effect-size.live")
def effect_size(problem, k, t_star, **_):
    _, (estimate, se, *_), _ = printed_rows(problem).values()
    x, noise = contrasts(12, 2)
    # The same data, with the predictor counted in steps of k.
    fit = ols(estimate * x + se * np.sqrt(10) * noise, x / k)
    return [fit.params[1], fit.conf_int(2 * stats.t.sf(t_star, 10))[1, 0]]


@solves("apply.synergy.live")
def synergy(problem, k, **_):
    rows = np.array(list(printed_rows(problem).values()))

    def slope(z):
        return np.diff([rows[:, 0] @ [1, x, z, x * z] for x in (0, 1)])[0]

    direction = "It rises" if slope(1) > slope(0) else "It falls"
    return [direction if rows[3, 3] < 0.05 else "There is no", slope(1 + k) - slope(1)]


@solves("r.summary-table.live")
def hidden_t(problem, **_):
    ((estimate, se, *_),) = (row for row in printed_rows(problem).values() if np.isnan(row[2]))
    df = int(printed(problem, "on 2 and"))
    x, z, noise = contrasts(df + 3, 3)
    fit = ols(estimate * x + se * np.sqrt(df) * noise, x, z)
    return [fit.tvalues[1], yes_if(fit.pvalues[1] < 0.05)]


@solves("r.summary-table.live-blanks")
def hidden_error_and_estimate(problem, **_):
    rows = printed_rows(problem)
    first, second = (rows[re.search("`(.*)`", part.question)[1]] for part in problem.parts)
    assert np.isnan([first[1], second[0]]).all()
    return [
        root(lambda se: first[0] / se - first[2], 1e-9),
        root(lambda estimate: estimate / second[1] - second[2]),
    ]


@solves("r.summary-stars.live")
def stars(problem, **_):
    _, (*_, p) = printed_rows(problem).values()
    marks = ["`***`", "`**`", "`*`", "A dot", "No mark"]
    return [marks[np.searchsorted([0.001, 0.01, 0.05, 0.1], p)]]


@solves("r.summary-fit.live")
def foot_of_summary(problem, **_):
    n = int(printed(problem, "on 2 and")) + len(printed_rows(problem))
    adjusted = printed(problem, "Adjusted R-squared:")
    fit = fit_with(n, 2, root(lambda r2: fit_with(n, 2, r2).rsquared_adj - adjusted, 0, 0.99))
    return [n, fit.rsquared, fit.fvalue]


def call_in(problem):
    return re.search(r"lm\((.*), data = d\)", problem.prompt)[1]


@solves("r.missing.live")
def missing_rows(problem, rows, na_y, na_x, both, na_unused, **_):
    from statsmodels.formula.api import ols as lm

    count = len(re.findall(r"\w+", call_in(problem)))
    values = np.random.default_rng(0).normal(size=(rows, count + 1))
    values[:na_y, 0] = values[na_y - both : na_y - both + na_x, 1] = np.nan
    values[-na_unused:, -1] = np.nan
    d = pd.DataFrame(values).add_prefix("v")
    fit = lm("v0 ~ " + " + ".join(d.columns[1:-1]), d).fit()
    return [rows - fit.nobs, fit.df_resid]


@solves("r.predict-prediction.live")
def prediction_interval(problem, t_star, rse, **_):
    centre, lower, upper = map(float, re.search(r"\n1 (.*)\n", problem.prompt)[1].split())
    x, noise = contrasts(52, 2)
    fit, alpha = ols(centre + rse * np.sqrt(50) * noise, x), 2 * stats.t.sf(t_star, 50)
    x0 = root(lambda x0: fit.get_prediction([1, x0]).conf_int(alpha=alpha)[0, 0] - lower, 0)
    new = fit.get_prediction([1, x0])
    assert new.conf_int(alpha=alpha)[0, 1] == pytest.approx(upper)
    suits = "Yes" if "the mean" in problem.parts[0].question else "No, it is too narrow"
    return [suits, new.se_mean[0], new.conf_int(obs=True, alpha=alpha)[0, 1] - centre]


@solves("r.hatvalues.live")
def hidden_leverage(problem, **_):
    shown = [float(cell) for cell in re.search(r"\n(.*) \?\?\?", problem.prompt)[1].split()]
    fit = fit_with(6, len(call_in(problem).split("+")), 0.5)
    hidden = fit.get_influence().hat_matrix_diag.sum() - sum(shown)
    return [hidden, f"Row {np.argmax([*shown, hidden]) + 1}"]


@solves("r.vif.live")
def vif_from_output(problem, **_):
    vif = vif_at(np.sqrt(printed(problem, "Multiple R-squared:")))
    return [vif, yes_if(vif > 5)]


@solves("r.log.live")
def log_model(problem, x0, **_):
    coefficients = [row[0] for row in printed_rows(problem).values()]
    here, doubled = np.polynomial.polynomial.polyval(np.log([x0, 2 * x0]), coefficients)
    return [here, doubled - here]


@solves("r.anova.live")
def partial_f(problem, **_):
    (df_small, rss_small, *_), (df, rss, *_) = printed_rows(problem).values()
    *columns, noise = contrasts(int(df) + 5, 5)
    y = np.sqrt(rss_small - rss) * columns[3] + np.sqrt(rss) * noise
    small = ols(y, *columns[:2])
    assert small.df_resid == df_small
    return [ols(y, *columns).compare_f_test(small)[0]]


@solves("r.anova.live-one-model")
def anova_table(problem, **_):
    (_, ss_x, *_), (q, ss_group, *_), (df, rss, *_) = printed_rows(problem).values()
    *columns, noise = contrasts(int(df + q + 2), int(q + 2))
    y = np.sqrt([ss_x, ss_group, rss]) @ [columns[0], columns[1], noise]
    fit = ols(y, *columns)
    return [fit.mse_resid, fit.compare_f_test(ols(y, columns[0]))[0], fit.rsquared]


@solves("r.factors.live")
def coefficient_count(problem, n, L, **_):
    from statsmodels.formula.api import ols as lm

    # Python's formulas write R's ^ as **, and have no poly().
    formula = call_in(problem).replace("^", "**").replace("poly(x, 3)", "(x + I(x**2) + I(x**3))")
    formula = formula.replace("log(", "np.log(")
    d = pd.DataFrame(np.random.default_rng(0).uniform(1, 3, (n, 3)), columns=list("xyz"))
    fit = lm(formula, d.assign(g=[f"level {i % L}" for i in range(n)])).fit()
    return [len(fit.params), fit.df_resid]


def test_every_live_card_of_these_topics_has_a_solver():
    assert set(SOLVERS) == {card_id for card_id in built_in() if card_id.startswith(TOPICS)}


@pytest.mark.parametrize("card_id", SOLVERS)
def test_another_route_reaches_the_key(card_id):
    for seed in SEEDS:
        problem = make_problem(built_in()[card_id], seed)
        answers = SOLVERS[card_id](problem, **problem.givens)
        for part, answer in zip(problem.parts, answers, strict=True):
            if part.choices:
                assert [c for c in part.choices if c.startswith(answer)] == [part.answer], seed
            else:
                assert part.answer == pytest.approx(answer, rel=1e-7), seed
