from dataclasses import replace

import numpy as np

from pipeline.answers.figures import Z95
from pipeline.answers.ranking import DeckFigure, DeckRow, Metric, ranked, ranks_by

WON = Metric("won", "Won", "Speed", "share", "higher", "The games won.")


def row(value, margin=None, group="plain"):
    ends = () if margin is None else (value - margin, value + margin)
    return DeckRow(f"deck {value}", group, {} if value is None else {"won": DeckFigure(value, *ends)})


def ranks(rows, metric=WON):
    return [rank and str(rank) for rank in ranks_by(metric, rows)]


def test_a_deck_can_be_like_two_that_are_unlike_each_other():
    rows = [row(0.50, 0.02), row(0.53, 0.02), row(0.56, 0.02), row(0.9, 0.02)]
    assert ranks(rows) == ["3 to 4", "2 to 4", "2 to 3", "1"]
    assert ranks(rows, replace(WON, better="lower")) == ["1 to 2", "1 to 3", "2 to 3", "4"]


def test_exact_figures_tie_only_when_equal():
    assert ranks([row(0.3), row(0.1 + 0.2), row(0.3001)]) == ["2 to 3", "2 to 3", "1"]


def test_decks_are_ranked_within_their_group_and_those_without_the_figure_come_last():
    rows = [row(0.9, group="other"), row(None), row(0.2), row(0.4)]
    assert ranks(rows) == ["1", None, "2", "1"]
    assert [each for each, _ in ranked(WON, rows)] == [rows[3], rows[2], rows[1], rows[0]]


def test_the_best_of_many_near_equals_keeps_first_place_in_its_range():
    random = np.random.default_rng(0)
    draws = (0.5 + 0.01 * random.normal(size=(300, 40))).tolist()
    firsts = [ranks_by(WON, [row(value, 0.01 * Z95) for value in values])[0].best == 1 for values in draws]
    assert np.mean(firsts) >= 0.95
