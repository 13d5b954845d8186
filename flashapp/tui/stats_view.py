"""Statistics drawn with Rich, for the screen and for `flashapp stats`."""

from collections.abc import Iterator
from datetime import date, timedelta
from math import ceil

from rich.cells import set_cell_size
from rich.console import Group
from rich.text import Text

from flashapp.deck_names import last_level
from flashapp.scheduling.state import MATURE_INTERVAL
from flashapp.study.quiz.score import Score
from flashapp.study.statistics import RETENTION_DAYS, Statistics
from flashapp.text.escape import printable
from flashapp.wording import counted, duration

_SHADES = "░▒▓█"
_BLOCKS = " ▁▂▃▄▅▆▇█"
_FORECAST_ROWS, _BAR = 3, 20
TOPICS_SHOWN = 200
QUIZZES_SHOWN = 8


def _headline(stats: Statistics) -> Iterator[Text]:
    retention = "no reviews yet"
    if stats.retention is not None:
        asked = counted(stats.retention_reviews, "review")
        retention = f"{stats.retention:.0%} of {asked} in the last {RETENTION_DAYS} days"
    today = f"{counted(stats.reviews_today, 'answer')} in {duration(stats.seconds_today * 1000)}"
    rows = {
        "Today": today,
        "In all": f"{counted(stats.reviews, 'answer')} in {duration(stats.seconds * 1000)}",
        "Streak": f"{counted(stats.streak, 'day')} (longest {stats.longest_streak})",
        "Retention": retention,
    }
    if stats.leeches:
        rows["Leeches"] = f"{stats.leeches:,}; search is:leech to reword or suspend them"
    for name, value in rows.items():
        yield Text.assemble((f"{name:<11}", "bold"), value)


def _calendar(stats: Statistics, width: int, colour: str) -> Iterator[Text]:
    today, weeks = date.fromisoformat(stats.today), max(1, min(53, (width - 4) // 2))
    first = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    mondays = [first + timedelta(weeks=week) for week in range(weeks)]
    most = max((n for day, n in stats.calendar.items() if day >= first.isoformat()), default=0)
    months = ""
    for week, monday in enumerate(mondays):
        if monday.day <= 7 and week < weeks - 1:
            months = f"{months:<{4 + 2 * week}}{monday:%b}"
    yield Text(months, "dim")
    for weekday, label in enumerate(("Mon", "", "Wed", "", "Fri", "", "Sun")):
        line = Text.assemble((f"{label:<4}", "dim"))
        for day in (monday + timedelta(days=weekday) for monday in mondays):
            if count := stats.calendar.get(day.isoformat(), 0):
                line.append(_SHADES[ceil(len(_SHADES) * count / most) - 1] * 2, colour)
            elif day <= today:
                line.append("· ", "dim")
        yield line
    if most:
        yield Text(f"    {_SHADES} from few answers to {most:,} a day", "dim")


def _forecast(stats: Statistics, colour: str) -> Iterator[Text]:
    most, steps = max(stats.forecast), len(_BLOCKS) - 1
    if not most:
        yield Text("Nothing is scheduled yet.", "dim")
        return
    heights = [ceil(count / most * steps * _FORECAST_ROWS) for count in stats.forecast]
    for row in reversed(range(_FORECAST_ROWS)):
        bars = "".join(_BLOCKS[max(0, min(steps, h - row * steps))] * 2 for h in heights)
        yield Text.assemble(
            (f"{most if row == _FORECAST_ROWS - 1 else '':>6} ", "dim"), (bars, colour)
        )
    yield Text(" " * 7 + "".join(f"{t:<14}" for t in ("today", "+7", "+14", "+21")) + "+28", "dim")
    first, second, *_ = stats.forecast
    yield Text(f"{first:,} today, {second:,} tomorrow, {sum(stats.forecast):,} in all")


def _topics(stats: Statistics, width: int, colour: str) -> Iterator[Text]:
    room, heading = max(10, min(40, width - _BAR - 21)), ""
    for topic in stats.topics[:TOPICS_SHOWN]:
        if (outer := topic.deck.rpartition("::")[0]) and outer != heading:
            yield Text(printable(outer.replace("::", " › ")), "dim")
        heading = outer
        mature, seen = (ceil(_BAR * n / topic.cards) for n in (topic.mature, topic.seen))
        name = "  " * bool(outer) + last_level(topic.deck)
        yield Text.assemble(
            set_cell_size(printable(name), room) + " ",
            ("█" * mature + "▒" * (seen - mature), colour),
            ("·" * (_BAR - seen), "dim"),
            f" {topic.mastery:>4.0%}  {topic.seen}/{topic.cards} seen",
            no_wrap=True,
        )
    if (more := len(stats.topics) - TOPICS_SHOWN) > 0:
        yield Text(f"and {counted(more, 'more deck')}; choose a deck to see its own", "dim")


def _mistakes(stats: Statistics) -> Iterator[Text]:
    for mistake in stats.mistakes:
        yield Text(f"{mistake.count:>3}× {printable(mistake.name)}")
    if not stats.mistakes:
        yield Text("None yet. Live cards name the mistakes that they recognise.", "dim")


def _quizzes(stats: Statistics) -> Iterator[Text]:
    for quiz in stats.quizzes[:QUIZZES_SHOWN]:
        score = f"{Score(quiz.score, quiz.questions)!s:<15}"
        yield Text(f"{quiz.date}  {quiz.mode:<9}{score} {printable(quiz.title)}", no_wrap=True)
    if not stats.quizzes:
        yield Text("None finished yet.", "dim")


def draw(stats: Statistics, width: int, colour: str) -> Group:
    sections = {
        "Calendar": _calendar(stats, width, colour),
        f"Due in the next {len(stats.forecast)} days": _forecast(stats, colour),
        f"Mastery by topic (█ interval of {MATURE_INTERVAL} days or more, ▒ seen)": _topics(
            stats, width, colour
        ),
        "Most frequent mistakes": _mistakes(stats),
        "Latest quizzes": _quizzes(stats),
    }
    lines = list(_headline(stats))
    for title, section in sections.items():
        lines += [Text(), Text(title, "bold"), *section]
    return Group(*lines)
