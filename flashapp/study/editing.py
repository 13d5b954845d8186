"""Add and edit cards in their deck files."""

import codecs
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from flashapp.bundled import COURSE
from flashapp.deck_names import deck_name
from flashapp.decks import writer
from flashapp.decks.identity import Entry, match
from flashapp.decks.note import Note
from flashapp.decks.reader import MAX_FILE_MB, DeckFile, blame_shared_ids, parse_deck, read_deck
from flashapp.decks.writer import Value
from flashapp.errors import FlashappError
from flashapp.files import decode, make_folder, read_bytes, refuse_existing, replacing, write_atomic
from flashapp.store.cards import Card
from flashapp.store.daily import known_sources
from flashapp.store.notes import FILE_SPAN, decks_by_file, id_owners
from flashapp.study.collection import Collection
from flashapp.study.course_edits import is_built_in
from flashapp.study.sources import is_followed, read_rules

Fields = Mapping[str, Value]

DEFAULT_DECK = "My cards"
_EDITS_HEADER = """\
# Your versions of built-in cards. Each stands in for the course's card with the same id.
# Delete one to get the original back.
"""


class _Opened(NamedTuple):
    """A deck file, and its bytes when it was read; None if it is yet to be made."""

    file: DeckFile
    data: bytes | None

    def revised(self, text: str) -> DeckFile:
        return parse_deck(text, self.file.path, self.file.folder)

    def save(self, text: str) -> None:
        path = self.file.path
        mark = codecs.BOM_UTF8 if self.data and self.data.startswith(codecs.BOM_UTF8) else b""
        make_folder(path.parent)
        with replacing(path) as scratch:
            scratch.write_bytes(mark + text.encode(errors="replace"))
            if self.data is None:
                refuse_existing(path)
            elif path.read_bytes() != self.data:
                raise FlashappError(f"{path} has just been changed by another program. Try again.")


def _open(path: Path, folder: Path | None = None) -> _Opened:
    data = read_bytes(path, limit_mb=MAX_FILE_MB)
    file = parse_deck(decode(data, path), path, folder)
    if file.faults:
        raise FlashappError(f"Mend this first, in a text editor: {file.faults[0]}")
    return _Opened(file, data)


def _refuse_faults(file: DeckFile) -> None:
    if file.faults:
        cause = file.faults[0].cause
        raise FlashappError(f"{cause[0].upper()}{cause[1:]}.")


def fields_of(note: Note, file_tags: tuple[str, ...] = ()) -> dict[str, Value]:
    """A note as the keys that a form edits."""
    cloze = note.type == "cloze"
    return {
        "cloze": note.front if cloze else "",
        "front": "" if cloze else note.front,
        "back": note.back,
        "reverse": note.reverse,
        "typed": note.type == "typed",
        "accept": tuple(note.accept),
        "wrong": tuple(note.wrong),
        "notes": note.notes,
        "tags": tuple(tag for tag in note.tags if tag not in file_tags),
    }


def draft_note(fields: Fields) -> Note:
    """The note that these keys would make, or the reason that they make none."""
    if not any(fields.get(key) for key in ("front", "back", "cloze")):
        raise FlashappError("Write the card's text first.")
    file = parse_deck(writer.card_text(fields), Path("draft"))
    _refuse_faults(file)
    return file.notes[0]


def unused_deck_path(collection: Collection, name: str) -> Path:
    """A name for a new file in the learner's own decks folder."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:60] or "deck"
    rules, folder = read_rules(collection.database, collection.home), collection.home.decks
    if not is_followed(str(folder), rules):
        raise FlashappError(f"{folder} is unloaded. Load it again: flashapp load {folder}")
    paths = (folder / (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
    return next(path for path in paths if not path.exists() and is_followed(str(path), rules))


def _known_as(collection: Collection, deck: str) -> str:
    """The deck's name in the letter case that it already has."""
    wanted = deck_name(deck)
    return next((n for n in collection.deck_tree() if n.casefold() == wanted.casefold()), wanted)


def _refuse_shared_ids(collection: Collection, file: DeckFile, deck: str) -> None:
    source = known_sources(collection.database).get(str(file.path))
    blame_shared_ids(file, id_owners(collection.database, [deck], [source.id] if source else []))
    _refuse_faults(file)


def add_card(collection: Collection, deck: str, fields: Fields) -> Path:
    """Add a card to its deck's file, or to a new file. The next refresh picks it up."""
    deck = _known_as(collection, deck_name(deck) or DEFAULT_DECK)
    draft_note(fields)
    holding = decks_by_file(collection.database).items()
    paths = [Path(path) for path, decks in holding if deck in decks]
    if path := next((path for path in paths if not is_built_in(path) and path.exists()), None):
        opened = _open(path)
        own_deck = {} if opened.file.deck == deck else {"deck": deck}
        text = writer.append_cards(opened.file, [{**fields, **own_deck}])
    else:
        opened = _Opened(DeckFile(unused_deck_path(collection, deck)), None)
        text = writer.deck_header(deck) + writer.card_text(fields)
    after, before = opened.revised(text), opened.file
    if fields.get("id"):
        _refuse_shared_ids(collection, after, deck)
    _refuse_faults(after)
    if after.notes[:-1] != before.notes:
        raise FlashappError(f"The layout of {before.path} is unusual; add the card in an editor.")
    opened.save(text)
    return before.path


