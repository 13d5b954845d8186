from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flashapp.exchange.anki.html import card_text, shown_and_hidden
from flashapp.exchange.anki.stylesheet import Stylesheet
from flashapp.text.html import to_html
from flashapp.text.terminal import plain


def convert(html, **options):
    return card_text(html, lambda name: name, **options)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("a<br>b<div>c</div><div>d</div><div><br></div><div>e</div>", "a\nb\nc\nd\n\ne"),
        ("<b>bold </b>and <i>slanted</i>&nbsp;", "**bold** and *slanted*"),
        ("<b>one</b><b> two</b>", "**one** **two**"),
        ("un<i>bias</i>ed", "un**bias**ed"),
        ("<b>old</b> <i>a</i><b>b</b>", "**old** _a_**b**"),
        ("<b>old</b> 1<s>2</s>3", "**old** 123"),
        ('<u>under <i>line</i></u> <span style="font-weight: 700">b</span>', "*under line* **b**"),
        ("<ol start=3><li>c<li>d</ol>", "3. c\n4. d"),
        ('<iframe src="https://example.org"></iframe>', "[picture](https://example.org)"),
        ("$5 and $10, x[i], a*b*c", "$5 and $10, x[i], a*b*c"),
        ("*stars* and $x$", r"\*stars\* and \$x\$"),
        (r"\( a &lt; b \) and \[x<br>y\]", "$a < b$ and $$x y$$"),
        (r"2\(x\)3 [$]y[/$]", "2 $x$ 3 $y$"),
        ("H<sub>2</sub>O, 4<sup>th</sup>", r"H₂O, 4$^{\text{th}}$"),
        (r"<code>\(a*b*\)</code>", r"`\(a*b*\)`"),
        ("<pre>if a:\n  b &lt; 1</pre>", "```\nif a:\n  b < 1\n```"),
        ("<ul><li>a<ol><li>b</li></ol></li><li>c</li></ul>", "- a\n  1. b\n- c"),
        (
            "<table><tr><td>a|b<td>c<tr><td>1<td>2</table>",
            "| a\\|b | c |\n| --- | --- |\n| 1 | 2 |",
        ),
        ('<img src="cat.png" alt="A cat">[sound:purr.mp3]', "![A cat](cat.png)![](purr.mp3)"),
        ('<a href="https://example.org/a b">here</a>', "[here](https://example.org/a%20b)"),
        ("<script>alert(1)</script><style>b {}</style>x &lt;b&gt;", "x <b>"),
        ("<ruby>漢<rt>かん</rt></ruby>", "漢(かん)"),
        ("{{c1::no cloze}}", "{{c1::no cloze}}"),
    ],
)
def test_html(html, text):
    assert convert(html) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("{{c1::<b>a</b>::hint}} {{c2::b {{c3::c}}}}", "{{c1::**a**::hint}} {{c2::b {{c3::c}}}}"),
        ("a{{c1::&nbsp;b }}c", "a {{c1::b}} c"),
        ("{{c1::car&#58;&#58;vif}}", r"{{c1::car:\:vif}}"),
        ("{{c1::a { b}}", r"{{c1::a \{ b}}"),
        ("{{c1,2::both}}", "{{c1::{{c2::both}}}}"),
        (r"{{c1::\(\frac{a}{b^{2} }\)}}", r"{{c1::$\frac{a}{b^{2} }$}}"),
        (r"\(y = {{c1::x^2::a power}} + 1\)", "$y =$ {{c1::$x^2$::a power}} $+ 1$"),
        (r"\(\frac{ {{c1::a::top}} }{b}\)", r"$\frac{ {{c1::a}} }{b}$ (hint: top)"),
    ],
)
def test_gaps(html, text):
    assert convert(html, cloze=True) == text


@pytest.mark.parametrize(
    ("css", "attributes", "hidden"),
    [
        ("", 'style="display: none"', True),
        (".hidden{display:none}", 'class="a hidden"', True),
        ("@import 'x'; /* } */ p, .card1 div > #b { VISIBILITY: hidden; }", "id=b", True),
        (".a{color:transparent} .a:hover{color:red}", "class=a", True),
        (".a{display:none !important}", 'class=a style="display:block"', True),
        (".a.b{display:block} .a{display:none}", 'class="a b"', False),
        (".card2 .a, .mobile .a, p .a {display:none}", "class=a", False),
        (".a{opacity:0; animation:fade 1s forwards}", "class=a", False),
        ("@media print { .a{display:none} }", "class=a", False),
        (".a{background-color:transparent; opacity:0.5}", "class=a", False),
    ],
)
def test_what_a_question_hides_stays_off_it(css, attributes, hidden):
    html = f"<div>Q<span {attributes}>A</span></div>"
    assert shown_and_hidden(html, str, Stylesheet(css)) == (("Q", ["A"]) if hidden else ("QA", []))
    assert convert(html) == "QA"


WORDS = st.text("ab1.*_$`\\[]()#>-+|{}~:!<&", min_size=1, max_size=6)


@given(st.lists(st.lists(WORDS, min_size=1, max_size=3).map(" ".join), min_size=1, max_size=3))
def test_any_text_reads_as_it_did_in_anki(lines):
    html = "<br>".join(escape(line).replace("\\", "&#92;").replace("[", "&#91;") for line in lines)
    assert plain(convert(html)) == "\n".join(lines)


PIECES = ["<b>", "</b>", "<li>", "<ul>", "<td>", "<tr>", "<table>", "</table>", "<pre>", "<code>"]
PIECES += ["{{c1::", "}}", "::", r"\(", r"\)", "<![", "<img src=", ">", "a", " ", "<br>", "<sup>"]
PIECES += ["<i>", "<u>", "<svg>", "</svg>", "<details>", "</details>"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.booleans())
def test_broken_html_leaves_no_mark_of_ours(html, cloze):
    shown, hidden = shown_and_hidden(html, str, Stylesheet(), cloze)
    text = "\n".join([convert(html, cloze=cloze), shown, *hidden])
    assert text.replace("\n", "").isprintable()
    assert "<img" not in to_html(text)
