import shutil
import time
import zipfile
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
import zstandard

from flashapp.decks.check import check_paths
from flashapp.errors import FlashappError
from flashapp.exchange.anki import archive
from flashapp.exchange.anki.history import History
from flashapp.exchange.importing import deck_file
from flashapp.exchange.importing.run import CHANGED, NEW_SIBLING, import_file
from flashapp.scheduling.history import replay
from flashapp.store import log
from flashapp.study import changes
from flashapp.study.programs import media_file
from flashapp.study.schedulers import scheduler_of
from flashapp.text.media import references
from tests.exchange.anki.real_anki import DAY

FORMATS = [(name, legacy) for name in ("deck.apkg", "all.colpkg") for legacy in (False, True)]


@pytest.fixture
def bring(learner):
    """Import on Anki's clock, and hold every import to the rules that never bend."""
    learner.now = datetime.now().astimezone()

    def run(path):
        done = import_file(learner.collection, path)
        assert not [fault for file in check_paths([learner.home.decks]) for fault in file.faults]
        database = learner.collection.database
        events = dict(log.events(database))
        for card in learner.cards():
            assert card.state == replay(events.get(card.id, ()), scheduler_of(database))
        return done

    return run


def studied(anki, front="old", **options):
    """A card with three reviews, the last of them five days ago."""
    (card,) = anki.add(front, f"{front} answer", **options).cards()
    for days, button, interval in ((30, 3, 1), (25, 1, -600), (5, 4, 21)):
        anki.log(card, time.time() - days * DAY, button, interval)
        time.sleep(0.002)
    anki.schedule(card, 16, 21, 2350)
    return card


def entries(learner, query=""):
    return log.entries_of(learner.collection.database, [card.id for card in learner.cards(query)])


@pytest.mark.parametrize(("name", "legacy"), FORMATS)
def test_every_format_brings_cards_schedules_and_media(anki, learner, bring, name, legacy):
    anki.col.media.write_data("my cat.png", b"meow")
    anki.col.sched.suspend_cards([studied(anki, deck="Lang::French", tags=["a::b"]).id])
    anki.add("chien", "dog", kind="Basic (and reversed card)")
    anki.add("2 + 2", "4", kind="Basic (type in the answer)")
    anki.add(r"{{c1::\(x^2\)}} or {{c3::y::letter}}", "More", kind="Cloze")
    anki.add('<img src="my cat.png">', "no")
    done = bring(anki.package(name, legacy))
    assert (done.added, done.reviews, done.media, len(done.paths)) == (5, 3, 1, 1)
    assert not done.remarks.named
    old = learner.card("old")
    assert (old.note.deck, old.note.tags, old.suspended) == ("Lang::French", ("a::b",), True)
    assert old.state[:3] == (learner.collection.today() + 16, 21, 235)
    assert [entry.grade for entry in entries(learner, "old")] == [3, 1, 4, None]
    assert [card.sides for card in learner.cards("chien")] == [("chien", "dog"), ("dog", "chien")]
    assert learner.card("type:typed").note[2:4] == ("2 + 2", "4")
    first, third = learner.cards("type:cloze")
    assert first.note.front == "{{c1::$x^2$}} or {{c3::y::letter}}"
    assert (first.note.notes, third.slot) == ("More", 3)
    picture = learner.card("cat")
    assert media_file(picture.path, *references(picture.note.front)).read_bytes() == b"meow"
    again = bring(anki.package(name, legacy))
    assert (again.added, again.reviews, again.present, len(entries(learner))) == (0, 0, 5, 4)


def test_custom_note_types_go_through_their_templates(anki, learner, bring):
    rule = "<hr id=answer>"
    anki.add_type(
        "Vocabulary",
        ["Word", "Meaning", "Example", "Hint", "Source"],
        (
            "<h1>{{kanji:Word}}</h1>{{hint:Hint}}<script>x()</script>",
            "{{furigana:Word}}" + rule + "{{Meaning}}{{#Example}}<br>E.g. {{Example}}{{/Example}}",
        ),
        ("Say: {{Meaning}}{{^Example}} (rare){{/Example}}", "Say: {{Meaning}}<br>{{kana:Word}}"),
    )
    anki.add("猫[ねこ]", "cat", "a black cat", "it purrs", "page 3", kind="Vocabulary")
    done = bring(anki.package())
    assert [(*card.sides, card.note.notes) for card in learner.cards()] == [
        ("**猫**", "猫(ねこ)\n\ncat\nE.g. a black cat", "it purrs"),
        ("Say: cat", "ねこ", ""),
    ]
    assert list(done.remarks.named.values()) == [["Vocabulary"], ["Vocabulary: Source"]]


