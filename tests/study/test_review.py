from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone

import pytest

from flashapp.scheduling.state import Grade
from flashapp.store.log import entries_of
from flashapp.study.collection import Scope
from flashapp.study.plan import Plan, allow_more_new
from flashapp.study.review import cram_cards
from flashapp.study.statistics import statistics
from flashapp.study.typed import is_right
from tests.learner import LIVE, Learner, numbered


def fronts(cards):
    return [card.sides[0] for card in cards]


def test_default_limits(learner):
    learner.write(numbered(250))
    assert learner.counts() == (20, 0)
    assert fronts(learner.study()) == [f"Question {n}" for n in range(20)]
    assert learner.counts() == (0, 0)
    learner.configure("new_per_day = 250")
    learner.study()
    learner.wait(1)
    assert learner.counts() == (0, 200)
    assert len(learner.study()) == 200


@pytest.mark.parametrize(
    ("config", "total", "a", "b"),
    [
        ("", 20, 20, 20),
        ("[decks.a]\nnew_per_day = 3", 20, 3, 20),
        ("[decks.A]\nnew_per_day = 25", 45, 25, 20),
        ("new_per_day = 0\n[decks.a]\nnew_per_day = 5", 5, 5, 0),
    ],
)
def test_a_decks_limit_nests_unless_it_is_higher(learner, config, total, a, b):
    learner.write(numbered(30, "A"), "a.yaml")
    learner.write(numbered(30, "B"), "b.yaml")
    learner.configure(config)
    assert [learner.counts(deck).new for deck in ("", "a", "b")] == [total, a, b]
    assert len(learner.study()) == total


def test_subjects_take_turns_and_the_most_overdue_come_first(learner):
    learner.write(numbered(2, "A"), "a.yaml")
    learner.write(numbered(2, "B"), "b.yaml")
    assert [w.card_id for w in Plan(learner.collection).queue()] == [1, 3, 2, 4]
    learner.study(deck="b")
    learner.wait(1)
    learner.study(deck="a")
    learner.wait(5)
    learner.configure("reviews_per_day = 3")
    assert fronts(learner.study()) == ["B 0", "B 1", "A 0"]


def test_more_new_cards_last_for_today_only(learner):
    learner.write(numbered(80))
    learner.study()
    allow_more_new(learner.collection, Scope("deck"), 5)
    assert len(learner.study()) == 5
    learner.wait(1)
    assert learner.counts().new == 20


def test_siblings_wait_until_the_next_day(learner):
    learner.write("- {front: chien, back: dog, reverse: true}")
    assert learner.counts() == (1, 0)
    assert fronts(learner.study()) == ["chien"]
    learner.wait(1)
    assert (learner.counts(), fronts(learner.study())) == ((0, 1), ["chien"])
    learner.wait(1)
    assert fronts(learner.study()) == ["dog"]


def test_a_miss_comes_back_after_the_others_even_after_a_restart(learner):
    learner.write(numbered(3))
    learner.study(1, 2)
    assert learner.counts() == (1, 2)
    order = [int(front[-1]) for front in fronts(learner.study(3, 1, 4, 3))]
    assert order == [2, 0, 1, 0]
    assert [(c.state.interval, c.state.ease) for c in learner.cards()] == [
        (1, 250),
        (1, 236),
        (1, 250),
    ]
    assert learner.counts() == (0, 0)


def test_either_side_of_midnight_is_one_day_unless_a_deck_turns_there(learner):
    learner.write(numbered(1, "A"), "a.yaml")
    learner.write(numbered(1, "B"), "b.yaml")
    learner.configure("[decks.b]\nday_starts_at = 0")
    learner.now = datetime(2027, 3, 1, 23, 50, tzinfo=UTC)
    learner.study()
    learner.wait(minutes=30)
    assert fronts(learner.cards("is:due")) == fronts(learner.study()) == ["B 0"]


def test_a_reviews_date_is_the_same_from_any_time_zone(learner):
    learner.write(numbered(1))
    learner.now = datetime(2027, 7, 1, 4, 30, tzinfo=timezone(timedelta(hours=2)))
    learner.study()
    learner.now = datetime(2027, 12, 1, 9, tzinfo=timezone(timedelta(hours=-8)))
    assert statistics(learner.collection, Scope()).calendar == {"2027-07-01": 1}


