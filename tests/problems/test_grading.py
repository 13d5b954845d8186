import pytest

from flashapp.problems.grading import grade
from tests.problems.cards import faults, problem

SHARE = """
givens: {rss: 47.1, tss: 80}
text: <<rss>> and <<tss>>
parts:
  - ask: R²?
    answer: 1 - rss / tss
    decimals: 3
    mistakes: [{name: unexplained, value: rss / tss, why: That is what is left.}]
"""

TEST = """
givens: {b: -1.3, se: 0.7, df: 8, limit: 2.306}
text: <<b>> <<se>> <<df>> <<limit>>
steps: {t: b / se, f: t^2}
parts:
  - {ask: 't?', answer: t, decimals: 1}
  - {ask: 'F?', answer: f, decimals: 0}
  - ask: Verdict?
    choices:
      - {text: $p < 0.05$, when: abs(t) > limit, why: Compare with <<limit>>.}
      - {text: $p > 0.05$, when: otherwise}
"""


def constant(answer, **keys):
    lines = "".join(f"\n    {key}: {value}" for key, value in keys.items())
    return problem(f"parts:\n  - ask: What?\n    answer: {answer}{lines}")


def verdict(made, *answers):
    return grade(made, answers)[-1]


@pytest.mark.parametrize("typed", ["0.411", "0,411", "41.1%", "0.41125", "1-47.1/80", "329/800"])
def test_the_right_value_in_any_form_is_right(typed):
    assert verdict(problem(SHARE), typed).correct


@pytest.mark.parametrize("typed", ["0.41", ".4", "41%", "1,234", "no idea", ""])
def test_too_few_digits_or_no_number_costs_nothing(typed):
    result = verdict(problem(SHARE), typed)
    assert result.retry and not result.correct and result.mistake is None
    assert "0.411" not in result.feedback


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        ("0.589", "unexplained"),
        ("47.1/80", "unexplained"),
        ("-0.411", "wrong sign"),
        ("41.1", "percent slip"),
        ("0.411%", "percent slip"),
        ("0.413", None),
        ("0.410", None),
        ("0.5", None),
        ("0", None),
    ],
)
def test_a_wrong_answer_is_wrong_and_named_if_known(typed, mistake):
    result = verdict(problem(SHARE), typed)
    assert (result.correct, result.retry, result.mistake) == (False, False, mistake)


def test_zero_is_gradable():
    made = constant("0.1 + 0.2 - 0.3")
    assert [verdict(made, t).correct for t in ("0", "-0.00", "0.02")] == [True, True, False]


def test_an_exact_half_may_go_either_way():
    made = constant("1 / 8", decimals=2)
    assert [verdict(made, t).correct for t in ("0.12", "0.13", "0.14")] == [True, True, False]


def test_a_count_is_exact():
    made = constant("1503 - 2 - 1", exact="true")
    assert [verdict(made, t).correct for t in ("1500", "1501", "1500.2")] == [True, False, False]


def test_a_percentage_part_takes_percent():
    made = constant("100 * 3 / 7", decimals=1, unit="'%'")
    assert verdict(made, "42.9").correct and verdict(made, "42.9%").correct
    assert verdict(made, "0.429").mistake == "percent slip"


def test_tiny_answers_keep_their_digits():
    made = constant("6.626e-34 * 5e14")
    assert made.parts[0].answer_text == "3.31e-19"
    assert verdict(made, "3.31×10⁻¹⁹").correct and verdict(made, "3.3e-19").retry
    assert not verdict(made, "0").correct


@pytest.mark.parametrize(
    ("t", "right"), [(2.030, True), (2.042, True), (2.021, True), (1.96, False)]
)
def test_t_may_come_from_a_neighbouring_row_of_a_table(t, right):
    made = constant("t_quantile(0.975, 35) * 12", decimals=2)
    assert verdict(made, f"{t * 12:.2f}").correct == right


def test_an_error_is_carried_into_numbers_and_choices():
    verdicts = grade(problem(TEST), ["-3.0", "9", "a"])
    assert [(v.correct, v.carried) for v in verdicts] == [
        (False, False),
        (True, True),
        (True, True),
    ]


