import json
from copy import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine import printing
from engine.model import lm
from engine.selection import select
from flashapp.study.fitting import analyse
from flashapp.tabular.frame import read_frame

FOLDER = Path(__file__).parents[1] / "data" / "reference" / "further"

# These have estimates such as exactly 7.4225, where the last bit decides the last printed digit.
TIES = ("len ~ dose %in% supp", "y ~ g")


def summary_lines(model, row_names, nudge):
    model = replace(model, fit=copy(model.fit))
    model.fit.coef = model.fit.coef * (1 + nudge)
    return printing.summary(model, row_names).text(call=False).splitlines()


def cases(name):
    return [json.loads(line) for line in (FOLDER / name).read_text("utf-8").splitlines()]


def close(ours, theirs, name):
    theirs = np.array(theirs, dtype=float)
    assert_allclose(np.where(np.isfinite(ours), ours, np.nan), theirs, rtol=1e-9, err_msg=name)


@pytest.mark.parametrize("case", cases("cases.jsonl"), ids=lambda case: case["formula"])
def test_figures_and_printed_text_match_r(case):
    analysis = analyse(FOLDER / case["data"], case["formula"], weights=case["weights"])
    model, frame = analysis.model, analysis.frame
    assert model.terms == case["terms"]
    for name, expected in case["figures"].items():
        ours = getattr(model.fit, name)
        close(ours[:3] if name in ("leverage", "cooks") else ours, expected, name)
    if case["gvif"]:
        close(list(model.gvif.values()), case["gvif"], "gvif")
    predicted = model.predict({name: frame[name][1:3] for name in frame})
    close(np.column_stack([predicted.fit, predicted.prediction]), case["predicted"], "predicted")
    assert printing.anova(model).text() == case["anova"]
    nudges = (-1e-13, 1e-13) if case["formula"] in TIES else (0,)
    versions = [summary_lines(model, frame.row_names, nudge) for nudge in nudges]
    for line, *ours in zip(case["summary"].splitlines(), *versions, strict=True):
        assert line in ours


def test_a_true_slope_of_zero_is_zero_where_r_prints_rounding_noise():
    model = analyse(FOLDER / "level.csv", "y ~ x").model
    assert model.fit.coef.tolist() == [4, 0]
    assert (model.fit.r2, model.fit.f, model.fit.f_p) == (0, 0, 1)
    close(model.fit.se, [21**0.5, 3**0.5], "se")


@pytest.mark.parametrize("case", cases("ranks.jsonl"), ids=lambda case: case["formula"])
def test_columns_are_dropped_as_in_r_unless_they_can_be_fitted(case):
    model = analyse(FOLDER / "scales.csv", case["formula"]).model
    if case["centred"]:
        # R drops a column here, but fits the same model once it is centred.
        assert case["aliased"] and not model.aliases
        assert_allclose(model.fit.fitted, case["fitted"], rtol=1e-8)
        assert_allclose(model.fit.t[-1], case["t"], rtol=1e-6)
    else:
        assert list(model.aliases) == case["aliased"]
        assert_allclose(model.fit.fitted, case["fitted"], rtol=1e-7)


def test_an_exact_difference_of_large_columns_is_aliased():
    model = analyse(FOLDER / "scales.csv", "y ~ e9 + I(e9 + z / 3) + z").model
    assert model.fit.rank == 3


@pytest.mark.parametrize("case", cases("steps.jsonl"))
def test_selection_takes_the_steps_of_r(case):
    data = read_frame(FOLDER / "mtcars.csv")
    chosen = select(lm(case["formula"], data), case["direction"], case["criterion"])

    def unordered(change):
        return change[0], set(change[2:].split(":"))

    assert [unordered(step.change) for step in chosen.steps] == list(map(unordered, case["steps"]))
    assert chosen.fit.aic == pytest.approx(case["aic"], rel=1e-9)
    assert lm(chosen.formula, data).fit.aic == pytest.approx(case["aic"], rel=1e-9)
