"""When a simulated count agrees with known odds.

Each comparison is an exact two-sided binomial test at 1e-8. These tests make fewer than 10,000 comparisons, so a sound
simulator with a new random stream fails any of them less than once in 10,000 runs (Bonferroni). With 200,000 games,
odds that are wrong by 0.01 all but never pass, and odds of 0 or 1 must be met exactly.
"""

import numpy as np
from scipy.stats import binom

from pipeline.engines.simulate import Dealer

FALSE_ALARM = 1e-8
TRIALS = 200_000


def plausible(hits, games, odds):
    hits, odds = np.array(hits), np.array(odds, float)
    assert hits.shape == odds.shape
    return bool(np.all(2 * np.minimum(binom.cdf(hits, games, odds), binom.sf(hits - 1, games, odds)) >= FALSE_ALARM))


def assert_simulates(case, odds, given=1, trials=TRIALS):
    """`odds` are those of the last few turns, or of all."""
    counts = case.dealer().deal(trials)
    assert plausible(counts.games, trials, given), f"{case}\ngiven: {counts.games} of {trials}, not {float(given)}"
    hits = counts.hits[-len(odds) :]
    assert plausible(hits, counts.games, odds), f"{case}\n{np.divide(hits, counts.games)}, not {np.array(odds, float)}"


def assert_deals(case, answer, on_turn=False, trials=TRIALS):
    """All that the simulator counts, against the answer of the oracle or the exact engine."""
    counts = Dealer(case.scenario(on_turn=on_turn), getattr(answer, "policy", None)).deal(trials)

    def check(what, hits, games, odds):
        shares = np.divide(hits, max(1, games))
        assert plausible(hits, games, np.clip(odds, 0, 1)), f"{case}\n{what}: {shares}, not {np.array(odds, float)}"

    check("given", counts.games, trials, answer.given_probability)
    check("by turn", counts.hits, counts.games, answer.probabilities)
    if on_turn:
        check("on each turn", counts.on_turn, counts.games, answer.on_turn)
    for dealt, chances in zip(counts.values, answer.distributions, strict=True):
        values = sorted({*dealt, *chances})
        check(values, [dealt.get(v, 0) for v in values], counts.games, [chances.get(v, 0) for v in values])
    return counts
