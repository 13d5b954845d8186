"""A live card once compiled: what to draw, show, work out and ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from flashapp.errors import FlashappError
from flashapp.problems.syntax import Node
from flashapp.problems.template import Template

KeyPath = tuple[str | int, ...]
Fault = tuple[KeyPath, str]


class LiveError(FlashappError):
    """Each fault is a key path inside `live:` and a cause."""

    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(f"{spell_path(path)}: {cause}" for path, cause in faults))
        self.faults = faults


def spell_path(path: KeyPath) -> str:
    return " > ".join(str(key + 1 if isinstance(key, int) else key) for key in ("live", *path))


class Expression(NamedTuple):
    tree: Node
    path: KeyPath
    names: frozenset[str]


class Wording(NamedTuple):
    template: Template
    path: KeyPath


class Binding(NamedTuple):
    section: str  # draw, givens or steps
    name: str
    expression: Expression
    note: Wording | None = None
    # The `require` conditions that can be tested as soon as this name has its value.
    requires: tuple[Expression, ...] = ()


class MistakeRule(NamedTuple):
    value: Expression
    name: str
    why: Wording
    when: Expression | None


class ChoiceRule(NamedTuple):
    text: Wording
    when: Expression | None
    otherwise: bool
    why: Wording | None


class PartRule(NamedTuple):
    path: KeyPath
    ask: Wording
    hint: Wording | None
    explain: Wording | None
    choices: tuple[ChoiceRule, ...] = ()
    answer: Expression | None = None
    also: tuple[Expression, ...] = ()  # other honest routes to the answer
    decimals: int | None = None
    digits: int = 3
    exact: bool = False
    unit: Wording | None = None
    mistakes: tuple[MistakeRule, ...] = ()

    def deciders(self) -> list[Expression]:
        """The expressions that settle the right answer."""
        return [self.answer] if self.answer else [c.when for c in self.choices if c.when]


class DataFile(NamedTuple):
    folder: Path
    file: str
    columns: tuple[str, ...]

    def resolve(self) -> Path:
        """Asked again at each read, since a link can change after the deck is loaded."""
        try:
            path = (self.folder / self.file).resolve()
            if not path.is_relative_to(self.folder.resolve()):
                cause = "lies outside the deck's folder; put the file beside the deck"
            elif not path.is_file():
                cause = "is not a file in the deck's folder"
            else:
                return path
        except (OSError, RuntimeError, ValueError):
            cause = "is not a path that can be opened"
        raise LiveError([(("data",), f"{self.file!r} {cause}")])


@dataclass(frozen=True, eq=False)
class LiveCard:
    title: str
    data: DataFile | None
    stories: tuple[Mapping[str, Any], ...]
    chain: tuple[Binding, ...]
    steps: Mapping[str, Binding]
    symbols: Mapping[str, str]
    text: Wording | None
    parts: tuple[PartRule, ...]
    working_digits: int  # the fewest that a learner may round an intermediate result to

    def steps_behind(self, expressions: Iterable[Expression]) -> list[Binding]:
        """The steps that these expressions rest on, in order."""
        wanted = {name for expression in expressions for name in expression.names}
        for step in reversed(list(self.steps.values())):
            if step.name in wanted:
                wanted |= step.expression.names
        return [step for step in self.steps.values() if step.name in wanted]
