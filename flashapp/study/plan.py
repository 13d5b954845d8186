"""What is to be studied today, under the daily limits and any exam dates."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from flashapp.deck_names import lineage, within
from flashapp.scheduling import exam as pacing
from flashapp.store import daily
from flashapp.store.daily import Lane
from flashapp.study.collection import Collection, Scope

UNLIMITED = 10**9
_SETTING = {"new": "new_per_day", "due": "reviews_per_day"}
_COUNTED = {"new": "new", "due": "review", "early": "early"}

# A lane's name and the deck whose limit it is.
Allowance = tuple[str, str]


class Counts(NamedTuple):
    new: int = 0
    due: int = 0


class Exam(NamedTuple):
    deck: str
    day: int


class Waiting(NamedTuple):
    """A card in the queue. Without a lane, it is there to be repeated."""

    card_id: int
    lane: Lane | None = None


class Plan:
    """A reading of the collection at one moment, or `ahead` days from it."""

    def __init__(self, collection: Collection, tag: str | None = None, ahead: int = 0) -> None:
        self._settings, self._database, self._tag = collection.settings, collection.database, tag
        self.decks = collection.decks()
        self._today = {deck: collection.today(deck) + ahead for deck in self.decks}
        days = set(self._today.values())
        self._answered = {day: daily.answered(self._database, day) for day in days}
        self._repeats = [
            (card, deck, day)
            for day in days
            for card, deck in daily.repeats(self._database, day, tag)
        ]
        self._exams = {deck: self._exam(deck) for deck in self.decks}
        self._draws_on: dict[tuple[str, str], list[Allowance]] = {}
        self._left: dict[Allowance, int] = {}
        self._set_allowances()
        self._add_extra_new(collection.today() + ahead)
        self._available: dict[tuple[str, str], int] = {}

    def _exam(self, deck: str) -> Exam | None:
        dates = self._settings.along(deck, "exam")
        coming = [Exam(name, day) for name, day in dates if day > self._today[deck]]
        return min(coming, key=lambda exam: exam.day, default=None)

    def _in_final_days(self, deck: str) -> bool:
        exam = self._exams[deck]
        return exam is not None and exam.day - self._today[deck] <= pacing.FINAL_DAYS

    def _lane(self, name: str, deck: str) -> Lane:
        lane = Lane(name, self.decks[deck], self._today[deck], self._tag)
        if (exam := self._exams[deck]) and self._in_final_days(deck):
            # Siblings kept apart now might not all be seen in time.
            return lane._replace(bury=False, exam=exam.day, since=exam.day - pacing.FINAL_DAYS)
        return lane

    def _done(self, name: str, deck: str) -> int:
        return self._answered[self._today[deck]].get((self.decks[deck], _COUNTED[name]), 0)

    def _limits(self, name: str, deck: str) -> list[tuple[str, int]]:
        """Limits nest, except that one set above an outer limit is free of it."""
        limits: list[tuple[str, int]] = []
        for outer, limit in self._settings.along(deck, _SETTING[name]):
            if not limits or limit >= limits[-1][1]:
                limits.append((outer, limit))
        return limits

    def _set_allowances(self) -> None:
        sitting = defaultdict(list)
        for deck, exam in self._exams.items():
            if exam:
                sitting[exam].append(deck)
            for name in _SETTING:
                if name == "new" and exam:
                    continue
                limits = self._limits(name, deck)
                if self._in_final_days(deck):
                    limits = [(f"exam {deck}", UNLIMITED)]
                self._draws_on[name, deck] = [(name, outer) for outer, _ in limits]
                for outer, limit in limits:
                    left = self._left.get((name, outer), limit)
                    self._left[name, outer] = left - self._done(name, deck)
        for exam, decks in sitting.items():
            self._pace(exam, decks)

    def _pace(self, exam: Exam, decks: list[str]) -> None:
        """An exam's decks get allowances of their own, so that other decks cannot starve them."""
        days_left = max(1, exam.day - self._today[decks[0]])
        for name in ("new", "early"):
            these = [deck for deck in decks if name == "new" or self._in_final_days(deck)]
            lanes = [self._lane(name, deck)._replace(tag=None, bury=False) for deck in these]
            remaining = sum(lane.size(self._database, UNLIMITED) for lane in lanes)
            done = sum(self._done(name, deck) for deck in these)
            if name == "new":
                usual = self._limits(name, exam.deck)[0][1]
                left = max(usual, pacing.new_per_day(remaining, done, days_left)) - done
            else:
                left = pacing.early_reviews_today(remaining, done, days_left)
            self._left[name, f"exam {exam.deck}"] = left
            self._draws_on.update({(name, deck): [(name, f"exam {exam.deck}")] for deck in these})

    def _add_extra_new(self, today: int) -> None:
        day, extras = self._database.recall("extra_new", [today, {}])
        for outer, extra in extras.items() if day == today else ():
            decks = [deck for deck in self.decks if within(deck, outer)]
            for allowance in {each for deck in decks for each in self._draws_on["new", deck]}:
                self._left[allowance] += extra

    def _room(self, name: str, deck: str, used: Counter[Allowance]) -> int:
        allowances = self._draws_on.get((name, deck), [])
        return max(0, min((self._left[each] - used[each] for each in allowances), default=0))

    def _take(self, name: str, deck: str, wanted: int, used: Counter[Allowance]) -> int:
        granted = min(wanted, self._room(name, deck, used))
        for allowance in self._draws_on.get((name, deck), []):
            used[allowance] += granted
        return granted

    def _count(self, name: str, deck: str) -> int:
        if (name, deck) not in self._available:
            room = self._room(name, deck, Counter())
            self._available[name, deck] = room and self._lane(name, deck).size(self._database, room)
        return self._available[name, deck]

    def _repeats_of(self, decks: list[str]) -> list[int]:
        today = {self.decks[deck]: self._today[deck] for deck in decks}
        return [card for card, deck, day in self._repeats if today.get(deck) == day]

    def _counts(self, decks: list[str]) -> Counts:
        used: Counter[Allowance] = Counter()
        new, due, early = (
            sum(self._take(name, deck, self._count(name, deck), used) for deck in decks)
            for name in _COUNTED
        )
        return Counts(new, due + early + len(self._repeats_of(decks)))

    def _within(self, outer: str) -> list[str]:
        return [deck for deck in self.decks if within(deck, outer)]

    def counts(self, outer: str = "") -> Counts:
        """What studying this deck now would bring up."""
        return self._counts(self._within(outer))

    def done(self, outer: str) -> Counts:
        """How many of this deck's cards have had their first answer of the day."""
        decks = self._within(outer)
        new, due, early = (sum(self._done(name, deck) for deck in decks) for name in _COUNTED)
        return Counts(new, due + early)

    def new_held_back(self, outer: str) -> bool:
        """Whether only the daily limit keeps this deck from offering a new card."""
        lanes = (self._lane("new", deck) for deck in self._within(outer))
        return not self.counts(outer).new and any(lane.size(self._database, 1) for lane in lanes)

    def tree(self, outer: str = "") -> dict[str, Counts]:
        """`counts` for every deck within `outer`, each before its subdecks."""
        members = defaultdict(list)
        for deck in self._within(outer):
            for name in reversed(lineage(deck)[:-1]):
                members[name].append(deck)
        return {name: self._counts(decks) for name, decks in members.items() if within(name, outer)}

    def _candidates(self, name: str, decks: list[str]) -> Iterator[tuple[str, Waiting]]:
        found = []
        turns: Counter[str] = Counter()
        for deck in decks:
            lane, subject = self._lane(name, deck), deck.partition("::")[0]
            room = self._room(name, deck, Counter())
            for card, due in lane.first(self._database, room) if room else ():
                # Subjects take turns with their new cards; reviews go most overdue first.
                turns[subject] += 1
                found.append((due if name == "due" else 0, turns[subject], deck, card, lane))
        found.sort(key=lambda candidate: candidate[:2])
        return ((deck, Waiting(card, lane)) for _, _, deck, card, lane in found)

    def queue(self, outer: str = "") -> list[Waiting]:
        decks, used = self._within(outer), Counter[Allowance]()
        return [
            waiting
            for name in ("due", "early", "new")
            for deck, waiting in self._candidates(name, decks)
            if self._take(name, deck, 1, used)
        ] + [Waiting(card) for card in self._repeats_of(decks)]


def allow_more_new(collection: Collection, scope: Scope, number: int) -> None:
    database, today = collection.database, collection.today()
    with database.transaction():
        day, extras = database.recall("extra_new", [today, {}])
        extras = extras if day == today else {}
        extras[scope.deck] = extras.get(scope.deck, 0) + number
        database.remember("extra_new", [today, extras])
