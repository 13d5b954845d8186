"""`flashapp export` and `import`."""

import gc
from pathlib import Path

import click

from flashapp.cli.progress import progress
from flashapp.cli.shared import force_option, open_collection, say, scope_options
from flashapp.wording import counted

REMARKS_SHOWN = 5


@click.command()
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="flashapp.csv",
    show_default=True,
    help="The CSV file to write.",
)
@click.option(
    "--variants",
    type=click.IntRange(1, 1000),
    default=5,
    show_default=True,
    help="How many problems to make of each live card.",
)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Include unedited notes from Anki. The file then adds notes and updates none.",
)
@scope_options
@force_option
def export(
    output: Path, variants: int, everything: bool, deck: str | None, tag: str | None, force: bool
) -> None:
    """Write cards as a CSV file for Anki.

    Anki imports it with no setting touched. Export again after an edit, and Anki updates the note.
    """
    from flashapp.exchange.anki.export import HOW_TO_IMPORT, export_csv

    with open_collection() as collection, progress("Exporting") as advance:
        scope = collection.scope(deck, tag)
        done = export_csv(
            collection,
            scope,
            output,
            variants=variants,
            overwrite=force,
            everything=everything,
            advance=advance,
        )
    say("\n".join([done.summary(), *done.remarks.lines(), HOW_TO_IMPORT]))


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--deck", metavar="DECK", default="", help="The deck, where the file names none.")
@click.option("-v", "--verbose", is_flag=True, help="List all that could not be carried over.")
def import_cards(file: Path, deck: str, verbose: bool) -> None:
    """Import from Anki, Quizlet or a spreadsheet.

    FILE is an .apkg or .colpkg package, whose reviews and due dates come along, or a .csv, .tsv or
    .txt file. Its cards become a YAML deck in your decks folder. Importing again adds what is
    new, and keeps your edits.
    """
    from flashapp.exchange.importing.run import import_file

    if gc.isenabled():  # millions of rows, and next to no cycles
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
    with open_collection() as collection:
        done = import_file(collection, file, deck=deck, progress=progress)
    if done.added:
        say(f"Imported {counted(done.added, 'note')} into {', '.join(map(str, done.paths))}")
    else:
        say("No new notes.")
    for count, noun, what in (
        (done.reviews, "review", "brought from Anki"),
        (done.media, "media file", "saved beside the deck"),
        (done.present, "note", "already here"),
        (done.deleted, "note", "not brought back: deleted or unloaded here"),
    ):
        if count:
            say(f"{counted(count, noun)} {what}.")
    lines = done.remarks.lines(None if verbose else REMARKS_SHOWN)
    if lines != done.remarks.lines():
        lines.append("To list them all, run this again with --verbose; it duplicates nothing.")
    for line in lines:
        say(line)
