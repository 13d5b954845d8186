"""R's summary() and anova() as text.

Each function returns the printed cells. Read or replace any of them, then call `.text()`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.anova import partial_f, sequential
from engine.arrays import Floats
from engine.formatting import (
    Table,
    format_g,
    format_numbers,
    format_p_values,
    named_vector,
    number_text,
    zap_small,
)
from engine.model import Model

STARS = ""  # the heading of the column of significance stars
_LEGEND = ["---", "Signif. codes:  0 '***' 0.001 '**' 0.01 '*' 0.05 '.' 0.1 ' ' 1"]
_CUTS = ((0.001, "***"), (0.01, "** "), (0.05, "*  "), (0.1, ".  "))


@dataclass
class Summary:
    formula: str
    weighted: bool
    residuals: dict[str, str]  # the quartiles or, with five or fewer degrees of freedom, each one
    coefficients: Table  # Estimate, Std. Error, t value, Pr(>|t|), and STARS if any p < 0.1
    aliased: int
    dropped: int
    rse: str
    df_resid: str
    r2: str
    adj_r2: str
    f: str  # empty when there is only an intercept
    f_df1: str
    f_df2: str
    f_p: str

    def text(self, *, call: bool = True, residuals: bool = True) -> str:
        lines = ["Call:", f"lm(formula = {self.formula})", ""] if call else []
        if residuals:
            lines += [*self._residual_lines(), ""]
        singular = f" ({self.aliased} not defined because of singularities)"
        lines += ["Coefficients:" + singular * bool(self.aliased), *_with_legend(self.coefficients)]
        lines += ["", f"Residual standard error: {self.rse} on {self.df_resid} degrees of freedom"]
        if self.dropped:
            plural = "s" * (self.dropped > 1)
            lines.append(f"  ({self.dropped} observation{plural} deleted due to missingness)")
        if self.f:
            lines += [
                f"Multiple R-squared:  {self.r2:>5},\tAdjusted R-squared:  {self.adj_r2:>5} ",
                f"F-statistic: {self.f:>5} on {self.f_df1} and {self.f_df2} DF,  "
                f"p-value: {self.f_p}",
            ]
        return "\n".join(lines)

    def _residual_lines(self) -> list[str]:
        heading = "Weighted Residuals:" if self.weighted else "Residuals:"
        if not self.residuals:
            rank = len(self.coefficients.rows) - self.aliased
            return [heading, f"ALL {rank} residuals are 0: no residual degrees of freedom!"]
        return [heading, *named_vector(list(self.residuals), list(self.residuals.values()))]


@dataclass
class Anova:
    heading: list[str]
    table: Table

    def text(self) -> str:
        lines = ["Analysis of Variance Table", "", *self.heading, *_with_legend(self.table)]
        return "\n".join(lines)


def summary(model: Model, row_names: Sequence[str] | None = None) -> Summary:
    """R's summary(model). Rows are numbered from 1 unless the data had `row_names`."""
    fit = model.fit
    return Summary(
        formula=model.formula.text,
        weighted=fit.weights is not None and bool(np.ptp(fit.weights) or len(model.weightless)),
        residuals=_residual_cells(model, row_names),
        coefficients=_coefficient_cells(model),
        aliased=len(fit.aliased),
        dropped=len(model.dropped),
        rse=number_text(float(f"{fit.rse:.3e}"), 7),
        df_resid=str(fit.df_resid),
        r2=format_g(fit.r2, 4),
        adj_r2=format_g(fit.adj_r2, 4),
        f=format_g(fit.f, 4) if fit.f_df[0] else "",
        f_df1=str(fit.f_df[0]),
        f_df2=number_text(fit.df_resid, 7),
        f_p=format_p_values([fit.f_p], 4)[0],
    )


def anova(model: Model, full: Model | None = None) -> Anova:
    """R's anova(model), or anova(model, full) for two nested models."""
    if full is not None:
        return _comparison(model, full)
    fit, tests = model.fit, sequential(model)
    dfs = [*(test.df for test in tests.values()), fit.df_resid]
    sums = [*(test.sum_sq for test in tests.values()), fit.rss]
    means = [*(test.sum_sq / test.df for test in tests.values()), fit.rse**2]
    columns = {
        "Df": format_numbers(dfs, 5),
        "Sum Sq": _zapped_cells(sums),
        "Mean Sq": _zapped_cells(means),
        "F value": [*_statistic_cells([test.f for test in tests.values()], 5), ""],
    }
    for heading, cells in _p_columns("Pr(>F)", [test.p for test in tests.values()], 4).items():
        columns[heading] = [*cells, ""]
    heading_lines = [f"Response: {model.formula.response.text}"]
    return Anova(heading_lines, Table([*tests, "Residuals"], columns))


