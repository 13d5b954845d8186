import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flashapp.files import UnreadableFile, read_text
from flashapp.tabular.rows import SEPARATORS, detect_separator, split_rows

cells = st.text('ab,;\t|"\n é', max_size=6).map(lambda text: f"x{text}")


@given(st.lists(st.lists(cells, min_size=1, max_size=4), max_size=5), st.sampled_from(SEPARATORS))
def test_written_rows_are_read_back(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    assert split_rows(text.getvalue(), Path("d.csv"), separator=separator).cells == rows


@pytest.mark.parametrize(
    ("text", "separator"),
    [("a;b\n1,5;2,5\n", ";"), ("a, b\tc\nd, e\tf\n", "\t"), ('"a;b",c\nd,e\n', ","), ("a\n", None)],
)
def test_the_separator_is_worked_out(text, separator):
    assert detect_separator(text) == separator


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "d.csv").write_text("1,2\n" * 300_000)
    with pytest.raises(UnreadableFile, match="over the limit of 1 MB"):
        read_text(tmp_path / "d.csv", limit_mb=1)
