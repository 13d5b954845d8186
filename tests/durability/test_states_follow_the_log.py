"""Whatever is done to a collection, each card's state equals the replay of its log."""

import os
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from flashapp.decks.writer import card_text
from flashapp.scheduling.history import replay
from flashapp.scheduling.state import Grade
from flashapp.store import log
from flashapp.store.cards import Filter
from flashapp.store.figures import Figures
from flashapp.study import changes
from flashapp.study.editing import edit_card
from flashapp.study.schedulers import scheduler_of
from tests.learner import Learner

WORDS = ("granite", "oxygen", "violin", "saturn", "papyrus", "falcon")
FILES = ("a.yaml", "b.yaml")
words = st.sampled_from(WORDS)


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.learner = Learner(Path(self.folder.name))
        self.places = dict.fromkeys(WORDS, FILES[0])
        self.entries = {
            word: {
                "id": word * (n % 2),
                "front": word,
                "back": word[::-1],
                "reverse": n < 2,
                "tags": [word],
            }
            for n, word in enumerate(WORDS)
        }
        self.answers = dict.fromkeys(WORDS, 0)
        self.done = []
        self.save(*FILES)

    def teardown(self):
        self.learner.close()
        self.folder.cleanup()

    def save(self, *files):
        for file in files:
            here = [card_text(self.entries[word]) for word in WORDS if self.places[word] == file]
            assert not self.learner.write("".join(here) or "[]", file).faults

    def cards(self, word):
        return self.learner.cards(f"tag:{word}")

    @rule(word=words, grade=st.sampled_from(Grade), side=st.integers(-1, 0))
    def answer(self, word, grade, side):
        if cards := self.cards(word):
            made = changes.answer(self.learner.collection, cards[side], grade, changes.Attempt(900))
            self.done.append((made, word))
            self.answers[word] += 1

    @rule(word=words, days=st.none() | st.integers(0, 9))
    def reschedule(self, word, days):
        collection, ids = self.learner.collection, [card.id for card in self.cards(word)]
        if days is None:
            self.done.append((changes.reset(collection, ids), None))
        else:
            self.done.append((changes.set_due(collection, ids, collection.today() + days), None))

    @precondition(lambda self: self.done)
    @rule(which=st.integers(-1, 0))
    def undo(self, which):
        """Undoing the oldest change is what a second terminal can do."""
        change, word = self.done.pop(which)
        if not word or self.cards(word):
            changes.undo(self.learner.collection, change)
            if word:
                self.answers[word] -= 1

    @rule(word=words, side=st.sampled_from(["front", "back"]), in_app=st.booleans())
    def edit(self, word, side, in_app):
        if cards := self.cards(word):
            self.entries[word][side] += "s"
            if in_app:
                edit_card(self.learner.collection, cards[0], {side: self.entries[word][side]})
                self.learner.collection.refresh()
            else:
                self.save(self.places[word])

    @rule(word=words, to=st.sampled_from([*FILES, None]), order=st.permutations(FILES))
    def move_or_remove(self, word, to, order):
        self.places[word] = to
        self.save(*order)

    @rule(days=st.integers(-2, 20))
    def wait(self, days):
        self.learner.wait(days)

    @rule(scheduler=st.sampled_from(["sm2", "fsrs"]))
    def reload(self, scheduler):
        now = self.learner.now
        self.learner.close()
        self.learner = Learner(Path(self.folder.name))
        self.learner.now = now
        self.learner.configure(f'scheduler = "{scheduler}"')

    @invariant()
    def nothing_is_lost(self):
        database = self.learner.collection.database
        logs = dict(log.events(database))
        for card, _, state in log.states(database, range(1000)):
            assert state == replay(logs.get(card, ()), scheduler_of(database))
        by_day = "SELECT day, count(*), sum(ms) FROM log WHERE grade GROUP BY day"
        assert Figures(database, Filter()).days() == database.rows(by_day)
        shown = dict.fromkeys((word for word in WORDS if self.places[word]), 0)
        for card in self.learner.cards():
            shown[card.note.tags[0]] += card.state.reviews
        assert shown == {word: self.answers[word] for word in WORDS if self.places[word]}


TestTerm = Term.TestCase
TestTerm.settings = settings(max_examples=500 if os.environ.get("FLASHAPP_LONG") else 20)
