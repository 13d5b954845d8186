"""`flashapp quiz`."""

from __future__ import annotations

import random
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from flashapp.cli.progress import progress
from flashapp.cli.shared import complete_deck, force_option, open_collection, say, start_tui
from flashapp.errors import FlashappError
from flashapp.study.collection import Collection, Scope
from flashapp.study.quiz.request import (
    DEFAULT_QUESTIONS,
    MAX_MINUTES,
    MAX_QUESTIONS,
    MAX_SEED,
    Request,
    Rules,
)

if TYPE_CHECKING:
    from flashapp.tui.app import FlashApp

_MAX_VARIANTS = 10_000
_FOR_FILES = ("variants", "paper", "force")
_FOR_THE_SCREEN = ("exam", "minutes", "resume", "history")


@click.command()
@click.option(
    "-n",
    "--questions",
    type=click.IntRange(1, MAX_QUESTIONS),
    default=DEFAULT_QUESTIONS,
    metavar="N",
    show_default=True,
    help="How many questions.",
)
@click.option("--all", "every", is_flag=True, help="Every card once, as for a question bank.")
@click.option(
    "--deck",
    "decks",
    multiple=True,
    metavar="DECK",
    shell_complete=complete_deck,
    help="From this deck and its subdecks. Can be repeated.",
)
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="With this tag. Can be repeated.")
@click.option("--live", is_flag=True, help="Only generated problems.")
@click.option("--weak", is_flag=True, help="Favour the cards that you have missed lately.")
@click.option("--seed", type=click.IntRange(0, MAX_SEED), metavar="S", help="Repeat a quiz.")
@click.option("--title", default="", help="The quiz's title.")
@click.option("--exam", is_flag=True, help="Move back and forth, with marking at the end.")
@click.option(
    "--minutes", type=click.IntRange(1, MAX_MINUTES), metavar="M", help="An exam with a timer."
)
@click.option("--resume", is_flag=True, help="Go on with the latest unfinished quiz.")
@click.option("--history", is_flag=True, help="Show earlier quizzes and their results.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write a .pdf or .md with a separate key, a .json, or a Moodle .xml.",
)
@click.option(
    "--variants",
    type=click.IntRange(1, _MAX_VARIANTS),
    default=1,
    metavar="K",
    help="Versions to write, with the same skills and different numbers.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The PDF's page size.",
)
@force_option
@click.pass_context
def quiz(context: click.Context, /, output: Path | None, **chosen: Any) -> None:
    """Take a practice quiz, or write one for paper or Moodle. The schedule is not touched."""
    given = {n for n in chosen if context.get_parameter_source(n) != ParameterSource.DEFAULT}
    _refuse_clashes(given, output)
    with open_collection() as collection:
        request = Request(
            tuple(collection.scope(deck).deck for deck in chosen["decks"]),
            chosen["tags"],
            None if chosen["every"] else chosen["questions"],
            **{name: chosen[name] for name in ("live", "weak", "seed", "title")},
        )
        if output:
            _write(collection, request, output, **{name: chosen[name] for name in _FOR_FILES})
        elif not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise FlashappError(
                "Taking a quiz needs a terminal. In a pipe or a script, write one with -o quiz.md."
            )
        elif chosen["history"]:
            start_tui(collection, _show_history)
        else:
            rules = Rules(chosen["exam"] or bool(chosen["minutes"]), chosen["minutes"])
            _take(collection, request, rules, given)


def _refuse_clashes(given: set[str], output: Path | None) -> None:
    for name in _FOR_THE_SCREEN if output else _FOR_FILES:
        if name in given:
            mend = "a quiz on the screen; drop it or -o" if output else "a file; add -o quiz.pdf"
            raise click.UsageError(f"--{name} is for {mend}.")
    if {"every", "questions"} <= given or {"every", "weak"} <= given:
        raise click.UsageError("--all asks every card, so it goes with neither -n nor --weak.")
    for name in ("resume", "history"):
        if name in given and len(given) > 1:
            raise click.UsageError(f"--{name} goes with no other option.")


def _write(
    collection: Collection, request: Request, path: Path, variants: int, paper: str, force: bool
) -> None:
    from flashapp.exchange.quiz.job import Job
    from flashapp.exchange.quiz.saving import destinations, save
    from flashapp.study.quiz.quiz import build

    destinations(path, force=force)
    made = build(collection, request, random.Random())
    written = save(Job(made, variants, paper, progress), path, force=force)
    for notice in made.notices:
        say(notice, err=True)
    say(written)


def _show_history(app: FlashApp) -> None:
    from flashapp.tui.quiz.setup import QuizSetup

    app.push_screen(QuizSetup(Scope(), history=True))


def _take(collection: Collection, request: Request, rules: Rules, given: set[str]) -> None:
    from flashapp.study.quiz.quiz import build
    from flashapp.study.quiz.sitting import unfinished

    # With no options, any unfinished quiz is offered; with some, one begun by the same command.
    waiting = unfinished(collection, (request, rules) if given - {"resume"} else None)
    if "resume" in given and not waiting:
        raise FlashappError("No quiz is unfinished. 'flashapp quiz --history' shows earlier ones.")
    made = None if "resume" in given else build(collection, request, random.Random())

    def first(app: FlashApp) -> None:
        from flashapp.tui.quiz.flow import resume_or_start

        resume_or_start(app, waiting, made, rules, request)

    start_tui(collection, first)
