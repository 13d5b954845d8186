"""The order in which cards are offered to a quiz: even over topics, and mixed in type."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from flashapp.deck_names import lineage
from flashapp.store.cards import Card

# Problems are what exams ask, so they get more of a quiz than each other type does.
_SHARES = {"live": 3, "choice": 2}


class Balance:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._types: Counter[str] = Counter()
        self._decks: Counter[str] = Counter()

    @staticmethod
    def _levels(deck: str) -> list[str]:
        """From the top down, so that a deck of many subdecks cannot crowd out its neighbour."""
        return [*reversed(lineage(deck)[:-1]), f"{deck}::"]

    def offers(self, cards: Sequence[Card], *, mixed: bool = True) -> Iterator[Card]:
        """Each card once. Those of one topic and type come in the order given."""
        piles: dict[str, dict[str, list[Card]]] = defaultdict(lambda: defaultdict(list))
        for card in reversed(cards):
            piles[card.note.deck][card.note.type if mixed else ""].append(card)
        topics = self._rng.sample(sorted(piles), len(piles))
        levels = {deck: self._levels(deck) for deck in topics}
        while levels:
            deck = min(levels, key=lambda name: [self._decks[level] for level in levels[name]])
            kinds, taken = piles[deck], self._types.total()
            while kinds and self._types.total() == taken:
                kind = min(kinds, key=self._fullness)
                yield kinds[kind].pop()
                if not kinds[kind]:
                    del kinds[kind]
            if not kinds:
                del levels[deck]

    def _fullness(self, kind: str) -> float:
        return (self._types[kind] + self._rng.random()) / _SHARES.get(kind, 1)

    def take(self, card: Card) -> None:
        self._types[card.note.type] += 1
        self._decks.update(self._levels(card.note.deck))
