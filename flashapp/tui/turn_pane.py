"""The widget that puts one card to the learner and takes the answers.

A key held down cannot answer or grade a card unseen, because none both opens and ends one: Space
only reveals, a digit only moves among the choices, and Enter needs something typed or chosen.
"""

from string import ascii_lowercase

from rich.console import Group, RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.message import Message
from textual.widgets import Input, Static

from flashapp.study.exercise import Exercise
from flashapp.study.turn import Turn
from flashapp.text.terminal import plain, render
from flashapp.tui import card_view
from flashapp.tui.card_view import Remembered
from flashapp.tui.themes import Inks, inks

MAX_ANSWER_CHARACTERS = 1000


class AnswerBox(Input):
    """While it is empty, keys that start no answer go on to the screen."""

    numeric = False

    def check_consume_key(self, key: str, character: str | None) -> bool:
        passed = (" ", "?", "h", "u") if self.numeric else (" ",)
        if not self.value and character in passed:
            return False
        return super().check_consume_key(key, character)

    async def _on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class _Scroller(VerticalScroll, can_focus=False):
    BLANK = True  # a container with nothing of its own to show is much quicker to paint so


class TurnPane(Vertical):
    BLANK = True

    class Moved(Message):
        """The turn has gone on a step, or what is typed has begun or emptied."""

    def __init__(self) -> None:
        super().__init__()
        self.turn: Turn | None = None
        self.highlighted: int | None = None
        self.earlier, self.latest = Static(id="earlier"), Static(id="latest")
        self.remark, self._more = Static(id="remark"), Static(id="more")
        self.box = AnswerBox(compact=True, max_length=MAX_ANSWER_CHARACTERS, select_on_focus=False)
        self.box.cursor_blink = False
        self.scroller = _Scroller()

    def compose(self) -> ComposeResult:
        with self.scroller:
            yield from (self.earlier, self.latest, self.box, self.remark)
        yield self._more

    def on_mount(self) -> None:
        for name in ("scroll_y", "virtual_size"):
            self.watch(self.scroller, name, self._show_more, init=False)
        self.app.theme_changed_signal.subscribe(self, lambda _: self.draw())

    def on_resize(self) -> None:
        self._show_more()

    @property
    def ink(self) -> Inks:
        return inks(self.app.current_theme.dark)

    def _show_more(self) -> None:
        scroller = self.scroller
        above, below = scroller.scroll_y > 0, scroller.scroll_y < scroller.max_scroll_y
        text = "  ".join(["↑ more above"] * above + ["↓ more below"] * below)
        if text != self._more.content:
            self._more.update(text, layout=False)

    def prepare(self, exercise: Exercise) -> None:
        """Lay out a coming card's question, which is remembered until it shows."""
        options = self.app.console_options.update_width(self.earlier.size.width)
        self.app.console.render_lines(card_view.prompt(exercise, self.ink), options)

    def show(self, turn: Turn) -> None:
        self.turn = turn
        self.scroller.show_vertical_scrollbar = False  # or the last card's stays for a frame
        self._begin_step()
        self.scroller.scroll_home(animate=False, immediate=True)

    def show_text(self, text: RenderableType) -> None:
        self.turn = None
        self._begin_step()
        self.earlier.update(text)
        self.latest.display = False

    def _begin_step(self) -> None:
        ask, box = self.turn and self.turn.ask, self.box
        self.highlighted = None
        box.display = self.remark.display = typing = bool(ask and not ask.choices)
        if ask and typing:
            box.numeric = ask.numeric
            box.placeholder = "A number, or a calculation" if ask.numeric else "Type the answer"
            box.value = ""
            self.remark.update("")
        self.screen.set_focus(box if typing else None, scroll_visible=False)
        self.draw()

    def draw(self) -> None:
        if not (turn := self.turn):
            return
        exercise, ink, marks = turn.exercise, self.ink, turn.marks
        parts = [
            card_view.answered_part(exercise, index, marks, ink)
            for index in range(len(exercise.asks) if turn.revealed else len(marks))
        ]
        # The last answer's outcome goes with what follows it, so that both scroll into view.
        settled = max(0, len(marks) - 1) if not turn.revealed or turn.correct is not False else 0
        prompt = card_view.prompt(exercise, ink, reveal=turn.revealed)
        self.earlier.update(Remembered(card_view.stacked(prompt, *parts[:settled])))
        latest = card_view.behind(exercise, ink) if turn.revealed else self._asking()
        self.latest.display = bool(parts or latest)
        self.latest.update(Remembered(card_view.stacked(*parts[settled:], latest)))

    def _asking(self) -> RenderableType | None:
        turn, ink = self.turn, self.ink
        if not (turn and (ask := turn.ask)):
            return None
        blocks = [card_view.question(turn.exercise, len(turn.marks), ink)]
        if ask.choices:
            blocks.append(card_view.open_choices(ask.choices, self.highlighted, ink))
        if len(turn.marks) in turn.hinted:
            hint = render(turn.hint(), dark=ink.dark)
            blocks.append(card_view.labelled((Text("Hint", f"bold {ink.warn}"), hint)))
        shown = [block for block in blocks if block is not None]
        return Group(*shown) if shown else None

    def _stepped(self) -> None:
        self._begin_step()
        self.call_after_refresh(self._scroll_to_latest)
        self.post_message(self.Moved())

    def _scroll_to_latest(self) -> None:
        """As far down as keeps the start of the newest text in view."""
        if self.turn and (self.turn.revealed or self.turn.marks) and self.latest.display:
            top = self.latest.virtual_region.y - 1
            self.scroller.scroll_to(y=top, animate=False, immediate=True)

    def reveal(self) -> None:
        if self.turn and not self.turn.revealed:
            self.turn.reveal()
            self._stepped()

    def hint(self) -> None:
        if self.turn and self.turn.hint():
            self.draw()
            self.scroller.scroll_end(animate=False)

    @property
    def choosing(self) -> bool:
        return bool(self.turn and self.turn.ask and self.turn.ask.choices)

    def highlight(self, index: int) -> None:
        if self.turn and self.turn.ask and 0 <= index < len(self.turn.ask.choices):
            self.highlighted = index
            self.draw()
            self.scroller.scroll_end(animate=False)

    def move(self, step: int) -> None:
        """An arrow key: among the choices, or else, and past their top, along the card."""
        current = self.highlighted
        if self.choosing and (step > 0 or current):
            self.highlight(0 if current is None else current + step)
        else:
            self.scroller.scroll_relative(y=step, animate=False, immediate=True)

    def submit(self) -> None:
        if not (self.turn and self.turn.ask):
            return
        answer = self.box.value.strip()
        if self.choosing:
            answer = "" if self.highlighted is None else ascii_lowercase[self.highlighted]
        if answer:
            mark = self.turn.submit(answer)
            if mark.retry:
                self.remark.update(Text(plain(mark.feedback), self.ink.warn))
                self.scroller.scroll_end(animate=False)
            else:
                self._stepped()

    def on_click(self, event: events.Click) -> None:
        if self.choosing and (index := event.style.meta.get("choice")) is not None:
            self.highlighted = index
            self.submit()

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if self.box.display and event.value == self.box.value:
            value = None
            if self.turn and (ask := self.turn.ask) and ask.numeric and event.value.strip():
                from flashapp.problems.answers import preview

                value = preview(event.value, ask.unit)
            if value or self.remark.content:
                self.remark.update(Text(value or "", self.ink.quiet))
            if event.value:
                self.scroller.scroll_end(animate=False)
            self.post_message(self.Moved())
