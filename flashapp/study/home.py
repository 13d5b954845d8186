"""Where a learner's data lives."""

import os
from pathlib import Path


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.database = self.folder / "collection.db"
        self.config = self.folder / "config.toml"
        self.decks = self.folder / "decks"
        self.backups = self.folder / "backups"
        self.course_edits = self.folder / "course-edits.yaml"

    @classmethod
    def find(cls) -> "Home":
        if chosen := os.environ.get("FLASHAPP_HOME"):
            return cls(Path(chosen).expanduser())
        from platformdirs import user_data_path

        return cls(user_data_path("flashapp", appauthor=False))
