"""A measure's mean and the chance of each value, from either engine's figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pipeline.answers.evaluate import Evaluation
from pipeline.answers.figures import Mean
from pipeline.rules.scenario import Scenario


@dataclass(frozen=True)
class Measured:
    means: list[Mean]  # by turn
    distributions: list[dict[int, float]]
    total: Mean


def measured(found: Evaluation, seats: Sequence[Scenario]) -> Measured:
    """Return the measure's figures by turn. `seats` are the scenarios that were evaluated."""
    if not (counts := found.counts):
        assert found.exact
        chances = [dict(sorted(each.items())) for each in found.exact.distributions]
        means = [Mean(float(sum(value * chance for value, chance in each.items()))) for each in chances]
        return Measured(means, chances, Mean(sum(each.mean for each in means)))
    games, turns = counts.games, len(counts.values)
    least, most = min(seat.query.values[0] for seat in seats), max(seat.query.values[-1] for seat in seats)
    total = sum(_moment(values, 1) for values in counts.values)
    return Measured(
        [Mean.of_games(games, _moment(values, 1), _moment(values, 2), least, most) for values in counts.values],
        [{value: hits / games for value, hits in sorted(values.items())} for values in counts.values],
        Mean.of_games(games, total, counts.squares, least * turns, most * turns),
    )


def _moment(games_by_value: Mapping[int, int], power: int) -> int:
    return sum(value**power * games for value, games in games_by_value.items())
