"""`flashapp add` and `flashapp edit`."""

from collections.abc import Callable
from typing import Any

import click

from flashapp.cli.shared import (
    complete_deck,
    complete_id,
    open_collection,
    report_problems,
    say,
    start_tui,
)


def _card_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed([
        click.option("--front", help="The question."),
        click.option("--back", help="The answer."),
        click.option("--cloze", help="Text with {{c1::gaps}}, in place of a front and back."),
        click.option("--wrong", multiple=True, help="A wrong choice. Repeat for each."),
        click.option("--typed/--no-typed", default=None, help="The answer is typed."),
        click.option("--reverse/--no-reverse", default=None, help="Also ask from back to front."),
        click.option("--notes", help="Shown under the answer."),
        click.option("--tag", "tags", multiple=True, help="A tag. Repeat for each."),
        click.option("--deck", shell_complete=complete_deck, help="The card's deck."),
    ]):  # fmt: skip
        command = option(command)
    return command


def _given(options: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value not in (None, ())}


@click.command()
@click.argument("text", nargs=-1, metavar="[FRONT BACK]")
@_card_options
@click.option("--id", "ident", help="An id for the card, unique in its deck.")
def add(text: tuple[str, ...], deck: str | None, ident: str | None, **options: Any) -> None:
    """Add a card, here or in a form.

    With no text, a form with a preview opens. The card goes into its deck's file; a new deck
    gets a file in the data folder.
    """
    from flashapp.study.editing import add_card

    if len(text) > 2:
        raise click.UsageError('Put each side in quotes: flashapp add "the front" "the back"')
    keys = ("cloze",) if len(text) == 1 and "{{c" in text[0] else ("front", "back")
    fields = dict(zip(keys, text, strict=False)) | _given(options)
    order = ("front", "cloze", "back")
    fields = {key: fields[key] for key in order if key in fields} | fields
    with open_collection() as collection:
        if not fields:
            start_tui(collection, lambda app: app.add_cards(deck or ""))
            return
        path = add_card(collection, deck or "", {"id": ident or "", **fields})
        collection.refresh()
    say(f"Added to {path}.")


@click.command()
@click.argument("card_id", metavar="ID", shell_complete=complete_id)
@_card_options
@click.option("--form", is_flag=True, help="Edit in a form with a preview.")
def edit(card_id: str, deck: str | None, form: bool, **options: Any) -> None:
    """Edit a card, keeping its history.

    Options change just those parts. With none, $EDITOR opens at the card's line. Edits to
    built-in cards are kept in the data folder, so they outlast upgrades.
    """
    from flashapp.study.editing import edit_card, editable_fields, opened_for_editor
    from flashapp.study.programs import run_editor
    from flashapp.study.query import card_called

    with open_collection() as collection:
        card = card_called(collection, card_id, deck)
        if form:
            editable_fields(collection, card)
            start_tui(collection, lambda app: app.edit(card))
            return
        if fields := _given(options):
            say(f"Saved in {edit_card(collection, card, fields)}.")
        else:
            with opened_for_editor(collection, card) as (path, line):
                run_editor(path, line)
        report = collection.refresh()
    if report.changed:
        report_problems(report)
        if report.faults:
            raise SystemExit(1)
