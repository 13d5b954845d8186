"""A practice quiz, with feedback after each question; and an exam's self-marking."""

from typing import ClassVar

from rich.text import Text

from flashapp.study.quiz.sitting import Sitting
from flashapp.study.quiz.turns import PracticeTurn
from flashapp.text.escape import printable
from flashapp.tui.card_screen import HOW_TO_ANSWER
from flashapp.tui.quiz.flow import screen_for
from flashapp.tui.quiz.taking import TakingScreen
from flashapp.tui.screen import Bindings, key
from flashapp.tui.turn_pane import TurnPane


class PracticeScreen(TakingScreen):
    HELP = (
        "Each question is worth one point, which its parts share. You mark basic and cloze cards "
        "yourself. Answers are saved as you give them, and your review schedule is not touched."
        f"\n\n{HOW_TO_ANSWER}"
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "submit", "Answer", "Give the typed or chosen answer"),
        key("space", "reveal", "Show answer", "Show the answer"),
        key("enter", "next", "Next", "Go on to the next question"),
        key("y", "judge(True)", "Right", "Mark yourself right"),
        key("n", "judge(False)", "Wrong", "Mark yourself wrong"),
        key("h,f2", "hint", "Hint", "Show a live card's hint"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, TurnPane())

    def on_mount(self) -> None:
        self.action_next()

    def on_turn_pane_moved(self) -> None:
        self._show_controls()

    @property
    def _judging(self) -> bool:
        turn = self.pane.turn
        return bool(turn and turn.revealed and self.sitting.work[self.number].score is None)

    def _show_controls(self) -> None:
        cue, ink = Text(), self.pane.ink
        if self._judging:
            yes, no = ("y", f"bold {ink.good}"), ("n", f"bold {ink.bad}")
            cue = Text.assemble(("Did you have it right?  ", "bold"), yes, " Yes   ", no, " No")
            if (written := self.sitting.work[self.number].answers) and written[0]:
                cue = Text.assemble(("You wrote  ", ink.quiet), printable(written[0]), "\n", cue)
        self.show_cue(cue)
        self.show_status()
        self.show_keys()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "next":
                return self.sitting.work[self.number].score is not None
            case "judge":
                return self._judging
            case "hand_in":
                return not self.sitting.head.handed_in
        return super().check_action(action, parameters)

    def action_judge(self, knew: bool) -> None:
        self.sitting.judge(self.number, knew)
        self.action_next()

    def action_next(self) -> None:
        if not (waiting := self.sitting.unmarked):
            self.app.switch_screen(screen_for(self.sitting))
            return
        self.number = waiting[0]
        turn = PracticeTurn(self.sitting, self.number)
        if self.sitting.head.handed_in:
            turn.reveal()
        self.pane.show(turn)
        self._show_controls()
