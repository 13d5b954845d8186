"""The course's recall cards cover the syllabus in order and read well in a terminal."""

import re
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.console import Console

from flashapp.decks.reader import read_deck
from flashapp.study.typed import is_right
from flashapp.text import terminal

HERE = Path(__file__).parent
SYLLABUS = (HERE / "syllabus_ids.txt").read_text(encoding="utf-8").splitlines()[1:]
TOPICS = [read_deck(path) for path in sorted((HERE.parents[1] / "cards").glob("[0-9]*.yaml"))]
NOTES = [note for topic in TOPICS for note in topic.notes]
RECALL = [note for note in NOTES if note.type != "live"]
WIDTH = 76
CONSOLE = Console(width=WIDTH, color_system=None)
MARKUP = re.compile(r"[\\${}`]")
CODE_SPAN = re.compile(r"`([^`]*)`")

each_topic = pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.path.stem)


def item_of(note):
    return ".".join(note.id.split(".")[:2])


def lines_of(text, **cloze):
    # Uncropped, so that a line too wide for the screen stays too wide.
    with CONSOLE.capture() as capture:
        CONSOLE.print(terminal.render(text, **cloze), crop=False)
    return capture.get().splitlines()


def faces(note):
    """Each text of a note, with the cloze settings under which a learner sees it."""
    if note.type == "cloze":
        for gap in note.answers():
            yield note.front, {"gap": gap}
            yield note.front, {"gap": gap, "reveal": True}
    else:
        for text in (note.front, note.back, *note.wrong):
            yield text, {}
    yield note.notes, {}


def test_every_syllabus_item_has_a_card_in_order():
    assert len(set(SYLLABUS)) == 225
    assert [note.id for note in RECALL if note.id in SYLLABUS] == SYLLABUS


def test_no_follow_up_card_comes_before_its_item():
    assert list(dict.fromkeys(map(item_of, RECALL))) == SYLLABUS


def test_every_id_is_a_syllabus_id_or_that_with_a_suffix():
    ids = [note.id for note in NOTES]
    assert len(set(ids)) == len(ids)
    assert [note.id for note in NOTES if item_of(note) not in SYLLABUS] == []
    assert [note.id for note in RECALL if re.search(r"\.live(-|$)", note.id)] == []


@each_topic
def test_a_topic_loads_as_its_own_numbered_deck(topic):
    assert topic.faults == []
    assert topic.deck.startswith(f"Linear regression::{topic.path.name[:2]} ")
    assert topic.tags


def test_the_first_topic_shows_every_type_of_recall_card():
    notes = TOPICS[0].notes
    assert {note.type for note in notes} >= {"basic", "cloze", "choice", "typed"}
    assert any(note.reverse for note in notes)


def test_every_card_gives_its_reason():
    assert [note.id for note in RECALL if not note.notes] == []


def test_a_cloze_makes_at_most_three_cards():
    assert [note.id for note in RECALL if len(note.answers()) > 3] == []


def test_picking_the_longest_choice_is_little_better_than_guessing():
    def length(text):
        return len(terminal.plain(text))

    choices = [note for note in RECALL if note.type == "choice"]
    longest = [note for note in choices if length(note.back) > max(map(length, note.wrong))]
    assert len(longest) / len(choices) < 1 / 3


def test_choices_stay_distinct_once_rendered():
    for note in RECALL:
        shown = [terminal.plain(text) for text in (note.back, *note.wrong)]
        assert len(set(shown)) == len(shown), note.id


def test_typed_r_answers_are_code_spans_that_a_keyboard_can_type():
    typed = [note for note in RECALL if note.type == "typed" and note.id.startswith("r.")]
    assert typed
    for note in typed:
        for answer in (note.back, *note.accept):
            assert CODE_SPAN.fullmatch(answer), note.id
            assert answer.isascii(), note.id
            retyped = answer.strip("`").replace(" ", "").replace('"', "'")
            assert is_right(retyped, answer), note.id


@each_topic
def test_cards_render_within_the_screen_with_no_raw_markup(topic):
    for note in topic.notes:
        if note.type == "live":
            continue
        for text, cloze in faces(note):
            lines = lines_of(text, **cloze)
            assert max(map(cell_len, lines)) <= WIDTH, note.id
            assert len(lines) <= 5, note.id
            # R code has dollar signs of its own, which must come through.
            in_code = MARKUP.findall("".join(CODE_SPAN.findall(text)))
            assert MARKUP.findall("".join(lines)) == in_code, note.id
