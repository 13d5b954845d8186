"""The keys of a deck file and the shape of their values."""

import difflib
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from flashapp.decks.yaml_tree import KeyPath

MAX_FIELD_CHARACTERS = 100_000

Text = Annotated[str, Field(max_length=MAX_FIELD_CHARACTERS)]
Name = Annotated[str, Field(max_length=500)]
Names = Annotated[list[Name], Field(max_length=200)] | Name
Texts = Annotated[list[Text], Field(max_length=25)] | Text


@with_config(ConfigDict(extra="forbid", title="Card"))
class CardEntry(TypedDict, total=False):
    id: Annotated[Name, Field(description="Ties the card to its history. Unique in its deck.")]
    front: Annotated[Text, Field(description="The question, in Markdown with $LaTeX$.")]
    back: Annotated[Text, Field(description="The answer, or the right choice.")]
    cloze: Annotated[Text, Field(description="Text with gaps: {{c1::answer::optional hint}}.")]
    live: Annotated[dict[str, Any], Field(description="A problem with new numbers each time.")]
    notes: Annotated[Text, Field(description="Shown under the answer.")]
    tags: Annotated[Names, Field(description="Added to the file's tags.")]
    deck: Annotated[Name, Field(description="Puts this card in another deck than the file's.")]
    reverse: Annotated[bool, Field(description="Also ask from back to front.")]
    typed: Annotated[bool, Field(description="The learner types the answer.")]
    accept: Annotated[Texts, Field(description="Other typed answers that are right.")]
    wrong: Annotated[Texts, Field(description="Wrong choices: makes it multiple choice.")]


@with_config(ConfigDict(extra="forbid", title="Deck"))
class DeckEntry(TypedDict, total=False):
    deck: Annotated[Name, Field(description="The deck's name; :: nests. Default: the file's name.")]
    tags: Annotated[Names, Field(description="Tags for every card in the file.")]
    cards: list[Any]


CARD = TypeAdapter(CardEntry)
DECK = TypeAdapter(DeckEntry)

_SYNONYMS = {
    **dict.fromkeys(("q", "question", "term", "prompt"), "front"),
    **dict.fromkeys(("a", "answer", "definition"), "back"),
    **dict.fromkeys(("choices", "options", "distractors"), "wrong"),
    **dict.fromkeys(("name", "title"), "deck"),
    **dict.fromkeys(("extra", "explanation"), "notes"),
}


def _unknown_key(key: str, value: Any, known: list[str]) -> str:
    likely = difflib.get_close_matches(_SYNONYMS.get(key, key), known, n=1)
    if likely:
        return f"unknown key '{key}'; did you mean '{likely[0]}'?"
    if value == "":
        return f"unknown key '{key}'; if it is part of the text before it, quote that text"
    return f"unknown key '{key}'; the keys are {', '.join(known)}"


def shape_faults(error: ValidationError, entry: type) -> Iterator[tuple[KeyPath, str]]:
    """One fault a key, in a card writer's words."""
    worst = {}
    for detail in sorted(error.errors(), key=lambda detail: "too_long" in detail["type"]):
        worst[str(detail["loc"][0])] = detail
    for key, detail in worst.items():
        kind = detail["type"]
        if kind == "extra_forbidden":
            cause = _unknown_key(key, detail["input"], list(entry.__annotations__))
        elif "too_long" in kind:
            unit = "characters" if kind == "string_too_long" else "entries"
            cause = f"'{key}' is over the limit of {detail['ctx']['max_length']:,} {unit}"
        elif kind.startswith("bool"):
            cause = f"'{key}' must be true or false"
        elif key == "live":
            cause = "'live' must hold the problem's keys, indented under it"
        elif key == "cards":
            cause = "'cards' must be a list; start each card with '- '"
        elif key in ("tags", "wrong", "accept"):
            cause = f"'{key}' must be a list of texts; quote any that holds ': ' or brackets"
        else:
            cause = f"'{key}' must be text, but reads as a list or mapping; put it in single quotes"
        yield (key,), cause


def json_schema() -> dict[str, Any]:
    """The format for editors, which read `1.10` and `no` as a number and a boolean."""

    def widen(node: Any) -> Any:
        if isinstance(node, list):
            return [widen(child) for child in node]
        if not isinstance(node, dict):
            return node
        wide = {key: widen(child) for key, child in node.items()}
        if node.get("type") == "string":
            wide["type"] = ["string", "number", "boolean", "null"]
        return wide

    card, deck = widen(CARD.json_schema()), widen(DECK.json_schema())
    card["oneOf"] = [{"required": keys} for keys in (["front", "back"], ["cloze"], ["live"])]
    cards = {"type": "array", "items": {"$ref": "#/$defs/card"}}
    deck["properties"]["cards"] = cards
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "flashapp deck",
        "$defs": {"card": card},
        "oneOf": [deck | {"required": ["cards"]}, cards],
    }
