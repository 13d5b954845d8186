"""Rows from a spreadsheet or Quizlet. Their cells are card text, as in a deck file."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from flashapp.decks.reader import split_tags
from flashapp.decks.writer import Value
from flashapp.exchange.anki.text import has_gap
from flashapp.exchange.remarks import Remarks
from flashapp.files import UnreadableFile
from flashapp.tabular.rows import Rows, detect_separator, split_rows
from flashapp.text.escape import printable

_TITLE_ROWS = 20
_HEADINGS = {
    "front": ("front", "question", "term", "word", "prompt", "cloze"),
    "back": ("back", "answer", "definition", "meaning", "translation"),
    "notes": ("note", "extra", "backextra", "explanation", "comment"),
    "tags": ("tag",),
    "deck": ("deck", "deckname"),
}
_KEY_OF = {name: key for key, names in _HEADINGS.items() for name in names}


def _key(heading: str) -> str | None:
    return _KEY_OF.get(re.sub(r"[\W_]", "", heading.lower()).removesuffix("s"))


def _rows(text: str, path: Path) -> Rows:
    tabbed = path.suffix.lower() == ".tsv" and "\t" in text
    separator = "\t" if tabbed else detect_separator(text)
    try:
        rows = split_rows(text, path, separator="\t" if tabbed else None)
    except UnreadableFile:
        if separator != "\t" and (path.suffix.lower() == ".csv" or "\t" not in text):
            raise
        rows = split_rows(text, path, separator="\t", quoted=False)  # Quizlet quotes nothing
    if len(rows.cells) == 1 and text.count(";") > 1 and text.count(",") + text.count("\t") > 2:
        cause = "the cards are all on one line; export with a new line between cards"
        raise UnreadableFile(path, cause, rows.lines[0])
    return rows


def _header(rows: Rows, path: Path) -> tuple[int, dict[str, int]] | None:
    """The index of the header row, and the column of each key."""
    for index, row in enumerate(rows.cells[:_TITLE_ROWS]):
        keys = [_key(cell) for cell in row]
        columns = {key: column for column, key in reversed(list(enumerate(keys))) if key}
        if "front" not in columns and "back" not in columns and keys[2:] and all(keys[2:]):
            columns |= {"front": 0, "back": 1} if not any(keys[:2]) else {}  # French, English, Tags
        if "front" in columns and ("back" in columns or "cloze" in row[columns["front"]].lower()):
            return index, columns
        filled = [cell for cell in row if cell.strip()]
        if len(filled) > 1 and len(columns) > 1:
            cause = "the header must name a front and a back column, or question and answer"
            raise UnreadableFile(path, cause, rows.lines[index])
    return None


def _is_continued(rows: Rows, index: int) -> bool:
    """Quizlet writes a definition's line breaks as they are."""
    row = rows.cells[index]
    return rows.separator == "\t" and len(row) == 1 and not has_gap(row[0])


def spreadsheet_cards(
    text: str, path: Path, remarks: Remarks
) -> Iterator[tuple[int, dict[str, Value]]]:
    """The line and keys of each card."""
    rows = _rows(text, path)
    if header := _header(rows, path):
        start, columns = header[0] + 1, header[1]
        width = len(rows.cells[header[0]])
        for line, row in zip(rows.lines[: header[0]], rows.cells, strict=False):
            if sum(bool(cell.strip()) for cell in row) > 1:
                remarks.add("Left out. The row is above the header", f"line {line}: {row[0][:60]}")
        for column, name in enumerate(rows.cells[header[0]]):
            held = any(row[column : column + 1] not in ([], [""]) for row in rows.cells[start:])
            if held and column not in columns.values():
                cause = "Left out. The column is none of front, back, notes, tags and deck"
                remarks.add(cause, name.strip() or f"column {column + 1}")
    else:
        used = sorted({column for row in rows.cells for column, cell in enumerate(row) if cell})
        start, columns = 0, dict(zip(("front", "back"), used, strict=False))
        width = max(columns.values(), default=0) + 1
    usual = Counter(map(len, rows.cells[start:])).most_common(1)
    index = start
    while index < len(rows.cells):
        row, line = [printable(cell).strip() for cell in rows.cells[index]], rows.lines[index]
        index += 1
        card = {key: "".join(row[column : column + 1]) for key, column in columns.items()}
        while not header and len(row) == 2 and index < len(rows.cells):
            if not _is_continued(rows, index):
                break
            card["back"] += "\n" + printable(rows.cells[index][0]).strip()
            remarks.add(
                "A line with no tab was added to the answer above", f"line {rows.lines[index]}"
            )
            index += 1
        if rest := list(filter(None, row[width:])):
            card["notes"] = "\n\n".join(filter(None, (card.get("notes"), *rest)))
            if header or len(row) > usual[0][0]:
                cause = (
                    "The row has extra cells, now its notes; quote a cell that holds a separator"
                )
                remarks.add(cause, f"line {line}: {card['front'][:60]}")
        if has_gap(card["front"]):
            notes = card.pop("back", ""), card.pop("notes", "")
            card |= {"cloze": card.pop("front"), "notes": "\n\n".join(filter(None, notes))}
        yield line, {**card, "tags": split_tags(card.get("tags", ""))}
