from tests.learner import numbered
from tests.tui.driving import driving, synchronous


@synchronous
async def test_export_asks_before_it_replaces_a_file(learner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    learner.write(numbered(2))
    (path := tmp_path / "a.csv").write_text("mine")
    async with driving(learner) as tui:
        for reply, written in (("n", False), ("y", True)):
            await tui.press("x", "ctrl+u", "a", "enter")
            assert "y Yes" in tui.text
            await tui.press(reply)
            await tui.app.workers.wait_for_complete()
            assert ("Question 1" in path.read_text()) == written
