"""Each stated limit on decks, settings and searches, tried under a cap on memory and time."""

import resource
from pathlib import Path

import pytest

from tests.durability.child import in_child
from tests.learner import numbered

CPU_SECONDS, SPARE_MB = 5, 400


def capped():
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + (SPARE_MB << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)


def laughs():
    levels = (f"    - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    return "- tags:\n    - &a0 [ha]\n" + "".join(levels)


def gaps(count):
    return "- cloze: x " + " ".join(f"{{{{c{n + 1}::a}}}}" for n in range(count))


PAST_THE_LIMIT = {
    "brackets": (lambda: "- front: " + "[" * 200_000, "limit of 32 levels"),
    "dashes": (lambda: "- " * 200_000 + "a", "limit of 32 levels"),
    "aliases": (laughs, "aliases expand past the limit"),
    "one alias, often": (
        lambda: f"- &a {{front: {'x' * 90_000}, back: b}}\n" + "- *a\n" * 50_000,
        "aliases expand past the limit",
    ),
    "a field": (lambda: f"- {{front: {'x' * 100_001}, back: b}}", "100,000 characters"),
    "an id": (lambda: f"- {{front: a, back: b, id: {'x' * 501}}}", "500 characters"),
    "tags": (lambda: f"- {{front: a, back: b, tags: [{'t, ' * 201}]}}", "200 entries"),
    "choices": (lambda: f"- {{front: a, back: b, wrong: [{'t, ' * 26}]}}", "25 entries"),
    "gaps": (lambda: gaps(201), "limited to 200 gaps"),
    "gaps in gaps": (lambda: "- cloze: x " + "{{c1::" * 9000 + "a", "nest more than"),
    "deck levels": (lambda: f"deck: {'a::' * 20}a\ncards: []", "limit of 20 levels"),
    "many faults": (lambda: "- front: a: b\n- bakc: c\n" * 3000, "6,000 faults"),
}
AT_THE_LIMIT = {
    "gaps": lambda: gaps(200),
    "a field of markup": lambda: f"- {{front: '{'*[`$a_{' * 14_000}', back: b}}",
    "a long typed answer": lambda: f"- {{front: a, back: {'ab ' * 33_000}, typed: true}}",
    "copies of one card": lambda: "- {front: a, back: b}\n" * 10_000,
    "many decks": lambda: "".join(f"- {{front: a, back: b, deck: d{n}}}\n" for n in range(2000)),
}


@pytest.fixture(autouse=True)
def _linux_only():
    if not Path("/proc/self/statm").exists():
        pytest.skip("the caps are Linux's")


@pytest.mark.parametrize("name", PAST_THE_LIMIT)
def test_a_deck_past_a_limit_is_refused(tmp_path, name):
    text, message = PAST_THE_LIMIT[name]
    (tmp_path / "d.yaml").write_text(text())
    outcome = in_child(tmp_path, "check", tmp_path / "d.yaml", prepare=capped)
    assert (outcome.status, message in outcome.output) == (1, True), outcome.output[-500:]


@pytest.mark.parametrize("name", AT_THE_LIMIT)
def test_a_deck_at_a_limit_can_be_studied(learner, name):
    learner.close()
    (learner.home.decks / "d.yaml").write_text(AT_THE_LIMIT[name]())
    outcome = in_child(learner.home.folder, "review", "--plain", input="x\n3\n", prepare=capped)
    assert (outcome.status, "1 answer in" in outcome.output) == (0, True), outcome.output[-500:]


def test_rewriting_every_card_of_a_large_file(learner):
    learner.write(numbered(1900, "The old wording of it"))
    learner.close()
    text = numbered(1900, "The new wording of it").replace("Answer", "Answers")
    (learner.home.decks / "deck.yaml").write_text(text)
    assert in_child(learner.home.folder, "due", prepare=capped).status == 0


@pytest.mark.parametrize(
    ("name", "megabytes", "command"),
    [
        ("decks/d.yaml", 64, ("check",)),
        ("data.csv", 4096, ("fit", "y ~ x")),
        ("cards.csv", 4096, ("import",)),
    ],
)
def test_a_file_past_its_size_limit_is_not_read(learner, name, megabytes, command):
    learner.close()
    with (path := learner.home.folder / name).open("wb") as file:
        file.truncate((megabytes << 20) + 1)
    outcome = in_child(learner.home.folder, command[0], path, *command[1:], prepare=capped)
    assert (outcome.status, "over the limit" in outcome.output) == (1, True), outcome.output


@pytest.mark.parametrize(
    ("config", "query", "message"),
    [
        ("#" * (1 << 20) + "\n", "", "limit of 1 MB"),
        ("a = " + "[" * 100_000, "", "nest too deeply"),
        ("", "word " * 51, "limited to 50 terms"),
    ],
    ids=["size", "nesting", "terms"],
)
def test_settings_and_searches(learner, config, query, message):
    learner.close()
    learner.home.config.write_text(config)
    outcome = in_child(learner.home.folder, "list", query, prepare=capped)
    assert (outcome.status, message in outcome.output) == (1, True), outcome.output[-500:]
