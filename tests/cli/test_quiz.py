import json
import re

import pytest

from tests.study.quiz.decks import DOUBLE, MIXED


@pytest.mark.parametrize("existing", ["quiz.md", "quiz-key.md"])
def test_neither_file_is_written_if_either_exists(learner, run, tmp_path, existing):
    learner.write(MIXED)
    (tmp_path / existing).write_text("mine")
    assert "--force" in run("quiz", "-o", tmp_path / "quiz.md", status=1).stderr
    assert {path.name: path.read_text() for path in tmp_path.glob("*.md")} == {existing: "mine"}
    run("quiz", "-o", tmp_path / "quiz.md", "--force")
    assert "Question 1" in (tmp_path / existing).read_text()


def test_the_printed_seed_repeats_the_quiz(learner, run, tmp_path):
    learner.write(MIXED)
    learner.write(DOUBLE, "more.yaml")
    learner.write("- {front: Not this, back: one}", "third.yaml")
    decks = ("--deck", "DECK", "--deck", "more")
    seed = re.search(r"Seed (\d+)", run("quiz", *decks, "-o", tmp_path / "a.json").stdout)[1]
    run("quiz", *decks, "--seed", seed, "-o", tmp_path / "b.JSON")
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.JSON").read_text()
    questions = json.loads((tmp_path / "a.json").read_text())["variants"][0]["questions"]
    assert (len(questions), {each["deck"] for each in questions}) == (10, {"deck", "more"})
    (cloze,) = (each for each in questions if each["type"] == "cloze")
    assert (cloze["prompt"], cloze["parts"][0]["answer"]) == (
        "The hat matrix is […].",
        "idempotent",
    )


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("-o quiz.docx", 1, ".pdf, .md, .json or .xml"),
        ("-o nowhere/quiz.md", 1, "does not exist"),
        ("-o quiz.md --tag nope", 1, "no cards with the tag nope"),
        ("-o quiz.md -n 100 --variants 9999", 1, "limit"),
        ("-o quiz.md --exam", 2, "on the screen"),
        ("--variants 3", 2, "add -o"),
        ("--all -n 3", 2, "neither"),
        ("", 1, "needs a terminal"),
    ],
)
def test_bad_requests_are_explained(learner, run, tmp_path, monkeypatch, options, status, message):
    learner.write(DOUBLE)
    monkeypatch.chdir(tmp_path)
    assert message in run("quiz", *options.split(), status=status).stderr
    assert not list(tmp_path.glob("quiz*"))
