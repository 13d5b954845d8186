"""Other programs' formats: Anki, CSV, PDF, Moodle."""