def test_the_true_answer_stays_right_after_a_slip_and_another_stays_wrong():
    assert [v.correct for v in grade(problem(TEST), ["-3.0", "3", "b"])] == [False, True, True]
    assert not verdict(problem(TEST), "-3.0", "16").correct
    assert not verdict(problem(TEST), "-1.9", "9").correct


def test_going_on_from_an_answer_as_it_was_asked_is_right():
    result = verdict(problem(TEST), "-1.9", "4")  # 1.9² is 3.61, though t² is 3.45
    assert result.correct and not result.carried


@pytest.mark.parametrize("typed", ["b", "B", "(b)", "2", "p > 0.05", "$p > 0.05$", "P>0.05"])
def test_a_choice_is_named_by_letter_number_or_text(typed):
    assert verdict(problem(TEST), "-1.9", "3", typed).correct


def test_a_wrong_choice_is_told_why_and_an_unknown_one_is_asked_again():
    wrong = verdict(problem(TEST), "-1.9", "3", "p < 0.05")
    assert not wrong.correct and not wrong.retry and "Compare with 2.306" in wrong.feedback
    assert verdict(problem(TEST), "-1.9", "3", "c").retry


def test_a_choice_that_is_always_right_moves_about():
    source = "parts: [{ask: Which, choices: [{text: unbiased, when: true}, biased, neither]}]"
    made = [problem(source, seed) for seed in range(20)]
    assert {m.parts[0].choices.index("unbiased") for m in made} == {0, 1, 2}
    assert all(verdict(m, "unbiased").correct and not verdict(m, "biased").correct for m in made)


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("answer: 1000 / 3 - 332", "more than 2%"),
        ("answer: 1 / 3, mistakes: [{value: 0.3331, why: Near}]", "too close to the right"),
        ("answer: 1 / 3000, decimals: 2", "rounds to zero"),
        ("choices: [{text: A, when: 1 / 3 > 0.3332}, {text: B, when: otherwise}]", "close to call"),
        ("choices: [{text: A, when: true}, {text: B, when: true}]", "more than one"),
    ],
)
def test_an_unfair_problem_is_never_set(part, cause):
    ((_, message),) = faults(f"parts: [{{ask: What, {part}}}]")
    assert "no fair draw" in message and cause in message


@pytest.mark.parametrize("answer", ["out.coef[2] / out.se[2]", "estimate / se"])
def test_a_cell_of_r_output_may_be_cut_to_three_digits(answer):
    source = f"""
    draw:
      fit: lm(y ~ x1, simulate(30, 1, signal = 0.6))
    givens:
      out: summary(fit, hide = "t")
      estimate: out.coef[2]
      se: out.se[2]
    text: <<out>>
    parts:
      - ask: t?
        answer: {answer}
        decimals: 2
    """
    for seed in range(20):
        made = problem(source, seed)
        estimate, se = (float(f"{made.givens[name]:.3g}") for name in ("estimate", "se"))
        assert grade(made, [f"{estimate / se:.2f}"])[0].correct


def test_a_critical_value_may_be_taken_to_more_digits_than_printed():
    source = """
    givens:
      t_star: round(t_quantile(0.975, 7), 2)
    text: <<t_star>>
    parts: [{ask: Margin, answer: 3.8 * t_star, decimals: 2}]
    """
    verdicts = [grade(problem(source), [f"3.8 * {t}"])[0].correct for t in (2.36, 2.3646, 2.38)]
    assert verdicts == [True, True, False]


def test_working_digits_narrow_the_band_and_are_asked_for():
    source = """
    givens: {deposit: 52000, rate: 0.087}
    text: <<deposit>> at <<rate>>
    parts: [{ask: 'After 4 years?', answer: deposit * (1 + rate)^4, decimals: 2}]
    """
    loose, tight = problem(source), problem(source + "working_digits: 7")
    rounded = f"{52000 * 1.09**4:.2f}"
    assert [grade(made, [rounded])[0].correct for made in (loose, tight)] == [True, False]
    assert grade(tight, [f"{52000 * round(1.087**4, 6):.2f}"])[0].correct
    assert "keeping 7 digits" in tight.parts[0].question
