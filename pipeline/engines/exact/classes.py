"""A goal that tells many cards apart, after a mulligan that tells only a few classes apart, such as lands and the rest.

Nothing but the goal looks inside a class. So however the hand came about, its cards of each class are a random few of
that class. The game is solved for the classes alone, and the goal's chance is taken for each such hand.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import comb

from pipeline.engines.exact.budget import Budget
from pipeline.engines.exact.cards_seen import Hands, hands_of, odds_by_hand, only_grows
from pipeline.engines.exact.merging import every_rule
from pipeline.rules.rewrite import group, regrouped
from pipeline.rules.scenario import Kind, Query, Redraw, Scenario, Swap
from pipeline.rules.thresholds import Number, Term, Threshold

_MOST_HANDS = 1500  # past that, following the hand up to the goal's caps is the shorter way
_MOST_CLASSES = 3  # of those that the goal reads


def _has_growing_goal(scenario: Scenario) -> bool:
    """Say whether the hand only grows once it is kept, so that "by this turn" equals "on this turn"."""
    deal, goals = scenario.deal, scenario.query.goals
    if scenario.play or deal.start or deal.starts_in_hand or deal.draws_from_full_deck or scenario.turns[0] < 0:
        return False
    return len(set(goals)) == 1 and only_grows(goals[0])


class Classes:
    """The groups of kinds that a scenario's mulligan cannot tell apart."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        rules = every_rule((scenario.mulligan, scenario.deal.redeal_until, scenario.query.given))
        self._groups = group(rules, [kind.guaranteed for kind in scenario.kinds])
        read = {term.which for term in scenario.query.goals[0].terms() if term.source == "hand"}
        # Those that the goal reads come first, so that many goals share one game.
        self._groups.sort(key=read.isdisjoint)
        self._read = sum(not read.isdisjoint(kinds) for kinds in self._groups)
        self._most = min(scenario.most_dealt + scenario.deal.draws_by(scenario.last_turn), scenario.size)

    @classmethod
    def of(cls, scenario: Scenario) -> "Classes | None":
        """Return the classes, or None where they give a wrong answer or save nothing.

        A swap bars names, so it looks inside a class.
        """
        if scenario.uses_policy or isinstance(scenario.mulligan, Swap) or not _has_growing_goal(scenario):
            return None
        classes = cls(scenario)
        few = 0 < classes._read <= _MOST_CLASSES and comb(classes._most + classes._read, classes._read) <= _MOST_HANDS
        return classes if few and len(classes._groups) < len(scenario.kinds) else None

    def game(self) -> Scenario:
        """Return the scenario with one kind for each class, and with the hand's place among `Hands` as its measure."""
        scenario, groups = self._scenario, self._groups
        counts, mulligan = scenario.counts, scenario.mulligan
        kinds = [
            Kind(sum(counts[kind] for kind in members), (), guaranteed=scenario.kinds[members[0]].guaranteed)
            for members in groups
        ]
        if isinstance(mulligan, Redraw):
            mulligan = replace(mulligan, bottom=tuple(regrouped(rule, groups) for rule in mulligan.bottom))
        mulligan = mulligan and replace(mulligan, rule=regrouped(mulligan.rule, groups))
        deal = replace(scenario.deal, redeal_until=regrouped(scenario.deal.redeal_until, groups))
        terms = tuple(Term("hand", each, int(digit)) for each, digit in enumerate(self._hands().digits))
        place = Number((Threshold(terms, 0),))
        query = Query(scenario.turns, (), (place,) * len(scenario.turns), given=regrouped(scenario.query.given, groups))
        return Scenario("", "", "first", tuple(kinds), deal, mulligan, query)

    def odds(self, hands_by_turn: Sequence[dict[int, float]], budget: Budget) -> list[float]:
        """Return the goal's odds by turn, from the distributions of hands that solving `game` gave."""
        scenario, hands = self._scenario, self._hands()
        classes = {kind: number for number, members in enumerate(self._groups) for kind in members}
        by_kind = [classes[kind] for kind in range(len(scenario.kinds))]
        odds = odds_by_hand(scenario.counts, by_kind, hands, scenario.query.goals[0], budget)
        at_place = dict(zip(hands.places.tolist(), odds.tolist(), strict=True))
        return [sum(chance * at_place[place] for place, chance in turn.items()) for turn in hands_by_turn]

    def _hands(self) -> Hands:
        return hands_of(self._read, self._most)
