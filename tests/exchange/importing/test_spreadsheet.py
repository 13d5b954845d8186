import pytest

from flashapp.errors import FlashappError
from flashapp.exchange.importing.run import CHANGED, import_file
from flashapp.exchange.importing.text_file import LOOKS_LIKE_HTML
from flashapp.text.terminal import plain


@pytest.fixture
def bring(learner, tmp_path):
    def run(text, name="words.csv", **options):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
        return import_file(learner.collection, tmp_path / name, **options)

    return run


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words.csv", 'chien,"dog, hound"\nnon,no\n'),
        ("words.csv", '\ufeffFront,Back\r\nchien,"dog, hound"\r\n,\r\nnon,no\r\n'),
        ("words.csv", "My French words;\n\nANSWER; Question \ndog, hound;chien\nno;non"),
        ("words.csv", 'Week 1\nFrench,English,Tags\nchien,"dog, hound",\nnon,no,'),
        ("words.csv", ',chien,"dog, hound"\n,non,no'),
        ("words.tsv", "Terms\tDefinitions\nchien\tdog, hound\nnon\tno\n"),
        ("words.txt", "chien\tdog, hound\nnon\tno"),
        ("words.txt", "#separator:Pipe\n#html:false\nchien|dog, hound\nnon|no"),
        ("words.txt", "#html:true\n<div>chien</div>\tdog,&nbsp;hound\nnon\tno"),
    ],
)
def test_files_as_people_save_them(learner, bring, name, text):
    assert not bring(text, name).remarks.named
    cards = [(card.note.deck, *card.sides) for card in learner.cards()]
    assert cards == [("words", "chien", "dog, hound"), ("words", "non", "no")]


def test_named_columns_in_any_order(learner, bring):
    text = "Tags,Deck,Back,Notes,Front,Page\na b,X :: Y,$R^2$,n,fit,3\n,,more,,{{c1::gap}},\n"
    assert list(bring(text, deck="Mine").remarks.named.values()) == [["Page"]]
    cloze, basic = (card.note for card in learner.cards())
    assert (basic.deck, basic.back, basic.tags, basic.notes) == ("X::Y", "$R^2$", ("a", "b"), "n")
    assert (cloze.deck, cloze.type, cloze.notes) == ("Mine", "cloze", "more")


def test_quizlet_quotes_nothing(learner, bring):
    bring('"To be" means\têtre\nlist\tfirst\nsecond\nlast\tone', "quizlet.txt")
    sides = [card.sides for card in learner.cards()]
    assert sides == [('"To be" means', "être"), ("list", "first\nsecond"), ("last", "one")]


def test_odd_rows_are_listed_by_line(learner, bring):
    lines = bring("a,1\nb,\na,1\nc,2,3\nd,4\n").remarks.lines()
    assert sorted(line for line in lines if line.startswith(" ")) == [
        "  line 2: b",
        "  line 3: a",
        "  line 4: c",
    ]
    assert len(learner.cards()) == 3


def test_a_grown_file_adds_only_its_new_rows(learner, bring):
    first = bring("bank,river\ncat,chat\n")
    done = bring("bank,money\nbank,river\ncat,le chat\n")
    assert (done.added, done.present, done.paths) == (1, 2, first.paths)
    assert done.remarks.named == {CHANGED: ["line 3: cat"]}
    assert [card.note.back for card in learner.cards()] == ["river", "chat", "money"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "", "holds no card"),
        ("a.csv", "one\ncolumn\n", "no 'back'"),
        ("a.csv", 'a,"b\nc,d\n', "a.csv:1: a cell opens"),
        ("a.csv", "Front,Tags\na,b\n", "front and a back"),
        ("a.txt", "a,1;b,2;c,3;", "one line"),
        ("a.txt", "a\t1\r\nb\t2\r\nc\t\x003", "a.txt:3: the line holds a NUL"),
        ("a.txt", "a\t1\n".encode("utf-16-le").decode(), "UTF-16"),
        ("a.xlsx", "PK", "Save it as CSV"),
        ("a.yaml", "- {front: a, back: b}", "flashapp load"),
    ],
)
def test_refusals_name_their_cause_and_leave_nothing(learner, bring, name, text, cause):
    with pytest.raises(FlashappError, match=cause):
        bring(text, name)
    assert not list(learner.home.decks.iterdir())


