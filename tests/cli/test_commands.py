import csv
import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from flashapp.cli.main import COMMANDS, main
from tests.learner import LIVE, numbered

DECK = """\
deck: Bio::Cells
cards:
  - {id: basic, front: '**Q**', back: 010, tags: [t]}
  - {id: typed, front: Letter?, back: q, typed: true}
  - {id: choice, front: Pick, back: right, wrong: [wrong]}
  - {id: gaps, cloze: '{{c1::a}} {{c2::b}}'}
"""


@pytest.fixture
def deck(learner, run, tmp_path):
    (path := tmp_path / "bio.yaml").write_text(DECK)
    assert "5 cards" in run("load", path).stdout
    return path


def listed(run, *query):
    return {card["id"]: card for card in json.loads(run("list", *query, "--json").stdout)}


def test_a_first_run_loads_the_course_with_a_live_card_on_day_one(run):
    due = json.loads(run("due", "--json").stdout)
    assert (due["new"], due["due"], due["decks"][0]["deck"]) == (20, 0, "Linear regression")
    run("review", "--plain", input="\n3\n" * 20)
    assert {card["type"] for card in listed(run, "-is:new").values()} == {
        *("basic", "typed", "cloze", "choice", "live")
    }


def test_due_and_list(run, deck):
    assert json.loads(run("due", "--json", "--tag", "T").stdout) == {
        "new": 1,
        "due": 0,
        "decks": [{"deck": name, "new": 1, "due": 0} for name in ("Bio", "Bio::Cells")],
    }
    assert listed(run, "--deck", "cells")["basic"] == {
        "id": "basic",
        "deck": "Bio::Cells",
        "type": "basic",
        "front": "**Q**",
        "back": "010",
        "tags": ["t"],
        "due": None,
        "interval": 0,
        "ease": 2.5,
        "reviews": 0,
        "suspended": False,
        "lapses": 0,
        "leech": False,
    }
    assert "Did you mean 'Bio'" in run("due", "--deck", "Boi", status=1).stderr


def test_plain_review_takes_two_lines_a_card(run, deck):
    lines = ["", "4", "q", "", "wrong", "x", "", "", "/undo", "q"]
    output = run("review", "--plain", input="\n".join(lines)).stdout
    assert "Wrong. Answer: right" in output
    cards = listed(run)
    assert [card["reviews"] for card in cards.values()] == [1, 1, 0, 0, 0]
    assert cards["basic"]["ease"] == 2.6


def test_check_reports_each_fault_and_changes_nothing(run, tmp_path):
    (path := tmp_path / "bad.yaml").write_text("- fornt: a\n" + LIVE.replace("2 * x", "2 * z"))
    faults = run("check", tmp_path, status=1).stderr
    assert re.findall(rf"(?m)^{path}:(\d+): ", faults) == ["1", "7"]
    assert not (tmp_path / "home").exists()


def test_loading_a_faulty_file_fails_and_other_commands_go_on(run, deck):
    deck.write_text("- front: a: b")
    assert f"{deck}:1: " in run("load", deck, status=1).stderr
    assert len(listed(run)) == 5


def test_unload_by_path_or_deck_and_the_course(run, deck):
    for target in (deck, "Bio"):
        run("unload", target)
        assert not listed(run)
        run("load", deck)
    run("load", "--course")
    run("unload", "Linear regression")
    assert len(listed(run)) == 5


def test_add_and_edit(run, deck, monkeypatch):
    run("add", "new", "card", "--deck", "bio::cells", "--id", "mine", "--reverse")
    assert (
        "repeated" in run("add", "a", "b", "--deck", "Bio::Cells", "--id", "mine", status=1).stderr
    )
    run("edit", "mine", "--back", "thing")
    monkeypatch.setenv("VISUAL", 'sh -c \'sed -i "${0#+}s/Pick/Choose/" "$1"\'')
    run("edit", "choice")
    cards = listed(run)
    assert (cards["mine.reverse"]["front"], cards["choice"]["front"]) == ("thing", "Choose")


def test_the_log_is_inert_in_a_spreadsheet_and_overwrites_nothing(run, deck, tmp_path):
    run("review", "--plain", input="\n3\n=1+1\n\n")
    rows = list(csv.DictReader(io.StringIO(run("log").stdout)))
    assert [(row["id"], row["grade"], row["answer"]) for row in rows] == [
        ("basic", "3", ""),
        ("typed", "1", "'=1+1"),
    ]
    for command in ("log", "backup"):
        assert "already exists" in run(command, "-o", deck, status=1).stderr
    assert deck.read_text() == DECK


def test_stats_backup_and_restore(run, deck):
    run("backup")
    (name,) = re.findall(r"manual\S+", run("restore", "--list").stdout)
    run("review", "--plain", input="\n3\n")
    assert json.loads(run("stats", "--json").stdout)["reviews"] == 1
    assert "Streak     1 day" in run("stats").stdout
    run("restore", name)
    assert json.loads(run("stats", "--json").stdout)["reviews"] == 0


def test_escape_codes_never_reach_the_terminal(run, learner):
    learner.write('deck: "a\\e]0;x\\x07"\ncards:\n- {front: "\\e[2Jq", back: b, id: "\\e[1m"}')
    for command in ("due", "list", "stats", "review --plain"):
        assert "\x1b" not in run(*command.split(), input="\n3\n", color=True).output


def test_without_a_terminal_the_message_points_to_line_mode(run, learner):
    assert "review --plain" in run(status=1).stderr


def test_completion_offers_commands_and_decks(run, deck, monkeypatch):
    from click.shell_completion import BashComplete

    assert "_FLASHAPP_COMPLETE" in run("completion", "zsh").stdout
    shell = BashComplete(main, {}, "flashapp", "")
    assert [c.value for c in shell.get_completions([], "res")] == ["restore"]
    assert [c.value for c in shell.get_completions(["due", "--deck"], "c")] == ["Cells"]
    assert [c.value for c in shell.get_completions(["edit"], "ty")] == ["typed"]
    run("add", "a", "b", "--deck", "My $(deck)")
    monkeypatch.setenv("_FLASHAPP_COMPLETE", "bash_complete")
    assert [c.value for c in shell.get_completions(["due", "--deck"], "m")] == [r"My\ \$\(deck\)"]


def test_due_loads_no_heavy_library_when_nothing_has_changed(learner):
    learner.write(numbered(3))
    command = [sys.executable, "-X", "importtime", "-m", "flashapp", "due"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = set(re.findall(r"(?m)\| +(\w+)$", result.stderr))
    assert "click" in loaded
    assert not loaded & {"sqlalchemy", "alembic", "pydantic", "yaml", "numpy", "textual", "rich"}


def test_every_command_and_option_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/commands.md").read_text()
    for name in COMMANDS:
        row = re.findall(rf"(?m)^\| `{name}[ `].*", manual)[0]
        for option in main.get_command(None, name).params:
            if option.opts[0].startswith("-"):
                assert any(re.search(rf"{flag}\b", row) for flag in option.opts), (
                    name,
                    option.opts,
                )
