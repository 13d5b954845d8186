"""Each folder of stored/ is a collection written in a released format. None is ever rewritten."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from flashapp.store.database import REVISION
from flashapp.study.home import Home
from flashapp.study.quiz.sitting import Sitting
from tests.learner import Learner

STORED = Path(__file__).with_name("stored")


def contents(run):
    stats = json.loads(run("stats", "--json").stdout)
    with closing(Learner(Home.find().folder)) as learner:
        quiz = Sitting(learner.collection, 1)
        asked = [
            (quiz.question(n).name, work.answers, work.score) for n, work in enumerate(quiz.work)
        ]
    return {
        "cards": json.loads(run("list", "--json").stdout),
        "log": run("log").stdout.splitlines(),
        "stats": {key: stats[key] for key in ("calendar", "mistakes", "quizzes")},
        "quiz": json.loads(json.dumps(asked)),
    }


def holds(found, expected):
    """Later versions may add keys, but lose nothing."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@pytest.mark.parametrize("folder", sorted(STORED.iterdir()), ids=lambda folder: folder.name)
def test_a_stored_collection_opens_whole(folder, run):
    home = Home.find()
    home.decks.mkdir(parents=True)
    shutil.copy(folder / "collection.db", home.database)
    shutil.copy(folder / "deck.yaml", home.decks)  # with a card that the collection has retired
    found = contents(run)
    assert holds(found, json.loads((folder / "expected.json").read_text())), found


def test_the_present_format_has_a_stored_collection():
    assert (STORED / REVISION / "collection.db").exists()
