"""An exam: no feedback, moving back and forth, and perhaps a timer."""

from string import ascii_lowercase
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text

from flashapp.study.quiz.sitting import Sitting
from flashapp.study.quiz.turns import ExamTurn
from flashapp.text.escape import printable
from flashapp.text.terminal import plain, render
from flashapp.tui import card_view
from flashapp.tui.card_screen import HOW_TO_ANSWER
from flashapp.tui.prompt import Notice
from flashapp.tui.quiz.flow import screen_for
from flashapp.tui.quiz.taking import TakingScreen
from flashapp.tui.screen import Bindings, key
from flashapp.tui.turn_pane import TurnPane


class ExamPane(TurnPane):
    """Shows the answers given, in place of how they fared."""

    turn: ExamTurn

    def show_part(self, turn: ExamTurn) -> None:
        self.show(turn)
        answer = turn.answers[turn.part]
        if turn.ask.choices and answer:
            self.highlighted = ascii_lowercase.index(answer)
            self.draw()
        elif not turn.ask.choices:
            self.box.value, self.box.cursor_position = answer, len(answer)
        if not turn.exercise.asks:
            self.box.placeholder = "Type your answer, or just Enter if you have it in mind"
        if turn.part:
            self.scroller.scroll_end(animate=False)

    def _given(self, part: int) -> Group:
        turn, ink = self.turn, self.ink
        answer: RenderableType = Text(printable(turn.answers[part]) or "nothing yet")
        if (choice := turn.chosen(part)) is not None:
            answer = render(choice, dark=ink.dark)
        question = card_view.question(turn.exercise, part, ink)
        return Group(question or "", card_view.labelled((Text("You gave", ink.quiet), answer)))

    def draw(self) -> None:
        if turn := self.turn:
            exercise, ink = turn.exercise, self.ink
            earlier = map(self._given, range(turn.part))
            self.earlier.update(card_view.stacked(card_view.prompt(exercise, ink), *earlier))
            blocks = [card_view.question(exercise, turn.part, ink)] if exercise.asks else []
            if turn.ask.choices:
                blocks.append(card_view.open_choices(turn.ask.choices, self.highlighted, ink))
            shown = [block for block in blocks if block is not None]
            self.latest.display = bool(shown)
            self.latest.update(Group(*shown))

    @property
    def draft(self) -> str:
        if not self.choosing:
            return self.box.value.strip()
        return "" if self.highlighted is None else ascii_lowercase[self.highlighted]

    def keep(self) -> bool:
        """Save what is typed or chosen. If it cannot be read, say so and return False."""
        turn = self.turn
        if self.draft != turn.answers[turn.part] and (mark := turn.submit(self.draft)).retry:
            self.remark.update(Text(plain(mark.feedback), self.ink.warn))
            self.scroller.scroll_end(animate=False)
            return False
        return True

    def submit(self) -> None:
        """A click on a choice."""
        self.keep()
        self.draw()


class ExamScreen(TakingScreen):
    HELP = (
        "Nothing is marked until you hand in, and you can go back and change any answer. In the "
        "top line, ● is an answered question and ○ one that is not. A timer runs only while the "
        "exam is open, and hands in for you at zero. You then mark basic and cloze cards yourself."
        f"\n\n{HOW_TO_ANSWER}"
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "submit", "Answer", "Save this answer and go on"),
        key("tab", "go(1)", "Next", "Go to the next part or question"),
        key("shift+tab", "go(-1)", "Back", "Go to the part or question before"),
    ]
    pane: ExamPane

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, ExamPane())

    def on_mount(self) -> None:
        self._show(self.sitting.head.position)
        if self.sitting.ms_left is not None:
            self.set_interval(1, self.tick)

    def on_turn_pane_moved(self) -> None:
        self.show_keys()

    def tick(self) -> None:
        if self.sitting.head.handed_in:
            return
        self.sitting.tick()
        self.show_status()
        if self.sitting.ms_left == 0 and self.app.screen is not self:
            self.app.pop_screen()  # help or a dialog, which must not stop the clock
        if self.sitting.ms_left == 0 and self.app.screen is self:
            self.pane.keep()
            self.sitting.hand_in()
            # Letters still being typed must not reach the marking keys.
            self.app.push_screen(Notice("Time is up. Your answers are handed in."), self._go_on)

    def _go_on(self, _: object) -> None:
        self.app.switch_screen(screen_for(self.sitting))

    def _show(self, number: int, part: int = 0) -> None:
        self.number = number
        self.sitting.tick(position=number)
        self.pane.show_part(ExamTurn(self.sitting, number, part))
        self.show_status()
        self.show_keys()

    def _keep(self) -> bool:
        turn, before = self.pane.turn, list(self.pane.turn.answers)
        if not self.pane.keep():
            return False
        remark = ""
        if turn.answers != before and turn.is_short(turn.part):
            remark = f"Saved {turn.answers[turn.part]}, which has fewer digits than were asked for."
        self.show_cue(Text(printable(remark), self.pane.ink.warn))
        return True

    def action_go(self, step: int) -> None:
        if self._keep():
            turn = self.pane.turn
            if 0 <= turn.part + step < len(turn.asks):
                self._show(self.number, turn.part + step)
            else:
                self._show((self.number + step) % len(self.sitting.work), min(step, 0))

    def action_submit(self) -> None:
        turn = self.pane.turn
        if not turn.exercise.asks:
            turn.submit(self.pane.draft)
        elif not self.pane.draft:
            return
        if (self.number, turn.part) == (len(self.sitting.work) - 1, len(turn.asks) - 1):
            self.action_hand_in()
        else:
            self.action_go(1)

    def action_hand_in(self) -> None:
        if self._keep():
            self.show_status()
            super().action_hand_in()

    def action_pause(self) -> None:
        self.pane.keep()
        super().action_pause()
