"""The sections that `flashapp fit` can print under R's summary."""

import numpy as np

from engine import printing
from engine.arrays import Floats
from engine.distributions import normal_quantile
from engine.formatting import Table, format_numbers, number_text
from engine.model import Model
from flashapp.study.fitting import Analysis, Forecast
from flashapp.tabular.cells import lookalikes

_LISTED_ROWS = 15


def _table(title: str, rows: list[str], columns: dict[str, Floats], digits: int = 7) -> str:
    cells = {heading: format_numbers(values, digits) for heading, values in columns.items()}
    return "\n".join([title, *Table(rows, cells).lines()])


def notes(analysis: Analysis) -> list[str]:
    """What a reader would otherwise misread: NA rows, perfect fits, and departures from R."""
    model, fit = analysis.model, analysis.model.fit
    found = [_alias_note(model, name, parts) for name, parts in model.aliases.items()]
    if not fit.df_resid:
        found.append(
            f"Too few rows: {fit.n} rows fix {fit.rank} coefficients exactly, and none is left "
            "to estimate the error. Add rows or remove terms."
        )
    elif not fit.rss:
        found.append("The fit is perfect, so its standard errors and tests mean nothing.")
    r = fit.solution.r
    for column in fit.solution.kept[np.abs(r.diagonal()) < 1e-7 * np.linalg.norm(r, axis=0)]:
        found.append(f"{model.terms[column]} is very nearly collinear; R would give it NA.")
    return found + _spelling_notes(analysis)


def _spelling_notes(analysis: Analysis) -> list[str]:
    frame, formula = analysis.frame, analysis.model.formula
    used = (node for i in analysis.model.design.levels for node in formula.variables[i].walk())
    found = []
    for name in dict.fromkeys(node.value for node in used if node.kind == "name"):
        cells = frame[name].tolist() if name in frame and frame[name].dtype == object else []
        for pair in lookalikes(dict.fromkeys(cells))[:_LISTED_ROWS]:
            both = " and ".join(f"'{x}' (line {frame.lines[cells.index(x)]})" for x in pair)
            found.append(
                f"{name} has both {both}, which count as different levels. "
                "If they are one, spell them alike."
            )
    return found


def _alias_note(model: Model, name: str, parts: dict[str, float]) -> str:
    if not parts:
        return f"{name} is NA because it is zero in every row: the data hold no such case."
    if list(parts) == ["(Intercept)"]:
        if np.ptp(model.fit.X[:, model.terms.index(name)]):
            return f"{name} is NA because it varies too little beside its size. Subtract its mean."
        return f"{name} is NA because it is constant, and so collinear with the intercept."
    total = " + ".join(f"{multiple:.6g} * {term}" for term, multiple in parts.items())
    total = total.replace(" * (Intercept)", "").replace("+ -", "- ")
    return f"{name} is NA because it is collinear with earlier terms: {name} = {total}."


def intervals(model: Model, level: float) -> str:
    low, high = model.fit.confint(level).T
    columns = {f"{50 * (1 - level):g} %": low, f"{50 * (1 + level):g} %": high}
    return _table("Confidence intervals:", model.terms, columns)


def inflation(model: Model) -> str:
    title, spans = "Variance inflation factors:", model.design.spans
    if len(model.fit.aliased):
        return (
            f"{title} infinite for {', '.join(model.aliases)}. Remove what is NA to see the rest."
        )
    if not model.fit.intercept or len(spans) < 2:
        return f"{title} these need an intercept and two or more terms."
    gvif = np.array(list(model.gvif.values()))
    df = np.array([len(span) for span in spans.values()], dtype=float)
    if df.max() == 1:
        return _table(title, list(spans), {"VIF": gvif})
    columns = {"GVIF": gvif, "Df": df, "GVIF^(1/(2*Df))": gvif ** (1 / (2 * df))}
    return _table(title, list(spans), columns)


