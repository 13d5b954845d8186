"""A .csv, .tsv or .txt file as drafts."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from flashapp.deck_names import deck_name
from flashapp.decks.note import FORWARD
from flashapp.decks.reader import MAX_FILE_MB
from flashapp.decks.writer import Value
from flashapp.errors import FlashappError
from flashapp.exchange.anki.notes import note_id
from flashapp.exchange.anki.source import exported_as, is_source
from flashapp.exchange.anki.text import Layout
from flashapp.exchange.importing.draft import Draft, Origin, Original, digest, fields_digest
from flashapp.exchange.importing.media import Media
from flashapp.exchange.importing.row_ids import Row, RowIds
from flashapp.exchange.importing.spreadsheet import spreadsheet_cards
from flashapp.exchange.remarks import Remarks
from flashapp.files import UnreadableFile, read_text
from flashapp.tabular.rows import split_rows
from flashapp.text.escape import printable

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_MARKUP = re.compile(r"</(?:div|span|[biu])>|&nbsp;|<img src=|\[sound:|\w<br ?/?>\w")
LOOKS_LIKE_HTML = (
    "Text that looks like HTML is kept as typed. If it is formatting, delete the imported deck "
    "file, give this file a first line #html:true, and import it again"
)


def _read(path: Path) -> str:
    if path.suffix.lower() in _WORKBOOKS:
        raise FlashappError(f"{path} is a workbook. Save it as CSV UTF-8, and import that.")
    text = read_text(path, limit_mb=MAX_FILE_MB)
    if (at := text.find("\0")) >= 0:
        if at < 2 and text[at + 2 : at + 3] == "\0":
            raise UnreadableFile(path, "the text is UTF-16; save the file as UTF-8")
        line = len(re.findall(r"\r\n?|\n", text[:at])) + 1
        raise UnreadableFile(path, "the line holds a NUL character (code 0); delete it", line)
    return text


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
            fields = [field for field in layout.fields(row) if not is_source(field)]
            keys = {name: layout.cell(row, name) for name in ("deck", "guid")} | keys
            note_type = "" if any(fields[2:]) else layout.cell(row, "notetype")
            yield line, keys | {"fields": fields_digest(fields), "notetype": note_type}


def text_drafts(
    path: Path,
    row_ids: RowIds,
    type_names: Mapping[str, str],
    media: Media,
    remarks: Remarks,
    advance: Callable[[int, int], None],
) -> Iterator[Draft]:
    text = _read(path)
    layout = Layout(text, path, type_names)
    if layout.settings:
        cards = _anki_cards(text, path, layout, media, remarks)
    else:
        cards = spreadsheet_cards(text, path, remarks)
    maybe_html = "html" not in layout.settings and _MARKUP.search(text)
    found, lines = [], text.count("\n")
    for line, keys in cards:
        deck, guid = deck_name(printable(str(keys.pop("deck", "")))), str(keys.pop("guid", ""))
        front = str(keys.get("cloze") or keys.get("front", ""))
        texts = front, str(keys.get("back", "")), str(keys.get("notes", ""))
        found.append((line, keys, guid, deck, Row(digest(deck, front), digest(deck, *texts))))
        if maybe_html and any(map(_MARKUP.search, texts)):
            remarks.add(LOOKS_LIKE_HTML, f"line {line}")
        advance(line, lines)
    usual_deck, ids = row_ids.assign([row for _, _, guid, _, row in found if not guid])
    used = set()
    for line, keys, guid, deck, row in found:
        ident = note_id(guid) if guid else ids[row.whole]
        origins, own_note = (Origin(ident, FORWARD),), exported_as(guid)[0]
        fields, original = (
            str(keys.pop("fields", row.whole)),
            Original(guid, str(keys.pop("notetype", ""))),
        )
        draft = Draft(
            ident,
            deck or usual_deck,
            keys,
            origins,
            fields,
            f"line {line}",
            line,
            own_note,
            original if guid else None,
        )
        if ident in used:
            remarks.add("Left out. The row repeats an earlier one", draft.label)
        else:
            used.add(ident)
            yield draft
