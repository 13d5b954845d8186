"""A quiz being taken, or looked back on. Every answer is committed as it is given."""

from __future__ import annotations

import json
import random
from collections import defaultdict
from collections.abc import Sequence

from flashapp.deck_names import deck_order
from flashapp.errors import FlashappError
from flashapp.store import quizzes
from flashapp.store.cards import Card, get_cards
from flashapp.store.quizzes import Head, Kept, Summary, Work
from flashapp.study import changes
from flashapp.study.collection import Collection
from flashapp.study.exercise import Mark
from flashapp.study.quiz.question import Question, copy_of, from_copy
from flashapp.study.quiz.quiz import Quiz, of_cards
from flashapp.study.quiz.request import SEEDS, Request, Rules
from flashapp.study.quiz.score import Score
from flashapp.study.typed import is_right
from flashapp.wording import counted


def unfinished(
    collection: Collection, asked: tuple[Request, Rules] | None = None
) -> Summary | None:
    """The latest quiz that is still open, or the latest such that was asked for in this way."""
    for summary in quizzes.summaries(collection.database):
        if not summary.finished and (not asked or summary.head.request == json.dumps(asked)):
            return summary
    return None


def begin(
    collection: Collection, quiz: Quiz, rules: Rules, request: Request | None = None
) -> Sitting:
    limit = rules.minutes * 60_000 if rules.minutes else None
    asked = json.dumps((request, rules))
    head = Head(quiz.title, quiz.seed, asked, rules.exam, limit, collection.today())
    kept = [Kept(each.card_id, each.topic, copy_of(each)) for each in quiz.questions]
    return Sitting(collection, quizzes.add(collection.database, head, kept))


class Sitting:
    def __init__(self, collection: Collection, quiz_id: int) -> None:
        self.collection, self.id = collection, quiz_id
        self._questions: dict[int, Question] = {}
        self._reload()
        self._ticked = collection.clock()

    def _reload(self) -> None:
        if not (found := quizzes.load(self.collection.database, self.id)):
            raise FlashappError("That quiz has been deleted.")
        self.head, self._kept = found
        self.work = [kept.work for kept in self._kept]

    def question(self, number: int) -> Question:
        if number not in self._questions:
            self._questions[number] = from_copy(self._kept[number].card_id, self._kept[number].copy)
        return self._questions[number]

    def marks(self, number: int) -> list[Mark]:
        return [Mark(**mark) for mark in self.work[number].marks or ()]

    @property
    def unmarked(self) -> list[int]:
        return [number for number, work in enumerate(self.work) if work.score is None]

    def is_answered(self, number: int) -> bool:
        """In every part. A self-marked question may be answered with no words."""
        work = self.work[number]
        return work.score is not None or work.answers == [""] or all(work.answers or [""])

    @property
    def ms_left(self) -> int | None:
        limit = self.head.limit_ms
        return None if limit is None or self.head.handed_in else max(0, limit - self.head.used_ms)

    def tick(self, position: int | None = None) -> None:
        """Save the place and the time used. Time counts only while the quiz is open."""
        before, self._ticked = self._ticked, self.collection.clock()
        if not self.head.handed_in:
            used = self.head.used_ms + max(0, int((self._ticked - before).total_seconds() * 1000))
            self.head = self.head._replace(
                used_ms=min(used, self.head.limit_ms or used),
                position=self.head.position if position is None else position,
            )
            quizzes.save_head(self.collection.database, self.id, self.head)

    def _save(self, number: int, work: Work) -> None:
        with self.collection.database.transaction():
            quizzes.save_work(self.collection.database, self.id, number, work)
            self.tick()
        self.work[number] = work

    def write(self, number: int, answers: Sequence[str]) -> None:
        """Keep answers without marking them."""
        self._save(number, Work(answers=list(answers)))

    def mark(self, number: int) -> None:
        """Mark the answers as they stand. A part without one is wrong."""
        exercise, given = self.question(number).exercise, self.work[number].answers or []
        marks = [
            # With no second try to offer, what would have earned one is simply not right.
            mark._replace(retry=False) if mark.given else Mark("", False)
            for mark in exercise.mark(given + [""] * (len(exercise.asks) - len(given)))
        ]
        self._settle(number, sum(mark.correct for mark in marks) / max(1, len(marks)), marks)

    def judge(self, number: int, knew: bool) -> None:
        """The learner's own mark, on a basic or cloze card."""
        self._settle(number, float(knew), [])

    def _settle(self, number: int, score: float, marks: list[Mark]) -> None:
        now = int(self.collection.clock().timestamp() * 1000)
        mistakes = [mark.mistake for mark in marks if mark.mistake]
        answers = self.work[number].answers
        self._save(number, Work(score, now, mistakes, answers, [m._asdict() for m in marks]))

    def hand_in(self) -> None:
        """Mark all that can be marked. What is left in `unmarked` is for the learner to judge."""
        database = self.collection.database
        with database.transaction():
            self.tick()
            self._reload()  # another terminal may have answered too
            for number in self.unmarked:
                question, answers = self.question(number), self.work[number].answers
                if question.exercise.asks or not answers:
                    self.mark(number)
                elif answers[0] and is_right(answers[0], question.answer):
                    self.judge(number, True)
            self.head = self.head._replace(handed_in=True)
            quizzes.save_head(database, self.id, self.head)

    def leave(self) -> bool:
        """Returns whether the quiz is kept: one that was only glanced at, with no timer, is not."""
        self.tick()
        self._reload()
        kept = self.head.limit_ms is not None or any(work != Work() for work in self.work)
        if not kept:
            quizzes.remove(self.collection.database, self.id)
        return kept

    @property
    def score(self) -> Score:
        return Score(sum(work.score or 0 for work in self.work), len(self.work))

    def by_topic(self) -> dict[str, Score]:
        scores = defaultdict(list)
        for kept, work in zip(self._kept, self.work, strict=True):
            scores[kept.topic].append(work.score or 0)
        return {t: Score(sum(scores[t]), len(scores[t])) for t in sorted(scores, key=deck_order)}

    @property
    def misses(self) -> list[int]:
        return [n for n, work in enumerate(self.work) if work.score is not None and work.score < 1]

    def _missed_cards(self) -> list[Card]:
        """As their files now have them."""
        self._reload()
        ids = dict.fromkeys(self._kept[number].card_id for number in self.misses)
        if not (cards := get_cards(self.collection.database, [i for i in ids if i is not None])):
            raise FlashappError("The cards that you missed are no longer in their files.")
        return cards

    def retry(self, seeds: random.Random) -> Quiz:
        title = f"{self.head.title.removesuffix(' (retry)')} (retry)"
        return of_cards(self._missed_cards(), title, seeds.randrange(SEEDS))

    def make_misses_due(self) -> str:
        """The one way in which a quiz changes the schedule. Returns what was done, in words."""
        cards, collection = self._missed_cards(), self.collection
        by_day = defaultdict(list)
        for card in cards:
            by_day[collection.today(card.note.deck)].append(card.id)
        with collection.database.transaction():
            for day, ids in by_day.items():
                changes.set_due(collection, ids, day)
        return f"Due today: {counted(len(cards), 'card')}."
