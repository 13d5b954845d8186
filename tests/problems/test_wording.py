import re

import pytest

from flashapp.problems.symbols import symbol
from flashapp.text.plot import read_plot
from tests.problems.cards import faults, problem

GIVENS = """
givens:
  a: round(12.5, 2)
  b: -3.2
  third: 1 / 3
  x: [1, 2.5]
  X: [[1, 2], [3, 4]]
"""
PENGUINS = """
data: {file: data/penguins.csv, columns: [bill_length_mm, flipper_length_mm]}
stories: {flipper_length_mm_label: Flipper (mm)}
draw:
  fit: lm(bill_length_mm ~ flipper_length_mm, data)
givens:
  out: summary(fit, hide = "t[2] r2")
text: <<out>>
"""


def shown(text, givens=GIVENS):
    return problem(f"{givens}text: |\n  {text}\nparts: [{{ask: What, answer: 1}}]").prompt


def solved(answer):
    text = "text: <<a>> <<b>> <<x>> <<X>> <<third>>\n"
    return problem(f"{GIVENS}{text}parts:\n  - ask: What\n    answer: {answer}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"$\frac{<<a>>}{2}$", r"$\frac{12.50}{2}$"),
        ("$y = <<a>> + <<b>>x$", "$y = 12.50 - 3.2x$"),
        ("<<a>> - <<b>> and <<b>>^2", "12.50 - (-3.2) and (-3.2)^2"),
        ("- <<b>>", "- -3.2"),
        ("<<percent(0.425)>> $<<percent(0.425)>>$", r"42.5% $42.5\%$"),
        ("$5 for <<x>> and $10", "$5 for 1.0, 2.5 and $10"),
        ("$<<X>>$", r"$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$"),
        ("$<<2e-9>>$", r"$2 \times 10^{-9}$"),
        ('<<if(b > 0, "up", "down")>>', "down"),
        ("See <<table(x)>> now", "See\n\n| $x$ |\n| --: |\n| 1.0 |\n| 2.5 |\n\nnow"),
    ],
)
def test_values_are_written_to_suit_their_place(text, expected):
    assert shown(text) == expected


def test_the_key_comes_from_the_number_shown():
    made = solved("3 * third")
    assert made.prompt.endswith("0.3333") and made.parts[0].answer == pytest.approx(0.9999)


@pytest.mark.parametrize(
    ("answer", "working"),
    [
        ("a - (b - 1)", "a - (b - 1) = 12.50 - (-3.2 - 1) = 16.7"),
        ("(a + 1) * b^2", r"(a + 1) \cdot b^{2} = (12.50 + 1) \times (-3.2)^{2} = 138.24"),
        ("sqrt(a / 2)", r"\sqrt{\frac{a}{2}} = \sqrt{\frac{12.50}{2}} = 2.5"),
        ("(1 / a)^2", r"(\frac{1}{a})^{2} = (\frac{1}{12.50})^{2} = 0.0064"),
        ("2 * sum(x^2)", r"2 \cdot (\sum x^{2}) = 2 \times (1 + 6.25) = 14.5"),
    ],
)
def test_the_working_keeps_its_meaning(answer, working):
    made = solved(answer)
    assert made.solution.startswith(f"$${working}$$")
    assert made.parts[0].hint == f"$${working.split(' = ')[0]}$$"


def test_names_have_natural_symbols():
    names = ("x_bar", "beta1_hat", "r2_adj", "t_star", "sxx")
    expected = [r"\bar{x}", r"\hat{\beta}_{1}", r"R_{\mathrm{adj}}^2", "t^*", "S_{xx}"]
    assert [symbol(name, {}) for name in names] == expected


def test_r_output_is_worth_what_it_prints():
    made = problem(PENGUINS + "parts:\n  - ask: t\n    answer: out.coef[2] / out.se[2]")
    # R prints 0.25477 and 0.01589 for this slope and its standard error.
    assert re.search(r"flipper +0\.25477 +0\.01589 +\?\?\? ", made.prompt)
    assert made.parts[0].answer == 0.25477 / 0.01589
    assert made.givens["out"]["t"][1] is None and made.givens["out"]["r2"] is None


@pytest.mark.parametrize("cell", ["out.t[2]", "out.r2", "sum(out.t)"])
def test_a_hidden_cell_cannot_be_used(cell):
    ((path, _),) = faults(f"{PENGUINS}parts:\n  - ask: t\n    answer: {cell}")
    assert path == ("parts", 0, "answer")


def test_a_plot_carries_its_points_line_and_mark():
    block = shown("<<plot(x, 2 * x, line = true, mark = 2, y_label = 'Twice')>>")
    plot = read_plot(block.split("\n")[1])
    assert (plot.y, plot.marked, plot.y_label) == ([2, 5], (1,), "Twice")
    assert plot.line[1] == pytest.approx([2 * x for x in plot.line[0]])
