import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

CARS = Path(__file__).parents[1] / "data" / "reference" / "further" / "mtcars.csv"
SMALL = (
    "y,x,g,one,Body mass,gap,neg\n"
    "1,1,a,3,5,1,1\n3,2,b,3,2,NA,-2\n2,3,a,3,8,4,3\n6,4,b,3,1,2,4\n4,5,a,3,9,7,5\n9,6,b,3,3,3,6\n"
)


@pytest.fixture
def fit(run, tmp_path):
    def output(*arguments, text=SMALL, status=0):
        (tmp_path / "d.csv").write_text(text, "utf-8")
        return run("fit", tmp_path / "d.csv", *arguments, status=status).output

    return output


def words(text):
    return " ".join(text.split())


# The figures are R's.
@pytest.mark.parametrize(
    ("formula", "options", "expected"),
    [
        ("wt", ["--confint"], "2.5 % 97.5 % (Intercept) 33.450500 41.119753"),
        ("wt", ["--confint", "--level", 0.9], "5 % 95 % (Intercept) 34.098303 40.471950"),
        ("wt", ["--anova"], "wt 1 847.73 847.73 91.375 1.294e-10 ***"),
        ("wt + hp", ["--vif"], "VIF wt 1.766625 hp 1.766625"),
        ("wt + factor(cyl)", ["--vif"], "factor(cyl) 2.580096 2 1.267386"),
        ("wt", ["--vif"], "these need an intercept and two or more terms"),
        ("wt + I(2 * wt)", ["--vif"], "infinite for I(2 * wt)"),
        ("wt", ["--influence"], "Chrysler Imperial 18 2.328 0.1838 0.5319 leverage, influential"),
        ("wt", ["--influence"], "Durbin-Watson statistic: 1.252"),
        ("wt", ["--predict", "wt=3"], "(the mean) 21.25171 20.12444 22.37899"),
        ("wt", ["--predict", "wt=2", "--predict", "WT = 3,0"], "21.25171 14.92987 27.57355"),
        ("wt + factor(cyl)", ["--compare", "~ wt"], "2 28 183.06 2 95.263 7.2856 0.002835 **"),
        ("wt", ["--compare", "mpg ~ wt + factor(cyl)"], "2 95.263 7.2856 0.002835 **"),
        ("wt", ["--weights", "1/disp"], "Weighted Residuals:"),
    ],
)
def test_each_option_adds_its_section(run, formula, options, expected):
    assert expected in words(run("fit", CARS, f"mpg ~ {formula}", *options).stdout)


def test_plots_draw_the_points(fit):
    residuals, quantiles = fit("y ~ x", "--plot").split("Residuals vs fitted:")[1].split("Q-Q:")
    assert residuals.count("●") == quantiles.count("●") == 6
    assert "every residual is zero" in fit("I(2 * x) ~ x", "--plot")


def test_a_long_file_is_plotted_and_listed_in_part(fit):
    rows = np.random.default_rng(0).normal(size=(12_000, 2))
    text = "x,y\n" + "".join(f"{x:.4f},{y:.4f}\n" for x, y in rows)
    output = fit("y ~ x", "--plot", "--influence", text=text)
    assert "of 12,000 rows, the most extreme among them" in output
    assert "more, with a smaller Cook's D" in output


def test_json_holds_predictions_at_the_level_asked(fit):
    record = json.loads(fit("y ~ g", "--json", "--predict", "g=b", "--level", 0.9))
    assert record["prediction"]["fit"] == approx(6)
    assert np.mean(record["prediction"]["confidence90"]) == approx(6)


def test_json_has_null_for_what_is_undefined(fit):
    record = json.loads(fit("y ~ x", "--json", text="x,y\n1,2\n2,5\n"), parse_constant=pytest.fail)
    assert (record["coef"], record["se"], record["aic"]) == (approx([-1, 3]), [None, None], None)


def test_a_comparison_uses_the_rows_that_both_models_can(fit):
    assert "the 5 rows that both can use" in fit("y ~ x + gap", "--compare", "~ x")


@pytest.mark.parametrize("name", ["`Body mass`", "Body.mass", "body_mass"])
def test_a_heading_with_a_space_can_be_named(fit, name):
    assert json.loads(fit(f"y ~ x + {name}", "--json", "--weights", name))["rank"] == 3


@pytest.mark.parametrize(
    ("formula", "note"),
    [
        ("y ~ x + I(2 * x + 1)", "collinear with earlier terms: I(2 * x + 1) = 1 + 2 * x."),
        ("y ~ one + x", "one is NA because it is constant"),
        ("y ~ I(x + 1e13)", "varies too little beside its size"),
        ("y ~ I(x + 1e9)", "R would give it NA"),
        ("y ~ x + I(x > 9)", "zero in every row"),
        ("I(2 * x) ~ x", "The fit is perfect"),
        ("y ~ poly(x, 5)", "Too few rows: 6 rows fix 6 coefficients"),
        ("y ~ gap", "(1 observation deleted due to missingness)"),
    ],
)
def test_notes_explain_what_could_mislead(fit, formula, note):
    assert note in fit(formula, "--vif", "--influence", "--anova", "--confint", "--plot")


def test_levels_that_look_alike_are_never_silent(fit):
    note = "g has both 'a' (line 2) and 'A' (line 6)"
    assert note in fit("y ~ g", text=SMALL.replace("5,a", "5,A"))
    text = SMALL.replace(",a,", ",low,").replace("5,low", "5,Low")
    assert "d.csv:6: in column g, 'Low' looks like" in fit("y ~ g", text=text, status=1)
    assert "'low' (line 2) and 'Low' (line 6)" in fit("y ~ factor(g)", text=text)


