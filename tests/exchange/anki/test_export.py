import csv
import re
from contextlib import closing

import pytest
from bs4 import BeautifulSoup

from flashapp.bundled import COURSE
from flashapp.errors import FlashappError
from flashapp.exchange.anki.export import BESIDE, UPDATED, export_csv
from flashapp.exchange.importing.run import CHANGED, FROZEN, import_file
from flashapp.study.collection import Scope
from flashapp.study.following import follow
from tests.exchange.anki.real_anki import Anki
from tests.learner import Learner

PNG = b"\x89PNG\r\n\x1a\n and so on"
DECK = r"""
deck: Stats::Week 1
tags: [exam one]
cards:
  - {id: r2, front: 'What is $R^2$, _really_?', back: "**A share**\nof a  whole", notes: See `lm`.}
  - {front: chien, back: dog, reverse: true, notes: as in chien de garde}
  - {front: Leverages?, back: '`hatvalues(fit)`', typed: true, notes: Diagonal of H.}
  - {front: Katze, back: cat, typed: true, reverse: true, accept: [kitty]}
  - cloze: '{{c1::$\frac{a}{b^{2}}$::a ratio}} and {{c2::`car::vif`}}'
  - {front: Which is wider?, back: Prediction, wrong: [Confidence, Neither, Both]}
  - {front: '=1+1', back: '<script>alert(1)</script> "x", y', deck: '2024', tags: ['@home']}
  - {front: '#plain', back: '-5', deck: '2024::Spring'}
"""


def export(learner, path, **options):
    return export_csv(learner.collection, Scope(), path, overwrite=True, **options)


def shown(html):
    return BeautifulSoup(html, "html.parser").get_text()


def rows(path):
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    return list(csv.reader(line for line in lines if not line.startswith("#")))


@pytest.fixture
def exported(learner, tmp_path):
    assert not learner.write(DECK).faults
    return export(learner, tmp_path / "out.csv").path


def test_every_type_arrives_as_its_stock_note_type(exported, anki):
    assert len(anki.import_csv(exported).new) == 9
    notes = anki.notes()
    basic, typed = "Basic", "Basic (type in the answer)"
    kinds = [basic, "Basic (and reversed card)", typed, typed, typed, "Cloze", basic, basic, basic]
    assert [note.note_type()["name"] for note in notes] == kinds
    assert notes[0].fields[0] == r"What is \(R^2\), <i>really</i>?"
    assert notes[0].tags == ["exam_one"]
    assert [note.fields[1] for note in notes[2:5]] == ["hatvalues(fit)", "cat", "Katze"]
    decks = [anki.col.decks.name(note.cards()[0].did) for note in notes[6:]]
    assert decks == ["Stats::Week 1", "flashapp::2024", "flashapp::2024::Spring"]
    first, second = (shown(card.render_output().question_text) for card in notes[5].cards())
    assert (first, second) == ("[a ratio] and car::vif", r"\(\frac{a}{b^{2}}\) and [...]")


def test_choices_are_shown_and_the_answer_names_its_letter(exported, learner, tmp_path):
    front, back = rows(exported)[6][4:6]
    options = re.findall("<li>(.*?)</li>", front)
    assert sorted(options) == ["Both", "Confidence", "Neither", "Prediction"]
    assert back == f"{'abcd'[options.index('Prediction')]}. Prediction"
    assert export(learner, tmp_path / "again.csv").path.read_bytes() == exported.read_bytes()


def test_nothing_is_live_in_a_spreadsheet_or_a_browser(exported):
    assert not [cell for row in rows(exported) for cell in row if cell.startswith((*"=+-@",))]
    assert "<script" not in exported.read_text(encoding="utf-8")
    assert shown(rows(exported)[7][4]) == "=1+1"


def test_rewording_updates_notes_and_a_new_type_is_not_skipped(exported, learner, anki):
    anki.import_csv(exported)
    reworded = DECK.replace("_really_", "truly").replace("Which is wider", "Which one is wider")
    learner.write(reworded.replace("back: dog, reverse: true", "back: dog, typed: true"))
    log = anki.import_csv(export(learner, exported).path)
    assert (len(log.updated), len(log.new), len(log.conflicting)) == (2, 1, 0)


def test_note_type_names_are_settable(learner, tmp_path, anki):
    basic = anki.col.models.by_name("Basic")
    anki.col.models.update_dict(basic | {"name": "Einfach"})
    learner.write("- {front: a, back: b}")
    learner.configure('[anki]\nbasic = "Einfach"')
    assert len(anki.import_csv(export(learner, tmp_path / "out.csv").path).new) == 1


def test_the_whole_course_arrives_with_distinct_problems(learner, tmp_path, anki):
    follow(learner.collection, [COURSE])
    learner.collection.refresh()
    live = len(learner.cards("type:live"))
    done = export(learner, tmp_path / "course.csv", variants=2)
    assert not done.remarks.named
    assert (done.live_cards, done.problems) == (live, 2 * live)
    assert len(anki.import_csv(done.path).new) == done.notes
    assert anki.col.card_count() == len(learner.cards()) + live
    assert import_file(learner.collection, done.path).added == 0
    anki.answer(anki.notes("max-width")[0].cards()[0], 3)
    back = import_file(learner.collection, anki.package("all.colpkg"))
    assert {cause: len(named) for cause, named in back.remarks.named.items()} == {FROZEN: 1}


def test_our_export_imports_back_as_it_was(exported, learner, tmp_path):
    with closing(Learner(tmp_path / "other")) as other:
        assert not import_file(other.collection, exported).remarks.named
        texts = [{card.note._replace(id=None) for card in who.cards()} for who in (learner, other)]
    assert texts[0] == texts[1]
    assert import_file(learner.collection, exported).added == 0


