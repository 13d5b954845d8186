import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from flashapp.bundled import COURSE
from flashapp.decks.folders import deck_files
from flashapp.decks.reader import parse_deck, read_deck
from flashapp.decks.schema import json_schema

CLEAN = """\
deck: Biology::Cells
tags: [exam1]
cards:
  - front: What does $R^2$ measure?
    back: A share.
    id: r2
    notes: Shown under it.
    tags: [čaša, 回归]
  - {front: chien, back: dog, reverse: true}
  - front: Which call?
    back: hatvalues(fit)
    typed: true
  - cloze: It is {{c1::symmetric}} and {{c2::idempotent::property}}.
  - front: Which is wider?
    back: Prediction
    wrong: [Confidence, They are equal]
"""


def parse(text):
    return parse_deck(text, Path("words.yaml"))


def test_every_type():
    file = parse(CLEAN)
    assert not file.faults
    assert [note.type for note in file.notes] == ["basic", "basic", "typed", "cloze", "choice"]
    assert [len(note.answers()) for note in file.notes] == [1, 2, 1, 2, 1]
    assert file.notes[0].tags == ("exam1", "čaša", "回归")
    assert {note.deck for note in file.notes} == {"Biology::Cells"}


def test_a_bare_list_takes_the_files_name_and_a_card_may_name_its_own_deck():
    notes = parse("- {front: a, back: b}\n- {front: c, back: d, deck: 'X :: Y'}").notes
    assert [note.deck for note in notes] == ["words", "X::Y"]


@pytest.mark.parametrize("text", ["no", "1.10", "12:30", "010", "null", "2024-01-02", "~", "C#"])
def test_scalars_are_text_as_typed(text):
    assert parse(f"- front: q\n  back: {text}").notes[0].back == text


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "---\n# A title\n" + text + "\n\n---\n",
        lambda text: text.replace("front:", "Front:").replace("cards:", "CARDS:"),
        lambda text: text.replace("true", "Yes"),
        lambda text: text.replace("[exam1]", "exam1").replace("[čaša, 回归]", "čaša, 回归"),
        lambda text: text + "  -\n",
        lambda text: text.replace("A share.", "A share.  # a comment"),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, resave):
    (tmp_path / "d.yaml").write_bytes(resave(CLEAN).encode())
    file = read_deck(tmp_path / "d.yaml")
    assert (file.faults, file.notes) == ([], parse(CLEAN).notes)


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        *((f'back: "\\{name}"', "single quotes") for name in ("beta", "alpha", "frac", "theta")),
        ('back: "\\sigma"', "single quotes"),
        ("back: the # of rows", "quote the whole value"),
        ("back: Formula: TSS", "single quotes"),
        ("back: {{c1::a}} is b", "starts with {{"),
        ("back: {{c1::a}}", "starts with {{"),
        ("back: `code`", "single quotes"),
        ("back: **bold**", "single quotes"),
        ("back: *emphasis", "single quotes"),
        ("back: !important thing", "single quotes"),
        ("back: &c. and so on", "single quotes"),
        ("back: [1, 2]", "single quotes"),
        ("back: 'it's'", "twice"),
        ("back: 'open", "never closes"),
        ("\tback: b", "indent with spaces"),
        ("bakc: b", "did you mean 'back'"),
        ("answer: b", "did you mean 'back'"),
        ("back:", "no 'back'"),
        ("back: a\x00", "U+0000"),
    ],
)
def test_a_slip_is_named_at_its_line_with_the_mend(line, mend):
    faults = parse(f"- front: fine\n  back: fine\n- front: q\n  {line}\n").faults
    assert any(fault.line == 4 and mend in fault.cause for fault in faults), faults


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("# only a comment", "is empty"),
        ("just words", "not a deck"),
        ("deck: X", "no 'cards'"),
        ("cards:", "must be a list"),
        ("- front: a\n  front: b\n  back: c", "'front' is repeated"),
        ("- {id: x, front: a, back: b}\n- {id: x, front: c, back: d}", "repeated from line 1"),
        ("- {front: 'The {{c1::cat}}', back: b}", "use the key 'cloze'"),
        ("- cloze: a {{c1::b}} {{c2:c}}", "{{c2: starts no gap"),
        ("- cloze: a {{c1::b}} {{C2::c}}", "{{C2:: starts no gap"),
        ("- front: a\n  back: b\n  wrong: c, d", "in brackets"),
        ("- front: a\n  back: b\n  wrong: [1,200, 3,400]", "quote a number"),
        ("- cloze: no gap", "needs a gap"),
        ("- cloze: a {{c1::b", "never closed"),
        ("- {front: a, back: b, wrong: [b]}", "differ from 'back'"),
        ("- {front: a, back: b, reverse: perhaps}", "true or false"),
        ("- {front: a, back: b, wrong: [c], typed: true}", "no use on a choice card"),
        ("- {front: a, b, back: c}", "quote that text"),
        ("- {front: a, back: b}\n---\n- {front: c, back: d}", "one deck"),
    ],
)
def test_faulty_shapes(text, cause):
    assert cause in " ".join(fault.cause for fault in parse(text).faults)


def test_all_faults_come_at_once_even_several_of_syntax():
    text = CLEAN.replace("A share.", "A: share").replace("typed:", "typd:")
    text = text.replace("It is {{", "{{").replace("Which is wider?", "The # of it")
    assert [fault.line for fault in parse(text).faults] == [5, 12, 13, 14]


def test_escape_codes_do_not_make_a_file_faulty():
    assert parse("- front: a\x1b[31mb\n  back: c").notes[0].front == "a\x1b[31mb"


def test_aliases_and_merges_work():
    notes = parse("- &a {front: x, back: y, tags: &t [p]}\n- {<<: *a, front: z, tags: *t}").notes
    assert (notes[1].front, notes[1].back, notes[1].tags) == ("z", "y", ("p",))


def test_text_that_is_not_utf8_is_refused_at_its_line(tmp_path):
    (tmp_path / "d.yaml").write_bytes("- front: a\n  back: café".encode("cp1252"))
    assert str(read_deck(tmp_path / "d.yaml").faults[0]).endswith(
        "d.yaml:2: the text is not UTF-8; save the file as UTF-8"
    )


def test_a_link_out_of_a_strangers_folder_is_not_followed(tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "private.yaml").write_text("secret")
    (tmp_path / "shared/link.yaml").symlink_to(tmp_path / "private.yaml")
    (tmp_path / "shared/own.YML").write_text("")
    assert [Path(path).name for path in deck_files(str(tmp_path / "shared"))] == ["own.YML"]


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(CLEAN)), st.text("-:{}[]'\"\\#&*!|>?\n\t a,", max_size=3))
    )
)
def test_no_damage_crashes_the_reader(edits):
    text = CLEAN
    for at, typed in edits:
        text = text[:at] + typed + text[at + 1 :]
    file = parse(text)
    assert file.notes or file.faults
    assert all(1 <= fault.line <= text.count("\n") + 2 for fault in file.faults)


def test_the_shipped_json_schema_is_current_and_fits_real_decks():
    shipped = json.loads((Path(__file__).parents[2] / "docs/deck.schema.json").read_text())
    assert shipped == json_schema()
    validator = jsonschema.Draft202012Validator(shipped)
    for text in (CLEAN, "- {front: 1.10, back: no}", min(COURSE.glob("*.yaml")).read_text()):
        validator.validate(yaml.load(text, yaml.CSafeLoader))
    assert not validator.is_valid([{"front": "a", "bakc": "b"}])
