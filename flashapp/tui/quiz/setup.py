"""Set up a quiz, or open an earlier one."""

import os
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Label, OptionList, Static

from flashapp.errors import FlashappError
from flashapp.scheduling.day import iso
from flashapp.store import quizzes
from flashapp.study.collection import Scope
from flashapp.study.quiz.quiz import build
from flashapp.study.quiz.request import (
    DEFAULT_QUESTIONS,
    MAX_MINUTES,
    MAX_QUESTIONS,
    MAX_SEED,
    Request,
    Rules,
)
from flashapp.study.quiz.score import Score
from flashapp.study.quiz.sitting import Sitting
from flashapp.text.escape import printable
from flashapp.tui.prompt import Confirm, Prompt
from flashapp.tui.quiz.flow import first_screen, screen_for
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key


class NumberBox(Input):
    """It takes digits alone, so that letters still work as the screen's keys."""

    def __init__(self, name: str, least: int, most: int, value: str = "", empty: str = "") -> None:
        super().__init__(value, empty, restrict="[0-9]*", max_length=16, name=name, compact=True)
        self._range = range(least, most + 1)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and character.isdigit())

    def number(self) -> int | None:
        if self.value and int(self.value) not in self._range:
            self.focus()
            raise FlashappError(f"{self.name} can be from {self._range[0]} to {self._range[-1]:,}.")
        return int(self.value) if self.value else None


class TickBox(Checkbox):
    """Textual's own shows its X at all times, and tells on from off by colour alone."""

    def __init__(self, label: str) -> None:
        super().__init__(label, compact=True)

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "✓" if self.value else " "


class QuizSetup(AppScreen):
    CSS_PATH = "quiz.tcss"
    AUTO_FOCUS = ""
    HELP = (
        "A quiz mixes every kind of card, evenly over the topics, and leaves your review schedule "
        "alone. Practice gives feedback after each question; an exam marks at the end. Space ticks "
        "a box.\n\n'flashapp quiz --help' has more: several decks or tags, and many versions."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "start", "Start", "Start a quiz with these settings", priority=True),
        key("enter", "open", "Open", "Resume this quiz, or see its result", priority=True),
        key("down", "step(1)", "Move", "Go to the next line", key_display="↑↓", priority=True),
        key("up", "step(-1)", "", "Go to the line before", priority=True),
        key(
            "ctrl+s", "save", "Save as file", "Write this quiz as PDF, Markdown, JSON or Moodle XML"
        ),
        key("delete", "delete", "Delete", "Delete this quiz and its result"),
        key("escape,q", "back", "Back", "Close the quiz screen"),
    ]

    def __init__(self, scope: Scope, *, history: bool = False) -> None:
        super().__init__()
        self._scope, self._history = scope, history
        self._questions = NumberBox("Questions", 1, MAX_QUESTIONS, str(DEFAULT_QUESTIONS))
        self._minutes = NumberBox("Minutes", 1, MAX_MINUTES, empty="no timer")
        self._seed = NumberBox("The seed", 0, MAX_SEED, empty="random")
        self._exam = TickBox("Move back and forth, with marking at the end")
        self._live = TickBox("Only generated problems")
        self._weak = TickBox("Favour what I have missed lately")
        self._list = OptionList(id="earlier-quizzes", compact=True)
        self._problem = Static(id="quiz-problem", classes="problem", markup=False)
        self._earlier: list[quizzes.Summary] = []

    def compose(self) -> ComposeResult:
        rows: dict[str, tuple[Widget, ...]] = {
            "Questions": (self._questions,),
            "Exam": (self._exam,),
            "Minutes": (self._minutes, Label("a timer makes it an exam", classes="remark")),
            "Live": (self._live,),
            "Weak spots": (self._weak,),
            "Seed": (self._seed, Label("the same seed gives the same quiz", classes="remark")),
        }
        title = f"Quiz: {self._scope.deck.replace('::', ' › ') or 'all decks'}"
        yield Static(printable(title), classes="bar", markup=False)
        with Vertical(classes="page"):
            lines = (Horizontal(Label(name), *row) for name, row in rows.items())
            yield from (Vertical(*lines, id="quiz-form"), self._problem)
            yield from (Static(id="quiz-heading"), self._list)
        yield KeyBar()

    def on_screen_resume(self) -> None:
        before, self._earlier = self._earlier, quizzes.summaries(self.collection.database)
        if self.focused and self._earlier == before:
            return
        heading = "Earlier quizzes" if self._earlier else "No earlier quizzes"
        self.query_one("#quiz-heading", Static).update(Text(heading, "bold"))
        self._list.set_options(map(_line, self._earlier))
        self._list.display = bool(self._earlier)
        self._list.highlighted = 0 if self._earlier else None
        to_list = self._earlier and (self._history or not self._earlier[0].finished)
        self.set_focus(self._list if to_list else self._questions)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        in_list = self.focused is self._list
        return {"start": not in_list, "open": in_list, "delete": in_list}.get(action, True)

    def action_step(self, step: int) -> None:
        if self.focused is self._list and (step > 0 or self._list.highlighted):
            self._list.highlighted = (self._list.highlighted or 0) + step
        elif step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def _request(self) -> Request:
        deck, tag = self._scope
        size, seed = self._questions.number() or DEFAULT_QUESTIONS, self._seed.number()
        decks, tags = (deck,) if deck else (), (tag,) if tag else ()
        return Request(decks, tags, size, self._live.value, self._weak.value, seed)

    def action_start(self) -> None:
        app = self.flashapp
        try:
            request, minutes = self._request(), self._minutes.number()
            quiz = build(self.collection, request, app.seeds)
        except FlashappError as error:
            self._problem.update(printable(str(error)))
            return
        self._problem.update("")
        app.push_screen(
            first_screen(app, quiz, Rules(self._exam.value or bool(minutes), minutes), request)
        )

    @property
    def _chosen(self) -> int:
        return self._earlier[self._list.highlighted or 0].id

    def action_open(self) -> None:
        self.app.push_screen(screen_for(Sitting(self.collection, self._chosen)))

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("open")

    def action_delete(self) -> None:
        chosen = self._chosen

        def delete(yes: bool | None) -> None:
            if yes:
                quizzes.remove(self.collection.database, chosen)

        self.app.push_screen(Confirm("Delete this quiz and its answers for good?"), delete)

    def action_save(self) -> None:
        from flashapp.exchange.quiz.job import Job
        from flashapp.exchange.quiz.saving import destinations, save

        app, request = self.flashapp, self._request()

        def write(name: str) -> None:
            path = Path(os.path.expanduser(name)).absolute()
            if taken := [each for each in destinations(path, force=True) if each.exists()]:
                raise FlashappError(f"{taken[0]} already exists. Choose another name.")
            quiz = build(self.collection, request, app.seeds)
            written = save(Job(quiz), path, force=False)
            app.tell("\n".join([*quiz.notices[:5], written]), "warning")

        question = "The file's name, ending in .pdf, .md, .json or .xml (Moodle):"
        app.push_screen(Prompt("Save as file", question, write, "quiz.pdf"))

    def action_back(self) -> None:
        self.flashapp.leave()


def _line(summary: quizzes.Summary) -> Text:
    head, state = summary.head, str(Score(summary.score, summary.questions))
    if not summary.finished:
        state = f"resume at {max(summary.answered, summary.marked)}/{summary.questions}"
    line = f"{iso(head.day)}  {head.mode:<9}{state:<17} {printable(head.title)}"
    return Text(line)
