"""The form that adds and edits cards, with a live preview."""

import re
from pathlib import Path
from typing import Any, ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.suggester import SuggestFromList
from textual.widgets import Input, Label, Select, Static, TextArea

from flashapp.decks.reader import split_tags
from flashapp.errors import FlashappError
from flashapp.store.cards import Card
from flashapp.study.course_edits import is_built_in
from flashapp.study.editing import DEFAULT_DECK, Fields, add_card, draft_note, edit_card
from flashapp.study.exercise import Exercise
from flashapp.text.escape import printable
from flashapp.text.terminal import render
from flashapp.tui import card_view
from flashapp.tui.prompt import Confirm
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.themes import inks
from flashapp.wording import counted

_KINDS = {
    "basic": "Basic",
    "reverse": "Basic, both ways",
    "typed": "Typed answer",
    "typed reverse": "Typed, both ways",
    "cloze": "Cloze (gaps)",
    "choice": "Multiple choice",
}
_TEXTS = ("front", "back", "others", "notes")


def _kind(fields: Fields) -> str:
    if fields.get("cloze") or fields.get("wrong"):
        return "cloze" if fields.get("cloze") else "choice"
    return " ".join(name for name in ("typed", "reverse") if fields.get(name)) or "basic"


class CardForm(AppScreen):
    HELP = (
        "Text is Markdown, with $LaTeX$ for math. Tab goes to the next field. Separate tags with "
        "commas, and nest decks with ::.\n\nThe card is saved in its deck's YAML file, and nothing "
        "else in that file changes."
    )
    AUTO_FOCUS = "#front"
    BINDINGS: ClassVar[Bindings] = [
        key("ctrl+s", "save", "Save", "Save the card", priority=True),
        key("tab", "app.focus_next", "Next field", "Go to the next field"),
        key("ctrl+g", "gap", "Gap", "Make a cloze gap of the selection, or at the cursor"),
        key("escape", "close", "Close", "Close the form", priority=True),
    ]

    def __init__(self, deck: str, card: Card | None = None, fields: Fields | None = None) -> None:
        super().__init__()
        self._deck, self._card = deck or DEFAULT_DECK, card
        self._start: dict[str, Any] = dict(fields or {})
        self._saved: Fields = {}
        self._added = 0

    def compose(self) -> ComposeResult:
        start = self._start
        others = "\n".join(start.get("wrong") or start.get("accept") or ())
        texts = (
            start.get("cloze") or start.get("front"),
            start.get("back"),
            others,
            start.get("notes"),
        )
        tags = ", ".join(start.get("tags", ()))
        decks = SuggestFromList(self.collection.deck_tree(), case_sensitive=False)
        kinds = [(label, kind) for kind, label in _KINDS.items()]
        title = f"Edit {self._card.note.id or 'card'}" if self._card else "Add cards"
        yield Static(printable(title), classes="bar", markup=False)
        with Horizontal():
            with Vertical(id="fields"):
                with Horizontal():
                    yield Label("Deck")
                    yield Input(
                        self._deck,
                        id="deck",
                        compact=True,
                        suggester=decks,
                        disabled=bool(self._card and is_built_in(Path(self._card.path))),
                    )
                with Horizontal():
                    yield Label("Type")
                    yield Select(kinds, value=_kind(start), allow_blank=False, compact=True)
                for name, text in zip(_TEXTS, texts, strict=True):
                    yield Label(name.title(), id=f"{name}-label")
                    yield TextArea(
                        str(text or ""),
                        id=name,
                        classes="typing",
                        compact=True,
                        highlight_cursor_line=False,
                    )
                yield Label("Tags")
                yield Input(tags, id="tags", compact=True)
            yield VerticalScroll(Static(), id="draft", can_focus=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self._saved = self._fields()
        self._show()

    @property
    def _kind(self) -> str:
        return str(self.query_one(Select).value)

    def _area(self, name: str) -> TextArea:
        return self.query_one(f"#{name}", TextArea)

    def _fields(self) -> dict[str, Any]:
        kind, (front, back, others, notes) = (
            self._kind,
            (self._area(n).text.strip() for n in _TEXTS),
        )
        lines = tuple(filter(None, map(str.strip, others.splitlines())))
        tags = self.query_one("#tags", Input).value
        for name in ("wrong", "accept"):
            # A choice of several lines, left as it was, is still one choice.
            if (was := self._start.get(name)) and others == "\n".join(was):
                lines = was
        return {
            "cloze": front if kind == "cloze" else "",
            "front": "" if kind == "cloze" else front,
            "back": "" if kind == "cloze" else back,
            "reverse": "reverse" in kind,
            "typed": "typed" in kind,
            "accept": lines if "typed" in kind else (),
            "wrong": lines if kind == "choice" else (),
            "notes": notes,
            "tags": split_tags(tags.split(",")),
        }

    def _draft(self) -> RenderableType:
        ink = inks(self.flashapp.dark)
        try:
            note = draft_note(self._checked())
        except FlashappError as error:
            front = render(self._area("front").text, dark=ink.dark)
            return card_view.stacked(front, Text(printable(str(error)), ink.quiet))
        slots = list(note.answers())
        exercise = Exercise(note, slots[0], "", 0)
        return card_view.stacked(
            card_view.prompt(exercise, ink) if exercise.gap else None,
            card_view.whole_card(exercise, ink),
            Text(f"Makes {len(slots)} cards.", ink.quiet) if len(slots) > 1 else None,
        )

    def _checked(self) -> Fields:
        fields = self._fields()
        if self._kind == "choice" and not fields["wrong"]:
            raise FlashappError("Add at least one wrong choice.")
        if fields["back"] in fields["wrong"]:
            raise FlashappError("The right choice is among the wrong ones too.")
        return fields

    @on(Select.Changed)
    @on(TextArea.Changed)
    def _show(self) -> None:
        kind = self._kind
        labels = {
            "front": "Text, with {{c1::gaps}}" if kind == "cloze" else "Front",
            "back": {"cloze": "", "choice": "The right choice"}.get(kind, "Back"),
            "others": "Other right answers, one a line" if "typed" in kind else "",
        }
        if kind == "choice":
            labels["others"] = "Wrong choices, one a line"
        for name, text in labels.items():
            label = self.query_one(f"#{name}-label", Label)
            label.display = self._area(name).display = bool(text)
            label.update(Text(text))
        self.query_one("#draft Static", Static).update(self._draft())

    def action_gap(self) -> None:
        area, back = self._area("front"), self._area("back")
        if self._kind != "cloze" and back.text.strip():
            raise FlashappError("A cloze has no back. Empty it, or choose the type Cloze.")
        self.query_one(Select).value = "cloze"
        chosen = area.selected_text
        number = 1 + max(map(int, re.findall(r"\{\{c(\d{1,6})::", area.text)), default=0)
        end = area.replace(f"{{{{c{number}::{chosen}}}}}", *area.selection).end_location
        area.move_cursor((end[0], end[1] - (0 if chosen else 2)))
        area.focus()

    def action_save(self) -> None:
        fields, deck = self._checked(), self.query_one("#deck", Input).value
        if self._card:
            path = edit_card(self.collection, self._card, fields, deck)
            self.flashapp.pick_up()
            self.flashapp.leave(f"Saved in {path}.")
            return
        path = add_card(self.collection, deck, fields)
        self.flashapp.pick_up()
        self._added += 1
        self.flashapp.tell(f"Added to {path.name}")
        for name in _TEXTS:
            self._area(name).clear()
        self._saved = self._fields()
        self._area("front").focus()

    @property
    def unsaved(self) -> bool:
        return self._fields() != self._saved and any(self._area(n).text.strip() for n in _TEXTS)

    def action_close(self) -> None:
        if self.query_one(Select).expanded:
            self.query_one(Select).focus()
            self.query_one(Select).expanded = False
            return
        parting = f"Added {counted(self._added, 'card')}." if self._added else ""
        if not self.unsaved:
            self.flashapp.leave(parting)
        else:

            def answered(yes: bool | None) -> None:
                if yes:
                    self.call_later(self.flashapp.leave, parting)

            self.app.push_screen(Confirm("Close without saving this card?"), answered)
