"""Cloze gaps as control characters, put in before the Markdown is parsed.

`escape.printable` has dropped all control characters by then, so card text cannot forge these.
A hidden answer is cut out at this stage: no parser or renderer ever sees it.
"""

import re

from flashapp.text import cloze

# Around the gap that is being asked, whether hidden or revealed.
MARK, UNMARK = "\x01", "\x02"
# Around every other gap. They vanish once the text is parsed.
GROUP, UNGROUP = "\x03", "\x04"
# A gap kept for Anki: OPEN number ANSWER answer [HINT hint] CLOSE.
OPEN, ANSWER, HINT, CLOSE = "\x10", "\x11", "\x12", "\x13"

_OTHER_GAP = f"[{GROUP}{OPEN}][^{GROUP}{UNGROUP}{OPEN}{CLOSE}]*+[{UNGROUP}{CLOSE}]"
_ARGUMENT = re.compile(rf"((?:[\^_]|\\[a-zA-Z]++) ?)({_OTHER_GAP})")
_ARGUMENT_AFTER_GAP = re.compile(f"(?<=[}}{UNMARK}{UNGROUP}{CLOSE}])({_OTHER_GAP})")
_COMMAND_AT_END = re.compile(rf"(\\[a-zA-Z]++)(?=[{UNGROUP}{CLOSE}][a-zA-Z])")
_ADJACENT = re.compile(f"{UNMARK}( *){MARK}")
_STARTS_BLOCK = re.compile(r"(?:```|~~~|[-*+#>] |\d+[.)] |\|).*\n")
_ENDS_BLOCK = re.compile(r"\n.*(?:```|~~~|\|)\Z")


def ask(text: str, number: int, reveal: bool) -> str:
    """Hide gap `number`, or mark its answer, and show the answers of the others."""

    def replace(gap: cloze.Gap, answer: str) -> str:
        if gap.number != number:
            return GROUP + _set_apart(answer) + UNGROUP
        if reveal:
            return MARK + _set_apart(unmarked(answer)) + UNMARK
        return f"{MARK}[{_hint(gap) or '…'}]{UNMARK}"

    try:
        return cloze.rewrite(text, replace)
    except cloze.ClozeError:
        # Showing the text instead would give the answers away.
        return text if reveal else "(This cloze has a faulty gap; `flashapp check` says where.)"


def keep(text: str) -> str:
    """Carry every gap through the parser, to be written out in Anki's syntax."""

    def replace(gap: cloze.Gap, answer: str) -> str:
        hint = HINT + _hint(gap) if gap.hint else ""
        return f"{OPEN}{gap.number}{ANSWER}{_set_apart(answer)}{hint}{CLOSE}"

    return cloze.rewrite(text, replace)


class Balancer:
    """Makes each piece of a parsed text open and close its own mark, in reading order."""

    def __init__(self) -> None:
        self._inside = False

    def __call__(self, piece: str, math: bool = False) -> str:
        piece = (as_arguments(piece) if math else piece).replace(GROUP, "").replace(UNGROUP, "")
        if self._inside:
            piece = MARK + piece
        self._inside = piece.rfind(MARK) > piece.rfind(UNMARK)
        if self._inside:
            piece += UNMARK
        return piece.replace(MARK + UNMARK, "")


def as_arguments(latex: str) -> str:
    """Brace each gap that is a command's argument or a script, so x^{{c1::10}} stays whole."""
    braced = _ARGUMENT.sub(r"\1{\2}", _ARGUMENT_AFTER_GAP.sub(r"{\1}", latex))
    return _COMMAND_AT_END.sub(r"\1 ", braced)


def unmarked(text: str) -> str:
    return text.replace(MARK, "").replace(UNMARK, "")


def joined(text: str) -> str:
    """Merge marks that only spaces part."""
    return _ADJACENT.sub(r"\1", text) if UNMARK in text else text


def split(text: str) -> list[tuple[str, bool]]:
    """The stretches of a balanced piece, each with whether it is marked."""
    stretches = text.replace(UNMARK, MARK).split(MARK)
    return [(stretch, index % 2 == 1) for index, stretch in enumerate(stretches) if stretch]


def _hint(gap: cloze.Gap) -> str:
    return " ".join(gap.hint.split())


def _set_apart(answer: str) -> str:
    """A fence, list or table in a gap needs its lines to itself."""
    if "\n" not in answer:
        return answer
    before = "\n" if _STARTS_BLOCK.match(answer) else ""
    return before + answer + ("\n\n" if _ENDS_BLOCK.search(answer) else "")
