import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from flashapp.errors import FlashappError
from flashapp.study import changes
from flashapp.study.exercise import Exercise
from tests.learner import _without_course, numbered
from tests.study.quiz.decks import BASIC, BROKEN, DOUBLE, MIXED, RATIO, names, quiz_of, sitting_of

SEEDS = range(12)


def deck(name, cards, tags=""):
    return f"deck: {name}\ntags: [{tags}]\ncards:\n{cards}"


def test_topics_get_equal_shares_at_each_level(learner):
    for name, size in (("Big::A", 60), ("Big::B", 5), ("Small", 9)):
        learner.write(deck(name, numbered(size, name[-1])), f"{name[-1]}.yaml")
    for seed in SEEDS:
        topics = Counter(question.topic for question in quiz_of(learner, 12, seed).questions)
        assert topics == {"Big::A": 3, "Big::B": 3, "Small": 6}


def test_rare_types_are_mixed_in(learner):
    learner.write(MIXED + numbered(200))
    types = {question.exercise.note.type for question in quiz_of(learner, 8).questions}
    assert types == {"live", "basic", "typed", "choice", "cloze"}


def test_any_of_the_decks_with_any_of_the_tags(learner):
    for name, tag in ("Ax", "By", "Cx", "Dz"):
        learner.write(deck(name, numbered(1, name), tag), f"{name}.yaml")
    quiz = quiz_of(learner, decks=("A", "B", "D"), tags=("x", "y"))
    assert [question.topic for question in quiz.questions] == ["A", "B"]
    with pytest.raises(FlashappError, match="no live cards in A with the tag x"):
        quiz_of(learner, decks=("A",), tags=("x",), live=True)


@pytest.mark.parametrize(
    "pair",
    [
        "- {id: x, front: chien, back: dog, reverse: true}",
        "- {id: x, cloze: '{{c1::1}} and {{c2::2}}'}",
        "- {id: x.r2, front: One?, back: Uno}\n- {id: x.r2.units, front: Two?, back: Dos}",
        "- {id: x1, front: Capital?, back: '**Lima**.'}\n- {id: x2, front: Is lima big?, back: So}",
        "- {id: x1, front: A?, back: The hat matrix}\n"
        "- {id: x2, front: B?, back: Q, wrong: [A hat matrix]}",
    ],
)
def test_no_question_gives_away_another(learner, pair):
    learner.write(f"{pair}\n{numbered(3)}")
    for seed in SEEDS:
        assert sum(name.startswith("x") for name in names(quiz_of(learner, 4, seed))) == 1


def test_a_formula_card_is_kept_apart_from_its_live_card(learner):
    learner.write(f"{RATIO}- {{id: ratio, front: Formula?, back: a over b}}\n{numbered(1)}")
    for seed in SEEDS:
        assert sum(name.startswith("ratio") for name in names(quiz_of(learner, 2, seed))) == 1


def test_an_answer_in_any_story_of_a_live_card_counts(learner):
    story = "    stories: [{who: Lima}, {who: Quito}, {who: Sucre}]\n    text: In <<who>>, double"
    learner.write(DOUBLE.replace("    text: Double", story) + BASIC + numbered(1))
    for seed in SEEDS:
        assert set(names(quiz_of(learner, 2, seed))) != {"basic", "double.live"}


def test_a_word_inside_another_and_yes_or_no_give_nothing_away(learner):
    learner.write("- {front: A?, back: bias}\n- {front: Unbiased? No., back: 'No'}\n" + numbered(1))
    quiz = quiz_of(learner, 3)
    assert (len(quiz.questions), quiz.notices) == (3, [])


def test_a_small_pool_says_how_many_exist(learner):
    learner.write("- {front: chien, back: dog, reverse: true}\n" + numbered(2))
    quiz = quiz_of(learner, 10)
    assert len(quiz.questions) == 3
    assert "Only 4 cards fit, and 1 of them would give away" in quiz.notices[0]


