"""Cards, choices and marks, as Rich renderables."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.rule import Rule
from rich.segment import Segment
from rich.style import Style
from rich.styled import Styled
from rich.table import Table
from rich.text import Text

from flashapp.study.exercise import Ask, Exercise, Mark
from flashapp.study.typed import difference
from flashapp.text.escape import printable
from flashapp.text.terminal import render
from flashapp.tui.themes import Inks


class Remembered:
    """Textual draws a renderable to measure it and again to paint it. This does the work once."""

    def __init__(self, renderable: RenderableType) -> None:
        self._renderable, self._drawn = renderable, dict[int, list[Segment]]()

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> list[Segment]:
        if options.max_width not in self._drawn:
            free = options.update(height=None)
            self._drawn[options.max_width] = list(console.render(self._renderable, free))
        return self._drawn[options.max_width]


def stacked(*blocks: RenderableType | None) -> Group:
    """Blocks with a blank line between them."""
    spaced: list[RenderableType] = []
    for block in blocks:
        if block is not None:
            spaced += [Text(), block]
    return Group(*spaced[1:])


def labelled(*rows: tuple[Text, RenderableType]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    for row in rows:
        grid.add_row(*row)
    return grid


def prompt(exercise: Exercise, ink: Inks, *, reveal: bool = False) -> RenderableType:
    return _prompt(exercise.prompt, exercise.gap, reveal and exercise.gap is not None, ink.dark)


@lru_cache(maxsize=4)
def _prompt(text: str, gap: int | None, reveal: bool, dark: bool) -> Remembered:
    return Remembered(render(text, gap=gap, reveal=reveal, dark=dark))


def question(exercise: Exercise, index: int, ink: Inks) -> RenderableType | None:
    if not (text := exercise.asks[index].question):
        return None
    label = f"{index + 1}/{len(exercise.asks)}" if len(exercise.asks) > 1 else "?"
    return labelled((Text(label, f"bold {ink.main}"), render(text, dark=ink.dark)))


def open_choices(choices: Sequence[str], highlighted: int | None, ink: Inks) -> Table:
    """A click on one carries its index as the style's `choice`."""
    cells = []
    for index, choice in enumerate(choices):
        here = index == highlighted
        style = Style(color=ink.main if here else None, bold=here, meta={"choice": index})
        label = Text(f"{'▸' if here else ' '} {index + 1}", f"bold {ink.main}")
        cells.append((Styled(label, style), Styled(render(choice, dark=ink.dark), style)))
    return _choice_grid(choices, cells)


def _choice_grid(choices: Sequence[str], cells: Sequence[tuple[RenderableType, ...]]) -> Table:
    """Many short choices go in two columns, which leaves room for a plot on 24 lines."""
    paired = len(choices) > 4 and all(len(choice) <= 32 for choice in choices)
    rows = (len(cells) + 1) // 2 if paired else len(cells)
    grid = labelled()
    for row in range(rows):
        grid.add_row(*(cell for pair in cells[row::rows] for cell in pair))
    return grid


def _marked_choices(ask: Ask, mark: Mark | None, ink: Inks) -> Table:
    cells = []
    for number, choice in enumerate(ask.choices, 1):
        sign, style = " ", ink.quiet
        if mark and choice == mark.given:
            sign, style = ("✓", f"bold {ink.good}") if mark.correct else ("✗", ink.bad)
        elif choice == ask.answer:
            sign, style = "✓", f"bold {ink.good}"
        label = Text(f"{sign} {number}", style)
        cells.append((label, Styled(render(choice, dark=ink.dark), style)))
    return _choice_grid(ask.choices, cells)


def _difference(typed: str, answer: str, ink: Inks) -> Iterator[tuple[Text, RenderableType]]:
    """The two answers, one over the other, with carets under where they differ."""
    yours, right, carets = Text(), Text(), ""
    pieces = difference(printable(typed), answer)
    for given, wanted in pieces:
        same, width = given == wanted, max(Text(given).cell_len, Text(wanted).cell_len)
        yours.append(given, "" if same else f"bold {ink.bad}")
        right.append(wanted, "" if same else f"bold {ink.good}")
        for line in (yours, right):
            line.append("·" * (len(carets) + width - line.cell_len) * (len(pieces) > 1), ink.quiet)
        carets += (" " if same else "^") * width
    yield Text("✗ You typed", f"bold {ink.bad}"), yours
    yield Text("  Answer", "bold"), right
    if len(pieces) > 1 and len(carets) <= 60:
        yield Text(), Text(carets, ink.warn)


def outcome(ask: Ask, mark: Mark | None, ink: Inks) -> RenderableType:
    """How one answer fared. Without a mark, the learner gave none."""
    answer = render(ask.answer, dark=ink.dark)
    if ask.choices:
        verdict = _marked_choices(ask, mark, ink)
    elif mark is None:
        verdict = labelled((Text("Answer", "bold"), answer))
    elif mark.correct:
        shown = Text(printable(mark.given)) if ask.numeric else answer
        verdict = labelled((Text("✓ Right", f"bold {ink.good}"), shown))
    elif ask.numeric:
        typed = (Text("✗ You typed", f"bold {ink.bad}"), Text(printable(mark.given)))
        verdict = labelled(typed, (Text("  Answer", "bold"), answer))
    else:
        verdict = labelled(*_difference(mark.given, ask.answer, ink))
    if not (mark and mark.feedback):
        return verdict
    return Group(verdict, Styled(render(mark.feedback, dark=ink.dark), ink.warn))


def answered_part(exercise: Exercise, index: int, marks: Sequence[Mark], ink: Inks) -> Group:
    mark = marks[index] if index < len(marks) else None
    blocks = question(exercise, index, ink), outcome(exercise.asks[index], mark, ink)
    return Group(*(block for block in blocks if block is not None))


def behind(exercise: Exercise, ink: Inks) -> RenderableType | None:
    """What revealing adds under the question: a basic card's back, the working, the notes."""
    back = explanation = None
    if exercise.back and not exercise.asks:
        back = Styled(render(exercise.back, dark=ink.dark), ink.good)
    if exercise.explanation:
        explanation = render(exercise.explanation, dark=ink.dark)
        if not exercise.problem:
            explanation = Styled(explanation, ink.quiet)
    if back is None and explanation is None:
        return None
    if exercise.problem and explanation:
        return Group(Rule(Text("Working", ink.quiet), style=ink.quiet, align="left"), explanation)
    return stacked(Rule(style=ink.quiet), back, explanation)


def whole_card(exercise: Exercise, ink: Inks, marks: Sequence[Mark] = ()) -> Group:
    """Question and answer together."""
    parts = (answered_part(exercise, index, marks, ink) for index in range(len(exercise.asks)))
    return stacked(prompt(exercise, ink, reveal=True), *parts, behind(exercise, ink))
