"""The images and sounds that card text refers to. Nothing here reads a file."""

from urllib.parse import unquote

from flashapp.text.blocks import parse, walk
from flashapp.text.escape import printable

_SOUNDS = ("mp3", "ogg", "oga", "opus", "wav", "m4a", "aac", "flac", "spx")
_VIDEOS = ("mp4", "webm", "mov", "mkv", "avi", "mpg", "mpeg", "ogv")


def references(text: str, *, gap: int | None = None, reveal: bool = False) -> list[str]:
    """The path of each `![alt](path)`, once, in order; none from inside a hidden gap.

    The paths are a stranger's text: check that one stays in its folder before opening it.
    """
    if "![" not in text:
        return []
    found = (path for kind, _, path in walk(parse(text, gap, reveal)) if kind == "media")
    return list(dict.fromkeys(map(decoded, found)))


def decoded(path: str) -> str:
    """The path that `my%20cat.png` names."""
    return printable(unquote(path)).replace("\n", " ")


def kind(path: str) -> str:
    """One of image, sound and video."""
    extension = path.rpartition(".")[2].lower()
    return "sound" if extension in _SOUNDS else "video" if extension in _VIDEOS else "image"


def marker(alt: str, path: str) -> str:
    """What stands for the file in text: `[image: name]`."""
    name = alt if alt.strip() not in ("", kind(path)) else decoded(path).rpartition("/")[2]
    return f"[{kind(path)}: {name}]"
