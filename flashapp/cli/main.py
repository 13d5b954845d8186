"""The `flashapp` command. A subcommand's code is imported only when it runs."""

import importlib
from typing import Any

import click

from flashapp import __version__
from flashapp.errors import FlashappError

# Command name -> "module in this package:function".
COMMANDS = {
    "review": "review:review",
    "due": "due:due",
    "list": "listing:list_cards",
    "load": "decks:load",
    "unload": "decks:unload",
    "check": "decks:check",
    "problem": "problem:problem",
    "fit": "fit:fit",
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
        try:
            return super().invoke(ctx)
        except FlashappError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="flashapp")
def main() -> None:
    """Spaced-repetition flashcards for the terminal."""
