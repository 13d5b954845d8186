from contextlib import closing

import pytest

from flashapp.errors import FlashappError
from flashapp.study.backups import back_up, back_up_daily, find_backup, restore
from tests.learner import Learner, numbered


def reviews(folder):
    with closing(Learner(folder)) as learner:
        learner.collection.refresh()
        return sum(card.state.reviews for card in learner.cards())


def test_daily_backups_rotate_and_manual_ones_stay(learner):
    manual = back_up(learner.home, learner.now)
    for day in (0, 0, 1, 2, 3):
        back_up_daily(learner.home, learner.collection.today() + day, keep=2)
    names = sorted(path.name for path in learner.home.backups.iterdir())
    assert names == ["daily-2027-03-03.db", "daily-2027-03-04.db", manual.name]


def test_restore_first_saves_the_present_and_can_be_taken_back(learner):
    learner.write(numbered(3))
    learner.study(3)
    backup = back_up(learner.home, learner.now)
    learner.study()
    saved, _ = restore(learner.home, backup, learner.now)
    assert [card.state.reviews for card in learner.cards()] == [1, 0, 0]
    assert find_backup(learner.home, None) == backup
    restore(learner.home, saved, learner.now)
    assert reviews(learner.home.folder) == 3


def test_a_backup_alone_sets_up_another_machine_and_overwrites_nothing(learner, tmp_path):
    learner.write(numbered(3))
    learner.configure("new_per_day = 2")
    learner.study()
    backup = back_up(learner.home, learner.now)
    with closing(Learner(tmp_path / "new")) as other:
        other.configure("new_per_day = 9")
        _, put_back = restore(other.home, backup, other.now)
    assert (put_back, other.home.config.read_text()) == (
        [other.home.decks / "deck.yaml"],
        "new_per_day = 9",
    )
    assert reviews(tmp_path / "new") == 2


def test_restore_mends_a_damaged_collection_and_keeps_the_wreck(learner):
    learner.write(numbered(3))
    learner.study()
    backup = back_up(learner.home, learner.now)
    learner.close()
    learner.home.database.write_bytes(b"wreck" * 1000)
    saved, _ = restore(learner.home, backup, learner.now)
    assert (saved.read_bytes(), reviews(learner.home.folder)) == (b"wreck" * 1000, 3)


@pytest.mark.parametrize("keep", [0, 100, 20_000])
def test_a_bad_backup_restores_nothing(learner, keep):
    learner.write(numbered(3))
    backup = back_up(learner.home, learner.now)
    backup.write_bytes(backup.read_bytes()[:keep])
    learner.study()
    with pytest.raises(FlashappError, match="Nothing was restored"):
        restore(learner.home, backup, learner.now)
    assert reviews(learner.home.folder) == 3


def test_a_review_left_open_across_a_restore_writes_nothing(learner):
    backup = back_up(learner.home, learner.now)
    learner.write(numbered(1))
    review = learner.review()
    review.turn.reveal()
    restore(learner.home, backup, learner.now)
    assert reviews(learner.home.folder) == 0
    with pytest.raises(FlashappError, match="has been restored"):
        review.answer(review.turn.suggested)
    assert reviews(learner.home.folder) == 0