def _comparison(reduced: Model, full: Model) -> Anova:
    test = partial_f(reduced.fit, full.fit)
    columns = {
        "Res.Df": format_numbers([reduced.fit.df_resid, full.fit.df_resid], 5),
        "RSS": _zapped_cells([reduced.fit.rss, full.fit.rss]),
        "Df": ["", str(test.df)],
        "Sum of Sq": ["", *_zapped_cells([test.sum_sq])],
        "F": ["", *_statistic_cells([test.f], 5)],
    }
    for heading, cells in _p_columns("Pr(>F)", [test.p], 4).items():
        columns[heading] = ["", *cells]
    formulas = [f"Model {i}: {model.formula.text}" for i, model in enumerate((reduced, full), 1)]
    return Anova(formulas, Table(["1", "2"], columns))


def _residual_cells(model: Model, row_names: Sequence[str] | None) -> dict[str, str]:
    if not model.fit.df_resid:
        return {}
    residuals = np.concatenate([model.fit.weighted_residuals, np.zeros(len(model.weightless))])
    if model.fit.df_resid > 5:
        cells = format_numbers(zap_small(_quartiles(residuals), 5), 4)
        return dict(zip(("Min", "1Q", "Median", "3Q", "Max"), cells, strict=True))
    rows = [*model.rows.tolist(), *model.weightless.tolist()]
    by_row = sorted(zip(rows, format_numbers(residuals, 4), strict=True))
    return {row_names[row] if row_names else str(row + 1): cell for row, cell in by_row}


def _quartiles(values: Floats) -> Floats:
    # np.quantile gives the same, but takes longer than the whole of a small fit.
    places = np.arange(len(values))
    quartiles: Floats = np.interp(np.arange(5) / 4 * places[-1], places, np.sort(values))
    return quartiles


def _coefficient_cells(model: Model) -> Table:
    fit, count = model.fit, len(model.terms)
    # Estimates and their errors share a layout, set by the smallest of them.
    values = [*fit.coef.tolist(), *fit.se.tolist()]
    sizes = [math.floor(math.log10(abs(v))) + 1 for v in values if math.isfinite(v) and v] or [1]
    places = max(1, 4 - min(sizes))
    rounded = [round(value, places) for value in values]
    cells = format_numbers(rounded, 4)
    shared_width = dict.fromkeys(("Estimate", "Std. Error"), max(map(len, cells)))
    cells = _keep_nonzero(values, cells, 3)
    columns = {
        "Estimate": cells[:count],
        "Std. Error": cells[count:],
        "t value": _statistic_cells(fit.t.tolist(), 4),
        **_p_columns("Pr(>|t|)", fit.p.tolist(), 3),
    }
    table = Table(list(model.terms), columns, shared_width)
    for row in fit.aliased.tolist():
        for heading in list(columns)[:4]:
            table[row, heading] = "NA"
    return table


def _keep_nonzero(values: list[float], cells: list[str], digits: int) -> list[str]:
    """A value that is not zero is never printed as zero."""
    lost = [i for i, value in enumerate(values) if value and float(cells[i]) == 0]
    for i, cell in zip(lost, format_numbers([values[i] for i in lost], digits), strict=True):
        cells[i] = cell
    return cells


def _zapped_cells(values: list[float]) -> list[str]:
    return format_numbers(zap_small(values, 5), 5)


def _statistic_cells(values: list[float], digits: int) -> list[str]:
    return format_numbers([round(value, digits - 1) for value in values], digits)


def _p_columns(heading: str, values: list[float], digits: int) -> dict[str, list[str]]:
    cells = ["NaN" if cell == "NA" else cell for cell in format_p_values(values, digits)]
    if not any(p < 0.1 for p in values):
        return {heading: cells}
    stars = [next((mark for cut, mark in _CUTS if p <= cut), "   ") for p in values]
    width = max(len(mark.rstrip()) for mark in stars)
    return {heading: cells, STARS: [mark[:width] for mark in stars]}


def _with_legend(table: Table) -> list[str]:
    return table.lines() + _LEGEND * (STARS in table.columns)
