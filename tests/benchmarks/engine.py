"""The engine beside statsmodels, its memory as n grows, and `flashapp fit` on a long file."""

import os
import subprocess
import sys
import tempfile
import timeit
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.outliers_influence import variance_inflation_factor

from engine import ols
from engine.simulate import simulate
from tests.benchmarks.processes import FLASHAPP, side_by_side, timed


def ours(X, y):
    fit = ols.fit(X, y)
    return fit.coef, fit.r2, fit.adj_r2, fit.f, fit.vif, fit.leverage


def theirs(X, y):
    fit = OLS(y, X).fit()
    vif = [variance_inflation_factor(X, j) for j in range(1, X.shape[1])]
    leverage = fit.get_influence().hat_matrix_diag
    return fit.params, fit.rsquared, fit.rsquared_adj, fit.fvalue, vif, leverage


def sample_of(n, p, **controls):
    return simulate(np.random.default_rng(1), n, p, **{"collinearity": 0.3} | controls)


def milliseconds(work, X, y, calls):
    return 1e3 * timeit.timeit(lambda: work(X, y), number=calls) / calls


def peak_mb(work, X, y):
    tracemalloc.start()
    work(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def compare(label, sample, calls, rounds):
    X, y = sample.X, sample.y
    for mine, other in zip(ours(X, y), theirs(X, y), strict=True):
        np.testing.assert_allclose(mine, other, rtol=1e-6)
    measures = (partial(milliseconds, work, X, y, calls) for work in (ours, theirs))
    mine, other = side_by_side(rounds, *measures)
    print(f"| {label} | {mine:.3g} ms | {other:.4g} ms | {other / mine:.1f}x |", flush=True)


def command_ms(n, p):
    data = sample_of(n, p).data
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "data.csv"
        table = np.column_stack(list(data.values()))
        np.savetxt(path, table, "%.6f", ",", header=",".join(data), comments="")
        return side_by_side(5, lambda: timed(FLASHAPP, "fit", path, "y ~ .", home=folder)[0])[0]


def main():
    print("| Fit, R², adjusted R², F, VIF and leverage | Engine | statsmodels | Ratio |")
    print("|---|---|---|---|")
    compare("n = 30, p = 3", sample_of(30, 3), 100, 21)
    compare("n = 100,000, p = 10", sample_of(100_000, 10), 1, 5)
    hard = sample_of(100_000, 10, collinearity=0.99, x_mean=1000)
    compare("the same, ill-conditioned", hard, 1, 3)
    for n in (10_000, 100_000, 1_000_000):
        sample = sample_of(n, 10)
        print(
            f"| peak memory, n = {n:,}, p = 10 | {peak_mb(ours, sample.X, sample.y):.1f} MB | | |"
        )
    for n, p in ((30, 3), (100_000, 10)):
        print(f"| `flashapp fit`, {n:,} rows, p = {p} | {command_ms(n, p):.0f} ms | | |")


if __name__ == "__main__":
    if "OPENBLAS_NUM_THREADS" in os.environ:
        main()
    else:
        # One thread on both sides: on a busy machine, threads mostly wait for each other.
        alone = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        subprocess.run([sys.executable, "-m", __spec__.name], env=alone, check=True)
