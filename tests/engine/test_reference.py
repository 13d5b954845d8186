"""R's and NIST's figures, through `flashapp fit` with its default settings."""

import json
from pathlib import Path

import numpy as np
import pytest

DATA = Path(__file__).parents[1] / "data"
MODELS = sorted(set(DATA.glob("reference/*.json")) - {DATA / "reference" / "anova_nested.json"})


def assert_same(ours, theirs, place):
    if isinstance(theirs, dict):
        assert list(ours) == list(theirs), place
        for key in theirs:
            assert_same(ours[key], theirs[key], f"{place}.{key}")
    elif isinstance(theirs, list):
        for i, pair in enumerate(zip(ours, theirs, strict=True)):
            assert_same(*pair, f"{place}[{i}]")
    elif isinstance(theirs, float):
        assert ours == pytest.approx(theirs, rel=1e-9, abs=0), place
    else:
        assert ours == theirs, place


def from_residuals(summary):
    return summary[summary.index("Residuals:") :]


@pytest.mark.parametrize("path", MODELS, ids=lambda path: path.stem)
def test_every_figure_and_the_summary_match_r(run, path):
    expected = json.loads(path.read_text())
    del expected["r_version"]
    command = "fit", path.with_name(expected.pop("data")), expected["formula"]
    at = ", ".join(f"{name}={x}" for name, x in expected["prediction"]["newdata"].items())
    ours = json.loads(run(*command, "--json", "--predict", at).stdout)
    summary = from_residuals(expected.pop("summary"))
    assert from_residuals(ours["summary"]) == summary
    assert summary in run(*command).stdout
    for key in expected:
        assert_same(ours[key], expected[key], key)


def test_the_nested_comparison_matches_r(run):
    expected = json.loads((DATA / "reference" / "anova_nested.json").read_text())
    del expected["r_version"]
    path = DATA / "reference" / expected.pop("data")
    command = "fit", path, expected["full"], "--compare", expected["reduced"]
    assert_same(json.loads(run(*command, "--json").stdout)["comparison"], expected, "comparison")
    assert expected["printed"] in run(*command).stdout


def correct_digits(ours, certified):
    """NIST's log relative error of the worst value; the absolute error where the truth is 0."""
    errors = np.abs(np.subtract(ours, certified)) / np.where(certified, np.abs(certified), 1)
    return -np.log10(max(np.max(errors), 1e-15))


@pytest.mark.parametrize("path", sorted(DATA.glob("nist/*.json")), ids=lambda path: path.stem)
def test_nist_certified_values(run, path):
    certified = json.loads(path.read_text())
    output = run("fit", path.with_name(certified["data"]), certified["formula"], "--json").stdout
    ours, hardest = json.loads(output), path.stem == "filip"
    assert (ours["terms"], ours["f_df"]) == (certified["terms"], certified["f_df"])
    assert correct_digits(ours["coef"], certified["coef"]) >= (7 if hardest else 13)
    for name in ("se", "rse", "r2", "rss"):
        assert correct_digits(ours[name], certified[name]) >= (7 if hardest else 12), name
