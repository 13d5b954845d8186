"""Which deck files are followed, and which of them have changed. Nothing here parses one."""

import os
from pathlib import Path
from typing import NamedTuple

from flashapp import __version__
from flashapp.bundled import COURSE
from flashapp.decks.folders import deck_files
from flashapp.store.daily import Source, known_sources
from flashapp.store.database import Database
from flashapp.study.home import Home
from flashapp.text.escape import printable

# Stands for the course's folder in the record of what is followed, since installs move.
_COURSE_KEY = "<course>"


class SyncReport:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self.notices: list[str] = []
        self.changed = False


class Survey(NamedTuple):
    """`missing` files lie in a followed place that cannot be found; their cards stay in use."""

    known: dict[str, Source]
    stamps: dict[str, str]
    changed: list[str]
    gone: list[str]
    missing: list[str]
    missing_roots: list[str]
    misnamed: list[str]


def inside(path: str, root: str) -> bool:
    return path == root or path.startswith(os.path.join(root, ""))


def standing_rules(home: Home) -> dict[str, bool]:
    return {str(COURSE): True, str(home.decks): True}


def read_rules(database: Database, home: Home) -> dict[str, bool]:
    """Whether each named file or folder is followed. The innermost rule for a file wins."""
    stored = database.recall("followed", {})
    chosen = {key.replace(_COURSE_KEY, str(COURSE), 1): on for key, on in stored.items()}
    return standing_rules(home) | chosen


def write_rules(database: Database, home: Home, rules: dict[str, bool]) -> None:
    stored = {}
    for path, on in rules.items():
        if not on or path not in standing_rules(home):
            of_course = inside(path, str(COURSE))
            stored[path.replace(str(COURSE), _COURSE_KEY, 1) if of_course else path] = on
    database.remember("followed", stored)


def is_followed(path: str, rules: dict[str, bool]) -> bool:
    while path not in rules and path != (parent := os.path.dirname(path)):
        path = parent
    return rules.get(path, False)


def _stamp(path: str) -> str | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    # The change time catches an edit by a tool that puts the modification time back.
    return f"{__version__} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def survey(database: Database, home: Home) -> Survey:
    rules, known = read_rules(database, home), known_sources(database)
    edits = _stamp(str(home.course_edits)) or ""
    stamps, missing_roots, misnamed, own = {}, [], [], str(home.decks)
    for root in (root for root, on in rules.items() if on):
        if not os.access(root, os.R_OK):
            missing_roots += [root] if root != own else []
            continue
        paths = deck_files(root, trust_links=root == own) if os.path.isdir(root) else [root]
        for path in paths:
            if printable(path).replace("\n", "") != path:
                misnamed.append(path)
            elif is_followed(path, rules) and (stamp := _stamp(path)):
                stamps[path] = f"{stamp} {edits}" if inside(path, str(COURSE)) else stamp
    changed = [path for path in stamps if path not in known or known[path].stamp != stamps[path]]
    absent = [path for path, source in known.items() if source.stamp and path not in stamps]
    missing = [
        path
        for path in absent
        if is_followed(path, rules) and any(inside(path, root) for root in missing_roots)
    ]
    gone = sorted(set(absent) - set(missing))
    return Survey(known, stamps, changed, gone, missing, missing_roots, misnamed)


def pick_up(database: Database, home: Home) -> SyncReport:
    report, found = SyncReport(), survey(database, home)
    if found.changed or found.gone:
        from flashapp.study.sync import synchronise

        synchronise(database, home, report)
        found = survey(database, home)
    for path, source in found.known.items():
        if path in found.stamps:
            report.faults += source.faults.splitlines()
    report.faults = list(dict.fromkeys(report.faults))
    for path in found.misnamed:
        report.notices.append(f"{path!a} is passed over: its name is not plain text. Rename it.")
    for root in found.missing_roots:
        report.notices.append(
            f"{root} cannot be found, so its cards stay as last loaded. If it has moved, load it "
            f"from its new place; if it is gone for good, unload it ('{Path(root).name}' will do)."
        )
    return report