def test_what_cannot_come_is_listed_and_the_rest_loads(anki, learner, bring):
    anki.add("{{c1::image-occlusion:rect:left=.1}}", '<img src="a.png">', kind="Image Occlusion")
    anki.add("long", "x" * 100_001)
    anki.add("tagged", "x", tags=[f"t{number}" for number in range(201)])
    anki.add("no back", "")
    anki.col.media.write_data("deck.yaml", b"- {front: planted, back: card}")
    anki.add("[sound:deck.yaml][sound:gone.mp3]", "odd")
    report = "\n".join(bring(anki.package()).remarks.lines())
    for words in (
        "Image occlusion",
        "100,000 characters",
        "200 entries",
        "back is empty",
        "gone.mp3",
    ):
        assert words in report
    learner.collection.refresh()
    assert [card.note.back for card in learner.cards()] == ["(no answer)", "odd"]


def test_learning_forgotten_and_filtered_cards(anki, learner, bring):
    anki.answer(anki.add("learning", "x").cards()[0], 1)
    anki.col.sched.schedule_cards_as_new([studied(anki, "forgotten").id])
    studied(anki, "borrowed")
    filtered = anki.col.sched.get_or_create_filtered_deck(0)
    filtered.config.search_terms[0].search = "borrowed"
    del filtered.config.search_terms[1:]
    anki.col.sched.add_or_update_filtered_deck(filtered)
    bring(anki.package("all.colpkg"))
    today = learner.collection.today()
    assert learner.card("is:due").note.front == "learning"
    assert (learner.card("is:new").note.front, learner.card("is:new").state.reviews) == (
        "forgotten",
        3,
    )
    borrowed = learner.card("borrowed")
    assert (borrowed.note.deck, borrowed.state.due) == ("Deck", today + 16)


def test_days_turn_where_and_when_they_did_in_anki(anki, learner, bring):
    tokyo = timezone(timedelta(hours=9))
    (card,) = anki.add("a", "b").cards()
    for hour in (5, 7):
        anki.log(card, datetime(2024, 3, 10, hour, tzinfo=tokyo).timestamp(), 3)
    anki.schedule(card, 0, 10)
    anki.col.db.execute("UPDATE cards SET due = 100")
    anki.col.db.execute("UPDATE col SET crt = ?", datetime(2024, 1, 1, 4, tzinfo=tokyo).timestamp())
    for key, value in {"rollover": 6, "creationOffset": -540, "localOffset": -540}.items():
        anki.col.set_config(key, value)
    learner.now = datetime(2024, 4, 1, tzinfo=UTC)
    bring(anki.package("all.colpkg"))
    days = [date.fromordinal(entry.day) for entry in entries(learner)[:2]]
    assert days == [date(2024, 3, 9), date(2024, 3, 10)]
    assert learner.card().state.due == date(2024, 1, 1).toordinal() + 100


