"""A quiz and its key as GitHub-flavoured Markdown, with pictures and plots in a folder beside.

Card text is written out afresh from its parse, since other readers would take `a*b*c` for
emphasis and `<b>` for a tag.
"""

import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

from flashapp.exchange.quiz import key
from flashapp.exchange.quiz.job import Job, Picture, key_path, paragraphs
from flashapp.study.quiz.question import Question
from flashapp.text import escape, marks
from flashapp.text.blocks import Block, Code, Items, Paragraph, Quote, Rule, Table, parse
from flashapp.text.inline import Span
from flashapp.text.media import decoded, marker
from flashapp.text.plot import Plot

_STYLES = {"em": "*", "strong": "**", "del": "~~"}
_RULES = {"left": ":--", "center": ":-:", "right": "--:"}
_BLANK = r"\_" * 12
_SPECIAL = re.compile(r"[`*$\[\]|{}\\_~<&\n]|^\s*(?:[#>+=:-]|\d+[.)](?!\S))")
_TAG = re.compile(r"<(?=[A-Za-z/!?])")


def write(job: Job, path: Path) -> dict[Path, bytes]:
    sheet, answers = _Page(job, path), _Page(job, key_path(path))
    for number, questions in job.versions():
        title = " · ".join(filter(None, (job.title, job.label(number))))
        sheet.blocks += [f"# {_literal(title)}", f"Name: {_BLANK * 3} Date: {_BLANK}"]
        answers.blocks += [f"# Key · {_literal(title)}", f"Seed {job.quiz.seed}"]
        for index, question in enumerate(questions, 1):
            sheet.question(index, question)
            answers.solution(index, question)
    return sheet.files() | answers.files()


def _literal(text: str) -> str:
    if not _SPECIAL.search(text):
        return text
    text = escape.markdown(text).replace("&", "&amp;").replace("<", "&lt;")
    return text.replace("\n", "\\\n")


def _ticks(code: str, least: int) -> str:
    return "`" * max(least, 1 + max(map(len, re.findall("`+", code)), default=0))


def _without_bars(span: Span) -> Span:
    """A bare bar would end a table's cell, even in code or math."""
    kind, content, path = span
    if kind in ("math", "display"):
        content = content.replace("\\|", "\\Vert ").replace("|", "\\vert ") + "{}" * (
            "|" in content
        )
    return kind, content.replace("|", "\\|") if kind == "code" else content, path


def _indented(sign: str, text: str) -> str:
    return f"{sign} " + text.replace("\n", "\n" + " " * (len(sign) + 1))


class _Page:
    def __init__(self, job: Job, path: Path) -> None:
        self._job, self._path, self._folder = job, path, path.with_name(f"{path.stem}-files")
        self.blocks: list[str] = []
        self._pictures: dict[Path, bytes] = {}
        self._text = cache(self._convert)

    def files(self) -> dict[Path, bytes]:
        text = "\n\n".join(filter(None, self.blocks)) + "\n"
        return {self._path: escape.printable(text).encode(), **self._pictures}

    def question(self, number: int, question: Question) -> None:
        exercise, path = question.exercise, question.exercise.path
        self.blocks += [f"## Question {number}", self._text(exercise.prompt, path, exercise.gap)]
        for index, ask in enumerate(exercise.asks):
            label = key.part_label(question, index)
            choices = "\n".join(
                _indented("-", f"{key.choice_label(n)}. {self._text(choice, path)}")
                for n, choice in enumerate(ask.choices)
            )
            asked = f"{label} {self._text(ask.question, path)}".strip()
            self.blocks += [asked, choices or f"Answer: {_BLANK}"]
        if not exercise.asks:
            self.blocks.append(f"Answer: {_BLANK * 4}")

    def solution(self, number: int, question: Question) -> None:
        path = question.exercise.path
        self.blocks += [f"## Question {number}", f"*{_literal(key.source(question))}*"]
        for label, answer, remark in key.answers(question):
            shown = self._text(answer, path)
            gap = "\n\n" if "\n" in shown else " "
            self.blocks += [f"**{label or 'Answer:'}**{gap}{shown}", _literal(remark)]
        self.blocks += [
            self._text(each, path) for each in paragraphs(question.exercise.explanation)
        ]

    def _convert(self, text: str, deck_file: str, gap: int | None = None) -> str:
        written = self._blocks(parse(text, gap), deck_file)
        return written if gap is None else marks.unmarked(written)

    def _blocks(self, blocks: list[Block], deck_file: str) -> str:
        return "\n\n".join(self._block(block, deck_file) for block in blocks)

    def _block(self, block: Block, deck_file: str) -> str:
        match block:
            case Paragraph():
                text = self._spans(block.spans, deck_file).strip()
                return f"**{text}**" if block.heading else text
            case Code():
                fence, language = _ticks(block.text, 3), block.language * block.language.isalnum()
                return f"{fence}{language}\n{block.text}\n{fence}"
            case Items():
                return "\n".join(
                    _indented(sign.replace("•", "-"), self._blocks(item, deck_file))
                    for sign, item in block.items
                )
            case Quote():
                return "> " + self._blocks(block.blocks, deck_file).replace("\n", "\n> ")
            case Rule():
                return "---"
            case Table():
                header, *rows = (
                    [self._spans(list(map(_without_bars, cell)), deck_file) for cell in row]
                    for row in block.rows
                )
                rule = [_RULES[side] for side in block.alignments]
                return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
            case Plot():
                return self._embed(Picture.of_plot(block), "plot")

    def _spans(self, spans: list[Span], deck_file: str) -> str:
        pieces = []
        for kind, content, path in spans:
            match kind:
                case "text":
                    pieces.append(_literal(content.replace(f"{marks.MARK}[…]", "_" * 12)))
                case "math" | "display":
                    # A reader that knows no math must still find no tag in it.
                    latex = _TAG.sub("< ", " ".join(content.split())).replace("](", "] (")
                    pieces.append(f"${latex}$" if kind == "math" else f"$${latex}$$")
                case "code":
                    ticks, pad = _ticks(content, 1), " " * ("`" in content)
                    pieces.append(f"{ticks}{pad}{content}{pad}{ticks}")
                case "open" | "close":
                    pieces.append(_STYLES[content])
                case "link":
                    pieces.append(_literal(f"<{content}>"))
                case "media":
                    picture = self._job.picture(deck_file, decoded(path))
                    shown = picture and self._embed(picture, content)
                    pieces.append(shown or _literal(marker(content, path)))
        return "".join(pieces)

    def _embed(self, picture: Picture, alt: str) -> str:
        self._pictures[self._folder / picture.name] = picture.data
        return f"![{_literal(alt)}]({quote(self._folder.name)}/{picture.name})"
