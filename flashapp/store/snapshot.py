"""Whole copies of a collection. A snapshot is a collection with a table of files beside it."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from flashapp.files import make_folder, replacing
from flashapp.store.database import DamagedDatabase, Database, explain


def unused_name(folder: Path, stem: str) -> Path:
    make_folder(folder)
    names = (folder / (f"{stem}-{n}.db" if n > 1 else f"{stem}.db") for n in count(1))
    return next(name for name in names if not name.exists())


def copy(source: Database, target: Database) -> None:
    """One transaction on `target`, which other processes may have open."""
    try:
        source.raw.backup(target.raw)
    except sqlite3.Error as error:
        damaged = isinstance(explain(error, source.path), DamagedDatabase)
        raise explain(error, source.path if damaged else target.path) from None


def write_snapshot(database: Database, path: Path, files: Iterable[tuple[str, bytes]] = ()) -> None:
    # A damaged copy must never push a sound one out of the rotation.
    database.verify()
    with replacing(path) as scratch, closing(Database(scratch)) as snapshot:
        snapshot.rows("PRAGMA journal_mode = OFF")
        copy(database, snapshot)
        snapshot.rows("PRAGMA journal_mode = OFF")
        snapshot.rows("CREATE TABLE saved_files (name TEXT PRIMARY KEY, data BLOB)")
        for file in files:
            snapshot.rows("INSERT INTO saved_files VALUES (?, ?)", file)


def take_files(snapshot: Database) -> list[tuple[str, bytes]]:
    """Remove the table of files, leaving a plain collection, and return them."""
    snapshot.rows("CREATE TABLE IF NOT EXISTS saved_files (name, data)")
    files = snapshot.rows("SELECT name, data FROM saved_files")
    snapshot.rows("DROP TABLE saved_files")
    return files
