"""`flashapp list`."""

import json
import shutil
from typing import Any

import click

from flashapp.cli.shared import json_option, open_collection, say, scope_options
from flashapp.scheduling.day import iso
from flashapp.store.cards import Card, find_cards
from flashapp.study.labels import one_line, standing
from flashapp.study.query import make_filter
from flashapp.wording import counted


def _record(card: Card) -> dict[str, Any]:
    note, state, (front, back) = card.note, card.state, card.sides
    return {
        "id": card.name,
        "deck": note.deck,
        "type": note.type,
        "front": front,
        "back": back,
        "tags": note.tags,
        "due": None if state.due is None else iso(state.due),
        "interval": state.interval,
        "ease": state.ease / 100,
        "reviews": state.reviews,
        "suspended": bool(card.suspended),
        "lapses": state.lapses,
        "leech": card.leech,
    }


@click.command("list", context_settings={"ignore_unknown_options": True})
@click.argument("query", nargs=-1)
@scope_options
@json_option
def list_cards(query: tuple[str, ...], deck: str | None, tag: str | None, as_json: bool) -> None:
    """List cards, or those that match QUERY.

    A query holds words, "a phrase", deck:NAME, tag:NAME, type:live, is:due, is:new, is:suspended,
    is:buried and is:leech. A minus before a term leaves out what it matches.
    """
    if unknown := [term for term in query if term.startswith("--")]:
        raise click.NoSuchOption(unknown[0])
    with open_collection() as collection:
        wanted = make_filter(collection, " ".join(query), collection.scope(deck, tag))
        cards = find_cards(collection.database, wanted)
    if as_json:
        click.echo(json.dumps([_record(card) for card in cards]))
        return
    width = min(40, max((len(card.name) for card in cards), default=0))
    room = max(30, shutil.get_terminal_size((200, 0)).columns - width - 23)
    lines = [
        f"{card.name:<{width}}  {card.note.type:<6}  {standing(card):<10}  {one_line(card, room)}"
        for card in cards
    ]
    say("\n".join([*lines, counted(len(cards), "card")]))
