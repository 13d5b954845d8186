"""A quiz as files: a paper and its key, JSON, or a Moodle question bank."""