def test_a_sitting_that_runs_into_the_next_day_gets_that_days_cards(learner):
    learner.write(numbered(2))
    review = learner.review()
    for wait in (0, 1):
        learner.wait(wait)
        review.turn.reveal()
        review.answer(Grade.GOOD)
    assert (review.card.sides[0], review.lane) == ("Question 0", "due")


def test_undo_puts_back_state_queue_and_counts_step_by_step(learner):
    learner.write(numbered(5) + "- {front: chien, back: dog, reverse: true}")
    learner.study(3, 3)
    learner.wait(1)
    review, before = learner.review(), []
    steps = [
        Grade.AGAIN,
        Grade.EASY,
        review.suspend,
        review.bury,
        Grade.HARD,
        Grade.GOOD,
        Grade.GOOD,
    ]

    def picture():
        queue = Plan(learner.collection).queue()
        return (
            learner.cards(),
            learner.counts(),
            queue,
            review.card,
            review.remaining,
            review.summary(),
        )

    for step in steps:
        before.append(picture())
        review.turn.reveal()
        review.answer(step) if isinstance(step, Grade) else step()
    while before:
        review.undo()
        assert picture() == before.pop()
    assert review.undo() is None


def test_two_terminals_never_schedule_a_card_twice(learner):
    learner.write(numbered(3))
    review = learner.review()
    with closing(Learner(learner.home.folder)) as other:
        other.study(3, 3)
    review.turn.reveal()
    review.answer(Grade.EASY)
    assert (learner.cards()[0].state.interval, learner.cards()[0].state.ease) == (1, 250)
    assert review.card.sides[0] == "Question 2"


def test_a_clock_set_back_and_put_right_changes_nothing(learner):
    learner.write(numbered(2))
    learner.study()
    before = learner.cards()
    learner.wait(-10)
    assert learner.study() == []
    learner.wait(11)
    assert (learner.cards(), learner.counts()) == (before, (0, 2))


def test_cram_repeats_misses_and_leaves_the_schedule_alone(learner):
    learner.write(numbered(3))
    learner.study(3)
    before = learner.cards()
    review = learner.review(cram=cram_cards(learner.collection, Scope()))
    for grade in (1, 3, 3, 3):
        review.turn.reveal()
        review.answer(Grade(grade))
    assert (review.turn, learner.cards()) == (None, before)


def test_a_live_miss_is_logged_and_returns_with_new_numbers(learner):
    assert not learner.write(LIVE).faults
    review = learner.review()
    first = review.turn.exercise
    halved = str(first.problem.givens["x"] / 2)
    assert review.turn.submit("banana").retry
    assert review.turn.submit(halved).mistake == "halved"
    assert review.another().exercise.prompt != first.prompt
    review.answer(review.turn.suggested)
    (entry,) = entries_of(learner.collection.database, [review.card.id])
    assert (entry.grade, entry.seed, entry.answer, entry.mistake) == (
        1,
        first.seed,
        halved,
        "halved",
    )
    assert review.turn.exercise.prompt != first.prompt
    assert review.turn.hint()
    review.turn.submit(f"2 * {review.turn.exercise.problem.givens['x']}")
    assert review.turn.suggested == Grade.HARD


def test_a_live_card_that_cannot_be_drawn_is_skipped_with_a_notice(learner):
    learner.write(LIVE.replace("2 * x", "sqrt(-x)") + numbered(1))
    review = learner.review()
    assert "Skipped 'double'" in review.notices[0]
    review.turn.reveal()
    review.answer(Grade.GOOD)
    assert (review.turn, len(review.notices)) == (None, 1)


@pytest.mark.parametrize(
    ("typed", "answer", "right"),
    [
        ("0.5", "-0.5", False),
        ("p > 0.05", "p < 0.05", False),
        ("biased", "unbiased", False),
        ("not able", "notable", False),
        ("cafe", "café", False),
        ("Hatvalues(fit)", "`hatvalues(fit)`", False),
        ("  PARIS ", "Paris", True),
        ("cafe\u0301", "café", True),
        ("−0.5", "-0.5", True),
        ("p<0.05", "$p < 0.05$", True),
        (
            "predict(fit,new,interval='confidence')",
            '`predict(fit, new, interval = "confidence")`',
            True,
        ),
        ("bold", "**bold**", True),
    ],
)
def test_typed_answers(typed, answer, right):
    assert is_right(typed, answer) is right
