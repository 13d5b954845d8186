"""Anki's card templates, filled in with a note's fields."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from flashapp.decks.writer import Value
from flashapp.exchange.anki.html import MediaPath, card_text, shown_and_hidden
from flashapp.exchange.anki.stylesheet import Stylesheet

_TAG = re.compile(r"\{\{([^{}]*+)\}\}")
_UNUSED = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)", re.DOTALL | re.I)
_STYLE = re.compile(r"<style\b[^<>]*+>([^<]*+)", re.IGNORECASE)
_SPOKEN = re.compile(r"\[anki:tts[^\]]*+\].*?(?:\[/anki:tts\]|\Z)", re.DOTALL)
_ANSWER_RULE = re.compile(r"<hr[^<>]*\bid=[\"']?answer[^<>]*>", re.IGNORECASE)
_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
_RUBY = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_READINGS = {"furigana": r"\1(\2)", "kana": r"\2", "kanji": r"\1"}
MAX_SIDE_CHARACTERS = 20_000_000


class _Tag(NamedTuple):
    """The text before a `{{...}}`, and what that says. `sign` is #, ^, / or nothing."""

    before: str
    sign: str
    filters: tuple[str, ...]
    field: str


def _compile(template: str) -> list[_Tag]:
    pieces = [*_TAG.split(_SPOKEN.sub("", _UNUSED.sub("", template))), ""]
    tags = []
    for before, tag in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        sign = tag[:1] if tag[:1] in "#^/" else ""
        *filters, field = map(str.strip, tag[len(sign) :].split(":"))
        tags.append(_Tag(before, sign, tuple(name.partition(" ")[0] for name in filters), field))
    return tags


def _fill(tags: list[_Tag], fields: Mapping[str, str]) -> str:
    pieces, size, closed = [], 0, 0  # `closed` counts sections, from one that is not shown inwards
    for before, sign, filters, field in tags:
        if not closed:
            pieces.append(before)
        value = fields.get(field, "")
        if sign == "/":
            closed -= closed > 0
        elif sign:
            closed += closed > 0 or bool(_BLANK.fullmatch(value)) == (sign == "#")
        elif not closed and "type" not in filters and "tts" not in filters:
            for name in reversed(filters):
                if name in _READINGS:
                    value = _RUBY.sub(_READINGS[name], value.replace("&nbsp;", " "))
                elif name == "text":
                    value = re.sub(r"<[^<>]*+>", "", value)
                elif name == "hint":
                    value = f"<details>{value}</details>"
            if (size := size + len(value)) > MAX_SIDE_CHARACTERS:
                raise OverflowError
            pieces.append(value)
    return "".join(pieces)


def _beyond(question: str, answer: str) -> str:
    """The answer without the lines at its start that only repeat the question."""
    asked, lines = {"", *question.split("\n")}, answer.split("\n")
    start = next((n for n, line in enumerate(lines) if line not in asked), len(lines))
    return "\n".join(lines[start:])


class Template:
    def __init__(self, name: str, question: str, answer: str, css: str, ordinal: int) -> None:
        self.name = name
        self._styles = Stylesheet("\n".join([css, *_STYLE.findall(question)]), ordinal)
        self._question = _compile(question)
        self.scripted = "<script" in (question + answer).lower()
        self.spoken = bool(re.search(r"\{\{ *tts |\[anki:tts", question + answer))
        gapped = {tag.field for tag in self._question if "cloze" in tag.filters}
        # The review screen reveals gaps by itself, so the answer needs only what else it shows.
        self._answer = [
            tag._replace(field="") if tag.field in gapped and not tag.sign else tag
            for tag in _compile(answer)
        ]
        typed = [t.field for t in self._question if "type" in t.filters and t.field not in gapped]
        self._typed = typed[0] if typed else None
        self.fields = {tag.field for tag in self._question + self._answer}
        asked = {tag.field for tag in self._question if not tag.sign} - {""}
        self._repeats = bool(gapped) or any(t.field in asked and not t.sign for t in self._answer)

    def is_plain(self, front: str, back: str) -> bool:
        """Whether it shows these two fields in this order, and no words of its own."""
        tags = self._question + self._answer
        words = re.sub(r"<[^<>]*+>|\s", "", "".join(tag.before for tag in tags))
        asked = [tag.field for tag in self._question if "type" not in tag.filters]
        return not words and asked == [front, ""] and back in self.fields

    def card(self, fields: Mapping[str, str], cloze: bool, media: MediaPath) -> dict[str, Value]:
        """The keys of the card. Raises OverflowError past MAX_SIDE_CHARACTERS."""
        html = _fill(self._question, fields)
        question, hidden = shown_and_hidden(html, media, self._styles, cloze)
        if self.scripted and not ("{{c" in question if cloze else question):  # a script shows it
            question, hidden = shown_and_hidden(html, media, Stylesheet(), cloze)
        *above, below = _ANSWER_RULE.split(_fill(self._answer, fields), maxsplit=1)
        answer = card_text(below, media)
        if above:
            added = _beyond(question, card_text(above[0], media))
            answer = f"{added}\n\n{answer}".strip()
        elif self._repeats:
            answer = _beyond(question, answer)
        hints = "\n\n".join(dict.fromkeys(part for part in hidden if part not in answer))
        typed = self._typed and card_text(fields.get(self._typed, ""), media)
        if cloze or typed:
            notes = f"{_beyond(typed or '', answer)}\n\n{hints}".strip()
            if cloze:
                return {"cloze": question, "notes": notes}
            return {"front": question, "back": typed or "", "typed": True, "notes": notes}
        return {"front": question, "back": answer or hints, "notes": answer and hints}
