import re

import pytest

from flashapp.errors import FlashappError
from flashapp.study.settings import TEMPLATE, Settings
from tests.learner import numbered


def test_the_template_shows_the_defaults():
    settings = Settings(re.sub(r"(?m)^# (?=\w+ = |\[)", "", TEMPLATE))
    assert settings.overall == Settings().overall
    assert settings.along("Linear regression::01", "new_per_day") == [
        ("Linear regression", 10),
        ("", 20),
    ]


@pytest.mark.parametrize("line", ['New-Per-Day = "7"', "NEW_PER_DAY = 7.0"])
def test_a_setting_as_people_type_it(line):
    assert Settings(line).overall["new_per_day"] == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nnew_per_dya = 5", ":2: unknown key 'new_per_dya'; did you mean 'new_per_day'"),
        ("new_per_day = -1", ":1: 'new_per_day' is -1, but must be a whole number"),
        ("new_per_day = true", "must be a whole number"),
        ('day_starts_at = "4:30"', "a whole hour"),
        ('scheduler = "anki"', '"sm2" or "fsrs"'),
        ("\n\nscheduler = fsrs", ":3: Invalid value"),
        ("desired_retention = 90", "like 0.9"),
        (
            '[decks.A]\nexam = 2027-05-01\n[decks.B]\nexam = "01/02/2027"',
            ":4: 'exam' is '01/02/2027'",
        ),
        ('[decks.A]\nscheduler = "fsrs"', "move it above the first heading"),
        ("exam = 2027-05-01", "belongs to a deck"),
        ("[decks]\nnew_per_day = 3", "needs a deck's heading"),
        ("[deck.A]\nnew_per_day = 3", "did you mean 'decks'"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_the_mend(text, message):
    with pytest.raises(FlashappError, match=re.escape(message)):
        Settings(text)


def test_settings_for_a_deck_that_is_not_there_get_a_notice(learner):
    assert "'Bio'" in learner.configure("[decks.Bio]\nnew_per_day = 1").notices[0]


def test_switching_scheduler_and_back_loses_nothing(learner):
    learner.write(numbered(3))
    for wait in (1, 6, 0):
        learner.study(3, 4, 1, 3)
        learner.wait(wait)
    under_sm2 = learner.cards()
    learner.configure('scheduler = "fsrs"')
    relaxed = learner.cards()
    assert all(card.state.stability for card in relaxed)
    assert [c.state.reviews for c in relaxed] == [c.state.reviews for c in under_sm2]
    learner.configure('scheduler = "fsrs"\ndesired_retention = 0.97')
    assert learner.cards()[1].state.interval < relaxed[1].state.interval
    learner.configure("")
    assert learner.cards() == under_sm2


def test_bad_fsrs_parameters_change_nothing(learner):
    learner.write(numbered(1))
    learner.study()
    before = learner.cards()
    with pytest.raises(FlashappError, match="Expected 21 parameters, got 2"):
        learner.configure('scheduler = "fsrs"\nfsrs_parameters = [1, 2]')
    assert learner.cards() == before
