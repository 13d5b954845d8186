"""Import a file: all of it in one transaction, or nothing.

A kill cannot be caught, so the order matters: media, then the deck file, whole, then the history.
Whatever part of that is found done by the next run is not done again.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from flashapp.deck_names import deck_name
from flashapp.decks.folders import SUFFIXES
from flashapp.errors import FlashappError
from flashapp.exchange.anki.archive import is_package, open_archive
from flashapp.exchange.anki.export import exported_digests
from flashapp.exchange.anki.history import History, Target
from flashapp.exchange.anki.notes import package_drafts
from flashapp.exchange.anki.originals import Originals
from flashapp.exchange.anki.package import Package, anki_search
from flashapp.exchange.importing.deck_file import DeckWriter
from flashapp.exchange.importing.draft import Draft, Progress
from flashapp.exchange.importing.ledger import Ledger
from flashapp.exchange.importing.media import Media
from flashapp.exchange.importing.row_ids import RowIds
from flashapp.exchange.importing.text_file import text_drafts
from flashapp.exchange.remarks import Remarks
from flashapp.store.daily import known_sources
from flashapp.store.imports import large_cache, texts_in_use
from flashapp.study.collection import Collection

CHANGED = "Changed in the file since the first import; your version is kept"
NEW_SIBLING = (
    "Left out. The card is a gap or a reverse that its note here lacks; add that to the note, and "
    "import again for its reviews"
)
FROZEN = "Left out. The review is of one frozen problem, so its live card's schedule stands"


@dataclass
class Imported:
    """Counts are of notes, apart from `reviews` and `media`."""

    paths: list[Path] = field(default_factory=list)
    added: int = 0
    present: int = 0
    deleted: int = 0
    reviews: int = 0
    media: int = 0
    remarks: Remarks = field(default_factory=Remarks)


def _quiet(label: str) -> nullcontext[Callable[[int, int], None]]:
    return nullcontext(lambda done, total: None)


class _Import:
    def __init__(self, collection: Collection, path: Path, progress: Progress) -> None:
        self.collection, self.path, self.progress = collection, path, progress
        self.ledger, self.done = Ledger(collection.database), Imported()
        self.files = {s.id: Path(name) for name, s in known_sources(collection.database).items()}
        self.held_in: Counter[int] = Counter()  # notes that are here already, by source
        self.seen: list[Draft] = []  # the new ones without their text, to save memory
        self.present: set[str] = set()
        self.frozen: dict[int, str] = {}  # the label of each frozen problem, by Anki's card id

    def sort_out(self, drafts: Iterable[Draft], texts: set[tuple[str, ...]]) -> list[Draft]:
        """The drafts to add. `texts` are those of notes that count as present without an id."""
        new, deleted, deleted_from, changed, done = [], [], set(), [], self.done
        for draft in drafts:
            keys, cards = draft.keys, self.ledger.cards_of(draft)
            card = next((card for card in cards if not card.retired), None)
            self.seen.append(draft if card else draft._replace(keys={}))
            if card:
                done.present += 1
                self.held_in[card.source] += card.guid != draft.own_note
                self.present.add(draft.id)
                if card.type == "live":
                    self.frozen[draft.origins[0].row] = draft.label
                elif self.ledger.has_changed(draft):
                    changed.append((card.guid, draft))
            elif (
                draft.deck,
                keys.get("cloze") or keys.get("front"),
                keys.get("back", ""),
                keys.get("notes", ""),
            ) in texts:
                done.present += 1
            elif cards:
                deleted.append(draft)
                deleted_from.add(cards[0].source)
            else:
                new.append(draft)
        self.remark_on(changed)
        # Deleting an import's whole file is how a learner starts it afresh.
        if done.present or any(map(self.is_own_file, deleted_from)):
            done.deleted = len(deleted)
            return new
        return deleted + new

    def remark_on(self, changed: list[tuple[str, Draft]]) -> None:
        """A change that went out from here, in an export, is no news."""
        ours = exported_digests(
            self.collection, [guid for guid, draft in changed if draft.original]
        )
        for guid, draft in changed:
            if (guid, draft.digest) in ours:
                self.ledger.accept(draft)
            else:
                self.done.remarks.add(CHANGED, draft.label)

    def is_own_file(self, source: int) -> bool:
        return (
            self.files[source].parent == self.collection.home.decks and self.files[source].exists()
        )

    def add(self, drafts: list[Draft], media: Media, undo: ExitStack) -> dict[int, Target]:
        """Write and load the drafts. Return the card here for each of Anki's, by Anki's id."""
        writer, done = DeckWriter(self.collection, media, self.done.remarks, undo), self.done
        if drafts:
            sources = (source for source, notes in self.held_in.most_common() if notes)
            earlier = next((self.files[s] for s in sources if self.is_own_file(s)), None)
            with self.progress("Writing cards") as advance:
                writer.write(drafts, self.path.stem, earlier, advance)
            drafts.clear()
            with self.progress("Loading the deck") as advance:
                advance(0, len(writer.written))
                faults = self.collection.refresh().faults
            if clash := [f for f in faults if f.startswith(tuple(map(str, writer.paths)))]:
                raise FlashappError(f"Nothing was imported, because of this: {clash[0]}")
            self.ledger.look_again()
        done.paths, done.added, done.media = writer.paths, len(writer.written), media.saved
        with self.progress("Matching cards") as advance:
            targets = self.link(writer.written, advance)
        if not (done.added or done.present or done.deleted):
            found = "\n".join(done.remarks.lines(3))
            raise FlashappError(f"{self.path} holds no card that can be imported.\n{found}".strip())
        return targets

    def link(self, written: set[str], advance: Callable[[int, int], None]) -> dict[int, Target]:
        targets, originals, arrived = {}, Originals(self.collection.database), {}
        for index, draft in enumerate(self.seen):
            advance(index, len(self.seen))
            added = draft.id in written
            for origin in draft.origins:
                if card := self.ledger.link(draft, origin, added=added):
                    if origin.row and not card.retired:
                        targets[origin.row] = Target(card.id, origin.key)
                    if (
                        draft.original
                        and not draft.own_note
                        and (added or card.guid not in originals)
                    ):
                        arrived[card.guid] = draft.original
                elif origin.row and draft.id in self.present and origin.row not in self.frozen:
                    search = anki_search("cid", origin.row)
                    self.done.remarks.add(NEW_SIBLING, f"{draft.label} ({search})")
        originals.add(arrived)
        return targets

    def package(self, deck: str, undo: ExitStack) -> None:
        remarks = self.done.remarks
        with open_archive(self.path) as archive, archive.collection() as connection:
            package, media = Package(connection), Media(remarks, archive.media)
            with self.progress("Reading notes") as advance:
                new = self.sort_out(package_drafts(package, deck, media, remarks, advance), set())
            history = History(self.collection, package, self.ledger, remarks)
            targets = self.add(new, media, undo)
            with (
                self.progress("Bringing reviews") as advance,
                large_cache(self.collection.database),
            ):
                self.done.reviews = history.bring(targets, advance)
            for row, reviews in package.reviews(list(self.frozen)).items():
                for _ in (review for review in reviews if review.button):
                    remarks.add(FROZEN, self.frozen[row])

    def text(self, deck: str, undo: ExitStack) -> None:
        media, names = Media(self.done.remarks), self.collection.settings.anki
        row_ids = RowIds(self.collection.database, self.path, deck, self.collection.decks())
        with self.progress("Reading rows") as advance:
            drafts = text_drafts(self.path, row_ids, names, media, self.done.remarks, advance)
            new = self.sort_out(drafts, texts_in_use(self.collection.database))
        self.add(new, media, undo)


def import_file(
    collection: Collection, path: Path, *, deck: str = "", progress: Progress = _quiet
) -> Imported:
    """`deck` takes the cards for which the file names no deck, or Anki's `Default`."""
    if path.suffix.lower() in SUFFIXES:
        raise FlashappError(f"{path} is a deck file already. Use 'flashapp load {path}'.")
    with ExitStack() as undo:
        with collection.database.transaction():
            collection.refresh()
            job = _Import(collection, path, progress)
            (job.package if is_package(path) else job.text)(deck_name(deck), undo)
            job.ledger.save()
        undo.pop_all()
    return job.done
