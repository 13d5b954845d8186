"""Dialogs that ask one thing."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from flashapp.errors import FlashappError
from flashapp.text.escape import printable
from flashapp.tui.screen import Bindings


class Prompt(ModalScreen[bool]):
    """Hands a line to `accept`. If that raises FlashappError, it says why and asks again."""

    BINDINGS: ClassVar[Bindings] = [Binding("escape", "dismiss(False)")]

    def __init__(
        self, title: str, question: str, accept: Callable[[str], object], value: str = ""
    ) -> None:
        super().__init__()
        self._title, self._question, self._accept, self._value = title, question, accept, value

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title, box.border_subtitle = self._title, "enter accepts · esc cancels"
            yield Static(printable(self._question), markup=False)
            yield Input(self._value)
            yield Static(classes="problem", markup=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self._accept(event.value.strip())
        except FlashappError as error:
            self.query_one(".problem", Static).update(printable(str(error)))
        else:
            self.dismiss(True)


class Confirm(ModalScreen[bool]):
    BINDINGS: ClassVar[Bindings] = [
        Binding("y", "dismiss(True)"),
        Binding("n,escape", "dismiss(False)"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(printable(self._question), markup=False)
            yield Static(
                "\n[@click=screen.dismiss(True)]y Yes[/]    [@click=screen.dismiss(False)]n No[/]"
            )


class Notice(ModalScreen[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("enter,escape", "dismiss")]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_subtitle = "enter goes on"
            yield Static(self._text, markup=False)

    def on_click(self) -> None:
        self.dismiss()
