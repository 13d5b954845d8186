"""Write a CSV file that Anki imports with no setting touched."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from flashapp.decks.note import Note
from flashapp.errors import FlashappError
from flashapp.exchange.anki.fields import FieldWriter
from flashapp.exchange.anki.originals import Originals
from flashapp.exchange.anki.source import row_guid, write_source
from flashapp.exchange.importing.draft import Original, fields_digest, label
from flashapp.exchange.remarks import Remarks
from flashapp.files import refuse_existing, replacing
from flashapp.store.cards import notes_matching
from flashapp.store.daily import known_sources
from flashapp.store.imports import notes_by_guid
from flashapp.store.notes import StoredNote
from flashapp.study.collection import Collection, Scope
from flashapp.study.query import make_filter
from flashapp.text.escape import printable
from flashapp.wording import counted

VARIANTS = 5
NOTE_TYPES = {
    "basic": "Basic",
    "reversed": "Basic (and reversed card)",
    "typed": "Basic (type in the answer)",
    "cloze": "Cloze",
}
HOW_TO_IMPORT = "In Anki, choose File > Import, pick this file and press Import."
_HEADER = """\
#separator:Comma
#html:true
#guid column:1
#notetype column:2
#deck column:3
#tags column:4
#if matches:{} current
"""
UPDATED = "Notes from Anki that were edited here; they replace the text, formatting and tags there"
BESIDE = "Notes from Anki that cannot update their original, so go in beside it; delete one there"
_FORMULA_SIGNS = ("=", "+", "-", "@")


@dataclass
class Exported:
    path: Path
    notes: int = 0
    live_cards: int = 0
    problems: int = 0
    unedited: int = 0  # notes from Anki that were left out
    adds_only: bool = False
    remarks: Remarks = field(default_factory=Remarks)

    def summary(self) -> str:
        frozen = f"{counted(self.problems, 'problem')} from {counted(self.live_cards, 'live card')}"
        including = f", including {frozen}" if self.live_cards else ""
        lines = [f"Wrote {counted(self.notes, 'note')} to {self.path}{including}."]
        if self.adds_only:
            lines.append("Anki will add the notes that it lacks, and change none that it has.")
        if self.unedited:
            lines.append(
                f"Left out {counted(self.unedited, 'note')} from Anki, not edited here, so that "
                "Anki keeps its own. For another collection, use 'flashapp export --all'."
            )
        return "\n".join(lines)


def _field(html: str) -> str:
    """Anki shows an entity as its character; a spreadsheet does not take it for a formula."""
    return f"&#{ord(html[0])};{html[1:]}" if html.startswith(_FORMULA_SIGNS) else html


@lru_cache(maxsize=4096)
def _tags_cell(tags: tuple[str, ...]) -> str:
    cell = " ".join("_".join(printable(tag).split()) for tag in tags)
    return f" {cell}" if cell.startswith(_FORMULA_SIGNS) else cell


def _deck_cells(decks: list[str]) -> dict[str, str]:
    """Anki reads a bare number as a deck's id, so that deck and its subdecks go one level down."""
    numbers = {deck for deck in decks if re.fullmatch(r"[0-9]+", deck)}
    cells = {}
    for deck in decks:
        name = printable(deck) or "Default"
        unfit = name.partition("::")[0] in numbers or name.startswith(_FORMULA_SIGNS)
        cells[deck] = f"flashapp::{name}" if unfit else name
    return cells


def _paths(collection: Collection) -> dict[int, str]:
    return {source.id: path for path, source in known_sources(collection.database).items()}


def exported_digests(collection: Collection, guids: Iterable[str]) -> set[tuple[str, str]]:
    """Each note's GUID, with the digest of each row that an export would now make of it."""
    paths, writer = _paths(collection), FieldWriter(0, Remarks())
    return {
        (stored.guid, fields_digest(map(_field, (row.front, row.back))))
        for stored in notes_by_guid(collection.database, guids)
        for row in writer.fields(stored.note, stored.guid, paths[stored.source], False)
    }


def _is_fit(guid: str) -> bool:
    """Anki takes a GUID letter for letter, so one that looks like a formula has no disguise."""
    return bool(guid) and guid.isprintable() and not guid.lstrip().startswith(_FORMULA_SIGNS)


def _ankis_guid(original: Original, note_type: str, note: Note, done: Exported) -> str:
    """Anki skips a row whose note has another type, which is harmless only if nothing is new."""
    fits = _is_fit(original.guid) and (done.adds_only or original.note_type == note_type)
    guid = original.guid if fits else ""
    if not (guid and done.adds_only):
        done.remarks.add(UPDATED if guid else BESIDE, label(note.deck, note.front))
    return guid


def _rows(
    collection: Collection,
    notes: list[StoredNote],
    originals: dict[str, Original],
    variants: int,
    done: Exported,
) -> Iterator[Sequence[tuple[str, ...]]]:
    paths = _paths(collection)
    names, decks = NOTE_TYPES | collection.settings.anki, _deck_cells(list(collection.decks()))
    writer = FieldWriter(variants, done.remarks)
    for stored in notes:
        note, rows = stored.note, list[tuple[str, ...]]()
        deck, tags = decks.get(note.deck, note.deck), _tags_cell(note.tags)
        renamed = deck != note.deck or tags != " ".join(note.tags)
        made = writer.fields(note, stored.guid, paths[stored.source], renamed)
        for kind, role, front, back, keys in made:
            cells = deck, tags, _field(front), _field(back)
            if keys and renamed:
                keys |= {"deck": note.deck, "tags": note.tags}
            source = "" if keys is None else write_source(keys, cells)
            guid = ""
            if not rows and (original := originals.get(stored.guid)):
                guid = _ankis_guid(original, names[kind], note, done)
            rows.append((guid or row_guid(stored.guid, role), names[kind], *cells, source))
        done.notes += len(rows)
        if note.type == "live" and rows:
            done.live_cards += 1
            done.problems += len(rows)
        yield rows


def export_csv(
    collection: Collection,
    scope: Scope,
    path: Path,
    *,
    variants: int = VARIANTS,
    overwrite: bool = False,
    everything: bool = False,
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> Exported:
    """Card text holds less than Anki's HTML, so a note that is as it came never updates Anki's.

    Such notes are left out. With `everything`, or with no others, they go in a file that just adds.
    """
    if path.suffix.lower() in (".apkg", ".colpkg", ".yaml", ".yml", ".db") or path.is_dir():
        raise FlashappError(
            f"The export is a CSV file, which {path} is not. Name it like deck.csv."
        )
    if not overwrite:
        refuse_existing(path)
    done = Exported(path)
    notes = notes_matching(collection.database, make_filter(collection, scope=scope))
    originals, unedited = Originals(collection.database).of(notes)
    done.adds_only = everything or len(unedited) == len(notes)
    if done.adds_only and not everything:
        # Anki knows a note that became several here by the first, and would add the others.
        unedited = {guid for guid in unedited if not _is_fit(originals[guid].guid)}
        unedited = unedited if len(unedited) < len(notes) else set()
    if unedited and not everything:
        notes, done.unedited = [each for each in notes if each.guid not in unedited], len(unedited)
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as out:
        out.write(_HEADER.format("keep" if done.adds_only else "update"))
        for index, rows in enumerate(_rows(collection, notes, originals, variants, done)):
            for row in rows:
                # Every cell is quoted. The csv module does the same a character at a time.
                out.write('"' + "\0".join(row).replace('"', '""').replace("\0", '","') + '"\n')
            advance(index, len(notes))
        if not done.notes:
            raise FlashappError("No card matches, so nothing was written. See 'flashapp list'.")
    return done
