"""YAML syntax errors, put in a card writer's words, for every broken card at once."""

import re
from itertools import pairwise
from typing import Any

import yaml

from flashapp.decks.yaml_tree import MAX_DEPTH, LineFault, Unreadable, parse

_QUOTE = "put the whole value in single quotes"
_ITEM = re.compile(r"^( *)-(?:\s|$)", re.MULTILINE)
_GROUPED_DIGITS = re.compile(r"\b(?:wrong|accept): *\[[^]'\"\n]{0,500}\d,\d{3}\b")
_VALUE = re.compile(r"[\s-]*[\w-]+:[ \t]+(.*)")


def _mend(line: str, problem: str) -> str:
    value = found[1] if (found := _VALUE.match(line)) else ""
    if re.match(r"[ -]*\t", line):
        return "a tab is used for indentation; indent with spaces"
    if "depth" in problem or "nesting" in problem:
        return f"nested past the limit of {MAX_DEPTH} levels"
    if line.startswith("```"):
        return "this is a Markdown code fence, not YAML; remove it and the one that closes it"
    if value.startswith("{{"):
        return f"YAML reads text that starts with {{{{ as a mapping; {_QUOTE}"
    if "escape" in problem or "hexdecimal" in problem:
        return "a backslash inside double quotes is an escape; use single quotes"
    if "mapping values" in problem:
        if ": " in value or value.rstrip().endswith(":"):
            return f"the text holds ': ', which YAML reads as a new key; {_QUOTE}"
        return "this key does not line up with those above it; check its indentation and theirs"
    if "expected ':'" in problem:
        return "a key needs a colon and a space after it, as in 'back: text'"
    if "end of stream" in problem or "document indicator" in problem:
        return "a quote opens here and never closes; close it"
    if value.startswith("'"):
        return "the quotes end too soon; write an apostrophe inside single quotes twice ('it''s')"
    if value and value[0] in '"`@%*&!|>[]{}-?,':
        return f"YAML gives a leading {value[0]} a meaning of its own; {_QUOTE}"
    if "','" in problem:
        return "a bracket is left open, or text inside brackets needs single quotes"
    return f"YAML {problem}; check the indentation and the quotes here and just above"


def _explain(error: Exception, text: str) -> LineFault:
    if isinstance(error, Unreadable):
        return error.fault
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode().count(b"\n", 0, error.position) + 1
        return line, f"the control character U+{error.character:04X} is not allowed; remove it"
    assert isinstance(error, yaml.MarkedYAMLError)
    problem = error.problem or ""
    opened_earlier = re.search("expected ':'|end of stream|document indicator|','", problem)
    mark = (opened_earlier and error.context_mark) or error.problem_mark
    lines = text.splitlines() or [""]
    index = min(mark.line if mark else 0, len(lines) - 1)
    for near in range(max(0, index - 1), index + 1):
        if re.match(r"[\s-]*\xa0|[\s-]*\w+:\xa0", lines[near]):
            return near + 1, "a no-break space, as web pages have, stands for a space; retype it"
    return index + 1, _mend(lines[index], problem)


def _set_aside_broken_cards(text: str) -> tuple[str, list[LineFault]]:
    """Parse each card alone. Blank out the broken ones, keeping every line's number."""
    start = found.end() if (found := re.search(r"(?im)^cards:", text)) else 0
    items = list(_ITEM.finditer(text, start))
    starts = [item.start() for item in items if item[1] == items[0][1]]
    pieces = [text[a:b] for a, b in pairwise([0, *starts, len(text)])]
    faults, lines_before = [], 0
    for number, piece in enumerate(pieces):
        # The last card's piece may run on into top-level keys, and any may use another's anchor.
        card = re.split(r"(?m)^(?=\w+:)", piece, maxsplit=1)[0] if number else ""
        try:
            parse(card)
        except (yaml.YAMLError, Unreadable) as error:
            line, cause = _explain(error, card)
            alias = re.search(r"\*(\S+) as an alias", cause)
            if not (alias and f"&{alias[1]}" in text):
                faults.append((lines_before + line, cause))
                pieces[number] = f"{items[0][1]}-" + "\n" * card.count("\n") + piece[len(card) :]
        lines_before += piece.count("\n")
    return "".join(pieces), faults


def parse_leniently(text: str) -> tuple[Any, str, list[LineFault]]:
    """The document, the text that gave it, and the faults. Broken cards come back empty."""
    try:
        document, faults = parse(text)
    except (yaml.YAMLError, Unreadable):
        text, broken = _set_aside_broken_cards(text)
        try:
            document, faults = parse(text)
        except (yaml.YAMLError, Unreadable) as error:
            return None, "", [*broken, _explain(error, text)]
        faults += broken
    for found in _GROUPED_DIGITS.finditer(text) if "wrong:" in text or "accept:" in text else ():
        cause = "in brackets a comma ends an entry; quote a number like '2,000', or add a space"
        faults.append((text.count("\n", 0, found.start()) + 1, cause))
    return document, text, faults
