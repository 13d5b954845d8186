"""Compare a typed answer with the right one. Likeness never counts: "biased" is not "unbiased"."""

import re
import unicodedata
from difflib import SequenceMatcher

from flashapp.text.terminal import one_line

_ALIKE = str.maketrans('‘’“”"−–', "'''''--")
_CODE = re.compile(r"^`.*`$|\w\(.*\)", re.DOTALL)
# A space matters only between two words or numbers.
_TOKEN = re.compile(r"\w+(?:\.\d+)?|<-|\S")


def _tokens(text: str, *, code: bool) -> list[str]:
    text = unicodedata.normalize("NFC", text).translate(_ALIKE)
    return _TOKEN.findall(text if code else text.casefold())


def is_right(typed: str, answer: str) -> bool:
    """`answer` is card text: it may be typed as it is shown, or as it is written."""
    code = bool(_CODE.search(answer))
    forms = (one_line(answer), answer, answer.strip("`$"))
    return any(_tokens(typed, code=code) == _tokens(form, code=code) for form in forms)


def difference(typed: str, answer: str) -> list[tuple[str, str]]:
    """Aligned pieces of what was typed and of the answer as shown; equal where they agree."""
    typed, shown = typed[:1000], one_line(answer)[:1000]
    pieces = SequenceMatcher(None, typed, shown, autojunk=False)
    if pieces.ratio() < 0.5:
        return [(typed, shown)]
    return [(typed[a:b], shown[c:d]) for _, a, b, c, d in pieces.get_opcodes()]