def test_importing_again_keeps_what_was_done_here(anki, learner, bring):
    cards = {word: studied(anki, word) for word in ("edited", "deleted", "there", "here", "paused")}
    anki.col.sched.suspend_cards([cards["paused"].id])
    (path,) = bring(anki.package()).paths
    kept = [card for card in path.read_text().split("  - ") if "deleted" not in card]
    text = "  - ".join(kept).replace("edited answer", "my own words")
    path.write_text(text.replace(f"    id: {learner.card('edited').name}\n", ""))
    learner.collection.refresh()
    changes.suspend(learner.collection, [learner.card("paused").id], on=False)
    anki.answer(cards["there"], 3)
    anki.answer(cards["here"], 1)
    anki.add("fresh", "note")
    note = cards["edited"].note()
    note.fields[1] = "reworded in Anki"
    anki.col.update_note(note)
    learner.now = datetime.now().astimezone() + timedelta(minutes=1)
    here = learner.cards("here -there")[0]
    changes.answer(learner.collection, here, changes.Grade.EASY, changes.Attempt())
    before = learner.cards("here -there")[0].state

    done = bring(anki.package())
    assert (done.added, done.deleted, done.reviews, done.paths) == (1, 1, 2, [path])
    assert list(done.remarks.named) == [CHANGED]
    fronts = [card.note.front for card in learner.cards()]
    assert fronts == ["edited", "there", "here", "paused", "fresh"]
    assert learner.card("edited").note.back == "my own words"
    assert learner.card("there").state.interval == cards["there"].ivl
    assert learner.cards("here -there")[0].state == before._replace(reviews=before.reviews + 1)
    assert not learner.card("paused").suspended


def test_a_package_without_scheduling_resets_nothing(anki, learner, bring):
    studied(anki)
    bring(anki.package())
    before = learner.card().state
    bring(anki.package(scheduling=False))
    assert learner.card().state == before


def test_deleting_the_whole_file_lets_it_be_imported_afresh(anki, learner, bring):
    studied(anki)
    bring(anki.package()).paths[0].unlink()
    assert bring(anki.package()).added == 1
    assert learner.card().state.reviews == 3


def test_a_failure_leaves_nothing_and_a_kill_is_completed(anki, learner, bring, monkeypatch):
    anki.col.media.write_data("a.png", b"picture")
    studied(anki, '<img src="a.png">')
    package, decks, left = anki.package(), learner.home.decks, anki.folder / "left"

    def interrupt(*_):
        shutil.copytree(decks, left)  # what a kill at this moment would leave
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(History, "bring", interrupt)
        bring(package)
    assert not list(decks.iterdir()) and not learner.cards()
    shutil.copytree(left, decks, dirs_exist_ok=True)
    done = bring(package)
    assert (done.added, done.reviews, learner.card().state.interval) == (0, 3, 21)


def test_an_import_too_big_for_one_file_takes_several(anki, learner, bring, monkeypatch):
    monkeypatch.setattr(deck_file, "FILE_BYTES", 100)
    for number in range(4):
        anki.add(f"question {number}", "answer")
    assert len(bring(anki.package()).paths) == 2
    assert len(learner.cards()) == 4


def rezipped(path, **members):
    with zipfile.ZipFile(path) as old:
        members = {name: old.read(name) for name in old.namelist()} | members
    with zipfile.ZipFile(path, "w") as new:
        for name, data in members.items():
            new.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"../up": b""}, "leaves its folder"),
        ({"media": b'{"0": "../../up.png"}'}, "leaves its folder"),
        ({"media": b"[1"}, "list of media"),
        ({"collection.anki21": b"words"}, "not a database"),
        ({"collection.anki21": b"SQLite format 3\0" + bytes(200)}, "cannot be read"),
        ({"collection.anki21": b"SQLite format 3\0\x10" + b"\1" * 99}, "limit of 1,024 MB"),
    ],
)
def test_unsound_packages_are_refused(anki, learner, members, cause):
    anki.add("a", "b")
    with pytest.raises(FlashappError, match=cause):
        import_file(learner.collection, rezipped(anki.package(legacy=True), **members))
    assert not list(learner.home.decks.iterdir())


def test_a_frame_that_hides_its_size_is_cut_off(anki, learner, monkeypatch):
    monkeypatch.setattr(archive, "MAX_COLLECTION_MB", 1)
    frame = zstandard.compress(b"SQLite format 3\0" + bytes(3 << 20))
    with pytest.raises(FlashappError, match="limit of 1 MB"):
        import_file(learner.collection, rezipped(anki.package(), **{"collection.anki21b": frame}))


def test_the_command_reports_and_refuses(anki, learner, run):
    studied(anki)
    path = anki.package()
    output = run("import", path).output
    assert "Imported 1 note into" in output and "3 reviews brought" in output
    path.write_bytes(path.read_bytes()[:-200])
    assert "cut short" in run("import", path, status=1).output


