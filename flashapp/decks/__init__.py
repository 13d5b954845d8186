"""Deck files: YAML in, validated notes out, faults with file and line."""
