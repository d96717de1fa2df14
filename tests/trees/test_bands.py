import numpy as np
import pytest

from hunchwork.trees.bands import bands, degrees

CAUTIOUS = (0.2, 0.5)


@pytest.mark.parametrize("softness", [0, 0.1])
def test_the_middle_band_includes_both_its_ends(softness):
    beliefs = np.array([0, 0.199, 0.19999999999999998, 0.2, 0.5, 0.5000000000000001, 0.501, 1])
    assert bands(beliefs, CAUTIOUS, softness).tolist() == [0, 0, 1, 1, 1, 1, 2, 2]


def test_softness_gives_degrees_that_sum_to_one():
    assert degrees(np.array([0.46]), CAUTIOUS, 0.2)[0] == pytest.approx([0, 0.7, 0.3])
    everywhere = degrees(np.linspace(0, 1, 101), CAUTIOUS, 0.9)
    assert everywhere.min() >= 0
    assert everywhere.sum(axis=1) == pytest.approx(1)
