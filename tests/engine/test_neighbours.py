import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial import KDTree

from engine.errors import ModelError
from engine.neighbours import knn


@pytest.mark.parametrize("k", [1, 4, 40])
@pytest.mark.parametrize("standardise", [False, True])
def test_predictions_agree_with_a_kd_tree(k, standardise):
    rng = np.random.default_rng(k)
    x, new = (rng.normal(size=(n, 3)) * [1, 10, 100] for n in (40, 9))
    y = rng.normal(size=40)
    unit = x.std(axis=0) if standardise else 1
    _, nearest = KDTree(x / unit).query(new / unit, range(1, k + 1))
    assert_allclose(knn(x, y, new, k, standardise=standardise), y[nearest].mean(axis=1))


def test_a_tie_goes_to_the_earlier_row():
    assert knn([3, 1, 2], [30, 10, 20], 2, 2).tolist() == [25]


@pytest.mark.parametrize(
    ("x", "new", "k", "message"),
    [
        ([1, 2], 1, 3, "from 1 to 2"),
        ([1, 2], 1, 1.5, "whole number"),
        ([1, np.nan], 1, 1, "missing"),
        ([[1, 2], [3, 4]], [1, 2, 3], 1, "the columns of x"),
    ],
)
def test_bad_input_is_refused(x, new, k, message):
    with pytest.raises(ModelError, match=message):
        knn(x, [1, 2], new, k)
