"""What the practice and exam screens share."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from flashapp.study.quiz.sitting import Sitting
from flashapp.text.escape import printable
from flashapp.tui.card_screen import CardScreen
from flashapp.tui.prompt import Confirm
from flashapp.tui.quiz.flow import screen_for
from flashapp.tui.screen import Bindings, KeyBar, key
from flashapp.tui.turn_pane import TurnPane
from flashapp.wording import counted

_MAP_LENGTH = 20
_LAST_MINUTE_MS = 60_000


class TakingScreen(CardScreen):
    CSS_PATH = "quiz.tcss"
    BINDINGS: ClassVar[Bindings] = [
        key("ctrl+s,f10", "hand_in", "Hand in", "End the quiz, and see the result"),
        key("escape,q", "pause", "Pause", "Leave the quiz, to resume it later"),
    ]

    def __init__(self, sitting: Sitting, pane: TurnPane) -> None:
        super().__init__(pane)
        self.sitting, self.number = sitting, 0
        self._cue = Static(id="quiz-cue")

    def compose(self) -> ComposeResult:
        yield from (self.status, self.pane, self._cue, KeyBar())

    def on_resize(self) -> None:
        self.show_status()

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
        self.set_status(printable(sitting.head.title), right)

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
