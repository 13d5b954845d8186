"""What Unicode can do to letters: scripts, accents and fonts."""

import re
import unicodedata
from dataclasses import replace

from flashapp.text.marks import unmarked
from flashapp.text.math import boxes, symbols
from flashapp.text.math.terms import Role, Term, is_single, join, term

# Unicode has a subscript x but no y, and Sₓₓ beside S_xy would look like two notations.
_NAMED_SUBSCRIPT = re.compile(r"(?![hijklmn]+$)[a-z]{2,}")
GAP = re.compile(r"\[[^\[\]]*\]")


def script(terms: list[Term], sign: str) -> str:
    """Small letters where Unicode has them all, and otherwise `sign` and the letters."""
    text = join(terms, tight=True).lines[0]
    bare = unmarked(text)
    table = symbols.SUBSCRIPTS if sign == "_" else symbols.SUPERSCRIPTS
    if all(c in table for c in bare) and not (sign == "_" and _NAMED_SUBSCRIPT.fullmatch(bare)):
        return "".join(table.get(character, character) for character in text)
    one_word = bare.isalnum() and (sign == "_" or len(bare) == 1)
    if one_word or len(bare) == 1 or GAP.fullmatch(bare) or re.fullmatch(r"\([^()]*\)", bare):
        return sign + text
    return f"{sign}({text})"


def accented(name: str, terms: list[Term]) -> list[Term]:
    text = join(terms, tight=True).lines[0]
    accent = symbols.ACCENTS.get(name, "\u0338")  # or the stroke of \not
    places = [n for n, c in enumerate(text) if c.isprintable() and not unicodedata.combining(c)]
    several = len(terms) > 1 or any(found.role is Role.WORDS for found in terms)
    if several and name in ("bar", "overline", "underline", "cancel"):
        accent = accent.replace("\u0304", "\u0305")  # the bar that joins up
    elif len(terms) == 1 or is_single(terms):
        del places[1:]
    else:
        return [term(name.removeprefix("wide"), Role.FUNCTION), *between("(", terms, ")")]
    pieces = list(text)
    for place in places:
        pieces[place] += accent
    box = boxes.line(unicodedata.normalize("NFC", "".join(pieces)))
    if len(terms) == 1:
        return [replace(terms[0], box=box)]
    return [Term(box)] if is_single(terms) else between("(", [Term(box)], ")")


def between(left: str, terms: list[Term], right: str) -> list[Term]:
    opening = [term(left, Role.OPEN)] if left else []
    return opening + terms + ([term(right, Role.CLOSE)] if right else [])


def in_font(name: str, terms: list[Term]) -> list[Term]:
    """Terminal fonts seldom have bold or script letters, so only ℝ and its kin change."""
    text = "".join(found.box.lines[0] for found in terms)
    if name == "mathbb" and text in symbols.BLACKBOARD:
        return [term(symbols.BLACKBOARD[text])]
    is_word = len(terms) > 1 and text.isalpha() and not any(found.box.tall for found in terms)
    return [term(text, Role.WORDS)] if is_word and name in ("mathrm", "mathit", "mathsf") else terms
