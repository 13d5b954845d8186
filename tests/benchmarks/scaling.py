"""Whether ten times the input costs about ten times or less, as whole processes."""

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from tests.benchmarks import cards as generated
from tests.benchmarks.processes import FLASHAPP, side_by_side, timed
from tests.exchange.anki.real_anki import Anki

REPEATS = 3


def jobs(folder, count):
    """For each job, its command and whether it starts from the loaded cards."""
    cards = generated.entries(count)
    generated.write_yaml(folder / "one", cards, per_file=count)
    generated.write_anki_csv(folder / "cards.csv", cards)
    timed(FLASHAPP, "unload", "Linear regression", home=folder / "empty")
    shutil.copytree(folder / "empty", folder / "loaded")
    timed(FLASHAPP, "load", folder / "one", home=folder / "loaded")
    timed(FLASHAPP, "due", home=folder / "course")
    with closing(Anki(folder / "anki")) as anki:
        anki.import_csv(folder / "cards.csv")
    generated.add_history(folder / "loaded", folder / "anki/collection.anki2", count, 10 * count)
    with closing(Anki(folder / "anki")) as anki:
        package = anki.package("all.colpkg")
    header = ",".join(["y", *(f"x{n}" for n in range(10))])
    numbers = np.random.default_rng(0).normal(size=(count, 11))
    np.savetxt(folder / "data.csv", numbers, "%.6f", ",", header=header, comments="")
    out = ("-o", folder / "out.json", "--force")
    return {
        "`load`, one file of N cards": ("empty", "load", folder / "one"),
        "`check`, that file": ("empty", "check", folder / "one"),
        "`import`, a CSV of N rows": ("empty", "import", folder / "cards.csv"),
        "`import`, a package of N cards and 10 N reviews": ("empty", "import", package),
        "`quiz`, 20 questions from N cards": ("loaded", "quiz", "-n", 20, "--seed", 1, *out),
        "`quiz`, N / 1,000 versions of 20 live questions": (
            *("course", "quiz", "--live", "-n", 20, "--seed", 1, "--variants", count // 1000, *out),
        ),
        "`fit`, N rows and 10 predictors": ("empty", "fit", folder / "data.csv", "y ~ ."),
        "`list --json`, N cards": ("loaded", "list", "--json"),
        "`stats --json`, 10 N reviews": ("loaded", "stats", "--json"),
    }


def measure(folder, start, *command):
    shutil.rmtree(folder / "home", ignore_errors=True)
    shutil.copytree(folder / start, folder / "home")
    return timed(FLASHAPP, *command, home=folder / "home")[0]


def main():
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        one, other = Path(one), Path(other)
        small, large = jobs(one, 10_000), jobs(other, 100_000)
        print("| Whole process, ms | N = 10,000 | N = 100,000 | Ratio |\n|---|---|---|---|")
        for name in small:
            first, second = side_by_side(
                REPEATS,
                lambda name=name: measure(one, *small[name]),
                lambda name=name: measure(other, *large[name]),
            )
            print(f"| {name} | {first:,.0f} | {second:,.0f} | {second / first:.1f} |")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
