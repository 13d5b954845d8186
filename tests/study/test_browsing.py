import pytest

from flashapp.errors import FlashappError
from flashapp.study import changes
from flashapp.study.collection import Scope
from flashapp.study.query import card_called, read_day
from flashapp.study.statistics import statistics
from tests.learner import numbered

DECK = """\
deck: Bio::Cells
cards:
  - {id: a, front: The Straße is wide, back: 100% true, tags: [Čaša, exam::one]}
  - {id: b, front: 回归分析, back: a_b, typed: true, notes: wide awake}
  - {id: c, cloze: 'wide {{c1::x}} {{c2::y}}', deck: Biology}
"""


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", "a b c c.c2"),
        ("WIDE", "a b c c.c2"),
        ("strasse wide", "a"),
        ('"is wide"', "a"),
        ("回归", "b"),
        ("%", "a"),
        ("_", "b"),
        ("wide -awake", "a c c.c2"),
        ("deck:bio", "a b"),
        ("deck:biol", "c c.c2"),
        ("-deck:bio", "c c.c2"),
        ("deck:nothing", ""),
        ("tag:čaša", "a"),
        ("tag:exam", "a"),
        ("tag:exa", ""),
        ("type:typed type:basic", "a b"),
        ("is:due", "a"),
        ("-is:due", "b c c.c2"),
        ("is:new deck:", "b c c.c2"),
        ("is:suspended", "b"),
        ("'; DROP TABLE cards", ""),
    ],
)
def test_queries(learner, query, names):
    learner.write(DECK)
    learner.study(3, deck="Bio")
    changes.suspend(learner.collection, [learner.card("回归").id])
    learner.wait(1)
    assert [card.name for card in learner.cards(query)] == names.split()


def test_an_unknown_status_lists_the_known_ones(learner):
    with pytest.raises(FlashappError, match="due, new, suspended, leech"):
        learner.cards("is:late")


def test_an_id_in_two_decks_must_be_told_apart(learner):
    learner.write(DECK)
    learner.write("- {id: a, front: other, back: card}", "other.yaml")
    with pytest.raises(FlashappError, match="'other::a'"):
        card_called(learner.collection, "a")
    assert card_called(learner.collection, "other::a").note.front == "other"
    assert card_called(learner.collection, "c.c2").slot == 2


def test_changes_to_many_cards_undo_as_one(learner):
    learner.write(numbered(4))
    learner.study(3, 3)
    learner.wait(1)
    collection, before = learner.collection, learner.cards()
    ids, day = [card.id for card in before], read_day("2027-04-01", collection.today())
    made = [changes.set_due(collection, ids, day)]
    assert {card.state.due for card in learner.cards()} == {day}
    made.append(changes.reset(collection, ids))
    assert learner.counts() == (4, 0)
    made.append(changes.toggle_suspended(collection, ids))
    assert learner.counts() == (0, 0)
    for change in reversed(made):
        changes.undo(collection, change)
    assert learner.cards() == before


def test_a_card_answered_today_and_made_due_today_comes_back_once(learner):
    learner.write(numbered(1))
    learner.study()
    changes.set_due(learner.collection, [learner.card().id], learner.collection.today())
    assert len(learner.study()) == 1


def test_eight_lapses_make_a_leech(learner):
    learner.write(numbered(1))
    for _ in range(8):
        assert not learner.cards("is:leech")
        for grades in ((3,), (1, 3)):
            learner.study(*grades)
            learner.wait(1)
    assert learner.card("is:leech").leech
    assert statistics(learner.collection, Scope()).leeches == 1


def test_statistics(learner):
    learner.write(numbered(4))
    learner.write(numbered(2, "Other"), "other.yaml")
    for wait, grades in ((1, (3, 3, 3, 3)), (1, (3, 3, 3, 1, 3)), (5, (3,)), (1, (3,))):
        learner.study(*grades, deck="deck")
        learner.wait(wait)
    stats = statistics(learner.collection, Scope())
    assert stats.calendar == {"2027-03-01": 4, "2027-03-02": 5, "2027-03-03": 1, "2027-03-08": 1}
    assert (stats.streak, stats.longest_streak, stats.reviews) == (1, 3, 11)
    assert (stats.retention, stats.retention_reviews) == (5 / 6, 6)
    assert (stats.forecast[0], sum(stats.forecast), len(stats.forecast)) == (3, 4, 30)
    assert [(t.deck, t.seen, t.cards) for t in stats.topics] == [("deck", 4, 4), ("other", 0, 2)]
    assert statistics(learner.collection, Scope("other")).reviews == 0


def test_a_due_date_brings_back_a_buried_card_until_it_is_undone(learner):
    learner.write(numbered(1))
    changes.bury(learner.collection, learner.card())
    change = changes.set_due(learner.collection, [learner.card().id], learner.collection.today())
    assert learner.counts() == (0, 1)
    changes.undo(learner.collection, change)
    assert learner.counts() == (0, 0)
