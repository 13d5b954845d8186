import re
import subprocess
import sys

import pytest
import yaml

from flashapp.problems.check import check_live
from flashapp.problems.definition import compile_live
from flashapp.problems.vocabulary import SIGNATURES
from tests.problems.cards import COURSE, ROOT, card, faults, problem

ASK = "\nparts: [{ask: What, answer: 1}]"
MANUAL = (ROOT / "docs" / "live-cards.md").read_text(encoding="utf-8")
EXAMPLES = [
    yaml.load(block, Loader=yaml.BaseLoader)[0]
    for block in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["id"])
def test_the_manuals_examples_work(example):
    assert check_live(compile_live(example["live"], COURSE)) == []


def test_the_manual_names_every_function():
    assert [name for name in SIGNATURES if not re.search(rf"[`<]{name}[`(]", MANUAL)] == []


@pytest.mark.parametrize(
    ("source", "path", "cause"),
    [
        ("given: {a: 1}" + ASK, ("given",), "did you mean givens?"),
        ("givens: {rss: 1, b: rs + 1}" + ASK, ("givens", "b"), "did you mean rss?"),
        ("givens: {a: 1, b: a(2)}" + ASK, ("givens", "b"), "write a * (...)"),
        ("givens: {a: 2 3}" + ASK, ("givens", "a"), "an operator"),
        ("givens: {a: integer(1)}" + ASK, ("givens", "a"), "integer(low, high, n?)"),
        ("givens: {a: open('x')}" + ASK, ("givens", "a"), "unknown function"),
        ("steps:\n  a: integer(1, 5)" + ASK, ("steps", "a"), "belongs under draw or givens"),
        ("draw: {a: 1}\nsteps: {b: a}" + ASK, ("steps", "b"), "list it under givens"),
        ("stories: {x: age}\ndraw: {x: 1}" + ASK, ("draw", "x"), "already defined"),
        ("stories: [{a: 1, b: 2}, {a: 3}]" + ASK, ("stories", 1), "lacks b"),
        ("text: a <<1 + 1" + ASK, ("text",), "never closed"),
        ("text: <<1/0>>" + ASK, ("text",), "division by zero"),
        ("text: hello", (), "needs `parts`"),
        ("parts: [{ask: What}]", ("parts", 0), "`answer` is missing"),
        ("parts: [{ask: A, b c, answer: 1}]", ("parts", 0, "b c"), "text that has a comma"),
        ("parts: [{ask: A, choices: [x, y]}]", ("parts", 0, "choices"), "no choice is ever right"),
        ("parts: [{ask: A, answer: 1:3}]", ("parts", 0, "answer"), "a single number"),
        ("parts: [{ask: A, answer: 1, also: 2}]", ("parts", 0, "also"), "does not reach"),
        ("givens: {a: 1}\nparts: [{ask: A, answer: a}]", ("parts", 0, "answer"), "never shown"),
        ("givens: {a: 1}\nrequire: a > 1" + ASK, ("require",), "no fair draw"),
        (
            "draw:\n  a: round(normal(0, 1, 10000), 2)\nrequire: a[1] > 9" + ASK,
            ("require",),
            "fair",
        ),
    ],
)
def test_a_fault_has_its_place_and_cause(source, path, cause):
    ((where, message),) = faults(source)
    assert where == path and cause in message


def test_all_faults_come_at_once():
    assert len(faults("givens: {a: b, c: 1 +}\ntext: <<d>>" + ASK)) == 3


def test_check_reports_a_result_that_is_sometimes_undefined_until_it_is_ruled_out():
    source = "givens:\n  a: integer(0, 3)\nsteps: {b: 6 / a}\nparts: [{ask: <<a>>, answer: b}]"
    ((path, cause),) = check_live(card(source))
    assert path == ("steps", "b") and "division by zero" in cause
    assert check_live(card(source + "\nrequire: a > 0")) == []


def test_check_reports_a_card_that_is_seldom_fair():
    ((path, cause),) = check_live(card("draw:\n  a: integer(1, 70)\nrequire: a == 1" + ASK))
    assert path == ("require",) and "only one draw in" in cause


def test_data_stays_inside_the_decks_folder(tmp_path):
    deck, outside = tmp_path / "deck", tmp_path / "outside.csv"
    deck.mkdir()
    outside.write_text("x\n1\n2\n")
    (deck / "link.csv").symlink_to(outside)
    for name in ("../outside.csv", "link.csv", outside):
        ((path, cause),) = faults(f"data: {name}" + ASK, deck)
        assert path == ("data",) and "outside the deck's folder" in cause


def test_data_loses_incomplete_rows_and_its_text_stays_text(tmp_path):
    (tmp_path / "d.csv").write_text("Name;Mass (g)\n*a*|;1\nb;\n$c$;3\n;4\n")
    made = problem("data: d.csv\ntext: <<sum(data.Mass_g)>> <<table(data)>>" + ASK, folder=tmp_path)
    assert made.prompt.startswith("4\n") and r"| \*a\*\| | 1 |" in made.prompt


def test_an_empty_column_drops_no_rows(tmp_path):
    (tmp_path / "d.csv").write_text("x,Remarks\n1,\n2,\n4,\n")
    assert problem("data: d.csv\ntext: <<sum(data.x)>>" + ASK, folder=tmp_path).prompt == "7"


def test_compiling_needs_no_numpy():
    script = "import sys, flashapp.problems.definition; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
