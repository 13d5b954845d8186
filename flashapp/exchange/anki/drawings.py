"""Inline SVG as pictures, which are saved like any other."""

import base64
import re

_SVG_TAG = re.compile(r"<svg\b([^<>]*+)>|</svg\s*+>", re.IGNORECASE)


def _picture(attributes: str, rest: str) -> str:
    namespace = "" if "xmlns=" in attributes else ' xmlns="http://www.w3.org/2000/svg"'
    data = base64.b64encode(f"<svg{namespace}{attributes}>{rest}".encode()).decode()
    # The drawing's own attributes may hide it or name it.
    return f'<img src="data:image/svg+xml;base64,{data}"{attributes}>'


def as_pictures(html: str) -> str:
    """One that holds a cloze gap stays, to be read as text: a picture would show the answer."""
    pieces, done, opened = [], 0, list[re.Match[str]]()
    for tag in _SVG_TAG.finditer(html):
        if tag[1] is not None:
            opened += [] if tag[1].endswith("/") else [tag]
        elif opened and (start := opened.pop()) and not opened:
            rest = html[start.end() : tag.end()]
            if "{{c" not in rest:
                pieces += [html[done : start.start()], _picture(start[1], rest)]
                done = tag.end()
    return "".join(pieces) + html[done:]
