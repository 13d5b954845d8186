"""`flashapp review`."""

import random

import click

from flashapp.cli.shared import open_collection, say, scope_options, start_tui
from flashapp.errors import FlashappError
from flashapp.store.database import DamagedDatabase


@click.command()
@scope_options
@click.option("--plain", is_flag=True, help="Line mode, for screen readers and pipes.")
@click.option("--cram", is_flag=True, help="Go through every card, leaving the schedule alone.")
@click.option("--more", type=click.IntRange(1, 10**6), help="Allow this many more new cards today.")
def review(deck: str | None, tag: str | None, plain: bool, cram: bool, more: int | None) -> None:
    """Study today's cards."""
    from flashapp.study.plan import allow_more_new
    from flashapp.study.review import Review, cram_cards

    with open_collection() as collection:
        scope = collection.scope(deck, tag)
        if more:
            allow_more_new(collection, scope, more)
        cards = cram_cards(collection, scope) if cram else None
        if not plain:
            start_tui(collection, lambda app: app.study(scope, cards))
            return
        from flashapp.cli.plain_review import PlainReview
        from flashapp.study.backups import back_up_daily

        try:
            keep = collection.settings.overall["backups_kept"]
            back_up_daily(collection.home, collection.today(), keep)
        except DamagedDatabase:
            raise
        except FlashappError as error:
            say(f"No backup was made today. {error}", err=True)
        PlainReview(Review(collection, scope, random.Random(), cards)).run()
