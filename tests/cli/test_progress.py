import sys

import pytest

from flashapp.cli import progress


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_shows_only_on_a_terminal_and_is_wiped(capsys, monkeypatch, terminal):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    with progress.progress("Drawing") as advance:
        advance(1, 4)
    line = "Drawing [#####---------------] 1/4"
    assert capsys.readouterr() == ("", f"\r{line}\r{' ' * len(line)}\r" * terminal)
