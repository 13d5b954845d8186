"""What must hold for every built-in live card. FLASHAPP_LIVE_SEEDS=1000 runs the full check."""

import os
import random
import re
import subprocess
import sys
from functools import cache
from itertools import product

import pytest

from flashapp.problems.check import check_live
from flashapp.problems.grading import grade
from flashapp.problems.problem import make_problem
from flashapp.text.terminal import plain
from tests.problems.by_hand import Learner, to_digits, to_places
from tests.problems.cards import ROOT, built_in

SEEDS = range(int(os.environ.get("FLASHAPP_LIVE_SEEDS", "12")))
every_card = pytest.mark.parametrize("card_id", built_in())


@cache
def problems(card_id):
    return [make_problem(built_in()[card_id], seed) for seed in SEEDS]


def numeric_parts(card_id):
    """Each with the right answers to the parts before it."""
    for problem in problems(card_id):
        for position, part in enumerate(problem.parts):
            if not part.choices:
                yield problem, position, part, [p.answer_text for p in problem.parts[:position]]


def fingerprint(problem):
    return ascii((problem.prompt, problem.givens, problem.parts, problem.solution))


@every_card
def test_check_finds_no_fault(card_id):
    assert check_live(built_in()[card_id], draws=len(SEEDS)) == []


@every_card
def test_the_key_as_shown_is_right(card_id):
    for problem in problems(card_id):
        verdicts = grade(problem, [part.answer_text for part in problem.parts])
        assert all(v.correct and not v.carried for v in verdicts), problem.seed


@every_card
def test_the_band_is_narrow_and_is_what_is_accepted(card_id):
    for problem, position, part, before in numeric_parts(card_id):
        unit = 10.0 ** -problem.draw.keys[position].decimals
        reach = max(0.02 * abs(part.answer), unit) * (1 + 1e-9)
        assert part.answer - reach <= part.low <= part.answer <= part.high <= part.answer + reach
        tried = (part.low - unit / 100, part.low, part.high, part.high + unit / 100)
        accepted = [grade(problem, [*before, repr(value)])[-1].correct for value in tried]
        assert accepted == [False, True, True, False], problem.seed


@every_card
def test_honest_rounding_is_accepted(card_id):
    rng = random.Random(0)
    for problem, position, _, before in numeric_parts(card_id):
        for learner in (Learner(problem, rng, (3,)), *(Learner(problem, rng) for _ in range(3))):
            typed = learner.answer(position)
            assert grade(problem, [*before, typed])[-1].correct, (problem.seed, position, typed)


@every_card
def test_no_mistake_is_accepted_and_each_is_named(card_id):
    rng = random.Random(0)
    for problem, position, part, before in numeric_parts(card_id):
        key = problem.draw.keys[position]
        names = {mistake.name for mistake in part.mistakes}
        for mistake, (rule, _) in zip(part.mistakes, key.mistakes, strict=True):
            rounded = Learner(problem, rng).answer(position, rule.value)
            for typed in (repr(mistake.value), to_places(mistake.value, key.decimals), rounded):
                verdict = grade(problem, [*before, typed])[-1]
                assert not verdict.correct and verdict.mistake in names, (problem.seed, typed)


@every_card
def test_it_teaches_and_varies(card_id):
    for rule in built_in()[card_id].parts:
        assert rule.explain and (rule.choices or rule.mistakes)
    shown = {(p.prompt, *(part.question for part in p.parts)) for p in problems(card_id)}
    assert len(shown) > 3


@every_card
def test_the_text_is_clean(card_id):
    for problem in problems(card_id)[: max(2, len(SEEDS) // 10)]:
        pieces = [problem.prompt, problem.solution]
        for part in problem.parts:
            pieces += [part.question, part.hint, *part.choices, *(m.why for m in part.mistakes)]
            assert part.hint
        text = plain("\n\n".join(pieces))
        assert not re.search(r"\\[A-Za-z]|<<|\bnan\b|\+ [-−]\d|\d\.\d{11}", text), text


def test_a_seed_gives_the_same_problem_in_another_process():
    script = (
        "from tests.course.test_live import *\n"
        "for name in built_in():\n"
        "    for seed in SEEDS[::6]: print(fingerprint(make_problem(built_in()[name], seed)))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    other = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True
    )
    here = [fingerprint(problem) for name in built_in() for problem in problems(name)[::6]]
    assert other.stdout.decode().splitlines() == here


# Textbook routes to the five fixed cards; a, b and c round one intermediate result each.
TEXTBOOK = {
    "fit.r2-formula.live": lambda a, b, c, rss, tss: [1 - a(rss / tss), a(tss - rss) / tss],
    "mlr.adjusted-r2-formula.live": lambda a, b, c, rss, tss, n, p: [
        1 - c(a(rss / (n - p - 1)) / b(tss / (n - 1))),
        1 - c((1 - a(1 - rss / tss)) * b((n - 1) / (n - p - 1))),
        1 - c(a(rss / tss) * (n - 1) / (n - p - 1)),
    ],
    "test.f-formula.live": lambda a, b, c, rss, tss, n, p: [
        b(a(tss - rss) / p) / c(rss / (n - p - 1)),
        b(a(1 - rss / tss) / p) / c((1 - a(1 - rss / tss)) / (n - p - 1)),
    ],
    "collin.vif-formula.live": lambda a, b, c, r2_j: [1 / a(1 - r2_j)],
    "diag.leverage-formula.live": lambda a, b, c, n, x_i, x_bar, sxx: [
        a(1 / n) + c(b((x_i - x_bar) ** 2) / sxx)
    ],
}


@pytest.mark.parametrize("card_id", TEXTBOOK)
def test_the_fixed_cards_follow_the_textbook(card_id):
    roundings = [lambda value, digits=digits: to_digits(value, digits) for digits in (3, 4, 13)]
    for problem in problems(card_id):
        (part,) = problem.parts
        exact = TEXTBOOK[card_id](float, float, float, **problem.givens)
        assert exact == pytest.approx([part.answer] * len(exact), rel=1e-12)
        printed = set(map(float, re.findall(r"\d+(?:\.\d+)?", problem.prompt)))
        assert set(problem.givens.values()) <= printed
        for path in product(roundings, repeat=3):
            for value in TEXTBOOK[card_id](*path, **problem.givens):
                typed = to_places(value, problem.draw.keys[0].decimals)
                assert part.low <= float(typed) <= part.high, (problem.seed, typed)
