import re
from html import unescape

import pytest
from anki.collection import Collection
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from flashapp.text.html import to_html
from tests.text.samples import AS_TYPED, FORMULAS, PLOT, latex, markup, quick

_TAGS = "a b i s u br span code pre div ul ol li hr blockquote table tr th td"


def _soup(html):
    return BeautifulSoup(f"<div>{html}</div>", "html.parser")


@pytest.mark.parametrize("text", AS_TYPED)
def test_text_shows_as_typed(text):
    assert _soup(to_html(text)).get_text() == text


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** *b* `<c>`\nd\n\ne", "<b>a</b> <i>b</i> <code>&lt;c&gt;</code><br>d<br><br>e"),
        ("$a<b$\n$$95%\n+ c$$\nd", r"\(a&lt;b\)\[95\% + c\]d"),
        (r"\(a\) \\(", r"<span>\</span>(a<span>\</span>) <span>\</span>("),
        ("{{c1::a}} {1:SA:=b} [sound:c]", "&#123;{c1::a}} &#123;1:SA:=b} &#91;sound:c]"),
        (r"$\href{a}{b}\)$", r"\(\backslash\text{href}{a}{b})\)"),
        (
            '[a](http://b/"c)',
            'a &lt;<a href="http://b/%22c" style="color:inherit">http://b/"c</a>&gt;',
        ),
    ],
)
def test_markup(text, html):
    assert to_html(text) == html


def test_the_course_formulas_pass_untouched():
    assert [unescape(to_html(f"${f}$")) for f in FORMULAS] == [rf"\({f}\)" for f in FORMULAS]


@quick
@given(st.one_of(st.text(), st.text(" a1.-+#|:!()]}=\"'\xa0"), markup))
def test_the_fast_path_equals_the_parser(text):
    # A leading escape code is dropped, but sends any text through the parser.
    assert to_html(text) == to_html("\x1b[m" + text)


@quick
@given(st.one_of(markup, latex.map("${}$".format)), st.sampled_from([None, 1]), st.booleans())
def test_nothing_is_live(text, gap, reveal):
    html = to_html(text + "<img src=x> [sound:a]", gap=gap, reveal=reveal)
    assert html.isprintable()
    assert not re.search(r"\{\{c\d|\[sound:", html)
    for tag in _soup(html).find_all():
        assert tag.name in _TAGS.split()
        assert set(tag.attrs) <= {"style", "href", "value"}


def test_hooks():
    text = f"![a](b%20c.png) ![](d.mp3)\n{PLOT.to_markdown()}"
    assert "<svg" in to_html(text)
    html = to_html(
        text, media=lambda path, alt: alt and f"({path})", plot=lambda plot: plot.x_label
    )
    assert html == "(b c.png) &#91;sound: d.mp3]<div>Dose</div>"


def test_one_gap_can_be_hidden():
    text = "{{c1::a::h}} ${{c1::b}} + {{c2::c}}$"
    assert to_html(text, gap=1) == r"<b><u>[h]</u></b> \({\boxed{[…]}} + c\)"


@pytest.fixture(scope="module")
def collection(tmp_path_factory):
    opened = Collection(str(tmp_path_factory.mktemp("anki") / "collection.anki2"))
    yield opened
    opened.close()


@pytest.mark.parametrize(
    ("text", "question", "answer"),
    [
        ("{{c1::a::hint}} {{c2::b}}", "[hint] b", "a b"),
        (r"{{c1::$\frac{a}{x^{2}}$}}.", "[...].", r"\(\frac{a}{x^{2}}\)."),
        (r"$y = {{c1::\frac{a}{b}}}$", r"\(y = [...]\)", r"\(y = \frac{a}{b}\)"),
        ("$x^{{c1::10}}$", r"\(x^{[...]}\)", r"\(x^{10}\)"),
        ("{{c1::`car::vif`::a::b}}", "[a::b]", "car::vif"),
        ("`{{c1::car::vif}}(fit)`", "[...](fit)", "car::vif(fit)"),
        (r"{{c1::a\:::b}}", "[b]", "a:"),
        ("{{c2::a {{c1::b}}}} \\{{c3::c}}", "a [...] {{c3::c}}", "a b {{c3::c}}"),
    ],
)
def test_anki_reads_the_gaps_as_we_do(collection, text, question, answer):
    note = collection.new_note(collection.models.by_name("Cloze"))
    note["Text"] = to_html(text, anki_cloze=True)
    collection.add_note(note, 1)
    shown = note.cards()[0].render_output()
    assert _soup(shown.question_text).get_text().strip() == question
    assert _soup(shown.answer_text).get_text().strip() == answer
