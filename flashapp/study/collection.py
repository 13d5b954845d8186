"""A learner's collection: the database, the settings and the clock, opened together."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from flashapp.deck_names import deck_name, deck_order, last_level, lineage, within
from flashapp.errors import FlashappError
from flashapp.files import make_folder, write_atomic
from flashapp.scheduling.day import study_day
from flashapp.store.daily import decks_in_use
from flashapp.store.database import open_database
from flashapp.study.home import Home
from flashapp.study.schedulers import adopt_scheduler
from flashapp.study.settings import TEMPLATE, Settings
from flashapp.study.sources import SyncReport, pick_up

Clock = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


class Scope(NamedTuple):
    """A deck with its subdecks, and a tag. The defaults take in everything."""

    deck: str = ""
    tag: str | None = None


class Collection:
    def __init__(self, home: Home, clock: Clock = local_time) -> None:
        self.home, self.clock = home, clock
        self.settings = Settings.read(home.config)
        if not home.database.exists():
            make_folder(home.decks)
            if not home.config.exists():
                write_atomic(home.config, TEMPLATE.encode(), overwrite=True)
        self.database = open_database(home.database, home.backups)

    def close(self) -> None:
        self.database.close()

    def refresh(self) -> SyncReport:
        """Pick up changed settings and deck files."""
        self.settings = Settings.read(self.home.config)
        adopt_scheduler(self.database, self.settings, self.home.config)
        report = pick_up(self.database, self.home)
        if named := self.settings.deck_names:
            known = {outer.casefold() for deck in self.decks() for outer in lineage(deck)}
            for name in named:
                if name.casefold() not in known:
                    cause = f"no loaded deck is called '{name}', so its settings have no effect"
                    report.notices.append(f"{self.home.config}: {cause}")
        return report

    def today(self, deck: str = "") -> int:
        return study_day(self.clock(), self.settings.along(deck, "day_starts_at")[0][1])

    def decks(self, outer: str = "") -> dict[str, int]:
        """The id of each deck within `outer` that holds cards of its own, in display order."""
        found = decks_in_use(self.database)
        return {name: found[name] for name in sorted(found, key=deck_order) if within(name, outer)}

    def deck_tree(self) -> list[str]:
        names = {outer for deck in decks_in_use(self.database) for outer in lineage(deck)[:-1]}
        return sorted(names, key=deck_order)

    def scope(self, deck: str | None = None, tag: str | None = None) -> Scope:
        """A deck may be named in any letter case, or by any part that only its name has."""
        if not deck or not deck_name(deck):
            return Scope("", tag)
        names, wanted = self.deck_tree(), deck_name(deck).casefold()
        found = (
            [name for name in names if name.casefold() == wanted][:1]
            or [name for name in names if last_level(name).casefold() == wanted]
            or [name for name in names if wanted in last_level(name).casefold()]
        )
        found = [name for name in found if not set(lineage(name)[1:]) & set(found)]
        if len(found) == 1:
            return Scope(found[0], tag)
        if found:
            raise FlashappError(f"'{deck}' fits several decks: {', '.join(found[:8])}. Name one.")
        import difflib

        likely = difflib.get_close_matches(deck, names, n=1)
        mend = f"Did you mean '{likely[0]}'?" if likely else "'flashapp due' lists the decks."
        raise FlashappError(f"No deck is called '{deck}'. {mend}")
