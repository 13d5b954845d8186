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

_MAX_LENGTH = 10_000
_FIRST_STAND_IN = 900_000
_STAND_IN = re.compile(r'"T(9\d{5})"|(9\d{5})')
_ARGUMENT = r"\{(?:[^{}\\]|\\.|\{[^{}]*+\})*+\}"
_VARYING = re.compile(
    rf"\\(?P<command>{'|'.join(sorted(symbols.TEXTS))}|operatorname\*?) *(?P<words>{_ARGUMENT})"
    r"|\\math(?:rm|sf)\{(?P<name>[A-Za-z]{2,})\}"
    r"|(?P<character>\\[$#&_]|[\"#@]|\[…\]|(?<![\^_A-Za-z\\])[A-Z]{3,}(?![a-z]))"
    # In x^23 and \frac12 each digit stands alone, so those are left as they are.
    r"|(?:[\^_]|\\[dtc]?frac|\\sqrt) *\d{1,5}|\}\d{1,5}|\\[a-zA-Z]+|\\."
    r"|(?P<number>\d+(?:\{,\}\d+)*(?:\.\d+)?)",
    re.DOTALL,
)
_COMMAND = re.compile(r"\\([a-zA-Z]+|.)", re.DOTALL)
_SYNONYMS = (
    {"lVert": r"\|", "rVert": r"\|", "Vert": r"\|", "lvert": "|", "rvert": "|", "vert": "|"}
    | {"colon": ":", "bm": r"\boldsymbol", "stackrel": r"\overset", "intercal": r"\top"}
    | {"boxed": r"\underline", "lt": "<", "gt": ">", "!": " ", "\n": " "}
    | dict.fromkeys(symbols.FRACTIONS, r"\frac")
    | dict.fromkeys(symbols.BINOMIALS, r"\binom")
    | dict.fromkeys(symbols.LAYOUT, " ")
)
_COLOUR = re.compile(rf"\\(?:{'|'.join(symbols.INVISIBLE)})\{{[^{{}}]*\}}")
# All that tex2typst may write: no code, no comments, no end of math, and only our strings.
_ALLOWED = re.compile(
    r'(?:#none\b|#h\(-?[\d.]+em\)|"T9\d{5}"|"[\[({|]"|"\|\|"|\\[^\n]|/(?![/*])|[^#$"`/\\])*+'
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

    converted = _converted(_VARYING.sub(stand_in, _COLOUR.sub("", latex)))
    if converted is None:
        return None
    try:
        return _STAND_IN.sub(lambda m: values[int(m[1] or m[2]) - _FIRST_STAND_IN], converted)
    except IndexError:
        return None


@lru_cache(maxsize=4096)
def _converted(shape: str) -> str | None:
    from tex2typst import tex2typst
    from typst import TypstError

    if not all(map(symbols.is_known, _COMMAND.findall(shape))):
        return None
    shape = _COMMAND.sub(lambda m: _SYNONYMS.get(m[1], m[0]), symbols.literal_percents(shape))
    shape = shape.replace(marks.MARK, r"{\underline{").replace(marks.UNMARK, "}}")
    try:
        converted = tex2typst(shape).replace("\n", " ").strip()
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
