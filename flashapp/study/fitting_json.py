"""A fitted model as JSON values, at full precision. NA, NaN and Inf are null."""

from typing import Any

import numpy as np

from engine import printing
from engine.anova import partial_f
from engine.model import Model
from flashapp.study.fitting import Analysis, Forecast
from flashapp.study.fitting_text import notes

_FIGURES = (
    "coef", "se", "t", "p", "r2", "adj_r2", "rse", "f", "f_p", "rss", "tss", "aic", "bic",
    "fitted", "residuals", "leverage", "rstandard", "rstudent", "cooks", "durbin_watson",
)  # fmt: skip


def _numbers(values: Any) -> Any:
    array = np.asarray(values, dtype=float)
    cells = array.astype(object)
    cells[~np.isfinite(array)] = None
    return cells.tolist()


def record(analysis: Analysis) -> dict[str, Any]:
    model, fit = analysis.model, analysis.model.fit
    # As car::vif: plain VIFs if every term is one column, and generalised ones otherwise.
    defined = fit.intercept and not len(fit.aliased) and len(model.design.spans) > 1
    inflation = {term: _numbers(value) for term, value in model.gvif.items()} if defined else None
    plain = len(model.design.spans) == fit.rank - 1
    predictions = [_prediction(forecast) for forecast in analysis.forecasts]
    return {
        "data": str(analysis.frame.path),
        "formula": model.formula.text,
        "n": fit.n,
        "dropped_rows": len(model.dropped),
        "dropped_row_indices": model.dropped.tolist(),
        "terms": model.terms,
        "rank": fit.rank,
        "df_resid": fit.df_resid,
        "f_df": fit.f_df,
        "confint95": _numbers(fit.confint()),
        **{name: _numbers(getattr(fit, name)) for name in _FIGURES},
        "vif": inflation if plain else None,
        "gvif": None if plain else inflation,
        "aliases": model.aliases,
        "prediction": predictions[0] if predictions else None,
        "predictions": predictions,
        "comparison": _comparison(*analysis.nested) if analysis.nested else None,
        "summary": f"\n{printing.summary(model, analysis.frame.row_names).text()}\n",
        "notes": notes(analysis),
    }


def _prediction(forecast: Forecast) -> dict[str, Any]:
    result, percent = forecast.result, f"{100 * forecast.level:g}"
    return {
        "newdata": forecast.newdata,
        "fit": _numbers(result.fit[0]),
        "se_fit": _numbers(result.se_fit[0]),
        f"confidence{percent}": _numbers(result.confidence[0]),
        f"prediction{percent}": _numbers(result.prediction[0]),
    }


def _comparison(reduced: Model, full: Model) -> dict[str, Any]:
    test = partial_f(reduced.fit, full.fit)
    return {
        "reduced": reduced.formula.text,
        "full": full.formula.text,
        "df_resid": [reduced.fit.df_resid, full.fit.df_resid],
        "rss": [reduced.fit.rss, full.fit.rss],
        "df": test.df,
        "sum_sq": test.sum_sq,
        "f": _numbers(test.f),
        "p": _numbers(test.p),
        "printed": printing.anova(reduced, full).text(),
    }
