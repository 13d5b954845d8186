import json
import re

import pytest
import typst
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from pypdf import PdfReader

from flashapp.exchange.quiz import pdf
from flashapp.exchange.quiz.job import paragraphs
from flashapp.text.plot import Plot
from flashapp.text.typst import to_typst
from tests.study.quiz.decks import DOUBLE, MIXED, RATIO
from tests.text.samples import markup, quick

HOSTILE = '#panic("x") $5 @ref <b>bold</b> ]]> a*b*c &amp; // /* [x] \\q'
PLOT = Plot([1, 2, 3], [2, 4, 5], "Dose", "Effect").to_markdown()


def card(front, back="Fine"):
    return f"- {json.dumps({'front': front, 'back': back})}\n"


@pytest.fixture
def write(learner, run, tmp_path):
    """Write every card of a deck. Gives the sheet, the key and the command's output."""

    def written(deck, suffix, *options):
        assert not learner.write(deck).faults
        sheet, key = (tmp_path / f"{name}.{suffix}" for name in ("quiz", "quiz-key"))
        return sheet, key, run("quiz", "--all", "--seed", 424242, "-o", sheet, *options).output

    return written


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def html(path):
    return BeautifulSoup(
        MarkdownIt("commonmark").enable("table").render(path.read_text()), "html.parser"
    )


def text(path):
    return " ".join(("\n".join(pages(path)) if path.suffix == ".pdf" else html(path).text).split())


@pytest.mark.parametrize("suffix", ["pdf", "md"])
def test_answers_and_seed_are_in_the_key_alone(write, suffix):
    sheet, key, output = write(MIXED, suffix)
    for secret in (
        "Lima",
        "On the coast",
        "idempotent",
        "lm(y ~ a*b)",
        "Accept",
        "multiplied",
        "424242",
    ):
        assert secret in text(key)
        assert secret not in text(sheet)
    assert "Name" in text(sheet)
    assert "Seed 424242" in output
    letter = re.search(r"([A-C])\. ?Iron", text(sheet))[1]
    assert re.search(rf"{letter}\. ?Iron", text(key))


def test_the_key_prints_a_range_that_the_grader_accepts(write, run):
    _, key, _ = write(RATIO, "md", "--variants", 8)
    found = re.findall(r"ratio.live, seed (\d+).*?Accept (\S+) to (\S+)\.", text(key))
    assert len(found) == 8
    for seed, low, high in found:
        (part, _) = json.loads(run("problem", "ratio.live", "--seed", seed, "--json").stdout)[
            "parts"
        ]
        assert -1e-8 < float(low) - part["low"] < 0.001
        assert -1e-8 < part["high"] - float(high) < 0.001


@pytest.mark.parametrize("suffix", ["pdf", "md"])
def test_card_text_and_titles_stay_text(write, suffix):
    sheet, key, _ = write(card(HOSTILE, HOSTILE), suffix, "--title", HOSTILE)
    assert text(sheet).count(HOSTILE) >= 2
    assert text(key).count(HOSTILE) >= 2


def test_each_version_starts_a_sheet_and_counts_its_pages(write):
    sheet, key, _ = write(DOUBLE, "pdf", "--variants", 7, "--paper", "Letter")
    footers = [re.search(r"Version (\d) Page (\d) of (\d)", page).groups() for page in pages(sheet)]
    assert footers == [(str(v), page, "2") for v in range(1, 8) for page in "12"]
    assert len(pages(key)) == 7
    assert PdfReader(sheet).pages[0].mediabox.upper_right == (612, 792)


def test_no_question_is_split_unless_it_is_taller_than_a_page(write):
    def tall(name, lines):
        return card("\n\n".join(f"{name}x{line}" for line in range(lines)))

    sheet, _, _ = write("".join(tall(f"q{n}", 14) for n in range(5)) + tall("z", 90), "pdf")
    for number in range(5):
        assert [n for page in pages(sheet) if (n := page.count(f"q{number}x"))] == [14]
    last = [page.count("zx") for page in pages(sheet) if "zx" in page]
    assert sum(last) == 90
    assert max(last) < 50


@pytest.fixture
def pictures(learner):
    image = typst.compile(b"#set page(width: 9pt, height: 9pt, fill: red)", format="png")
    (learner.home.decks / "in.png").write_bytes(image)
    (learner.home.decks.parent / "out.png").write_bytes(image + b"private")
    (learner.home.decks / "link.png").symlink_to("../out.png")
    return card(f"![a](in.png) ![b](../out.png) ![c](link.png) ![d](gone.png)\n\n{PLOT}"), image


def test_a_pdf_has_pictures_from_the_decks_folder_alone_and_vector_plots(write, learner, pictures):
    (learner.home.decks / "bad.png").write_text("not a picture")
    sheet, _, output = write(pictures[0] + card("![e](bad.png)"), "pdf")
    assert sum(len(page.images) for page in PdfReader(sheet).pages) == 1
    assert re.findall(r"\[image: (.)\]", text(sheet)) == list("bcde")
    assert "Dose" in text(sheet)
    assert output.count("Left out") == 4


def test_markdown_links_to_its_pictures_and_plots(write, pictures):
    sheet, _, _ = write(pictures[0] + card("|a|b|\n|-|-|\n|$|x|$|`p|q`|"), "md")
    picture, plot = ((sheet.parent / each["src"]).read_bytes() for each in html(sheet)("img"))
    assert (picture, b"Dose" in plot) == (pictures[1], True)
    assert [cell.text for cell in html(sheet)("td")] == [r"$\vert x\vert {}$", "p|q"]


@quick
@given(st.lists(markup | st.sampled_from(["**A** b", "$$x$$", "a $$", "b `", "- c"]), max_size=4))
def test_paragraphs_read_the_same_apart_as_together(pieces):
    whole = "\n\n".join(pieces)
    assert "\n\n".join(map(to_typst, paragraphs(whole))) == to_typst(whole)


def test_without_the_extra_the_message_says_how_to_get_it(learner, run, tmp_path, monkeypatch):
    learner.write(DOUBLE)
    monkeypatch.setattr(pdf, "find_spec", lambda _: None)
    assert "[pdf]" in run("quiz", "-o", tmp_path / "quiz.pdf", status=1).stderr
