"""The Textual interface. It holds no rules."""
