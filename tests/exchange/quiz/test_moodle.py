"""The bank is read back as Moodle's pages on its XML format and on embedded answers describe."""

import base64
import html
import json
import re
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from flashapp.text.plot import Plot
from tests.study.quiz.decks import MIXED, RATIO

ONE_PART = RATIO.partition("      - ask: Which")[0]


@pytest.fixture
def bank(learner, run, tmp_path):
    """Each card's questions by category, and the same quiz's first versions as JSON."""

    def read(deck, variants=1):
        assert not learner.write(deck).faults
        for suffix in ("xml", "json"):
            run(
                "quiz", "--all", "--seed", 3, "--variants", variants, "-o", tmp_path / f"q.{suffix}"
            )
        categories = {}
        for question in ElementTree.parse(tmp_path / "q.xml").getroot():
            if question.get("type") == "category":
                current = categories.setdefault(question.findtext("category/text"), [])
            else:
                assert question.findtext("name/text")
                current.append(question)
        versions = json.loads((tmp_path / "q.json").read_text())["variants"]
        return categories, [version["questions"][0] for version in versions]

    return read


def shown(markup):
    return BeautifulSoup(markup, "html.parser").text


def respond(answers, value):
    """Moodle takes the first answer that a response matches."""
    return next(((r, why) for centre, room, r, why in answers if abs(value - centre) <= room), None)


def check_band(answers, part):
    low, high, (mistake,) = part["low"], part["high"], part["mistakes"]
    assert answers[0][0] == pytest.approx(part["answer"], abs=0.00501)
    for inside in (low + 1e-7, part["answer"], high - 1e-7):
        assert respond(answers, inside) == (True, "")
    assert respond(answers, low - 1e-6) is respond(answers, high + 1e-6) is None
    why = r"That is the product, not \(\frac{a}{b}\) ~ #1."
    assert respond(answers, mistake["value"]) == (False, why)


def test_a_category_for_each_card_holds_its_variants(bank):
    categories, _ = bank(MIXED, variants=4)
    types = {name: [each.get("type") for each in found] for name, found in categories.items()}
    assert types == {
        "$course$/top/Quiz: deck/deck/basic": ["essay"],
        "$course$/top/Quiz: deck/deck/choice": ["multichoice"],
        "$course$/top/Quiz: deck/deck/cloze": ["shortanswer"],
        "$course$/top/Quiz: deck/deck/ratio.live": ["cloze"] * 4,
        "$course$/top/Quiz: deck/deck/typed": ["shortanswer"],
    }
    (basic,), (choice,), (cloze,), _, (typed,) = categories.values()
    assert basic.findtext("graderinfo/text") == "Lima"
    marks = {each.findtext("text"): each.get("fraction") for each in choice.iter("answer")}
    assert marks == {"Iron": "100", "Wood": "0", "Glass": "0"}
    assert "idempotent" not in cloze.findtext("questiontext/text")
    assert [a.findtext("text") for a in typed.iter("answer")] == [r"lm(y ~ a\*b)", r"lm(y~a\*b)"]
    assert (typed.findtext("usecase"), cloze.findtext("usecase")) == ("1", "0")


def test_a_numerical_question_accepts_exactly_our_band(bank):
    categories, records = bank(ONE_PART, variants=10)
    (questions,) = categories.values()
    for question, record in zip(questions, records, strict=True):
        assert question.get("type") == "numerical"
        answers = [
            (
                *(float(each.findtext(tag)) for tag in ("text", "tolerance")),
                each.get("fraction") == "100",
                each.findtext("feedback/text"),
            )
            for each in question.iter("answer")
        ]
        check_band(answers, record["parts"][0])


def options(field):
    """Split at ~ and #; then entities are decoded once, and a backslash before } or # goes."""
    for option in field.split("~"):
        text, *feedback = re.split(r"(?<!&)#", option.removeprefix("="))
        text, why = (
            re.sub(r"\\([}#])", r"\1", html.unescape(t)) for t in (text, "".join(feedback))
        )
        yield text, option.startswith("="), why


def test_several_parts_are_embedded_answers(bank):
    deck = RATIO.replace("Take <<a>>", "Take {1:NUMERICAL:=5} <<a>>")
    categories, (record,) = bank(deck)
    ((question,),) = categories.values()
    fields = re.findall(r"\{\d*:(\w+):(.*?)\}", question.findtext("questiontext/text"))
    assert [kind for kind, _ in fields] == ["NUMERICAL", "MULTICHOICE_V"]
    numbers = [(*map(float, text.split(":")), *rest) for text, *rest in options(fields[0][1])]
    check_band(numbers, record["parts"][0])
    first, second = options(fields[1][1])
    assert (shown(first[0]), first[1]) == (r"The first, \(\{a\}\)", True)
    assert (shown(second[0]), second[1]) == ("= the second <b> & #2 ~", False)
    assert "Count the digits." in second[2]


def test_text_stays_text_and_plots_are_embedded(bank):
    hostile = "]]> <script>x</script> &amp; # $5 @@PLUGINFILE@@/x"
    plot = Plot([1, 2, 3], [2, 4, 5], "Dose", "Effect").to_markdown()
    cards = json.dumps([{"id": "c", "front": f"{hostile}\n\n{plot}", "back": "<i>"}])
    categories, _ = bank(f"deck: a/b <c>\ncards: {cards}")
    ((name, (question,)),) = categories.items()
    assert name.split("/")[3:] == ["a∕b ‹c›", "c"]
    page = BeautifulSoup(question.findtext("questiontext/text"), "html.parser")
    assert page.text == hostile
    (file,) = question.findall("questiontext/file")
    assert page.img["src"] == f"@@PLUGINFILE@@/{file.get('name')}"
    assert "Dose" in ElementTree.fromstring(base64.b64decode(file.text)).itertext()
