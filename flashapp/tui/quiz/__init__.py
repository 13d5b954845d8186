"""The screens of a quiz: setting it up, taking it, and its result."""
