"""The home screen: the deck tree and the ways to everything else."""

from datetime import date
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from flashapp.deck_names import last_level, lineage
from flashapp.errors import FlashappError
from flashapp.scheduling.day import iso
from flashapp.study.collection import Scope
from flashapp.study.exams import countdowns, set_exam
from flashapp.study.plan import Counts, Plan, allow_more_new
from flashapp.text.escape import printable
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.themes import inks

WATCH_SECONDS = 2
WIDTH = 96


class HomeScreen(AppScreen):
    HELP = (
        "A deck's counts are what studying it now would bring up, subdecks included. Decks share "
        "the daily limits, so rows can add up to more than their parent.\n\n"
        "For decks of your own, press a, or run 'flashapp load FILE' or 'flashapp import FILE'. "
        "Changed files are picked up by themselves."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "study", "Study", "Study today's cards in this deck", priority=True),
        key("z", "quiz", "Quiz", "Take a practice quiz on this deck"),
        key("b,slash", "browse", "Browse", "Browse and search cards"),
        key("a", "add", "Add", "Add cards"),
        key("s", "stats", "Stats", "Show this deck's statistics"),
        key("d", "exam", "Exam date", "Set or clear this deck's exam date"),
        key("m", "more_new", "", "Study more new cards today"),
        key("c", "cram", "", "Cram: go through the whole deck, leaving the schedule alone"),
        key("x", "export", "", "Export this deck for Anki"),
        key("left,h", "fold(True)", "", "Hide this deck's subdecks"),
        key("right,l", "fold(False)", "", "Show this deck's subdecks"),
        key("q", "app.quit", "Quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._tree: dict[str, Counts] = {}
        self._rows: list[str] = []
        self._folded: set[str] = set()
        self._seen: object = None

    def compose(self) -> ComposeResult:
        yield Static(id="title", classes="bar")
        with Vertical(classes="page"):
            yield Static(id="today")
            yield Static(id="columns")
            yield OptionList(compact=True)
            with VerticalScroll(id="problems", can_focus=False):
                yield Static()
        yield KeyBar()

    def on_mount(self) -> None:
        self._folded = set(self.collection.database.recall("folded", []))
        self._count()
        self.set_interval(WATCH_SECONDS, self._watch)
        self.app.theme_changed_signal.subscribe(self, lambda _: self._count())

    def on_screen_resume(self) -> None:
        self._watch()

    def on_resize(self) -> None:
        self._draw_tree()

    def _state(self) -> object:
        collection, report = self.collection, self.flashapp.report
        days = [collection.today(deck) for deck in collection.settings.decks]
        settings = collection.settings.decks
        return collection.database.version(), days, settings, report.faults, report.notices

    def _watch(self) -> None:
        if self.is_current:
            self.flashapp.pick_up()
            if self._state() != self._seen:
                self._count()
                self.flashapp.back_up()

    def _count(self) -> None:
        self._seen, ink = self._state(), inks(self.flashapp.dark)
        plan = Plan(self.collection)
        self._tree, total = plan.tree(), plan.counts()
        if sum("::" not in name for name in self._tree) > 1:
            self._tree = {"": total} | self._tree
        day = date.fromordinal(self.collection.today())
        title = Text.assemble(("flashapp", "bold"), f"  {day:%A} {day.day} {day:%B}")
        self.query_one("#title", Static).update(title)
        lines = [self._headline(plan, total)]
        for exam in countdowns(self.collection, plan)[:3]:
            lines.append(Text(printable(f"{last_level(exam.deck)}: {exam}"), ink.warn))
        self.query_one("#today", Static).update(Group(*lines))
        self._draw_tree()
        report = self.flashapp.report
        problems = [Text(f"✗ {printable(fault)}", ink.bad) for fault in report.faults[:50]]
        problems += [Text(f"! {printable(notice)}", ink.warn) for notice in report.notices]
        self.query_one("#problems").display = bool(problems)
        self.query_one("#problems Static", Static).update(Group(*problems))

    def _headline(self, plan: Plan, total: Counts) -> Text:
        if not self._tree:
            return Text("No cards yet. Press a to add one, or run 'flashapp load FILE'.")
        if any(total):
            return Text.assemble((f"Today: {total.new} new, {total.due} due.", "bold"))
        ahead = Plan(self.collection, ahead=1).counts()
        done = ("✓ Done for today.", f"bold {inks(self.flashapp.dark).good}")
        more = f" Tomorrow: {ahead.due} due, {ahead.new} new. For more now: m, c or z."
        return Text.assemble(done, more)

    def _draw_tree(self) -> None:
        chosen, ink = self.deck, inks(self.flashapp.dark)
        room = max(12, min(self.app.size.width, WIDTH) - 21)
        parents = {lineage(name)[1] for name in self._tree if "::" in name}
        self._rows = [n for n in self._tree if not self._folded.intersection(lineage(n)[1:])]
        rows = []
        for name in self._rows:
            sign = "▸ " if name in self._folded else "▾ "
            label = "  " * name.count("::") + (sign if name in parents else "  ")
            row = Text(label + printable(last_level(name) or "All decks"), no_wrap=True)
            row.truncate(room, overflow="ellipsis", pad=True)
            if "::" not in name:
                row.stylize("bold")
            for number, colour in zip(self._tree[name], (ink.main, ink.good), strict=True):
                row.append(f"{number or '·':>7}", colour if number else ink.quiet)
            rows.append(row)
        self.query_one("#columns", Static).update(f"{'  Deck':<{room}}{'New':>7}{'Due':>7}")
        decks = self.query_one(OptionList).set_options(rows)
        decks.highlighted = self._rows.index(chosen) if chosen in self._rows else 0

    @property
    def deck(self) -> str:
        index = self.query_one(OptionList).highlighted
        return self._rows[index] if index is not None and index < len(self._rows) else ""

    def on_option_list_option_selected(self) -> None:
        with self.flashapp.reporting():
            self.action_study()

    def action_fold(self, folded: bool) -> None:
        deck = self.deck
        if not deck or not any(name.startswith(f"{deck}::") for name in self._tree):
            return
        self._folded = self._folded | {deck} if folded else self._folded - {deck}
        self._draw_tree()
        with self.collection.database.transaction():
            self.collection.database.remember("folded", sorted(self._folded))

    def action_study(self) -> None:
        self.flashapp.study(Scope(self.deck))

    def action_cram(self) -> None:
        from flashapp.study.review import cram_cards

        self.flashapp.study(Scope(self.deck), cram_cards(self.collection, Scope(self.deck)))

    def action_more_new(self) -> None:
        from flashapp.tui.prompt import Prompt

        def accept(text: str) -> None:
            if not (text.isdecimal() and 0 < len(text) < 7 and int(text)):
                raise FlashappError("Type a whole number, like 10.")
            allow_more_new(self.collection, Scope(self.deck), int(text))

        question = f"How many more new cards of {self.deck or 'all decks'}, for today only?"
        prompt = Prompt("More new cards", question, accept, "10")
        self.app.push_screen(prompt, lambda done: self.action_study() if done else None)

    def action_exam(self) -> None:
        from flashapp.study.query import read_day
        from flashapp.tui.prompt import Prompt

        if not (deck := self.deck):
            raise FlashappError("An exam date belongs to a deck. Choose one first.")

        def accept(text: str) -> None:
            day = read_day(text, self.collection.today(deck)) if text else None
            set_exam(self.collection, deck, day)

        day = self.collection.settings.decks.get(deck.casefold(), {}).get("exam")
        question = (
            f"When is the exam on {deck}? New cards will be paced to finish in time, and every "
            "card will come up in the last week.\n\n"
            "Type year-month-day or a number of days. Leave it empty for no exam."
        )
        self.app.push_screen(Prompt("Exam date", question, accept, iso(day) if day else ""))

    def action_add(self) -> None:
        self.flashapp.add_cards(self.deck)

    def action_browse(self) -> None:
        from flashapp.tui.browser import BrowserScreen

        self.app.push_screen(BrowserScreen(f'deck:"{self.deck}" ' if "::" in self.deck else ""))

    def action_stats(self) -> None:
        from flashapp.tui.stats import StatsScreen

        self.app.push_screen(StatsScreen(Scope(self.deck)))

    def action_quiz(self) -> None:
        from flashapp.tui.quiz.setup import QuizSetup

        self.app.push_screen(QuizSetup(Scope(self.deck)))

    def action_export(self) -> None:
        from flashapp.tui.export import export_dialog

        export_dialog(self.flashapp, Scope(self.deck))
