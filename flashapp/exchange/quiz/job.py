"""What every format is given: the quiz's versions, and the pictures that may go with them."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from flashapp.errors import FlashappError
from flashapp.files import read_bytes
from flashapp.study.programs import media_file
from flashapp.study.quiz.question import Question
from flashapp.study.quiz.quiz import Quiz
from flashapp.text.escape import printable
from flashapp.text.media import kind
from flashapp.text.plot import Plot

MAX_PICTURE_MB = 20
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_PROSE_OR_FORMULA = re.compile(r"(?:(?:\*\*)?[^\W\d_]|\$).*")


class Picture(NamedTuple):
    """Named after its content, so that a name is safe anywhere and says nothing of an answer."""

    name: str
    data: bytes

    @classmethod
    def of(cls, data: bytes, suffix: str) -> "Picture":
        return cls(hashlib.blake2b(data, digest_size=8).hexdigest() + suffix, data)

    @classmethod
    def of_plot(cls, plot: Plot) -> "Picture":
        from flashapp.text.svg import to_svg

        # On white, because a picture cannot take the colour of the page's text.
        drawing = to_svg(plot).replace(">", '><rect width="100%" height="100%" fill="white"/>', 1)
        return cls.of(drawing.encode(), ".svg")


def _unseen(label: str) -> AbstractContextManager[Callable[[int, int], None]]:
    return nullcontext(lambda done, total: None)


@dataclass
class Job:
    quiz: Quiz
    variants: int = 1
    paper: str = "a4"
    progress: Callable[[str], AbstractContextManager[Callable[[int, int], None]]] = _unseen
    _pictures: dict[tuple[str, str], Picture | None] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return " ".join(printable(self.quiz.title).split())

    def versions(self) -> Iterator[tuple[int, list[Question]]]:
        with self.progress("Drawing versions") as advance:
            for number, questions in enumerate(self.quiz.versions(self.variants), 1):
                yield number, questions
                advance(number, self.variants)

    def label(self, number: int) -> str:
        return f"Version {number}" if self.variants > 1 else ""

    def picture(self, deck_file: str, reference: str) -> Picture | None:
        """None, with a notice, for what cannot be embedded."""
        if (deck_file, reference) not in self._pictures:
            self._pictures[deck_file, reference] = None
            try:
                path = media_file(deck_file, reference)
                if kind(reference) != "image" or path.suffix.lower() not in _PICTURES:
                    raise FlashappError("Only PNG, JPEG, GIF and WebP pictures can be embedded.")
                data = read_bytes(path, limit_mb=MAX_PICTURE_MB)
                self._pictures[deck_file, reference] = Picture.of(data, path.suffix.lower())
            except FlashappError as error:
                self.leave_out(deck_file, reference, str(error))
        return self._pictures[deck_file, reference]

    def leave_out(self, deck_file: str, reference: str, cause: str) -> None:
        self._pictures[deck_file, reference] = None
        self.quiz.notices.append(f"Left out '{reference}', named in {deck_file}. {cause}")


def paragraphs(text: str) -> list[str]:
    """Pieces of card text that read the same apart as together; else the text whole.

    Versions share most paragraphs of a worked solution, which then need converting only once.
    """
    pieces = text.split("\n\n")
    apart = all(
        _PROSE_OR_FORMULA.fullmatch(piece) and piece.count("$$") % 2 == 0 for piece in pieces
    )
    return pieces if apart else [text]


def key_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-key")
