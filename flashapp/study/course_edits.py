"""A learner's edits to built-in cards. They lie in the data folder, where upgrades cannot reach."""

from pathlib import Path

from flashapp.bundled import COURSE
from flashapp.decks.reader import DeckFile, read_deck
from flashapp.study.home import Home


def is_built_in(path: Path) -> bool:
    return path.is_relative_to(COURSE)


def read_sources(paths: list[Path], home: Home) -> list[DeckFile]:
    """Read deck files. In the course, an edited card stands in for the one with its id."""
    files = [read_deck(path) for path in paths]
    course = [file for file in files if is_built_in(file.path)]
    if course and home.course_edits.exists():
        edits = read_deck(home.course_edits, folder=COURSE)
        by_id = {note.id: note for note in edits.notes if note.id}
        for file in course:
            file.faults += edits.faults
            for index, note in enumerate(file.notes):
                if edited := by_id.get(note.id or ""):
                    tags = tuple(dict.fromkeys(file.tags + edited.tags))
                    file.notes[index] = edited._replace(deck=note.deck, tags=tags)
    return files