def test_ids_that_all_begin_alike_do_not_shrink_a_quiz(learner):
    learner.write("".join(f"- {{id: bio.cell.{n}, front: Q{n}, back: A{n}}}\n" for n in range(5)))
    quiz = quiz_of(learner, 4)
    assert len(quiz.questions) == 4
    assert "hint at each other" in quiz.notices[0]


def test_further_questions_are_new_variants_of_live_cards(learner):
    learner.write(RATIO + DOUBLE + numbered(2))
    quiz = quiz_of(learner, 10)
    assert Counter(names(quiz)).most_common(2)[1][1] == 4
    assert len({question.wording for question in quiz.questions}) == 10
    assert "make up 6 questions" in quiz.notices[0]


def test_a_live_card_with_few_problems_is_not_asked_twice_alike(learner):
    learner.write(DOUBLE.replace("9999", "1002"))
    quiz = quiz_of(learner, 5)
    assert len(quiz.questions) == 2
    for version in quiz.versions(4):
        assert version[0].wording != version[1].wording
    assert "too few different problems" in quiz.notices[-1]


def test_a_broken_live_card_is_passed_over(learner):
    learner.write(BROKEN + DOUBLE)
    quiz = quiz_of(learner, 3)
    assert names(quiz) == ["double.live"] * 3
    assert "broken.live" in quiz.notices[0]


def test_versions_have_the_same_skills_and_different_numbers(learner):
    learner.write(RATIO + DOUBLE)
    versions = list(quiz_of(learner, 2).versions(30))
    assert len({tuple(question.name for question in version) for version in versions}) == 1
    assert len({question.wording for version in versions for question in version}) == 60


def test_a_later_version_is_the_problem_that_its_seed_names(learner):
    learner.write(RATIO)
    _, (later,) = quiz_of(learner).versions(2)
    drawn = later.exercise
    afresh = Exercise(drawn.note, drawn.slot, drawn.path, drawn.seed)
    assert (drawn.prompt, drawn.explanation) == (afresh.prompt, afresh.explanation)
    assert drawn.asks == afresh.asks


def test_weak_favours_recent_misses_in_reviews_and_quizzes(learner):
    learner.write(numbered(40))
    missed = learner.study(1, 3, 3)[0].id
    sitting = sitting_of(learner, numbered(40))
    sitting.judge(39, False)
    for seed in SEEDS:
        asked = {question.card_id for question in quiz_of(learner, 2, seed, weak=True).questions}
        assert asked == {missed, sitting.question(39).card_id}


def test_suspended_cards_are_left_out(learner):
    learner.write(RATIO + DOUBLE)
    changes.suspend(learner.collection, [learner.card("doubling").id])
    assert set(names(quiz_of(learner, 3))) == {"ratio.live"}


def test_a_seed_gives_the_same_quiz_in_another_process_and_home(learner, run, tmp_path):
    files = {
        "a.yaml": deck("A", MIXED + numbered(20)),
        "b.yaml": deck("B", DOUBLE + numbered(20, "B")),
    }
    for name in reversed(files):
        learner.write(files[name], name)
    other = tmp_path / "other"
    (other / "decks").mkdir(parents=True)
    (other / "collection.db").write_bytes(_without_course())
    for name, text in files.items():
        (other / "decks" / name).write_text(text)
    options = ["quiz", "-n", "12", "--seed", "7", "--variants", "2", "-o"]
    run(*options, tmp_path / "here.json")
    subprocess.run(
        [sys.executable, "-m", "flashapp", *options, tmp_path / "there.json"],
        env=os.environ | {"FLASHAPP_HOME": str(other), "PYTHONHASHSEED": "123"},
        check=True,
    )
    here, there = (json.loads((tmp_path / f"{n}.json").read_text()) for n in ("here", "there"))
    assert here == there
    assert names(quiz_of(learner, 12, seed=8)) != [
        q["id"] for q in here["variants"][0]["questions"]
    ]
