"""flashapp beside Anki's own library, on the same cards. Linux only."""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from flashapp.store.cards import find_ids
from flashapp.study.collection import Collection
from flashapp.study.home import Home
from flashapp.study.query import make_filter
from tests.benchmarks import cards as generated
from tests.benchmarks.processes import FLASHAPP, Terminal, side_by_side, timed

ANSWERS = 150
SIZES = ("1000", "10000", "100000", "100000+1000000")
BARE_APP = """
import sqlalchemy
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Today: bare")
Bare().run()
"""


class Bench:
    def __init__(self, folder, count, reviews, repeats):
        self.folder, self.count, self.reviews, self.repeats = folder, count, reviews, repeats
        self.home, self.decks = folder / "home", folder / "decks"
        self.anki_path, self.csv = folder / "anki/collection.anki2", folder / "cards.csv"
        self.cards = generated.entries(count)
        generated.write_yaml(self.decks, self.cards)
        generated.write_anki_csv(self.csv, self.cards)

    def ours(self, *arguments):
        return timed(FLASHAPP, *arguments, home=self.home)[0]

    def anki(self, job, *arguments):
        script = Path(__file__).with_name("anki_side.py")
        # -P keeps this folder's engine.py and cards.py off the import path.
        ms, output = timed(sys.executable, "-P", script, job, self.anki_path, *arguments)
        return ms, float(output.split()[-1])

    def compare(self, ours, theirs):
        return side_by_side(self.repeats, ours, theirs)

    def first_load(self):
        def ours():
            shutil.rmtree(self.home, ignore_errors=True)
            self.ours("unload", "Linear regression")
            return self.ours("load", self.decks)

        def theirs():
            shutil.rmtree(self.anki_path.parent, ignore_errors=True)
            self.anki_path.parent.mkdir()
            self.anki("due")
            return self.anki("load", self.csv)[0]

        return self.compare(ours, theirs)

    def one_edit(self):
        file, edited = self.decks / "000000.yaml", self.cards[500]

        def ours():
            edited["back"] += " again"
            generated.write_yaml(self.decks, self.cards[: generated.PER_FILE])
            assert edited["back"].split("\n")[-1] in file.read_text()
            return self.ours("due")

        def theirs():
            generated.write_anki_csv(self.csv, self.cards)
            ms, updated = self.anki("load", self.csv)
            assert updated == 1
            return ms

        return self.compare(ours, theirs)

    def in_process(self, work, inputs):
        with closing(Collection(Home(self.home))) as collection:
            times = []
            for each in inputs:
                start = time.perf_counter()
                work(collection, each)
                times.append((time.perf_counter() - start) * 1000)
        return statistics.median(times)

    def search(self):
        words = [word for word in generated.vocabulary()[200::400] if len(word) > 4]
        return self.compare(
            lambda: self.in_process(lambda c, w: find_ids(c.database, make_filter(c, w)), words),
            lambda: self.anki("search", *words)[1],
        )

    def launch(self):
        def paint(*command):
            with Terminal(*command, home=self.home) as terminal:
                return terminal.wait_for("Today: ")

        return self.compare(lambda: paint(FLASHAPP), lambda: paint(sys.executable, "-c", BARE_APP))

    def screens(self):
        def opening(key, painted):
            with Terminal(FLASHAPP, home=self.home) as terminal:
                terminal.wait_for("Today: ")
                return terminal.press(key, painted, rest=0.6)

        return self.compare(lambda: opening("b", r"\d cards"), lambda: opening("s", "Retention"))

    def sitting(self):
        """The times from each grade key to the next card, and the peak memory."""
        with Terminal(FLASHAPP, home=self.home) as terminal:
            terminal.wait_for("Today: ")
            terminal.press("\r", "Show answer", rest=0.6)
            times = []
            for _ in range(ANSWERS):
                terminal.press(" ", "Accept")
                times.append(terminal.press("3", r"(?s)^(?=.*\?\s)(?=.*Show answer)(?=.*\d/\d)"))
            return times, terminal.peak_mb()

    def rows(self):
        yield "First load, whole process", *self.first_load()
        generated.add_history(self.home, self.anki_path, self.count, self.reviews)
        due, anki_due = self.compare(lambda: self.ours("due"), lambda: self.anki("due")[0])
        yield "`due`, whole process", due, anki_due
        _, unchanged = self.compare(lambda: 0, lambda: self.anki("load", self.csv)[0])
        yield "Nothing changed, whole process", due, unchanged
        looking = self.in_process(lambda collection, _: collection.refresh(), range(9))
        yield "Nothing changed, without start-up", looking, unchanged - anki_due
        yield "One edited card, whole process", *self.one_edit()
        yield "Word search, in process", *self.search()
        out = self.folder / "out.csv"
        yield "CSV export, whole process", *self.compare(
            lambda: self.ours("export", "-o", out, "--force"), lambda: self.anki("export", out)[0]
        )  # fmt: skip
        with Terminal(FLASHAPP, home=self.home) as terminal:  # the day's backup is made once
            terminal.wait_for("Today: ")
            while not any(self.home.glob("backups/daily-*.db")):
                terminal.rest(0.2)
        yield "Launch, beside a bare Textual app", *self.launch()
        browser, stats = self.screens()
        yield "Opening the browser", browser, None
        yield "Opening the statistics", stats, None
        times, memory = self.sitting()
        yield "Grade to next card, median", statistics.median(times), None
        yield "Grade to next card, p95", statistics.quantiles(times, n=20)[-1], None
        yield "Peak memory in review (MB)", memory, self.anki("review", ANSWERS)[1]


def course_sitting(folder):
    """The first day of the course and of its live cards: the slowest card, and peak memory."""
    for name, options in (("first day", ()), ("20 live cards", ("--tag", "live"))):
        timed(FLASHAPP, "due", home=folder / name)
        with Terminal(FLASHAPP, "review", *options, home=folder / name) as terminal:
            terminal.wait_for("0/20")
            terminal.rest(2)  # reading the first card
            times = []
            for done in range(1, 20):
                terminal.press(" ", "Accept")
                times.append(terminal.press("3", rf"(?s)^(?=.*{done}/20)(?=.*Show answer)"))
            figures = statistics.median(times), max(times), terminal.peak_mb()
        print(
            "Course, {}: median {:.0f} ms, slowest {:.0f} ms, peak {:.0f} MB".format(name, *figures)
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="*", default=SIZES, metavar="CARDS[+REVIEWS]")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    table = {}
    for size in options.sizes:
        count, _, reviews = size.partition("+")
        with tempfile.TemporaryDirectory() as folder:
            for name, ours, theirs in Bench(
                Path(folder), int(count), int(reviews or 0), options.repeats
            ).rows():
                cell = f"{ours:,.{int(ours < 20)}f}"
                if theirs:
                    cell += f" / {theirs:,.{int(theirs < 20)}f} = {ours / theirs:.2f}"
                print(size, name, cell, file=sys.stderr)
                table.setdefault(name, []).append(cell)
    print(
        f"| ms, flashapp / peer | {' | '.join(options.sizes)} |\n|---|"
        + "---|" * len(options.sizes)
    )
    for name, cells in table.items():
        print(f"| {name} | {' | '.join(cells)} |")
    with tempfile.TemporaryDirectory() as folder:
        course_sitting(Path(folder))


if __name__ == "__main__":
    main()
