"""How a gap between scores is written, and when it matters."""

import pytest

from pipeline.answers.aims import Scale
from pipeline.answers.figures import Mean
from pipeline.answers.gaps import gap_in_words, least_that_matters

CHANCE, TURN, TOTAL = Scale("chance", 3, "by turn 3"), Scale("turn", 8, "mean turn"), Scale("total", 7, "total")


@pytest.mark.parametrize(
    ("gap", "scale", "words"),
    [
        (Mean(-0.027), CHANCE, "-2.70 points"),
        (Mean(0.25, 0.24, 0.26), TURN, "+0.250 ± 0.010 turns"),
        (Mean(0.0), TOTAL, "0"),
        (Mean(3e-5), CHANCE, "+0.003 points"),
        (Mean(1e-11), CHANCE, "+1e-09 points"),
        (Mean(0.0004, 0.0003, 0.0005), TURN, "+0.0004 ± 0.0001 turns"),
        (Mean(-0.0001, -0.0003, 0.0001), TURN, "+0.000 ± 0.001 turns"),
    ],
)
def test_a_real_gap_never_looks_like_none(gap, scale, words):
    assert gap_in_words(gap, scale, signed=True) == words


def test_a_smaller_gap_matters_to_a_rare_or_a_nearly_sure_goal():
    assert least_that_matters(CHANCE, 0.5) == pytest.approx(0.005)
    assert least_that_matters(CHANCE, 0.01) == pytest.approx(least_that_matters(CHANCE, 0.99), 1e-6)
    assert least_that_matters(CHANCE, 0.01) < 0.001
