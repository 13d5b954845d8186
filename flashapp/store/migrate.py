"""Make or upgrade the schema with Alembic, in one transaction, after a backup."""

import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory

from flashapp.bundled import MIGRATIONS
from flashapp.errors import FlashappError
from flashapp.store.database import LOCK_WAIT_SECONDS, Database, explain
from flashapp.store.snapshot import unused_name, write_snapshot


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def refuse_newer(database: Database) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if (revision := database.revision()) and revision not in known:
        raise FlashappError(
            f"{database.path} was written by a newer version of flashapp (format {revision}) and "
            "has been left untouched. Upgrade flashapp to open it."
        )


def _use_wal(database: Database) -> None:
    # SQLite does not wait for the lock that this takes, and two first runs can meet here.
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            database.raw.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise explain(error, database.path) from None
            time.sleep(0.02)


def upgrade(database: Database, backups: Path, target: str = "head") -> None:
    refuse_newer(database)
    if revision := database.revision():
        write_snapshot(database, unused_name(backups, f"before-upgrade-{revision}"))
    _use_wal(database)
    config = _config()
    config.attributes["connection"] = database.sql
    with database.transaction():
        command.upgrade(config, target)
