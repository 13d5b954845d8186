import re
from types import SimpleNamespace

from rich.cells import cell_len

from tests.learner import LIVE, numbered
from tests.tui.driving import driving, synchronous

CHOICE = "- {front: Wider?, back: Prediction, wrong: [Confidence, Equal]}\n"
TYPED = "- {front: Leverages?, back: '`hatvalues(fit)`', typed: true}\n"


def answers(learner):
    return [card.state.reviews for card in learner.cards()]


@synchronous
async def test_a_sitting_from_home_to_summary(learner):
    learner.write("- {front: 'What is $\\hat\\beta_1$?', back: The slope, notes: Estimated.}")
    async with driving(learner) as tui:
        assert re.search(r"deck +1 +·", tui.text)
        await tui.press("enter")
        assert "β̂₁" in tui.text
        assert "slope" not in tui.text
        await tui.press("space")
        assert all(text in tui.text for text in ("The slope", "Estimated.", "3 Good", "today, 1d"))
        await tui.press("3")
        assert answers(learner) == [1]
        assert "Tomorrow: 1 due, 0 new." in tui.text
        await tui.press("enter")
        assert "Done for today" in tui.text


@synchronous
async def test_a_card_drawn_ahead_shows_an_edit_made_meanwhile(learner):
    learner.write(numbered(1) + "- {id: b, front: Capital of Chile?, back: Santiago}\n")
    async with driving(learner) as tui:
        await tui.press("enter", "space")
        learner.write(numbered(1) + "- {id: b, front: Capital of Peru?, back: Lima}\n")
        await tui.press("3")
        assert "Capital of Peru?" in tui.text


@synchronous
async def test_no_held_key_grades_a_card_unseen(learner):
    learner.write(numbered(1) + CHOICE + TYPED + numbered(1, "Last"))
    async with driving(learner) as tui:
        await tui.press(*["enter"] * 3, *["space"] * 3)
        assert answers(learner) == [0, 0, 0, 0]
        await tui.press(*"333")
        assert answers(learner) == [1, 0, 0, 0]
        await tui.press(*["enter"] * 4)
        assert answers(learner) == [1, 1, 0, 0]
        await tui.press("space", "space", *"111")
        assert answers(learner) == [1, 1, 1, 0]


@synchronous
async def test_a_typed_miss_shows_the_difference_and_can_be_overruled(learner):
    learner.write(TYPED)
    async with driving(learner) as tui:
        await tui.press("enter", *"hatvalue(fit)", "enter")
        typed = next(i for i, line in enumerate(tui.lines) if "✗ You typed" in line)
        assert tui.lines[typed + 2].index("^") == tui.lines[typed + 1].index("s(fit)")
        assert "▸ 1 Again ◂" in tui.text
        await tui.press("4")
        assert learner.card().state.ease == 260


@synchronous
async def test_the_mouse_alone_is_enough(learner):
    learner.write(CHOICE + numbered(1))
    async with driving(learner) as tui:
        for target in ("deck  ", "Confidence"):
            await tui.click(target)
        assert re.search(r"✗ \d Confidence", tui.text)
        assert re.search(r"✓ \d Prediction", tui.text)
        for target in ("1 Again", "Show answer", "4 Easy"):
            await tui.click(target)
        assert [card.state.ease for card in learner.cards()] == [250, 260]


@synchronous
async def test_a_live_card_calculates_hints_names_the_mistake_and_offers_another(learner):
    learner.write(LIVE)
    async with driving(learner) as tui:
        await tui.press("enter")
        x = int(re.search(r"Double (\d+)", tui.text)[1])
        await tui.press("h")
        assert "Hint" in "".join(tui.lines[:-1])
        await tui.press("x", "enter")
        assert "Type a number" in tui.text
        await tui.press("backspace", *f"{x}/2")
        assert f"= {x / 2:g}" in tui.text
        await tui.press("enter")
        assert "You halved it." in tui.text
        assert "Working" in tui.text
        await tui.press("n")
        assert f"Double {x}" not in tui.text
        await tui.press("space", "enter")
        assert (answers(learner), learner.card().state.repeat) == ([1], True)


@synchronous
async def test_undo_goes_several_steps_back(learner, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100)
    monkeypatch.setattr("flashapp.tui.review.time", clock)
    learner.write(numbered(4))
    before = learner.cards()
    async with driving(learner) as tui:
        await tui.press("enter", "space", "1", "s", "s", "s")  # as when the key is held down
        clock.monotonic = lambda: 101
        await tui.press("b")
        assert learner.counts() == (1, 1)
        await tui.press("u", "u", "u")
        assert "Question 0" in tui.text
        assert learner.cards() == before


@synchronous
async def test_card_text_stays_text_and_a_long_card_scrolls(learner):
    lines = "\\n".join(f"line {n}" for n in range(40))
    learner.write(
        'deck: "[/b]回归"\ncards:\n'
        f'- {{front: "E[y] = x[i] [/b] a < b & c \\e[31mred 回归 e\\u0301", back: "{lines}"}}'
    )
    async with driving(learner) as tui:
        assert "[/b]回归" in tui.text
        await tui.press("enter")
        assert "E[y] = x[i] [/b] a < b & c red 回归" in tui.text
        assert {cell_len(line) for line in tui.lines} == {80}
        await tui.press("space")
        assert "more below" in tui.text
        await tui.press("pagedown", "pagedown", "pagedown")
        assert "line 39" in tui.text


@synchronous
async def test_editing_the_card_on_show(learner):
    learner.write(numbered(2))
    async with driving(learner) as tui:
        await tui.press("enter", "e", "end", "?", "ctrl+s")
        assert "Question 0?" in tui.text
        await tui.press("space", "3")
        assert learner.card("0?").state.reviews == 1


@synchronous
async def test_a_miss_stands_through_an_edit_and_a_second_save_does_nothing(learner):
    learner.write(TYPED)
    async with driving(learner) as tui:
        await tui.press("enter", "x", "enter", "e", "Z", "ctrl+q")
        assert "Quit without saving?" in tui.text
        await tui.press("n", "ctrl+s", "ctrl+s")
        assert all(text in tui.text for text in ("ZLeverages?", "✗ You typed x", "▸ 1 Again ◂"))
