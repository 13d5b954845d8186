"""One connection to a collection: its pragmas, transactions and failures.

SQLAlchemy takes longer to import than `flashapp due` takes to run. So it is attached to the
connection on first use, and the few queries that every start needs go through `rows`.
"""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from flashapp.errors import FlashappError

if TYPE_CHECKING:
    from sqlalchemy import Connection, Select, TableClause
    from sqlalchemy.engine import ExceptionContext

REVISION = "0003"
LOCK_WAIT_SECONDS = 60
TAG_SEPARATOR = "\x1f"
_ROWS_AT_ONCE = 500


class DamagedDatabase(FlashappError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged ({cause}) and has been left untouched. Run 'flashapp restore' to "
            "go back to the latest backup, or move the file away to start afresh."
        )


def explain(error: sqlite3.Error, path: Path) -> FlashappError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        mend = "Another program is holding it; close that program and try again."
    elif name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        mend = "The disk may be full; free some space and try again."
    elif name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        mend = "Make it and its folder writable, or set FLASHAPP_HOME to a folder that is."
    elif name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or "no such" in str(error):
        return DamagedDatabase(path, str(error))
    else:
        mend = "Please report this."
    return FlashappError(f"Cannot use {path}: {error}. What was saved before is safe. {mend}")


@lru_cache(maxsize=4096)
def _has_tag(tags: str, wanted: str) -> bool:
    """In any letter case. A tag `a::b` is also under `a`."""
    inside = wanted.casefold() + "::"
    return any(f"{tag}::".startswith(inside) for tag in tags.casefold().split(TAG_SEPARATOR))


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lineage: int | None = None
        try:
            self.raw = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        except sqlite3.Error as error:
            raise explain(error, path) from None
        self.raw.create_function("has_tag", 2, _has_tag, deterministic=True)

    def rows(self, sql: str, values: Sequence[Any] | Mapping[str, Any] = ()) -> list[Any]:
        try:
            return self.raw.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise explain(error, self.path) from None

    @cached_property
    def sql(self) -> Connection:
        from sqlalchemy import StaticPool, create_engine, event

        engine = create_engine(
            "sqlite://",
            creator=lambda: self.raw,
            poolclass=StaticPool,
            isolation_level="AUTOCOMMIT",
        )

        @event.listens_for(engine, "handle_error")
        def translate(context: ExceptionContext) -> None:
            if isinstance(context.original_exception, sqlite3.Error):
                raise explain(context.original_exception, self.path) from None

        connection = engine.connect()
        # With a transaction of its own open, SQLAlchemy leaves every commit to `transaction`.
        connection.begin()
        return connection

    def all(self, query: Select[*tuple[Any, ...]]) -> list[Any]:
        """A query's rows as plain tuples, which large results are much quicker to read as."""
        result = self.sql.execute(query)
        try:
            assert result.cursor is not None
            return list(result.cursor.fetchall())
        except sqlite3.Error as error:
            raise explain(error, self.path) from None
        finally:
            result.close()

    def insert(self, table: TableClause, columns: Sequence[str], rows: list[Any]) -> None:
        """Insert tuples, many to a statement, which takes about half the time of one each."""
        start = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES "
        marks = f"({', '.join('?' * len(columns))})"
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            batch = rows[first : first + _ROWS_AT_ONCE]
            values = tuple(chain.from_iterable(batch))
            self.sql.exec_driver_sql(start + ", ".join([marks] * len(batch)), values)

    def update(self, table: TableClause, columns: Sequence[str], rows: list[Any]) -> None:
        """Set `columns` from tuples whose last item is the row's id."""
        if rows:
            changes = ", ".join(f"{name} = ?" for name in columns)
            self.sql.exec_driver_sql(f"UPDATE {table.name} SET {changes} WHERE id = ?", rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and the only writer meanwhile. An inner block joins the outer one."""
        if self.raw.in_transaction:
            yield
            return
        _ = self.sql  # attaching rolls back, so it must come first
        self.rows("BEGIN IMMEDIATE")
        try:
            if self._lineage not in (None, self.rows("PRAGMA user_version")[0][0]):
                cause = "The collection has been restored from a backup, so this was not saved."
                raise FlashappError(f"{cause} Quit, and start flashapp again.")
            yield
            self.rows("COMMIT")
        finally:
            self.raw.rollback()

    def hold_lineage(self) -> None:
        """Refuse to write once a restore has replaced the rows, whose ids then mean other cards."""
        self._lineage = self.rows("PRAGMA user_version")[0][0]

    def begin_lineage(self) -> None:
        self.rows(f"PRAGMA user_version = {int.from_bytes(os.urandom(3)) + 1}")

    def revision(self) -> str | None:
        """The schema's revision; None for a database with nothing in it."""
        tables = {name for (name,) in self.rows("SELECT name FROM sqlite_master")}
        if not tables:
            return None
        found = "alembic_version" in tables and self.rows("SELECT * FROM alembic_version")
        if not found:
            raise DamagedDatabase(self.path, "it is not a flashapp collection")
        return str(found[0][0])

    def version(self) -> tuple[int, int]:
        """Differs from an earlier value if this process or another has written since."""
        return self.rows("PRAGMA data_version")[0][0], self.raw.total_changes

    def verify(self) -> None:
        (verdict,), *_ = self.rows("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise DamagedDatabase(self.path, verdict.splitlines()[-1])

    def recall(self, key: str, default: Any = None) -> Any:
        found = self.rows("SELECT value FROM meta WHERE key = ?", [key])
        return json.loads(found[0][0]) if found else default

    def remember(self, key: str, value: Any) -> None:
        self.rows("INSERT OR REPLACE INTO meta VALUES (?, ?)", [key, json.dumps(value)])

    def close(self) -> None:
        if "sql" in self.__dict__:
            self.sql.close()
        self.raw.close()


def open_database(path: Path, backups: Path) -> Database:
    """Open a collection, making or upgrading it first if need be."""
    if path.exists() and not path.stat().st_size and any(backups.glob("*.db")):
        raise DamagedDatabase(path, "it is empty")
    database = Database(path)
    try:
        database.rows("PRAGMA synchronous = FULL")
        database.rows("PRAGMA cache_size = -16000")  # in KB; a large load outgrows the usual 2 MB
        if database.revision() != REVISION:
            from flashapp.store.migrate import upgrade

            upgrade(database, backups)
        database.rows("PRAGMA foreign_keys = ON")
        database.hold_lineage()
    except BaseException:
        database.close()
        raise
    return database
