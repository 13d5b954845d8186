"""The browser: search, preview, history, and changes to one card or many."""

from datetime import datetime
from typing import ClassVar

from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, VerticalScroll
from textual.widgets import Input, Static

from flashapp.errors import FlashappError
from flashapp.scheduling.day import iso, span
from flashapp.scheduling.state import Grade
from flashapp.store.cards import Card, find_ids, get_cards
from flashapp.store.log import entries_of
from flashapp.study import changes
from flashapp.study.changes import Change
from flashapp.study.collection import Scope
from flashapp.study.exercise import Exercise
from flashapp.study.query import make_filter, read_day
from flashapp.text.escape import printable
from flashapp.tui import card_view
from flashapp.tui.card_list import CardList
from flashapp.tui.prompt import Confirm, Prompt
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.themes import inks
from flashapp.wording import counted

HISTORY_SHOWN = 50


class BrowserScreen(AppScreen):
    HELP = (
        'Search with words, "a phrase", deck:NAME, tag:NAME, type:live, is:due, is:new, '
        "is:suspended, is:buried and is:leech. A minus before a term leaves out what it matches."
        "\n\nA change applies to the marked cards, or else to the one under the cursor."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("down,enter", "to_list", "To the list", "Go from the search box to the list"),
        key("escape,q", "back", "Back", "Close the browser"),
        key("slash", "to_search", "Search", "Go to the search box"),
        key("space", "mark", "Mark", "Mark or unmark this card"),
        key("asterisk", "mark_all", "", "Mark all the cards found, or unmark them"),
        key("u,ctrl+z", "undo", "Undo", "Undo the last suspend, reset or due date"),
        key("e", "edit", "Edit", "Edit this card in a form"),
        key("E", "editor", "", "Edit this card in $EDITOR"),
        key("s", "suspend", "Suspend", "Suspend cards, or bring them back"),
        key("d", "due", "Due", "Set a due date"),
        key("r", "reset", "Reset", "Reset cards to new; their history stays"),
        key("delete,x", "delete", "", "Delete cards from their files"),
        key("c", "cram", "", "Cram the marked cards, or all that were found"),
        key("a", "add", "", "Add cards to this card's deck"),
        key("shift+down,J", "preview(3)", "", "Scroll the preview down, to the history"),
        key("shift+up,K", "preview(-3)", "", "Scroll the preview up"),
    ]

    def __init__(self, query: str = "") -> None:
        super().__init__()
        hint = "Search: words, deck:, tag:, type:, is:due, is:leech"
        self._box = Input(query, hint, compact=True, select_on_focus=False)
        self.cards = CardList(lambda ids: get_cards(self.collection.database, ids))
        self._changes: list[Change] = []
        self._searched: object = None
        self._problem = ""

    def compose(self) -> ComposeResult:
        yield Horizontal(self._box, Static(id="found", markup=False), id="search-line")
        with Container(id="panes"):
            yield self.cards
            yield VerticalScroll(Static(), id="preview", can_focus=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._search()
        self.app.theme_changed_signal.subscribe(self, lambda _: self.on_card_list_moved())

    def on_screen_resume(self) -> None:
        self.flashapp.pick_up()
        self._search(self.cards.cursor)

    def on_input_changed(self) -> None:
        # The box may be ahead of this message, so a burst of keys makes one search.
        self._search()

    def on_input_submitted(self) -> None:
        self.action_to_list()

    def _search(self, cursor: int = 0) -> None:
        database = self.collection.database
        if self._searched == (now := (self._box.value, database.version())):
            return
        self._searched = now
        try:
            ids = find_ids(database, make_filter(self.collection, self._box.value))
        except FlashappError as error:
            self.cards.show(())
            self._problem = str(error)
        else:
            self._problem = "No card matches."
            self.cards.show(ids, cursor)

    @property
    def card(self) -> Card | None:
        return self.cards.card_at(self.cards.cursor)

    def on_card_list_moved(self) -> None:
        cards = self.cards
        marked = f"{len(cards.marked):,} marked of " if cards.marked else ""
        self.query_one("#found", Static).update(marked + counted(len(cards.ids), "card"))
        shown = self._preview(self.card) if self.card else Text(printable(self._problem))
        self.query_one("#preview Static", Static).update(shown)
        self.query_one("#preview").scroll_home(animate=False)
        self.show_keys()

    def _preview(self, card: Card) -> RenderableType:
        ink, state = inks(self.flashapp.dark), card.state
        try:
            exercise = Exercise(card.note, card.slot, card.path, card.id)
            face: RenderableType = card_view.whole_card(exercise, ink)
        except FlashappError as error:
            face = Text(printable(str(error)), ink.bad)
        facts = [card.name, card.note.deck, *(f"#{tag}" for tag in card.note.tags)]
        if state.due is not None:
            facts += [f"due {iso(state.due)}", f"interval {span(state.interval)}"]
            facts += [f"ease {state.ease / 100:g}", counted(state.lapses, "lapse")]
        history = Table.grid(padding=(0, 2))
        for entry in entries_of(self.collection.database, [card.id])[: -HISTORY_SHOWN - 1 : -1]:
            when = f"{iso(entry.day)} {datetime.fromtimestamp(entry.at / 1000):%H:%M}"
            what = Grade(entry.grade).name.title() if entry.grade else entry.kind
            typed = " · ".join(filter(None, (entry.answer, entry.mistake))).replace("\n", "; ")
            history.add_row(when, what, span(entry.interval), Text(printable(typed)))
        title = f"History: {counted(state.reviews, 'answer')}"
        return card_view.stacked(
            face,
            Text(printable(" · ".join(facts)), ink.quiet),
            Rule(Text(title, ink.quiet), style=ink.quiet, align="left"),
            history,
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "to_list":
                return self._box.has_focus
            case "undo":
                return bool(self._changes)
            case "mark" if self._box.has_focus:
                return False
            case "mark" | "edit" | "editor" | "suspend" | "due" | "reset" | "cram" | "delete":
                return self.card is not None
        return True

    def action_to_list(self) -> None:
        self.set_focus(self.cards)

    def action_to_search(self) -> None:
        self.set_focus(self._box)

    def action_back(self) -> None:
        self.flashapp.leave()

    def action_preview(self, lines: int) -> None:
        self.query_one("#preview").scroll_relative(y=lines, animate=False)

    def action_mark(self) -> None:
        self.cards.marked ^= {self.cards.ids[self.cards.cursor]}
        self.cards.action_step(1)

    def action_mark_all(self) -> None:
        cards = self.cards
        cards.marked = set() if len(cards.marked) == len(cards.ids) else set(cards.ids)
        cards.action_step(0)

    @property
    def _chosen(self) -> list[int]:
        return sorted(self.cards.marked) or [self.cards.ids[self.cards.cursor]]

    def _made(self, change: Change) -> None:
        self._changes.append(change)
        self.flashapp.tell(f"{change.label}: {counted(len(change.card_ids), 'card')}. u undoes it.")
        self._search(self.cards.cursor)

    def action_suspend(self) -> None:
        self._made(changes.toggle_suspended(self.collection, self._chosen))

    def action_reset(self) -> None:
        self._made(changes.reset(self.collection, self._chosen))

    def action_due(self) -> None:
        chosen, today = (
            self._chosen,
            self.collection.today(self.card.note.deck if self.card else ""),
        )

        def accept(text: str) -> None:
            self._made(changes.set_due(self.collection, chosen, read_day(text, today)))

        question = (
            f"When should {counted(len(chosen), 'card')} be due? "
            "Type year-month-day, or a number of days: 0 is today."
        )
        self.app.push_screen(Prompt("Due date", question, accept, "0"))

    def action_undo(self) -> None:
        changes.undo(self.collection, self._changes[-1])
        self.flashapp.tell(f"Undid: {self._changes.pop().label}")
        self._search(self.cards.cursor)

    def action_delete(self) -> None:
        from flashapp.study.editing import remove_cards

        chosen = get_cards(self.collection.database, self._chosen)

        def answered(yes: bool | None) -> None:
            if yes:
                with self.flashapp.reporting():
                    remove_cards(self.collection, chosen)
                self.on_screen_resume()

        question = (
            f"Delete {counted(len(chosen), 'card')} from the deck's file, with any reverse card "
            "and other gaps? This cannot be undone; suspending can."
        )
        self.app.push_screen(Confirm(question), answered)

    def action_cram(self) -> None:
        self.flashapp.study(Scope(), sorted(self.cards.marked) or self.cards.ids)

    def action_add(self) -> None:
        self.flashapp.add_cards(self.card.note.deck if self.card else "")

    def action_edit(self) -> None:
        assert self.card
        self.flashapp.edit(self.card)

    def action_editor(self) -> None:
        assert self.card
        self.flashapp.edit_in_editor(self.card)
        self._search(self.cards.cursor)
