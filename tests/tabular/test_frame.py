import numpy as np
import pytest
from numpy.testing import assert_array_equal

from flashapp.files import UnreadableFile
from flashapp.tabular.frame import read_frame

CLEAN = "x,y,g\n1.5,2,a\n2.5,NA,b\n-3,1200.25,a\n"
SAVED = {
    "clean": CLEAN,
    "bom and crlf": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", " "),
    "padded": CLEAN.replace(",", " , "),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "excel hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Field notes\n\n" + CLEAN,
    "title with separators": "Field notes,,\n,,\n" + CLEAN,
    "title with a comma": "Field notes, May\n" + CLEAN,
    "comments": "# made in May\n# by weight, in grams, dry\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "empty column": CLEAN.replace("\n", ",\n"),
    "closing note": CLEAN + "Source: the field notes\n",
    "fence": f"```csv\n{CLEAN}```\n",
    "repeated header": CLEAN.replace("-3", "x,y,g\n-3"),
    "empty cell": CLEAN.replace("NA", ""),
    "excel's gap": CLEAN.replace("NA", "#N/A"),
    "as shown": CLEAN.replace("1200.25", '"$1,200.25"').replace("-", "−"),
    "write.csv": '"","x","y","g"\n"1",1.5,2,"a"\n"2",2.5,NA,"b"\n"3",-3,1200.25,"a"\n',
    "write.table": '"x" "y" "g"\n"1" 1.5 2 "a"\n"2" 2.5 NA "b"\n"3" -3 1200.25 "a"\n',
}


@pytest.fixture
def read(tmp_path):
    def frame_of(text, name="d.csv"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_frame(tmp_path / name)

    return frame_of


def levels(*cells):
    return "x,g\n" + "".join(f"{i},{cell}\n" for i, cell in enumerate(cells))


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_same_columns(read, way):
    frame = read(SAVED[way])
    assert list(frame) == ["x", "y", "g"]
    assert_array_equal(frame["x"], [1.5, 2.5, -3])
    assert_array_equal(frame["y"], [2, np.nan, 1200.25])
    assert frame["g"].tolist() == ["a", "b", "a"]


def test_rows_keep_their_names_and_lines(read):
    frame = read('Cars\n\n,x,y\nFiat,1,2\n\n"Two\nlines",3,4\nVolvo,5,6\n')
    assert (frame.row_names, frame.lines) == (["Fiat", "Two\nlines", "Volvo"], [4, 6, 8])


def test_texts_that_look_the_same_are_one_level(read):
    cells = "café noir", "cafe\u0301 noir", " café\u00a0 noir ", "café noir\u200b"
    assert set(read(levels(*cells))["g"]) == {"café noir"}
    assert read(levels("true", "FALSE", "True"))["g"].tolist() == ["TRUE", "FALSE", "TRUE"]


@pytest.mark.parametrize("odd", ["Male", "male.", "ｍａｌｅ"])
def test_a_respelt_level_is_named_unless_the_column_is_declared_categorical(read, odd):
    frame = read(levels(odd, "male", "female", "male"))
    with pytest.raises(UnreadableFile, match=f":2: in column g, '{odd}' .* spelling of 'male'"):
        frame["g"]
    frame.categorical.add("g")
    assert set(frame["g"]) == {odd, "male", "female"}


def test_short_codes_may_differ_by_case(read):
    assert len(set(read(levels("AA", "Aa", "aa", "a", "A"))["g"])) == 5


def test_a_fault_in_an_unused_column_stops_nothing(read):
    assert read(levels(1, "oops", 3))["x"].tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (levels(1, "oops", 3), ":3: in column g, 'oops' is not a number"),
        (levels(1.5, "?", "?", "?", 3), r":3: in column g, '\?' is not a number"),
        (levels(1, "1_2", 3), ":3: in column g, '1_2' is not a number"),
        (levels("5%", "6%"), ":2: in column g, '5%' is a percentage"),
        (levels('"1,234"', 5), ":2: .* either a decimal comma or a thousands separator"),
        (levels(1.5, 2.5, '"3,5"'), ":4: .* another decimal mark"),
        (levels(1, "2,5", 3), ":3: this row has 3 cells, but there are 2"),
        (levels(1, '"open', 3), ":3: a cell opens with"),
        ("x,y\n1,2\n3,4\nTotal,6\n", ":4: the 'Total' row is a summary"),
        ("x,x\n1,2\n", ":1: columns 1 and 2 are both named x"),
        ("1,2\n3,4\n", "the columns have no names"),
        ("x,y\n", "there are no data"),
        ("", "there are no data"),
        (b"x,g\n1,caf\xe9\n", ":2: the text is not UTF-8"),
        (CLEAN.encode("utf-16-le"), "not UTF-8"),
        ("a," * 5000 + "a\n" + "1," * 5000 + "1\n", "over the limit of 5,000 columns"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_at_its_line(read, text, message):
    with pytest.raises(UnreadableFile, match=message):
        dict(read(text))


def test_a_workbook_is_refused(read):
    with pytest.raises(UnreadableFile, match="save the sheet as CSV"):
        read(b"PK", "d.xlsx")
