"""Find the deck files in a folder."""

import os
from collections.abc import Iterator

SUFFIXES = (".yaml", ".yml")


def deck_files(folder: str, *, trust_links: bool = False) -> Iterator[str]:
    """Deck files at any depth, in name order. Hidden files and folders are passed over.

    A stranger's folder may link to anything, so links that leave it are passed over too.
    """
    inside = os.path.join(os.path.realpath(folder), "")
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=trust_links):
        real = os.path.realpath(parent) if trust_links else parent
        if real in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                path = os.path.join(parent, name)
                linked = not trust_links and os.path.islink(path)
                if not linked or os.path.realpath(path).startswith(inside):
                    yield path
