"""Which cards a quiz asks."""

import random
from collections import deque
from collections.abc import Mapping, Sequence

from flashapp.store.cards import Card
from flashapp.study.quiz.balance import Balance
from flashapp.study.quiz.drawing import Drawing
from flashapp.study.quiz.giveaways import Giveaways
from flashapp.study.quiz.question import Question
from flashapp.wording import counted


class Selection:
    """`asked` holds each card with its question in the first version."""

    def __init__(self, seed: int) -> None:
        self.asked: list[tuple[Card, Question]] = []
        self.notices: list[str] = []
        self.drawing = Drawing(seed, self.notices)
        self._rng = random.Random(f"cards {seed}")
        self._balance, self._giveaways = Balance(self._rng), Giveaways()

    def take_all(self, cards: Sequence[Card]) -> None:
        self.asked += [(card, drawn) for card in cards if (drawn := self.drawing.fresh(card))]

    def take(
        self,
        cards: Sequence[Card],
        count: int,
        weakness: Mapping[int, float],
        *,
        stems: bool = True,
    ) -> None:
        """Cards that give nothing away, until there are `count`; weak ones first."""
        cards = self._rng.sample(cards, len(cards))
        weak = [card for card in cards if card.id in weakness]
        weak.sort(key=lambda card: -(self._rng.random() ** (1 / weakness[card.id])))
        others = [card for card in cards if card.id not in weakness]
        giveaways = self._giveaways
        for offers in (self._balance.offers(weak, mixed=False), self._balance.offers(others)):
            while len(self.asked) < count and (card := next(offers, None)):
                if giveaways.is_sibling(card) or (stems and giveaways.shares_stem(card)):
                    continue
                if (question := self.drawing.fresh(card)) and not giveaways.in_wording(question):
                    giveaways.add(card, question)
                    self._balance.take(card)
                    self.asked.append((card, question))

    def repeat_live(self, count: int) -> None:
        turns = deque(card for card, _ in self.asked if card.note.live is not None)
        while turns and len(self.asked) < count:
            if question := self.drawing.fresh(card := turns.popleft()):
                self.asked.append((card, question))
                turns.append(card)

    def shuffle(self) -> None:
        self._rng.shuffle(self.asked)


def choose(pool: Sequence[Card], count: int, seed: int, weakness: Mapping[int, float]) -> Selection:
    selection = Selection(seed)
    selection.take(pool, count, weakness)
    if len(selection.asked) < count:
        selection = _stretch(pool, count, seed, weakness)
    selection.shuffle()
    return selection


def _stretch(
    pool: Sequence[Card], count: int, seed: int, weakness: Mapping[int, float]
) -> Selection:
    """For a pool that falls short. Live cards go first, so that no other card shuts them out."""
    selection = Selection(seed)
    asked, notices = selection.asked, selection.notices
    selection.take([card for card in pool if card.note.live is not None], count, weakness)
    selection.take(pool, count, weakness)
    distinct = len(asked)
    selection.repeat_live(count)
    with_repeats = len(asked)
    # Ids only hint that two cards are about one fact, so this rule alone may bend.
    selection.take(pool, count, weakness, stems=False)
    related = len(asked) - with_repeats

    usable = sum(not selection.drawing.is_broken(card) for card in pool)
    cause = f"Only {counted(usable, 'card')} {'fits' if usable == 1 else 'fit'}"
    if left_out := usable - distinct - related:
        cause += f", and {left_out:,} of them would give away another question or be given away"
    if len(asked) < count:
        notices.append(
            f"{cause}, so the quiz has {counted(len(asked), 'question')}, not {count:,}."
        )
    elif with_repeats > distinct:
        extra = counted(with_repeats - distinct, "question")
        notices.append(f"{cause}, so live cards with new numbers make up {extra}.")
    if related:
        notices.append(
            f"For want of others, the quiz has {counted(related, 'card')} whose id begins like "
            "another question's. They may hint at each other."
        )
    return selection
