"""Every fault of some deck files, live cards drawn many times included."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from flashapp.decks.folders import deck_files
from flashapp.decks.reader import DeckFile, Fault, blame_shared_ids, read_deck


def _draw_live_cards(file: DeckFile) -> None:
    for note, place in zip(file.notes, file.places, strict=True):
        if note.live is not None:
            from flashapp.problems.check import check_live
            from flashapp.problems.definition import compile_live

            file.blame((*place, "live"), check_live(compile_live(note.live, file.path.parent)))


def check_paths(paths: Iterable[Path]) -> Iterator[DeckFile]:
    owners: dict[tuple[str, str], str] = {}
    seen = set()
    for path in paths:
        found = [Path(name) for name in deck_files(str(path))] if path.is_dir() else [path]
        if not found:
            yield DeckFile(path, faults=[Fault(path, 1, "the folder holds no .yaml deck files")])
        for name in found:
            if name.resolve() not in seen:
                seen.add(name.resolve())
                file = read_deck(name)
                blame_shared_ids(file, owners)
                _draw_live_cards(file)
                file.faults.sort()
                yield file
