"""The Textual interface. It holds no rules."""

import os

# A new card settles over two or three frames, and a key that comes meanwhile waits for the next.
# Nothing is animated, so quicker frames cost nothing. Textual reads this when it is imported.
os.environ.setdefault("TEXTUAL_FPS", "240")
