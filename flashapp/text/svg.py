"""A plot as vector graphics, for HTML and Typst alike."""

import math
from html import escape

from flashapp.text.plot import Plot
from flashapp.text.unicode_text import describe, label

WIDTH, HEIGHT = 400, 250
_RIGHT, _TOP, _BOTTOM = WIDTH - 12, 8, HEIGHT - 42
_DIGIT_WIDTH = 7


def to_svg(plot: Plot, *, font: str = "sans-serif") -> str:
    """A whole SVG document on one line. It takes the colour of the text around it, or black."""
    (x_low, x_high), (y_low, y_high) = plot.bounds()
    y_ticks = _ticks(y_low, y_high)
    left = 30 + _DIGIT_WIDTH * max(len(text) for _, text in y_ticks)

    def across(x: float) -> float:
        return round(left + (x - x_low) / (x_high - x_low) * (_RIGHT - left), 1)

    def down(y: float) -> float:
        return round(_BOTTOM - (y - y_low) / (y_high - y_low) * (_BOTTOM - _TOP), 1)

    axes = f"M{left} {_TOP}V{_BOTTOM}H{_RIGHT}"
    texts = []
    for value, text in _ticks(x_low, x_high):
        axes += f"M{across(value)} {_BOTTOM}v4"
        texts.append(f'<text x="{across(value)}" y="{_BOTTOM + 17}">{text}</text>')
    for value, text in y_ticks:
        axes += f"M{left} {down(value)}h-4"
        texts.append(
            f'<text x="{left - 7}" y="{down(value) + 4:.1f}" text-anchor="end">{text}</text>'
        )
    middle = (left + _RIGHT) // 2
    texts.append(f'<text x="{middle}" y="{HEIGHT - 6}">{_inert(label(plot.x_label))}</text>')
    turned = f"translate(13 {(_TOP + _BOTTOM) // 2}) rotate(-90)"
    texts.append(f'<text transform="{turned}">{_inert(label(plot.y_label))}</text>')

    strokes = [f'<path d="{axes}"/>']
    if plot.zero_line:
        strokes.append(f'<path d="M{left} {down(0)}H{_RIGHT}" stroke-dasharray="4 3"/>')
    if plot.line:
        corners = "L".join(f"{across(x)} {down(y)}" for x, y in zip(*plot.line, strict=True))
        strokes.append(f'<path d="M{corners}" stroke-width="1.5"/>')
    dots = []
    marked = set(plot.marked)
    for index, (x, y) in enumerate(zip(map(across, plot.x), map(down, plot.y), strict=True)):
        if index in marked:
            strokes.append(f'<path d="M{x} {y}m-5-5l10 10m0-10l-10 10" stroke-width="2.5"/>')
        else:
            dots.append(f'<circle cx="{x}" cy="{y}" r="2.6"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" '
        f'height="{HEIGHT}" style="max-width:100%" role="img" '
        f'aria-label="{_inert(describe(plot))}" '
        f'fill="currentColor" font-family="{font}" font-size="12" text-anchor="middle">'
        f'<g fill="none" stroke="currentColor">{"".join(strokes)}</g>'
        f'<g fill-opacity="0.7">{"".join(dots)}</g>{"".join(texts)}</svg>'
    )


def _inert(text: str) -> str:
    """Safe in XML, and from the syntax of Anki, Moodle and MathJax."""
    entities = {ord(character): f"&#{ord(character)};" for character in "{}[:"}
    return escape(text).translate(entities).replace("\\", "\\\u200b").replace("$$", "$\u200b$")


def _ticks(low: float, high: float) -> list[tuple[float, str]]:
    """Round values between the two, with their labels."""
    unit = 10.0 ** math.floor(math.log10((high - low) / 6))
    step = next(unit * size for size in (1, 2, 5, 10) if (high - low) / (unit * size) <= 7)
    values = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return [(value, f"{value:.12g}".replace("-", "−")) for value in values]
