"""Anki's own library, as the judge of what we export and the maker of what we import."""

import time

from anki.collection import Collection, ExportAnkiPackageOptions, ImportCsvRequest

DAY = 86_400


class Anki:
    def __init__(self, folder):
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self.col = Collection(str(folder / "collection.anki2"))

    def close(self):
        self.col.close()

    def import_csv(self, path):
        """As the dialog does when nothing in it is touched."""
        metadata = self.col.get_csv_metadata(str(path), None)
        return self.col.import_csv(ImportCsvRequest(path=str(path), metadata=metadata)).log

    def notes(self, search=""):
        return [self.col.get_note(note) for note in sorted(self.col.find_notes(search))]

    def add(self, *fields, kind="Basic", deck="Deck", tags=()):
        note = self.col.new_note(self.col.models.by_name(kind))
        note.fields[: len(fields)], note.tags = fields, list(tags)
        self.col.add_note(note, self.col.decks.id(deck))
        return note

    def add_type(self, name, fields, *templates):
        models = self.col.models
        kind = models.new(name)
        for field in fields:
            models.add_field(kind, models.new_field(field))
        for number, (question, answer) in enumerate(templates):
            template = models.new_template(f"Card {number}") | {"qfmt": question, "afmt": answer}
            models.add_template(kind, template)
        models.add(kind)

    def answer(self, card, button):
        card.load()
        card.start_timer()
        time.sleep(0.002)  # a review's id is its millisecond
        self.col.sched.answerCard(card, button)
        card.load()

    def log(self, card, seconds, button, interval=1, factor=2500, kind=1):
        """A review in the past, which the library has no call for."""
        row = int(seconds * 1000), card.id, button, interval, factor, kind
        self.col.db.execute("INSERT INTO revlog VALUES (?, ?, -1, ?, ?, 0, ?, 4000, ?)", *row)

    def schedule(self, card, due_in, interval, factor=2500):
        card.type = card.queue = 2
        card.due, card.ivl, card.factor = self.col.sched.today + due_in, interval, factor
        self.col.update_card(card)

    def package(self, name="deck.apkg", legacy=False, scheduling=True):
        path = self.folder / name
        if name.endswith(".colpkg"):
            self.col.export_collection_package(str(path), include_media=True, legacy=legacy)
            self.col.reopen()
        else:
            options = ExportAnkiPackageOptions(
                with_scheduling=scheduling, with_media=True, legacy=legacy
            )
            self.col.export_anki_package(out_path=str(path), options=options, limit=None)
        return path
