"""Decide which stored note each note of a changed file continues.

The rules run from certain to likely. A doubtful case stays unmatched: a card that starts
afresh costs a few reviews, while one that takes another's history is not studied at all.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from flashapp.decks.note import Note
from flashapp.text.cloze import gaps

# Likeness of two texts, from 0 to 100.
RELATED, SAME_GAPS, CLOSE, MARGIN = 60, 70, 80, 5
MAX_COMPARISONS, MAX_RIVALS = 4_000_000, 400

# Answers and ids that many different cards share.
_COMMON_ANSWER = re.compile(r"(?i)\W*(yes|no|true|false|none|both|[a-z]|[\d\W]*)\W*")
_ASKING = {"what", "which", "where", "when", "does", "name", "define", "this", "that", "with"}
_COUNTER_ID = re.compile(r"(?i)[a-z]*[\W_]*[\d\W_]+[a-z]?|.{1,2}")


class Entry(NamedTuple):
    """A note in a file. `leaving` marks one whose file has just lost it, or gone."""

    source: int
    note: Note
    leaving: bool = False
    guid: str | None = None


def _sides(note: Note) -> tuple[str, str]:
    """Question and answer. Those of a cloze are its text without the gaps, and the gaps."""
    if note.type != "cloze":
        return note.front, note.back
    found = gaps(note.front)
    edges = [0, *(edge for gap in found for edge in (gap.start, gap.end)), len(note.front)]
    frame = "_".join(note.front[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
    return frame, " ".join(gap.answer for gap in found)


def _wording(note: Note) -> str | None:
    """A cloze as it reads with every gap filled, wherever the gaps are."""
    if note.type != "cloze":
        return None
    text, end = "", 0
    for gap in gaps(note.front):
        text, end = text + note.front[end : gap.start] + gap.answer, gap.end
    return text + note.front[end:]


def _likeness(a: str, b: str) -> float:
    from rapidfuzz.fuzz import ratio

    return 100 if a == b else ratio(a[:2000].casefold(), b[:2000].casefold())


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text[:2000].casefold())


def _share_a_subject(a: str, b: str) -> bool:
    first, second = ({w[:4] for w in _words(t) if len(w) > 3 and w not in _ASKING} for t in (a, b))
    return bool(first & second) or _likeness(a, b) >= RELATED


def _is_touched_up(old: str, new: str) -> bool:
    """Whether words were only added, dropped or respelt, and none was swapped for another."""
    from rapidfuzz.distance import OSA

    before, after = set(_words(old)), set(_words(new))
    lost, gained = before - after, after - before

    def respelt(word: str, other: str) -> bool:
        # One letter turns sin into sinh, so a short word may only have its letters reordered.
        likely = sorted(word) == sorted(other) or max(len(word), len(other)) > 4
        return likely and OSA.distance(word, other) == 1

    fewer, more = sorted((lost, gained), key=len)
    return "not" not in lost | gained and all(any(respelt(a, b) for b in more) for a in fewer)


def _numbers(text: str) -> list[str]:
    return re.findall(r"\d+", text)


class _Matching:
    def __init__(self, old: Sequence[Entry], new: Sequence[Entry]) -> None:
        self.all_new = new
        self.old, self.new = dict(enumerate(old)), dict(enumerate(new))
        if not any(entry.leaving for entry in old):
            # Only a note that has just left is matched by likeness, so most of a load can sit out.
            texts = {text for entry in old for text in (entry.note.front, entry.note.back)}
            self.new = {
                index: entry
                for index, entry in self.new.items()
                if (note := entry.note).id
                or note.type == "cloze"
                or note.front in texts
                or note.back in texts
            }
        self.pairs: dict[int, int] = {}
        self.kin: set[tuple[int, int]] = set()
        self.departures: Counter[int] = Counter()
        self.answer_uses: Counter[tuple[int, str]] = Counter()

    def pair(self, old: int, new: int) -> None:
        self.kin.add((self.old.pop(old).source, self.new.pop(new).source))
        self.pairs[new] = old

    def near(self, old: Entry, new: Entry) -> bool:
        """Whether `new` stands where an edit of `old` would, or is the odd card being moved."""
        return (
            old.source == new.source
            or old.note.deck == new.note.deck
            or (old.leaving and (old.source, new.source) in self.kin)
            or (old.leaving and self.departures[old.source] == 1)
        )

    def same(self, key: Callable[[Entry], Hashable]) -> None:
        """Pair notes that agree on `key`, in order."""
        if not (self.old and self.new):
            return
        waiting = defaultdict(list)
        for index, entry in reversed(self.old.items()):
            if (value := key(entry)) is not None:
                waiting[value].append(index)
        for index, entry in list(self.new.items()):
            if found := waiting.get(key(entry)):
                self.pair(found.pop(), index)

    def alone(self, key: Callable[[Note], Hashable], fits: Callable[[Entry, Entry], bool]) -> None:
        """Pair notes that agree on `key` and fit each other, and no other."""
        if not (self.old and self.new):
            return
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for index, entry in self.old.items():
            if value := key(entry.note):
                groups[value][0].append(index)
        for index, entry in self.new.items():
            if (value := key(entry.note)) in groups:
                groups[value][1].append(index)
        for olds, news in groups.values():
            if 0 < len(olds) * len(news) <= MAX_RIVALS:
                links = [(o, n) for o in olds for n in news if fits(self.old[o], self.new[n])]
                # A note that has only now left has a better claim than one retired earlier.
                claimed = {n for o, n in links if self.old[o].leaving}
                links = [(o, n) for o, n in links if self.old[o].leaving or n not in claimed]
                from_old, from_new = Counter(o for o, _ in links), Counter(n for _, n in links)
                for old, new in links:
                    if from_old[old] == from_new[new] == 1:
                        self.pair(old, new)

    def id_fits(self, old: Entry, new: Entry) -> bool:
        # Ids are unique only in a deck, so `q1` in another deck needs more to go on.
        front, back = map(_likeness, _sides(old.note), _sides(new.note))
        if min(front, back) >= RELATED or (old.leaving and (old.source, new.source) in self.kin):
            return True
        if self.near(old, new) and max(front, back) >= CLOSE:
            return True
        # A word as its own id, as in two languages' vocabulary decks, proves nothing either.
        ident = str(new.note.id)
        own_word = ident.casefold() in map(str.casefold, _sides(new.note))
        return not (own_word or _COUNTER_ID.fullmatch(ident))

    def front_fits(self, old: Entry, new: Entry) -> bool:
        if not _comparable(old.note, new.note):
            return False
        needed = CLOSE
        if self.near(old, new):
            # Different clozes often share a frame, such as "The capital of _ is _".
            needed = SAME_GAPS if old.note.type == "cloze" else 0
        return _likeness(_sides(old.note)[1], _sides(new.note)[1]) >= needed

    def back_fits(self, old: Entry, new: Entry) -> bool:
        if not _comparable(old.note, new.note):
            return False
        (before, answer), (after, _) = _sides(old.note), _sides(new.note)
        likeness = _likeness(before, after)
        if _COMMON_ANSWER.fullmatch(answer) or self.answer_uses[new.source, answer] > 1:
            from rapidfuzz.distance import OSA

            if _numbers(before) != _numbers(after):
                return False
            # With an answer like "yes", only a typo's mend is surely the same question.
            typo = likeness >= CLOSE and OSA.distance(before[:2000], after[:2000]) <= 2
            number = any(map(str.isdigit, answer))
            return typo or likeness >= 92 or (number and likeness >= RELATED)
        # "Paris" answers many questions, while a sentence answers one.
        telling = len(_words(answer)) > 2 or _share_a_subject(before, after)
        return likeness >= CLOSE or (telling and old.leaving and self.near(old, new))

    def by_back(self) -> None:
        if self.old and self.new:
            self.answer_uses = Counter((e.source, _sides(e.note)[1]) for e in self.all_new)
            self.alone(lambda note: _sides(note)[1], self.back_fits)

    def by_likeness(self) -> None:
        """Both sides changed: each must stay close, with no rival nearly as close."""
        old = {i: _sides(entry.note) for i, entry in self.old.items() if entry.leaving}
        if not (old and self.new) or len(old) * len(self.new) > MAX_COMPARISONS:
            return
        from rapidfuzz import fuzz, process

        new = {index: _sides(entry.note) for index, entry in self.new.items()}
        fronts = {index: front[:2000].casefold() for index, (front, _) in new.items()}
        links = []
        for o, (front, back) in old.items():
            query = front[:2000].casefold()
            for _, score, n in process.extract(
                query, fronts, scorer=fuzz.ratio, score_cutoff=CLOSE
            ):
                changed = back != new[n][1] or self.old[o].note.type == "live"
                if (
                    changed
                    and (other := _likeness(back, new[n][1])) >= CLOSE
                    and _numbers(front) == _numbers(new[n][0])
                    and (_is_touched_up(front, new[n][0]) or _is_touched_up(back, new[n][1]))
                    and _comparable(self.old[o].note, self.new[n].note)
                ):
                    links.append(((score + other) / 2, o, n))
        scores = defaultdict(list)
        for score, o, n in links:
            scores["old", o].append(score)
            scores["new", n].append(score)
        for score, o, n in links:
            if sum(rival > score - MARGIN for rival in scores["old", o] + scores["new", n]) == 2:
                self.pair(o, n)


def _comparable(old: Note, new: Note) -> bool:
    """Two different ids are two cards, whatever their likeness."""
    return not (old.id and new.id) and (old.type == "live") == (new.type == "live")


def _content(note: Note) -> Hashable:
    return note.front, note.back, repr(note.live) if note.live else None


def match(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """Map the index of each new note that continues an old one to that one's index."""
    matching = _Matching(old, new)
    matching.same(lambda e: (e.source, e.note.deck, e.note.id) if e.note.id else None)
    matching.same(lambda e: (e.note.deck, e.note.id) if e.note.id else None)
    matching.same(lambda e: (e.source, e.note.id) if e.note.id else None)
    matching.same(lambda e: e.guid or e.note.id)  # the id that `list` shows, written into the file
    matching.same(lambda e: (e.source, e.note.deck, _content(e.note)))
    matching.same(lambda e: (e.note.deck, _content(e.note)))
    matching.same(lambda e: _content(e.note))
    matching.departures = Counter(e.source for e in matching.old.values() if e.leaving)
    matching.alone(lambda note: note.id, matching.id_fits)
    matching.alone(_wording, lambda o, n: _comparable(o.note, n.note))
    matching.alone(
        lambda note: frozenset((note.front, note.back)) if note.back else None,
        lambda o, n: o.note.reverse or n.note.reverse,
    )
    matching.alone(lambda note: _sides(note)[0], matching.front_fits)
    matching.by_back()
    matching.by_likeness()
    return matching.pairs


def match_slots(old: Note, new: Note) -> dict[int, int]:
    """Map each new slot to the old one that it continues, for gaps renumbered or sides swapped."""
    before, after = old.answers(), new.answers()
    pairs = {slot: slot for slot in after if before.get(slot) == after[slot]}
    free = {answer: slot for slot, answer in before.items() if slot not in pairs}
    for slot, answer in after.items():
        if slot not in pairs and answer in free:
            pairs[slot] = free.pop(answer)
    # With the same sentence around it, a gap on other words is another card.
    regapped = new.type == "cloze" and _wording(old) == _wording(new)
    for slot in after.keys() & before.keys() - pairs.keys() - set(pairs.values()):
        if not regapped or before[slot] in after[slot] or after[slot] in before[slot]:
            pairs[slot] = slot
    return pairs
