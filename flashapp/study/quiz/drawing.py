"""Draws cards as questions, with numbers that the quiz has not used yet."""

import random
from collections import defaultdict

from flashapp.errors import FlashappError
from flashapp.store.cards import Card
from flashapp.study.exercise import Exercise
from flashapp.study.quiz.question import Question
from flashapp.study.quiz.request import SEEDS

_TRIES = 8
_FAILURES = 3


class Drawing:
    def __init__(self, seed: int, notices: list[str]) -> None:
        self._rng, self._notices = random.Random(f"numbers {seed}"), notices
        self._seen: dict[int, set[int]] = defaultdict(set)
        self._broken: set[int] = set()

    def fresh(self, card: Card) -> Question | None:
        """None if the card is broken, or has run out of different problems."""
        failures = 0
        for _ in range(0 if card.id in self._broken else _TRIES):
            seed = self._rng.randrange(SEEDS)
            try:
                exercise = Exercise(card.note, card.slot, card.path, seed)
            except FlashappError as error:
                if (failures := failures + 1) == _FAILURES:
                    self._broken.add(card.id)
                    mend = f"Run 'flashapp check {card.path}'."
                    self._notices.append(f"Cannot draw '{card.name}': {error}. {mend}")
                    break
            else:
                question = Question(card.id, card.name, exercise)
                if not exercise.problem or self._is_new(card, question):
                    return question
        return None

    def _is_new(self, card: Card, question: Question) -> bool:
        seen, wording = self._seen[card.id], hash(question.wording)
        if wording in seen:
            return False
        seen.add(wording)
        return True

    def start_over(self, card: Card, keeping: list[Question]) -> None:
        """Allow the card's earlier problems again, apart from these."""
        self._seen[card.id] = {hash(each.wording) for each in keeping if each.card_id == card.id}

    def is_broken(self, card: Card) -> bool:
        return card.id in self._broken
