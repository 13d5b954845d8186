"""Time importing a package with ten reviews a card, then exporting it, as whole processes.

Run `python -m tests.benchmarks.anki_exchange [CARDS ...]`.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.exchange.anki.real_anki import DAY, Anki
from tests.learner import Learner

REVIEWS = 10
WORDS = [f"term{number:04d}" for number in range(5000)]


def _row(number, rng):
    """Of ten notes, seven are plain, one is styled, one has math and one is a cloze."""
    front = f"Question {number}: {' '.join(rng.choices(WORDS, k=6))}"
    kind, back = "Basic", " ".join(rng.choices(WORDS, k=10))
    if number % 10 == 7:
        back = f"<b>{rng.choice(WORDS)}</b><br>{back}"
    elif number % 10 == 8:
        front += rf" \(\frac{{x_{{{number}}}}}{{n - 1}}\)"
    elif number % 10 == 9:
        kind, front = "Cloze", f"{front} {{{{c1::{rng.choice(WORDS)}}}}}"
    return f"{kind}\tBench::D{number % 11}\t{front}\t{back}\n"


def make_package(folder, cards):
    rng, notes = random.Random(0), folder / "notes.txt"
    header = "#separator:Tab\n#html:true\n#notetype column:1\n#deck column:2\n"
    notes.write_text(header + "".join(_row(number, rng) for number in range(cards)))
    with closing(Anki(folder / "anki")) as anki:
        anki.import_csv(notes)
        database = anki.col.db
        database.execute("UPDATE cards SET type = 2, queue = 2, due = id % 90, ivl = 90")
        for turn in range(REVIEWS):
            database.execute(
                "INSERT INTO revlog SELECT ? + 1000 * row_number() OVER (), id, 0, "
                "CASE WHEN (id + ?) % 9 THEN 3 ELSE 1 END, 30, 0, 2500, 5000, 1 FROM cards",
                int(time.time() - 30 * DAY * (REVIEWS - turn)) * 1000,
                turn,
            )
        return anki.package("bench.colpkg")


def measure(label, home, *arguments):
    environment = {**os.environ, "FLASHAPP_HOME": str(home), "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    command = [sys.executable, "-m", "flashapp", *map(str, arguments)]
    child = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    print(f"  {label:14}{wall:7.2f} s {cpu:7.2f} s CPU {usage.ru_maxrss / 1024:6.0f} MB")


def main():
    for cards in map(int, sys.argv[1:] or ("10000", "100000")):
        print(f"{cards:,} cards, {cards * REVIEWS:,} reviews")
        with tempfile.TemporaryDirectory() as scratch:
            folder, home = Path(scratch), Path(scratch, "home")
            package = make_package(folder, cards)
            Learner(home).close()
            measure("import", home, "import", package)
            measure("import again", home, "import", package)
            for _ in range(3):
                measure("export", home, "export", "--force", "-o", folder / "out.csv")


if __name__ == "__main__":
    main()
