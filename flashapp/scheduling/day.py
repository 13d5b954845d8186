"""The study day: the local date, turning at a set hour instead of at midnight."""

from datetime import date, datetime, timedelta


def study_day(now: datetime, starts_at: int) -> int:
    """By the wall clock of `now`, so that a change to summer time does not move the turn."""
    return (now.replace(tzinfo=None) - timedelta(hours=starts_at)).toordinal()


def iso(day: int) -> str:
    return date.fromordinal(day).isoformat()


def span(days: int) -> str:
    """An interval in few characters, exact up to two months."""
    if days <= 60:
        return f"{days}d"
    return f"{days / 30.4:.1f}mo" if days < 365 else f"{days / 365.25:.1f}y"
