"""A quiz: the one model behind the screen, the paper and the question bank."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from flashapp.deck_names import deck_order, lineage
from flashapp.errors import FlashappError
from flashapp.store import quizzes
from flashapp.store.cards import Card, find_cards
from flashapp.study.collection import Collection, Scope
from flashapp.study.query import make_filter
from flashapp.study.quiz.choosing import Selection, choose
from flashapp.study.quiz.question import Question
from flashapp.study.quiz.request import MAX_QUESTIONS, SEEDS, Request

# A miss weighs 1, and each later answer halves it: three right answers in a row clear it.
_WEAK = 0.2


@dataclass
class Quiz:
    title: str
    seed: int
    _selection: Selection

    @property
    def questions(self) -> list[Question]:
        """The first version's."""
        return [question for _, question in self._selection.asked]

    @property
    def notices(self) -> list[str]:
        return self._selection.notices

    def versions(self, count: int) -> Iterator[list[Question]]:
        """The same cards in the same order, with new numbers; drawn one version at a time."""
        yield self.questions
        drawing = self._selection.drawing
        for _ in range(1, count):
            version: list[Question] = []
            for card, first in self._selection.asked:
                if not (question := drawing.fresh(card)):
                    notice = (
                        f"'{card.name}' has too few different problems, so some versions share one."
                    )
                    if notice not in self.notices:
                        self.notices.append(notice)
                    drawing.start_over(card, keeping=version)
                version.append(question or drawing.fresh(card) or first)
            yield version


def build(collection: Collection, request: Request, seeds: random.Random) -> Quiz:
    seed = seeds.randrange(SEEDS) if request.seed is None else request.seed
    pool = _pool(collection, request)
    title = request.title or _title(pool)
    if (request.size or len(pool)) > MAX_QUESTIONS:
        raise FlashappError(f"A quiz is limited to {MAX_QUESTIONS:,} questions. Ask for fewer.")
    if request.size is None:
        return of_cards(pool, title, seed)
    weakness = _weakness(collection) if request.weak else {}
    selection = choose(pool, request.size, seed, weakness)
    if request.weak and not any(card.id in weakness for card in pool):
        selection.notices.append("You have missed none of these cards lately, so none is favoured.")
    return _quiz(title, seed, selection)


def of_cards(cards: Sequence[Card], title: str, seed: int) -> Quiz:
    """Just these cards, in this order."""
    selection = Selection(seed)
    selection.take_all(cards)
    return _quiz(title, seed, selection)


def _quiz(title: str, seed: int, selection: Selection) -> Quiz:
    if not selection.asked:
        raise FlashappError("\n".join(["No question could be made.", *selection.notices[:5]]))
    return Quiz(title, seed, selection)


def _pool(collection: Collection, request: Request) -> list[Card]:
    query = "-is:suspended" + " type:live" * request.live
    found = {
        card.id: card
        for deck in request.decks or [""]
        for tag in request.tags or [None]
        for card in find_cards(
            collection.database, make_filter(collection, query, Scope(deck, tag))
        )
    }
    if not found:
        place = f" in {' or '.join(request.decks)}" * any(request.decks)
        place += f" with the tag {' or '.join(request.tags)}" * bool(request.tags)
        raise FlashappError(
            f"There are no {'live ' * request.live}cards{place} to ask. Suspended cards are left "
            "out; 'flashapp list' shows what is loaded."
        )
    # By content alone: row ids and the order of loading differ from one home to the next.
    order = {deck: deck_order(deck) for deck in {card.note.deck for card in found.values()}}
    rank = {deck: index for index, deck in enumerate(sorted(order, key=order.__getitem__))}
    return sorted(
        found.values(),
        key=lambda c: (rank[c.note.deck], c.note.id or "", c.note.front, c.note.back, c.slot),
    )


def _title(pool: Sequence[Card]) -> str:
    """After the deepest deck that holds every card."""
    around = (set(lineage(deck)) for deck in {card.note.deck for card in pool})
    shared = max(set.intersection(*around), key=len)
    return f"Quiz: {shared.replace('::', ' › ')}" if shared else "Quiz"


def _weakness(collection: Collection) -> dict[int, float]:
    weights: dict[int, float] = defaultdict(float)
    for card_id, _, missed in quizzes.outcomes(collection.database):
        weights[card_id] = weights[card_id] / 2 + missed
    return {card_id: weight for card_id, weight in weights.items() if weight > _WEAK}
