"""A LaTeX formula as Typst math, through tex2typst.

tex2typst copies text into its output unescaped, and turns unknown commands into Typst names.
So it sees only known commands, with stand-ins for all text. It gets stand-ins for numbers too:
formulas that differ only in those share one conversion and one trial compile.
"""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from flashapp.text import marks
from flashapp.text.math import symbols

if TYPE_CHECKING:
    from typst import Compiler

# tex2typst takes quadratic time. This is room for a matrix of some 250 numbers.
_MAX_LENGTH = 2_500
_FIRST_STAND_IN = 9000
_STAND_IN = re.compile(
    r'(?P<before>(?:(?<!\\) )?)"T(?P<text>9\d{3})"(?P<after> ?)|(?P<number>9\d{3})'
)
_ARGUMENT = r"\{(?:[^{}\\]|\\.|\{[^{}]*+\})*+\}"
_VARYING = re.compile(
    rf"\\(?P<command>{'|'.join(sorted(symbols.TEXTS))}|operatorname\*?) *(?P<words>{_ARGUMENT})"
    r"|\\math(?:rm|sf)\{(?P<name>[A-Za-z]{2,})\}"
    r"|(?P<character>\\[$#&_]|[\"#@]|\[…\]|(?<![\^_A-Za-z\\])[A-Z]{3,}(?![a-z]))"
    r"|\\[a-zA-Z]+|\\."
    r"|(?P<number>\d+(?:\{,\}\d+)*(?:\.\d+)?)",
    re.DOTALL,
)
# In x^23 and \frac12 each digit is an argument, which tex2typst does not always see.
_LONE_DIGITS = re.compile(r"\\[dtc]?frac *(?:\d *\d?|\{[^{}]*\}\d)|(?:(?<!\\)[\^_]|\\sqrt) *\d")
_COMMAND = re.compile(r"\\([a-zA-Z]+|.)", re.DOTALL)
_SYNONYMS = (
    {"lVert": r"\|", "rVert": r"\|", "Vert": r"\|", "lvert": "|", "rvert": "|", "vert": "|"}
    | {"colon": ":", "stackrel": r"\overset", "intercal": r"\top"}
    | {"boxed": r"\underline", "lt": "<", "gt": ">", "!": " ", "\n": " "}
    | symbols.NONSTANDARD
    | {"enspace": r"\;", "thinspace": r"\,"}
    | {
        name: f" {symbols.symbol(name)} "
        for name in ("coloneqq", "otimes", "odot", "dotsc", "dotsb")
    }
    | dict.fromkeys(symbols.FRACTIONS, r"\frac")
    | dict.fromkeys(symbols.BINOMIALS, r"\binom")
    | dict.fromkeys(symbols.LAYOUT, " ")
)
_ARRAY = re.compile(r"\{(?:array|smallmatrix)\}(?:\{[lcr| ]*\})?")
_ALIGNED = re.compile(r"\{(?:gathered|split)\}")
# Unlike LaTeX, Typst shows the spaces that are typed beside a bar or a string.
_SPACED_BAR = re.compile(r"(?<!\\) ?(\||bar\.v\.double|\\/) ?")
_INVISIBLE = re.compile(rf"\\(?:{'|'.join(symbols.INVISIBLE)})\{{[^{{}}]*\}}")
# All that tex2typst may write: no code, no comments, no end of math, and only our strings.
_ALLOWED = re.compile(
    r'(?:#none\b|#h\(-?[\d.]+em\)|"T9\d{3}"|"[\[({|‖]"|"(?:\|\||bar\.v\.double)"|\\[^\n]|/(?![/*])|[^#$"`/\\])*+'
)


def string(text: str) -> str:
    """A Typst string literal."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def convert(latex: str) -> str | None:
    """What goes between Typst's dollar signs, or None if the formula would not compile."""
    if len(latex) > _MAX_LENGTH:
        return None
    values: list[str] = []

    def stand_in(match: re.Match[str]) -> str:
        code = _FIRST_STAND_IN + len(values)
        if number := match["number"]:
            values.append(string(number.replace("{,}", ",")) if "," in number else number)
            return f" {code} "
        text = match["words"] or match["name"] or match["character"]
        if text is None:
            return match[0]
        values.append(string(marks.unmarked(symbols.words(text))))
        is_operator = (match["command"] or "").startswith("operatorname")
        return rf"\operatorname{{T{code}}}" if is_operator else rf"{{\text{{T{code}}}}}"

    latex = _LONE_DIGITS.sub(_braced_digits, _INVISIBLE.sub("", latex))
    shape = _VARYING.sub(stand_in, symbols.ROW_SPACING.sub("", latex))
    converted = _converted(shape) if len(shape) <= _MAX_LENGTH else None
    if converted is None:
        return None

    def value(match: re.Match[str]) -> str:
        if match["number"]:
            return values[int(match["number"]) - _FIRST_STAND_IN]
        text = values[int(match["text"]) - _FIRST_STAND_IN]
        return match["before"] * (text[1] != " ") + text + match["after"] * (text[-2] != " ")

    return _STAND_IN.sub(value, converted)


def _braced_digits(match: re.Match[str]) -> str:
    return re.sub(r"\d(?![^{}]*\})", r"{\g<0>}", match[0])


@lru_cache(maxsize=4096)
def _converted(shape: str) -> str | None:
    from tex2typst import tex2typst
    from typst import TypstError

    if not all(map(symbols.is_known, _COMMAND.findall(shape))):
        return None
    shape = _COMMAND.sub(lambda m: _SYNONYMS.get(m[1], m[0]), symbols.literal_percents(shape))
    shape = shape.replace(marks.MARK, r"{\underline{").replace(marks.UNMARK, "}}")
    shape = _ALIGNED.sub("{aligned}", _ARRAY.sub("{matrix}", shape))
    try:
        converted = tex2typst(shape, frac_to_slash=False).replace("\n", " ").strip()
        converted = _SPACED_BAR.sub(lambda m: m[1].replace("bar.v.double", "‖"), converted)
        if not converted or not _ALLOWED.fullmatch(converted) or "std" in converted:
            return None
        _compiler().compile(
            f"#set page(width: auto, height: auto)\n${converted}$".encode(), format="svg"
        )
    except (ValueError, TypstError):
        return None
    return str(converted)


@cache
def _compiler() -> "Compiler":
    from typst import Compiler

    return Compiler(ignore_system_fonts=True)
