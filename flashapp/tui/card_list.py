"""A list of any number of cards. Only the rows on screen are read and drawn."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import set_cell_size
from rich.segment import Segment
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from flashapp.deck_names import last_level
from flashapp.store.cards import Card
from flashapp.study.labels import one_line, standing
from flashapp.text.escape import printable
from flashapp.tui.screen import Bindings

_PAGE = 64


def _cell(text: str, width: int) -> str:
    fitted = set_cell_size(text, width)
    return fitted if len(fitted) >= len(text) else set_cell_size(text, width - 1) + "…"


class CardList(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"cursor"}
    BINDINGS: ClassVar[Bindings] = [
        Binding("up,k", "step(-1)"),
        Binding("down,j", "step(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown", "page(1)"),
        Binding("home", "step(-1000000000)"),
        Binding("end", "step(1000000000)"),
    ]

    class Moved(Message):
        pass

    def __init__(self, fetch: Callable[[Sequence[int]], list[Card]]) -> None:
        super().__init__()
        self.ids: Sequence[int] = ()
        self.marked: set[int] = set()
        self.cursor = 0
        self._fetch = fetch
        self._cards: dict[int, Card | None] = {}

    def show(self, ids: Sequence[int], cursor: int = 0) -> None:
        self.ids = ids
        self._cards.clear()
        if self.marked:
            self.marked.intersection_update(ids)
        self.virtual_size = Size(0, len(ids))
        self.go_to(cursor)

    def card_at(self, index: int) -> Card | None:
        if not 0 <= index < len(self.ids):
            return None
        if self.ids[index] not in self._cards:
            start = index - index % _PAGE
            page = self.ids[start : start + _PAGE]
            self._cards.update(dict.fromkeys(page) | {card.id: card for card in self._fetch(page)})
        return self._cards[self.ids[index]]

    def go_to(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.ids) - 1))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def action_step(self, step: int) -> None:
        self.go_to(self.cursor + step)

    def action_page(self, step: int) -> None:
        self.action_step(step * self.size.height)

    def on_click(self, event: events.Click) -> None:
        self.go_to(self.scroll_offset.y + event.y)

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if not (card := self.card_at(index)):
            return Strip.blank(width, self.rich_style)
        deck_width = width // 5
        text_width = max(5, width - deck_width - 24)
        cells = (
            ("▸" if index == self.cursor else " ") + ("●" if card.id in self.marked else " "),
            _cell(one_line(card, 300), text_width),
            _cell(printable(last_level(card.note.deck)), deck_width),
            f"{'leech' if card.leech else card.note.type:<6}",
            standing(card),
        )
        style = self.get_component_rich_style("cursor") if index == self.cursor else self.rich_style
        return Strip([Segment(set_cell_size(" ".join(cells), width), style)], width)
