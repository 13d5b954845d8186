"""Live cards: a definition and a seed give a problem; an answer gives a verdict."""
