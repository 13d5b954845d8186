"""What the practice and exam screens share."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from flashapp.study.programs import open_media
from flashapp.study.quiz.sitting import Sitting
from flashapp.text.escape import printable
from flashapp.tui.prompt import Confirm
from flashapp.tui.quiz.flow import screen_for
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.turn_pane import TurnPane
from flashapp.wording import counted

_MAP_LENGTH = 20
_LAST_MINUTE_MS = 60_000


class TakingScreen(AppScreen):
    CSS_PATH = "quiz.tcss"
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        key("o,ctrl+o", "media", "Open media", "Open the question's images and sounds"),
        key("ctrl+s,f10", "hand_in", "Hand in", "End the quiz, and see the result"),
        key("escape,q", "pause", "Pause", "Leave the quiz, to resume it later"),
        key("up", "move(-1)", "", "Scroll up, or go to the choice above"),
        key("down", "move(1)", "", "Scroll down, or go to the choice below"),
        key("pageup", "page(-1)", "", "Scroll up a page"),
        key("pagedown", "page(1)", "", "Scroll down a page"),
    ]

    def __init__(self, sitting: Sitting, pane: TurnPane) -> None:
        super().__init__()
        self.sitting, self.pane, self.number = sitting, pane, 0
        self._cue = Static(id="quiz-cue")
        self._status = Static(classes="bar")

    def compose(self) -> ComposeResult:
        yield from (self._status, self.pane, self._cue, KeyBar())

    def on_resize(self) -> None:
        self.show_status()

    def on_key(self, event: events.Key) -> None:
        if self.pane.choosing and event.key in tuple("123456789"):
            self.pane.highlight(int(event.key) - 1)

    async def on_input_submitted(self) -> None:
        # Not a priority binding, which would overtake keys that were typed just before it.
        await self.app.run_action("submit", self)

    def _sign(self, number: int) -> Text:
        ink, score = self.pane.ink, self.sitting.work[number].score
        if score is not None:
            sign = Text("✓", ink.good) if score == 1 else Text("✗", ink.bad)
        else:
            sign = Text("●", ink.main) if self.sitting.is_answered(number) else Text("○", ink.quiet)
        sign.stylize("reverse" if number == self.number else "")
        return sign

    def show_cue(self, text: Text) -> None:
        """Under the question. With nothing to say it takes no line, which a plot may need."""
        self._cue.display = bool(text)
        self._cue.update(text)

    def show_status(self) -> None:
        sitting, ink, total = self.sitting, self.pane.ink, len(self.sitting.work)
        first = max(0, min(self.number - _MAP_LENGTH // 2, total - _MAP_LENGTH))
        right = Text.assemble(
            (f" seed {sitting.head.seed}  ", ink.quiet),
            *map(self._sign, range(first, min(first + _MAP_LENGTH, total))),
            f" {self.number + 1}/{total}",
        )
        if (left := sitting.ms_left) is not None:
            minutes, seconds = divmod(round(left / 1000), 60)
            colour = ink.bad if left <= _LAST_MINUTE_MS else ink.warn
            right.append(f"  {minutes}:{seconds:02} left", f"bold {colour}")
        line = Text(printable(sitting.head.title), no_wrap=True)
        line.truncate(
            max(1, self.app.size.width - 4 - right.cell_len), overflow="ellipsis", pad=True
        )
        self._status.update(line + right, layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "media" or bool(self.pane.turn and self.pane.turn.media)

    def action_move(self, step: int) -> None:
        self.pane.move(step)

    def action_page(self, step: int) -> None:
        scroller = self.pane.scroller
        scroller.scroll_relative(y=step * (scroller.size.height - 2), animate=False)

    def action_media(self) -> None:
        assert self.pane.turn
        for reference in self.pane.turn.media:
            open_media(self.pane.turn.exercise.path, reference)

    def action_hand_in(self) -> None:
        sitting, question = self.sitting, "Hand in the quiz for marking?"
        if blank := sum(not sitting.is_answered(number) for number in sitting.unmarked):
            question += f"\n{counted(blank, 'question')} still to answer; blanks count as wrong."
        self.app.push_screen(Confirm(question), lambda yes: self.hand_in() if yes else None)

    def hand_in(self) -> None:
        self.sitting.hand_in()
        self.app.switch_screen(screen_for(self.sitting))

    def action_pause(self) -> None:
        seed = f"Seed {self.sitting.head.seed}."
        kept = self.sitting.leave()
        self.flashapp.leave(f"Paused; 'flashapp quiz --resume' goes on. {seed}" if kept else seed)
