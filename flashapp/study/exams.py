"""Exam dates: setting one, and what it asks of each day."""

from datetime import date
from typing import NamedTuple

from flashapp.deck_names import deck_name
from flashapp.errors import FlashappError
from flashapp.files import read_text, write_atomic
from flashapp.study.collection import Collection
from flashapp.study.plan import Plan
from flashapp.study.settings import Settings
from flashapp.wording import counted


class Countdown(NamedTuple):
    deck: str
    day: int
    days_left: int
    new: int
    due: int

    def __str__(self) -> str:
        if not self.days_left:
            return "exam today"
        when = f"{date.fromordinal(self.day):%a %d %b}"
        load = f"today's load {self.new} new + {counted(self.due, 'review')}"
        return f"exam {when}, {counted(self.days_left, 'day')} left; {load}"


def countdowns(collection: Collection, plan: Plan) -> list[Countdown]:
    """The exams to come, soonest first, each with today's whole load, done or not."""
    found = []
    for deck in collection.deck_tree():
        day = collection.settings.decks.get(deck.casefold(), {}).get("exam")
        if day is not None and (days_left := day - collection.today(deck)) >= 0:
            left, done = plan.counts(deck), plan.done(deck)
            found.append(Countdown(deck, day, days_left, left.new + done.new, left.due + done.due))
    return sorted(found, key=lambda countdown: countdown.day)


def set_exam(collection: Collection, deck: str, day: int | None) -> None:
    """Write the date into config.toml, or take it out, keeping all else that is there."""
    import tomlkit

    path = collection.home.config
    text = read_text(path, limit_mb=1) if path.exists() else ""
    Settings(text, path)
    document = tomlkit.parse(text)
    heading = next((key for key in document if key.lower() == "decks"), "decks")
    decks = document.setdefault(heading, tomlkit.table(is_super_table=True))
    name = next((key for key in decks if deck_name(key).casefold() == deck.casefold()), deck)
    table = decks.setdefault(name, {})
    key = next((key for key in table if key.lower() == "exam"), "exam")
    if day is not None:
        table[key] = date.fromordinal(day)
    else:
        table.pop(key, None)
        if not table:
            del decks[name]
    text = tomlkit.dumps(document)
    settings = Settings(text, path)
    if settings.decks.get(deck.casefold(), {}).get("exam") != day:
        raise FlashappError(f"The layout of {path} is unusual; set the exam date in an editor.")
    write_atomic(path, text.encode(), overwrite=True)
    collection.settings = settings
