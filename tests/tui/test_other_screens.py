import re

import pytest

from flashapp.tui.screen import key_names
from tests.learner import LIVE, numbered
from tests.tui.driving import driving, synchronous


@synchronous
async def test_home_shows_faults_and_picks_up_the_mend(learner):
    learner.write(numbered(2))
    learner.write("- front: a: b")
    async with driving(learner) as tui:
        assert "deck.yaml:1" in "".join(tui.text.split())
        (learner.home.decks / "deck.yaml").write_text(numbered(3))
        await tui.press("s", "escape")
        assert "✗" not in tui.text
        assert "Today: 3 new" in tui.text


@synchronous
async def test_an_exam_date_more_new_cards_and_the_theme(learner):
    learner.write(numbered(30))
    async with driving(learner) as tui:
        await tui.press("d", *"soon", "enter")
        assert "Type a date like" in tui.text
        await tui.press("ctrl+u", "9", "enter")
        assert "9 days left" in tui.text
        assert "exam = 2027-03-10" in learner.home.config.read_text()
        await tui.press("m", "5", "enter", "ctrl+t")
        assert "0/25" in tui.text
    async with driving(learner) as tui:
        assert not tui.app.dark


@synchronous
async def test_browsing_searching_and_changing_many(learner):
    learner.write(numbered(300))
    learner.study(1)
    before = learner.cards()
    async with driving(learner, size=(130, 40)) as tui:
        await tui.press("b")
        assert "300 cards" in tui.text
        assert re.search(r"2027-03-01 \d\d:\d\d +Again", tui.text)
        await tui.type("299")
        assert "1 card " in tui.text
        await tui.press("backspace", "down", "asterisk", "s")
        assert len(learner.cards("is:suspended")) == 13
        await tui.press("d", "3", "enter")
        assert tui.text.count("13 marked") == 1
        assert len(learner.cards("-is:new")) == 14
        await tui.press("r", "u", "u", "u")
        assert learner.cards() == before
        await tui.press("x", "y")
        assert (len(learner.cards()), "0 cards" in tui.text) == (287, True)


@synchronous
async def test_adding_a_cloze_with_a_preview(learner):
    async with driving(learner) as tui:
        await tui.press("a", "ctrl+s", *"Au is ", "ctrl+g", *"gold")
        assert "Au is […]" in tui.text
        await tui.press("ctrl+s", "x", "escape")
        assert "Close without saving" in tui.text
        await tui.press("y")
        assert learner.card().note.front == "Au is {{c1::gold}}"
        assert "Today: 1 new" in tui.text


@synchronous
async def test_statistics_offer_a_drill_of_named_mistakes(learner):
    learner.write(LIVE + numbered(3))
    review = learner.review()
    review.turn.submit(str(review.turn.exercise.problem.givens["x"] / 2))
    review.answer(review.turn.suggested)
    async with driving(learner, size=(100, 50)) as tui:
        await tui.press("s")
        assert "1× halved" in tui.text
        await tui.press("d")
        assert "Double" in tui.text
        assert "0/1" in tui.text


@pytest.mark.parametrize("opening", [(), ("enter",), ("b",), ("a",), ("s",)])
@synchronous
async def test_every_action_is_in_the_help_and_the_palette(learner, opening):
    learner.write(numbered(1))
    async with driving(learner, size=(100, 60)) as tui:
        await tui.press(*opening)
        screen = tui.app.screen
        in_palette = {command.title for command in tui.app.get_system_commands(screen)}
        assert in_palette > {each.tooltip for each in screen.actions() if screen.offers(each)}
        await tui.press("f1")
        for binding in screen.actions():
            keys = re.escape(", ".join(key_names(binding)))
            assert re.search(f"{keys} +{re.escape(binding.tooltip[:30])}", tui.text)


@synchronous
async def test_the_palette_runs_an_action(learner):
    learner.write(numbered(1))
    async with driving(learner) as tui:
        await tui.press("ctrl+p", *"cram")
        await tui.app.workers.wait_for_complete()
        await tui.press("enter")
        await tui.pilot.pause(0.1)
        assert "cram  ┄" in tui.text
