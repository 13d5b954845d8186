"""Backups: one a day by itself, more on request, and the way back from any of them."""

import glob
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from flashapp.decks.folders import deck_files
from flashapp.errors import FlashappError
from flashapp.files import make_folder, refuse_existing, replacing, write_atomic
from flashapp.scheduling.day import iso
from flashapp.store import snapshot
from flashapp.store.database import DamagedDatabase, Database, open_database
from flashapp.study.home import Home


def _own_files(home: Home) -> Iterator[tuple[str, bytes]]:
    decks = map(Path, deck_files(str(home.decks), trust_links=True))
    for path in (home.config, home.course_edits, *decks):
        if path.is_file():
            yield path.relative_to(home.folder).as_posix(), path.read_bytes()


def _write(home: Home, path: Path) -> Path:
    # A connection of its own, so that this can run beside a review.
    with closing(Database(home.database)) as database:
        database.revision()
        snapshot.write_snapshot(database, path, _own_files(home))
    return path


def back_up(home: Home, now: datetime, path: Path | None = None, *, force: bool = False) -> Path:
    if path is None or path.is_dir():
        path = snapshot.unused_name(path or home.backups, f"manual-{now:%Y-%m-%d-%H%M%S}")
    elif path.resolve() == home.database:
        raise FlashappError(f"{path} is the collection itself. Choose another name.")
    elif not force:
        refuse_existing(path)
    return _write(home, path)


def back_up_daily(home: Home, day: int, keep: int) -> None:
    """Make today's backup if there is none. Only daily ones are rotated."""
    path = home.backups / f"daily-{iso(day)}.db"
    if path.exists():
        return
    make_folder(home.backups)
    _write(home, path)
    earlier = [other for other in sorted(home.backups.glob("daily-*.db")) if other != path]
    with suppress(FileNotFoundError):  # another process may be tidying too
        # Scratch files are left by a process that was killed while backing up.
        stale = [p for p in home.backups.glob(".*.tmp") if p.stat().st_mtime < time.time() - 3600]
        for old in earlier[: max(0, len(earlier) + 1 - keep)] + stale:
            old.unlink()


def list_backups(home: Home) -> list[Path]:
    """Newest first."""
    return sorted(home.backups.glob("*.db"), key=lambda p: p.stat().st_mtime_ns, reverse=True)


def find_backup(home: Home, name: str | None) -> Path:
    """By path or by name; by default the latest that is not a restore's own safety copy."""
    if name is None:
        found = [path for path in list_backups(home) if not path.name.startswith("before-restore")]
        if not found:
            raise FlashappError(f"There is no backup in {home.backups}. Name a backup file.")
        return found[0]
    for path in (
        Path(name),
        home.backups / name,
        *home.backups.glob(f"*{glob.escape(Path(name).name)}.db"),
    ):
        if path.is_file():
            return path
    raise FlashappError(f"There is no backup '{name}'. 'flashapp restore --list' shows them.")


def _checked_copy(backup: Path, folder: Path) -> Database:
    """A sound copy of the backup in today's format. The backup itself is only read."""
    copy = folder / backup.name
    try:
        shutil.copyfile(backup, copy)
        with closing(Database(copy)) as database:
            if database.revision() is None:
                raise DamagedDatabase(copy, "it is empty")
            database.verify()
        return open_database(copy, folder / "scratch")
    except DamagedDatabase:
        cause = f"{backup} is damaged, or is not a flashapp backup. Choose another."
    except (FlashappError, OSError) as error:
        cause = str(error).replace(str(copy), str(backup))
    raise FlashappError(f"{cause} Nothing was restored.")


def _set_aside(home: Home, now: datetime) -> Path:
    """Keep a damaged database as it is, under a name that no restore will pick."""
    kept = snapshot.unused_name(home.backups / "damaged", f"collection-{now:%Y-%m-%d-%H%M%S}")
    for suffix in ("", "-wal"):
        if (path := Path(f"{home.database}{suffix}")).exists():
            with replacing(Path(f"{kept}{suffix}")) as scratch:
                shutil.copyfile(path, scratch)
    for suffix in ("-wal", "-shm"):
        Path(f"{home.database}{suffix}").unlink(missing_ok=True)
    return kept


def restore(home: Home, backup: Path, now: datetime) -> tuple[Path | None, list[Path]]:
    """Return where the present state was saved, and the missing files that were put back."""
    make_folder(home.backups)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(_checked_copy(backup, Path(folder))) as source,
    ):
        files, saved, sound = snapshot.take_files(source), None, False
        source.begin_lineage()
        if home.database.exists():
            name = snapshot.unused_name(home.backups, f"before-restore-{now:%Y-%m-%d-%H%M%S}")
            try:
                saved, sound = _write(home, name), True
            except DamagedDatabase:
                saved = _set_aside(home, now)
        put_back = []
        for relative, data in files:
            path = home.folder / relative
            ours = path.resolve().is_relative_to(home.decks.resolve())
            if (ours or path in (home.config, home.course_edits)) and not path.exists():
                make_folder(path.parent)
                write_atomic(path, data, overwrite=False)
                put_back.append(path)
        if sound:
            with closing(Database(home.database)) as target:
                snapshot.copy(source, target)
        else:
            with replacing(home.database) as scratch, closing(Database(scratch)) as target:
                snapshot.copy(source, target)
    return saved, put_back
