"""Bold, italics and strikes as card text, which cannot start or end them just anywhere."""

import re
from collections.abc import Mapping

from flashapp.text.blocks import parse, walk

_MARK = "\ufdd8"
_MARKS = re.compile(f"{_MARK}(\\d+)([*~]+){_MARK}")
_TAGS = {"b": "**", "strong": "**", "s": "~~", "del": "~~", "strike": "~~"}
_TAGS |= dict.fromkeys(("i", "em", "u", "ins", "mark"), "*")
_PROPERTIES = {
    "**": re.compile(r"font-weight: *(?:bold|[6-9]00)"),
    "*": re.compile(r"font-style: *italic|text-decoration(?:-line)?: *underline"),
    "~~": re.compile(r"text-decoration(?:-line)?: *line-through"),
}
# Underscores can touch asterisks, and only bold can pick out letters in a word.
_STAND_INS = {"*": "_", "_": "**"}
_MAX_TRIES = 60


def marker_of(tag: str, attributes: Mapping[str, str | None]) -> str:
    if tag in _TAGS or not (style := attributes.get("style")):
        return _TAGS.get(tag, "")
    return next((marker for marker, found in _PROPERTIES.items() if found.search(style)), "")


def pending(number: int, marker: str) -> str:
    """What stands at both ends of a styled run until `settled` has tried it."""
    return f"{_MARK}{number}{marker}{_MARK}"


def unstyled(text: str) -> str:
    return _MARKS.sub("", text)


def _reading(text: str, cloze: bool) -> str:
    return "".join(s[1] for s in walk(parse(text, 0 if cloze else None)) if s[0] == "text")


def settled(text: str, cloze: bool) -> str:
    """The text with each style whose markers would not show as characters."""
    if _MARK not in text:
        return text

    def written(markers: dict[str, str]) -> str:
        return _MARKS.sub(lambda mark: markers.get(mark[1], ""), text)

    reading, kept = _reading(unstyled(text), cloze), dict[str, str]()
    # Italics come last, because they have other ways to be written.
    groups = [sorted(dict(_MARKS.findall(text)).items(), key=lambda run: run[1] == "*")]
    for _ in range(_MAX_TRIES):
        if not groups:
            break
        group = groups.pop()
        if _reading(written(kept | dict(group)), cloze) == reading:
            kept |= dict(group)
        elif half := len(group) // 2:
            groups += [group[half:], group[:half]]
        elif group[0][1] in _STAND_INS:
            groups.append([(group[0][0], _STAND_INS[group[0][1]])])
    return written(kept)
