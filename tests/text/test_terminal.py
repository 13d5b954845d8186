import asyncio
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from textual.app import App
from textual.widgets import Static

from flashapp.text import escape, terminal
from flashapp.text.media import references
from tests.text.samples import AS_TYPED, PLOT, markup, quick, screen, segments


@pytest.mark.parametrize("text", AS_TYPED)
def test_text_shows_as_typed(text):
    assert terminal.plain(text) == screen(text) == text


@pytest.mark.parametrize(
    "text", ["a\nb", "a\n\nb", "a\n-\nb", "p\n> 0.05", "n\n# of rows", "a\n==="]
)
def test_lines_show_as_typed(text):
    assert terminal.plain(text) == screen(text) == text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\x1b[31mb\x1b]0;title\x07c\x07\x9b\u202e", "abc"),
        ("a\r\nb", "a\nb"),
        ("- a\n- b\n  - c\n  - d", "• a\n• b\n  • c\n  • d"),
        ("1984. a\n1999. b", "1984. a\n1999. b"),
        ("1. a\n1. b", "1. a\n2. b"),
        ("5\n- 3", "5\n\n- 3"),
        ("$5 ($x^2$) H$_2$O $ a_1 $", "$5 (x²) H₂O a₁"),
        (r"$$1 \text{ if $x$ holds}$$", "  1 if x holds"),
        ("$$\na\n- b\n$$", "  a − b"),
        ("[R](https://r-project.org/a_(b))", "R <https://r-project.org/a_(b)>"),
        ("![](a/my%20cat.png) ![purr](<b c.mp3>)", "[image: my cat.png] [sound: purr]"),
    ],
)
def test_markup(text, shown):
    assert terminal.plain(text) == screen(text) == shown


@pytest.mark.parametrize(
    ("text", "bold", "italic"),
    [
        ("**a** *b* _c_", "a", "bc"),
        ("***a*** **b *c***", "ab c", "ac"),
        ("**un**biased, un**biased**, ho**u**se", "unbiasedu", ""),
        ("这是**重点**内容", "重点", ""),
        ("**$x$**", "x", ""),
    ],
)
def test_emphasis(text, bold, italic):
    styled = [segment for segment in segments(text) if segment.style]
    assert "".join(s.text for s in styled if s.style.bold) == bold
    assert "".join(s.text for s in styled if s.style.italic) == italic


@quick
@given(st.one_of(markup, st.text()))
def test_escaped_text_shows_as_it_is(text):
    def lines(shown):
        return [line.split() for line in shown.splitlines() if line.strip()]

    assert lines(terminal.plain(escape.markdown(text))) == lines(escape.printable(text))


@quick
@given(markup, st.sampled_from([None, 1]), st.booleans(), st.integers(30, 76))
def test_any_text_fits_and_is_printable(text, gap, reveal, width):
    shown = screen(text, width, gap=gap, reveal=reveal)
    assert all(cell_len(line) <= width for line in shown.splitlines())
    for output in (shown, terminal.plain(text, gap=gap, reveal=reveal)):
        assert escape.printable(output) == output


def test_a_table_holds_its_columns():
    table = "| $|t|$ | name |\n|---|---|\n| 1.5 | 回归 |\n| -10.5 | $\\hat\\beta$ |"
    assert terminal.plain(table) == "  |t|  name\n-----  ----\n  1.5  回归\n-10.5  β̂"
    assert screen(table).splitlines()[2:] == ["  1.5   回归", "-10.5   β̂"]


def test_a_row_longer_than_its_header_loses_nothing():
    table = "| a | b |\n|---|---|\n| P(A|B) | last |"
    assert terminal.plain(table) == table


def test_wide_tables_and_r_output_are_not_clipped():
    numbers = [f"{n}.1234" for n in range(10, 19)]
    row = "|".join(numbers)
    assert screen(f"|{row}|\n{'|-' * 9}|\n|{row}|").splitlines()[-1].split() == numbers
    line = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1".ljust(69) + "|"
    assert screen(f"```text\n{line}\n```") == line


def test_code_is_highlighted_for_each_theme():
    def colour(dark):
        found = segments("```r\nx <- 'a'\n```", dark=dark)
        return sum(next(s.style.color.triplet for s in found if "a" in s.text))

    assert colour(dark=True) > 3 * 128 > colour(dark=False)


@pytest.mark.parametrize(
    "text",
    [
        "a\n" + ">" * 5000 + " core",
        "".join(f"{'  ' * n}- a\n" for n in range(60)) + "  " * 60 + "- core",
        "*a " * 3000 + "core" + " a*" * 3000,
        "[" * 20_000 + "core",
        "$" + "{" * 3000 + "core" + "}" * 3000 + "$",
        "$" + r"\sqrt" * 1500 + " core$",
        "**a** " * 40_000 + "core",
    ],
    ids=range(7),
)
def test_deep_or_huge_text_loses_nothing(text):
    assert "core" in terminal.plain(text)


def test_media_references():
    text = "![a](x%201.png) `![b](no.png)`\n- ![](y.mp3)\n- ![c](x%201.png)"
    assert references(text) == ["x 1.png", "y.mp3"]


def test_one_line():
    text = f"$$\\begin{{bmatrix}}1&2\\\\3&4\\end{{bmatrix}}$$\n{PLOT.to_markdown()}"
    assert terminal.one_line(text) == "[1, 2; 3, 4] [plot of ŷ against Dose]"


def test_a_static_shows_it():
    class Card(App):
        def compose(self):
            yield Static(terminal.render("E[y] [/b]\n$$\\frac{a}{b}$$"))

    async def lines():
        async with Card().run_test() as pilot:
            card = pilot.app.query_one(Static)
            return [card.render_line(y).text.strip() for y in range(card.size.height)]

    assert asyncio.run(lines()) == ["E[y] [/b]", "a", "─", "b"]


def test_a_simple_card_loads_no_heavy_library():
    code = (
        "import sys, rich.console; from flashapp.text import html, terminal;"
        "rich.console.Console().render_lines(terminal.render('**a** `b`'));"
        "html.to_html('**a** $b$');"
        "print({'numpy', 'uniplot', 'pygments', 'pylatexenc', 'markdown_it'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
