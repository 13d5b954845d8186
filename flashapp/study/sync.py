"""Bring the stored notes into line with the deck files that changed, in one transaction."""

import os
from collections import defaultdict
from pathlib import Path

from flashapp.decks.identity import Entry, match
from flashapp.decks.note import Note
from flashapp.decks.reader import DeckFile, blame_shared_ids
from flashapp.store import notes as store
from flashapp.store.database import Database
from flashapp.store.notes import NoteWriter, StoredNote
from flashapp.store.words import index_source
from flashapp.study.course_edits import read_sources
from flashapp.study.home import Home
from flashapp.study.sources import Survey, SyncReport, read_rules, survey, write_rules
from flashapp.text.escape import printable


def synchronise(database: Database, home: Home, report: SyncReport) -> None:
    with database.transaction():
        _Sync(database, home, survey(database, home), report).run()


class _Sync:
    def __init__(self, database: Database, home: Home, found: Survey, report: SyncReport) -> None:
        self.database, self.home, self.found, self.report = database, home, found, report

    def ids(self, paths: list[str]) -> list[int]:
        return [self.found.known[path].id for path in paths if path in self.found.known]

    def read(self) -> dict[int, DeckFile]:
        """Record each changed file's stamp and faults, and return the sound ones."""
        found = self.found
        # A clash of ids is a fault that a change to the other file mends.
        retried = [p for p, s in found.known.items() if "is already used" in s.faults]
        paths = list(dict.fromkeys(found.changed + [p for p in retried if p in found.stamps]))
        files = dict(zip(paths, read_sources(list(map(Path, paths)), self.home), strict=True))
        decks = {note.deck for file in files.values() for note in file.notes if note.id}
        if decks:
            replaced = self.ids([*paths, *found.gone, *found.missing])
            owners = store.id_owners(self.database, decks, but=replaced)
            # Files that were loaded before keep their ids against a newcomer.
            for path in sorted(paths, key=lambda path: path in retried or path not in found.known):
                blame_shared_ids(files[path], owners)
        sound = {}
        for path, file in files.items():
            faults = "\n".join(
                " ".join(printable(str(fault)).splitlines()) for fault in file.faults
            )
            source = store.save_source(self.database, path, found.stamps[path], faults)
            if not faults:
                sound[source] = file
        return sound

    def run(self) -> None:
        database, found, report = self.database, self.found, self.report
        files = self.read()
        replaced = {*files, *self.ids(found.gone)}
        old = store.notes_of(database, replaced)
        new = [Entry(source, note) for source, file in files.items() for note in file.notes]
        continued = self.match(old, new, replaced)

        writer = NoteWriter(database)
        indexed: dict[int, list[tuple[int, Note]]] = defaultdict(list)
        for index, (source, note, _, _) in enumerate(new):
            place = store.position(source, len(indexed[source]))
            if was := continued.get(index):
                note_id = writer.keep(was, source, place, note)
            else:
                note_id = writer.add(source, place, note)
            indexed[source].append((note_id, note))
        writer.write()
        kept = {was.id for was in continued.values()}
        left = [stored for stored in old if stored.id not in kept]
        store.retire(database, [stored.id for stored in left])
        for source in replaced:
            index_source(database, source, indexed[source])
        for path in found.gone:
            store.save_source(database, path, None, "")
        self.hand_to_copies(left)
        self.forget_moved_roots()
        report.changed = True

    def match(
        self, old: list[StoredNote], new: list[Entry], replaced: set[int]
    ) -> dict[int, StoredNote]:
        """The stored note that each new one continues, by the new one's index."""
        found = self.found
        # An unloaded file still holds its cards: they have not left it for another.
        held = set(self.ids([path for path in found.gone if os.path.exists(path)]))
        unchanged = {(stored.source, stored.note[:5]) for stored in old}
        spare: list[StoredNote] = []
        if any((entry.source, entry.note[:5]) not in unchanged for entry in new):
            old = old + store.notes_of(self.database, self.ids(found.missing))
            # A retired note that was never studied is often the twin of one that was, left by a
            # paste before a cut. So it comes last, unless its whole file is being loaded again.
            back = replaced & {source.id for source in found.known.values() if not source.stamp}
            retired = store.retired_notes(self.database)
            studied = store.studied(self.database, (each.id for each in retired)) if retired else ()
            for each in retired:
                (old if each.id in studied or each.source in back else spare).append(each)
        continued: dict[int, StoredNote] = {}
        for stored in filter(None, (old, spare)):
            entries = [
                Entry(s.source, s.note, not s.retired and s.source not in held, s.guid)
                for s in stored
            ]
            rest = [index for index in range(len(new)) if index not in continued]
            for index, was in match(entries, [new[index] for index in rest]).items():
                continued[rest[index]] = stored[was]
        return continued

    def hand_to_copies(self, left: list[StoredNote]) -> None:
        """A card pasted into one file and only later cut from another takes its history along."""
        database = self.database
        with_history = store.studied(database, [stored.id for stored in left]) if left else set()
        originals: dict[tuple[str, str], StoredNote] = {
            _text(stored.note): stored for stored in left if stored.id in with_history
        }
        if not originals:
            return
        writer, copies = NoteWriter(database), []
        for copy in store.unstudied_with_front(database, {front for front, _ in originals}):
            if original := originals.pop(_text(copy.note), None):
                writer.keep(original._replace(retired=True), copy.source, copy.position, copy.note)
                copies.append(copy)
        store.discard(database, [copy.id for copy in copies])
        writer.write()
        for source in {copy.source for copy in copies}:
            stored = store.notes_of(database, [source])
            index_source(database, source, [(each.id, each.note) for each in stored])

    def forget_moved_roots(self) -> None:
        """Stop waiting for a missing file or folder once all its cards have turned up elsewhere."""
        found = self.found
        if found.missing and not store.notes_of(self.database, self.ids(found.missing)):
            rules = read_rules(self.database, self.home)
            kept = {root: on for root, on in rules.items() if root not in found.missing_roots}
            write_rules(self.database, self.home, kept)
            for path in found.missing:
                store.save_source(self.database, path, None, "")


def _text(note: Note) -> tuple[str, str]:
    return note.front, note.back + repr(note.live)
