"""The help screen: a screen's own explanation and every one of its keys."""

from typing import Any, ClassVar

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from flashapp.tui.screen import AppScreen, Bindings, key_names
from flashapp.tui.themes import inks


def global_keys(app: App[Any]) -> list[Binding]:
    return [binding for binding in app.BINDINGS if isinstance(binding, Binding)]


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[Bindings] = [Binding("escape,q,question_mark,f1,enter", "dismiss")]

    def __init__(self, about: AppScreen) -> None:
        super().__init__()
        self._about = about

    def compose(self) -> ComposeResult:
        keys = Table.grid(padding=(0, 2))
        keys.add_column(style=f"bold {inks(self.app.current_theme.dark).main}", no_wrap=True)
        for binding in (*self._about.actions(), *global_keys(self.app)):
            keys.add_row(Text(", ".join(key_names(binding))), Text(binding.tooltip))
        with VerticalScroll(classes="dialog") as box:
            box.border_title, box.border_subtitle = "Help", "↑↓ scroll · esc closes"
            yield Static(Group(keys, Text(f"\n{self._about.HELP or ''}".rstrip())))

    def on_click(self) -> None:
        self.dismiss()
