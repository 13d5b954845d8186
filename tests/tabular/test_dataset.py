"""A live card's data file."""

import pytest

from tests.problems.cards import faults, problem

STRAY = "x,y,z\n1,2,5\n2,4,oops\n3,9,7\n4,NA,8\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "d.csv").write_text(STRAY)
    return tmp_path


def asking(answer, data="d.csv"):
    return f"data: {data}\ngivens:\n  a: round({answer}, 2)\nparts: [{{ask: <<a>>, answer: a}}]"


@pytest.mark.parametrize("data", ["d.csv", "{file: d.csv, columns: [x, y]}"])
@pytest.mark.parametrize(
    ("answer", "value"),
    [("mean(data.y)", 5), ("nrow(subset(data, data.x > 1))", 2), ("lm(y ~ x, data).rss", 1.5)],
)
def test_a_stray_word_in_an_unused_column_fails_no_card(folder, data, answer, value):
    assert problem(asking(answer, data), folder=folder).parts[0].answer == pytest.approx(value)


@pytest.mark.parametrize("answer", ["mean(sample(data, 2).z)", "lm(y ~ ., data).rss"])
def test_a_stray_word_in_a_used_column_is_named(folder, answer):
    ((_, cause),) = faults(asking(answer), folder)
    assert "d.csv:3: in column z, 'oops' is not a number" in cause
