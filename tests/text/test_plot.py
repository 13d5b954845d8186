from xml.etree import ElementTree

import numpy as np
import pytest
from rich.cells import cell_len

from flashapp.text.blocks import Code, parse
from flashapp.text.plot import Plot
from flashapp.text.svg import to_svg
from tests.text.samples import PLOT, screen


def test_a_plot_survives_markdown():
    plot = Plot(np.array([1.5, 2]), np.array([3, 4]), "a`|$\n```", "{b}", marked=np.array([1]))
    assert parse(plot.to_markdown()) == [Plot([1.5, 2], [3, 4], "a`|$ ```", "{b}", marked=(1,))]


@pytest.mark.parametrize("width", [30, 50, 76])
def test_a_plot_fits_and_needs_no_colour(width):
    lines = screen(PLOT.to_markdown(), width).splitlines()
    assert max(map(cell_len, lines)) <= width
    assert (len(lines), lines[0], lines[-1].strip()) == (15, "ŷ", "Dose")
    shown = "".join(lines)
    assert (shown.count("●"), shown.count("X")) == (3, 1)
    assert "X" in lines[2]
    assert "··" in shown


@pytest.mark.parametrize("values", [[0], [5, 5], [1e-30, 2e-30], [-1e30, 1e30], [1e9, 1e9 + 1]])
def test_any_range_is_drawn(values):
    plot = Plot(values, values, "x", "y")
    assert screen(plot.to_markdown()).count("●") == len(set(values))
    assert to_svg(plot).count("<circle") == len(values)


@pytest.mark.parametrize(
    "source",
    [
        "words",
        "[" * 5000,
        '{"x":[1],"y":[]}',
        '{"x":[NaN],"y":[1]}',
        '{"x":[1],"y":[1],"marked":[1]}',
    ],
    ids=range(5),
)
def test_a_faulty_plot_shows_as_code(source):
    assert parse(f"```plot\n{source}\n```") == [Code(source, "plot")]


def test_svg_puts_points_at_their_ticks_and_keeps_labels_as_text():
    root = ElementTree.fromstring(to_svg(Plot([0, 10], [0, 10], '<a href="x">&', "y")))
    texts = root.findall("{*}text")
    low, high = root.findall(".//{*}circle")
    assert high.get("cx") == next(text.get("x") for text in texts if text.text == "10")
    assert float(high.get("cy")) < float(low.get("cy"))
    assert '<a href="x">&' in [text.text for text in texts]