def influence(analysis: Analysis) -> str:
    model, frame, fit = analysis.model, analysis.frame, analysis.model.fit
    high_leverage, high_cooks = 2 * fit.rank / fit.n, 4 / fit.n
    flags = {
        "outlier": np.abs(fit.rstudent) > 3,
        "leverage": fit.leverage > high_leverage,
        "influential": (fit.cooks > high_cooks) | (fit.leverage == 1),
    }
    flagged = np.flatnonzero(np.any(list(flags.values()), axis=0))
    order = np.argsort(-np.nan_to_num(fit.cooks[flagged], nan=np.inf), kind="stable")
    shown = flagged[order[:_LISTED_ROWS]]
    rows = model.rows[shown].tolist()
    table = Table(
        [frame.row_names[row] if frame.row_names else str(row + 1) for row in rows],
        {
            "line": [str(frame.lines[row]) for row in rows],
            "rstudent": [f"{value:.3f}" for value in fit.rstudent[shown]],
            "leverage": [f"{value:.4f}" for value in fit.leverage[shown]],
            "Cook's D": [f"{value:.4f}" for value in fit.cooks[shown]],
            "flags": [" " + ", ".join(name for name in flags if flags[name][i]) for i in shown],
        },
    )
    lines = [
        f"Unusual rows (|rstudent| > 3, leverage > {high_leverage:.3g} "
        f"or Cook's D > {high_cooks:.3g}):",
        *(table.lines() if rows else ["none"]),
    ]
    if len(flagged) > len(rows):
        lines.append(f"and {len(flagged) - len(rows):,} more, with a smaller Cook's D")
    return "\n".join([*lines, "", f"Durbin-Watson statistic: {number_text(fit.durbin_watson, 4)}"])


def plots(model: Model) -> str:
    from flashapp.text import terminal
    from flashapp.text.plot import MAX_POINTS, Plot

    def drawn(title: str, x: Floats, y: Floats, x_label: str, y_label: str, qq: bool) -> str:
        picked = np.arange(len(x))
        if len(x) > MAX_POINTS:
            # An even sample, with the extremes, which are what one looks for.
            extremes = np.argsort(y)[np.r_[:250, -250:0]]
            picked = np.union1d(picked[:: len(x) // (MAX_POINTS - 501) + 1], extremes)
            title += f" ({len(picked):,} of {len(x):,} rows, the most extreme among them)"
        ends = [float(x.min()), float(x.max())]
        line = (ends, ends) if qq else None
        plot = Plot(x[picked].tolist(), y[picked].tolist(), x_label, y_label, line, not qq)
        return f"{title}:\n{terminal.plain(plot.to_markdown())}"

    fit = model.fit
    ordered = np.sort(fit.rstandard[np.isfinite(fit.rstandard)])
    if not len(ordered):
        return "Residual plots: every residual is zero."
    offset = 3 / 8 if len(ordered) <= 10 else 1 / 2  # R's ppoints()
    chances = (np.arange(len(ordered)) + 1.0 - offset) / (len(ordered) + 1 - 2 * offset)
    normal = normal_quantile(chances)
    spread = drawn(
        "Residuals vs fitted", fit.fitted, fit.weighted_residuals, "fitted", "residual", False
    )
    shape = drawn("Normal Q-Q", normal, ordered, "normal quantile", "standardized residual", True)
    return f"{spread}\n\n{shape}"


def prediction(forecast: Forecast) -> str:
    result, percent = forecast.result, f"{100 * forecast.level:g}%"
    at = ", ".join(
        f"{name} = {value if isinstance(value, str) else number_text(value)}"
        for name, value in forecast.newdata.items()
    )
    low, high = np.vstack([result.confidence, result.prediction]).T
    rows = [f"{percent} confidence (the mean)", f"{percent} prediction (one new case)"]
    columns = {"fit": result.fit.repeat(2), "lwr": low, "upr": high}
    return _table(f"Prediction at {at}:", rows, columns)


def comparison(analysis: Analysis, reduced: Model, full: Model) -> str:
    text = printing.anova(reduced, full).text()
    if full.fit.n < len(analysis.frame.lines):
        text += f"\nBoth models are fitted to the {full.fit.n:,} rows that both can use."
    return text
