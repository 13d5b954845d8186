"""The statistics screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from flashapp.study.collection import Scope
from flashapp.study.statistics import statistics
from flashapp.text.escape import printable
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.stats_view import draw
from flashapp.tui.themes import inks


class StatsScreen(AppScreen):
    HELP = (
        "Retention is the share of passes among each day's first answers to cards that you had met "
        "before. The forecast is of cards' present due dates, before daily limits. A leech is a "
        "card that you have forgotten 8 times."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("escape,q", "back", "Back", "Close the statistics"),
        key("down,pagedown", "page", "Scroll", "Scroll", key_display="↑↓"),
        key("d", "drill", "Drill mistakes", "Practise the cards of your most frequent mistakes"),
        key("l", "leeches", "Leeches", "Browse the leeches"),
    ]

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self._scope = scope
        self._stats = statistics(self.collection, scope)

    def compose(self) -> ComposeResult:
        title = f"Statistics: {self._scope.deck or 'all decks'}"
        yield Static(printable(title), classes="bar", markup=False)
        yield VerticalScroll(Static(id="figures"), classes="page")
        yield KeyBar()

    def on_mount(self) -> None:
        self.on_resize()
        self.app.theme_changed_signal.subscribe(self, lambda _: self.on_resize())

    def on_resize(self) -> None:
        width, colour = min(self.app.size.width, 96) - 5, inks(self.flashapp.dark).good
        self.query_one("#figures", Static).update(draw(self._stats, width, colour))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool({"drill": self._stats.mistakes, "leeches": self._stats.leeches}.get(action, 1))

    def action_back(self) -> None:
        self.flashapp.leave()

    def action_page(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_drill(self) -> None:
        cards = {card for mistake in self._stats.mistakes for card in mistake.card_ids}
        self.flashapp.study(self._scope, sorted(cards))

    def action_leeches(self) -> None:
        from flashapp.tui.browser import BrowserScreen

        deck = f' deck:"{self._scope.deck}"' if self._scope.deck else ""
        self.app.push_screen(BrowserScreen(f"is:leech{deck}"))