def sides(learner):
    return [tuple(map(plain, card.sides)) for card in learner.cards()]


def tabbed(rows):
    return "\n".join(map("\t".join, rows))


@pytest.mark.parametrize("top", ["", "#separator:tab\n"])
def test_html_is_text_unless_the_file_says_otherwise(learner, bring, top):
    rows = [("Close", "Write </div> after it"), ("List<String>", "&amp;"), ("Paragraph", "<p>")]
    done = bring(top + tabbed(rows), "web.txt")
    assert sides(learner) == rows
    assert done.remarks.named == {LOOKS_LIKE_HTML: [f"line {1 + bool(top)}"]}


@pytest.mark.parametrize("deck", ["", "Words"])
@pytest.mark.parametrize("second", ["es/export.txt", "fr/export.txt", "fr/export (1).txt"])
def test_another_file_keeps_its_own_meanings(learner, bring, second, deck):
    french = [("dog", "chien"), ("cat", "chat"), ("animal", "animal")]
    spanish = [("dog", "perro"), ("cat", "gato"), ("animal", "animal")]
    bring(tabbed(french), "fr/export.txt", deck=deck)
    assert not bring(tabbed(spanish), second, deck=deck).remarks.named
    assert set(sides(learner)) == {*french, *spanish}
    assert bring(tabbed(french), "fr/export.txt", deck=deck).added == 0


def test_a_copy_duplicates_nothing_and_loses_nothing(learner, bring):
    bring("a,1\nb,2\nc,3", "ch2.txt")
    assert bring("a,1\nb,2\nc,3", "ch2 (1).txt").added == 0
    assert bring("a,1\nb,2\nc,3", "ch2 (1).txt", deck="Other").added == 0
    assert bring("a,1\nb,2\nc,three", "ch2 (2).txt").added == 1
    assert [card.note.deck for card in learner.cards()] == ["ch2"] * 4


def test_another_files_notes_are_not_dropped(learner, bring):
    bring("a,1,first", "one.csv", deck="D")
    assert bring("a,1", "two.csv", deck="D").added == 0
    bring("a,1,second", "three.csv", deck="D")
    assert {card.note.notes for card in learner.cards()} == {"first", "second"}


@pytest.mark.parametrize(
    "odd", [("front", "back"), ("meaning", "explanation"), ("question", "answer")]
)
def test_a_heading_below_cards_is_a_card(learner, bring, odd):
    rows = [("up", "down"), odd, ("top", "bottom")]
    bring(tabbed(rows), "opposites.tsv")
    assert sides(learner) == rows


def test_a_title_narrower_than_the_header_is_still_a_title(learner, bring):
    bring("Week 1,French,\nFront,Back,Tags\nchien,dog,\nnon,no,")
    assert sides(learner) == [("chien", "dog"), ("non", "no")]


def test_quotation_marks_do_not_merge_rows_unsaid(learner, bring):
    rows = [('"Veni', "I came"), ('vidi"', "I saw")]
    assert not bring(tabbed(rows), "latin.txt").remarks.named
    assert sides(learner) == rows
    done = bring('code\t"if x:\n\treturn"\nb\t2', "code.txt")
    assert (done.added, list(done.remarks.named.values())) == (2, [["line 1"]])


def test_a_gap_in_a_later_field_makes_a_cloze(learner, bring):
    bring("#html:true\nHeart\tIt has {{c1::four}}\tmore\nchat\tLe {{c1::chat}} dort\t", "a.txt")
    assert [(card.note.type, card.note.front, card.note.notes) for card in learner.cards()] == [
        ("cloze", "Heart\n\nIt has {{c1::four}}", "more"),
        ("cloze", "Le {{c1::chat}} dort", "chat"),
    ]
