"""Pacing towards an exam. Each day's share is worked out afresh, so a missed day is absorbed."""

FINAL_DAYS = 7


def _share(remaining: int, done_today: int, days: int) -> int:
    return -(-(remaining + done_today) // days)


def new_per_day(remaining: int, done_today: int, days_left: int) -> int:
    """Aim to finish a week ahead; nearer than two weeks, in half the time that is left."""
    return _share(remaining, done_today, max(days_left - FINAL_DAYS, (days_left + 1) // 2))


def early_reviews_today(remaining: int, done_today: int, days_left: int) -> int:
    """How many more of the cards that are not due before the exam to bring forward today."""
    return max(0, _share(remaining, done_today, days_left) - done_today)
