"""`flashapp problem`: show and grade a live card's problems."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import click

from flashapp.cli.shared import complete_id, json_option, open_collection, say
from flashapp.errors import FlashappError
from flashapp.problems.definition import LiveError, compile_live
from flashapp.problems.grading import Verdict, grade
from flashapp.problems.problem import Problem, make_problem
from flashapp.problems.reading import likely
from flashapp.study.live import live_card
from flashapp.text.terminal import plain


@click.command()
@click.argument("card_id", metavar="ID", shell_complete=complete_id)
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
    in_file = _Located(file, card_id) if file else None
    if in_file:
        card = in_file.card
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
            if in_file:
                raise in_file.refusal(error) from None
            mend = "'flashapp check FILE' gives the line."
            raise FlashappError(f"'{card_id}', seed {number}: {error}. {mend}") from None
        verdicts = grade(made, answers)
        if as_json:
            click.echo(json.dumps(_record(card_id, made, verdicts)))
        else:
            say("\n" * (number > first) + _page(card_id, made, answers, verdicts, solution))


class _Located:
    """A card in a deck file, whose faults can be given with their lines."""

    def __init__(self, path: Path, card_id: str) -> None:
        from flashapp.decks.reader import read_deck

        self.deck = read_deck(path)
        notes = zip(self.deck.notes, self.deck.places, strict=True)
        cards = {note.id: (note.live, place) for note, place in notes if note.id and note.live}
        if card_id not in cards:
            missing = f"{path} has no live card with the id '{card_id}'{likely(card_id, cards)}"
            raise FlashappError("\n".join(map(str, self.deck.faults)) or missing)
        live, self.place = cards[card_id]
        self.card = compile_live(live, path.parent)

    def refusal(self, error: LiveError) -> FlashappError:
        self.deck.blame((*self.place, "live"), error.faults)
        return FlashappError("\n".join(map(str, self.deck.faults)))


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
