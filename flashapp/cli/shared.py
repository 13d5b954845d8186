"""What most commands have in common."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from flashapp.deck_names import last_level
from flashapp.errors import FlashappError
from flashapp.study.collection import Collection
from flashapp.study.home import Home
from flashapp.study.sources import SyncReport
from flashapp.text.escape import printable

if TYPE_CHECKING:
    from flashapp.tui.app import FlashApp

F = TypeVar("F", bound=Callable[..., Any])

MAX_FAULTS_SHOWN = 20


def say(text: str = "", *, err: bool = False) -> None:
    """Print text that may have come from a deck."""
    click.echo(printable(text), err=err)


def report_problems(report: SyncReport) -> None:
    for line in report.notices + report.faults[:MAX_FAULTS_SHOWN]:
        say(line, err=True)
    if (more := len(report.faults) - MAX_FAULTS_SHOWN) > 0:
        say(f"... and {more} more; 'flashapp check FILE' lists them all.", err=True)
    if report.faults:
        say("Cards in a faulty file stay as they were last loaded.", err=True)


@contextmanager
def open_collection(*, refresh: bool = True) -> Iterator[Collection]:
    """The learner's collection, with changed deck files picked up."""
    with closing(Collection(Home.find())) as collection:
        if refresh:
            report_problems(collection.refresh())
        yield collection


def start_tui(collection: Collection, first: Callable[[FlashApp], object] | None = None) -> None:
    """Run the TUI. `first` opens a screen; leaving that screen then ends the program."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise FlashappError(
            "The full-screen interface needs a terminal. In a pipe or a script, use "
            "'flashapp review --plain', or see 'flashapp --help'."
        )
    # Textual paints on a timer; at its usual 60 a second, a key waits up to 17 ms for it.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    from flashapp.tui.app import FlashApp

    app = FlashApp(collection, first)
    if parting := app.run():
        say(parting)
    if app.return_code:
        raise SystemExit(app.return_code)


def _completer(names: Callable[[Collection], Iterable[str]]) -> Callable[..., list[str]]:
    def complete(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
        if not Home.find().database.exists():
            return []
        with open_collection(refresh=False) as collection:
            found = [n for n in names(collection) if n.lower().startswith(typed.lower())]
        # A deck's names are a stranger's text, and bash puts a completion on the line unquoted.
        found = list(dict.fromkeys(" ".join(printable(name).split()) for name in found))
        if os.environ.get("_FLASHAPP_COMPLETE", "").startswith("bash"):
            return [re.sub(r"[^\w.-]", r"\\\g<0>", name) for name in found]
        return found

    return complete


def _ids(collection: Collection) -> Iterable[str]:
    from flashapp.store.notes import written_ids

    return written_ids(collection.database)


complete_id = _completer(_ids)
complete_deck = _completer(
    lambda collection: (re.sub(r"^\d+ ", "", last_level(deck)) for deck in collection.deck_tree())
)


def scope_options(command: F) -> F:
    command = click.option("--tag", metavar="TAG", help="Only cards with this tag.")(command)
    return click.option(
        "--deck",
        metavar="DECK",
        shell_complete=complete_deck,
        help="Only this deck and its subdecks.",
    )(command)


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
force_option = click.option("--force", is_flag=True, help="Replace a file that already exists.")
