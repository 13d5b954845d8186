"""Read a deck file into notes, or into every fault that it has."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from flashapp.deck_names import deck_name
from flashapp.decks.note import Note
from flashapp.decks.schema import CARD, DECK, CardEntry, DeckEntry, shape_faults
from flashapp.decks.syntax import parse_leniently
from flashapp.decks.yaml_tree import KeyPath, Span, line_of, locate
from flashapp.files import UnreadableFile, read_text
from flashapp.text.cloze import ClozeError, gaps

MAX_FILE_MB = 64
MAX_GAPS = 200
MAX_DECK_LEVELS = 20

PathFaults = list[tuple[KeyPath, str]]

_GAP = re.compile(r"\{\{c\d+::")
_MISTYPED_GAP = re.compile(r"\{\{c\d+:(?!:)|(?<!\{)\{c\d+::|\{\{C\d+::")
_COMMON_KEYS = {"id", "notes", "tags", "deck"}
_KEYS = {
    "basic": _COMMON_KEYS | {"front", "back", "reverse"},
    "typed": _COMMON_KEYS | {"front", "back", "reverse", "typed", "accept"},
    "choice": _COMMON_KEYS | {"front", "back", "wrong"},
    "cloze": _COMMON_KEYS | {"cloze"},
    "live": _COMMON_KEYS | {"live"},
}


class Fault(NamedTuple):
    path: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


@dataclass
class DeckFile:
    """`notes` are the sound ones; `places` holds each one's path in the YAML."""

    path: Path
    text: str = ""
    folder: Path | None = None  # where live cards find their data, if not beside the file
    deck: str = ""
    tags: tuple[str, ...] = ()
    notes: list[Note] = field(default_factory=list)
    places: list[KeyPath] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    @cached_property
    def spans(self) -> dict[KeyPath, Span]:
        return locate(self.text)

    def blame(self, place: KeyPath, faults: Iterable[tuple[KeyPath, str]]) -> None:
        for inner, cause in faults:
            self.faults.append(Fault(self.path, line_of(self.spans, place + inner), cause))


class _BadCard(Exception):
    def __init__(self, faults: PathFaults) -> None:
        self.faults = faults


def split_tags(value: Sequence[str] | str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = re.split("[,;]" if re.search("[,;]", value) else r"\s", value)
    return tuple([tag for typed in value if (tag := " ".join(typed.split()))])


def _texts(value: list[str] | str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, [value] if isinstance(value, str) else value)))


def _deck(name: str) -> str:
    if name.count("::") >= MAX_DECK_LEVELS:
        raise _BadCard([(("deck",), f"decks nest past the limit of {MAX_DECK_LEVELS} levels")])
    return deck_name(name)


def _outside_code(pattern: re.Pattern[str], text: str) -> str | None:
    found = "{" in text and pattern.search(re.sub(r"`[^`]*`", "", text))
    return found[0] if found else None


def _cloze_faults(text: str) -> PathFaults:
    if slip := _outside_code(_MISTYPED_GAP, text):
        return [(("cloze",), f"{slip} starts no gap; write a gap like {{{{c1::this}}}}")]
    try:
        numbers = {gap.number for gap in gaps(text)}
    except ClozeError as error:
        return [(("cloze",), str(error))]
    if not numbers:
        return [(("cloze",), "a cloze needs a gap; mark one like {{c1::this}}")]
    if len(numbers) > MAX_GAPS or max(numbers) > 10**6:
        return [(("cloze",), f"a cloze is limited to {MAX_GAPS} gaps, numbered up to a million")]
    return []


def _live_title(live: dict[str, Any], folder: Path) -> str:
    from flashapp.problems.definition import LiveError, compile_live

    try:
        return compile_live(live, folder).title
    except LiveError as error:
        raise _BadCard([(("live", *path), cause) for path, cause in error.faults]) from None


