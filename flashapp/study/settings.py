"""config.toml. Every command reads it, so it is checked here without pydantic's import cost."""

import re
import tomllib
from collections.abc import Callable, Collection
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, NoReturn

from flashapp.deck_names import deck_name, lineage
from flashapp.errors import FlashappError
from flashapp.files import read_text

TEMPLATE = """\
# flashapp's settings. Remove the # before a line to change it.

# new_per_day = 20
# reviews_per_day = 200
# day_starts_at = 4         # the hour at which one study day turns into the next
# scheduler = "sm2"         # or "fsrs"
# desired_retention = 0.9   # for fsrs
# backups_kept = 14

# A deck's settings also hold for its subdecks. Keep these tables below the lines above.
# [decks."Linear regression"]
# new_per_day = 10
# exam = 2030-05-17
"""


def _whole(low: int, high: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if isinstance(value, bool) or not re.fullmatch(r"[0-9]{1,9}(\.0)?", str(value).strip()):
            raise ValueError
        if not low <= (number := int(float(value))) <= high:
            raise ValueError
        return number

    return read


def _hour(value: Any) -> int:
    written = value.isoformat() if isinstance(value, time) else str(value)
    return _whole(0, 23)(re.sub(r"(:00)+$", "", written))


def _scheduler(value: Any) -> str:
    if (name := str(value).strip().lower().replace("-", "")) not in ("sm2", "fsrs"):
        raise ValueError
    return name


def _retention(value: Any) -> float:
    if not 0.7 <= float(value) <= 0.99:
        raise ValueError
    return float(value)


def _numbers(value: Any) -> list[float]:
    if not isinstance(value, list):
        raise ValueError
    return [float(number) for number in value]


def _day(value: Any) -> int:
    return (value if isinstance(value, date) else datetime.fromisoformat(value)).toordinal()


def _name(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError
    return value.strip()


# Each key's reader, what it takes in words, and its default.
Keys = dict[str, tuple[Callable[[Any], Any], str, Any]]
_DAILY: Keys = {
    "new_per_day": (_whole(0, 10**6), "a whole number from 0 to 1000000, like 20", 20),
    "reviews_per_day": (_whole(0, 10**6), "a whole number from 0 to 1000000, like 200", 200),
    "day_starts_at": (_hour, "a whole hour from 0 to 23, like 4", 4),
}
OVERALL: Keys = _DAILY | {
    "scheduler": (_scheduler, '"sm2" or "fsrs"', "sm2"),
    "desired_retention": (_retention, "a number from 0.7 to 0.99, like 0.9", 0.9),
    "fsrs_parameters": (_numbers, "a list of 21 numbers in brackets", []),
    "backups_kept": (_whole(1, 10**4), "a whole number from 1 to 10000, like 14", 14),
}
PER_DECK: Keys = _DAILY | {"exam": (_day, "a date as year-month-day, like 2030-05-17", None)}
ANKI: Keys = dict.fromkeys(
    ("basic", "reversed", "typed", "cloze"), (_name, "a note type's name in quotes", None)
)


def key_name(written: str) -> str:
    return re.sub(r"[\s-]+", "_", written.strip().lower())


class Settings:
    """`decks` is keyed by case-folded name; its entry "" holds the overall settings."""

    def __init__(self, text: str = "", path: Path = Path("config.toml")) -> None:
        self._text, self._path = text, path
        try:
            document = tomllib.loads("\n".join(text.splitlines()).replace("\xa0", " "))
        except RecursionError:
            raise FlashappError(f"{path}:1: brackets nest too deeply; remove them.") from None
        except ValueError as error:
            found = re.search(r"\(at line (\d+)", str(error))
            raise FlashappError(
                f"{path}:{found[1] if found else text.count(chr(10)) + 1}: {error}. Write one "
                'setting a line, as in new_per_day = 20 or scheduler = "fsrs", and put a '
                'deck\'s name in quotes, as in [decks."My deck"].'
            ) from None
        tables = {key_name(key): document.pop(key) for key in list(document) if _is_table(key)}
        overall = self._read(document, OVERALL, "")
        self.overall = {key: default for key, (_, _, default) in OVERALL.items()} | overall
        self.anki: dict[str, str] = self._read(tables.get("anki", {}), ANKI, "anki")
        self.decks: dict[str, dict[str, Any]] = {"": self.overall}
        self.deck_names: list[str] = []
        for name, table in self._table(tables.get("decks", {}), "decks", "").items():
            if not isinstance(table, dict) or not deck_name(name):
                self._fail(name, "decks", f"'{name}' needs a deck's heading: [decks.\"My deck\"]")
            self.deck_names.append(deck_name(name))
            own = self.decks.setdefault(deck_name(name).casefold(), {})
            own.update(self._read(table, PER_DECK, name))

    @classmethod
    def read(cls, path: Path) -> "Settings":
        return cls(read_text(path, limit_mb=1) if path.exists() else "", path)

    def _fail(self, key: str, heading: str, cause: str) -> NoReturn:
        below = re.search(rf"(?mi)^[ \t]*\[.*{re.escape(heading)}", self._text) if heading else None
        pattern = re.compile(rf"(?mi)^[^#\n]*?{re.escape(key)}")
        found = pattern.search(self._text, below.start() if below else 0)
        line = self._text.count("\n", 0, found.start()) + 1 if found else 1
        raise FlashappError(f"{self._path}:{line}: {cause}.")

    def _table(self, value: Any, key: str, heading: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            self._fail(key, heading, f"'{key}' must be a heading in brackets, with keys under it")
        return value

    def _read(self, table: Any, keys: Keys, heading: str) -> dict[str, Any]:
        values = {}
        for written, value in self._table(table, heading, "").items():
            if (key := key_name(written)) not in keys:
                self._fail(written, heading, _unknown(written, keys))
            if key in values:
                self._fail(written, heading, f"'{key}' is set twice; remove one")
            reader, takes, _ = keys[key]
            try:
                values[key] = reader(value)
            except (ValueError, TypeError, OverflowError):
                self._fail(written, heading, f"'{key}' is {value!r:.40}, but must be {takes}")
        return values

    def along(self, deck: str, key: str) -> list[tuple[str, Any]]:
        """Each deck from this one outwards that sets `key`, with its value."""
        tables = ((name, self.decks.get(name.casefold(), {})) for name in lineage(deck))
        return [(name, table[key]) for name, table in tables if key in table]


def _is_table(key: str) -> bool:
    return key_name(key) in ("decks", "anki")


def _unknown(written: str, keys: Collection[str]) -> str:
    import difflib

    key = key_name(written)
    if key in OVERALL:
        return f"'{key}' holds for all decks; move it above the first heading in brackets"
    if key in PER_DECK:
        return f"'{key}' belongs to a deck; put it under a heading like [decks.\"My deck\"]"
    known = [*keys, "decks", "anki"] if keys is OVERALL else list(keys)
    likely = difflib.get_close_matches(key, known, n=1)
    mend = f"did you mean '{likely[0]}'" if likely else f"the keys here are {', '.join(known)}"
    return f"unknown key '{written}'; {mend}"
