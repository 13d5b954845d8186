"""Time making and grading a problem, for each built-in live card."""

import argparse
from statistics import mean, median
from time import perf_counter

from flashapp.problems.grading import grade
from flashapp.problems.problem import make_problem
from tests.problems.cards import built_in


def measure(card, seeds):
    """Milliseconds to make and grade, milliseconds to write the text, and draws, for each seed."""
    make_problem(card, seeds)  # imports and the data file are paid for once
    for seed in range(seeds):
        start = perf_counter()
        problem = make_problem(card, seed)
        grade(problem, [part.answer_text for part in problem.parts])
        graded = perf_counter()
        _ = problem.prompt, problem.solution
        written = perf_counter()
        yield 1e3 * (graded - start), 1e3 * (written - graded), len(problem.draw.rejections) + 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds = parser.parse_args().seeds
    print(f"{'card':44} {'median ms':>9} {'worst ms':>9} {'text ms':>8} {'mean draws':>10}")
    everything = []
    for name, card in built_in().items():
        times, texts, draws = zip(*measure(card, seeds), strict=True)
        everything += times
        row = f"{median(times):9.2f} {max(times):9.2f} {median(texts):8.2f} {mean(draws):10.1f}"
        print(f"{name:44} {row}")
    print(f"{'all':44} {median(everything):9.2f} {max(everything):9.2f}")


if __name__ == "__main__":
    main()
