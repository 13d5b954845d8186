from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flashapp.problems.definition import LiveError, compile_live
from flashapp.problems.evaluation import evaluate
from flashapp.problems.grading import grade
from flashapp.problems.problem import make_problem
from flashapp.problems.syntax import BINDING, ExpressionError, parse
from flashapp.problems.values import Scope, Undefined, Unfair
from flashapp.problems.vocabulary import SIGNATURES
from tests.problems.cards import COURSE

quick = settings(derandomize=True, deadline=None, max_examples=150)


def value(source, seed=0):
    names = {"x": np.array([1.0, 2, 4, 7]), "y": np.array([2.0, 3, 9, 10])}
    names["X"] = np.column_stack([np.ones(4), names["x"]])
    return evaluate(parse(source), Scope(names, rng=np.random.default_rng(seed)))


# The expected values are R 4.2's.
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-2^2 + 2^-1 + 2^3^2", 508.5),
        ("solve(t(X) %*% X) %*% t(X) %*% y", [1, 1.42857143]),
        ("lm(y ~ x).coef", [1, 1.42857143]),
        ("diag(X %*% solve(t(X) %*% X) %*% t(X))", [0.5476190, 0.3571429, 0.2619048, 0.8333333]),
        ("t([1, 3]) %*% solve(t(X) %*% X) %*% [1, 3]", 0.2619048),
        ("predict(lm(y ~ x), [0, 21])", [1, 31]),
        ("[cor(x, y), sd(x), median(y)]", [0.9258201, 2.6457513, 6]),
        ("det([[2, 1], [1, 3]])", 5),
        ("X[2, ]", [1, 2]),
        ("y[x > 1][1:2]", [3, 9]),
        ("mean(y[nearest(x, 5, 2)])", 9.5),
        ("[t_quantile(0.975, 8), f_tail(4, 2, 10)]", [2.3060041, 0.05292215]),
        ("if(1 < 2 < 3 and not 0.1 + 0.2 != 0.3, 1, 1/0)", 1),
    ],
)
def test_values_agree_with_r(source, expected):
    assert value(source) == pytest.approx(expected, rel=1e-6)


def test_halves_round_as_at_school():
    assert [value(f"round({x}, 2)").text for x in (2.675, -0.125, -0.001)] == [
        "2.68",
        "-0.13",
        "0.00",
    ]


def test_a_true_zero_has_no_float_noise():
    assert value("sum(x / 3 - mean(x / 3))") == value("0.1 + 0.2 - 0.3") == 0


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1/0", "division by zero"),
        ("(-8)^0.5", "undefined"),
        ("9^9^9", "infinite"),
        ("x[0]", "from 1 to 4"),
        ("x + [1, 2]", "do not match"),
        ("'a' * 1000000", "expected numbers"),
        ("solve(X %*% t(X))", "no inverse"),
        ("1:1e9", "10,000"),
        ("(1:5000) %*% t(1:5000)", "limit"),
        ("x.shape", "only a fit"),
        ("lm(y ~ x).model", "there is no .model"),
    ],
)
def test_undefined_results_name_their_cause(source, cause):
    with pytest.raises(Undefined, match=cause):
        value(source)


def test_a_tie_is_not_settled_by_order():
    with pytest.raises(Unfair):
        value("nearest(x, 3, 1)")


@pytest.mark.parametrize(
    "source",
    ["x.__class__", "__import__('os')", "lambda x: x", "-" * 500 + "1", "1+" * 500 + "1"],
    ids=lambda source: source[:12],
)
def test_python_and_deep_nesting_are_not_expressions(source):
    with pytest.raises(ExpressionError):
        parse(source)


@pytest.mark.parametrize(
    "kind", ["healthy", "curved", "funnel", "outlier", "leverage", "correlated"]
)
def test_a_pattern_shows_in_the_usual_diagnostics_and_no_other_does(kind):
    import statsmodels.api as sm

    def typical(residuals):
        return np.sort(np.abs(residuals))[:-1].mean()

    for seed in range(10):
        x, y = value(f"patterned('{kind}', 45)", seed).fields.values()
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        influence = fit.get_influence()
        found = {
            "curved": sm.OLS(y, np.vander(x, 3)).fit().pvalues[0] < 1e-4,
            "funnel": typical(fit.resid[-15:]) > 2.2 * typical(fit.resid[:15]),
            "outlier": np.abs(influence.resid_studentized_external).max() > 4,
            "leverage": influence.hat_matrix_diag.max() > 0.3,
            "correlated": kind != "curved" and sm.stats.durbin_watson(fit.resid) < 0.8,
        }
        assert {name for name, seen in found.items() if seen} == {kind} - {"healthy"}


@quick
@given(st.text("xy1.e+-*/^()[],:<=!'~ lm", max_size=16))
def test_any_text_parses_or_is_refused(source):
    with suppress(ExpressionError):
        assert parse(source).kind


LEAVES = ["0", "1", "2", "(-1.5)", "1e300", "1e-300", "true", "'a'", "x", "x/3", "X", "g", "x[x>9]"]
HIDDEN = ["d", "fit", "out", "fit.coef", "out.t"]
OPERATORS = [sign for sign in BINDING if sign not in ("neg", "not")]


def expressions(leaves, families):
    def grow(inner):
        def call(name):
            signature = SIGNATURES[name]
            args = st.lists(inner, min_size=signature.fewest, max_size=min(signature.most, 3))
            return args.map(lambda found: f"{name}({', '.join(found)})")

        names = [n for n, s in SIGNATURES.items() if s.family in families and n != "lm"]
        return st.one_of(
            st.sampled_from(names).flatmap(call),
            st.builds("({} {} {})".format, inner, st.sampled_from(OPERATORS), inner),
            st.builds("({})[{}]".format, inner, inner),
        )

    return st.recursive(st.sampled_from(leaves), grow, max_leaves=4)


def use(step, shown):
    """Everything a review does with a card. Only making the problem may be refused."""
    live = {
        "draw": {"d": "simulate(9, 2)", "fit": "lm(y ~ x1, d)"},
        "givens": {"x": "[1, 2, 4]", "X": "[[2, 1], [1, 3]]", "g": "['a', 'b', 'a']"}
        | {"out": "summary(fit, hide = 't[2]')"},
        "text": f"<<x>> <<X>> <<g>> <<{shown}>> $<<{shown}>>$",
        "steps": {"s": step, "u": "sum(s)"},
        "parts": [{"ask": "?", "answer": "u"}, {"ask": "?", "answer": "1 / (u + 7)"}],
    }
    try:
        problem = make_problem(compile_live(live, COURSE), 0)
    except LiveError:
        return
    assert problem.prompt and problem.solution and problem.givens and problem.parts[0].hint
    assert grade(problem, [problem.parts[0].answer_text])[0].correct
    assert not grade(problem, ["-7", "1e300"])[1].correct


@settings(quick, max_examples=60)
@given(
    expressions(LEAVES, ("arithmetic",)).map(lambda step: (step, "1"))
    | expressions(LEAVES + HIDDEN, ("model", "exhibit")).map(lambda shown: ("1", shown))
)
def test_any_card_makes_a_problem_or_a_fault(pair):
    use(*pair)
