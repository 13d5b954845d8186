"""Review in line mode, for screen readers and pipes."""

import sys
from contextlib import suppress
from string import ascii_lowercase

import click

from flashapp.cli.shared import say
from flashapp.errors import FlashappError
from flashapp.scheduling.state import Grade
from flashapp.study.exercise import Ask, Mark
from flashapp.study.programs import open_media
from flashapp.study.review import Review
from flashapp.study.turn import Turn
from flashapp.study.typed import is_right
from flashapp.text.terminal import plain

_COMMANDS = ("undo", "suspend", "bury", "hint", "another", "open", "quit")
_HELP = (
    f"Commands, on any line: {', '.join('/' + name for name in _COMMANDS)}. The first letter is "
    "enough. q quits too. An empty line shows the answer, or takes the suggested grade."
)


class _Moved(Exception):
    """A command has left the present card."""


class _Quit(Exception):
    pass


class PlainReview:
    def __init__(self, review: Review) -> None:
        self.review = review

    def run(self) -> None:
        review = self.review
        say(f"{review.remaining} to study. Type ? for help." if review.card else "Nothing is due.")
        with suppress(_Quit, KeyboardInterrupt):
            while review.turn:
                self._tell_notices()
                with suppress(_Moved):
                    self._card()
        self._tell_notices()
        say("\n".join(["", *review.summary()]))

    def _tell_notices(self) -> None:
        while self.review.notices:
            say(self.review.notices.pop(0), err=True)

    def _card(self) -> None:
        review = self.review
        assert review.card and review.turn
        turn = review.turn
        place = f"Card {review.answered + 1}, {review.lane}; {review.remaining} to go"
        say(f"\n{place}. {review.card.note.deck}")
        self._play(turn)
        intervals = review.intervals()
        options = ", ".join(f"{int(g)} {g.name.title()} ({intervals[g]})" for g in Grade)
        prompt = f"{options}. Enter for {turn.suggested.name.title()}: "
        words = {"": turn.suggested} | {n: g for g in Grade for n in (str(int(g)), g.name.lower())}
        while (line := self._read(prompt, turn).lower()) not in words:
            if len(line) > 1 or not self._obey(line, turn):
                say("Type 1, 2, 3 or 4.")
        review.answer(words[line])

    def _play(self, turn: Turn) -> None:
        exercise = turn.exercise
        say(plain(exercise.prompt, gap=exercise.gap))
        if not exercise.asks:
            self._read("Enter shows the answer: ", turn)
        while ask := turn.ask:
            if ask.question:
                say(plain(ask.question))
            for letter, choice in zip(ascii_lowercase, ask.choices, strict=False):
                say(f"  {letter}) {plain(choice)}")
            self._take_answer(turn, ask)
        turn.reveal()
        if exercise.gap:
            say(f"Answer: {plain(exercise.prompt, gap=exercise.gap, reveal=True)}")
        elif not exercise.asks:
            say(f"Answer: {plain(exercise.back)}")
        for ask in exercise.asks[len(turn.marks) :]:
            say(f"Answer: {plain(ask.answer)}")
        if exercise.explanation:
            say(plain(exercise.explanation))

    def _take_answer(self, turn: Turn, ask: Ask) -> None:
        while line := self._read("Your answer: ", turn):
            mark = turn.submit(line)
            say(_verdict(mark, ask))
            if not mark.retry:
                return
        turn.reveal()

    def _read(self, prompt: str, turn: Turn) -> str:
        while True:
            click.echo(prompt, nl=False)
            line = sys.stdin.readline()
            if not (line and sys.stdin.isatty()):
                click.echo()
            if not line:
                raise _Quit
            line = line.strip()
            if turn.ask and not turn.ask.numeric and is_right(line, turn.ask.answer):
                return line
            if line.lower() == "q":
                raise _Quit
            if line == "?":
                say(_HELP)
            elif not line.startswith("/"):
                return line
            elif not self._obey(line[1:].lower(), turn):
                if turn.ask:
                    return line
                say(_HELP)

    def _obey(self, word: str, turn: Turn) -> bool:
        """Carry out a command, if `word` begins one."""
        review = self.review
        match next((name for name in _COMMANDS if word and name.startswith(word)), None):
            case "quit":
                raise _Quit
            case "undo" if not review.can_undo:
                say("There is nothing to undo.")
            case "undo":
                say(f"Undid: {review.undo()}.")
                raise _Moved
            case "suspend":
                review.suspend()
                say("Suspended.")
                raise _Moved
            case "bury":
                review.bury()
                say("Buried until tomorrow.")
                raise _Moved
            case "hint":
                say(plain(turn.hint()) or "There is no hint here.")
            case "another" | "open" as name:
                try:
                    self._extra(name, turn)
                except FlashappError as error:
                    say(str(error), err=True)
            case _:
                return False
        return True

    def _extra(self, name: str, turn: Turn) -> None:
        if name == "open":
            for reference in turn.media:
                open_media(turn.exercise.path, reference)
        elif turn.revealed and turn.exercise.problem:
            say("\nAnother like it, for practice.")
            self._play(self.review.another())
        else:
            say("That is for a live card, once it is answered.")


def _verdict(mark: Mark, ask: Ask) -> str:
    feedback = plain(mark.feedback)
    if mark.retry:
        return feedback
    head = "Right." if mark.correct else f"Wrong. Answer: {plain(ask.answer)}"
    return f"{head}\n{feedback}" if feedback else head
