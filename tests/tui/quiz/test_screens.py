from flashapp.study.quiz.sitting import Sitting
from flashapp.tui.quiz.flow import screen_for
from tests.study.quiz.decks import BASIC, CHOICE, DOUBLE, RATIO, sitting_of
from tests.tui.driving import driving, synchronous


def opened(learner, sitting):
    def first(app):
        app.push_screen(screen_for(Sitting(learner.collection, sitting.id)))

    return driving(learner, (80, 50), first)


@synchronous
async def test_from_home_through_a_pause_to_the_history(learner):
    learner.write(BASIC + BASIC.replace("basic", "two").replace("Peru", "the Incas' heirs"))
    async with driving(learner) as tui:
        await tui.press("z", "0", "enter")
        assert "Questions can be from 1" in tui.text
        await tui.press("2", "enter", "y")
        assert "Lima" not in tui.text
        await tui.press("space", "y", "escape")
        assert "resume at 1/2" in tui.text
        await tui.press("enter", "space", "n")
        assert "Score 1/2" in tui.text
        await tui.press("escape")
        assert "practice 1/2 (50%)" in tui.text


@synchronous
async def test_practice_names_the_mistake_and_offers_a_retry(learner):
    sitting = sitting_of(learner, RATIO)
    exercise = sitting.question(0).exercise
    givens = exercise.problem.givens
    async with opened(learner, sitting) as tui:
        await tui.press(*str(givens["a"] * givens["b"]), "enter")
        assert "That is the product" in tui.text
        await tui.press("1", "enter", "enter")
        for expected in ("Score 0.5/1", "Mistake multiplied", "Working", exercise.prompt):
            assert expected in tui.text
        assert learner.counts().due == 0
        await tui.press("d", "r")
        assert learner.counts().due == 1
        assert "What is their ratio?" in tui.text
        assert exercise.prompt not in tui.text


@synchronous
async def test_an_exam_shows_no_feedback_and_lets_answers_change(learner):
    sitting = sitting_of(learner, BASIC + CHOICE + DOUBLE, True)
    iron = str(sitting.question(1).exercise.asks[0].choices.index("Iron") + 1)
    right = sitting.question(2).exercise.asks[0].answer
    async with opened(learner, sitting) as tui:
        await tui.press("L", "enter", iron, "enter", "x", "enter")
        assert "Type a number" in tui.text
        await tui.press("backspace", "7", "shift+tab")
        assert f"▸ {iron} Iron" in tui.text
        assert not set("✓✗") & set(tui.text)
        await tui.press("tab")
        assert right not in tui.text
        await tui.press("backspace", *right, "enter", "y")
        assert "You wrote  L" in tui.text
        await tui.press("y")
        assert "Score 3/3" in tui.text


@synchronous
async def test_time_running_out_hands_in_what_is_typed_even_behind_the_help(learner):
    sitting = sitting_of(learner, DOUBLE, True, 10)
    learner.wait(minutes=4)
    sitting.tick()
    async with opened(learner, sitting) as tui:
        assert "6:00 left" in tui.text
        exam = tui.app.screen
        await tui.press(*sitting.question(0).exercise.asks[0].answer, "f1")
        learner.wait(minutes=6)
        exam.tick()
        await tui.press()
        await tui.press(*"yard")  # still typing
        assert "Time is up" in tui.text
        await tui.press("enter")
        assert "Score 1/1" in tui.text
