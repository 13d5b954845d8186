import shutil

import pytest

from flashapp.errors import FlashappError
from flashapp.study import course_edits, editing, sources
from flashapp.study.editing import add_card, edit_card, opened_for_editor, remove_cards
from flashapp.study.programs import editor_command, media_file

DECK = (
    "\ufeff# mine\r\ncards:\r\n  - front: one  # first\r\n    back: un\r\n"
    "\r\n  - {front: two, back: deux}\r\n"
)


@pytest.fixture
def path(learner):
    (learner.home.decks / "deck.yaml").write_bytes(DECK.encode())
    learner.collection.refresh()
    return learner.home.decks / "deck.yaml"


def test_an_edit_keeps_the_rest_byte_for_byte(learner, path):
    edit_card(learner.collection, learner.card("one"), {"back": "une: f."})
    assert path.read_bytes() == DECK.replace("un\r", "'une: f.'\r").encode()


def test_an_added_card_goes_at_the_end_of_its_decks_file(learner, path):
    assert add_card(learner.collection, "DECK", {"front": "three", "back": "trois"}) == path
    assert path.read_bytes() == (DECK + "\r\n  - front: three\r\n    back: trois\r\n").encode()


def test_a_new_deck_never_overwrites_a_file_or_leaves_the_folder(learner, path):
    made = add_card(learner.collection, "../deck", {"cloze": "a {{c1::b}}"})
    assert (made, path.read_bytes()) == (path.with_name("deck-2.yaml"), DECK.encode())


def test_a_card_rewritten_past_recognition_keeps_its_history_and_its_id(learner, path):
    learner.study()
    before = learner.card("one")
    edit_card(learner.collection, before, {"front": "Something else", "back": "entirely"})
    learner.collection.refresh()
    assert (learner.card("else").name, learner.card("else").state) == (before.name, before.state)


def test_an_outside_change_to_another_card_is_kept(learner, path):
    card = learner.card("one")
    path.write_bytes(DECK.replace("deux", "2").encode())
    edit_card(learner.collection, card, {"back": "1"})
    assert path.read_bytes() == DECK.replace("deux", "2").replace("un\r", "1\r").encode()


@pytest.mark.parametrize("outside", ["back: theirs", "back: a: b"])
def test_an_outside_change_to_the_same_card_is_never_clobbered(learner, path, outside):
    card = learner.card("one")
    path.write_bytes(theirs := DECK.replace("back: un", outside).encode())
    with pytest.raises(FlashappError, match=r"meanwhile|Mend this first"):
        edit_card(learner.collection, card, {"back": "mine"})
    assert path.read_bytes() == theirs


def test_an_edit_that_would_change_other_cards_through_an_alias_is_refused(learner):
    learner.write("- {front: a, back: &b shared}\n- {front: c, back: *b}")
    with pytest.raises(FlashappError, match="text editor"):
        edit_card(learner.collection, learner.cards()[0], {"back": "mine"})


def test_an_edit_to_a_built_in_card_survives_an_upgrade(learner, tmp_path, monkeypatch):
    def install(name, text):
        (course := tmp_path / name).mkdir()
        (course / "01.yaml").write_text(f"deck: Course\ntags: [t]\ncards:\n{text}")
        for module in (sources, course_edits, editing):
            monkeypatch.setattr(module, "COURSE", course)
        with learner.collection.database.transaction():
            learner.collection.database.remember("followed", {})
        learner.collection.refresh()
        return course / "01.yaml"

    cards = "  - id: a\n    front: first\n    back: one\n  - {id: b, front: second, back: two}\n"
    shipped = install("old", cards)
    learner.study()
    edit_card(learner.collection, learner.card("first"), {"back": "mine"})
    assert shipped.read_text().endswith(cards)
    shutil.rmtree(shipped.parent)
    install("new", cards.replace("one", "1").replace("two", "2"))
    assert [(c.note.back, c.note.tags, c.state.reviews) for c in learner.cards()] == [
        ("mine", ("t",), 1),
        ("2", ("t",), 1),
    ]
    mine = learner.home.course_edits.read_text()
    with opened_for_editor(learner.collection, learner.card("second")) as (file, line):
        assert "id: b" in file.read_text().splitlines()[line - 1]
    assert learner.home.course_edits.read_text() == mine


def test_the_editor_opens_at_the_cards_line(learner, path, monkeypatch):
    monkeypatch.setenv("VISUAL", "emacs -nw")
    with opened_for_editor(learner.collection, learner.card("two")) as place:
        assert editor_command(*place) == ["emacs", "-nw", "+6", str(path)]


@pytest.mark.parametrize("reference", ["../cat.png", "/etc/cat.png", "run.sh", "link.png"])
def test_only_media_inside_the_decks_folder_is_opened(tmp_path, reference):
    (folder := tmp_path / "deck").mkdir()
    for file in (tmp_path / "cat.png", folder / "run.sh", folder / "own.png"):
        file.touch()
    (folder / "link.png").symlink_to(tmp_path / "cat.png")
    assert media_file(str(folder / "d.yaml"), "own.png") == folder / "own.png"
    with pytest.raises(FlashappError):
        media_file(str(folder / "d.yaml"), reference)


def test_a_card_moves_to_another_deck_and_back_with_its_history(learner, path):
    learner.study()
    for deck in ("Other::Place", "deck"):
        edit_card(learner.collection, learner.card("one"), {}, deck)
        learner.collection.refresh()
        assert (learner.card("one").note.deck, learner.card("one").state.reviews) == (deck, 1)
    assert path.read_bytes() == DECK.encode()


def test_deleting_takes_only_the_cards_lines_down_to_an_empty_deck(learner, path):
    remove_cards(learner.collection, [learner.card("one")])
    assert (
        path.read_bytes()
        == "\ufeff# mine\r\ncards:\r\n\r\n  - {front: two, back: deux}\r\n".encode()
    )
    learner.collection.refresh()
    remove_cards(learner.collection, learner.cards())
    assert (learner.collection.refresh().faults, learner.cards()) == ([], [])
