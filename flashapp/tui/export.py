"""The dialog that exports cards for Anki."""

import os
import re
from contextlib import closing
from functools import partial
from pathlib import Path

from flashapp.deck_names import last_level
from flashapp.errors import FlashappError
from flashapp.study.collection import Collection, Scope
from flashapp.tui.app import FlashApp
from flashapp.tui.prompt import Confirm, Prompt


def _export(app: FlashApp, scope: Scope, path: Path, overwrite: bool) -> None:
    from flashapp.exchange.anki.export import HOW_TO_IMPORT, export_csv

    # This runs in a thread, which needs a connection of its own.
    with app.reporting(), closing(Collection(app.collection.home, app.collection.clock)) as own:
        done = export_csv(own, scope, path, overwrite=overwrite)
        message = "\n".join([done.summary(), *done.remarks.lines(2), HOW_TO_IMPORT])
        app.tell(message, "warning" if done.remarks.named else "information")


def export_dialog(app: FlashApp, scope: Scope) -> None:
    chosen: list[Path] = []

    def accept(typed: str) -> None:
        path = Path(os.path.expanduser(typed)).absolute()
        if not typed or os.path.isdir(path):
            raise FlashappError("Type a file's name, like deck.csv.")
        if not os.path.isdir(path.parent):
            raise FlashappError(f"There is no folder {path.parent}.")
        chosen.append(path if path.suffix else path.with_suffix(".csv"))

    def start(overwrite: bool) -> None:
        app.tell("Exporting…")
        app.run_worker(partial(_export, app, scope, chosen[0], overwrite), thread=True)

    def named(accepted: bool | None) -> None:
        if accepted and os.path.lexists(chosen[0]):
            question = Confirm(f"{chosen[0]} already exists. Replace it?")
            app.push_screen(question, lambda yes: start(True) if yes else None)
        elif accepted:
            start(False)

    name = re.sub(r"\W+", "-", last_level(scope.deck).lower()).strip("-") or "flashapp"
    question = f"Write {scope.deck or 'all decks'} to this CSV file:"
    suggestion = str(Path.cwd() / f"{name[:60]}.csv")
    app.push_screen(Prompt("Export for Anki", question, accept, suggestion), named)
