import math
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flashapp.problems.answers import NotANumber, preview, read_number

quick = settings(derandomize=True, deadline=None, max_examples=200)

READINGS = {
    0.42: [
        *(".42", "0,42", ",42", "4.2e-1", "4.2E-1", "21/50", "42%", "42 %", " +0.42 ", "0.42."),
        *("R² = 0.42", "≈ 0.42", "０．４２", "0,420", "4.2 x 10^-1", "4.2×10⁻¹", "1 - 58%"),
    ],
    -0.42: ["−0.42", "–0.42", "- 0.42", "-,42", "-(0.42)"],
    1234.5: ["1,234.5", "1.234,5", "1 234,5", "1\u202f234.5", "1'234.5", "$1,234.50", "1234,5"],
    1234567: ["1,234,567", "1.234.567", "1 234 567"],
    1.234: ["1.234", "1,2340"],
    14: ["2(3+4)", "(3+4)2", "(1+1)(3+4)", "2 × 7", "28 ÷ 2", "2·7", "2x7", "2[3+4]", "7√4"],
    3: ["sqrt(9)", "SQRT 9", "sqrt9", "√9", "√(4+5)", "ln(e^3)", "log10(1000)", "|2-5|", "9^.5"],
    -9: ["-3^2", "-3²", "-3**2"],
    512: ["2^3^2"],
    0.84375: ["1 - 12.5/80", "1-12,5/80", "=1-12.5/80", "1-12.5/80="],
    2 * math.pi: ["2pi", "2π"],
}


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, ts in READINGS.items() for t in ts])
def test_numbers_and_sums_are_read_as_people_type_them(text, value):
    assert read_number(text).value == pytest.approx(value)


@pytest.mark.parametrize("text", ["1,234", "-12,345", "2 * 1,234"])
def test_an_ambiguous_comma_is_asked_about(text):
    with pytest.raises(NotANumber, match="Do you mean"):
        read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "dunno", "1/0", "sqrt(-1)", "9^9^9^9", "1e999", "nan", "inf", "1.2.3", "1 1/2", "1½"),
        *("2 +", "1:5", "1 < 2", "'a'", "sqrt()", "lm(y~x)", "pi.real", "(" * 200, "1" * 10**6),
    ],
    ids=lambda text: text[:12],
)
def test_what_is_no_number_is_refused(text):
    with pytest.raises(NotANumber):
        read_number(text)


def test_a_unit_may_follow():
    assert read_number("12.5 km/h", "km/h").value == 12.5
    assert read_number("42%", "%").value == read_number("42", "%").value == 42


def test_the_display_follows_the_typing():
    shown = [preview(text) for text in ("1 -", "1 - 12.5/80", "1/3", "0.1+0.2")]
    assert shown == [None, "= 0.84375", "= 0.3333333", "= 0.3"]


@quick
@given(st.floats(allow_nan=False, allow_infinity=False))
def test_any_float_is_read_back(value):
    assert read_number(repr(value)).value == value


@quick
@given(st.text("0123456789.,+-*/^()[] e%x√²=|'lnsqrt", max_size=14) | st.text(max_size=8))
def test_any_text_is_a_finite_number_or_is_refused(text):
    with suppress(NotANumber):
        assert math.isfinite(read_number(text).value)
