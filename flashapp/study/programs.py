"""Hand a file to another program: the learner's editor, or the system's viewer."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from flashapp.errors import FlashappError

# A deck could name a script as its "image", so only these are ever opened.
_MEDIA = {
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".avif"),
    *(".mp3", ".ogg", ".oga", ".opus", ".wav", ".m4a", ".aac", ".flac", ".spx"),
    *(".mp4", ".webm", ".mov", ".mkv", ".avi", ".mpg", ".mpeg", ".ogv"),
}


def editor_command(path: Path, line: int) -> list[str]:
    fallback = "notepad" if os.name == "nt" else "nano" if shutil.which("nano") else "vi"
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR") or fallback
    command = shlex.split(chosen, posix=os.name != "nt")
    match Path(command[0]).stem.lower():
        case "code" | "codium" | "cursor":
            return [*command, "--wait", "--goto", f"{path}:{line}"]
        case "subl" | "zed" | "hx":
            return [*command, f"{path}:{line}"]
        case "notepad":
            return [*command, str(path)]
    return [*command, f"+{line}", str(path)]


def run_editor(path: Path, line: int) -> None:
    try:
        subprocess.run(editor_command(path, line), check=False)
    except (OSError, ValueError, IndexError) as error:
        raise FlashappError(
            f"Cannot start your editor ({error}). Set EDITOR, e.g. to nano."
        ) from None


def media_file(deck_file: str, reference: str) -> Path:
    folder = Path(deck_file).parent.resolve()
    path = (folder / reference).resolve()
    if not path.is_relative_to(folder):
        raise FlashappError(f"'{reference}' lies outside the deck's folder, so it is not opened.")
    if path.suffix.lower() not in _MEDIA:
        raise FlashappError(f"{path} is not a picture, sound or video that is safe to open.")
    if not path.is_file():
        raise FlashappError(f"{path} is missing.")
    return path


def open_media(deck_file: str, reference: str) -> None:
    path = media_file(deck_file, reference)
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener, quiet = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
            subprocess.Popen([opener, path], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        raise FlashappError(f"No viewer could be started. The file is {path}") from None
