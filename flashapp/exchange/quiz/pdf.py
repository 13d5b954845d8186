"""A quiz and its key, typeset by Typst. The look is in paper.typ."""

import re
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from flashapp.errors import FlashappError
from flashapp.exchange.quiz import key
from flashapp.exchange.quiz.job import Job, key_path, paragraphs
from flashapp.problems.card import LiveCard
from flashapp.study.quiz.question import Question
from flashapp.text.blocks import parse, walk
from flashapp.text.escape import printable
from flashapp.text.media import decoded, marker
from flashapp.text.typst import string, to_typst

# Typst holds every page in memory: some 1 MB a question.
MAX_PRINTED = 3_000
_PAPERS = {"a4": "a4", "letter": "us-letter"}
_OTHER_SCRIPTS = re.compile(r"[\u0500-\u1cff\u2600-\U0010ffff]")
# Room to work, in centimetres.
_ROOM_FOR_A_PART, _ROOM_FOR_A_STEP, _MOST_ROOM = 1.2, 0.7, 5.0
_CHARACTERS_A_LINE, _MOST_LINES = 55, 6
_PICTURE_LINES, _PAGE_LINES = 16, 42
_PLOT = re.compile(r"```plot\n.*")


def write(job: Job, path: Path) -> dict[Path, bytes]:
    if not (find_spec("typst") and find_spec("tex2typst")):
        raise FlashappError(
            "PDF needs the pdf extra. In flashapp's folder, run: pip install '.[pdf]' (or, with "
            "uv: uv sync --extra pdf). A quiz written to a .md file needs no extra."
        )
    if job.variants * len(job.quiz.questions) > MAX_PRINTED:
        raise FlashappError(
            f"A PDF is limited to {MAX_PRINTED:,} questions over all its versions. Ask for fewer."
        )
    with TemporaryDirectory() as folder:
        sources, made = _Paper(job, Path(folder)).sources(), dict[Path, bytes]()
        with job.progress("Typesetting the sheet and the key") as advance:
            for each, source in zip((path, key_path(path)), sources, strict=True):
                advance(len(made), len(sources))
                made[each] = typeset(source, folder)
        return made


def typeset(source: str, folder: str) -> bytes:
    """Typst can read nothing outside `folder`."""
    import typst

    # Typst's own fonts cover Latin, Greek, Cyrillic and math; a search for others takes time.
    data = source.encode()
    others = _OTHER_SCRIPTS.search(data.translate(None, bytes(range(128))).decode())
    compiler = typst.Compiler(root=folder, ignore_system_fonts=not others)
    try:
        made = compiler.compile(data, format="pdf")
    except typst.TypstError as error:
        raise FlashappError(f"Typst could not set the page: {error.message}.") from None
    assert isinstance(made, bytes)
    return made


def _plain(text: str) -> str:
    return string(printable(text))


class _Paper:
    def __init__(self, job: Job, folder: Path) -> None:
        self._job, self._folder = job, folder
        # Most of one version's wording is in the next one too.
        self._text = cache(self._convert)

    def sources(self) -> tuple[str, str]:
        job = self._job
        look = files(__package__).joinpath("paper.typ").read_text(encoding="utf-8")
        start = f"{look}\n#show: paper.with({string(job.title)}, {string(_PAPERS[job.paper])})\n"
        sheets, keys = [start], [start]
        for number, questions in job.versions():
            head = f"({number}, {string(job.title)}, {string(job.label(number))}, "
            asked = "".join(self._question(n, each) for n, each in enumerate(questions, 1))
            sheets.append(f"#sheet{head}{len(questions)})[\n{asked}]\n")
            solved = "".join(self._solution(n, each) for n, each in enumerate(questions, 1))
            keys.append(f"#key{head}{job.quiz.seed})[\n{solved}]\n")
        return "".join(sheets), "".join(keys)

    def _question(self, number: int, question: Question) -> str:
        exercise, path = question.exercise, question.exercise.path
        body = [self._text(exercise.prompt, path, exercise.gap)]
        for index, ask in enumerate(exercise.asks):
            room = _room(exercise.problem.card, index) if exercise.problem else 0
            if ask.choices:
                texts = "".join(f"[{self._text(choice, path)}], " for choice in ask.choices)
                space = f"#choices({room:.1f}cm, {texts});"
            elif ask.numeric:
                space = f"#working({room:.1f}cm, {_plain(ask.unit)});"
            else:
                space = "#lines(1);"
            label = string(key.part_label(question, index))
            body.append(f"#part({label})[{self._text(ask.question, path)}\n\n{space}];")
        if not exercise.asks and (exercise.gap is None or len(question.answer) > 12):
            lines = min(1 + len(question.answer) // _CHARACTERS_A_LINE, _MOST_LINES)
            body.append(f"#lines({lines + (exercise.gap is None)});")
        tall = "true" if _may_fill_a_page(question) else "false"
        return f"#question({number}, {tall})[" + "\n\n".join(body) + "]\n"

    def _solution(self, number: int, question: Question) -> str:
        exercise, path = question.exercise, question.exercise.path
        rows = "".join(
            f"({string(label)}, [{self._text(answer, path)}], {_plain(remark)}), "
            for label, answer, remark in key.answers(question)
        )
        working = "\n\n".join(self._text(each, path) for each in paragraphs(exercise.explanation))
        return f"#solution({number}, {_plain(key.source(question))}, ({rows}))[{working}]\n"

    def _convert(self, text: str, deck_file: str, gap: int | None = None) -> str:
        markup = to_typst(text, gap=gap)
        for kind, alt, path in walk(parse(text, gap)) if "![" in text else ():
            if kind == "media" and (picture := self._picture(deck_file, decoded(path))):
                markup = markup.replace(f"#({string(marker(alt, path))});", picture, 1)
        return markup

    def _picture(self, deck_file: str, reference: str) -> str | None:
        if not (picture := self._job.picture(deck_file, reference)):
            return None
        # As bytes, so that Typst goes by what the file holds and not by its name.
        data, copy = f'read("{picture.name}", encoding: none)', self._folder / picture.name
        if not copy.exists():
            copy.write_bytes(picture.data)
            try:
                typeset(f"#image({data})", str(self._folder))
            except FlashappError:
                copy.unlink()
                self._job.leave_out(deck_file, reference, "It is not a picture that can be read.")
                return None
        return f"#picture({data});"


def _may_fill_a_page(question: Question) -> bool:
    """A generous guess at its lines. Having Typst measure every question would double its work."""
    text = _PLOT.sub("\n" * _PICTURE_LINES, "\n".join(question.wording))
    lines = (
        text.count("\n")
        + len(text.encode()) / _CHARACTERS_A_LINE
        + _PICTURE_LINES * text.count("![")
    )
    lines += sum(map(text.count, ("$$", "frac", "\\\\")))
    exercise = question.exercise
    for index in range(len(exercise.asks)):
        lines += 2 + (2 * _room(exercise.problem.card, index) if exercise.problem else 0)
    return lines + 2 * _MOST_LINES * (not exercise.asks) > _PAGE_LINES


@cache
def _room(card: LiveCard, index: int) -> float:
    """More for each step that this part adds to the working."""
    before, after = (
        len(card.steps_behind(e for part in card.parts[:end] for e in part.deciders()))
        for end in (index, index + 1)
    )
    least = 0 if card.parts[index].choices else _ROOM_FOR_A_PART
    return min(least + _ROOM_FOR_A_STEP * (after - before), _MOST_ROOM)
