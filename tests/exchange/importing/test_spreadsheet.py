import pytest

from flashapp.errors import FlashappError
from flashapp.exchange.importing.run import CHANGED, import_file


@pytest.fixture
def bring(learner, tmp_path):
    def run(text, name="words.csv", **options):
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
        ("words.txt", "<div>chien</div>\tdog,&nbsp;hound\nnon\tno"),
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
        ("a.xlsx", "PK", "Save it as CSV"),
        ("a.yaml", "- {front: a, back: b}", "flashapp load"),
    ],
)
def test_refusals_name_their_cause_and_leave_nothing(learner, bring, name, text, cause):
    with pytest.raises(FlashappError, match=cause):
        bring(text, name)
    assert not list(learner.home.decks.iterdir())