def test_a_cell_edited_after_the_export_wins(exported, tmp_path):
    exported.write_text(exported.read_text().replace("<i>really</i>", "<b>then</b>"))
    with closing(Learner(tmp_path / "other")) as other:
        import_file(other.collection, exported)
        assert other.card("share").note.front == "What is $R^2$, **then**?"


def test_reviews_made_in_anki_come_back_to_the_cards_exported(exported, learner, anki):
    anki.import_csv(exported)
    anki.answer(anki.notes("chien")[0].cards()[1], 4)
    done = import_file(learner.collection, anki.package())
    assert (done.added, done.reviews) == (0, 1)
    assert [card.state.reviews for card in learner.cards("chien")] == [0, 1]


def test_pictures_travel_in_the_field_but_only_from_the_decks_folder(learner, tmp_path):
    (learner.home.decks / "cat.png").write_bytes(PNG)
    (learner.home.folder / "secret.png").write_bytes(b"secret")
    learner.write("- {front: '![cat](cat.png)', back: '![](../secret.png)'}")
    done = export(learner, tmp_path / "out.csv")
    front, back = rows(done.path)[0][4:6]
    assert front.startswith('<img src="data:image/png;base64,') and back == "[image: secret.png]"
    assert "outside the deck's folder" in done.remarks.lines()[1]
    with closing(Learner(tmp_path / "other")) as other:
        import_file(other.collection, done.path)
        assert [path.read_bytes() for path in other.home.decks.glob("*/*.png")] == [PNG]


def test_an_empty_export_writes_nothing(learner, tmp_path):
    with pytest.raises(FlashappError, match="No card"):
        export(learner, tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()


def test_the_command_says_what_it_wrote_and_overwrites_only_when_told(exported, run):
    assert "already exists" in run("export", "-o", exported, status=1).output
    output = run("export", "-o", exported, "--force", "--deck", "2024").output
    assert "Wrote 2 notes" in output and "File > Import" in output


def test_what_went_out_from_here_does_not_come_back_as_a_change(exported, learner, anki):
    import_file(learner.collection, exported)
    anki.import_csv(exported)
    assert not import_file(learner.collection, anki.package()).remarks.named
    learner.write(DECK.replace("_really_", "truly"))
    anki.import_csv(export(learner, exported).path)
    assert not import_file(learner.collection, anki.package()).remarks.named


@pytest.fixture
def from_anki(anki, learner):
    """The deck file of six notes from Anki, one of which makes two notes here."""
    anki.col.media.write_data("my cat.png", PNG)
    anki.add('<span style="color: red">red</span>', '<img src="my cat.png">')
    anki.add("basic", "one")
    anki.add("pair", "one", kind="Basic (and reversed card)")
    anki.add("typed", "one", kind="Basic (type in the answer)")
    anki.add("{{c1::gap}}", "one", kind="Cloze")
    anki.add_type("Own", ["A", "B"], ("Say {{A}}", "{{B}}"), ("Write {{B}}", "{{A}}"))
    anki.add("own", "type", kind="Own")
    anki.col.db.execute("UPDATE notes SET guid = 'g' || guid")  # now and then one starts with +
    return import_file(learner.collection, anki.package()).paths[0]


def test_edits_go_back_to_ankis_notes_and_the_rest_stay(from_anki, learner, anki, tmp_path):
    expected = [[field.replace("one", "two") for field in note.fields] for note in anki.notes()]
    from_anki.write_text(from_anki.read_text().replace("one", "two"))
    learner.collection.refresh()
    done = export(learner, tmp_path / "out.csv")
    assert (list(done.remarks.named), done.notes, done.unedited) == ([UPDATED], 4, 3)
    anki.import_csv(done.path)
    assert [note.fields for note in anki.notes()] == expected
    assert CHANGED not in import_file(learner.collection, anki.package()).remarks.named


def test_an_edit_that_anki_would_skip_goes_in_beside(from_anki, learner, anki, tmp_path):
    from_anki.write_text(from_anki.read_text().replace("Say own", "Shout own"))
    learner.collection.refresh()
    done = export(learner, tmp_path / "out.csv")
    assert done.remarks.named == {BESIDE: ["Deck: Shout own"]}
    assert len(anki.import_csv(done.path).new) == 1


def test_an_export_of_unedited_notes_changes_nothing_in_anki(from_anki, learner, anki, tmp_path):
    before = [note.fields for note in anki.notes()]
    done = export(learner, tmp_path / "out.csv")
    assert (done.notes, done.unedited, done.adds_only) == (6, 1, True)
    anki.import_csv(done.path)
    assert [note.fields for note in anki.notes()] == before


def test_all_fills_another_collection_and_updates_none(from_anki, learner, anki, tmp_path, run):
    (learner.home.decks / "own.yaml").write_text("- {front: a, back: b}")
    before, path = [note.fields for note in anki.notes()], tmp_path / "out.csv"
    assert "Deck: Write type" in run("export", "--all", "-o", path).output
    assert len(anki.import_csv(path).new) == 2
    assert [note.fields for note in anki.notes()[:6]] == before
    with closing(Anki(tmp_path / "another")) as another:
        assert len(another.import_csv(path).new) == 8


def test_a_guid_that_is_a_formula_is_not_written(learner, anki, tmp_path):
    anki.add("a", "b")
    anki.col.db.execute("UPDATE notes SET guid = '=1+1'")
    import_file(learner.collection, anki.package())
    done = export(learner, tmp_path / "out.csv")
    assert "=1+1" not in done.path.read_text() and list(done.remarks.named) == [BESIDE]
