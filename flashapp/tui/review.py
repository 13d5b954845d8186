"""The review screen."""

from contextlib import suppress
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from flashapp.deck_names import last_level
from flashapp.errors import FlashappError
from flashapp.scheduling.state import Grade
from flashapp.store.cards import Card
from flashapp.study.exercise import Exercise
from flashapp.study.programs import open_media
from flashapp.study.review import Review
from flashapp.text.escape import printable
from flashapp.text.terminal import plain
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.turn_pane import TurnPane

_BAR = 20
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


class ReviewScreen(AppScreen):
    HELP = (
        "Each grade shows the interval that it leads to. Only a card's first answer of the day "
        "changes its schedule. The grade between arrows is a suggestion, which any other overrules."
        "\n\nOn a multiple-choice card, choose with the digits or arrows, then press Enter. On a "
        "live card the answer box is a calculator: try 1 - 12.5/80 or sqrt(2)."
    )
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "submit", "Answer", "Hand in the typed or chosen answer", priority=True),
        key("space", "reveal", "Show answer", "Show the answer"),
        key("enter", "accept", "Accept", "Take the suggested grade"),
        *(key(str(int(g)), f"grade({int(g)})", "", text) for g, text in _GRADES.items()),
        key("h,f2", "hint", "Hint", "Show a live card's hint; it lowers the suggestion to Hard"),
        key("n", "another", "Another", "Practise another like this, leaving the schedule alone"),
        key("o,ctrl+o", "media", "Open media", "Open the card's images and sounds"),
        key("enter,escape,q", "finish", "Done", "Close the summary"),
        key("escape,q", "stop", "Stop", "Stop, and see the summary"),
        key("u,ctrl+z", "undo", "Undo", "Undo the last grade, suspend or bury; repeat for more"),
        key("e,f4", "edit", "Edit", "Edit this card in a form"),
        key("E,f5", "editor", "", "Edit this card in $EDITOR"),
        key("b,f6", "bury", "Bury", "Bury: hide this card until tomorrow"),
        key("s,ctrl+s", "suspend", "Suspend", "Suspend: hide this card until you bring it back"),
        key("up", "move(-1)", "", "Scroll up, or go to the choice above"),
        key("down", "move(1)", "", "Scroll down, or go to the choice below"),
        key("pageup", "page(-1)", "", "Scroll up a page"),
        key("pagedown", "page(1)", "", "Scroll down a page"),
    ]

    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review, self.pane = review, TurnPane()
        self._status = Static(classes="bar")
        self._buttons = [GradeButton(grade) for grade in Grade]
        self._grades = Horizontal(*self._buttons, id="grades")
        self._stopped = False

    def compose(self) -> ComposeResult:
        yield from (self._status, self.pane, self._grades, KeyBar())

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
        room = max(1, self.app.size.width - 4 - progress.cell_len)
        path = printable(name.replace("::", " › "))
        line = Text(path if len(path) <= room else printable(last_level(name)), no_wrap=True)
        line.truncate(room, overflow="ellipsis", pad=True)
        self._status.update(line + progress, layout=False)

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
            case "submit":
                return bool(turn and turn.ask)
            case "reveal":
                return bool(turn and not turn.revealed and not (turn.ask and self._typing))
            case "accept" | "grade":
                return self._gradable
            case "hint":
                return bool(turn and turn.ask and turn.ask.hint)
            case "another":
                return bool(turn and turn.revealed and turn.exercise.problem)
            case "media":
                return bool(turn and turn.media)
            case "undo":
                return self.review.can_undo
            case "stop":
                return turn is not None
            case "finish":
                return turn is None
            case "edit" | "editor" | "bury" | "suspend":
                return turn is not None
        return True

    @property
    def _typing(self) -> bool:
        return self.pane.box.display and bool(self.pane.box.value)

    def on_key(self, event: events.Key) -> None:
        if self.pane.choosing and event.key in tuple("123456789"):
            self.pane.highlight(int(event.key) - 1)

    def action_submit(self) -> None:
        self.pane.submit()
        self._show_controls()

    def action_reveal(self) -> None:
        self.pane.reveal()

    def action_hint(self) -> None:
        self.pane.hint()

    def action_move(self, step: int) -> None:
        self.pane.move(step)

    def action_page(self, step: int) -> None:
        scroller = self.pane.scroller
        scroller.scroll_relative(y=step * (scroller.size.height - 2), animate=False)

    def action_grade(self, grade: int) -> None:
        self.review.answer(Grade(grade))
        self._show()

    def action_accept(self) -> None:
        assert self.review.turn
        self.action_grade(self.review.turn.suggested)

    def action_another(self) -> None:
        self.pane.show(self.review.another())
        self._show_controls()

    def action_media(self) -> None:
        assert self.pane.turn
        for reference in self.pane.turn.media:
            open_media(self.pane.turn.exercise.path, reference)

    def action_undo(self) -> None:
        self.flashapp.tell(f"Undid: {self.review.undo()}")
        self._stopped = False
        self._show()

    def action_bury(self) -> None:
        self.review.bury()
        self.flashapp.tell("Skipped" if self.review.cramming else "Buried until tomorrow")
        self._show()

    def action_suspend(self) -> None:
        self.review.suspend()
        self.flashapp.tell("Suspended; the browser brings it back")
        self._show()

    def action_edit(self) -> None:
        assert self.review.card
        self.flashapp.edit(self.review.card)
        self._follow_files()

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
