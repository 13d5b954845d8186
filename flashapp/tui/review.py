"""The review screen."""

import gc
import time
from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from flashapp.deck_names import last_level
from flashapp.errors import FlashappError
from flashapp.scheduling.state import Grade
from flashapp.store.cards import Card
from flashapp.study.exercise import Exercise
from flashapp.study.review import Review
from flashapp.text.escape import printable
from flashapp.text.terminal import plain
from flashapp.tui.card_screen import HOW_TO_ANSWER, CardScreen
from flashapp.tui.screen import Bindings, KeyBar, key
from flashapp.tui.turn_pane import TurnPane

_BAR = 20
_KEY_REPEAT_SECONDS = 0.2
_GRADES = {
    Grade.AGAIN: "Again: forgotten; it comes back today",
    Grade.HARD: "Hard: recalled with effort; it comes back today",
    Grade.GOOD: "Good: recalled",
    Grade.EASY: "Easy: recalled at once",
}


class GradeButton(Static):
    def __init__(self, grade: Grade) -> None:
        super().__init__(id=grade.name.lower())
        self.grade = grade

    async def on_click(self) -> None:
        await self.screen.run_action(f"grade({int(self.grade)})")


class ReviewScreen(CardScreen):
    HELP = (
        "Each grade shows the interval that it leads to. Only a card's first answer of the day "
        "changes its schedule. The grade between arrows is a suggestion, which any other overrules."
        f"\n\n{HOW_TO_ANSWER}"
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "submit", "Answer", "Hand in the typed or chosen answer"),
        key("space", "reveal", "Show answer", "Show the answer"),
        key("enter", "accept", "Accept", "Take the suggested grade"),
        *(key(str(int(g)), f"grade({int(g)})", "", text) for g, text in _GRADES.items()),
        key("h,f2", "hint", "Hint", "Show a live card's hint; it lowers the suggestion to Hard"),
        key("n", "another", "Another", "Practise another like this, leaving the schedule alone"),
        key("enter,escape,q", "finish", "Done", "Close the summary"),
        key("escape,q", "stop", "Stop", "Stop, and see the summary"),
        key("u,ctrl+z", "undo", "Undo", "Undo the last grade, suspend or bury; repeat for more"),
        key("e,f4", "edit", "Edit", "Edit this card in a form"),
        key("E,f5", "editor", "", "Edit this card in $EDITOR"),
        key("b,f6", "bury", "Bury", "Bury: hide this card until tomorrow"),
        key("s,f7", "suspend", "Suspend", "Suspend: hide this card until you bring it back"),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__(TurnPane())
        self.review = review
        self._buttons = [GradeButton(grade) for grade in Grade]
        self._grades = Horizontal(*self._buttons, id="grades")
        self._stopped = False
        self._set_aside_at = 0.0

    def compose(self) -> ComposeResult:
        yield from (self.status, self.pane, self._grades, KeyBar())

    def on_mount(self) -> None:
        self._show()
        self.app.theme_changed_signal.subscribe(self, lambda _: self._show_status())
        upcoming = self.review.upcoming()
        warm_up = partial(_warm_up, upcoming)
        self.call_after_refresh(self.run_worker, warm_up, thread=True, exit_on_error=False)

    def on_screen_resume(self) -> None:
        self._follow_files()

    def on_resize(self) -> None:
        self._show_status()

    def on_turn_pane_moved(self) -> None:
        self._show_controls()
        if self._gradable:
            self.call_after_refresh(self._prepare_next)

    def _prepare_next(self) -> None:
        """Do what can be done while the learner reads the answer, collecting garbage too."""
        if exercise := self.review.prepare_next():
            self.pane.prepare(exercise)
        gc.collect(1)

    def _follow_files(self) -> None:
        """After an edit, show the card as it now reads."""
        if not self._stopped:
            turn = self.review.turn
            self.flashapp.pick_up()
            self.review.reload()
            if self.review.turn is not turn:
                self._show()

    def _show(self) -> None:
        review = self.review
        while review.notices:
            self.flashapp.tell(review.notices.pop(0), "warning")
        if review.turn and not self._stopped:
            self.pane.show(review.turn)
        else:
            self.pane.show_text(self._summary())
        self._show_controls()

    def _summary(self) -> Text:
        review, ink = self.review, self.pane.ink
        title = "Stopped" if review.remaining else "✓ Done for today"
        if review.cramming:
            title = "Cram over"
        elif not (review.remaining or review.can_undo):
            title = "Nothing is due here today"
        text = Text.assemble((title, f"bold {ink.good}"), "\n\n", "\n".join(review.summary()))
        if not (review.remaining or review.cramming):
            more = "\n\nFor more, the home screen has m (more new cards), c (cram) and z (quiz)."
            text.append(more, ink.quiet)
        return text

    def _show_status(self) -> None:
        review, ink = self.review, self.pane.ink
        total = review.finished + review.remaining
        filled = _BAR * review.finished // total if total else _BAR
        name, lane = review.scope.deck or "All decks", ""
        if review.card and self.pane.turn:
            name = review.card.note.deck
            lane = review.lane if self.pane.turn is review.turn else "practice"
            lane += " · leech" * review.card.leech
        progress = Text.assemble(
            (f" {lane}  ", ink.quiet),
            ("━" * filled, ink.good),
            ("┄" * (_BAR - filled), ink.quiet),
            f" {review.finished}/{total}",
        )
        path = name.replace("::", " › ")
        fits = len(path) <= self.room_beside(progress)
        self.set_status(printable(path if fits else last_level(name)), progress)

    def _show_controls(self) -> None:
        self._grades.display = self._gradable
        if self._gradable and (turn := self.review.turn):
            intervals = self.review.intervals()
            for button in self._buttons:
                label = f"{int(button.grade)} {button.grade.name.title()}"
                if button.grade == turn.suggested:
                    label = f"▸ {label} ◂"
                text = Text.assemble(
                    (label, "bold"), "\n", intervals[button.grade], justify="center"
                )
                if button.grade == turn.suggested:
                    text.stylize("reverse", 0, len(label))
                button.update(text, layout=False)
        self._show_status()
        self.show_keys()

    @property
    def _gradable(self) -> bool:
        return bool(self.pane.turn and self.pane.turn.revealed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        turn = self.pane.turn
        match action:
            case "accept" | "grade":
                return self._gradable
            case "another":
                return bool(turn and turn.revealed and turn.exercise.problem)
            case "undo":
                return self.review.can_undo
            case "stop":
                return turn is not None
            case "finish":
                return turn is None
            case "edit" | "editor" | "bury" | "suspend":
                return turn is not None
        return super().check_action(action, parameters)

    def action_grade(self, grade: int) -> None:
        self.review.answer(Grade(grade))
        self._show()

    def action_accept(self) -> None:
        assert self.review.turn
        self.action_grade(self.review.turn.suggested)

    def action_another(self) -> None:
        self.pane.show(self.review.another())
        self._show_controls()

    def action_undo(self) -> None:
        self.flashapp.tell(f"Undid: {self.review.undo()}")
        self._stopped = False
        self._show()

    def _is_held_down(self) -> bool:
        """Whether this press comes faster after the last than a card can be read."""
        before, self._set_aside_at = self._set_aside_at, time.monotonic()
        return self._set_aside_at - before < _KEY_REPEAT_SECONDS

    def action_bury(self) -> None:
        if self._is_held_down():
            return
        self.review.bury()
        self.flashapp.tell("Skipped" if self.review.cramming else "Buried until tomorrow")
        self._show()

    def action_suspend(self) -> None:
        if self._is_held_down():
            return
        self.review.suspend()
        self.flashapp.tell("Suspended; the browser brings it back")
        self._show()

    def action_edit(self) -> None:
        assert self.review.card
        self.flashapp.edit(self.review.card)

    def action_editor(self) -> None:
        assert self.review.card
        self.flashapp.edit_in_editor(self.review.card)
        self._follow_files()

    def action_stop(self) -> None:
        if self.pane.turn and self.review.can_undo:
            self._stopped = True
            self._show()
        else:
            self.action_finish()

    def action_finish(self) -> None:
        self.flashapp.leave("\n".join(self.review.summary()))


def _warm_up(cards: list[Card]) -> None:
    """Draw coming cards once, unseen, so that none of them waits for a library to load."""
    for card in cards:
        with suppress(FlashappError):
            exercise = Exercise(card.note, card.slot, card.path, 0)
            plain(
                f"{exercise.prompt}\n\n{exercise.back}\n\n{exercise.explanation}", gap=exercise.gap
            )
    gc.freeze()  # as at start-up, for the libraries just loaded
