import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from flashapp.text import escape
from flashapp.text.math.unicode import one_line
from tests.text.samples import FORMULAS, latex, quick, screen


@pytest.mark.parametrize(
    ("formula", "shown"),
    [
        (r"\hat\beta_1 = \frac{S_{xy}}{S_{xx}}", "β̂₁ = S_xy/S_xx"),
        (r"\sqrt{\frac{RSS}{n-2}}", "√(RSS/(n − 2))"),
        (r"\sum_{i=1}^n (y_i - \bar y)^2", "∑ᵢ₌₁ⁿ (yᵢ − ȳ)²"),
        (r"(X^\top X)^{-1} X^T y", "(XᵀX)⁻¹Xᵀy"),
        (r"\lVert y \rVert^2 + |a| - P(A|B)", "‖y‖² + |a| − P(A | B)"),
        (r"\frac{\hat\beta}{\operatorname{SE}(\hat\beta)}", "β̂/SE(β̂)"),
        (r"\frac{e}{\text{MSE}(1-h)}", "e/(MSE(1 − h))"),
        (r"2\frac12", "2(1/2)"),
        (r"\frac{1}{2a}", "1/(2a)"),
        (r"\frac1n \sum x", "(1/n) ∑ x"),
        (r"\sqrt2 x", "(√2)x"),
        (r"e^{-x^2/2}", "e^(−x²/2)"),
        (r"R^2_{\text{adj}} = -1", "R²_adj = −1"),
        (r"\beta_d x^d", "β_d xᵈ"),
        (r"95% \text{ of } 1{,}200", "95% of 1,200"),
        (r"\unheard{x} + 1", r"\unheard{x} + 1"),
        (r"\frac{a", r"\frac{a"),
    ],
)
def test_one_line(formula, shown):
    assert one_line(formula) == shown


@pytest.mark.parametrize("formula", FORMULAS)
def test_the_course_reads_without_latex(formula):
    for shown in (screen(f"${formula}$"), screen(f"$${formula}$$")):
        assert shown
        assert not re.search(r"[\\{}$&]", shown)


def test_display_math_stacks_where_it_fits():
    assert screen(r"$$r = \frac{a+b}{c}$$") == "      a + b\n  r = ─────\n        c"
    assert screen(r"$$\frac{a+b+c+d}{e}$$", width=13) == "  (a + b + c\n+ d)/e"


def test_a_long_chain_breaks_before_a_relation():
    assert screen("$$a = 1111 + 2222 = 3333$$", width=20) == "  a = 1111 + 2222\n    = 3333"


def test_matrices_and_alignments_are_rows():
    matrix = r"$X = \begin{bmatrix} 1 & -2.5 \\ 1 & 10 \\ 1 & 3 \end{bmatrix}$"
    assert screen(matrix) == "      ⎡ 1  −2.5 ⎤\n  X = ⎢ 1    10 ⎥\n      ⎣ 1     3 ⎦"
    assert screen(r"$$\begin{aligned} ab &= c \\ &= d \end{aligned}$$") == "  ab = c\n     = d"


_VALUES = {"a": 1.3, "b": 0.7, "c": 1.9}


def _grow(terms):
    def combine(template, compute, *operands):
        return st.tuples(*operands).map(
            lambda pair: (template % tuple(t for t, _ in pair), compute(*(v for _, v in pair)))
        )

    return st.one_of(
        combine(r"\frac{%s}{%s}", lambda x, y: x / y, terms, terms),
        combine(r"\frac{%s + %s}{%s}", lambda x, y, z: (x + y) / z, terms, terms, terms),
        combine(r"\frac{%s}{%s + %s}", lambda x, y, z: x / (y + z), terms, terms, terms),
        combine(r"\sqrt{%s}", math.sqrt, terms),
        combine(r"\sqrt{%s + %s}", lambda x, y: math.sqrt(x + y), terms, terms),
        combine("{%s}^2", lambda x: x**2, terms),
        combine("%s %s", lambda x, y: x * y, terms, terms),
    )


def _read(shown, loose):
    """Evaluate as a reader would, taking a/bc and √ab as (a/b)c and (√a)b, or the other way."""
    tokens = list(shown.replace(" ", ""))

    def take(token):
        return bool(tokens) and tokens[0] == token and tokens.pop(0)

    def factor():
        if take("√"):
            return math.sqrt(factor() if tokens[0] == "(" or not loose else product())
        value = total() if take("(") else _VALUES[tokens[0]]
        tokens.pop(0)
        return value**2 if take("²") else value

    def product():
        value = factor()
        while tokens and tokens[0] not in "+)/":
            value *= factor()
        return value

    def total():
        value = product()
        while tokens and tokens[0] not in "+)":
            value = value / (product() if loose else factor()) if take("/") else value * factor()
        return value + total() if take("+") else value

    return total()


@quick
@given(st.recursive(st.sampled_from(list(_VALUES.items())), _grow, max_leaves=8))
def test_one_line_keeps_the_value_on_either_reading(case):
    formula, value = case
    for loose in (False, True):
        assert _read(one_line(formula), loose) == pytest.approx(value)


@quick
@given(latex, st.booleans())
def test_any_formula_fits(formula, reveal):
    shown = screen(f"$${formula}$$ ${formula}$", 40, gap=1, reveal=reveal)
    assert escape.printable(shown) == shown
    assert all(cell_len(line) <= 40 for line in shown.splitlines())
