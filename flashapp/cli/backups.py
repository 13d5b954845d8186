"""`flashapp backup`, `restore` and `log`."""

import sys
from datetime import datetime
from pathlib import Path

import click

from flashapp.cli.shared import force_option, open_collection, say
from flashapp.files import MEGABYTE, refuse_existing, replacing
from flashapp.study import backups
from flashapp.study.collection import local_time
from flashapp.study.home import Home
from flashapp.wording import counted

_PATH = click.Path(path_type=Path)


@click.command()
@click.option("-o", "--output", type=_PATH, help="A file or folder; by default, backups/.")
@force_option
def backup(output: Path | None, force: bool) -> None:
    """Back up your history, settings and own deck files."""
    with open_collection() as collection:
        path = backups.back_up(collection.home, collection.clock(), output, force=force)
    say(f"Backed up to {path}")


@click.command()
@click.argument("name", required=False, metavar="[BACKUP]")
@click.option("--list", "listing", is_flag=True, help="Show the backups, and restore nothing.")
def restore(name: str | None, listing: bool) -> None:
    """Go back to a backup; by default, the latest.

    The present state is backed up first. Deck files that have gone missing are put back, and
    none that exists is overwritten.
    """
    home = Home.find()
    if listing:
        for path in backups.list_backups(home):
            made, size = datetime.fromtimestamp(path.stat().st_mtime), path.stat().st_size
            say(f"{made:%Y-%m-%d %H:%M}  {size / MEGABYTE:6.1f} MB  {path.name}")
        say(f"{counted(len(backups.list_backups(home)), 'backup')} in {home.backups}")
        return
    chosen = backups.find_backup(home, name)
    saved, put_back = backups.restore(home, chosen, local_time())
    say(f"Restored {chosen}")
    for path in put_back:
        say(f"Put back {path}")
    if saved:
        say(f"The state before this is saved as {saved}")


@click.command()
@click.option("-o", "--output", type=_PATH, help="The CSV file; by default, standard output.")
@force_option
def log(output: Path | None, force: bool) -> None:
    """Write the whole review log as CSV."""
    from flashapp.exchange.review_log import write_log

    with open_collection() as collection:
        if output is None:
            write_log(collection, sys.stdout)
            return
        if not force:
            refuse_existing(output)
        with replacing(output) as scratch, scratch.open("w", encoding="utf-8", newline="") as out:
            rows = write_log(collection, out)
    say(f"Wrote {counted(rows, 'row')} to {output}")
