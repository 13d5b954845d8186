"""Start and stop following deck files."""

import os
from collections.abc import Iterable
from pathlib import Path

from flashapp.deck_names import within
from flashapp.decks.folders import SUFFIXES, deck_files
from flashapp.errors import FlashappError
from flashapp.store.daily import known_sources
from flashapp.store.notes import decks_by_file
from flashapp.study.collection import Collection
from flashapp.study.sources import inside, is_followed, read_rules, standing_rules, write_rules


def _set(collection: Collection, paths: Iterable[str], on: bool) -> None:
    database, home = collection.database, collection.home
    with database.transaction():
        rules = read_rules(database, home)
        for path in paths:
            rules = {root: was for root, was in rules.items() if not inside(root, path)}
            if is_followed(path, rules) != on or path in standing_rules(home):
                rules[path] = on
        write_rules(database, home, rules)


def follow(collection: Collection, paths: Iterable[Path]) -> list[str]:
    """Return the paths as recorded. The next refresh reads them."""
    roots = []
    for path in paths:
        if not path.exists():
            raise FlashappError(f"{path} does not exist. Check the name.")
        if path.is_dir() and not any(deck_files(str(path))):
            raise FlashappError(f"{path} holds no .yaml deck files.")
        if not path.is_dir() and path.suffix.lower() not in SUFFIXES:
            mend = "For Anki packages and CSV files, use 'flashapp import'."
            raise FlashappError(f"{path} is not a .yaml deck file. {mend}")
        roots.append(str(path.resolve()))
    _set(collection, roots, True)
    return roots


def _files_of_deck(collection: Collection, name: str) -> list[str]:
    deck, paths = collection.scope(name).deck, []
    for path, decks in decks_by_file(collection.database).items():
        outside = [other for other in decks if not within(other, deck)]
        if len(outside) < len(decks):
            paths.append(path)
            if outside:
                raise FlashappError(
                    f"'{deck}' shares {path} with '{outside[0]}'. Unload that file, or suspend "
                    "the deck's cards in the browser."
                )
    return paths


def unfollow(collection: Collection, target: str) -> list[str]:
    """Stop following a file, a folder or a deck's files. The next refresh retires the cards."""
    database, home = collection.database, collection.home
    rules, path = read_rules(database, home), os.path.realpath(target)
    loaded = [file for file, source in known_sources(database).items() if source.stamp]
    if rules.get(path) or any(inside(file, path) for file in loaded):
        paths = [path]
    elif not (paths := [r for r, on in rules.items() if on and Path(r).name == target]):
        if Path(target).suffix.lower() in SUFFIXES:
            raise FlashappError(f"{target} is not loaded. 'flashapp due' lists the decks.")
        paths = _files_of_deck(collection, target)
        # A whole folder of the deck's files goes as one, so files added to it later stay out too.
        for root in (root for root, on in rules.items() if on and root != str(home.decks)):
            under = {file for file in loaded if inside(file, root)}
            if under and under <= set(paths):
                paths = [*(file for file in paths if file not in under), root]
    _set(collection, paths, False)
    return paths
