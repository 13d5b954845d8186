"""Turning other programs' cards into a deck file that the learner owns."""
