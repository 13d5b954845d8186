"""Writes a quiz in the format that its file's name asks for."""

from importlib import import_module
from pathlib import Path

from flashapp.errors import FlashappError
from flashapp.exchange.quiz.job import Job, key_path
from flashapp.files import make_folder, refuse_existing, write_atomic
from flashapp.wording import counted

MAX_DRAWN = 50_000
# Each suffix's module, whose `write` gives the content of each file.
_FORMATS = {".pdf": "pdf", ".md": "markdown", ".json": "record", ".xml": "moodle"}
_WITH_A_KEY = (".pdf", ".md")


def destinations(path: Path, *, force: bool) -> list[Path]:
    """The file, and its key if it has one. Refuses what could not be written."""
    if (suffix := path.suffix.lower()) not in _FORMATS:
        raise FlashappError(
            f"Cannot tell the format of {path}. End its name in .pdf, .md, .json or .xml (Moodle)."
        )
    if not path.parent.is_dir():
        raise FlashappError(f"The folder {path.parent} does not exist. Make it first.")
    paths = [path, key_path(path)] if suffix in _WITH_A_KEY else [path]
    for each in paths:
        if each.is_dir():
            raise FlashappError(f"{each} is a folder. Choose another name.")
        if not force:
            refuse_existing(each)
    return paths


def save(job: Job, path: Path, *, force: bool) -> str:
    """Returns what was written, in words."""
    destinations(path, force=force)
    questions = job.quiz.questions
    if job.variants * len(questions) > MAX_DRAWN:
        raise FlashappError(
            f"The limit is {MAX_DRAWN:,} questions over all versions. Ask for fewer."
        )
    writer = import_module(f"{__package__}.{_FORMATS[path.suffix.lower()]}")
    contents: dict[Path, bytes] = writer.write(job, path)
    paths = destinations(path, force=force)  # again, since a long job leaves time for a clash
    for each, data in contents.items():
        # A picture is named after its content, so one that is there already is the same.
        if each not in paths and not each.exists():
            make_folder(each.parent)
            write_atomic(each, data, overwrite=False)
    for each in reversed(paths):
        write_atomic(each, contents[each], overwrite=force)
    if job.variants > 1 and (same := sum(not each.exercise.problem for each in questions)):
        job.quiz.notices.append(
            f"Every version has the same wording in {counted(same, 'question')} from cards that "
            "are not live; --live leaves such cards out."
        )
    what = counted(len(questions), "question") + f" in {job.variants:,} versions" * (
        job.variants > 1
    )
    key = f", and the key to {paths[1]}" if paths[1:] else ""
    return f"Wrote {what} to {path}{key}. Seed {job.quiz.seed}."
