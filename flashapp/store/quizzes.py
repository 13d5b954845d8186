"""Quizzes taken in the terminal. Each question is kept with a copy of its card."""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import column, delete, func, select, table, union, union_all, update

from flashapp.scheduling.state import Grade
from flashapp.store.cards import Filter, conditions
from flashapp.store.database import Database
from flashapp.store.tables import cards, log


class Head(NamedTuple):
    """`request` tells whether a later command asks for this quiz again."""

    title: str
    seed: int
    request: str
    exam: bool
    limit_ms: int | None
    day: int
    used_ms: int = 0
    position: int = 0
    handed_in: bool = False

    @property
    def mode(self) -> str:
        return "exam" if self.exam else "practice"


class Work(NamedTuple):
    """What a learner has done on one question. `score` runs from 0 to 1, once it is marked."""

    score: float | None = None
    marked_at: int | None = None
    mistakes: list[str] | None = None
    answers: list[str] | None = None
    marks: list[Any] | None = None


class Kept(NamedTuple):
    """`card_id` is None once the card has been deleted."""

    card_id: int | None
    topic: str
    copy: str
    work: Work = Work()


class Summary(NamedTuple):
    id: int
    head: Head
    questions: int
    answered: int
    marked: int
    score: float

    @property
    def finished(self) -> bool:
        return self.marked == self.questions


quizzes = table("quizzes", *map(column, ("id", *Head._fields)))
questions = table(
    "quiz_questions", *map(column, ("quiz_id", "number", *Kept._fields[:3], *Work._fields))
)


def add(database: Database, head: Head, kept: Iterable[Kept]) -> int:
    with database.transaction():
        database.insert(quizzes, Head._fields, [tuple(head)])
        quiz_id: int = database.all(select(func.max(quizzes.c.id)))[0][0]
        rows = [(quiz_id, number, *each[:3]) for number, each in enumerate(kept)]
        database.insert(questions, questions.c.keys()[:5], rows)
    return quiz_id


def load(database: Database, quiz_id: int) -> tuple[Head, list[Kept]] | None:
    heads = database.all(select(*quizzes.c[1:]).where(quizzes.c.id == quiz_id))
    query = select(*questions.c[2:]).where(questions.c.quiz_id == quiz_id)
    kept = [
        Kept._make((*row[:3], Work._make((*row[3:5], *(t and json.loads(t) for t in row[5:])))))
        for row in database.all(query.order_by(questions.c.number))
    ]
    return (Head._make(heads[0]), kept) if heads else None


def save_head(database: Database, quiz_id: int, head: Head) -> None:
    """A quiz that another terminal has handed in stays handed in."""
    still_open = quizzes.c.id == quiz_id, quizzes.c.handed_in == 0
    with database.transaction():
        database.sql.execute(update(quizzes).where(*still_open).values(head._asdict()))


def save_work(database: Database, quiz_id: int, number: int, work: Work) -> None:
    """A mark, once given, is never replaced."""
    values = {
        name: (json.dumps(value) if value else None) if isinstance(value, list) else value
        for name, value in work._asdict().items()
    }
    this = questions.c.quiz_id == quiz_id, questions.c.number == number, questions.c.score.is_(None)
    with database.transaction():
        database.sql.execute(update(questions).where(*this).values(values))


def remove(database: Database, quiz_id: int) -> None:
    with database.transaction():
        database.sql.execute(delete(quizzes).where(quizzes.c.id == quiz_id))


def summaries(database: Database, wanted: Filter | None = None) -> list[Summary]:
    """Newest first. With a filter, each counts only its questions on the cards that pass."""
    counts = func.count(), func.count(questions.c.answers), func.count(questions.c.score)
    query = select(*quizzes.c, *counts, func.total(questions.c.score)).join_from(
        quizzes, questions, questions.c.quiz_id == quizzes.c.id
    )
    if wanted and (passing := conditions(database, wanted)):
        query = query.where(questions.c.card_id.in_(select(cards.c.id).where(*passing)))
    rows = database.all(query.group_by(quizzes.c.id).order_by(quizzes.c.id.desc()))
    return [Summary(row[0], Head._make(row[1:-4]), *row[-4:]) for row in rows]


def mistakes(database: Database, wanted: Filter) -> list[tuple[str, int, int]]:
    """In the form of `Figures.mistakes`."""
    query = (
        select(questions.c.mistakes, cards.c.id)
        .join_from(questions, cards, cards.c.id == questions.c.card_id)
        .where(questions.c.mistakes.is_not(None), cards.c.retired == 0)
    )
    rows = database.all(query.where(*conditions(database, wanted)))
    return [(name, card_id, 1) for names, card_id in rows for name in json.loads(names)]


def outcomes(database: Database) -> list[tuple[int, int, bool]]:
    """For each card ever missed, every review and quiz answer in order: card, time, if missed."""
    again, short = log.c.grade == int(Grade.AGAIN), questions.c.score < 1
    missed = union(select(log.c.card_id).where(again), select(questions.c.card_id).where(short))
    both = union_all(
        select(log.c.card_id, log.c.at, again).where(
            log.c.grade.is_not(None), log.c.card_id.in_(missed)
        ),
        select(questions.c.card_id, questions.c.marked_at, short).where(
            questions.c.score.is_not(None), questions.c.card_id.in_(missed)
        ),
    ).subquery()
    return database.all(select(both).order_by(both.c.at))
