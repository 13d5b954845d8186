from datetime import UTC, datetime
from fractions import Fraction
from math import ceil
from zoneinfo import ZoneInfo

import fsrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flashapp.scheduling.day import iso, study_day
from flashapp.scheduling.fsrs import FSRS
from flashapp.scheduling.history import IMPORTED, Event, answer, replay
from flashapp.scheduling.sm2 import SM2
from flashapp.scheduling.state import Grade, State

AGAIN, HARD, GOOD, EASY = Grade
START = 740_000


def on_time(grades, scheduler=None):
    states = [State()]
    for grade in grades:
        states.append(answer(states[-1], grade, states[-1].due or START, scheduler or SM2()))
    return states[1:]


@pytest.mark.parametrize(
    ("grades", "intervals", "ease"),
    [
        ([GOOD] * 5, [1, 6, 15, 38, 95], 250),
        ([EASY] * 4, [1, 6, 17, 50], 290),
        ([GOOD, GOOD, HARD, AGAIN, GOOD], [1, 6, 15, 1, 1], 236),
    ],
)
def test_worked_examples(grades, intervals, ease):
    states = on_time(grades)
    assert [state.interval for state in states] == intervals
    assert states[-1].ease == ease


@given(st.lists(st.sampled_from(Grade), min_size=1, max_size=20))
def test_agrees_with_the_published_formula_in_exact_fractions(grades):
    ease, interval, passes = Fraction(5, 2), 0, 0
    for grade, state in zip(grades, on_time(grades), strict=True):
        miss = 5 - {AGAIN: 1, HARD: 3, GOOD: 4, EASY: 5}[grade]
        if grade == AGAIN:
            interval, passes = 1, 0
        else:
            change = Fraction(1, 10) - miss * (Fraction(8, 100) + miss * Fraction(2, 100))
            ease, passes = max(Fraction(13, 10), ease + change), passes + 1
            interval = {1: 1, 2: 6}.get(passes) or min(36_500, ceil(interval * ease))
        assert (state.interval, state.ease) == (interval, ease * 100)


@pytest.mark.parametrize(("grade", "interval"), [(GOOD, 50), (EASY, 52), (HARD, 15)])
def test_a_late_pass_grows_from_the_days_that_passed_unless_hard(grade, interval):
    state = on_time([GOOD, GOOD])[-1]
    assert answer(state, grade, state.last_day + 20, SM2()).interval == interval


def test_lateness_does_not_stretch_the_second_pass():
    assert answer(on_time([GOOD])[0], GOOD, START + 30, SM2()).interval == 6


@pytest.mark.parametrize("scheduler", [SM2(), FSRS(0.9)])
@pytest.mark.parametrize("grade", [HARD, GOOD, EASY])
def test_an_early_pass_inflates_nothing(scheduler, grade):
    state = on_time([GOOD] * 4, scheduler)[-1]
    after = answer(state, grade, state.due - 1, scheduler)
    assert after.interval <= state.interval
    assert after.ease <= state.ease


@pytest.mark.parametrize("day", [START, START - 3])
def test_later_answers_that_day_or_on_a_clock_set_back_leave_the_schedule(day):
    first = on_time([HARD])[0]
    assert first.repeat
    assert answer(first, EASY, day, SM2()) == first._replace(repeat=False, reviews=2)


def test_a_lapse_is_forgetting_what_was_once_passed():
    assert on_time([AGAIN, AGAIN, GOOD, AGAIN, AGAIN])[-1].lapses == 1


def test_an_imported_card_carries_on_from_its_interval():
    imported = Event(START, IMPORTED, due=START + 10, interval=40, ease=200)
    assert replay([imported, Event(START + 10, "review", GOOD)], SM2()).interval == 80


@given(st.lists(st.sampled_from(Grade), min_size=1, max_size=8))
def test_fsrs_agrees_with_its_library_run_on_real_dates(grades):
    model = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=1, due=datetime(2027, 1, 1, tzinfo=UTC))
    for grade, state in zip(grades, on_time(grades, FSRS(0.9)), strict=True):
        now = card.due
        card, _ = model.review_card(card, fsrs.Rating(grade), now)
        assert (state.interval, state.stability) == ((card.due - now).days, card.stability)


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ((2027, 6, 1, 23, 50), "2027-06-01"),
        ((2027, 6, 2, 0, 20), "2027-06-01"),
        ((2027, 6, 2, 4, 0), "2027-06-02"),
        ((2027, 3, 28, 4, 30), "2027-03-28"),  # summer time began that night
        ((2027, 10, 31, 3, 30), "2027-10-30"),  # and ended on this one
    ],
)
def test_the_day_turns_at_four_by_the_wall_clock(moment, day):
    assert iso(study_day(datetime(*moment, tzinfo=ZoneInfo("Europe/Berlin")), 4)) == day
