import json
from functools import partial

import pytest

DECK = """\
- id: double
  live:
    givens:
      a: integer(11, 99)
    text: Take <<a>>. <<plot([1, 2, 3], [a, 5, 9])>>
    parts:
      - {ask: 'Twice that?', answer: 2 * a, exact: true}
      - ask: Is it even?
        choices: [{text: Even, when: true}, Odd]
"""


@pytest.fixture
def problem(run):
    return partial(run, "problem")


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.yaml").write_text(DECK)
    return tmp_path / "deck.yaml"


def test_a_built_in_card_is_shown_and_graded_as_json(problem):
    lines = problem("fit.r2-formula.live", "--seed", 7, "--count", 2, "--json").stdout.splitlines()
    first, second = map(json.loads, lines)
    assert list(first) == ["id", "seed", "prompt", "givens", "parts", "solution"]
    assert (first["seed"], second["seed"]) == (7, 8) and first["givens"] != second["givens"]
    typed = "1 - {rss}/{tss}".format(**second["givens"])
    graded = json.loads(
        problem("fit.r2-formula.live", "--seed", 8, "--answer", typed, "--json").stdout
    )
    assert graded["prompt"] == second["prompt"] and graded["parts"][0]["correct"] is True


def test_a_file_need_not_be_loaded_and_its_plot_is_drawn(problem, deck, tmp_path):
    record = json.loads(problem("double", "--file", deck, "--json").stdout)
    assert record["prompt"].count("●") == 3 and "```" not in record["prompt"]
    assert (record["parts"][1]["answer"], record["parts"][1]["low"]) == ("Even", None)
    assert not (tmp_path / "home").exists()


def test_the_solution_waits_for_the_answers(problem, deck):
    assert "Solution" not in problem("double", "--file", deck, "--seed", 1).stdout
    page = problem("double", "--file", deck, "--seed", 1, "--answer", -1, "--answer", "even").stdout
    assert "Not quite" in page and "Right: Even" in page and "Solution" in page


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["duble"], "did you mean double?"),
        (["double", "--answer", 1], "--seed"),
        (["double", "--seed", 1, *["--answer", 1] * 3], "has 2 parts"),
    ],
)
def test_misuse_is_explained(problem, deck, args, message):
    assert message in problem(*args, "--file", deck, status=1).stderr


@pytest.mark.parametrize("answer", ["2 * b", "a / 0"])
def test_a_faulty_card_is_reported_with_its_line(problem, deck, answer):
    deck.write_text(DECK.replace("2 * a", answer))
    assert "deck.yaml:7: " in problem("double", "--file", deck, status=1).stderr
