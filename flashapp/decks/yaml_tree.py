"""YAML as lists, mappings and text, with the slips that YAML itself would let pass."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

MAX_DEPTH = 32
MAX_ALIAS_CHARACTERS = 5_000_000

KeyPath = tuple[str | int, ...]
LineFault = tuple[int, str]

# YAML forbids these in a file. They cross the parser as private characters of equal length.
_SMUGGLED = {0x1B: 0xF001B, 0x07: 0xF0007}
_RESTORED = {private: code for code, private in _SMUGGLED.items()}

# An escape that YAML accepts, but that begins a LaTeX command.
_LATEX_ESCAPE = re.compile(
    r"\\\\|(\\(?:[abefvLPN][A-Za-z]+|(?:n(?:u|e|eq|abla|ot|otin|i|leq|geq)|"
    r"t(?:heta|au|imes|ext[a-z]*|ilde|op|o|an|anh|frac|riangle|herefore)|"
    r"r(?:ho|ight[a-z]*|angle|floor|ceil|[vV]ert|m))(?![A-Za-z])))"
)


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.fault = (line, cause)


class Span(NamedTuple):
    """Where a value stands: its key's line, and offsets in characters."""

    line: int
    key_start: int
    start: int
    end: int
    flow: bool


def events(text: str) -> Iterator[Any]:
    if "\x1b" in text:
        return _restored(events(text.translate(_SMUGGLED)))
    return iter(yaml.CBaseLoader(text).get_event, None)


def _restored(stream: Iterator[Any]) -> Iterator[Any]:
    for event in stream:
        if type(event) is ScalarEvent:
            event.value = event.value.translate(_RESTORED)
        yield event


def _scalar_fault(event: Any, text: str) -> str | None:
    start, end = event.start_mark.index, event.end_mark.index
    if event.tag:
        return f"YAML reads {event.tag} as a type, not as text; put the value in single quotes"
    if event.style == '"':
        for escape in _LATEX_ESCAPE.finditer(text, start, end):
            if escape[1]:
                return f"double quotes turn {escape[1]} into a control character; use single quotes"
    elif not event.style and text.startswith(" #", end):
        return (
            "YAML cuts the text at ' #'; quote the whole value, "
            "or put two spaces before a # that starts a comment"
        )
    return None


class _Anchors:
    """Anchored values, with a bound on how much text their aliases stand for."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.unused_on_text: dict[str, int] = {}
        self.expanded = 0

    def resolve(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if event.anchor not in self.values:
            cause = f"YAML reads *{event.anchor} as an alias; put the value in single quotes"
            raise Unreadable(line, cause)
        self.unused_on_text.pop(event.anchor, None)
        pending = [(self.values[event.anchor], depth)]
        while pending:
            value, level = pending.pop()
            self.expanded += 10 + (len(value) if isinstance(value, str) else 0)
            if self.expanded > MAX_ALIAS_CHARACTERS or level > MAX_DEPTH:
                limits = f"{MAX_ALIAS_CHARACTERS:,} characters or {MAX_DEPTH} levels"
                raise Unreadable(line, f"aliases expand past the limit of {limits}; use fewer")
            if not isinstance(value, str):
                inner = [*value, *value.values()] if isinstance(value, dict) else value
                pending += [(child, level + 1) for child in inner]
        return self.values[event.anchor]


def parse(text: str) -> tuple[Any, list[LineFault]]:
    """The document, or None for an empty one. Keys outside `live:` may be in any letter case."""
    faults: list[LineFault] = []
    anchors = _Anchors()
    documents: list[Any] = []
    stack: list[tuple[Any, str | None]] = []
    here: Any = documents
    key: str | None = None
    in_mapping = False
    card_depth = 3
    suspect = " #" in text or "\\" in text or "!" in text
    for event in events(text):
        kind = type(event)
        if kind is ScalarEvent:
            value = event.value
            if suspect and (cause := _scalar_fault(event, text)):
                faults.append((event.end_mark.line + 1, cause))
            if event.anchor:
                anchors.values[event.anchor] = value
                anchors.unused_on_text[event.anchor] = event.start_mark.line + 1
            if in_mapping and key is None:
                key = value.lower() if len(stack) <= card_depth else value
                if key in here:
                    cause = f"the key '{key}' is repeated; remove one, or start a card with '- '"
                    faults.append((event.start_mark.line + 1, cause))
                continue
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            value = here
            if in_mapping and "<<" in value and isinstance(value["<<"], dict):
                value.update(value.pop("<<") | value)
            here, key = stack.pop()
            in_mapping = type(here) is dict
        elif isinstance(event, yaml.NodeEvent):
            line = event.start_mark.line + 1  # type: ignore[union-attr]
            if in_mapping and key is None:
                cause = "YAML reads text that starts with {{ as a mapping; put it in single quotes"
                raise Unreadable(line, cause)
            if kind is not AliasEvent:
                if len(stack) >= MAX_DEPTH:
                    raise Unreadable(line, f"nested past the limit of {MAX_DEPTH} levels")
                if not stack:
                    if any(documents):
                        cause = "a file holds one deck; remove the '---' above, or use two files"
                        raise Unreadable(line, cause)
                    card_depth = 3 if kind is MappingStartEvent else 2
                stack.append((here, key))
                in_mapping = kind is MappingStartEvent
                here, key = {} if in_mapping else [], None
                if event.anchor:
                    anchors.values[event.anchor] = here
                continue
            value = anchors.resolve(event, len(stack))
        else:
            continue
        if in_mapping:
            here[key] = value
            key = None
        else:
            here.append(value)
    for name, line in anchors.unused_on_text.items():
        faults.append((line, f"YAML drops &{name} as an anchor; put the value in single quotes"))
    return next((document for document in documents if document != ""), None), faults


def locate(text: str) -> dict[KeyPath, Span]:
    """The place of every value in a document that parses, by its path of lower-case keys."""
    spans: dict[KeyPath, Span] = {}
    # For each open collection: its path, its next index (None in a mapping) and its waiting key.
    stack: list[list[Any]] = []
    end = 0
    for event in events(text):
        if isinstance(event, yaml.CollectionEndEvent):
            path = stack.pop()[0]
            if spans[path].flow:
                end = event.end_mark.index  # type: ignore[union-attr]
            spans[path] = spans[path]._replace(end=end)
            continue
        if not isinstance(event, yaml.NodeEvent):
            continue
        node: Any = event
        path, mark = (), node.start_mark
        if stack:
            parent, index, key = frame = stack[-1]
            if index is not None:
                path, frame[1] = (*parent, index), index + 1
            elif key is None:
                frame[2] = node
                continue
            else:
                path, mark, frame[2] = (*parent, key.value.lower()), key.start_mark, None
        elif () in spans and spans[()].end > spans[()].start:
            break
        start, end = node.start_mark.index, node.end_mark.index
        if getattr(node, "style", None) in ("|", ">"):
            end = start + len(text[start:end].rstrip())
        flow = bool(getattr(node, "flow_style", False))
        spans[path] = Span(mark.line + 1, mark.index, start, end, flow)
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append([path, None if isinstance(event, MappingStartEvent) else 0, None])
    return spans


def line_of(spans: dict[KeyPath, Span], path: KeyPath) -> int:
    """The line of `path`, or of the nearest value around it."""
    path = tuple(key.lower() if isinstance(key, str) else key for key in path)
    while path and path not in spans:
        path = path[:-1]
    return spans[path].line if path in spans else 1
