"""A quiz as a question bank in Moodle XML: a category for each card, holding its variants."""

from base64 import b64encode
from collections import defaultdict
from functools import cache, partial
from html import escape
from pathlib import Path

from flashapp.exchange.quiz import key
from flashapp.exchange.quiz.job import Job, Picture, paragraphs
from flashapp.exchange.quiz.moodle_answers import Answer, Field, embedded, fields, minds_case
from flashapp.study.quiz.question import Question
from flashapp.text.escape import printable
from flashapp.text.html import to_html
from flashapp.text.plot import Plot

_NAME_LENGTH = 100


def write(job: Job, path: Path) -> dict[Path, bytes]:
    bank = _Bank(job)
    for _, questions in job.versions():
        for question in questions:
            bank.add(question)
    return {path: bank.document().encode()}


def _text(text: str) -> str:
    return f"<text>{escape(text, quote=False)}</text>"


def _name(text: str) -> str:
    """Moodle strips what looks like a tag from a name."""
    return " ".join(printable(text).replace("<", "‹").replace(">", "›").split())[:_NAME_LENGTH]


class _Bank:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._categories: dict[int | None, str] = {}
        self._variants: dict[int | None, dict[int, str]] = defaultdict(dict)
        self._files: dict[str, str] = {}
        self._html = cache(self._convert)

    def add(self, question: Question) -> None:
        variants, wording = self._variants[question.card_id], hash(question.wording)
        if not variants:
            levels = (self._job.title, *question.topic.split("::"), question.name)
            # A slash would start another level.
            path = "/".join(_name(level).replace("/", "∕") for level in levels)
            self._categories[question.card_id] = _text(f"$course$/top/{path}")
        if wording not in variants:
            variants[wording] = self._question(question)

    def document(self) -> str:
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
        lines.append(f"<!-- flashapp quiz, seed {self._job.quiz.seed} -->")
        for card, category in self._categories.items():
            lines.append(f'<question type="category"><category>{category}</category></question>')
            lines += self._variants[card].values()
        return "\n".join([*lines, "</quiz>\n"])

    def _question(self, question: Question) -> str:
        exercise, asked = question.exercise, fields(question)
        html = partial(self._html, exercise.path)
        blocks, feedback = (
            [html(exercise.prompt, exercise.gap)],
            list(map(html, paragraphs(exercise.explanation))),
        )
        asked = [Field(f.kind, [self._in_html(f, a, question) for a in f.answers]) for f in asked]
        if len(asked) > 1:
            kind, settings = "cloze", ""
            for index, (ask, field) in enumerate(zip(exercise.asks, asked, strict=True)):
                label = key.part_label(question, index)
                blocks.append(f"{label} {html(ask.question)}<br>{embedded(*field)}")
        elif asked:
            kind, settings = asked[0].kind, self._settings(asked[0], question)
            blocks.append(html(exercise.asks[0].question) if exercise.asks else "")
        else:
            kind, answer = "essay", html(question.answer)
            feedback.insert(0, answer)
            settings = "<responseformat>editor</responseformat>"
            settings += "<responsefieldlines>5</responsefieldlines>"
            settings += self._rich("graderinfo", answer)
        return (
            f'<question type="{kind}"><name>{_text(_name(key.source(question)))}</name>\n'
            f"{self._rich('questiontext', *blocks)}\n{self._rich('generalfeedback', *feedback)}\n"
            f"<defaultgrade>{len(asked) or 1}</defaultgrade>{settings}</question>"
        )

    def _in_html(self, field: Field, answer: Answer, question: Question) -> Answer:
        path, text = question.exercise.path, answer.text
        text = self._html(path, text) if field.kind == "multichoice" else printable(text)
        return Answer(text, answer.right, self._html(path, answer.feedback), answer.tolerance)

    def _settings(self, field: Field, question: Question) -> str:
        pieces = []
        if field.kind == "shortanswer":
            pieces.append(f"<usecase>{minds_case(question):d}</usecase>")
        elif field.kind == "multichoice":
            # A live card's choices may stand in a meaningful order, and are shuffled if need be.
            shuffled = question.exercise.problem is None
            pieces.append(f"<single>true</single><shuffleanswers>{shuffled:d}</shuffleanswers>")
            pieces.append("<answernumbering>abc</answernumbering>")
        for text, right, feedback, tolerance in field.answers:
            form = "html" if field.kind == "multichoice" else "plain_text"
            pieces.append(f'\n<answer fraction="{100 * right}" format="{form}">{self._filed(text)}')
            pieces.append(f"<tolerance>{tolerance}</tolerance>" * (tolerance is not None))
            pieces.append(f"{self._rich('feedback', feedback)}</answer>")
        return "".join(pieces)

    def _rich(self, tag: str, *blocks: str) -> str:
        html = "".join(f'<div style="margin-bottom:1em">{block}</div>' for block in blocks if block)
        return f'<{tag} format="html">{self._filed(html if len(blocks) > 1 else blocks[0])}</{tag}>'

    def _filed(self, html: str) -> str:
        """The text, followed by the files of the pictures in it."""
        names = dict.fromkeys(
            piece.partition('"')[0] for piece in html.split("@@PLUGINFILE@@/")[1:]
        )
        return _text(html) + "".join(self._files.get(name, "") for name in names)

    def _convert(self, deck_file: str, text: str, gap: int | None = None) -> str:
        return to_html(text, gap=gap, media=partial(self._media, deck_file), plot=self._plot)

    def _media(self, deck_file: str, reference: str, alt: str) -> str | None:
        picture = self._job.picture(deck_file, reference)
        return picture and self._image(picture, alt)

    def _plot(self, plot: Plot) -> str:
        from flashapp.text.unicode_text import describe

        return self._image(Picture.of_plot(plot), describe(plot))

    def _image(self, picture: Picture, alt: str) -> str:
        name, data = picture.name, b64encode(picture.data).decode()
        self._files[name] = f'<file name="{name}" path="/" encoding="base64">{data}</file>'
        inert = escape(alt).replace("{", "&#123;")
        return f'<img src="@@PLUGINFILE@@/{name}" alt="{inert}" style="max-width:100%">'
