"""The same generated cards and reviews, as flashapp and Anki each take them."""

import csv
import random
import sqlite3
import time
from contextlib import closing
from itertools import accumulate

from flashapp.decks.writer import card_text, deck_header
from flashapp.scheduling import history
from flashapp.scheduling.sm2 import SM2
from flashapp.scheduling.state import Grade, State
from flashapp.store import log
from flashapp.study.collection import Collection
from flashapp.study.home import Home
from flashapp.text.html import to_html

PER_FILE = 1000
_SYLLABLES = "ka to ri men sol va dre li on pu tem gra se fo nid al chi mu er bas".split()  # noqa: SIM905
_MARKUP = (
    "**{0}** {1}",
    "`{0}({1})`",
    "$\\hat\\beta_{{{2}}} = \\frac{{{3}}}{{n - {2}}}$",
    "*{0}* and $x^{{{2}}} + {3}$",
    "\n\n- {0}\n- {1} é",
)
_HEADER = (
    "#separator:Comma\n#html:true\n#guid column:1\n#notetype column:2\n"
    "#deck column:3\n#tags column:6\n#if matches:update current\n"
)


def vocabulary():
    chance = random.Random(0)
    words = ("".join(chance.choices(_SYLLABLES, k=chance.randint(1, 4))) for _ in range(20_000))
    return list(dict.fromkeys(words))


def entries(count):
    """About 130 characters a card, by Zipf's law; one field in five has math or Markdown."""
    chance, words = random.Random(1), vocabulary()
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))

    def field(length):
        text = " ".join(chance.choices(words, cum_weights=weights, k=length))
        if chance.random() < 0.2:
            numbers = chance.randint(1, 20), chance.randint(1, 999)
            text += " " + chance.choice(_MARKUP).format(*chance.sample(words, 2), *numbers)
        return text.replace(" \n", "\n")

    return [
        {
            "front": f"{n} {field(chance.randint(3, 11))}?",
            "back": field(chance.randint(2, 18)),
            "tags": [f"t{n % 20}"],
        }
        for n in range(count)
    ]


def deck_of(number):
    return f"Bench::D{number // PER_FILE}"


def write_yaml(folder, cards, per_file=PER_FILE):
    folder.mkdir(parents=True, exist_ok=True)
    for start in range(0, len(cards), per_file):
        text = "".join(map(card_text, cards[start : start + per_file]))
        (folder / f"{start:06}.yaml").write_text(deck_header(deck_of(start)) + text)


def write_anki_csv(path, cards):
    with path.open("w", newline="") as out:
        out.write(_HEADER)
        csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(
            (f"n{n}", "Basic", deck_of(n), to_html(c["front"]), to_html(c["back"]), *c["tags"])
            for n, c in enumerate(cards)
        )


def _past(count, each, today):
    """For every other card, `each` answers on days of the last two years."""
    chance, scheduler = random.Random(2), SM2()
    for card in range(1, count + 1, 2):
        state, answers = State(), []
        for day in sorted(chance.sample(range(today - (730 if each > 1 else 20), today), each)):
            grade, kind = (
                chance.choices(list(Grade), (2, 1, 12, 2))[0],
                history.answer_kind(state, day),
            )
            state = history.answer(state, grade, day, scheduler)
            answers.append(log.Entry(card, 0, day, kind, int(grade), *state[:3], 6000))
        yield card, state, answers


def add_history(home, anki_path, count, reviews):
    """Give half the cards, in both collections, the same past answers and due days."""
    with closing(Collection(Home(home))) as collection:
        today, database = collection.today(), collection.database
        past = list(_past(count, max(1, reviews * 2 // count), today))
        answers = sorted((each for *_, some in past for each in some), key=lambda each: each.day)
        now = int(time.time() * 1000)
        answers = [
            a._replace(at=now - (today - a.day) * 86_400_000 + n) for n, a in enumerate(answers)
        ]
        with database.transaction():
            log.append(database, answers)
            log.save_states(database, [(card, state) for card, state, _ in past])
    with closing(sqlite3.connect(anki_path)) as anki, anki:
        ids = [None, *(row[0] for row in anki.execute("SELECT id FROM cards ORDER BY id"))]
        anki.executemany(
            "UPDATE cards SET type = 2, queue = 2, due = ?, ivl = ?, factor = ? WHERE id = ?",
            [(s.due - today, s.interval, s.ease * 10, ids[card]) for card, s, _ in past],
        )
        anki.executemany(
            "INSERT INTO revlog VALUES (?, ?, 0, ?, ?, 0, ?, 6000, 1)",
            [(a.at, ids[a.card_id], a.grade, a.interval, a.ease * 10) for a in answers],
        )
