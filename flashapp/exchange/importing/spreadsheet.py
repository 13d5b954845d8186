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


def _filled(row: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _unmerged(rows: Rows, text: str, path: Path, remarks: Remarks) -> Rows:
    """Quizlet quotes nothing, so marks that open on one card and close on another are text."""
    spanning = [
        line
        for line, row in zip(rows.lines, rows.cells, strict=True)
        if any("\t" in cell and ("\n" in cell or "\r" in cell) for cell in row)
    ]
    if spanning:
        bare = split_rows(text, path, separator="\t", quoted=False)
        if all(len(row) == len(bare.cells[0]) and _filled(row[:2]) == 2 for row in bare.cells):
            return bare
    for line in spanning:
        cause = "Quotation marks join several lines into one card; if they are several, remove them"
        remarks.add(cause, f"line {line}")
    return rows


def _rows(text: str, path: Path, remarks: Remarks) -> Rows:
    tabbed = path.suffix.lower() == ".tsv" and "\t" in text
    separator = "\t" if tabbed else detect_separator(text)
    try:
        rows = split_rows(text, path, separator="\t" if tabbed else None)
        if rows.separator == "\t" and '"' in text:
            rows = _unmerged(rows, text, path, remarks)
    except UnreadableFile:
        if separator != "\t" and (path.suffix.lower() == ".csv" or "\t" not in text):
            raise
        rows = split_rows(text, path, separator="\t", quoted=False)  # Quizlet quotes nothing
    if len(rows.cells) == 1 and text.count(";") > 1 and text.count(",") + text.count("\t") > 2:
        cause = "the cards are all on one line; export with a new line between cards"
        raise UnreadableFile(path, cause, rows.lines[0])
    return rows


def _is_below_cards(rows: Rows, index: int) -> bool:
    """Whether a row above this one is as full as a card's, which a title is not."""
    row = rows.cells[index]
    full = _filled(row)
    if sum(_key(cell) is not None for cell in row) < 3:  # two such words can be chance
        below = Counter(map(_filled, rows.cells[index + 1 : index + _TITLE_ROWS]))
        full = min([full, *(count for count, _ in below.most_common(1))])
    return any(_filled(above) >= max(full, 2) for above in rows.cells[:index])


def _header(rows: Rows, path: Path, remarks: Remarks) -> tuple[int, dict[str, int]] | None:
    """The index of the header row, and the column of each key."""
    for index, row in enumerate(rows.cells[:_TITLE_ROWS]):
        keys = [_key(cell) for cell in row]
        columns = {key: column for column, key in reversed(list(enumerate(keys))) if key}
        if "front" not in columns and "back" not in columns and keys[2:] and all(keys[2:]):
            columns |= {"front": 0, "back": 1} if not any(keys[:2]) else {}  # French, English, Tags
        whole = "front" in columns and (
            "back" in columns or "cloze" in row[columns["front"]].lower()
        )
        if _is_below_cards(rows, index):
            if whole:
                cause = "Taken for a card. If the row is the header, delete the rows above it"
                remarks.add(cause, f"line {rows.lines[index]}: {row[0][:60]}")
        elif whole:
            return index, columns
        elif _filled(row) > 1 and len(columns) > 1:
            cause = (
                "the header must name a front and a back column, or question and answer; "
                "if this row is a card, put such a header above it"
            )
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
    rows = _rows(text, path, remarks)
    if header := _header(rows, path, remarks):
        start, columns = header[0] + 1, header[1]
        width = len(rows.cells[header[0]])
        for line, row in zip(rows.lines[: header[0]], rows.cells, strict=False):
            if _filled(row) > 1:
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
