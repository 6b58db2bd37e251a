"""Both engines against the oracle, on any case."""

from contextlib import suppress
from math import log, sqrt

import pytest

from pipeline.engines.exact import MOST_STATES, OutOfReach, solve
from pipeline.errors import InputError
from tests.engines.agreement import FALSE_ALARM, assert_deals
from tests.engines.oracles.best import best_odds
from tests.engines.oracles.odds import Answer, answer
from tests.engines.oracles.table import ImpossibleError

TRIALS = 50_000


def by_oracle(case):
    """The whole answer, or under `best` the one number that is fixed. None if there is no answer."""
    try:
        return best_odds(case) if case.is_best else answer(case)
    except ImpossibleError:
        return None


def means(found):
    return [sum(value * chance for value, chance in chances.items()) for chances in found.distributions]


def score(found):
    """What `best` makes highest."""
    return sum(means(found)) if found.distributions else found.probabilities[-1]


def is_in_doubt(expected):
    """An answer that is the same in every game tests little."""
    if not isinstance(expected, Answer):
        return expected is not None and expected % 1 != 0
    return any(0 < p < 1 for p in expected.on_turn) or any(len(chances) > 1 for chances in expected.distributions)


def check_exact(case, expected, most_states=MOST_STATES):
    if expected is None:
        with pytest.raises(InputError):
            case.exact()
        return
    for on_turn, found in _solutions(case, most_states):
        if case.is_best:
            _same(case, "the best", score(found), expected)
            continue
        _same(case, "given", found.given_probability, expected.given_probability)
        _same(case, "by turn", found.probabilities, expected.probabilities)
        _same(case, "on each turn", found.on_turn, expected.on_turn if on_turn else ())
        for chances, due in zip(found.distributions, expected.distributions, strict=True):
            values = sorted({*chances, *due})
            _same(case, values, [chances.get(value, 0) for value in values], [due[value] for value in values])


def check_exact_if_in_reach(case, expected):
    """Gives whether it is."""
    try:
        check_exact(case, expected, 100_000)
    except OutOfReach:
        return False
    return True


def _solutions(case, most_states=MOST_STATES):
    """Asked for less, an engine may take shortcuts, so a goal is asked with and without its odds on each turn."""
    yield False, solve(case.scenario(), most_states)
    # The oracle's best game ends at its hit, and may be far smaller than one that goes on.
    with suppress(*[OutOfReach] * case.is_best):
        if case.question.goal:
            yield True, solve(case.scenario(on_turn=True), min(20_000, most_states) if case.is_best else most_states)


def _same(case, what, found, due):
    due = [float(number) for number in due] if isinstance(due, list | tuple) else float(due)
    assert found == pytest.approx(due, rel=1e-11, abs=1e-11), f"{case}\n{what}: exact gives {found}, not {due}"


def check_simulator(case, expected, trials=TRIALS):
    """Under `best` the exact engine says what to expect, since only its policy fixes the earlier turns."""
    ways = [(on_turn, expected) for on_turn in {False, bool(case.question.goal)}]
    for on_turn, due in _solutions(case) if case.is_best else ways:
        counts = assert_deals(case, due, on_turn, trials)
    if getattr(due, "totals", None) and counts.games:
        # The interval of a total rests on the sum of its squares. Hoeffding's bound says how far that can stray.
        squares = [total**2 for total in due.totals]
        mean = sum(total**2 * chance for total, chance in due.totals.items())
        room = (max(squares) - min(squares)) * sqrt(log(2 / FALSE_ALARM) / (2 * counts.games))
        assert abs(counts.squares / counts.games - mean) <= room + 1e-9 * mean, f"{case}\nthe squares of the totals"
