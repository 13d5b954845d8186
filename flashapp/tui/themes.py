"""The light and dark themes, and their colours for text drawn with Rich."""

from typing import NamedTuple

from textual.theme import Theme

DARK = Theme(
    name="flashapp-dark",
    primary="#7aa2f7",
    secondary="#8f98b3",
    accent="#e0af68",
    success="#9ece6a",
    warning="#e0af68",
    error="#f7768e",
    foreground="#dde1ee",
    background="#181a22",
    surface="#222531",
    panel="#2c3040",
)
LIGHT = Theme(
    name="flashapp-light",
    primary="#1f5bb5",
    secondary="#5d6478",
    accent="#8f5700",
    success="#24702c",
    warning="#8f5700",
    error="#b3213c",
    foreground="#1f2330",
    background="#fbfaf7",
    surface="#efede7",
    panel="#e2e0d8",
    dark=False,
)


class Inks(NamedTuple):
    dark: bool
    main: str
    quiet: str
    good: str
    warn: str
    bad: str


def inks(dark: bool) -> Inks:
    theme = DARK if dark else LIGHT
    colours = theme.primary, theme.secondary, theme.success, theme.warning, theme.error
    return Inks(dark, *map(str, colours))
