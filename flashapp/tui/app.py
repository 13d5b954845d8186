"""The application: its theme, its errors, and the ways between screens."""

from __future__ import annotations

import gc
import importlib
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import SuspendNotSupported, SystemCommand
from textual.notifications import SeverityLevel
from textual.screen import Screen

from flashapp.errors import FlashappError
from flashapp.study.collection import Collection, Scope
from flashapp.study.sources import SyncReport
from flashapp.text.escape import printable
from flashapp.tui.key_order import OrderedApp
from flashapp.tui.screen import AppScreen, Bindings, key, key_names
from flashapp.tui.themes import DARK, LIGHT

if TYPE_CHECKING:
    from flashapp.store.cards import Card


def _load_ahead() -> None:
    """Import the other screens while the learner looks at the first."""
    for name in ("review", "browser", "stats"):
        importlib.import_module(f"flashapp.tui.{name}")
    # Here a long pause would be felt: collect sooner than a command, and never libraries' objects.
    gc.freeze()
    gc.set_threshold(20_000)


class FlashApp(OrderedApp):
    """Its result is a parting message for the shell."""

    TITLE = "flashapp"
    CSS_PATH = "flashapp.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[Bindings] = [
        key("ctrl+p", "command_palette", "", "Search all actions", priority=True),
        key("ctrl+t", "switch_theme", "", "Switch between light and dark", priority=True),
        key("ctrl+q,ctrl+c", "quit", "", "Quit; every answer is already saved"),
    ]

    def __init__(
        self,
        collection: Collection,
        first: Callable[[FlashApp], object] | None = None,
        seeds: random.Random | None = None,
    ) -> None:
        super().__init__()
        self.collection, self._first = collection, first
        self.seeds = seeds or random.Random()
        self.report: SyncReport = collection.refresh()
        self.animation_level = "none"
        self._backed_up = 0
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        self.theme = collection.database.recall("theme", DARK.name)

    def on_mount(self) -> None:
        if self._first:
            self._first(self)
        else:
            from flashapp.tui.home import HomeScreen

            self.push_screen(HomeScreen())
        self.call_after_refresh(self.run_worker, _load_ahead, thread=True, exit_on_error=False)
        self.set_timer(0.3, self.back_up)

    def back_up(self) -> None:
        """Make the day's backup, out of the learner's way."""
        from flashapp.study.backups import back_up_daily

        collection, today = self.collection, self.collection.today()

        def work() -> None:
            try:
                back_up_daily(collection.home, today, collection.settings.overall["backups_kept"])
            except FlashappError as error:
                self.tell(f"No backup was made today. {error}", "error")

        if self._backed_up != today:
            self._backed_up = today
            self.run_worker(work, thread=True)

    @property
    def dark(self) -> bool:
        return self.current_theme.dark

    def tell(self, message: str, severity: SeverityLevel = "information") -> None:
        seconds = 2 + len(message) / 20 if severity == "information" else 12
        # One at a time, since a pile of them would cover a small screen. Any thread may call this.
        self.call_later(self.clear_notifications)
        self.call_later(
            self.notify, printable(message), severity=severity, timeout=seconds, markup=False
        )

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a FlashappError and carry on."""
        try:
            yield
        except FlashappError as error:
            self.tell(str(error), "error")

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        with self.reporting():
            return await super().run_action(*args, **kwargs)
        return True

    def _handle_exception(self, error: Exception) -> None:
        if isinstance(error, FlashappError):
            self.exit(return_code=1, message=Text(printable(f"Error: {error}")))
        else:
            super()._handle_exception(error)

    def pick_up(self) -> bool:
        """Pick up changed files, and say whether there were any."""
        try:
            self.report = self.collection.refresh()
        except FlashappError as error:
            self.report = SyncReport()
            self.report.faults.append(str(error))
        return self.report.changed

    def leave(self, parting: str = "") -> None:
        """Close the present screen. If the program started on it, that ends the program."""
        if len(self.screen_stack) > 2:
            self.screen.dismiss()
        else:
            self.exit(parting)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        from flashapp.tui.help import global_keys

        own = (
            [b for b in screen.actions() if screen.offers(b)]
            if isinstance(screen, AppScreen)
            else []
        )
        for owner, bindings in ((screen, own), (self, global_keys(self)[1:])):
            for binding in bindings:
                run = partial(self.run_action, binding.action, owner)
                yield SystemCommand(binding.tooltip, " or ".join(key_names(binding)), run)

    async def action_quit(self) -> None:
        from flashapp.tui.prompt import Confirm

        if isinstance(self.screen, AppScreen) and self.screen.unsaved:
            self.push_screen(
                Confirm("Quit without saving?"), lambda yes: self.exit() if yes else None
            )
        else:
            self.exit()

    def action_help(self) -> None:
        from flashapp.tui.help import HelpScreen

        if isinstance(self.screen, AppScreen):
            self.push_screen(HelpScreen(self.screen))

    def action_switch_theme(self) -> None:
        self.theme = (LIGHT if self.dark else DARK).name
        with self.collection.database.transaction():
            self.collection.database.remember("theme", self.theme)

    def study(self, scope: Scope, cram: Sequence[int] | None = None) -> None:
        from flashapp.study.review import Review
        from flashapp.tui.review import ReviewScreen

        self.push_screen(ReviewScreen(Review(self.collection, scope, self.seeds, cram)))

    def add_cards(self, deck: str) -> None:
        from flashapp.tui.card_form import CardForm

        self.push_screen(CardForm(deck))

    def edit(self, card: Card) -> None:
        from flashapp.study.editing import editable_fields
        from flashapp.tui.card_form import CardForm

        if card.note.live is not None:
            raise FlashappError("A live card is written in YAML. E or F5 opens it in your editor.")
        self.push_screen(CardForm(card.note.deck, card, editable_fields(self.collection, card)))

    def edit_in_editor(self, card: Card) -> None:
        from flashapp.study.editing import opened_for_editor
        from flashapp.study.programs import run_editor

        with opened_for_editor(self.collection, card) as (path, line):
            try:
                with self.suspend(), self.reporting():
                    run_editor(path, line)
            except SuspendNotSupported:
                raise FlashappError(f"No editor can start here. The card is in {path}") from None
        self.pick_up()
        if faults := [fault for fault in self.report.faults if fault.startswith(f"{path}:")]:
            self.tell(f"{faults[0]}\nThe card stays as it was.", "error")
