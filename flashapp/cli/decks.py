"""`flashapp load`, `unload`, `check` and `schema`."""

import json
from pathlib import Path

import click

from flashapp.bundled import COURSE
from flashapp.cli.shared import complete_deck, open_collection, report_problems, say
from flashapp.wording import counted

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("paths", nargs=-1, type=_PATH)
@click.option("--course", is_flag=True, help="Load the built-in course again, after an unload.")
def load(paths: tuple[Path, ...], course: bool) -> None:
    """Follow deck files or folders, where they lie.

    Later changes to them are picked up by every command.
    """
    from flashapp.store.notes import count_cards
    from flashapp.study.following import follow

    if not paths and not course:
        raise click.UsageError("Name a deck file or a folder, as in: flashapp load biology.yaml")
    with open_collection(refresh=False) as collection:
        roots = follow(collection, [*paths, *([COURSE] if course else [])])
        report = collection.refresh()
        report_problems(report)
        failed = False
        for root in roots:
            faulty = any(fault.startswith(root) for fault in report.faults)
            cards = counted(count_cards(collection.database, root), "card")
            say(f"Following {root}: {cards}" + (" until its faults are mended." if faulty else "."))
            failed |= faulty
    if failed:
        raise SystemExit(1)


@click.command()
@click.argument("path_or_deck", shell_complete=complete_deck)
def unload(path_or_deck: str) -> None:
    """Stop following a file, a folder or a deck.

    The files and the cards' history are kept, so loading them again carries on from here.
    """
    from flashapp.study.following import unfollow

    with open_collection(refresh=False) as collection:
        collection.refresh()
        paths = unfollow(collection, path_or_deck)
        report_problems(collection.refresh())
    for path in paths:
        back = "--course" if path == str(COURSE) else path
        say(f"Unloaded; the history is kept. To carry on: flashapp load {back}")


@click.command()
@click.argument("paths", nargs=-1, required=True, type=_PATH)
def check(paths: tuple[Path, ...]) -> None:
    """Report every fault in deck files, changing nothing.

    Live cards are drawn many times. The exit status is 1 if there is any fault.
    """
    from flashapp.decks.check import check_paths

    files = cards = faults = 0
    for file in check_paths(paths):
        files, faults = files + 1, faults + len(file.faults)
        cards += sum(len(note.answers()) for note in file.notes)
        for fault in file.faults:
            say(str(fault), err=True)
    if faults:
        say(f"{counted(faults, 'fault')} in {counted(files, 'file')}.", err=True)
        raise SystemExit(1)
    say(f"No faults: {counted(cards, 'card')} in {counted(files, 'file')}.")


@click.command()
def schema() -> None:
    """Print the deck format's JSON Schema, for editors."""
    from flashapp.decks.schema import json_schema

    click.echo(json.dumps(json_schema(), indent=2))
