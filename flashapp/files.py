"""Reading and writing users' files: bounded reads and atomic writes."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flashapp.errors import FlashappError

MEGABYTE = 1 << 20


class UnreadableFile(FlashappError):
    def __init__(self, path: Path, cause: str, line: int = 1) -> None:
        super().__init__(f"{path}:{line}: {cause}")
        self.cause, self.line = cause, line


def read_bytes(path: Path, *, limit_mb: int) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableFile(path, "this is not an ordinary file")
        if status.st_size > limit_mb * MEGABYTE:
            raise UnreadableFile(path, f"the file is over the limit of {limit_mb} MB; split it")
        return path.read_bytes()
    except OSError as error:
        raise UnreadableFile(path, f"cannot read the file: {error.strerror}") from None


def decode(data: bytes, path: Path) -> str:
    """UTF-8 text without its byte-order mark. Line ends stay as they are."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableFile(path, "the text is not UTF-8; save the file as UTF-8", line) from None


def read_text(path: Path, *, limit_mb: int) -> str:
    return decode(read_bytes(path, limit_mb=limit_mb), path)


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise FlashappError(f"{path} already exists. Choose another name, or pass --force.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path`, whole, if the block succeeds."""
    path = path.resolve()
    scratch = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if path.exists():
            scratch.chmod(stat.S_IMODE(path.stat().st_mode))
        scratch.replace(path)
    except OSError as error:
        raise FlashappError(f"Cannot write {path}: {error.strerror}. It is unchanged.") from None
    finally:
        if os.path.lexists(scratch):
            scratch.unlink()


def write_atomic(path: Path, data: bytes, *, overwrite: bool) -> None:
    if not overwrite:
        refuse_existing(path)
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FlashappError(f"Cannot make the folder {path}: {error.strerror}.") from None
