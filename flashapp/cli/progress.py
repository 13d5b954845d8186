"""Progress for long jobs: one line on standard error, and only on a terminal."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flashapp.text.escape import printable

# A command that ends sooner shows nothing; a long one's later stages show at once.
QUIET_SECONDS = 0.5
_STARTED = time.monotonic()
_REDRAW_SECONDS = 0.1
_BAR = 20


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of how much is done, and out of how much. The line is wiped at the end."""
    shown = ""
    next_draw = _STARTED + QUIET_SECONDS if sys.stderr.isatty() else float("inf")

    def advance(done: int, total: int) -> None:
        nonlocal shown, next_draw
        if total > 0 and (now := time.monotonic()) >= next_draw:
            next_draw = now + _REDRAW_SECONDS
            bar = "#" * (_BAR * min(done, total) // total)
            shown = f"{printable(label)} [{bar:-<{_BAR}}] {done:,}/{total:,}".ljust(len(shown))
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
