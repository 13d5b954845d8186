"""Time quizzes written to files, whole process: python -m tests.benchmarks.quiz [--quick]

The floor is a process that opens the collection and makes the same problems, with their prompts
and worked solutions, and writes nothing. Times are CPU seconds, which other load moves least.
"""

import json
import resource
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.processes import side_by_side, timed

QUESTIONS, VARIANTS, OVERHEAD, GROWTH = 20, 100, 1.3, 10

FLOOR = """
import functools, json, sys
from flashapp.cli.shared import open_collection
from flashapp.problems.problem import make_problem
from flashapp.study.live import live_card

with open_collection() as collection:
    card = functools.cache(lambda name: live_card(collection, name))
    for name, seed in json.load(open(sys.argv[1])):
        problem = make_problem(card(name), seed)
        problem.prompt, problem.solution
"""
# The command itself, which ends by printing the time spent inside Typst's compiler.
QUIZ = """
import functools, sys, time
from flashapp.cli.main import main

spent = 0
if sys.argv[-1].endswith(".pdf"):
    import typst

    class Timed:
        def __init__(self, real=typst.Compiler, **options):
            self.make = functools.cache(lambda: real(**options))

        def compile(self, *arguments, **options):
            global spent
            start = time.process_time()
            try:
                return self.make().compile(*arguments, **options)
            finally:
                spent += time.process_time() - start

        def __del__(self, clock=time.process_time):
            global spent
            start = clock()
            del self.make
            spent += clock() - start

    typst.Compiler = Timed
main(standalone_mode=False)
print(spent)
"""


def cpu(home, *command):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    _, output = timed(sys.executable, "-c", *command, home=home)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, output


def main(folder, repeats):
    typst = {}

    def quiz(suffix, variants):
        options = ("--live", "-n", QUESTIONS, "--seed", 1, "--variants", variants, "--force")
        seconds, output = cpu(folder, QUIZ, "quiz", *options, "-o", folder / f"quiz.{suffix}")
        typst[suffix, variants] = float(output.split()[-1])
        return seconds - typst[suffix, variants]

    quiz("json", VARIANTS)
    versions = json.loads((folder / "quiz.json").read_text())["variants"]
    drawn = [(each["id"], each["seed"]) for version in versions for each in version["questions"]]
    (folder / "drawn.json").write_text(json.dumps(drawn))
    print(
        f"{len(drawn):,} problems. Targets: {OVERHEAD}x the floor; {GROWTH}x for 10x the variants."
    )
    for suffix in ("json", "xml", "md", "pdf"):
        floor, full, tenth = side_by_side(
            repeats,
            lambda: cpu(folder, FLOOR, folder / "drawn.json")[0],
            partial(quiz, suffix, VARIANTS),
            partial(quiz, suffix, VARIANTS // 10),
        )
        compiling = typst[suffix, VARIANTS]
        growth = (full + compiling) / (tenth + typst[suffix, VARIANTS // 10])
        failed = full > OVERHEAD * floor or growth > GROWTH
        print(
            f"{suffix:<5}{full:6.2f} s + Typst {compiling:5.2f} s; floor {floor:.2f} s; "
            f"{full / floor:.2f}x; growth {growth:.1f}x{'  MISSED' * failed}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), 1 if "--quick" in sys.argv else 5)
