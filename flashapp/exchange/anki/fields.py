"""A note as the fields of Anki's stock note types."""

import base64
import zlib
from collections.abc import Iterator
from html import escape
from string import ascii_lowercase
from typing import NamedTuple

from flashapp.decks.note import FORWARD, Note
from flashapp.decks.writer import Value
from flashapp.errors import FlashappError
from flashapp.exchange.remarks import Remarks
from flashapp.files import read_bytes
from flashapp.study.exercise import Ask, Exercise
from flashapp.study.programs import media_file
from flashapp.text import media
from flashapp.text.escape import markdown
from flashapp.text.html import to_html
from flashapp.text.terminal import one_line

MAX_IMAGE_MB = 2
IMAGE_TYPES = {"jpg": "jpeg"} | {name: name for name in ("jpeg", "png", "gif", "webp", "avif")}
# A card with few possible problems repeats them; this many draws a variant look for new ones.
_DRAWS = 4


class Fields(NamedTuple):
    """`kind` is a key of the `[anki]` settings; `keys` are the card's own, to import it back."""

    kind: str
    role: str
    front: str
    back: str
    keys: dict[str, Value] | None


def _keys(note: Note) -> dict[str, Value]:
    keys: dict[str, Value] = (
        {"cloze": note.front} if note.type == "cloze" else {"front": note.front, "back": note.back}
    )
    if note.type == "typed":
        keys["typed"] = True
    for key in ("reverse", "accept", "wrong", "notes"):
        if value := getattr(note, key):
            keys[key] = value
    return keys


def _folded(notes: str) -> str:
    """For a field that is also a question, where open notes could give the answer away."""
    return notes and (
        '<details style="margin-top:1em;font-size:.85em">'
        f"<summary>Notes, for after you answer</summary>{notes}</details>"
    )


def _to_type(answers: tuple[str, ...]) -> str:
    """Anki compares with one string, so it is the first answer that a keyboard can type."""
    for answer in answers:
        if "$" not in answer or one_line(answer).isascii():
            return to_html(markdown(one_line(answer)))
    return to_html(markdown(answers[0].replace("$", "")))


def _asked(ask: Ask, number: str) -> str:
    choices = (f"({letter}) {text}" for letter, text in zip(ascii_lowercase, ask.choices))  # noqa: B905
    return "\n".join([number + ask.question, *choices])


class FieldWriter:
    def __init__(self, variants: int, remarks: Remarks) -> None:
        self._variants, self._remarks = variants, remarks
        self._path = ""
        self._has_media = False

    def fields(self, note: Note, guid: str, path: str, with_keys: bool) -> list[Fields]:
        """The Anki notes for one in the deck file at `path`. Plain text has keys only if asked."""
        self._path, self._has_media = path, False
        if note.type == "live":
            rows = list(self._problems(note, guid))
        elif note.type == "typed":
            rows = self._typed(note)
        elif note.type == "choice":
            rows = [self._choice(note, guid)]
        else:
            rows = [self._recall(note, with_keys)]
        # Media comes back from the HTML, which holds the picture itself and not just its path.
        return [row._replace(keys=None) for row in rows] if self._has_media else rows

    def _html(self, text: str, cloze: bool = False) -> str:
        return to_html(text, anki_cloze=cloze, media=self._media if "![" in text else None)

    def _media(self, reference: str, alt: str) -> str | None:
        try:
            path = media_file(self._path, reference)
            if kind := IMAGE_TYPES.get(path.suffix.lower()[1:]):
                data = base64.b64encode(read_bytes(path, limit_mb=MAX_IMAGE_MB)).decode()
                self._has_media = True
                label = escape(alt).translate({ord(sign): f"&#{ord(sign)};" for sign in "{}[:"})
                return f'<img src="data:image/{kind};base64,{data}" alt="{label}">'
        except FlashappError as error:
            self._remarks.add("Media shown by name only", str(error))
            return None
        if media.kind(reference) == "image" or set(path.name) & set("[]{}:"):
            self._remarks.add("Media shown by name only", str(path))
            return None
        self._remarks.add("Sounds to copy into Anki's collection.media folder", str(path))
        return f"[sound:{escape(path.name, quote=False)}]"

    def _with_notes(self, back: str, notes: str) -> str:
        if not notes:
            return back
        return f'{back}<div style="margin-top:1em;font-size:.85em">{self._html(notes)}</div>'

    def _recall(self, note: Note, with_keys: bool) -> Fields:
        if note.type == "cloze":
            kind, front, back = "cloze", self._html(note.front, True), self._html(note.notes)
        else:
            kind, front, back = "basic", self._html(note.front), self._html(note.back)
            if note.reverse:
                kind, back = "reversed", back + _folded(self._html(note.notes))
            else:
                back = self._with_notes(back, note.notes)
        text = front + back
        as_written = front == note.front and back == (note.back or note.notes)
        plain = as_written and "  " not in text and text.isprintable()
        return Fields(kind, kind, front, back, _keys(note) if with_keys or not plain else None)

    def _typed(self, note: Note) -> list[Fields]:
        """Anki's typed card has no field for notes, and no reversed form."""
        notes = _folded(self._html(note.notes))
        answer = _to_type((note.back, *note.accept))
        rows = [Fields("typed", "typed", self._html(note.front) + notes, answer, _keys(note))]
        if note.reverse:
            question = self._html(note.back) + notes
            rows.append(Fields("typed", "typed2", question, _to_type((note.front,)), {}))
        return rows

    def _choice(self, note: Note, guid: str) -> Fields:
        (ask,) = Exercise(note, FORWARD, self._path, zlib.crc32(guid.encode())).asks
        items = "".join(f"<li>{self._html(choice)}</li>" for choice in ask.choices)
        options = (
            f'<div><ol type="a" style="display:inline-block;text-align:left">{items}</ol></div>'
        )
        answer = f"{ascii_lowercase[ask.choices.index(ask.answer)]}. {self._html(ask.answer)}"
        front, back = self._html(note.front) + options, self._with_notes(answer, note.notes)
        return Fields("basic", "basic", front, back, _keys(note))

    def _problems(self, note: Note, guid: str) -> Iterator[Fields]:
        """Frozen problems, self-graded: Anki would mark 0.50 wrong for 0.5."""
        seen: set[str] = set()
        for draw in range(_DRAWS * self._variants):
            try:
                exercise = Exercise(note, FORWARD, self._path, zlib.crc32(f"{guid}{draw}".encode()))
                several = len(exercise.asks) > 1
                asks = [_asked(a, f"**{n}.** " * several) for n, a in enumerate(exercise.asks, 1)]
                front, back = "\n\n".join([exercise.prompt, *asks]), exercise.explanation
            except FlashappError as error:
                self._remarks.add("Problems that could not be drawn", f"{note.id or guid}: {error}")
                continue
            if front not in seen:
                seen.add(front)
                sides = (
                    f'<div style="text-align:left;max-width:44em;margin:auto">{html}</div>'
                    for html in (self._html(front), self._html(back))
                )
                keys: dict[str, Value] = {"front": front, "back": back}
                yield Fields("basic", f"problem{len(seen)}", next(sides), next(sides), keys)
            if len(seen) == self._variants:
                return
