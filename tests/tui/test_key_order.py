from tests.learner import numbered
from tests.tui.driving import driving, synchronous


@synchronous
async def test_cards_typed_in_one_burst_are_saved_as_typed(learner):
    learner.write(numbered(1))
    async with driving(learner) as tui:
        first = [*"chein", *["backspace"] * 3, *"ien", "tab", *"dog", "ctrl+s"]
        await tui.burst("a", *first, *"chat", "tab", *"cat", "ctrl+s")
        assert [card.sides for card in learner.cards("ch")] == [("chien", "dog"), ("chat", "cat")]


@synchronous
async def test_a_burst_goes_from_the_search_box_to_the_list(learner):
    learner.write(numbered(3))
    async with driving(learner) as tui:
        await tui.burst("b", "2", "enter", "s")
        assert [card.suspended for card in learner.cards()] == [False, False, True]


@synchronous
async def test_typed_answers_in_one_burst_each_reach_their_card(learner):
    learner.write("- {front: A, back: one, typed: true}\n- {front: B, back: two, typed: true}\n")
    async with driving(learner) as tui:
        await tui.burst("enter", *"one", "enter", "enter", *"two", "enter", "enter")
        assert "Good 2" in tui.text
