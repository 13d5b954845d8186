import json
import random

from flashapp.study.quiz.sitting import Sitting, unfinished
from flashapp.study.quiz.turns import ExamTurn, PracticeTurn
from tests.study.quiz.decks import BASIC, CLOZE, DOUBLE, FROM_DATA, MIXED, RATIO, sitting_of


def reopened(learner, sitting):
    return Sitting(learner.collection, sitting.id)


def test_practice_resumes_in_mid_question_after_its_card_is_gone(learner):
    sitting = sitting_of(learner, RATIO)
    before = sitting.question(0).exercise
    PracticeTurn(sitting, 0).submit(before.asks[0].answer)
    learner.write(BASIC)
    again = reopened(learner, sitting)
    turn = PracticeTurn(again, 0)
    assert (turn.exercise.prompt, turn.ask) == (before.prompt, before.asks[1])
    turn.submit("a")
    assert str(reopened(learner, sitting).score) == "1/1 (100%)"
    assert unfinished(learner.collection) is None


def test_a_problem_stays_as_shown_when_its_data_changes_or_goes(learner):
    data = learner.home.decks / "numbers.csv"
    data.write_text("x\n100\n200\n")
    sitting = sitting_of(learner, FROM_DATA)
    before = sitting.question(0).exercise
    for spoil in (lambda: data.write_text("x\n7000\n9000\n"), data.unlink):
        spoil()
        after = reopened(learner, sitting).question(0).exercise
        assert (after.prompt, after.explanation) == (before.prompt, before.explanation)
        marks = [after.mark([answer])[0] for answer in (before.asks[0].answer, "1", "what")]
        assert [(m.correct, m.retry) for m in marks] == [
            (True, False),
            (False, False),
            (False, True),
        ]


def test_the_timer_counts_only_while_the_exam_is_open(learner):
    sitting = sitting_of(learner, BASIC, True, 10)
    learner.wait(minutes=4)
    sitting.tick()
    learner.wait(days=1)
    again = reopened(learner, sitting)
    again.tick()
    assert again.ms_left == 6 * 60_000
    learner.wait(minutes=7)
    again.tick()
    assert again.ms_left == 0


def test_an_exam_answer_gets_the_same_reply_right_or_wrong(learner):
    sitting = sitting_of(learner, RATIO, True)
    turn, right = ExamTurn(sitting, 0), sitting.question(0).exercise.problem.parts[0].answer
    for text in (f"{right:.2f}", f"{right:.1f}", "1234.56", "1234.5"):
        assert turn.submit(text)[1:] == (False, False, False, "", None)
        assert turn.is_short(0) == (text[-2] == ".")
    assert turn.submit("1,234").retry
    assert reopened(learner, sitting).work[0] == (None, None, None, ["1234.5", ""], None)


def test_handing_in_marks_all_but_what_the_learner_must_judge(learner):
    sitting = sitting_of(learner, MIXED, True)  # basic, choice, cloze, ratio.live, typed
    ExamTurn(sitting, 0).submit("the one on the coast")
    ExamTurn(sitting, 2).submit("Idempotent")
    ExamTurn(sitting, 3, 1).submit("a")
    sitting.hand_in()
    assert [work.score for work in sitting.work] == [None, 0, 1, 0.5, 0]
    sitting.judge(0, True)
    assert (str(sitting.score), sitting.misses) == ("2.5/5 (50%)", [1, 3, 4])


def test_a_second_terminal_cannot_change_a_mark(learner):
    sitting = sitting_of(learner, DOUBLE, True)
    other = reopened(learner, sitting)
    ExamTurn(other, 0).submit(other.question(0).exercise.asks[0].answer)
    sitting.hand_in()
    ExamTurn(other, 0).submit("1")
    final = reopened(learner, sitting)
    assert (final.head.handed_in, final.score.points) == (True, 1)


def test_the_schedule_moves_only_when_asked(learner):
    sitting = sitting_of(learner, BASIC + CLOZE)
    before = [card.state for card in learner.cards()]
    sitting.judge(0, False)
    sitting.judge(1, True)
    assert [card.state for card in learner.cards()] == before
    sitting.make_misses_due()
    assert learner.card("is:due").name == "basic"


def test_a_retry_has_the_misses_with_new_numbers(learner):
    sitting = sitting_of(learner, BASIC + DOUBLE)
    sitting.judge(0, True)
    sitting.hand_in()
    (question,) = sitting.retry(random.Random(5)).questions
    assert question.name == "double.live"
    assert question.wording != sitting.question(1).wording


def test_statistics_have_quiz_scores_and_mistakes(learner, run):
    learner.write(BASIC, "other.yaml")
    sitting = sitting_of(learner, RATIO)
    givens, turn = sitting.question(0).exercise.problem.givens, PracticeTurn(sitting, 0)
    turn.submit(str(givens["a"] * givens["b"]))
    turn.submit("a")
    assert json.loads(run("stats", "--json").stdout)["quizzes"] == []
    sitting.judge(1, True)
    stats = json.loads(run("stats", "--json").stdout)
    assert stats["mistakes"] == [{"name": "multiplied", "count": 1}]
    assert [(quiz["score"], quiz["questions"]) for quiz in stats["quizzes"]] == [(1.5, 2)]
    assert "1.5/2 (75%)" in run("stats").stdout
    other = json.loads(run("stats", "--json", "--deck", "other").stdout)
    assert (other["mistakes"], other["quizzes"][0]["questions"]) == ([], 1)
