import io

import pytest
import typst
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from flashapp.text.math import typst as math
from flashapp.text.typst import to_typst
from tests.text.samples import AS_TYPED, FORMULAS, PLOT, latex, markup, quick

_COMPILER = typst.Compiler(ignore_system_fonts=True)


def _pages(source):
    return PdfReader(io.BytesIO(_COMPILER.compile(source.encode(), format="pdf"))).pages


def _printed(source):
    return "\n".join(page.extract_text() for page in _pages(source))


def test_text_prints_as_typed():
    texts = [text for text in AS_TYPED if text.isascii()]
    assert _printed("\n\n".join(map(to_typst, texts))).split() == " ".join(texts).split()


def test_the_course_formulas_are_typeset():
    assert [formula for formula in FORMULAS if math.convert(formula) is None] == []
    assert _pages("\n\n".join(to_typst(f"${formula}$ $${formula}$$") for formula in FORMULAS))


@pytest.mark.parametrize(
    "formula",
    [
        r'\text{" #panic() "}',
        r'\text{\\" #panic() "}',
        r'\operatorname{") #panic() ("}',
        "#panic()",
        r"\#panic()",
        r"\std.\panic()",
        r"\begin{#panic()}a\end{#panic()}",
        "a // b /* c",
    ],
)
def test_math_cannot_run_code(formula):
    assert _printed(to_typst(f"${formula}$ end")).endswith("end")


def test_a_formula_that_fails_falls_back_to_unicode():
    assert _printed(to_typst(r"$\unheard + x^2$")) == r"\unheard + x²"


def test_formulas_that_differ_in_numbers_share_a_conversion():
    assert math.convert(r"\frac{1.5}{20}^2") == "frac(1.5, 20)^2"
    misses = math._converted.cache_info().misses
    assert math.convert(r"\frac{7}{0.25}^3") == "frac(7, 0.25)^3"
    assert math._converted.cache_info().misses == misses


def test_tables_are_text_and_plots_are_vectors():
    (page,) = _pages(to_typst(f"|a|b|\n|-|-|\n|1|#2|\n\n{PLOT.to_markdown()}"))
    assert page.extract_text().split()[:4] == ["a", "b", "1", "#2"]
    assert "Dose" in page.extract_text()
    assert not page.images


@quick
@given(st.one_of(markup, latex.map("$${}$$".format)), st.sampled_from([None, 1]), st.booleans())
def test_any_text_compiles_and_stays_in_its_place(text, gap, reveal):
    source = f"#block[{to_typst(text, gap=gap, reveal=reveal)}] #metadata(1) <end>"
    assert _COMPILER.compile(f"{source} #context assert(query(<end>).len() == 1)".encode())
