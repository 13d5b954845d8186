"""The orthogonal polynomials of R's poly()."""

import itertools

import numpy as np

from engine.arrays import Floats
from engine.errors import ModelError


def recurrence(name: str, x: Floats, degree: int) -> list[tuple[float, float]]:
    """The centre and length of each step in the recurrence of x's orthonormal polynomials."""
    distinct = len(np.unique(x))
    if distinct <= degree:
        raise ModelError(f"{name} needs over {degree} distinct values, but has {distinct}")
    steps = [(float(x.mean()), len(x) ** 0.5)]
    x = x - steps[0][0]
    before, current = np.zeros(len(x)), np.full(len(x), 1 / steps[0][1])
    for _ in range(degree):
        centre = float(x @ current**2)
        following = (x - centre) * current - steps[-1][1] * before
        steps.append((centre, float(np.linalg.norm(following))))
        before, current = current, following / steps[-1][1]
    return steps


def orthogonal_polynomials(x: Floats, steps: list[tuple[float, float]]) -> list[Floats]:
    x = x - steps[0][0]
    columns = [np.zeros(len(x)), np.full(len(x), 1 / steps[0][1])]
    for (_, last_length), (centre, length) in itertools.pairwise(steps):
        columns.append(((x - centre) * columns[-1] - last_length * columns[-2]) / length)
    return columns[2:]
