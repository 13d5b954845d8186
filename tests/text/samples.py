"""Texts and strategies that the tests of every output share."""

from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from rich.console import Console

from flashapp.text import terminal
from flashapp.text.plot import Plot

FORMULAS = (Path(__file__).parent / "formulas.txt").read_text("utf-8").splitlines()

AS_TYPED = [
    *["$5 and $10", "$5-$10", "$5/$10", "5$ or 10$", "d$x + d$y", "$HOME/$USER", "$$ or $$$"],
    *["a*b*c", "2*3*4", "a * b * c", "(a+b)*(c+d)*(e)", "x**2 + y**2", "a**b**c", "t* and z*"],
    *["*args, **kwargs", "__init__", "snake_case_name", "fill ___ in ___", "y ~ x ~ z"],
    *["x[i]", "E[y] = x[i]", "f[i](x)", "[/b]", "[bold]x[/bold]", "[a]: b", ":smile:"],
    *["<b>", "<script>alert(1)</script>", "a < b & c", "&amp; &#65;", "[x](javascript:alert(1))"],
    *[r"C:\dir", r"\\server\share", r"\d+\.\d+", r"\(x\)", "{{c1::braces}}", "[sound:a.mp3]"],
    *["-", "+", "*", "#", ">", "1.", "1984.", "---", "***", "> 5", "- 3", "# of rows", "```"],
    *["no", "1.10", "010", "12:30", "čaša 回归", '#read("x") @a // b -- "c"', "]]>"],
]

PLOT = Plot([1, 2, 3, 4], [2.5, -1, 0.5, 9], "Dose", r"$\hat y$", ([1, 4], [0, 5]), True, [3])

_PIECES = [
    *"$*_`~[](){}|\\#>-+!:<&\"'/^%.,; \n\n\t\x1b\x01a1回\u0302",
    *["$$", "**", "```", "\n- ", "\n1. ", "\n> ", "\n\n", "|a|b|\n|-|-|\n", "![a](b.png)"],
    *["{{c1::", "{{c2::", "}}", "::", "word", r"\frac", r"\text{", r"\hat", "[a](http://b)"],
]
_LATEX = [
    *"{}^_&()[]|+-=/,.'!ax12 %#\"",
    *[r"\frac", r"\sqrt", r"\hat", r"\bar", r"\text", r"\left", r"\right", r"\sum", r"\\", r"\,"],
    *[r"\begin{bmatrix}", r"\end{bmatrix}", r"\mathrm", r"\binom", r"\over", r"\foo", r"\|", "{}"],
    *[r"\begin{cases}a&b\\c\end{cases}", r"\frac{a}{b}", r"\left(", r"\right)", "{{c1::x}}"],
]
markup = st.lists(st.sampled_from(_PIECES), max_size=25).map("".join)
latex = st.lists(st.sampled_from(_LATEX), min_size=1, max_size=12).map("".join)
quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def segments(text, width=76, **options):
    return list(Console(width=width).render(terminal.render(text, **options)))


def screen(text, width=76, **options):
    shown = "".join(segment.text for segment in segments(text, width, **options))
    return "\n".join(line.rstrip() for line in shown.splitlines())
