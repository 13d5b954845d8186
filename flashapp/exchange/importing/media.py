"""The pictures and sounds of imported cards, saved in a folder beside their deck file."""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import quote, unquote

from flashapp.decks.folders import SUFFIXES
from flashapp.errors import FlashappError
from flashapp.exchange.importing.draft import TEXT_KEYS, UNSETTLED, Draft
from flashapp.exchange.remarks import Remarks
from flashapp.files import make_folder

_REFERENCE = re.compile(rf"(?<=\]\(){UNSETTLED}([^()\s]*+)")
_DATA = re.compile(r"data:\w+/(\w{1,8})[^,]*;base64,(.*)", re.DOTALL)


def _file_name(name: str) -> str:
    """One that any system can hold, that is not hidden, and that is not taken for a deck."""
    safe = re.sub(r"[^\w.+-]", "_", name).encode()[-150:].decode(errors="ignore").strip(".")
    return f"{safe}.txt" if safe.lower().endswith(SUFFIXES) else safe or "file"


class Media:
    """`read` gives the bytes that the imported file holds under a name, or None."""

    def __init__(
        self, remarks: Remarks, read: Callable[[str], bytes | None] = lambda name: None
    ) -> None:
        self._remarks, self._read = remarks, read
        self._embedded: dict[str, bytes] = {}
        self._settled: dict[str, str] = {}
        self.saved = 0

    def path(self, source: str) -> str:
        """What to write in card text for now."""
        if embedded := _DATA.fullmatch(source):
            try:
                data = base64.b64decode(embedded[2])
                source = f"{hashlib.sha256(data).hexdigest()[:12]}.{embedded[1]}"
                self._embedded[source] = data
            except (binascii.Error, ValueError):
                source = "damaged-picture"
        return UNSETTLED + quote(source[:300], safe="", errors="replace")

    def settle(self, draft: Draft, folder: Path, undo: ExitStack) -> None:
        """Save the draft's media in `folder`, and point its text there."""

        def saved(reference: re.Match[str]) -> str:
            name = unquote(reference[1])
            if name not in self._settled:
                self._settled[name] = self._save(name, folder, undo)
            return f"{folder.name}/{self._settled[name]}"

        for key in TEXT_KEYS:
            if isinstance(text := draft.keys.get(key), str) and UNSETTLED in text:
                draft.keys[key] = _REFERENCE.sub(saved, text)

    def _save(self, name: str, folder: Path, undo: ExitStack) -> str:
        data = self._embedded.get(name) or self._read(name) or self._read(unquote(name))
        path = folder / _file_name(name)
        if data is None:
            self._remarks.add(f"Media that the file lacks; copy it into {folder}", path.name)
            return path.name
        if not folder.exists():
            make_folder(folder)
            undo.callback(folder.rmdir)
        try:
            # A file that was cut short by a kill differs too, so it is never taken for whole.
            while path.exists() and path.read_bytes() != data:
                mark = hashlib.sha256(path.name.encode() + data).hexdigest()[:8]
                path = folder / f"{mark}-{_file_name(name)}"
            if not path.exists():
                undo.callback(path.unlink, missing_ok=True)
                path.write_bytes(data)
        except OSError as error:
            raise FlashappError(f"Cannot write {path}: {error.strerror}.") from None
        self.saved += 1
        if path.suffix.lower() == ".svg":
            cause = "Drawings that are saved but not opened from here, as SVG can hold scripts"
            self._remarks.add(cause, str(path))
        return path.name
