"""Anki's formats: CSV out, and packages and text in."""
