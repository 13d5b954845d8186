import pytest
from hypothesis import given

from flashapp.text import terminal
from flashapp.text.cloze import ClozeError, gaps, standalone_answers
from flashapp.text.html import to_html
from flashapp.text.media import references
from flashapp.text.typst import to_typst
from tests.text.samples import markup, quick, screen, segments


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{c1::a}} and {{c2::b::hint}}", [(1, "a", ""), (2, "b", "hint")]),
        (r"${{c1::\frac{a}{b}}}$", [(1, r"\frac{a}{b}", "")]),
        (r"{{c1::$\frac{a}{x^{2}}$::ratio}}", [(1, r"$\frac{a}{x^{2}}$", "ratio")]),
        (r"$\frac{{{c1::a}}}{b}$", [(1, "a", "")]),
        (r"{{c1::$\left\{ x \right.$}}", [(1, r"$\left\{ x \right.$", "")]),
        ("{{c1::`car::vif`::a call}}", [(1, "`car::vif`", "a call")]),
        ("`{{c1::car::vif}}(fit)`", [(1, "car::vif", "")]),
        ("```r\n{{c1::car::vif}}(fit)\n```", [(1, "car::vif", "")]),
        ("{{c1::`}}`}}", [(1, "`}}`", "")]),
        ("{{c1::$}} and {{c2::$::sign}}", [(1, "$", ""), (2, "$", "sign")]),
        ("{{c1::$5::price}} or {{c2::$10}}", [(1, "$5", "price"), (2, "$10", "")]),
        ("{{c1::a {{c2::b}}}}", [(1, "a {{c2::b}}", ""), (2, "b", "")]),
        (r"\{{c1::a}} {x} }}", []),
    ],
)
def test_gaps(text, expected):
    assert [gap[:3] for gap in gaps(text)] == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{{c1::a}", "never closed"),
        ("{{c0::a}}", "from 1"),
        ("{{c1:: }}", "empty"),
        ("{{c1::" * 10_000, "nest"),
    ],
    ids=range(4),
)
def test_faults(text, cause):
    with pytest.raises(ClozeError, match=cause):
        gaps(text)


def test_a_gap_knows_its_place():
    text = "so {{c12::a::b}}!"
    (gap,) = gaps(text)
    assert text[gap.start : gap.end] == "{{c12::a::b}}"


@pytest.mark.parametrize(
    ("text", "hidden", "revealed"),
    [
        ("{{c1::a::hint}} {{c2::b}} {{c1::c}}", "[hint] b […]", "[a] b [c]"),
        ("{{c1::a {{c2::b}}}}.", "[…].", "[a b]."),
        ("{{c2::a {{c1::b}}}}.", "a […].", "a [b]."),
        ("$x^{{c2::10}} + {{c1::y}}$", "x¹⁰ + […]", "x¹⁰ + [y]"),
        (r"$\frac{{c1::a+b}}{{c2::c+d}}$", "[…]/(c + d)", "([a + b])/(c + d)"),
        (r"${{c2::\alpha}}x = \text{a {{c1::b}}}$", "αx = a […]", "αx = a [b]"),
        ("`f({{c1::x}})`", "f([…])", "f([x])"),
        ("{{c1::**a** $b$}}", "[…]", "[a b]"),
        ("Do:\n{{c1::```r\nf(x)\n```}}", "Do:\n[…]", "Do:\n\n[f(x)]"),
    ],
)
def test_hiding_and_revealing(text, hidden, revealed):
    assert terminal.plain(text, gap=1) == hidden
    assert terminal.plain(text, gap=1, reveal=True) == revealed


def test_gaps_are_marked_by_more_than_colour():
    for reveal, shown in ((False, "[…]"), (True, "b")):
        found = segments("a {{c1::b}} {{c2::c}}", gap=1, reveal=reveal)
        assert [s.text for s in found if s.style and s.style.bold and s.style.underline] == [shown]


@quick
@given(markup, markup)
def test_a_hidden_gap_leaks_nothing(before, after):
    one, other = (f"{before} {{{{c7::{answer}}}}} {after}" for answer in ("Q", "Z ![Z](Z) Z"))
    try:
        if not any(gap.number == 7 for gap in gaps(one)):
            return
    except ClozeError:
        pass
    for output in (screen, terminal.plain, to_html, to_typst, references):
        assert output(one, gap=7) == output(other, gap=7)


def test_an_answer_taken_out_of_math_or_code_keeps_its_kind():
    text = r"$1 - {{c1::\frac{a}{b}}}$, `{{c1::lm}}(y)` and {{c1::$x$}} {{c2::other}}"
    assert standalone_answers(text, 1) == [r"$\frac{a}{b}$", "`lm`", "$x$"]
