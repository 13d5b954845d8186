"""`flashapp stats`."""

import json

import click

from flashapp.cli.shared import json_option, open_collection, scope_options


@click.command()
@scope_options
@json_option
def stats(deck: str | None, tag: str | None, as_json: bool) -> None:
    """Show streak, retention, forecast, mastery and mistakes."""
    from dataclasses import asdict

    from flashapp.study.statistics import statistics

    with open_collection() as collection:
        figures = statistics(collection, collection.scope(deck, tag))
    if as_json:
        record = asdict(figures)
        for mistake in record["mistakes"]:
            del mistake["card_ids"]
        click.echo(json.dumps(record))
        return
    from rich.console import Console

    from flashapp.tui.stats_view import draw

    console = Console()
    console.print(draw(figures, console.width, "green"))
