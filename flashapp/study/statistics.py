"""A learner's statistics. The fields are the keys of `flashapp stats --json`."""

from collections import defaultdict
from dataclasses import dataclass, field

from flashapp.scheduling.day import iso
from flashapp.store import quizzes
from flashapp.store.figures import Figures
from flashapp.study.collection import Collection, Scope
from flashapp.study.query import make_filter

RETENTION_DAYS = FORECAST_DAYS = 30
MISTAKES_SHOWN = 8


@dataclass
class Topic:
    """`mastery` is the share of cards that are mature."""

    deck: str
    cards: int
    seen: int
    mature: int
    mastery: float


@dataclass
class Mistake:
    name: str
    count: int = 0
    card_ids: list[int] = field(default_factory=list)


@dataclass
class QuizScore:
    """Of a finished quiz: `score` points out of `questions`, counting those within the scope."""

    date: str
    title: str
    mode: str
    seed: int
    score: float
    questions: int


@dataclass
class Statistics:
    today: str
    reviews: int
    reviews_today: int
    seconds: float
    seconds_today: float
    streak: int
    longest_streak: int
    retention: float | None
    retention_reviews: int
    leeches: int
    calendar: dict[str, int]
    forecast: list[int]
    topics: list[Topic]
    mistakes: list[Mistake]
    quizzes: list[QuizScore]


def _streaks(days: set[int], today: int) -> tuple[int, int]:
    """The present run of days, which today cannot break until it is over, and the longest."""
    runs: dict[int, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs.get(today) or runs.get(today - 1, 0), max(runs.values(), default=0)


def _frequent(rows: list[tuple[str, int, int]]) -> list[Mistake]:
    found: dict[str, Mistake] = {}
    for name, card_id, count in rows:
        mistake = found.setdefault(name, Mistake(name))
        mistake.count += count
        if card_id not in mistake.card_ids:
            mistake.card_ids.append(card_id)
    return sorted(found.values(), key=lambda mistake: -mistake.count)[:MISTAKES_SHOWN]


def statistics(collection: Collection, scope: Scope) -> Statistics:
    today, decks = collection.today(scope.deck), collection.decks(scope.deck)
    database, wanted = collection.database, make_filter(collection, "", scope)
    figures = Figures(database, wanted)
    days = {day: (count, ms) for day, count, ms in figures.days()}
    passed, asked = figures.recall(today - RETENTION_DAYS + 1)
    forecast: dict[int, int] = defaultdict(int)
    for day, count in figures.due_by_day(today + FORECAST_DAYS):
        forecast[max(0, day - today)] += count
    totals = {row[0]: row[1:] for row in figures.by_deck()}
    streak, longest = _streaks(set(days), today)
    return Statistics(
        today=iso(today),
        reviews=sum(count for count, _ in days.values()),
        reviews_today=days.get(today, (0, 0))[0],
        seconds=sum(ms for _, ms in days.values()) / 1000,
        seconds_today=days.get(today, (0, 0))[1] / 1000,
        streak=streak,
        longest_streak=longest,
        retention=passed / asked if asked else None,
        retention_reviews=asked,
        leeches=sum(row[3] for row in totals.values()),
        calendar={iso(day): count for day, (count, _) in days.items()},
        forecast=[forecast[ahead] for ahead in range(FORECAST_DAYS)],
        topics=[
            Topic(name, row[0], row[1], row[2], row[2] / row[0])
            for name, deck_id in decks.items()
            if (row := totals.get(deck_id))
        ],
        mistakes=_frequent(figures.mistakes() + quizzes.mistakes(database, wanted)),
        quizzes=[
            QuizScore(iso(q.head.day), q.head.title, q.head.mode, q.head.seed, q.score, q.questions)
            for q in quizzes.summaries(database, wanted)
            if q.finished
        ],
    )
