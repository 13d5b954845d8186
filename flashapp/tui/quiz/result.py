"""A quiz's result: the score by topic, and each miss with its working."""

from collections.abc import Iterator
from typing import ClassVar

from rich.cells import set_cell_size
from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from flashapp.deck_names import last_level
from flashapp.study.quiz.request import Rules
from flashapp.study.quiz.sitting import Sitting
from flashapp.text.escape import printable
from flashapp.tui import card_view
from flashapp.tui.quiz.flow import first_screen
from flashapp.tui.screen import AppScreen, Bindings, KeyBar, key
from flashapp.tui.themes import Inks, inks
from flashapp.wording import counted, duration

_BAR, _TOPIC_WIDTH = 10, 40
# Drawing every solution of a long quiz at once would hold up the screen.
PER_PAGE = 20


class ResultScreen(AppScreen):
    HELP = (
        "Each question is worth one point, which its parts share. The result is kept: the quiz "
        "screen lists earlier ones. Your review schedule changes only if you make the misses due."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("down,pagedown,space", "page", "Scroll", "Scroll", key_display="↑↓"),
        key("r", "retry", "Retry misses", "Try the missed questions again, with new numbers"),
        key("d", "make_due", "Make misses due", "Make the missed cards due for review today"),
        key("m", "more", "More", f"Show the next {PER_PAGE} questions"),
        key("escape,q", "back", "Done", "Close the result"),
        key("a", "all", "All", "Switch between the misses and all questions"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting, self._listed, self._first = sitting, sitting.misses, 0
        self._made_due = False

    def compose(self) -> ComposeResult:
        yield Static(printable(self.sitting.head.title), classes="bar", markup=False)
        yield VerticalScroll(Static(id="result"), classes="page")
        yield KeyBar()

    def on_mount(self) -> None:
        self._draw()
        self.app.theme_changed_signal.subscribe(self, lambda _: self._draw())

    def _draw(self) -> None:
        ink, page = inks(self.flashapp.dark), self._listed[self._first : self._first + PER_PAGE]
        blocks = [] if self._first else [Group(*self._summary(ink))]
        blocks += [card_view.stacked(*self._question(number, ink)) for number in page]
        if (later := len(self._listed) - self._first - len(page)) > 0:
            blocks.append(Group(Text(f"Press m for {counted(later, 'more question')}.", ink.warn)))
        self.query_one("#result", Static).update(card_view.stacked(*blocks))
        self.query_one(VerticalScroll).scroll_home(animate=False)
        self.show_keys()

    def _summary(self, ink: Inks) -> Iterator[Text]:
        sitting, head = self.sitting, self.sitting.head
        facts = f"{head.mode} · {duration(head.used_ms)} · seed {head.seed}"
        yield Text.assemble(
            (f"Score {sitting.score}", f"bold {ink.good}"), (f"   {facts}", ink.quiet)
        )
        yield Text()
        topics = sitting.by_topic()
        names = [last_level(topic) for topic in topics]
        if len(set(names)) < len(names):
            names = [topic.replace("::", " › ") for topic in topics]
        width = min(_TOPIC_WIDTH, max(Text(name).cell_len for name in names))
        for name, score in zip(names, topics.values(), strict=True):
            filled = round(_BAR * score.points / score.questions)
            bar = ("━" * filled, ink.good), ("┄" * (_BAR - filled), ink.quiet)
            yield Text.assemble(set_cell_size(printable(name), width), "  ", *bar, f" {score}")
        yield Text()
        missed = counted(len(sitting.misses), "miss", "misses")
        yield Text(f"{missed}, worked through below." if sitting.misses else "No misses.", "bold")

    def _question(self, number: int, ink: Inks) -> Iterator[RenderableType | None]:
        work, question = self.sitting.work[number], self.sitting.question(number)
        exercise, marks = question.exercise, self.sitting.marks(number)
        sign, colour = ("✓", ink.good) if work.score == 1 else ("✗", ink.bad)
        title = printable(f"{sign} Question {number + 1} · {last_level(question.topic)}")
        yield Rule(Text(title, f"bold {colour}"), style=colour, align="left")
        yield card_view.prompt(exercise, ink, reveal=True)
        for index, (ask, mark) in enumerate(zip(exercise.asks, marks, strict=True)):
            lines = [
                card_view.question(exercise, index, ink),
                None if mark.given else Text("✗ Not answered", f"bold {ink.bad}"),
                card_view.outcome(ask, mark if mark.given else None, ink),
            ]
            if mark.mistake:
                lines.append(
                    Text.assemble(("Mistake ", f"bold {ink.warn}"), printable(mark.mistake))
                )
            yield Group(*(line for line in lines if line is not None))
        if not exercise.asks and work.answers and work.answers[0]:
            yield Text.assemble(("You wrote  ", ink.quiet), printable(work.answers[0]))
        yield card_view.behind(exercise, ink)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        misses = len(self.sitting.misses)
        return {
            "retry": misses > 0,
            "make_due": misses > 0 and not self._made_due,
            "more": len(self._listed) > PER_PAGE,
            "all": misses < len(self.sitting.work),
        }.get(action, True)

    def action_page(self) -> None:
        self.query_one(VerticalScroll).scroll_page_down(animate=False)

    def action_more(self) -> None:
        self._first = self._first + PER_PAGE if self._listed[self._first + PER_PAGE :] else 0
        self._draw()

    def action_all(self) -> None:
        every, misses = list(range(len(self.sitting.work))), self.sitting.misses
        self._listed, self._first = every if self._listed == misses else misses, 0
        self._draw()

    def action_retry(self) -> None:
        app = self.flashapp
        app.pick_up()
        app.switch_screen(first_screen(app, self.sitting.retry(app.seeds), Rules()))

    def action_make_due(self) -> None:
        self.flashapp.tell(self.sitting.make_misses_due())
        self._made_due = True
        self.show_keys()

    def action_back(self) -> None:
        self.flashapp.leave(f"Score {self.sitting.score}. Seed {self.sitting.head.seed}.")
