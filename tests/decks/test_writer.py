from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flashapp.decks.reader import parse_deck
from flashapp.decks.writer import append_cards, card_text, change_card

AWKWARD = st.lists(
    st.sampled_from([*"-:{}[]'\"\\#&*!|>?\n\t ,`@%", "no", "a", "u", "theta", "é", "\x1b", "\x85"])
    | st.characters(codec="utf-8"),
    min_size=1,
    max_size=12,
).map(lambda parts: "".join(parts).strip()).filter(bool)  # fmt: skip

LAYOUTS = [
    "# top\ncards:\n  - front: a  # why\n    # between\n    back: b\n\n"
    "  - front: c\n    back: d\n# end",
    "cards:\n- front: a\n  back: |\n    b\n- {front: c, back: d}\ndeck: Last\n",
    "- {front: a, back: b}\n- front: c\n  back: >-\n    d\n",
    "cards: [{front: a, back: b}, {front: c, back: d}]\n",
    "-   front: a\r\n    back: b\r\n-   front: c\r\n    back: d\r\n",
]


def parse(text):
    file = parse_deck(text, Path("d.yaml"))
    assert not file.faults, text
    return file


@given(AWKWARD, AWKWARD)
def test_any_text_reads_back_as_written(front, wrong):
    (note,) = parse(card_text({"front": front, "back": "right", "wrong": [wrong]})).notes
    assert (note.front, note.wrong) == (front, (wrong,))


@given(st.sampled_from(LAYOUTS), st.sampled_from(["front", "back", "notes"]), AWKWARD)
def test_a_change_touches_one_key_of_one_card(layout, key, text):
    before = parse(layout)
    for index, place in enumerate(before.places):
        expected = list(before.notes)
        expected[index] = expected[index]._replace(**{key: text})
        assert parse(change_card(before, place, {key: text})).notes == expected


@given(st.sampled_from(LAYOUTS), AWKWARD)
def test_appending_only_inserts(layout, text):
    after = append_cards(parse(layout), [{"front": text, "back": "z"}])
    assert [note.front for note in parse(after).notes] == ["a", "c", text]
    grown = len(after) - len(layout)
    assert any(after[:at] + after[at + grown :] == layout for at in range(len(layout) + 1))


@pytest.mark.parametrize("layout", ["cards: []\n", "[]", "deck: X\ncards: []  # none yet\n"])
def test_appending_to_an_empty_list(layout):
    assert len(parse(append_cards(parse(layout), [{"front": "a", "back": "b"}])).notes) == 1


def test_comments_inside_the_changed_card_stay():
    file = parse(LAYOUTS[0])
    after = change_card(file, file.places[0], {"front": "one\ntwo"})
    assert after == LAYOUTS[0].replace("a  # why", "|-  # why\n      one\n      two")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_card_can_change_its_type(layout):
    file = parse(layout)
    text = change_card(file, file.places[0], {"cloze": "x {{c1::y}}", "front": "", "back": ""})
    assert [note.type for note in parse(text).notes] == ["cloze", "basic"]
