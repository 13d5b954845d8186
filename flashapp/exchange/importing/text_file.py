"""A .csv, .tsv or .txt file as drafts."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from flashapp.deck_names import deck_name
from flashapp.decks.note import FORWARD
from flashapp.decks.reader import MAX_FILE_MB
from flashapp.decks.writer import Value
from flashapp.errors import FlashappError
from flashapp.exchange.anki.notes import note_id
from flashapp.exchange.anki.source import exported_as
from flashapp.exchange.anki.text import Layout
from flashapp.exchange.importing.draft import Draft, Origin, digest
from flashapp.exchange.importing.media import Media
from flashapp.exchange.importing.spreadsheet import spreadsheet_cards
from flashapp.exchange.remarks import Remarks
from flashapp.files import read_text
from flashapp.tabular.rows import split_rows
from flashapp.text.escape import printable

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def _anki_cards(
    text: str, path: Path, layout: Layout, media: Media, remarks: Remarks
) -> Iterator[tuple[int, dict[str, Value]]]:
    first_line = text.count("\n", 0, layout.end) + 1
    separator = layout.separator or None
    rows = split_rows(text[layout.end :], path, separator=separator, first_line=first_line)
    for line, row in zip(rows.lines, rows.cells, strict=True):
        if any("::image-occlusion:" in cell for cell in row):
            remarks.add("Left out. Image occlusion needs a picture on screen", f"line {line}")
        elif keys := layout.keys(row, media.path):
            yield line, {"deck": layout.cell(row, "deck"), "guid": layout.cell(row, "guid")} | keys


def text_drafts(
    path: Path,
    deck: str,
    type_names: Mapping[str, str],
    media: Media,
    remarks: Remarks,
    advance: Callable[[int, int], None],
) -> Iterator[Draft]:
    """A row with no GUID is known by its deck and front, and by its back too if fronts repeat."""
    if path.suffix.lower() in _WORKBOOKS:
        raise FlashappError(f"{path} is a workbook. Save it as CSV UTF-8, and import that.")
    text = read_text(path, limit_mb=MAX_FILE_MB)
    layout = Layout(text, path, type_names)
    if layout.is_anki:
        cards = _anki_cards(text, path, layout, media, remarks)
    else:
        cards = spreadsheet_cards(text, path, remarks)
    deck = deck or deck_name(printable(path.stem)) or "Default"
    found, lines = [], text.count("\n")
    for line, keys in cards:
        own_deck = deck_name(printable(str(keys.pop("deck", "")))) or deck
        front = str(keys.get("cloze") or keys.get("front", ""))
        found.append((line, keys, str(keys.pop("guid", "")), (own_deck, front)))
        advance(line, lines)
    backs = {(place, str(keys.get("back"))) for _, keys, _, place in found}
    uses, used = Counter(place for place, _ in backs), set()
    for line, keys, guid, place in found:
        back = [str(keys.get("back"))] if uses[place] > 1 else []
        ident = note_id(guid) if guid else f"row-{digest(*place, *back)}"
        origins, own_note = (Origin(ident, FORWARD),), exported_as(guid)[0]
        draft = Draft(ident, place[0], keys, origins, f"line {line}", line, own_note)
        if ident in used:
            remarks.add("Left out. The row repeats an earlier one", draft.label)
        else:
            used.add(ident)
            yield draft
