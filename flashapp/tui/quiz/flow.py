"""Which screen a quiz is at, and the ways into one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flashapp.store.quizzes import Summary
from flashapp.study.quiz.quiz import Quiz
from flashapp.study.quiz.request import Request, Rules
from flashapp.study.quiz.sitting import Sitting, begin
from flashapp.tui.prompt import Confirm
from flashapp.tui.screen import AppScreen

if TYPE_CHECKING:
    from flashapp.tui.app import FlashApp


def screen_for(sitting: Sitting) -> AppScreen:
    from flashapp.tui.quiz.exam import ExamScreen
    from flashapp.tui.quiz.practice import PracticeScreen
    from flashapp.tui.quiz.result import ResultScreen

    if not sitting.unmarked:
        return ResultScreen(sitting)
    if sitting.head.exam and not sitting.head.handed_in:
        return ExamScreen(sitting)
    return PracticeScreen(sitting)


def first_screen(
    app: FlashApp, quiz: Quiz, rules: Rules, request: Request | None = None
) -> AppScreen:
    for notice in quiz.notices[:5]:
        app.tell(notice, "warning")
    return screen_for(begin(app.collection, quiz, rules, request))


def resume_or_start(
    app: FlashApp, waiting: Summary | None, quiz: Quiz | None, rules: Rules, request: Request
) -> None:
    """Given both an unfinished quiz and a new one, the learner chooses."""

    def go(resume: bool | None) -> None:
        if waiting and resume:
            app.push_screen(screen_for(Sitting(app.collection, waiting.id)))
        elif quiz:
            app.push_screen(first_screen(app, quiz, rules, request))

    if waiting and quiz:
        done = f"{max(waiting.answered, waiting.marked)} of {waiting.questions} answered"
        question = f"'{waiting.head.title}' is unfinished, with {done}. Resume it?"
        app.push_screen(Confirm(f"{question}\nIf not, it is kept and a new quiz starts."), go)
    else:
        go(bool(waiting))
