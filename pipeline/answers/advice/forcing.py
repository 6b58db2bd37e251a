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
    """A scenario with its pilot. Each method returns a copy in which one more thing is forced."""

    scenario: Scenario
    pilot: Pilot | None

    def dealt(self, hand: Sequence[NamedCard]) -> "Forced":
        """Return a copy that always deals this first hand."""
        kinds = tuple(kind for kind, _ in hand)
        deal = replace(self.scenario.deal, hand=len(hand), starts_in_hand=kinds, redeal_until=ALWAYS)
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def dealt_anew(self, cards: int) -> "Forced":
        """Return a copy whose first hand is any `cards` cards, as a redrawn hand is."""
        deal = replace(self.scenario.deal, hand=cards, starts_in_hand=(), redeal_until=ALWAYS)
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def dealt_with(self, kinds: Collection[int], least: int, most: int) -> "Forced":
        """Return a copy that deals only first hands with from `least` to `most` cards of these kinds."""
        deal, builder, held = self.scenario.deal, Builder(), Sum.of("hand", sorted(kinds))
        usual = builder.include(deal.redeal_until, lambda *_: None)
        parts = [usual, builder.at_least(held, least), builder.at_least(Sum() - held, -most)]
        deal = replace(deal, redeal_until=builder.rule(builder.all_of(parts)))
        return self._replace(scenario=replace(self.scenario, deal=deal))

    def kept(self, hands: Sequence[NewHand], taken: int, under: Sequence[NamedCard]) -> "Forced":
        """Return a copy that keeps the hand after `taken` redraws, and puts just these cards under the deck."""
        held, going = Counter(self.scenario.deal.starts_in_hand), Counter(kind for kind, _ in under)
        bottom = _surplus_rule("hand", {kind: held[kind] - copies + 1 for kind, copies in going.items()})
        hands = [hand._replace(under=len(under)) for hand in hands[:taken]] or hands[:1]
        return self._with_mulligan(Redraw(NEVER, False, tuple(hands), (bottom,), taken=taken))

    def decided(self, hands: Sequence[NewHand], taken: int, redraws: bool) -> "Forced":
        """Return a copy that keeps or redraws the hand after `taken` redraws, and leaves the rest to the question."""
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
        """Return a copy that replaces or swaps all cards of these kinds, except for the copies in `keeping`."""
        rules, most = self.scenario.mulligan, {kind: keeping.get(kind, 0) for kind in kinds}
        assert isinstance(rules, Replace | Swap)
        past = (
            _surplus_rule("kept", most)
            if isinstance(rules, Replace)
            else _surplus_rule("hand", {k: n + 1 for k, n in most.items()})
        )
        return self._with_mulligan(replace(rules, rule=past, best=False))

    def after_swaps(self, hand: Sequence[NamedCard], thrown: Sequence[NamedCard]) -> "Forced":
        """Return a copy that resumes swapping with this hand, after the cards `thrown` were swapped away."""
        rules, copies = self.scenario.mulligan, Counter(named_cards(self.scenario))
        assert isinstance(rules, Swap)
        holders, seen = tuple(map(hand.index, hand)), [0] * len(self.scenario.kinds)
        on_offer = [slot == holders[slot] and card not in thrown for slot, card in enumerate(hand)]
        spares = tuple((copies[card] - hand.count(card)) * has for card, has in zip(hand, on_offer, strict=True))
        for card in {*hand, *thrown}:
            seen[card[0]] += copies[card]
        known = KnownNames(holders, spares, tuple(seen))
        return self._with_mulligan(replace(rules, times=rules.times - len(thrown), known=known))

    def starting_with(self, kind: int) -> "Forced":
        """Return a copy that starts with a card of this kind as the Active Pokemon."""
        play = self.scenario.play
        assert play
        assert play.active
        play = replace(play, active=replace(play.active, matches=frozenset([kind])))
        return self._replace(scenario=replace(self.scenario, play=play))

    def _with_mulligan(self, rules: Redraw | Replace | Swap) -> "Forced":
        return self._replace(scenario=replace(self.scenario, mulligan=rules))


def _surplus_rule(source: Source, least: Mapping[int, int]) -> Rule:
    """Return a rule that matches a card of these kinds while `source` holds at least `least` copies of its kind."""
    steps = [
        Threshold((Term("card", kind, _OUTWEIGHS), Term(source, kind, 1)), _OUTWEIGHS + copies)
        for kind, copies in least.items()
        if copies > (source == "hand")
    ]
    always = [Term("card", kind, 1) for kind, copies in least.items() if copies <= (source == "hand")]
    return Rule((*steps, Threshold((*always, *(Term("step", number, 1) for number in range(len(steps)))), 1)))
