import random
from collections import Counter

import pytest

from flashapp.scheduling.state import Grade
from flashapp.store.log import entries_of
from flashapp.study.exams import countdowns, set_exam
from flashapp.study.plan import Plan
from tests.learner import numbered

GAPS = "".join(f"- cloze: Note {n} {{{{c1::a}}}} {{{{c2::b}}}} {{{{c3::c}}}}\n" for n in range(8))


def simulate(learner, days, skipped=()):
    chance = random.Random(days)
    for day in range(days):
        review = learner.review()
        while review.turn and day not in skipped:
            review.turn.reveal()
            review.answer(chance.choices(list(Grade), [1, 1, 8, 2])[0])
        learner.wait(1)


@pytest.mark.parametrize(("days", "skipped"), [(35, ()), (20, (3, 14, 15)), (4, ())])
def test_every_card_is_seen_in_the_last_week(learner, days, skipped):
    learner.write(numbered(60) + GAPS)
    learner.write(numbered(40, "Rival"), "another subject.yaml")
    learner.configure("new_per_day = 1\nreviews_per_day = 12")
    exam = learner.collection.today() + days
    set_exam(learner.collection, "deck", exam)
    simulate(learner, days, skipped)
    cards = learner.cards("deck:deck")
    assert len(cards) == 84
    assert all(exam - 7 <= card.state.last_day < exam for card in cards)
    log = entries_of(learner.collection.database, [card.id for card in cards])
    if days > 30:
        assert max(entry.day for entry in log if entry.kind == "new") <= exam - 2


def test_early_reviews_are_spread_evenly_and_normal_scheduling_resumes(learner):
    learner.write(numbered(70))
    learner.configure("new_per_day = 70")
    for wait in (1, 6, 15, 0):
        learner.study()
        learner.wait(wait)
    set_exam(learner.collection, "deck", learner.collection.today() + 10)
    load = []
    for _ in range(14):
        load.append(len(learner.study()))
        learner.wait(1)
    assert load == [0] * 3 + [10] * 7 + [0] * 4
    assert Counter(card.state.interval for card in learner.cards()) == {38: 70}


def test_the_countdown_keeps_the_days_whole_load_in_view(learner):
    learner.write(numbered(600))
    set_exam(learner.collection, "deck", learner.collection.today() + 27)
    learner.study(3, 3)
    (exam,) = countdowns(learner.collection, Plan(learner.collection))
    assert (exam.days_left, exam.new, learner.counts().new) == (27, 30, 28)


def test_setting_and_clearing_a_date_keeps_the_rest_of_the_config(learner):
    learner.write('deck: My "deck"::One\ncards:\n' + numbered(1))
    learner.configure(text := "# mine\nnew_per_day = 7  # few\n")
    set_exam(learner.collection, 'My "deck"::One', learner.collection.today() + 3)
    assert learner.home.config.read_text().startswith(text)
    assert "exam = 2027-03-04" in learner.home.config.read_text()
    set_exam(learner.collection, 'My "deck"::One', None)
    assert learner.home.config.read_text().strip() == text.strip()
