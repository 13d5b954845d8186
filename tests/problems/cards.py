"""Live cards for tests: from a few lines of YAML, or from the built-in course."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from flashapp.decks.reader import read_deck
from flashapp.problems.definition import LiveError, compile_live
from flashapp.problems.problem import make_problem

ROOT = Path(__file__).parents[2]
COURSE = ROOT / "cards"


def card(source, folder=COURSE):
    return compile_live(yaml.load(source, Loader=yaml.CBaseLoader), folder)


def problem(source, seed=0, folder=COURSE):
    return make_problem(card(source, folder), seed)


def faults(source, folder=COURSE):
    with pytest.raises(LiveError) as caught:
        problem(source, folder=folder)
    return caught.value.faults


@cache
def built_in():
    decks = [read_deck(path) for path in sorted(COURSE.glob("*.yaml"))]
    assert not [str(fault) for deck in decks for fault in deck.faults]
    return {n.id: compile_live(n.live, COURSE) for deck in decks for n in deck.notes if n.live}
