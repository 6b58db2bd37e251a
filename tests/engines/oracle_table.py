"""Every way in which physical cards can fall. It shares no logic with the engines, and knows no shortcuts."""

from fractions import Fraction
from itertools import combinations, permutations

from tests.engines.oracle_rules import Copy, View, holds


class ImpossibleError(Exception):
    """The question has no answer."""


def evenly(outcomes):
    outcomes = list(outcomes)
    if not outcomes:
        raise ImpossibleError
    chance = Fraction(1, len(outcomes))
    return [(chance, outcome) for outcome in outcomes]


def without(cards, gone):
    return tuple(card for card in cards if card not in gone)


class Table:
    def __init__(self, case):
        self.ruleset, self.question, self.seat = case.ruleset, case.question, case.seat
        self.mulligan = case.ruleset.mulligan
        self.player = 1 if case.seat == "first" else 2
        self.last_turn = case.question.turns - (case.question.coin and self.player == 2)
        named = [card for card in case.deck.cards for _ in range(card.count)]
        self.cards = (
            *(Copy(c.name, c.tags, c.cost, c.provides, self._number(c.cost)) for c in named),
            *(Copy(f"blank {n // case.deck.blank_copies}") for n in range(case.deck.blanks)),
        )

    def _number(self, cost):
        return cost and cost.number + (len(cost.symbols) if self.ruleset.payment == "mana" else 0)

    def asks(self, rule, hand, **seen):
        return holds(rule, View(hand, self.player, self.ruleset.payment, **seen))

    def goal_of_hand(self, hand, **seen):
        return any(self.asks(self.question.goal, hand, current=card, **seen) for card in hand or [None])

    def hit_at_once(self, hand):
        return self.question.from_turn == -1 and self.goal_of_hand(hand)

    def first_hands(self):
        hands = permutations(self.cards, self.ruleset.hand[self.seat])
        return evenly(hand for hand in hands if self.asks(self.ruleset.redeal_until or "True", hand))

    def swaps(self, hand, slot, out):
        """Gives (chance, hand, cards that may not be offered) after one swap; nothing if there is no card to offer."""

        def namesakes(card):
            return {other for other in self.cards if other.name == card.name}

        out = out | (namesakes(hand[slot]) if self.mulligan.bars == "thrown" else {hand[slot]})
        pool = without(self.cards, {*hand, *out})
        for new in pool:
            barred = out | namesakes(new) if self.mulligan.bars == "offered" else out
            yield Fraction(1, len(pool)), (*hand[:slot], new, *hand[slot + 1 :]), barred

    def replacements(self, hand, kept):
        return evenly(kept + new for new in combinations(without(self.cards, hand), len(hand) - len(kept)))

    def redraws(self, taken):
        """The hands of redraw number `taken`, before any card goes under."""
        size = self.mulligan.hands[taken - 1] if self.mulligan.hands else self.ruleset.hand[self.seat]
        hands, promise = list(combinations(self.cards, size)), self.mulligan.guarantee
        if not promise:
            return evenly(hands)
        return [
            (share * chance, hand)
            for share, count in evenly(promise.counts)
            for chance, hand in evenly(h for h in hands if sum(promise.tag in c.tags for c in h) == count)
        ]

    def games(self, hand, under=(), mulligans=0):
        """Gives (chance, first turn from 0 on which the goal holds or None, whether `given` holds)."""
        pile = self.cards if self.mulligan.draws_from == "full_deck" else without(self.cards, hand + under)
        skips = self.player == 1 and not self.ruleset.first_draws
        needed = self.ruleset.prizes + max(0, self.last_turn - skips)
        for chance, top in evenly(permutations(pile, min(needed, len(pile)))):
            library = [*top, *under]
            prizes = tuple(library.pop(0) for _ in range(self.ruleset.prizes))
            held, arrivals, hit = hand, (hand,), None
            seen = {"mulligans": mulligans, "prizes": prizes, "turn": 0}
            if self.question.from_turn <= 0 and self.goal_of_hand(hand, **seen):
                hit = 0
            for turn in range(1, self.last_turn + 1):
                drawn = (library.pop(0),) if library and not (turn == 1 and skips) else ()
                held, arrivals = held + drawn, (*arrivals, drawn)
                seen |= {"turn": turn, "arrivals": arrivals, "current": drawn[0] if drawn else None}
                if hit is None and turn >= self.question.from_turn and self.asks(self.question.goal, held, **seen):
                    hit = turn
            yield chance, hit, self.asks(self.question.given or "True", held, **seen)
