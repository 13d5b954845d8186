"""Small decks for the quiz tests, and short ways to build a quiz."""

import random

from flashapp.study.quiz.quiz import build
from flashapp.study.quiz.request import Request, Rules
from flashapp.study.quiz.sitting import begin

RATIO = """
- id: ratio.live
  live:
    title: A ratio
    givens: {a: 'integer(101, 899)', b: 'integer(11, 97)'}
    text: Take <<a>> and <<b>>.
    steps: {q: a / b}
    parts:
      - ask: What is their ratio?
        answer: q
        decimals: 2
        mistakes:
          - {name: multiplied, value: a * b, why: 'That is the product, not $\\frac{a}{b}$ ~ #1.'}
      - ask: Which is larger?
        choices:
          - {text: 'The first, $\\{a\\}$', when: a > b}
          - {text: '= the second <b> & #2 ~', when: a < b, why: Count the digits.}
"""
DOUBLE = """
- id: double.live
  live:
    title: Doubling
    givens: {a: 'integer(1001, 9999)'}
    text: Double <<a>>.
    parts: [{ask: What is it?, answer: 2 * a, exact: true}]
"""
FROM_DATA = """
- id: data.live
  live:
    title: A total
    data: numbers.csv
    givens: {total: 'sum(data.x) + integer(1, 50)'}
    text: The total is <<total>>.
    parts: [{ask: What is a third of it?, answer: total / 3, decimals: 2}]
"""
BROKEN = """
- id: broken.live
  live:
    title: Never fair
    givens: {a: 'integer(1, 9)'}
    text: Take <<a>>.
    parts: [{ask: What is its root?, answer: sqrt(-a)}]
"""
BASIC = "- {id: basic, front: Capital of Peru?, back: Lima, notes: On the coast.}\n"
TYPED = "- {id: typed, front: Which call fits it?, back: 'lm(y ~ a*b)', typed: true}\n"
CHOICE = "- {id: choice, front: Pick the metal., back: Iron, wrong: [Wood, Glass]}\n"
CLOZE = "- {id: cloze, cloze: 'The hat matrix is {{c1::idempotent}}.'}\n"
MIXED = RATIO + BASIC + TYPED + CHOICE + CLOZE


def quiz_of(learner, size=None, seed=1, **request):
    return build(learner.collection, Request(size=size, seed=seed, **request), random.Random(0))


def sitting_of(learner, deck, *rules):
    """Every card of the deck, in the order of their ids."""
    assert not learner.write(deck).faults
    return begin(learner.collection, quiz_of(learner), Rules(*rules))


def names(quiz):
    return [question.name for question in quiz.questions]
