"""The course and the migrations: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

COURSE = _DATA / "cards"
MIGRATIONS = _DATA / "migrations"
