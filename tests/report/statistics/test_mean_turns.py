import pytest

from pipeline.answers.figures import Z95
from pipeline.report.statistics.mean_turns import mean_turns
from pipeline.report.statistics.measures import measures_of
from pipeline.report.statistics.odds import answers_of, odds_by_turn
from pipeline.report.sweep_ranking import ranking_of
from pipeline.store import Results
from tests.report.synthetic import Made, write_results

ODDS = (0.1, 0.5, 0.8)  # The goal is first met on turns 0, 1, 2 and "3" in 10%, 40%, 30% and 20% of games.
MEAN, SD = 1.6, 0.84**0.5


def test_the_mean_turn_is_exact_or_has_the_interval_of_its_games_and_pilots(tmp_path):
    grid = [Made(ODDS), Made(ODDS, exact="unsolved"), Made(ODDS, exact="unsolved", pilot_gaps=(-0.05, 0, 0.05)), Made()]
    results = Results(write_results(tmp_path, grid, trials=[30_000], iterations=3, pilots=3))
    exact, dealt, played, too_short = map(mean_turns(results, odds_by_turn(results)).get, ["s0", "s1", "s2", "s3"])
    assert (exact, too_short) == ((pytest.approx(MEAN), None, None), None)
    assert dealt.value == pytest.approx(MEAN, abs=0.02)
    assert dealt.high - dealt.value == pytest.approx(Z95 * SD / 300, rel=0.02)
    assert played.low < MEAN - 0.15 < MEAN + 0.15 < played.high


@pytest.mark.parametrize(("last", "leading"), [(0.99, "mean turn of find"), (0.8, "find by turn 2")])
def test_the_mean_turn_leads_where_nearly_every_game_meets_the_goal(tmp_path, last, leading):
    grid = [Made((0.6, 0.7, last - 0.01), deck="early"), Made((0, 0.1, last), deck="late")]
    results = Results(write_results(tmp_path, grid, trials=[]))
    turns = odds_by_turn(results)
    ranking = ranking_of(results, answers_of(results.scenarios(), turns, measures_of(results).totals), turns)
    assert ranking.metrics[0].heading == leading
    assert ranking.ranks().rows() == [(0, 2, 2, 2), (1, 1, 1, 2)]  # These stay the ranks of the answers themselves.
