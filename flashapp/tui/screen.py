"""What every screen shares. Its BINDINGS are the one list of its actions: the key bar, the help
screen and the command palette are all drawn from them.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, cast

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Input, Static

from flashapp.study.collection import Collection

if TYPE_CHECKING:
    from flashapp.tui.app import FlashApp

Bindings = list[BindingType]

_KEY_NAMES = {"question_mark": "?", "slash": "/", "asterisk": "*", "escape": "esc"}


def key(keys: str, action: str, label: str, explanation: str, **options: Any) -> Binding:
    """`label` is for the key bar, which leaves out an action without one."""
    return Binding(keys, action, label or explanation, bool(label), tooltip=explanation, **options)


def key_names(binding: Binding) -> list[str]:
    if binding.key_display:
        return [binding.key_display]
    return [_KEY_NAMES.get(name, name) for name in binding.key.split(",")]


class KeyBar(Static):
    """One line of keys. Textual's Footer mounts a widget a key, too slow to redo for each card."""

    def show(self, keys: list[tuple[str, Binding]], width: int) -> None:
        items = []
        for name, binding in keys:
            item = Text(style=Style(meta={"action": binding.action}))
            item.append(f" {name.replace('ctrl+', '^')}", f"bold {self.app.current_theme.accent}")
            items.append(item.append(f" {binding.description} "))
        # Help is last, and always stays: it lists whatever does not fit.
        while len(items) > 2 and sum(item.cell_len for item in items) > width:
            del items[-2]
        self.update(Text(no_wrap=True).join(items), layout=False)

    async def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            await self.screen.run_action(action)


class AppScreen(Screen[Any]):
    """Yield a KeyBar from `compose`, and call `show_keys` when the available actions change."""

    BINDINGS: ClassVar[Bindings] = [
        key("question_mark,f1", "app.help", "Help", "Show this screen's keys")
    ]

    @property
    def flashapp(self) -> FlashApp:
        return cast("FlashApp", self.app)

    @property
    def collection(self) -> Collection:
        return self.flashapp.collection

    @property
    def unsaved(self) -> bool:
        return False

    def actions(self) -> Iterator[Binding]:
        for kind in type(self).__mro__:
            if issubclass(kind, AppScreen):
                yield from kind.__dict__.get("BINDINGS", ())

    def offers(self, binding: Binding) -> bool:
        return bool(self.check_action(binding.action.partition("(")[0], ()))

    def _usable_key(self, binding: Binding) -> str | None:
        """A text box takes plain letters, so while one has the focus another key must serve."""
        box = self.focused
        typing = box and (isinstance(box, Input) or box.has_class("typing"))
        for name in key_names(binding):
            if not (box and typing and len(name) == 1 and box.check_consume_key(name, name)):
                return name
        return None

    def show_keys(self) -> None:
        shown = (each for each in self.actions() if each.show and self.offers(each))
        keys = [(name, each) for each in shown if (name := self._usable_key(each))]
        self.query_one(KeyBar).show(keys, self.app.size.width)

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.show_keys())

    def on_screen_resume(self) -> None:
        self.show_keys()

    def on_resize(self) -> None:
        self.show_keys()

    def on_descendant_focus(self) -> None:
        self.show_keys()
