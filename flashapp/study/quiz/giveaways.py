"""Whether a question would give away one that a quiz already has, or be given away by it."""

import re

from flashapp.store.cards import Card
from flashapp.study.quiz.question import Question
from flashapp.text.terminal import one_line

_TOKEN = re.compile(r"\w+|[^\w\s.,;:!?'\"‘’“”]")
_ARTICLE = re.compile(r"^ (?:the|an?) (?=\S)")
# These stand in many a question without answering anything.
_TELLS_NOTHING = re.compile(r" (?:yes|no|true|false|[a-z]{1,2}|[\W\d]*) ")


def stem(card: Card) -> tuple[str, str] | None:
    """`fit.r2`, `fit.r2.units` and `fit.r2.live` are about one fact; so are `r2` and `r2.live`."""
    if not card.note.id:
        return None
    levels = card.note.id.removesuffix(".live").split(".")
    return card.note.deck.partition("::")[0], ".".join(levels[:2])


def _words(text: str, gap: int | None = None) -> str:
    """As it reads, with a space round each word, so that `in` finds whole words only."""
    return f" {' '.join(_TOKEN.findall(one_line(text, gap=gap).casefold()))} "


def _answers(question: Question) -> list[str]:
    """A live card has none: its answers change with its numbers."""
    if question.exercise.problem:
        return []
    answer = _ARTICLE.sub(" ", _words(question.answer))
    return [] if _TELLS_NOTHING.fullmatch(answer) else [answer]


def _shown(question: Question) -> str:
    prompt, *others = question.wording
    problem = question.exercise.problem
    # Other versions may tell any of a live card's stories.
    stories = [str(v) for story in problem.card.stories for v in story.values()] if problem else []
    return "\n".join((_words(prompt, question.exercise.gap), *map(_words, others + stories)))


class Giveaways:
    def __init__(self) -> None:
        self._notes: set[int] = set()
        self._stems: set[tuple[str, str]] = set()
        self._answers: list[str] = []
        self._shown = ""
        # Reading text takes time, and a quiz of live cards alone never needs it.
        self._unread: list[Question] = []

    def is_sibling(self, card: Card) -> bool:
        return card.note_id in self._notes

    def shares_stem(self, card: Card) -> bool:
        return stem(card) in self._stems

    def in_wording(self, question: Question) -> bool:
        if answers := _answers(question):
            self._shown += "".join(f"\n{_shown(each)}" for each in self._unread)
            self._unread.clear()
            if any(answer in self._shown for answer in answers):
                return True
        shown = _shown(question) if self._answers else ""
        return any(answer in shown for answer in self._answers)

    def add(self, card: Card, question: Question) -> None:
        self._notes.add(card.note_id)
        if found := stem(card):
            self._stems.add(found)
        self._answers += _answers(question)
        self._unread.append(question)
