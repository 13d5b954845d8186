"""Rounding as people do it, and numbers as they are written."""

import math
from typing import Self

# 2.675 is stored a hair below itself; this much slack rounds it as it reads.
_SLACK = 1 + 4e-15


class Written(float):
    """A number that remembers how it is written, so that 12.50 keeps its zero."""

    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


def round_half_up(value: float, decimals: int) -> float:
    return round(value * _SLACK, decimals) + 0.0


def decimals_for(value: float, digits: int) -> int:
    """The decimal places that leave `digits` significant digits."""
    return digits - 1 - (math.floor(math.log10(abs(value))) if value else 0)


def fixed(value: float, decimals: int) -> Written:
    rounded = round_half_up(value, decimals)
    if rounded and not 1e-6 <= abs(rounded) < 1e12:
        places = min(max(decimals - decimals_for(rounded, 1), 0), 15)
        return Written(f"{rounded:.{places}e}")
    return Written(f"{rounded:.{max(decimals, 0)}f}")


def significant(value: float, digits: int) -> Written:
    rounded = round_half_up(value, decimals_for(value, digits))
    return fixed(rounded, decimals_for(rounded, digits))


def is_short(value: float) -> bool:
    """Whether it can be written in full in a few digits, float noise aside."""
    return float(f"{value:.8g}") == float(f"{value:.13g}") or value % 1 == 0


def write(value: float, digits: int = 4) -> str:
    """A short number in full; any other to `digits` digits, with its whole part kept."""
    if isinstance(value, Written):
        return value.text
    if is_short(value):
        return f"{value + 0.0:.13g}" if abs(value) >= 1e-4 else _trimmed(value, 8)
    if 1 <= abs(value) < 1e12:
        return fixed(value, max(decimals_for(value, digits), 0)).text
    return significant(value, digits).text


def _trimmed(value: float, digits: int) -> str:
    mantissa, e, power = significant(value, digits).text.partition("e")
    return mantissa.rstrip("0").rstrip(".") + e + power


def in_latex(number: str) -> str:
    mantissa, _, power = number.partition("e")
    return rf"{mantissa} \times 10^{{{int(power)}}}" if power else number
