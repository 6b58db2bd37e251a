"""When to redraw and what to put under, where it does not matter in which order the later cards come."""

from collections import defaultdict
from math import comb

import numpy as np

from pipeline.engines.exact.best.draws import Draws
from pipeline.engines.exact.best.redraw_tables import RedrawTables, deals_of
from pipeline.engines.exact.best.tables import REDRAW, cancels_little, net
from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.cards_seen import only_grows
from pipeline.engines.exact.game import ExactOdds, rising
from pipeline.engines.exact.states import Chances
from pipeline.rules.rewrite import fixed
from pipeline.rules.scenario import Scenario
from pipeline.rules.thresholds import NEVER, Rule


class BestRedraw(RedrawTables):
    @staticmethod
    def fits(scenario: Scenario) -> bool:
        deal = scenario.deal
        if not RedrawTables.fits(scenario) or deal.draws_up_to or deal.draws_from_full_deck:
            return False
        return all(
            cancels_little(scenario.size - cards, under, deal.draws_by(scenario.last_turn))
            and _order_cannot_matter(scenario, _asked(scenario, taken))
            for taken, (cards, under) in enumerate(deals_of(scenario))
        )

    def __init__(self, scenario: Scenario, most_states: int) -> None:
        super().__init__(scenario, Budget(most_states))
        self._asked = [_asked(scenario, taken) for taken in range(len(self.deals))]
        most = self.hands.most + scenario.deal.draws_by(scenario.last_turn)
        rules = list(dict.fromkeys(rule for asked in self._asked for rule in asked.values()))
        self._draws = Draws(self.hands, scenario.counts, rules, most, self.budget)
        self.choose_from_the_last()

    def worth(self, taken: int) -> Chances:
        asked, worth = list(self._asked[taken].items()), np.zeros(len(self.hands))
        for turn, rule in asked if self.scenario.query.measures else asked[-1:]:
            seen, factors = self._factors(taken, turn)
            worth += factors * self._draws.means(rule, seen)
        return worth

    def _factors(self, taken: int, turn: int) -> tuple[int, Chances]:
        """Return the cards in hand on a turn, and each hand's ways to grow to that size as a share of all the draws."""
        (size, under), deck, draws = self.deals[taken], self.scenario.size, self.scenario.deal.draws_by(turn)
        seen, factors = size - under + draws, np.zeros(len(self.hands))
        for held in range(size - under, min(size, seen) + 1):
            factors[self.hands.of_size[held]] = comb(deck - held, seen - held) / comb(deck - size, draws)
        return seen, factors

    def odds(self) -> ExactOdds:
        if self.scenario.query.measures:
            return ExactOdds((), policy=self.policy(), distributions=self._distributions())
        kept, held = map(np.array, zip(*(self._held(*each) for each in self.reached()), strict=True))

        def shares(met: Chances) -> tuple[float, ...]:
            missed = net(kept[:, None], met).sum(axis=0)
            return tuple((met.sum(axis=0) / (met.sum(axis=0) + missed)).tolist())

        # The turn on which the goal is asked may depend on the mulligans, so each number of them has its own hits.
        by_then = rising(shares(np.maximum.accumulate(held, axis=1)))
        return ExactOdds(by_then, policy=self.policy(), on_turn=shares(held) if self.scenario.query.on_turn else ())

    def _held(self, taken: int, chances: Chances) -> tuple[float, list[float]]:
        """Return the chance that a hand is kept here, and by turn the chance that the goal holds as well."""
        terms, held = self.terms(taken, chances), dict.fromkeys(self.scenario.turns, 0.0)
        for turn, rule in self._asked[taken].items():
            seen, factors = self._factors(taken, turn)
            held[turn] = float(net(*np.einsum("ij,j->i", terms, factors * self._draws.means(rule, seen))))
        return float(chances[self.chosen[taken] != REDRAW].sum()), list(held.values())

    def _distributions(self) -> tuple[dict[int, float], ...]:
        by_turn: dict[int, dict[int, float]] = {turn: defaultdict(float) for turn in self.scenario.turns}
        for taken, chances in self.reached():
            terms = self.terms(taken, chances)
            for turn, rule in self._asked[taken].items():
                seen, factors = self._factors(taken, turn)
                values, sums = self._draws.spread(rule, seen, terms * factors)
                for value, chance in zip(values, net(*sums).tolist(), strict=True):
                    by_turn[turn][value] += chance
        return tuple({v: min(each[v], 1.0) for v in sorted(each) if each[v]} for each in by_turn.values())


def _asked(scenario: Scenario, taken: int) -> dict[int, Rule]:
    """Return each turn's rule after `taken` mulligans. A turn on which the goal cannot hold is left out."""
    rules = {rule: fixed(rule, mulligans=taken) for rule in set(scenario.query.asked)}
    by_turn = zip(scenario.turns, map(rules.__getitem__, scenario.query.asked), strict=True)
    return {turn: rule for turn, rule in by_turn if scenario.query.measures or rule != NEVER}


def _order_cannot_matter(scenario: Scenario, asked: dict[int, Rule]) -> bool:
    """Say whether the order of the draws cannot change the answer.

    That is so for a measure, a goal for one turn, and a goal that cannot be lost again, if they read only the hand.
    """
    rules = set(asked.values())
    if any(term.source not in ("hand", "step") for rule in rules for term in rule.terms()):
        return False
    return bool(scenario.query.measures) or len(asked) < 2 or (len(rules) == 1 and only_grows(*rules))
