"""Kill flashapp at random moments, and look at what is left. FLASHAPP_LONG=1 makes 1,002 kills."""

import os
import random
import shutil
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from flashapp.decks.check import check_paths
from flashapp.store.database import REVISION, Database
from flashapp.store.migrate import upgrade
from flashapp.study.backups import back_up, list_backups
from tests.durability.child import in_child
from tests.exchange.anki.real_anki import DAY, Anki
from tests.learner import Learner, numbered

KILLS = 167 if os.environ.get("FLASHAPP_LONG") else 5
CARDS, STUDIED, NOTES = 600, 10, 150


def ask(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchone()[0]


def answers(home):
    return ask(home / "collection.db", "SELECT count(grade) FROM log")


def cards(home):
    return ask(home / "collection.db", "SELECT count(*) FROM cards WHERE retired = 0")


# Each scenario prepares a learner, and gives a command and a test of what a kill left.


def review(learner, tmp_path):
    learner.configure("new_per_day = 200")

    def check(home, output):
        # An answer is acknowledged by the next card, and one more may have been on its way.
        acknowledged = max(0, output.count("\nCard ") - 1)
        assert answers(home) - STUDIED in (acknowledged, acknowledged + 1)

    return ("review", "--plain"), check


def load(learner, tmp_path):
    (tmp_path / "more.yaml").write_text(numbered(2000, "More"))

    def check(home, output):
        assert (answers(home), cards(home)) in ((STUDIED, CARDS), (STUDIED, CARDS + 2000))
        assert in_child(home, "load", tmp_path / "more.yaml").status == 0
        assert cards(home) == CARDS + 2000

    return ("load", tmp_path / "more.yaml"), check


def importing(learner, tmp_path):
    with closing(Anki(tmp_path / "anki")) as anki:
        for number in range(NOTES):
            (card,) = anki.add(f"Anki {number}", f"back {number}").cards()
            anki.log(card, time.time() - DAY - number, 3)
            anki.schedule(card, 5, 6)
        package = anki.package()

    def check(home, output):
        assert answers(home) in (STUDIED, STUDIED + NOTES)
        assert in_child(home, "import", package).status == 0
        assert (answers(home), cards(home)) == (STUDIED + NOTES, CARDS + NOTES)

    return ("import", package), check


def edit(learner, tmp_path):
    before, card = (learner.home.decks / "deck.yaml").read_text(), learner.cards()[0]
    after = before.replace("Question 0, back: Answer 0", f"All, back: new, id: {card.name}")

    def check(home, output):
        assert (home / "decks/deck.yaml").read_text() in (
            [after] if "Saved" in output else [before, after]
        )
        with closing(Learner(home)) as later:
            later.collection.refresh()
            assert later.cards()[0].state == card.state

    return ("edit", card.name, "--front", "All", "--back", "new"), check


def migration(learner, tmp_path):
    learner.close()
    newest = learner.home.database.rename(tmp_path / "newest.db")
    with closing(Database(learner.home.database)) as first:
        upgrade(first, tmp_path / "none", "0001")
        first.rows("ATTACH ? AS newest", [str(newest)])
        for table in ("meta", "sources", "decks", "notes", "cards", "log"):
            columns = ", ".join(row[1] for row in first.rows(f"PRAGMA main.table_info({table})"))
            first.rows(f"INSERT INTO {table} SELECT {columns} FROM newest.{table}")

    def check(home, output):
        assert in_child(home, "due").status == 0
        assert (answers(home), cards(home)) == (STUDIED, CARDS)
        assert ask(home / "collection.db", "SELECT * FROM alembic_version") == REVISION
        assert ask(home / "backups/before-upgrade-0001.db", "SELECT count(*) FROM log") == STUDIED

    return ("due",), check


def restore(learner, tmp_path):
    backup = back_up(learner.home, learner.now, tmp_path / "earlier.db")
    learner.study(3, 3)

    def check(home, output):
        if "Restored" in output or answers(home) != STUDIED + 2:
            (saved,) = (home / "backups").glob("before-restore-*.db")
            assert (answers(home), ask(saved, "SELECT count(*) FROM log")) == (STUDIED, STUDIED + 2)

    return ("restore", backup), check


@pytest.mark.parametrize("scenario", [review, load, importing, edit, migration, restore])
def test_a_kill_loses_nothing(learner, tmp_path, scenario):
    learner.write(numbered(CARDS))
    learner.study(*[3] * STUDIED)
    command, check = scenario(learner, tmp_path)
    learner.close()
    home, chance = learner.home.folder, random.Random(0)
    pristine = shutil.copytree(home, tmp_path / "pristine")

    def attempt(kill_after):
        shutil.rmtree(home)
        shutil.copytree(pristine, home)
        outcome = in_child(home, *command, input="\n3\n" * 150, kill_after=kill_after)
        assert outcome.status in (0, -signal.SIGKILL), outcome.output
        for path in (home / "collection.db", *list_backups(learner.home)):
            assert ask(path, "PRAGMA integrity_check") == "ok"
        assert not [fault for file in check_paths([home / "decks"]) for fault in file.faults]
        check(home, outcome.output)
        return outcome

    seconds, killed = attempt(None).seconds, 0
    while killed < KILLS:
        # Only a kill that lands counts; after one that came too late, aim a little earlier.
        landed = attempt(chance.uniform(0, seconds)).status != 0
        killed, seconds = killed + landed, seconds * (1.01 if landed else 0.9)
