"""LaTeX's vocabulary, in Unicode."""

import re
import unicodedata
from functools import lru_cache


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


def _table(pairs: str) -> dict[str, str]:
    words = pairs.split()
    return dict(zip(words[::2], words[1::2], strict=True))


RELATIONS = _table(
    """le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼
    simeq ≃ cong ≅ equiv ≡ propto ∝ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇
    perp ⊥ parallel ∥ mid ∣ to → rightarrow → longrightarrow → gets ← leftarrow ← mapsto ↦
    leftrightarrow ↔ Rightarrow ⇒ implies ⇒ Longrightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ iff ⇔
    Longleftrightarrow ⇔ rightleftharpoons ⇌ coloneqq ≔ doteq ≐ lesssim ≲ gtrsim ≳"""
)
OPERATORS = _table(
    """pm ± mp ∓ times × cdot · div ÷ ast * star ⋆ circ ∘ bullet • cup ∪ cap ∩ setminus ∖
    oplus ⊕ otimes ⊗ odot ⊙ wedge ∧ land ∧ vee ∨ lor ∨ bmod mod mod mod"""
)
LARGE = _table("sum ∑ prod ∏ int ∫ iint ∬ iiint ∭ oint ∮ bigcup ⋃ bigcap ⋂")
_OTHERS = _table(
    r"""infty ∞ partial ∂ nabla ∇ ell ℓ hbar ħ forall ∀ exists ∃ neg ¬ emptyset ∅ varnothing ∅
    top ⊤ intercal ⊤ prime ′ dagger † degree ° dots … ldots … dotsc … dotsb ⋯ cdots ⋯ vdots ⋮
    ddots ⋱ therefore ∴ colon : backslash \ % % $ $ & & # # _ _ { { } } lbrace { rbrace }
    lbrack [ rbrack ] langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ vert | lvert | rvert |
    | ‖ Vert ‖ lVert ‖ rVert ‖ epsilon ε varepsilon ε phi φ varphi φ"""
)
_SYMBOLS = RELATIONS | OPERATORS | LARGE | _OTHERS

FUNCTIONS = _names(
    """log ln lg exp sin cos tan sec csc cot arcsin arccos arctan sinh cosh tanh coth min max
    sup inf lim liminf limsup arg argmin argmax det dim ker deg gcd Pr"""
)
ACCENTS = _table(
    """hat \u0302 widehat \u0302 bar \u0304 overline \u0305 tilde \u0303 widetilde \u0303
    dot \u0307 ddot \u0308 vec \u20d7 overrightarrow \u20d7 check \u030c breve \u0306
    acute \u0301 grave \u0300 underline \u0332 cancel \u0336"""
)
FONTS = _names(
    "mathrm mathbf mathit mathsf mathtt mathcal mathscr mathfrak mathbb boldsymbol bm pmb"
)
TEXTS = _names("text textrm textbf textit textsf texttt textnormal mbox emph")
FRACTIONS = _names("frac dfrac tfrac cfrac")
BINOMIALS = _names("binom dbinom tbinom")
SPACES = {"quad": "  ", "qquad": "    ", "!": ""} | dict.fromkeys(
    [",", ";", ":", ">", " ", "\n", "enspace", "thinspace"], " "
)
# These change only sizes and placement.
LAYOUT = _names(
    """displaystyle textstyle scriptstyle limits nolimits nonumber notag hline middle rm bf it
    cal big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr bigm Bigm"""
)
ARITY = dict.fromkeys(
    [*ACCENTS, *FONTS, "boxed", "underbrace", "overbrace", "pmod", "not", "mathop"], 1
) | dict.fromkeys([*FRACTIONS, *BINOMIALS, "overset", "underset", "stackrel"], 2)
# These show nothing of their argument.
INVISIBLE = ("color", "textcolor", "label", "phantom", "hspace", "vphantom")
_KNOWN = frozenset(
    [*FUNCTIONS, *SPACES, *LAYOUT, *TEXTS, *ARITY, *INVISIBLE, "\\", "over", "choose", "sqrt"]
) | {"left", "right", "begin", "end", "operatorname"}
# Commands from packages and preambles, as MathJax and tex2typst know them.
NONSTANDARD = {"bm": r"\boldsymbol", "argmin": r"\arg\min", "argmax": r"\arg\max"}
MATRICES = {
    "matrix": ("", ""),
    "smallmatrix": ("", ""),
    "array": ("", ""),
    "pmatrix": ("(", ")"),
    "bmatrix": ("[", "]"),
    "Bmatrix": ("{", "}"),
    "vmatrix": ("|", "|"),
    "Vmatrix": ("‖", "‖"),
    "cases": ("{", ""),
}

SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤′″*∘†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ′″*°†",
        strict=True,
    )
)
SUBSCRIPTS = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
BLACKBOARD = dict(zip("CNPQRZ", "ℂℕℙℚℝℤ", strict=True))


_TEXT_MARKUP = re.compile(r"\\([a-zA-Z]+|.)|[{}~$]", re.DOTALL)
ROW_SPACING = re.compile(r"(?<=\\\\)\[[\d.]+(?:pt|em|ex|mm)\]")
_BARE_PERCENT = re.compile(r"(\\.)|%", re.DOTALL)


def is_known(name: str) -> bool:
    return name in _KNOWN or symbol(name) is not None


def literal_percents(latex: str) -> str:
    """Make % a percent sign, which is what a card means by it, and never a comment."""
    return _BARE_PERCENT.sub(lambda match: match[1] or r"\%", latex) if "%" in latex else latex


def words(source: str) -> str:
    r"""What the argument of `\text` shows."""

    def replace(match: re.Match[str]) -> str:
        if match[1] is None:
            return " " if match[0] == "~" else ""
        return "" if match[1] in TEXTS else SPACES.get(match[1], symbol(match[1]) or match[0])

    return _TEXT_MARKUP.sub(replace, source).replace("\n", " ")


def symbol(name: str) -> str | None:
    """The character that a command with no arguments stands for."""
    return _SYMBOLS.get(name) or _looked_up(name)


@lru_cache(maxsize=1024)
def _looked_up(name: str) -> str | None:
    case = "CAPITAL" if name[:1].isupper() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('MBD', 'MD')}")
    except KeyError:
        from pylatexenc.latex2text import get_default_latex_context_db

        spec = get_default_latex_context_db().get_macro_spec(name)
        found = spec and spec.simplify_repl
        return found if isinstance(found, str) and len(found) == 1 and found > "~" else None
