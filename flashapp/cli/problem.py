"""`flashapp problem`: show and grade a live card's problems."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import click

from flashapp.cli.shared import json_option, open_collection, say
from flashapp.errors import FlashappError
from flashapp.problems.definition import LiveCard, LiveError, compile_live
from flashapp.problems.grading import Verdict, grade
from flashapp.problems.problem import Problem, make_problem
from flashapp.problems.reading import likely
from flashapp.study.live import live_card
from flashapp.text.terminal import plain


@click.command()
@click.argument("card_id", metavar="ID")
@click.option("--seed", type=int, help="The first variant's number. Random by default.")
@click.option(
    "--count", type=click.IntRange(1, 100_000), default=1, metavar="K", help="How many variants."
)
@click.option("--answer", "answers", multiple=True, help="An answer to grade, one for each part.")
@click.option("--solution", is_flag=True, help="Show the worked solution too.")
@click.option(
    "--file", type=click.Path(path_type=Path), help="Take the card from this deck, loaded or not."
)
@json_option
def problem(
    card_id: str,
    seed: int | None,
    count: int,
    answers: tuple[str, ...],
    solution: bool,
    file: Path | None,
    as_json: bool,
) -> None:
    """Show a live card's problem, or grade answers to it. The schedule is not touched."""
    if answers and seed is None:
        raise FlashappError("Add --seed N, to say which variant the answer is for.")
    if file:
        card = _from_file(file, card_id)
    else:
        with open_collection() as collection:
            card = live_card(collection, card_id)
    if len(answers) > len(card.parts):
        parts = f"{len(card.parts)} part{'s' * (len(card.parts) > 1)}"
        raise FlashappError(f"'{card_id}' has {parts}, but {len(answers)} answers were given.")
    first = random.randrange(1_000_000) if seed is None else seed
    for number in range(first, first + count):
        try:
            made = make_problem(card, number)
        except LiveError as error:
            mend = "'flashapp check FILE' gives the line."
            raise FlashappError(f"'{card_id}', seed {number}: {error}. {mend}") from None
        verdicts = grade(made, answers)
        if as_json:
            click.echo(json.dumps(_record(card_id, made, verdicts)))
        else:
            say("\n" * (number > first) + _page(card_id, made, answers, verdicts, solution))


def _from_file(path: Path, card_id: str) -> LiveCard:
    from flashapp.decks.reader import read_deck

    deck = read_deck(path)
    cards = {note.id: note.live for note in deck.notes if note.id and note.live is not None}
    if card_id in cards:
        return compile_live(cards[card_id], path.parent)
    if deck.faults:
        raise FlashappError("\n".join(map(str, deck.faults)))
    raise FlashappError(f"{path} has no live card with the id '{card_id}'{likely(card_id, cards)}")


def _record(card_id: str, made: Problem, verdicts: list[Verdict]) -> dict[str, Any]:
    parts: list[dict[str, Any]] = [
        {
            "question": plain(part.question),
            "answer": plain(part.answer) if isinstance(part.answer, str) else part.answer,
            "low": part.low,
            "high": part.high,
            "choices": [plain(choice) for choice in part.choices],
            "mistakes": [
                {"value": mistake.value, "name": mistake.name, "why": plain(mistake.why)}
                for mistake in part.mistakes
            ],
            "hint": plain(part.hint),
        }
        for part in made.parts
    ]
    for part, verdict in zip(parts, verdicts, strict=False):
        part["correct"], part["feedback"] = verdict.correct, plain(verdict.feedback)
        part |= {"retry": verdict.retry, "carried": verdict.carried, "mistake": verdict.mistake}
    return {
        "id": card_id,
        "seed": made.seed,
        "prompt": plain(made.prompt),
        "givens": made.givens,
        "parts": parts,
        "solution": plain(made.solution),
    }


def _page(
    card_id: str, made: Problem, answers: Sequence[str], verdicts: list[Verdict], solution: bool
) -> str:
    blocks = [f"{card_id}, seed {made.seed}", plain(made.prompt)]
    for position, part in enumerate(made.parts):
        lines = [f"{position + 1}. " * (len(made.parts) > 1) + plain(part.question)]
        lines += [
            f"   {letter}) {plain(choice)}"
            for letter, choice in zip(ascii_lowercase, part.choices, strict=False)
        ]
        if position < len(verdicts):
            lines += [f"> {answers[position]}", plain(verdicts[position].feedback)]
        blocks.append("\n".join(lines))
    finished = len(verdicts) == len(made.parts) and not any(v.retry for v in verdicts)
    if solution or finished:
        blocks += ["Solution", plain(made.solution)]
    return "\n\n".join(filter(None, blocks))
