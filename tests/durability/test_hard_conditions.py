import os
import resource
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.durability.child import in_child
from tests.learner import Learner, numbered

ANSWERS = "\n3\n" * 20


def reviews(home):
    with closing(sqlite3.connect(home / "collection.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return database.execute("SELECT count(*) FROM log").fetchone()[0]


def refused(outcome, *words):
    assert outcome.status == 1, outcome.output
    assert all(word in outcome.output for word in words), outcome.output


@pytest.fixture
def home(learner):
    learner.write(numbered(2000))
    learner.study(3, 3)
    learner.close()
    return learner.home.folder


def disk_with_room_for(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_on_a_full_disk_every_acknowledged_answer_is_kept(home):
    outcome = in_child(
        home, "review", "--plain", input=ANSWERS, prepare=disk_with_room_for(200_000)
    )
    refused(outcome, "No backup was made", "disk may be full")
    assert 0 < outcome.output.count("\nCard ") - 1 == reviews(home) - 2
    assert not list((home / "backups").iterdir())


def test_on_a_full_disk_a_deck_file_stays_whole(home):
    before = (home / "decks/deck.yaml").read_bytes()
    outcome = in_child(home, "add", "a", "b", "--deck", "deck", prepare=disk_with_room_for(50_000))
    refused(outcome, "Cannot write", "unchanged")
    assert [path.read_bytes() for path in (home / "decks").iterdir()] == [before]


def test_a_read_only_folder_is_named(home, run):
    run("review", "--plain", input="q\n")  # as another user, the child may be unable to import

    def as_an_ordinary_user():
        if os.geteuid() == 0:
            os.setuid(65534)

    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(home, folder, dirs_exist_ok=True)
        Path(folder, "collection.db").chmod(0o444)
        Path(folder).chmod(0o555)
        for where in (folder, Path(folder, "new")):
            outcome = in_child(
                where, "review", "--plain", input=ANSWERS, prepare=as_an_ordinary_user
            )
            refused(outcome, folder)
        assert reviews(Path(folder)) == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * (len(data) - 8192),
        lambda data: data[:-8192] + b"\xff" * 8192,
        lambda data: b"",
    ],
)
def test_a_damaged_database_is_left_untouched_and_restore_mends_it(home, damage):
    assert in_child(home, "backup").status == 0
    path = home / "collection.db"
    path.write_bytes(wreck := damage(path.read_bytes()))
    refused(in_child(home, "review", "--plain", input=ANSWERS), "damaged", "flashapp restore")
    assert path.read_bytes() == wreck
    assert in_child(home, "restore").status == 0
    assert reviews(home) == 2


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "newer version"),
        ("DROP TABLE alembic_version", "not a flashapp collection"),
    ],
)
def test_a_newer_or_foreign_database_is_left_untouched(home, statement, message):
    with closing(sqlite3.connect(home / "collection.db")) as database, database:
        database.execute(statement)
    before = (home / "collection.db").read_bytes()
    refused(in_child(home, "due"), message)
    assert (home / "collection.db").read_bytes() == before


def together(*commands):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    running = [
        subprocess.Popen([sys.executable, "-m", "flashapp", *command], text=True, **pipes)
        for command in commands
    ]
    for process in running:
        process.stdin.write(ANSWERS)
        process.stdin.flush()
    outputs = [process.communicate()[0] for process in running]
    assert [process.returncode for process in running] == [0] * len(running), outputs
    return outputs


def test_processes_at_once_schedule_no_card_twice(home, tmp_path):
    (tmp_path / "more.yaml").write_text(numbered(3000, "More"))
    review = ("review", "--plain", "--deck", "deck")
    together(review, review, ("load", str(tmp_path / "more.yaml")))
    with closing(Learner(home)) as learner:
        first_answers = "SELECT count(*) FROM log WHERE kind != 'repeat' GROUP BY card_id, day"
        assert set(learner.collection.database.rows(first_answers)) == {(1,)}
        assert len(learner.cards("-is:new")) >= 20
        assert len(learner.cards()) == 5000


def test_two_first_runs_at_once():
    first, second = together(("list",), ("list",))
    assert first == second
