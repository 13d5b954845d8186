"""The zip file of an .apkg or .colpkg. No name in it is ever used as a path."""

import json
import lzma
import re
import sqlite3
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import zstandard

from flashapp.errors import FlashappError
from flashapp.exchange.anki.protobuf import Message
from flashapp.files import MEGABYTE

MAX_COLLECTION_MB = 1024
MAX_MEDIA_FILE_MB = 100
MAX_MEDIA_MB = 16 * 1024

# Newest first: beside a newer one, collection.anki2 is a note that says to upgrade Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_LEAVES_FOLDER = re.compile(r"^(?:[/\\]|[A-Za-z]:[/\\])|(?:^|[/\\])\.\.(?:[/\\]|$)")
# RuntimeError is zipfile's word for a password or an unknown compression.
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


class DamagedPackage(Exception):
    """Its message is the cause; `open_archive` adds the file and the mend."""


def is_package(path: Path) -> bool:
    return path.suffix.lower() in (".apkg", ".colpkg", ".zip")


class Archive:
    def __init__(self, path: Path, file: zipfile.ZipFile) -> None:
        self._path, self._zip = path, file
        self._members = set(file.namelist())
        self._refuse_paths(self._members)
        name = next((name for name in _COLLECTIONS if name in self._members), None)
        if name is None:
            raise DamagedPackage("it holds no Anki collection")
        self._collection, self._zstd = name, name == _COLLECTIONS[0]
        self._refuse_size(file.getinfo(name).file_size, MAX_COLLECTION_MB, "its collection")
        self._refuse_size(sum(m.file_size for m in file.infolist()), MAX_MEDIA_MB, "its media")
        self._media = self._media_members()
        self._refuse_paths(set(self._media))
        self._media_read = 0

    def _refuse_paths(self, names: set[str]) -> None:
        if name := next(filter(_LEAVES_FOLDER.search, names), None):
            raise FlashappError(
                f"{self._path} holds {name[:80]!r}, a path that leaves its folder. Anki makes no "
                "such package, so nothing was imported. Ask for a fresh export."
            )

    def _refuse_size(self, size: int, limit_mb: int, what: str) -> None:
        if size > limit_mb * MEGABYTE:
            raise FlashappError(
                f"{self._path}: {what} unpacks to more than the limit of {limit_mb:,} MB, so "
                "nothing was imported. In Anki, export one deck at a time, or without media."
            )

    def _chunks(self, member: str, limit_mb: int, what: str) -> Iterator[bytes]:
        self._refuse_size(self._zip.getinfo(member).file_size, limit_mb, what)
        size = 0
        try:
            with self._zip.open(member) as raw:
                stream = zstandard.ZstdDecompressor().stream_reader(raw) if self._zstd else raw
                while chunk := stream.read(MEGABYTE):
                    self._refuse_size(size := size + len(chunk), limit_mb, what)
                    yield chunk
        except (*_ZIP_ERRORS, zstandard.ZstdError) as error:
            raise DamagedPackage(f"{what} cannot be unpacked: {error}") from None

    def _media_members(self) -> dict[str, str]:
        """The zip member that holds each media file, by the name that cards use."""
        if "media" not in self._members:
            return {}
        data = b"".join(self._chunks("media", MAX_MEDIA_FILE_MB, "its list of media"))
        try:
            if self._zstd:
                entries = enumerate(Message(data).parts[1])
                return {Message(entry).text(1): str(number) for number, entry in entries}
            return {str(name): member for member, name in json.loads(data or b"{}").items()}
        except (ValueError, AttributeError, RecursionError):
            raise DamagedPackage("its list of media cannot be read") from None

    def media(self, name: str) -> bytes | None:
        if (member := self._media.get(name)) not in self._members:
            return None
        data = b"".join(self._chunks(str(member), MAX_MEDIA_FILE_MB, f"the file {name[:80]!r}"))
        self._media_read += len(data)
        self._refuse_size(self._media_read, MAX_MEDIA_MB, "its media")
        return data

    def _unpack(self, path: Path) -> None:
        with path.open("wb") as out:
            for chunk in self._chunks(self._collection, MAX_COLLECTION_MB, "its collection"):
                if not out.tell():
                    if not chunk.startswith(b"SQLite format 3\0"):
                        raise DamagedPackage("its collection is not a database")
                    # The header's page size and count give the size before it is unpacked.
                    size = int.from_bytes(chunk[16:18]) * int.from_bytes(chunk[28:32])
                    self._refuse_size(size, MAX_COLLECTION_MB, "its collection")
                out.write(chunk)

    @contextmanager
    def collection(self) -> Iterator[sqlite3.Connection]:
        """A scratch copy of the package's database."""
        with tempfile.TemporaryDirectory(prefix="flashapp-") as folder:
            self._unpack(path := Path(folder, "collection"))
            with closing(sqlite3.connect(path)) as connection:
                connection.text_factory = lambda data: data.decode(errors="replace")
                connection.create_collation("unicase", _compare_caseless)
                try:
                    connection.execute("PRAGMA trusted_schema = OFF")
                    yield connection
                except sqlite3.Error as error:
                    raise DamagedPackage(f"its collection cannot be read: {error}") from None


def _compare_caseless(a: str, b: str) -> int:
    return (a.casefold() > b.casefold()) - (a.casefold() < b.casefold())


def _open_zip(path: Path) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(path)
    except _ZIP_ERRORS:
        raise DamagedPackage("it is cut short, or is not a zip archive") from None


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        with _open_zip(path) as file:
            yield Archive(path, file)
    except DamagedPackage as error:
        raise FlashappError(
            f"{path} is not a sound Anki package: {error}. Nothing was imported. "
            "Download it again, or export it again from Anki."
        ) from None
    except OSError as error:
        raise FlashappError(f"Cannot import {path}: {error.strerror or error}.") from None
