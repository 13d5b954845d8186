"""The LaTeX symbol that a name stands for when the card gives it none: x_bar, b1, rss, sxx."""

import re
from collections.abc import Mapping

_GREEK = "alpha beta gamma delta epsilon theta lambda mu nu pi rho sigma tau phi omega Delta Sigma"
_KNOWN = {
    **{name: rf"\{name}" for name in _GREEK.split()},
    **{
        name: rf"\mathrm{{{name.upper()}}}"
        for name in ("rss", "tss", "ess", "rse", "mse", "msr", "se", "sd", "vif", "dw")
    },
    "sxx": "S_{xx}",
    "sxy": "S_{xy}",
    "syy": "S_{yy}",
}


def symbol(name: str, chosen: Mapping[str, str]) -> str:
    if name in chosen:
        return chosen[name]
    head, *tails = [piece for piece in name.split("_") if piece] or ["x"]
    power = ""
    if head in ("r2", "sigma2"):
        head, power = "R" if head == "r2" else "sigma", "^2"
    elif numbered := re.fullmatch(r"([A-Za-z]+)([0-9]+)", head):
        head, tails = numbered[1], [numbered[2], *tails]
    base = _word(head)
    for accent in ("bar", "hat"):
        if accent in tails:
            base = rf"\{accent}{{{base}}}"
    if "star" in tails and not power:
        power = "^*"
    below = ",".join(_word(tail) for tail in tails if tail not in ("bar", "hat", "star"))
    if below and "_" in base:
        base = f"{{{base}}}"
    return base + (f"_{{{below}}}" if below else "") + power


def _word(word: str) -> str:
    if word in _KNOWN:
        return _KNOWN[word]
    return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"
