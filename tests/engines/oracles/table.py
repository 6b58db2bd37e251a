"""Every way in which physical cards can fall. It shares no logic with the engines, and knows no shortcuts."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from typing import NamedTuple

from tests.engines.oracles.cards import Abilities, Copy, face
from tests.engines.oracles.costs import COLOURS, Cost
from tests.engines.oracles.rules import View, holds, value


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


class Opening(NamedTuple):
    """Where the cards are when the mulligan is over, or at the start. All others are shuffled."""

    hand: tuple
    under: tuple = ()
    mulligans: int = 0
    played: tuple = ()
    graveyard: tuple = ()
    exile: tuple = ()
    top: tuple = ()

    @property
    def placed(self):
        return self.hand + self.under + self.played + self.graveyard + self.exile + self.top


class Table:
    def __init__(self, case, redeals=0):
        self.ruleset, self.question, self.seat, self.redeals = case.ruleset, case.question, case.seat, redeals
        self.mulligan, self.start = case.ruleset.mulligan, case.question.start
        self.playing = case.question.play is not None
        self.player = 1 if case.seat == "first" else 2
        self.begins = self.start.turn if self.start else 0
        self.last_turn = case.question.turns - (case.question.coin and self.player == 2)
        self.turns = range(max(case.question.from_turn, self.begins if self.start else -1), self.last_turn + 1)
        self.prizes = self.ruleset.prizes if not self.start or self.start.prizes is None else self.start.prizes
        life = self.ruleset.play.life or 0
        self.life = life if not self.start or self.start.life is None else self.start.life
        self.opponents = (life,) * self.ruleset.play.opponents
        self._unpack(case.deck)
        # Games that differ only in a tally that no rule reads can go on as one.
        texts = self.question, [getattr(card, "keys", None) for card in case.deck.side + case.deck.cards]
        self.counts_draws = self.playing and "drawn(" in repr(texts)

    def _unpack(self, deck):
        def copies(cards):
            return tuple(replace(self.named[card.name]) for card in cards for _ in range(card.count))

        def read(card):
            assert hasattr(card, "keys") or not (self.playing and card.effects), "the oracle needs the written keys"
            return face(self.ruleset, card.name, card.tags, card.cost, card.provides, getattr(card, "keys", {}))

        self.named = {card.name: read(card) for card in deck.side + deck.cards}
        blanks = (Copy(f"blank {n // deck.blank_copies}", blank=True) for n in range(deck.blanks))
        self.cards = (*copies(deck.cards), *blanks)
        self.commanders = copies(deck.commanders)
        self.side = copies(card for card in deck.side if card.zone in ("sideboard", "market", "extra"))
        self.leftmost = tuple(card for name in deck.starts_in_hand for card in self.cards if card.name == name)
        self.coin = ()
        if self.playing and (coin := self.ruleset.play.coin):
            self.named[coin.name] = Copy(coin.name, abilities=Abilities.read({"does": coin.does}), spent=True)
            self.coin = (self.named[coin.name],)

    def cost(self, text):
        return Cost.parse(text) if set(text) <= set(f"0123456789{{/}}C{COLOURS}") else self.named[text].cost

    def asks(self, rule, hand, **seen):
        return holds(rule, View(self, hand, **seen))

    def reads(self, hand, candidates, **seen):
        """The goal or the measure, with the best of the candidates as the current card."""
        read = value if self.question.measure else holds
        return max(read(self.question.asked, View(self, hand, current=card, **seen)) for card in candidates or [None])

    def hit_at_once(self, hand):
        return -1 in self.turns and self.reads(hand, hand)

    def deals(self):
        """Every first hand, before any is dealt again."""
        drawn = self.ruleset.hand[self.seat] - len(self.leftmost)
        if drawn < 0:
            raise ImpossibleError
        return [self.leftmost + rest for rest in permutations(without(self.cards, self.leftmost), drawn)]

    def first_hands(self):
        return evenly(hand for hand in self.deals() if self.asks(self.ruleset.redeal_until or "True", hand))

    def midgame(self):
        """The opening that `start` describes."""
        left = [*self.commanders, *self.cards, *self.coin]

        def take(name):
            card = next(card for card in left if card.name == name or (card.blank and name == "blank"))
            left.remove(card)
            return card

        places = {place: getattr(self.start, place) for place in ("hand", "played", "exile", "top", "under")}
        places["graveyard"] = self.start.gone
        opening = Opening(**{place: tuple(map(take, names)) for place, names in places.items()})
        if len(self.middle(opening)) < self.prizes:
            raise ImpossibleError
        return opening

    def middle(self, opening):
        return without(self.cards, opening.placed)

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
        under = without(hand, kept) if self.mulligan.goes_under else ()
        drawn = combinations(without(self.cards, hand), len(hand) - len(kept))
        return evenly(Opening(kept + new, under) for new in drawn)

    def redraws(self, taken, old_hand):
        """The hands of redraw number `taken`, before any card goes under."""
        size = self.mulligan.hands[taken - 1] if self.mulligan.hands else self.ruleset.hand[self.seat]
        hands, promise = list(combinations(without(self.cards, old_hand), size)), self.mulligan.guarantee
        if not promise:
            return evenly(hands)
        return [
            (share * chance, hand)
            for share, count in evenly(promise.counts)
            for chance, hand in evenly(h for h in hands if sum(promise.tag in c.tags for c in h) == count)
        ]

    def set_aside(self, hand):
        return frozenset(hand if self.mulligan.sets_aside else ())

    def draws(self, turn, held):
        """How many cards a turn draws, with so many in hand."""
        if turn == 1 and not (self.ruleset.first_draws if self.player == 1 else self.ruleset.second_draws):
            return 0
        return max(0, self.ruleset.draws_up_to - held) if self.ruleset.draws_up_to else self.ruleset.draws
