"""Keys that arrive together act in the order typed.

Textual sends each key to the focused widget at once, but runs a key's binding only after it has
passed through every ancestor's queue. So in a burst, from a slow link or typed during a save,
letters would overtake Tab and Backspace, and Ctrl+S would overtake letters.
"""

import asyncio
from collections import deque
from contextlib import suppress

from textual import events
from textual.app import App

_BURST_SECONDS = 0.03
_PATIENCE_SECONDS = 1  # for a widget that is removed with its queue unread


class OrderedApp(App[str]):
    def __init__(self) -> None:
        super().__init__()
        self._held_keys = deque[events.Key | events.Paste]()
        self._settling: asyncio.Task[None] | None = None
        self._last_key_at, self._last_was_text = 0.0, False

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        self._held_keys.append(event)
        if not self._settling:
            await self._deliver(settled=False)

    def _is_text(self, event: events.Event) -> bool:
        if not (isinstance(event, events.Key) and self.focused):
            return False
        return self.focused.check_consume_key(event.key, event.character)

    async def _deliver(self, settled: bool) -> None:
        self._settling = None
        while self._held_keys:
            event, now = self._held_keys[0], events.Event().time  # on Textual's clock
            crowded = now - self._last_key_at < _BURST_SECONDS or now - event.time > _BURST_SECONDS
            if crowded and not settled and not (self._last_was_text and self._is_text(event)):
                self._settling = asyncio.create_task(self._settle())
                return
            self._last_key_at, self._last_was_text, settled = now, self._is_text(event), False
            await super().on_event(self._held_keys.popleft())

    async def _settle(self) -> None:
        """Follow the last key up through the queues, and then whatever its action sent."""
        for _ in range(2):
            if not self.screen_stack:  # the key was to quit
                return
            for node in (self.focused or self.screen).ancestors_with_self:
                reached = asyncio.Event()
                if node.call_later(reached.set):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(reached.wait(), _PATIENCE_SECONDS)
        self.call_later(self._deliver, settled=True)