def test_a_stray_word_is_a_level_only_inside_factor(fit):
    text = SMALL.replace("6,4,b,3", "6,4,b,three")
    assert "d.csv:5: in column one, 'three' is not a number" in fit("y ~ one", text=text, status=1)
    assert "factor(one)three" in fit("y ~ factor(one)", text=text)


def test_escape_codes_in_cells_never_reach_the_terminal(run, tmp_path):
    (tmp_path / "d.csv").write_text(SMALL.replace(",b,", ",b\x1b[2J,"))
    assert "\x1b" not in run("fit", tmp_path / "d.csv", "y ~ g", color=True).output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["y ~ gapp"], "there is no column gapp. Did you mean gap?"),
        (["one ~ x"], "the response one is constant"),
        (["g ~ x"], "g holds text or levels ('a'), but must be numbers"),
        (["y ~ log(neg)"], "d.csv:3: in log(neg), the log of -2 is undefined"),
        (["y ~ sqrt(neg)"], "d.csv:3: in sqrt(neg), the square root of -2"),
        (["y ~ I(1/(x - 2))"], "d.csv:3: in 1/(x - 2), 1 / 0 is not a finite number"),
        (["y ~ exp(1000 * x)"], "the result for 1000 is not a finite number"),
        (["y ~ I(x^200)"], "rescale it"),
        (["y ~ factor(x) * g"], "too few rows (6): this model needs at least 13"),
        (["y ~ factor(one)"], "factor(one) is '3' in every complete row"),
        (["y ~ poly(x, 6)"], "needs over 6 distinct values"),
        (["y ~ poly(x, 1.5)"], "a whole degree from 1 to 30"),
        (["y ~ poly(x, x)"], "must be a single number here"),
        (["y ~ log(poly(x, 2))"], "has several columns"),
        (["y ~ mean(x)"], "is a single value"),
        (["y ~ log()"], "write it as log(x, base)"),
        (['y ~ relevel(g, ref = "c")'], "g has no level c; it has a, b"),
        (["y ~ relevel(factor(x), 2)"], "put quotes round the level"),
        (['y ~ factor(g, levels = "a")'], "list the levels"),
        (['y ~ factor(g, levels = c("z"))'], "has no values"),
        (["y ~ y + x"], "y is on both sides"),
        (["y ~ 0"], "nothing to fit"),
        (["y ~ 2 * x"], "put arithmetic inside I()"),
        (['y ~ "x"'], "write a column as `x`"),
        (["y ~ x^0.5"], "for a power write I(x^0.5)"),
        (["y ~ (1 | g)"], "this | has no meaning"),
        (["y ~ I(x:x)"], ": has no meaning"),
        (["y"], "needs a ~"),
        (["~ x"], "needs one response"),
        (["y = x"], "write the response, then ~"),
        (["y ~ d$x"], "as x and not d$x"),
        (["y ~ Body mass"], "put `backticks` round a name"),
        (["y ~ (x"], "')' is missing"),
        (["y ~ x +"], "a term is missing"),
        (['y ~ system("ls")'], "a formula cannot use system()"),
        (["y ~ " + "(" * 400 + "x" + ")" * 400], "limit of 250"),
        (["y ~ " + "x + " * 3000 + "x"], "limit of 10,000 characters"),
        (["y ~ " + " * ".join(f"I(x + {i})" for i in range(12))], "limit of 1,000 terms"),
        (["y ~ poly(x, 30, raw = T):poly(y, 30, raw = T):g"], "limit of 1,000 columns"),
        (["y ~ x", "--weights", "neg"], "d.csv:3: the weight -2 is negative"),
        (["y ~ x", "--weights", "g"], "must be numbers"),
        (["y ~ x", "--weights", "2"], "weights must be a column"),
        (["y ~ x", "--compare", "~ g"], "not nested"),
        (["y ~ x", "--compare", "~ x"], "the two models are the same"),
        (["y ~ x", "--compare", "log(y) ~ 1"], "different responses"),
        (["y ~ x", "--predict", "3"], "write each value after its name"),
        (["y ~ x", "--predict", "z=3"], "there is no column z"),
        (["y ~ x", "--predict", "x=big"], "x must be a number, not 'big'"),
        (["y ~ x", "--predict", "x=1,234"], "decimal comma or a thousands separator"),
        (["y ~ x", "--predict", "x=NA"], "a value is missing"),
        (["y ~ x", "--predict", "x=1, x=2"], "x is given twice"),
        (["y ~ x + g", "--predict", "x=1"], "give a value for g too"),
        (["y ~ g", "--predict", "g=c"], "g has no level c; it has a, b"),
        (["y ~ g", "--predict", "g=1"], "g must be one of a, b"),
        (["y ~ log(x)", "--predict", "x=0"], "the log of 0 is undefined"),
        (["y ~ x + I(x > 9)", "--predict", "x=10"], "the data cannot fix a prediction there"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_input_gets_a_clear_message(fit, arguments, message):
    assert message in fit(*arguments, status=1)


def test_a_bad_file_or_level_is_refused(run, fit, tmp_path):
    assert "cannot read the file" in run("fit", tmp_path / "no.csv", "y ~ x", status=1).output
    assert "too few rows (1)" in fit("y ~ x", text="x,y\n1,2\n", status=1)
    assert "d.csv:3: x is infinite" in fit("y ~ x", text="x,y\n1,2\nInf,3\n", status=1)
    assert "0<x<1" in fit("y ~ x", "--level", 95, status=2)