def _note(raw: Any, file: DeckFile) -> Note:
    if type(raw) is not dict:
        raise _BadCard([((), "a card needs keys, as in '- front: ...' with 'back: ...' under it")])
    try:
        entry = CARD.validator.validate_python(raw)
    except ValidationError as error:
        raise _BadCard(list(shape_faults(error, CardEntry))) from None
    faults: PathFaults = []
    wrong = _texts(entry["wrong"]) if "wrong" in entry else ()
    front, back = entry.get("front", "").strip(), entry.get("back", "").strip()
    if "live" in entry:
        kind, front = "live", _live_title(entry["live"], file.folder or file.path.parent)
    elif "cloze" in entry:
        kind, front = "cloze", entry["cloze"].strip()
        faults += _cloze_faults(front)
    else:
        kind = "choice" if "wrong" in entry else "typed" if entry.get("typed") else "basic"
        if not (front and back):
            hint = "; for text with gaps, use the key 'cloze'" if "{{c" in front else "; add it"
            missing = [key for key, text in (("front", front), ("back", back)) if not text]
            faults += [((key,), f"the card has no '{key}' text{hint}") for key in missing]
        elif "{{c" in front and _outside_code(_GAP, front):
            faults.append((("front",), "for text with gaps, use the key 'cloze', and 'notes'"))
        for key in ("wrong", "accept") if kind != "basic" else ():
            if isinstance(entry.get(key), str) and ", " in entry[key]:
                cause = f"put the list in brackets, as in {key}: [a, b], or one text as ['a, b']"
                faults.append(((key,), cause))
        if kind == "choice" and (not wrong or len({back, *wrong}) <= len(wrong)):
            cause = "'wrong' needs one or more choices that differ from 'back' and each other"
            faults.append((("wrong",), cause))
    if not _KEYS[kind].issuperset(entry):
        for key in [key for key in entry if key not in _KEYS[kind] and entry[key]]:
            mend = {"accept": "add 'typed: true'", "back": "use 'notes'"}.get(key, "remove it")
            faults.append(((key,), f"'{key}' has no use on a {kind} card; {mend}"))
    if faults:
        raise _BadCard(faults)
    tags = file.tags
    if "tags" in entry:
        tags = tuple(dict.fromkeys(tags + split_tags(entry["tags"])))
    return Note(
        ("deck" in entry and _deck(entry["deck"])) or file.deck,
        kind,
        front,
        back,
        entry.get("id", "").strip() or None,
        tags,
        entry.get("notes", "").strip(),
        entry.get("reverse", False),
        wrong,
        _texts(entry["accept"]) if "accept" in entry else (),
        entry.get("live"),
    )


def _read_header(document: dict[str, Any], file: DeckFile) -> None:
    try:
        header = DECK.validate_python(document)
        file.deck = _deck(header.get("deck", "")) or file.deck
        file.tags = tuple(dict.fromkeys(split_tags(header.get("tags", ()))))
        if "cards" not in header:
            file.blame((), [((), "the file has no 'cards'; add that key, with a list under it")])
    except ValidationError as error:
        file.blame((), shape_faults(error, DeckEntry))
    except _BadCard as error:
        file.blame((), error.faults)


def parse_deck(text: str, path: Path, folder: Path | None = None) -> DeckFile:
    document, text, faults = parse_leniently(text)
    file = DeckFile(path, text, folder, deck_name(path.stem) or "Default")
    file.faults += [Fault(path, line, cause) for line, cause in faults]
    cards, root = document, KeyPath()
    if isinstance(document, dict):
        _read_header(document, file)
        cards, root = document.get("cards"), ("cards",)
    elif not isinstance(document, list) and not faults:
        what = "is empty" if document is None else "is not a deck"
        file.blame((), [((), f"the file {what}; start a card with '- front: ...'")])
    first_use: dict[tuple[str, str], KeyPath] = {}
    for index, raw in enumerate(cards if isinstance(cards, list) else ()):
        if raw == "":
            continue
        place = (*root, index)
        try:
            note = _note(raw, file)
        except _BadCard as error:
            file.blame(place, error.faults)
            continue
        if note.id and (first := first_use.setdefault((note.deck, note.id), place)) is not place:
            line = line_of(file.spans, (*first, "id"))
            cause = f"the id '{note.id}' is repeated from line {line}; give each card its own"
            file.blame(place, [(("id",), cause)])
            continue
        file.notes.append(note)
        file.places.append(place)
    file.faults.sort()
    return file


def read_deck(path: Path, folder: Path | None = None) -> DeckFile:
    try:
        return parse_deck(read_text(path, limit_mb=MAX_FILE_MB), path, folder)
    except UnreadableFile as error:
        return DeckFile(path, faults=[Fault(path, error.line, error.cause)])


def blame_shared_ids(file: DeckFile, owners: dict[tuple[str, str], str]) -> None:
    """An id is unique in its deck, which may span files. `owners` maps (deck, id) to a file."""
    for note, place in zip(file.notes, file.places, strict=True):
        if note.id and (owner := owners.get((note.deck, note.id))):
            cause = f"the id '{note.id}' is already used for this deck in {owner}; change one"
            file.blame(place, [(("id",), cause)])
    if not file.faults:
        owners.update({(note.deck, note.id): str(file.path) for note in file.notes if note.id})
