"""A sitting: the day's queue, or a cram that leaves the schedule alone."""

import random
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from flashapp.errors import FlashappError
from flashapp.scheduling.day import span
from flashapp.scheduling.state import Grade
from flashapp.store.cards import Card, find_ids, get_card, get_cards
from flashapp.study import changes
from flashapp.study.changes import Attempt, Change
from flashapp.study.collection import Collection, Scope
from flashapp.study.exercise import Exercise
from flashapp.study.plan import Plan, Waiting
from flashapp.study.query import make_filter
from flashapp.study.turn import Turn
from flashapp.wording import counted, duration

UNDO_STEPS = 100
# A card left on the screen over lunch should not count as an hour's study.
MAX_ANSWER_MS = 300_000


class _Step(NamedTuple):
    """A change, and how the sitting stood before it."""

    change: Change
    queue: tuple[Waiting, ...]
    seed: int
    answers: int
    finished: int


class Review:
    """`card` and `turn` are the ones on show; both are None once the sitting is over."""

    def __init__(
        self,
        collection: Collection,
        scope: Scope,
        seeds: random.Random,
        cram: Sequence[int] | None = None,
    ) -> None:
        self.collection, self.scope, self._seeds = collection, scope, seeds
        self.cramming = cram is not None
        self.card: Card | None = None
        self.turn: Turn | None = None
        self.notices: list[str] = []
        self.finished = 0
        self._answers: list[tuple[Grade, int]] = []
        self._steps: deque[_Step] = deque(maxlen=UNDO_STEPS)
        self._broken: set[int] = set()
        self._ready: tuple[Card, Exercise] | None = None
        self._day = collection.today(scope.deck)
        self._shown_at = collection.clock()
        self._queue = deque(map(Waiting, seeds.sample(cram, len(cram))) if cram else ())
        self._advance()

    @property
    def remaining(self) -> int:
        return len(self._queue)

    @property
    def answered(self) -> int:
        return len(self._answers)

    @property
    def lane(self) -> str:
        """Why the card on show is here: new, due, early, repeat or cram."""
        lane = self._queue[0].lane
        return "cram" if self.cramming else lane.name if lane else "repeat"

    def upcoming(self, number: int = 300) -> list[Card]:
        """Among the next cards, the live ones and the first that has math."""
        ids = [waiting.card_id for waiting in islice(self._queue, number)]
        cards = get_cards(self.collection.database, ids)
        with_math = [card for card in cards if "$" in card.note.front + card.note.back]
        return with_math[:1] + [card for card in cards if card.note.live is not None]

    def _refill(self) -> None:
        if not self.cramming:
            self._day = self.collection.today(self.scope.deck)
            planned = Plan(self.collection, self.scope.tag).queue(self.scope.deck)
            self._queue = deque(each for each in planned if each.card_id not in self._broken)

    def _still_waiting(self, waiting: Waiting) -> Card | None:
        """The card, unless an edit or another terminal has dealt with it since it was queued."""
        database = self.collection.database
        card = get_card(database, waiting.card_id)
        if card is None or card.suspended:
            return None
        if waiting.lane:
            return card if waiting.lane.holds(database, card.id) else None
        return card if self.cramming or card.state.repeat else None

    def _next_seed(self) -> int:
        return self._seeds.randrange(1_000_000)

    def _exercise(self, card: Card, seed: int | None = None) -> Exercise:
        ready, self._ready = self._ready, None
        if seed is None and ready and ready[0] == card:
            return ready[1]
        return Exercise(
            card.note, card.slot, card.path, self._next_seed() if seed is None else seed
        )

    def prepare_next(self) -> Exercise | None:
        """Draw the next card now, while the learner reads this one."""
        if len(self._queue) > 1 and (card := self._still_waiting(self._queue[1])):
            with suppress(FlashappError):
                self._ready = card, self._exercise(card)
                return self._ready[1]
        return None

    def _show_next(self, seed: int | None = None) -> bool:
        while self._queue:
            if card := self._still_waiting(self._queue[0]):
                try:
                    self.turn = Turn(self._exercise(card, seed))
                except FlashappError as error:
                    self._broken.add(card.id)
                    mend = f"Run 'flashapp check {card.path}'."
                    self.notices.append(f"Skipped '{card.name}': {error} {mend}")
                else:
                    self.card, self._shown_at = card, self.collection.clock()
                    return True
            self._queue.popleft()
        self.card = self.turn = None
        return False

    def _advance(self, seed: int | None = None) -> None:
        if self._day != self.collection.today(self.scope.deck):
            self._refill()
        if not self._show_next(seed):
            self._refill()
            self._show_next()

    def _take_step(self, change: Change) -> None:
        assert self.turn
        seed, answers = self.turn.exercise.seed, len(self._answers)
        self._steps.append(_Step(change, tuple(self._queue), seed, answers, self.finished))
        self._queue.popleft()

    def intervals(self) -> dict[Grade, str]:
        """What each grade leads to, in a few characters."""
        assert self.card
        if self.cramming:
            return {grade: "again soon" if grade < Grade.GOOD else "done" for grade in Grade}
        labels = {}
        for grade, state in changes.outcomes(self.collection, self.card).items():
            days = span(max(1, (state.due or 0) - (state.last_day or 0)))
            labels[grade] = f"today, {days}" if state.repeat else days
        return labels

    def answer(self, grade: Grade) -> None:
        """Commit the grade, then move on."""
        card, turn = self.card, self.turn
        assert card and turn and turn.revealed
        ms = int((self.collection.clock() - self._shown_at).total_seconds() * 1000)
        attempt = Attempt(
            min(max(ms, 0), MAX_ANSWER_MS),
            turn.exercise.seed if turn.exercise.problem else None,
            "\n".join(mark.given for mark in turn.marks) or None,
            next((mark.mistake for mark in turn.marks if mark.mistake), None),
        )
        change = Change(grade.name.title(), [])
        if not self.cramming:
            change = changes.answer(self.collection, card, grade, attempt)
        self._take_step(change)
        self._answers.append((grade, attempt.ms))
        if grade < Grade.GOOD:
            self._queue.append(Waiting(card.id))
        else:
            self.finished += 1
        self._advance()

    def suspend(self) -> None:
        assert self.card
        self._take_step(changes.suspend(self.collection, [self.card.id]))
        self._advance()

    def bury(self) -> None:
        assert self.card
        skipped = Change("Skip", [])
        self._take_step(skipped if self.cramming else changes.bury(self.collection, self.card))
        self._advance()

    @property
    def can_undo(self) -> bool:
        return bool(self._steps)

    def undo(self) -> str | None:
        """Take back the last step, and return its name."""
        if not self._steps:
            return None
        changes.undo(self.collection, self._steps[-1].change)
        step = self._steps.pop()
        self._queue, self.finished = deque(step.queue), step.finished
        del self._answers[step.answers :]
        self._advance(step.seed)
        return step.change.label

    def reload(self) -> None:
        """Show the present card as its file now has it. An answer already given stands."""
        card, turn = self.card, self.turn
        self._advance(turn.exercise.seed if turn else None)
        if card and turn and self.card and self.turn and card.id == self.card.id:
            if card.note == self.card.note:
                self.turn = turn
            elif turn.revealed:
                self.turn.take_over(turn)

    def another(self) -> Turn:
        """The present live card with new numbers, for practice. Nothing of it is recorded."""
        assert self.card
        return Turn(self._exercise(self.card))

    def summary(self) -> list[str]:
        lines = []
        if self._answers:
            grades = Counter(grade for grade, _ in self._answers)
            total, time = len(self._answers), duration(sum(ms for _, ms in self._answers))
            recalled = 1 - grades[Grade.AGAIN] / total
            lines.append(f"{counted(total, 'answer')} in {time}; {recalled:.0%} recalled.")
            lines.append(" · ".join(f"{grade.name.title()} {grades[grade]}" for grade in Grade))
        if self.cramming:
            return [*lines, "Cramming left the schedule as it was."]
        if self.remaining:
            lines.append(f"Still waiting today: {counted(self.remaining, 'card')}.")
        elif Plan(self.collection, self.scope.tag).new_held_back(self.scope.deck):
            lines.append("Today's limit on new cards is reached.")
        ahead = Plan(self.collection, self.scope.tag, ahead=1).counts(self.scope.deck)
        return [*lines, f"Tomorrow: {ahead.due} due, {ahead.new} new."]


def cram_cards(collection: Collection, scope: Scope) -> list[int]:
    return find_ids(collection.database, make_filter(collection, "-is:suspended", scope))
