"""Anki's times and day numbers as study days."""

from datetime import datetime, timedelta, timezone, tzinfo

from flashapp.exchange.anki.package import AnkiCard, Package
from flashapp.scheduling.day import study_day
from flashapp.scheduling.state import MAX_INTERVAL

_FIRST_SECOND, _LAST_SECOND = 86_400, 32_000_000_000
_TIMESTAMPS_FROM = 1_000_000_000
_QUARTER_HOUR = 900  # every time zone's offset is a multiple of it


def _zone(package: Package, key: str) -> tzinfo | None:
    minutes_west = package.setting(key, -1439, 1439)
    return None if minutes_west is None else timezone(timedelta(minutes=-minutes_west))


def _moment(seconds: int, zone: tzinfo | None) -> datetime:
    return datetime.fromtimestamp(min(max(seconds, _FIRST_SECOND), _LAST_SECOND), zone)


class Calendar:
    """A collection says where and when its day turns. A deck's package does not, so ours holds."""

    def __init__(self, package: Package, now: datetime, starts_at: int) -> None:
        zone = _zone(package, "localOffset") or now.tzinfo
        # The computer's own zone also knows when summer time began and ended.
        is_local = now.astimezone(zone).utcoffset() == now.astimezone().utcoffset()
        self._zone = None if is_local else zone
        rollover = package.setting("rollover", 0, 23)
        self._starts_at = starts_at if rollover is None else rollover
        created_in = _zone(package, "creationOffset") or self._zone
        self._first_day = _moment(package.created, created_in).toordinal()
        self._days: dict[int, int] = {}
        self.today = study_day(now, starts_at)

    def day(self, seconds: int) -> int:
        if (day := self._days.get(quarter := seconds // _QUARTER_HOUR)) is None:
            day = self._days[quarter] = study_day(_moment(seconds, self._zone), self._starts_at)
        return day

    def due(self, card: AnkiCard) -> int:
        day = self.day(card.due) if card.due > _TIMESTAMPS_FROM else self._first_day + card.due
        return min(max(day, self.today - MAX_INTERVAL), self.today + MAX_INTERVAL)
