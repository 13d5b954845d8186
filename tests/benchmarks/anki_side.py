"""Anki's half of the comparison: one job on one collection, importing only what it needs.

It prints the job's own figure. The caller times the whole process.
"""

import sys
import time

from anki.collection import Collection, ImportCsvRequest


def load(collection, path):
    metadata = collection.get_csv_metadata(path, None)
    return len(collection.import_csv(ImportCsvRequest(path=path, metadata=metadata)).log.updated)


def due(collection):
    return collection.sched.deck_due_tree().review_count


def search(collection, *words):
    times = []
    for word in words:
        start = time.perf_counter()
        collection.find_cards(word)
        times.append(time.perf_counter() - start)
    return sorted(times)[len(times) // 2] * 1000


def export(collection, path):
    parts = dict.fromkeys(
        ("with_html", "with_tags", "with_deck", "with_notetype", "with_guid"), True
    )
    return collection.export_note_csv(out_path=path, limit=None, **parts)


def review(collection, answers):
    """Peak megabytes over a sitting."""
    collection.decks.select(collection.decks.id("Bench"))
    for _ in range(int(answers)):
        card = collection.sched.getCard()
        card.question(), card.answer()
        collection.sched.answerCard(card, 3)
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


if __name__ == "__main__":
    opened = Collection(sys.argv[2])
    print(globals()[sys.argv[1]](opened, *sys.argv[3:]))
    opened.close()
