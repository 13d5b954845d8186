"""A screen that puts cards to the learner: what review and quizzes share."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.widgets import Static

from flashapp.study.programs import open_media
from flashapp.tui.screen import AppScreen, Bindings, key
from flashapp.tui.turn_pane import TurnPane

HOW_TO_ANSWER = (
    "On a multiple-choice card, choose with the digits or arrows, then press Enter. On a live "
    "card the answer box is a calculator: try 1 - 12.5/80 or sqrt(2)."
)


class CardScreen(AppScreen):
    """Subclasses bind keys to `submit`, `reveal` and `hint`, and yield `status` and `pane`."""

    AUTO_FOCUS = ""
    BLANK = True
    BINDINGS: ClassVar[Bindings] = [
        key("o,ctrl+o", "media", "Open media", "Open the card's images and sounds"),
        key("up", "move(-1)", "", "Scroll up, or go to the choice above"),
        key("down", "move(1)", "", "Scroll down, or go to the choice below"),
        key("pageup", "page(-1)", "", "Scroll up a page"),
        key("pagedown", "page(1)", "", "Scroll down a page"),
    ]

    def __init__(self, pane: TurnPane) -> None:
        super().__init__()
        self.pane, self.status = pane, Static(classes="bar")

    def set_status(self, title: str, right: Text) -> None:
        line = Text(title, no_wrap=True)
        line.truncate(self.room_beside(right), overflow="ellipsis", pad=True)
        self.status.update(line + right, layout=False)

    def room_beside(self, right: Text) -> int:
        return max(1, self.app.size.width - 4 - right.cell_len)

    def on_key(self, event: events.Key) -> None:
        if self.pane.choosing and event.key in tuple("123456789"):
            self.pane.highlight(int(event.key) - 1)

    async def on_input_submitted(self) -> None:
        if self.pane.box.display:
            await self.app.run_action("submit", self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        turn, box = self.pane.turn, self.pane.box
        match action:
            case "submit":
                return bool(turn and turn.ask)
            case "reveal":
                return bool(turn and not turn.revealed and not (box.display and box.value))
            case "hint":
                return bool(turn and turn.ask and turn.exercise.problem)
            case "media":
                return bool(turn and turn.media)
        return True

    def action_submit(self) -> None:
        self.pane.submit()

    def action_reveal(self) -> None:
        self.pane.reveal()

    def action_hint(self) -> None:
        self.pane.hint()

    def action_move(self, step: int) -> None:
        self.pane.move(step)

    def action_page(self, step: int) -> None:
        scroller = self.pane.scroller
        scroller.scroll_relative(y=step * (scroller.size.height - 2), animate=False)

    def action_media(self) -> None:
        assert self.pane.turn
        for reference in self.pane.turn.media:
            open_media(self.pane.turn.exercise.path, reference)
