"""Run the TUI under Textual's pilot, and read its screen."""

import asyncio
import functools
import random
from contextlib import asynccontextmanager

from textual.events import Key

from flashapp.tui.app import FlashApp


def synchronous(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause(0.01)

    async def burst(self, *keys):
        """Keys that reach the app together."""
        for key in keys:
            self.app.post_message(Key(key, key if len(key) == 1 else None))
        await self.pilot.pause(0.01)
        while self.app._held_keys:
            await self.pilot.pause(0.01)
        await self.pilot.pause(0.01)

    async def type(self, text):
        await self.press(*text)

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(line.index(text) + 1, y))
        await self.pilot.pause(0.01)


@asynccontextmanager
async def driving(learner, size=(80, 24), first=None):
    app = FlashApp(learner.collection, first, random.Random(1))
    async with app.run_test(size=size) as pilot:
        await pilot.pause(0.01)
        yield Driver(pilot)
