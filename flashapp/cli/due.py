"""`flashapp due`."""

import json

import click

from flashapp.cli.shared import json_option, open_collection, say, scope_options
from flashapp.deck_names import last_level
from flashapp.study.exams import countdowns
from flashapp.study.plan import Plan


@click.command()
@scope_options
@json_option
def due(deck: str | None, tag: str | None, as_json: bool) -> None:
    """Count today's new and due cards.

    A deck's row is what studying that deck now would bring up, subdecks included. Decks share
    the daily limits, so the rows can add up to more than the total.
    """
    with open_collection() as collection:
        scope = collection.scope(deck, tag)
        plan = Plan(collection, scope.tag)
        total, tree = plan.counts(scope.deck), plan.tree(scope.deck)
        exams = [exam for exam in countdowns(collection, plan) if exam.deck in tree]
    if as_json:
        decks = [{"deck": name, **counts._asdict()} for name, counts in tree.items()]
        click.echo(json.dumps({**total._asdict(), "decks": decks}))
        return
    lines = [f"{'New':>5} {'Due':>5}  Deck"] if tree else []
    for name, counts in tree.items():
        depth = name.count("::") - scope.deck.count("::")
        lines.append(f"{counts.new:>5} {counts.due:>5}  {'  ' * depth}{last_level(name)}")
    lines += [f"{exam.deck}: {exam}." for exam in exams]
    say("\n".join([*lines, f"Today: {total.new} new, {total.due} due."]))