def _changed_outside(path: Path) -> FlashappError:
    return FlashappError(
        f"This card has been changed in {path} meanwhile, so nothing was written. "
        "Open the card again to see that version."
    )


def _index(file: DeckFile, card: Card) -> int:
    """Where the card is in the file now, provided that it still reads as it did."""
    if file.notes[(place := card.position % FILE_SPAN) : place + 1] == [card.note]:
        return place
    same = [index for index, note in enumerate(file.notes) if note == card.note]
    if not same:
        raise _changed_outside(file.path)
    return min(same, key=lambda index: abs(index - place))


def _find(collection: Collection, card: Card) -> tuple[_Opened, int, tuple[str, ...]]:
    """The learner's own file with the card in it, its index there, and the tags it inherits."""
    opened = _open(Path(card.path))
    inherited = opened.file.tags
    if not is_built_in(opened.file.path):
        return opened, _index(opened.file, card), inherited
    path = collection.home.course_edits
    data = read_bytes(path, limit_mb=MAX_FILE_MB) if path.exists() else None
    text = decode(data, path) if data else _EDITS_HEADER
    if card.note.id not in {note.id for note in parse_deck(text, path, COURSE).notes}:
        original = opened.file.places[_index(opened.file, card)]
        text = f"{text.rstrip()}\n\n{writer.copied_card(opened.file, original)}"
    edits = parse_deck(text, path, COURSE)
    if edits.faults:
        raise FlashappError(f"Mend this first, in a text editor: {edits.faults[0]}")
    return _Opened(edits, data), [note.id for note in edits.notes].index(card.note.id), inherited


def _refuse_live(card: Card) -> None:
    if card.note.live is not None:
        raise FlashappError(f"A live card is edited as YAML: run 'flashapp edit {card.name}'.")


def editable_fields(collection: Collection, card: Card) -> dict[str, Value]:
    _refuse_live(card)
    return fields_of(card.note, _find(collection, card)[2])


def edit_card(collection: Collection, card: Card, fields: Fields, deck: str = "") -> Path:
    """Change the keys that differ from the card's, and perhaps its deck. A refresh picks it up."""
    _refuse_live(card)
    opened, index, inherited = _find(collection, card)
    before, shown = opened.file, fields_of(card.note, inherited)
    if fields_of(before.notes[index], inherited) != shown:
        raise _changed_outside(before.path)
    wanted = fields_of(draft_note({**shown, **fields}), inherited)
    changes = {key: value for key, value in wanted.items() if value != shown[key]}
    if deck_name(deck) and (deck := _known_as(collection, deck)) != card.note.deck:
        changes["deck"] = "" if deck == before.deck else deck
    if not changes:
        return before.path
    after = opened.revised(writer.change_card(before, before.places[index], changes))
    if not after.faults and not card.note.id:
        old = [Entry(0, note, True) for note in before.notes]
        if match(old, [Entry(0, note) for note in after.notes]).get(index) != index:
            # Too little of it is left to know it by, so it gets an id to carry its history.
            changes["id"] = card.guid
            after = opened.revised(writer.change_card(before, before.places[index], changes))
    if "deck" in changes and not after.faults:
        _refuse_shared_ids(collection, after, deck)
    others = after.notes[:index] + after.notes[index + 1 :]
    if (
        after.faults
        or others != before.notes[:index] + before.notes[index + 1 :]
        or fields_of(after.notes[index], inherited) != wanted
    ):
        raise FlashappError(
            f"This card's YAML is unusual; change it in a text editor: {before.path}"
        )
    opened.save(after.text)
    return before.path


def remove_cards(collection: Collection, cards: Sequence[Card]) -> None:
    """Take these cards' notes out of their files. Their history stays in the collection."""
    by_file: dict[Path, dict[int, Card]] = {}
    for card in cards:
        by_file.setdefault(Path(card.path), {})[card.note_id] = card
    if any(map(is_built_in, by_file)):
        raise FlashappError("A built-in card cannot be deleted. Suspend it instead.")
    revisions = []
    for path, notes in by_file.items():
        opened = _open(path)
        file = opened.file
        gone = {_index(file, card) for card in notes.values()}
        after = opened.revised(writer.without_cards(file, [file.places[i] for i in sorted(gone)]))
        if after.faults or after.notes != [n for i, n in enumerate(file.notes) if i not in gone]:
            raise FlashappError(f"The layout of {path} is unusual; delete the card in an editor.")
        revisions.append((opened, after.text))
    for opened, text in revisions:
        opened.save(text)


@contextmanager
def opened_for_editor(collection: Collection, card: Card) -> Iterator[tuple[Path, int]]:
    """The file and line to edit. A built-in card is copied to the learner's file meanwhile."""
    try:
        opened, index, _ = _find(collection, card)
    except FlashappError:
        # A faulty file is just what an editor is for.
        path = collection.home.course_edits if is_built_in(Path(card.path)) else Path(card.path)
        faults = read_deck(path).faults
        yield path, faults[0].line if faults else 1
        return
    file, copied = opened.file, None
    if opened.data is None or decode(opened.data, file.path) != file.text:
        opened.save(file.text)
        copied = file.path.read_bytes()
    try:
        yield file.path, file.spans[file.places[index]].line
    finally:
        # An unchanged copy would only keep the course's later corrections out.
        if copied and file.path.exists() and file.path.read_bytes() == copied:
            if opened.data is None:
                file.path.unlink()
            else:
                write_atomic(file.path, opened.data, overwrite=True)
