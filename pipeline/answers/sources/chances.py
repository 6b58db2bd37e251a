"""The exact chance of a colour on a turn going first, given enough lands, after Frank Karsten's mulligans.

His mulligans look only at the number of lands. So the lands that a player has seen are a fair sample of the deck's
lands, and the other cards of its other cards, and the chance is a short sum over how many of each were seen.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import comb, floor
from typing import NamedTuple

from pipeline.answers.sources.conditions import holds_for_count
from pipeline.language.nodes import Written
from pipeline.language.parser import parse
from pipeline.rules.ruleset import Ruleset

_LANDS_AIMED_AT = 3
_MOST_UNDER = 3  # a hand that puts this many cards under the deck is always kept


class SourceCount(NamedTuple):
    """The sources of one colour. A card that helps only in part is a fraction of one."""

    lands: float = 0.0
    twice: int = 0  # of those lands, the ones that give the colour twice
    others: float = 0.0

    @property
    def total(self) -> float:
        return self.lands + self.others


class _Hand(NamedTuple):
    cards: int  # as dealt
    lands: int
    lands_kept: int


class _Seen(NamedTuple):
    lands: int
    others: int
    # Where so many lands went under the deck that the hand cannot hold all the symbols: the lands dealt, and kept.
    cut: tuple[int, int] | None


class Chances:
    """The chances of a colour for one size of deck and one number of lands."""

    def __init__(self, size: int, lands: int, ruleset: Ruleset) -> None:
        self.size, self.lands, self._ruleset = size, lands, ruleset
        self._hands = list(self._kept_hands())
        self.of = cache(self._chance)
        self._seen, self._among_lands = cache(self._seen_by), cache(self._lands_giving)

    def cards_seen(self, turn: int) -> int:
        return min(self.size, self._ruleset.hand.first + sum(self._ruleset.draws_by_turn("first", turn)))

    def _chance(self, count: SourceCount, symbols: int, turn: int) -> float:
        """Return the chance of this many symbols, in the games that have had a land for every turn."""
        missed = 0.0
        for seen, chance in self._seen(turn, symbols).items():
            by_lands = self._among_lands(seen.lands, seen.cut, count.lands, count.twice, symbols)
            by_others = _among(self.size - self.lands, count.others, seen.others, symbols)
            missed += chance * sum(each * sum(by_others[: symbols - given]) for given, each in enumerate(by_lands))
        return max(round(1 - missed, 12), 0.0)

    def _lands_giving(self, seen: int, cut: tuple[int, int] | None, good: float, twice: int, most: int) -> list[float]:
        """Return the chance that the lands give each number of symbols below `most`."""
        chances = [0.0] * most
        for whole, share in _as_mixture(min(good, self.lands)):
            if cut:  # lands of other colours go under first
                dealt, kept = cut
                for held in range(min(dealt, whole) + 1):
                    chance = share * _hypergeometric(self.lands, whole, dealt, held)
                    for given in range(min(held, kept), most) if chance else ():
                        drawn = given - min(held, kept)
                        chances[given] += chance * _hypergeometric(
                            self.lands - dealt, whole - held, seen - dealt, drawn
                        )
                continue
            doubles = min(twice, whole)
            for pairs in range(min(doubles, seen, (most - 1) // 2) + 1):
                chance = share * _hypergeometric(self.lands, doubles, seen, pairs)
                for singles in range(most - 2 * pairs) if chance else ():
                    rest = _hypergeometric(self.lands - doubles, whole - doubles, seen - pairs, singles)
                    chances[2 * pairs + singles] += chance * rest
        return chances

    def _seen_by(self, turn: int, symbols: int) -> dict[_Seen, float]:
        """Return the chance of each number of lands and other cards seen by this turn, given a land for every turn."""
        draws = self.cards_seen(turn) - self.cards_seen(0)
        games: list[tuple[int, _Seen, float]] = []
        for hand, chance in self._hands:
            left = self.size - hand.cards
            cut = (hand.lands, hand.lands_kept) if hand.lands_kept < min(hand.lands, symbols) else None
            for drawn in range((cards := min(draws, left)) + 1):
                seen = _Seen(hand.lands + drawn, hand.cards - hand.lands + cards - drawn, cut)
                if both := chance * _hypergeometric(left, self.lands - hand.lands, cards, drawn):
                    games.append((hand.lands_kept + drawn, seen, both))
        enough = min(turn, max(lands for lands, _, _ in games))
        total = sum(chance for lands, _, chance in games if lands >= enough)
        chances: dict[_Seen, float] = defaultdict(float)
        for lands, seen, chance in games:
            if lands >= enough:
                chances[seen] += chance / total
        return chances

    def _kept_hands(self) -> Iterator[tuple[_Hand, float]]:
        """Yield each hand that is kept, with its chance."""
        ruleset, reached = self._ruleset, 1.0
        deals = [(ruleset.hand.first, 0), *ruleset.redraws("first")]
        guarantee = ruleset.mulligan.guarantee
        for taken, (cards, under) in enumerate(deals):
            cards = min(cards, self.size)
            is_last = taken + 1 == len(deals) or under >= _MOST_UNDER or bool(guarantee and taken)
            thrown = 0.0
            for lands, chance in self._dealt(cards, taken).items():
                spare_spells = max(0, cards - lands - max(0, cards - under - _LANDS_AIMED_AT))
                kept = lands - max(0, under - spare_spells)
                if is_last or kept in self._keepable(under, is_free=not deals[taken + 1][1]):
                    yield _Hand(cards, lands, kept), reached * chance
                else:
                    thrown += chance
            if not (reached := reached * thrown):
                return

    def _keepable(self, under: int, is_free: bool) -> range:
        """Return the numbers of lands with which a hand is kept."""
        if guarantee := self._ruleset.mulligan.guarantee:
            return range(min(guarantee.counts), max(guarantee.counts) + 1)
        return range(2, 5) if under else range(3 if is_free else 2, 6)

    def _dealt(self, cards: int, taken: int) -> dict[int, float]:
        """Return the chance of each number of lands in a hand, with what the game itself enforces."""
        every = {n: chance for n in range(cards + 1) if (chance := _hypergeometric(self.size, self.lands, cards, n))}
        allowed = every
        if taken and (guarantee := self._ruleset.mulligan.guarantee):
            allowed = {n: 1.0 for n in guarantee.counts if n in every}
        elif not taken and self._ruleset.redeal_until:
            rule = parse(Written(self._ruleset.redeal_until, "redeal_until"))
            allowed = {n: chance for n, chance in every.items() if holds_for_count(rule, n)}
        return {n: chance / sum(allowed.values()) for n, chance in allowed.items()} or every


@cache
def _hypergeometric(cards: int, good: int, seen: int, found: int) -> float:
    """Return the hypergeometric chance of finding exactly `found` good cards among those seen."""
    if not (0 <= found <= min(good, seen) and seen <= cards and good <= cards):
        return 0.0
    return comb(good, found) * comb(cards - good, seen - found) / comb(cards, seen)


def _among(cards: int, good: float, seen: int, most: int) -> list[float]:
    """Return the chance of each number of good cards below `most`, where `good` may be a fraction."""
    ends = _as_mixture(min(good, cards))
    return [sum(share * _hypergeometric(cards, whole, seen, found) for whole, share in ends) for found in range(most)]


def _as_mixture(number: float) -> list[tuple[int, float]]:
    """Return a fraction as a mixture of the whole numbers on both sides of it."""
    whole = floor(number := max(number, 0.0))
    return [(whole, 1 - (number - whole)), (whole + 1, number - whole)] if number > whole else [(whole, 1.0)]
