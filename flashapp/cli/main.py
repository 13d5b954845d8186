"""The `flashapp` command. A subcommand's code is imported only when it runs."""

import gc
import importlib
import io
import sys
from typing import Any

import click

from flashapp import __version__
from flashapp.errors import FlashappError
from flashapp.text.escape import printable

# Command name -> "module in this package:function".
COMMANDS = {
    "review": "review:review",
    "due": "due:due",
    "list": "listing:list_cards",
    "stats": "stats:stats",
    "quiz": "quiz:quiz",
    "add": "editing:add",
    "edit": "editing:edit",
    "load": "decks:load",
    "unload": "decks:unload",
    "check": "decks:check",
    "problem": "problem:problem",
    "fit": "fit:fit",
    "export": "anki:export",
    "import": "anki:import_cards",
    "backup": "backups:backup",
    "restore": "backups:restore",
    "log": "backups:log",
    "schema": "decks:schema",
    "completion": "completion:completion",
}


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(importlib.import_module(f"flashapp.cli.{module}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Commands make many objects and few cycles; collecting at the usual rate doubles a load.
        gc.set_threshold(200_000)
        try:
            return super().invoke(ctx)
        except FlashappError as error:
            raise click.ClickException(printable(str(error))) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{place}{error.strerror or error}.")) from None


@click.group(
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="flashapp")
@click.pass_context
def main(context: click.Context) -> None:
    """Spaced-repetition flashcards for the terminal.

    With no command, the home screen opens. Data lives in your user data folder, or under
    $FLASHAPP_HOME if that is set.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # cards are full of β̂ and √
    if context.invoked_subcommand is None:
        from flashapp.cli.shared import open_collection, start_tui

        with open_collection(refresh=False) as collection:
            start_tui(collection)
