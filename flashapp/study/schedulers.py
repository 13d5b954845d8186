"""Which scheduler is in force. The database records it, so that all processes agree."""

from functools import lru_cache
from pathlib import Path

from flashapp.errors import FlashappError
from flashapp.scheduling.sm2 import SM2
from flashapp.scheduling.state import Scheduler
from flashapp.store.database import Database
from flashapp.study.settings import Settings

_DEFAULT = ["sm2"]


@lru_cache(maxsize=4)
def _build(name: str, *numbers: float) -> Scheduler:
    if name == "sm2":
        return SM2()
    from flashapp.scheduling.fsrs import FSRS

    return FSRS(numbers[0], numbers[1:])


def scheduler_of(database: Database) -> Scheduler:
    return _build(*database.recall("scheduler", _DEFAULT))


def adopt_scheduler(database: Database, settings: Settings, config: Path) -> None:
    """If the settings name another scheduler, rebuild every card's state under it."""
    chosen, wanted = settings.overall, _DEFAULT
    if chosen["scheduler"] == "fsrs":
        wanted = ["fsrs", chosen["desired_retention"], *chosen["fsrs_parameters"]]
    if database.recall("scheduler", _DEFAULT) == wanted:
        return
    from flashapp.scheduling.history import replay
    from flashapp.store import log

    try:
        scheduler = _build(*wanted)
    except ValueError as error:
        cause = " ".join(str(error).split()).rstrip(".")
        mend = "Mend them, or remove the line to use the defaults."
        raise FlashappError(f"{config}: fsrs_parameters: {cause}. {mend}") from None
    with database.transaction():
        rebuilt = ((card, replay(events, scheduler)) for card, events in log.events(database))
        log.save_states(database, rebuilt)
        database.remember("scheduler", wanted)
