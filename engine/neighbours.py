"""K-nearest-neighbours regression."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats
from engine.errors import ModelError


def knn(x: ArrayLike, y: ArrayLike, new: ArrayLike, k: int, *, standardise: bool = False) -> Floats:
    """The mean response of the k rows nearest to each new row, by Euclidean distance.

    `x` has no column of ones, and may be a vector. Of rows equally near, the earlier is taken.
    """
    x, y, new = (np.asarray(values, dtype=float) for values in (x, y, new))
    if x.ndim == 1:
        x, new = x[:, None], new.reshape(-1, 1)
    new = np.atleast_2d(new)
    if x.ndim != 2 or y.shape != x.shape[:1] or new.shape[1:] != x.shape[1:]:
        raise ModelError("x needs a row for each y, and the new rows need the columns of x")
    if not all(np.isfinite(values).all() for values in (x, y, new)):
        raise ModelError("a value is missing or infinite; remove that row")
    if k not in range(1, len(y) + 1):
        raise ModelError(f"k must be a whole number from 1 to {len(y)}, not {k}")
    spread = np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1) if standardise else 1
    predictions = np.empty(len(new))
    for i, point in enumerate(new):
        distances = (((x - point) / spread) ** 2).sum(axis=1)
        near = np.flatnonzero(distances <= np.partition(distances, int(k) - 1)[int(k) - 1])
        predictions[i] = y[near[np.argsort(distances[near], kind="stable")[: int(k)]]].mean()
    return predictions
