"""A learner for tests: a home folder, a clock to move, and short ways to study."""

import random
import tempfile
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from textwrap import dedent

from flashapp.bundled import COURSE
from flashapp.scheduling.state import Grade
from flashapp.store.cards import find_cards
from flashapp.study.collection import Collection, Scope
from flashapp.study.following import unfollow
from flashapp.study.home import Home
from flashapp.study.plan import Plan
from flashapp.study.query import make_filter
from flashapp.study.review import Review

LIVE = """\
- id: double
  live:
    draw: {x: 'integer(100, 900)'}
    givens: {x: x}
    text: Double <<x>>.
    steps: {y: 2 * x}
    parts:
      - ask: What is it?
        answer: y
        decimals: 0
        mistakes: [{value: x / 2, name: halved, why: You halved it.}]
"""


@cache
def _without_course():
    """The bytes of a new collection; migrating for every test would take most of their time."""
    with tempfile.TemporaryDirectory() as folder:
        collection = Collection(Home(Path(folder)))
        unfollow(collection, str(COURSE))
        collection.close()
        return collection.home.database.read_bytes()


def numbered(count, word="Question"):
    return "".join(f"- {{front: {word} {n}, back: Answer {n}}}\n" for n in range(count))


class Learner:
    def __init__(self, folder):
        self.home = Home(folder)
        self.now = datetime(2027, 3, 1, 12, tzinfo=UTC)
        if not self.home.database.exists():
            self.home.decks.mkdir(parents=True, exist_ok=True)
            self.home.database.write_bytes(_without_course())
        self.collection = Collection(self.home, lambda: self.now)

    def close(self):
        self.collection.close()

    def wait(self, days=0, **time):
        self.now += timedelta(days, **time)

    def write(self, text, name="deck.yaml"):
        """Save a deck file and pick it up."""
        (self.home.decks / name).write_text(dedent(text), encoding="utf-8")
        return self.collection.refresh()

    def configure(self, text):
        self.home.config.write_text(dedent(text), encoding="utf-8")
        return self.collection.refresh()

    def cards(self, query=""):
        return find_cards(self.collection.database, make_filter(self.collection, query))

    def card(self, query=""):
        (only,) = self.cards(query)
        return only

    def counts(self, deck=""):
        return Plan(self.collection).counts(deck)

    def review(self, deck="", cram=None):
        return Review(self.collection, Scope(deck), random.Random(1), cram)

    def study(self, *grades, deck=""):
        """Give these grades in turn, or Good to all that is due. Return the cards shown."""
        review, shown, left = self.review(deck), [], list(grades)
        while review.turn and (left or not grades):
            shown.append(review.card)
            review.turn.reveal()
            review.answer(Grade(left.pop(0)) if grades else Grade.GOOD)
        return shown
