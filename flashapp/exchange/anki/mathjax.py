"""Anki's math as card text."""

import re
from html import unescape

from flashapp.exchange.anki.cloze import ANSWER, CLOSE, HINT, OPEN
from flashapp.text.escape import markdown, printable


def _between(opener: str, closer: str) -> str:
    # Stopping at the next opener keeps the scan linear when none is closed.
    return rf"{opener}((?:(?!{opener}|{closer}).)*+){closer}"


# MathJax leaves code alone, so code is matched in order to be passed over.
FORMULA = re.compile(
    "|".join(
        [
            _between(r"<(?:code|pre)\b", r"</(?:code|pre)>"),
            _between(r"\\\(", r"\\\)"),
            _between(r"\[\$\]", r"\[/\$\]"),
            _between(r"<anki-mathjax>", r"</anki-mathjax>"),
            _between(r"(?<!\\)\\\[", r"\\\]"),
            _between(r"\[\$\$\]", r"\[/\$\$\]"),
            _between(r"<anki-mathjax block[^<>]*+>", r"</anki-mathjax>"),
            _between(r"\[latex\]", r"\[/latex\]"),
        ]
    ),
    re.DOTALL,
)
_CODE, _FIRST_DISPLAY, _DOCUMENT = 1, 5, 8

_TAG = re.compile(r"</?(?:(br|div|p)\b|[a-zA-Z])[^<>]*+>")
_GAP_MARKS = f"{OPEN}{ANSWER}{HINT}{CLOSE}"
_HINTED = re.compile(f"({OPEN}\\d+{ANSWER})([^{_GAP_MARKS}]*+){HINT}([^{_GAP_MARKS}]*+){CLOSE}")
_ANY_HINT = re.compile(f"{HINT}([^{_GAP_MARKS}]*+)")
_GROUPING = re.compile(rf"(\{{|{OPEN}|\\left\b|\\begin\b)|(\}}|{CLOSE}|\\right\b|\\end\b)|\\.")
_AWAITS_ARGUMENT = re.compile(r"(?:[\^_]|\\(?:[dt]?frac|binom)\{.*\}|\\(?:sqrt|hat|bar|vec)) *$")
_MAX_SPLITS = 20


def _whole(latex: str) -> bool:
    depth = 0
    for opens, closes in _GROUPING.findall(latex):
        depth += bool(opens) - bool(closes)
        if depth < 0:
            return False
    return depth == 0


def _dollars(latex: str, signs: str = "$") -> str:
    latex = re.sub(r"(\\.)|\$", lambda found: found[1] or r"\$", latex.replace("`", "'")).strip()
    if latex.endswith("\\") and not latex.endswith("\\\\"):
        latex += " {}"
    elif latex.endswith(("(", "[", "/", ":")):
        latex += "{}"  # or the closing sign would read as money
    return latex and signs + latex + signs


def _hint(latex: str) -> str:
    return _dollars(latex) if re.search(r"[\\^_]", latex) else markdown(latex.strip())


def _hints_outside(latex: str, signs: str, splits: int = _MAX_SPLITS) -> str:
    """Inside card math `::` is no hint, so the formula is cut at the gap, or the hint follows."""
    if splits and (gap := _HINTED.search(latex)):
        before, after = latex[: gap.start()], latex[gap.end() :]
        bound = _AWAITS_ARGUMENT.search(before[-200:]) or after.lstrip()[:1] in ("^", "_", "{")
        if not bound and all(map(_whole, (before, gap[2], after))):
            middle = f"{gap[1]}{_dollars(gap[2])}{HINT}{_hint(gap[3])}{CLOSE}"
            pieces = _hints_outside(before, "$", 0), middle, _hints_outside(after, "$", splits - 1)
            return " ".join(filter(None, pieces))
    hints = "; ".join(map(_hint, _ANY_HINT.findall(latex)))
    return _dollars(_ANY_HINT.sub("", latex), signs) + (hints and f" (hint: {hints})")


def card_math(found: re.Match[str]) -> str | None:
    """Card text for a match of FORMULA, or None where that is code."""
    assert found.lastindex
    if found.lastindex == _CODE:
        return None
    bare = _TAG.sub(lambda tag: " " if tag[1] else "", found[found.lastindex])
    latex = " ".join(printable(unescape(bare)).split())
    if found.lastindex == _DOCUMENT and "$" in latex:
        return latex  # text with its own dollar signs
    return _hints_outside(latex, "$$" if found.lastindex >= _FIRST_DISPLAY else "$")
