"""Scenarios in which a given hand is dealt and a given choice is made, so that games can tell what it is worth."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import inf
from typing import NamedTuple

from pipeline.answers.naming import named_cards
from pipeline.engines.exact import NamedCard
from pipeline.engines.policy import Pilot
from pipeline.rules.builder import Builder, Sum
from pipeline.rules.question import MOST_IN_HAND
from pipeline.rules.scenario import KnownNames, NewHand, Redraw, Replace, Scenario, Swap
from pipeline.rules.thresholds import ALWAYS, NEVER, Rule, Source, Term, Threshold

_OUTWEIGHS = MOST_IN_HAND + 1  # a weight that no count of cards in hand reaches


class Forced(NamedTuple):
    scenario: Scenario
    pilot: Pilot | None

    def dealt(self, hand: Sequence[NamedCard]) -> "Forced":
        kinds = tuple(kind for kind, _ in hand)
        deal = replace(self.scenario.deal, hand=len(hand), starts_in_hand=kinds, redeal_until=ALWAYS)
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def dealt_anew(self, cards: int) -> "Forced":
        """Return it with a first hand that is any so many cards, as a redrawn one is."""
        deal = replace(self.scenario.deal, hand=cards, starts_in_hand=(), redeal_until=ALWAYS)
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def dealt_with(self, kinds: Collection[int], least: int, most: int) -> "Forced":
        """Return it with only those first hands that hold so many cards of these kinds."""
        deal, builder, held = self.scenario.deal, Builder(), Sum.of("hand", sorted(kinds))
        usual = builder.include(deal.redeal_until, lambda *_: None)
        parts = [usual, builder.at_least(held, least), builder.at_least(Sum() - held, -most)]
        deal = replace(deal, redeal_until=builder.rule(builder.all_of(parts)))
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def kept(self, hands: Sequence[NewHand], taken: int, under: Sequence[NamedCard]) -> "Forced":
        """Return it with the hand kept after `taken` redraws, and just these of its cards put under."""
        held, going = Counter(self.scenario.deal.starts_in_hand), Counter(kind for kind, _ in under)
        bottom = _past("hand", {kind: held[kind] - copies + 1 for kind, copies in going.items()})
        hands = [hand._replace(under=len(under)) for hand in hands[:taken]] or hands[:1]
        return self._with(Redraw(NEVER, False, tuple(hands), (bottom,), taken=taken))

    def decided(self, hands: Sequence[NewHand], taken: int, redraws: bool) -> "Forced":
        """Return it with the hand after `taken` redraws kept or redrawn. All else is left to the question."""
        rules, pilot = self.scenario.mulligan, self.pilot
        assert isinstance(rules, Redraw)
        hands = tuple(hands[: max(len(rules.hands), taken + 1)])
        if rules.best and pilot:
            worths = [*pilot.redraws, *[-inf] * (len(hands) + 1)]
            worths[taken] = inf if redraws else -inf
            pilot = replace(pilot, redraws=tuple(worths[: len(hands)]))
        builder = Builder()
        is_this_hand = builder.at_least(Sum() - Sum.of("mulligans", [0]), -taken)
        rule = builder.rule(builder.any_of([is_this_hand, builder.include(rules.rule, lambda *_: None)]))
        rules = replace(rules, rule=rule if redraws else NEVER, hands=hands, taken=taken)
        return Forced(replace(self.scenario, mulligan=rules), pilot)

    def throwing(self, kinds: Collection[int], keeping: Mapping[int, int] = {}) -> "Forced":
        """Return it with the cards of these kinds replaced or swapped, but for so many copies of those in `keeping`."""
        rules, most = self.scenario.mulligan, {kind: keeping.get(kind, 0) for kind in kinds}
        assert isinstance(rules, Replace | Swap)
        past = _past("kept", most) if isinstance(rules, Replace) else _past("hand", {k: n + 1 for k, n in most.items()})
        return self._with(replace(rules, rule=past, best=False))

    def knowing(self, hand: Sequence[NamedCard], thrown: Sequence[NamedCard]) -> "Forced":
        """Return it as swapping stands with this hand, once the cards `thrown` have been swapped away."""
        rules, copies = self.scenario.mulligan, Counter(named_cards(self.scenario))
        assert isinstance(rules, Swap)
        holders, seen = tuple(map(hand.index, hand)), [0] * len(self.scenario.kinds)
        on_offer = [slot == holders[slot] and card not in thrown for slot, card in enumerate(hand)]
        spares = tuple((copies[card] - hand.count(card)) * has for card, has in zip(hand, on_offer, strict=True))
        for card in {*hand, *thrown}:
            seen[card[0]] += copies[card]
        known = KnownNames(holders, spares, tuple(seen))
        return self._with(replace(rules, times=rules.times - len(thrown), known=known))

    def starting_with(self, kind: int) -> "Forced":
        """Return it with a card of this kind as the first Active Pokemon."""
        play = self.scenario.play
        assert play
        assert play.active
        play = replace(play, active=replace(play.active, matches=frozenset([kind])))
        return self._replace(scenario=replace(self.scenario, play=play))

    def _with(self, rules: Redraw | Replace | Swap) -> "Forced":
        return self._replace(scenario=replace(self.scenario, mulligan=rules))


def _past(source: Source, least: Mapping[int, int]) -> Rule:
    """Return the rule that holds of a card of these kinds while `source` has at least so many of its kind."""
    steps = [
        Threshold((Term("card", kind, _OUTWEIGHS), Term(source, kind, 1)), _OUTWEIGHS + copies)
        for kind, copies in least.items()
        if copies > (source == "hand")
    ]
    always = [Term("card", kind, 1) for kind, copies in least.items() if copies <= (source == "hand")]
    return Rule((*steps, Threshold((*always, *(Term("step", number, 1) for number in range(len(steps)))), 1)))