def test_ankis_text_export_meets_its_package(anki, learner, bring):
    anki.add('a "b"\t<b>c</b>', "$1 or 2$", kind="Basic (and reversed card)", tags=["t"])
    anki.add("{{c1::x}}", "extra", kind="Cloze", deck="A::B")
    path = anki.folder / "notes.txt"
    everything = dict.fromkeys(("html", "tags", "deck", "notetype", "guid"), True)
    options = {f"with_{name}": on for name, on in everything.items()}
    anki.col.export_note_csv(out_path=str(path), limit=None, **options)
    bring(path)
    pair, cloze = learner.cards("tag:t")[0].note, learner.card("deck:A::B").note
    assert (pair.front, pair.back, pair.reverse) == ('a "b" **c**', r"\$1 or 2\$", True)
    assert (cloze.front, cloze.notes) == ("{{c1::x}}", "extra")
    assert bring(anki.package()).added == 0


@pytest.mark.parametrize(
    ("last_answer", "interval", "preview", "grown"),
    [(300, 300, True, 750), (299, 300, False, 748), (200, 300, False, 500), (None, 1, False, 6)],
)
def test_good_on_the_due_day_grows_the_interval(
    anki, learner, bring, last_answer, interval, preview, grown
):
    (card,) = anki.add("a", "b").cards()
    if last_answer:
        anki.log(card, time.time() - last_answer * DAY, 3, interval)
    anki.schedule(card, 0, interval)
    if preview:
        anki.log(card, time.time() - 2 * DAY, 3, 0, factor=0, kind=3)
    done = bring(anki.package("all.colpkg"))
    assert list(done.remarks.named.values()) == preview * [
        [f"search Anki's browser for cid:{card.id}"]
    ]
    changes.answer(learner.collection, learner.card(), changes.Grade.GOOD, changes.Attempt())
    assert learner.card().state.interval == grown


def test_a_gap_or_reverse_added_in_anki_is_named_as_such(anki, learner, bring):
    cloze = anki.add('<img src="a.png"> {{c1::a}} b', kind="Cloze")
    pair = anki.add("chien", "dog", kind="Basic (optional reversed card)")
    bring(anki.package())
    cloze.fields[0] += " {{c2::c}}"
    pair.fields[2] = "y"
    anki.col.update_notes([cloze, pair])
    named = bring(anki.package()).remarks.named[NEW_SIBLING]
    assert named == [
        f"Deck: {text} (search Anki's browser for cid:{note.cards()[1].id})"
        for text, note in (("![](a.png) {{c1::a}} b {{c2::c}}", cloze), ("chien", pair))
    ]


@pytest.mark.parametrize("legacy", [False, True])
def test_an_answer_that_the_stylesheet_hides_stays_off_the_front(anki, learner, bring, legacy):
    question = '{{F}}<div class="hidden">{{B}}</div>'
    anki.add_type(
        "Css",
        ["F", "B"],
        (question, "{{F}}<hr id=answer>{{B}}"),
        (f"Again {question}", "{{FrontSide}}<style>.hidden {display: block}</style>"),
    )
    kind = anki.col.models.by_name("Css")
    anki.col.models.update_dict(kind | {"css": kind["css"] + ".hidden{display:none}"})
    anki.add("asked", "secret", kind="Css")
    bring(anki.package(legacy=legacy))
    assert [(*card.sides, card.note.notes) for card in learner.cards()] == [
        ("asked", "secret", ""),
        ("Again asked", "secret", ""),
    ]


def test_an_inline_drawing_is_saved(anki, learner, bring):
    inside = '<svg viewBox="0 0 1 1"></svg><circle r="4"></circle></svg>'
    anki.add(f'<svg aria-label="A shape">{inside}', "circle")
    done = bring(anki.package())
    (saved,) = learner.home.decks.glob("*/*.svg")
    assert learner.card().note.front == f"![A shape]({saved.parent.name}/{saved.name})"
    assert saved.read_text().endswith(inside)
    assert list(done.remarks.named.values()) == [[str(saved)]]
