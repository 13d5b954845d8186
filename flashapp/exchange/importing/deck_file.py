"""Write drafts into the learner's decks folder, as YAML that is sure to load."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from flashapp.deck_names import deck_order
from flashapp.decks import writer
from flashapp.decks.reader import MAX_FILE_MB, parse_deck
from flashapp.errors import FlashappError
from flashapp.exchange.importing.draft import Draft
from flashapp.exchange.importing.media import Media
from flashapp.exchange.remarks import Remarks
from flashapp.files import MEGABYTE, make_folder, write_atomic
from flashapp.study.collection import Collection
from flashapp.study.editing import draft_note, unused_deck_path

# The rest of the reader's limit is left for the learner's edits.
FILE_BYTES = MAX_FILE_MB * MEGABYTE * 3 // 4
_BATCH = 500

Entry = dict[str, writer.Value]


def _entry(draft: Draft, file_deck: str) -> Entry:
    return {**draft.keys, "deck": draft.deck if draft.deck != file_deck else "", "id": draft.id}


def _fault(entry: Entry) -> str:
    try:
        draft_note(entry)
    except FlashappError as error:
        # The mend that follows is for a deck file's author.
        return str(error).partition(";")[0].rstrip(".")
    return ""


class DeckWriter:
    """Whatever it puts on disk, it tells `undo` how to take back."""

    def __init__(
        self, collection: Collection, media: Media, remarks: Remarks, undo: ExitStack
    ) -> None:
        self._collection, self._media, self._remarks, self._undo = collection, media, remarks, undo
        self.written: set[str] = set()
        self.paths: list[Path] = []

    def write(
        self,
        drafts: list[Draft],
        name: str,
        earlier: Path | None,
        advance: Callable[[int, int], None],
    ) -> None:
        """Add to the `earlier` import's file if it can take them, or else start one."""
        decks = Counter(draft.deck for draft in drafts)
        rank = {deck: index for index, deck in enumerate(sorted(decks, key=deck_order))}
        drafts.sort(key=lambda draft: (rank[draft.deck], draft.order))
        roots = {deck.partition("::")[0] for deck in decks}
        name = roots.pop() if len(roots) == 1 else name
        path = earlier or unused_deck_path(self._collection, name)
        # A file that the learner has renamed may have a name unfit for a Markdown path.
        folder = path.with_name(re.sub(r"\W+", "-", path.stem) + "-media")
        usual = next((deck for deck, _ in decks.most_common() if not _deck_fault(deck)), name)
        cards = list(self._sound(drafts, usual, folder, advance))
        if cards and not (earlier and self._append(earlier, cards)):
            self._start(name, usual, [text for _, text in cards])
        self.written = {draft.id for draft, _ in cards}

    def _sound(
        self, drafts: list[Draft], deck: str, folder: Path, advance: Callable[[int, int], None]
    ) -> Iterator[tuple[Draft, str]]:
        """Each draft that the reader accepts, with its YAML."""
        for start in range(0, len(drafts), _BATCH):
            batch = drafts[start : start + _BATCH]
            for draft in batch:
                self._media.settle(draft, folder, self._undo)
            texts = [writer.card_text(_entry(draft, deck)) for draft in batch]
            faulty = parse_deck("".join(texts), Path("import")).faults
            for draft, text in zip(batch, texts, strict=True):
                if faulty and (cause := _fault(_entry(draft, deck))):
                    self._remarks.add(f"Left out. {cause}", draft.label)
                else:
                    yield draft, text
            advance(start, len(drafts))

    def _append(self, path: Path, cards: list[tuple[Draft, str]]) -> bool:
        try:
            original = path.read_bytes()
            before = parse_deck(original.decode(), path)
        except (OSError, UnicodeError):
            return False
        if before.faults or before.tags:
            return False
        text = writer.append_cards(before, [_entry(draft, before.deck) for draft, _ in cards])
        data = text.encode()
        if len(data) > FILE_BYTES:
            return False
        after = parse_deck(text, path)
        if after.faults or after.notes[: -len(cards)] != before.notes:
            return False
        if path.read_bytes() != original:  # saved from an editor meanwhile
            return False
        write_atomic(path, data, overwrite=True)
        self._undo.callback(write_atomic, path, original, overwrite=True)
        self.paths.append(path)
        return True

    def _start(self, name: str, deck: str, texts: list[str]) -> None:
        files: list[bytearray] = []
        for text in texts:
            if not files or len(files[-1]) > FILE_BYTES:
                files.append(bytearray(writer.deck_header(deck).encode()))
            files[-1] += text.encode()
        make_folder(self._collection.home.decks)
        for data in files:
            path = unused_deck_path(self._collection, name)
            write_atomic(path, bytes(data), overwrite=False)
            self._undo.callback(path.unlink, missing_ok=True)
            self.paths.append(path)


def _deck_fault(deck: str) -> str:
    return _fault({"front": "?", "back": "!", "deck": deck})
