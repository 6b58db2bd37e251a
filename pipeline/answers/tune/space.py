"""The lists that some ranges allow: all of them, the nearest to a given one, and those one change away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, permutations, product

from pipeline.cards.deck import Deck
from pipeline.cards.searches import resolve_searches

BLANKS = ""  # the name that stands for the blanks

Point = tuple[int, ...]  # a list, as the copies in each group


@dataclass(frozen=True)
class VariedGroup:
    """A card, the blanks, or the cards of a tag that are not named themselves."""

    name: str
    now: Mapping[str, int]  # copies by card
    limits: Mapping[str, int | None]
    allowed: tuple[int, ...]  # rising
    gives_way: bool = False
    costs: Mapping[str, int] = field(default_factory=dict)  # of the cards that have one
    kept: Mapping[str, int] = field(default_factory=dict)  # the copies of some cards that are the last to change

    @property
    def count(self) -> int:
        return sum(self.now.values())

    def spread(self, total: int) -> dict[str, int]:
        """Share a total out among the group's cards.

        Cards without a limit take up a change first, in proportion. Then it falls evenly on the others. Of those that
        are level, it takes the card that keeps the change's mean cost nearest to the group's own.
        """
        if len(self.now) == 1:
            return dict.fromkeys(self.now, total)
        counts, sign, drift = dict(self.now), 1 if total > self.count else -1, 0.0
        mean = sum(self.now[name] * cost for name, cost in self.costs.items()) / max(self._costed, 1)

        def turn(name: str) -> tuple[bool, bool, bool, float, float, str]:
            count, limit = counts[name], self.limits[name]
            is_kept = count <= self.kept.get(name, -1) and (sign < 0 or name in self.costs)
            rank = sign * ((count + sign / 2) / max(self.now[name], 0.5) if limit is None else count)
            past_limit = sign > 0 and limit is not None and count >= limit
            off = abs(drift + self.costs.get(name, mean) - mean)
            return past_limit, is_kept, limit is not None, rank, round(off, 9), name

        for _ in range(abs(total - self.count)):
            name = min((name for name in counts if sign > 0 or counts[name]), key=turn)
            counts[name] += sign
            drift += self.costs.get(name, mean) - mean
        return counts

    @property
    def _costed(self) -> int:
        return sum(self.now[name] for name in self.costs)


@dataclass(frozen=True)
class Total:
    """What some groups and some fixed cards must add up to: a tag's copies, or the deck's size."""

    name: str
    groups: tuple[int, ...]
    allowed: frozenset[int]
    fixed: int = 0

    def of(self, point: Point) -> int:
        return self.fixed + sum(point[group] for group in self.groups)


@dataclass(frozen=True)
class Space:
    """The lists that the ranges allow, each a point with one count for each group."""

    deck: Deck
    groups: tuple[VariedGroup, ...]  # those that give way come last
    size: Total
    totals: tuple[Total, ...] = ()

    @property
    def current(self) -> Point:
        """The deck's own list, which may lie outside the ranges."""
        return tuple(group.count for group in self.groups)

    @cached_property
    def varied(self) -> tuple[int, ...]:
        return tuple(number for number, group in enumerate(self.groups) if not group.gives_way)

    def copies(self, point: Point) -> int:
        """Return a list's total copies of the varied cards."""
        return sum(point[group] for group in self.varied)

    def with_copies(self, copies: int) -> "Space":
        return replace(self, totals=(*self.totals, Total("", self.varied, frozenset([copies]))))

    def cards(self, point: Point) -> dict[str, int]:
        """Return a list's copies of each card that can change."""
        spreads = (group.spread(total) for group, total in zip(self.groups, point, strict=True))
        return {name: count for spread in spreads for name, count in spread.items()}

    def counts(self, point: Point) -> dict[str, int]:
        """Return a list's copies under each name that varies or gives way."""
        named = {group.name: count for group, count in zip(self.groups, point, strict=True) if group.name}
        return named | {total.name: total.of(point) for total in (*self.totals, self.size) if total.name}

    def deck_of(self, point: Point) -> Deck:
        return recounted(self.deck, self.cards(point))

    def distance(self, point: Point) -> int:
        return sum(abs(count - now) for count, now in zip(point, self.current, strict=True))

    def allows(self, point: Point) -> bool:
        in_range = all(count in group.allowed for group, count in zip(self.groups, point, strict=True))
        adds_up = all(total.of(point) in total.allowed for total in (self.size, *self.totals))
        return in_range and adds_up and self._give_way_together(point)

    def count(self, most: int) -> int | None:
        """Return how many lists there are, or None if they must be counted one by one and are more than `most`."""
        if self.totals or sum(group.gives_way for group in self.groups) > 1:
            found = sum(1 for _ in islice(self.points(), most + 1))
            return found if found <= most else None
        ways, largest = Counter({self.size.fixed: 1}), max(self.size.allowed)
        for group in self.groups:
            before, ways = ways, Counter[int]()
            for (cards, lists), count in product(before.items(), group.allowed):
                if cards + count <= largest:
                    ways[cards + count] += lists
        return sum(ways[size] for size in self.size.allowed)

    def points(self, near: Sequence[int] | None = None) -> Iterator[Point]:
        """Yield every list. The first is close to `near`, or else to the current one."""
        targets = zip(self.groups, near or self.current, strict=True)
        orders = [sorted(group.allowed, key=lambda count: abs(count - target)) for group, target in targets]
        totals = [(total, self._completable(total)) for total in (self.size, *self.totals)]

        def after(begun: Point, sums: list[int]) -> Iterator[Point]:
            if (place := len(begun)) == len(self.groups):
                yield begun
                return
            fits_size = totals[0][1][place + 1] >> sums[0]  # asked first, as it rules out the most
            for count in (count for count in orders[place] if fits_size >> count & 1):
                more = [had + count * (place in total.groups) for had, (total, _) in zip(sums, totals, strict=True)]
                fits = all(bits[place + 1] >> had & 1 for had, (_, bits) in zip(more, totals, strict=True))
                if fits and self._give_way_together((*begun, count)):
                    yield from after((*begun, count), more)

        return after((), [total.fixed for total, _ in totals])

    def neighbours(self, point: Point, stride: int = 1) -> list[Point]:
        """Return the lists with one group moved `stride` places in its range, alone or offset by another group."""
        steps = [self._steps(group, count, stride) for group, count in zip(self.groups, point, strict=True)]
        moves = [{one: step} for one in range(len(point)) for step in steps[one]]
        moves += [{one: step, other: -step} for one, other in permutations(range(len(point)), 2) for step in steps[one]]
        moved = (tuple(count + move.get(group, 0) for group, count in enumerate(point)) for move in moves)
        return list(filter(self.allows, dict.fromkeys(moved)))

    @staticmethod
    def _steps(group: VariedGroup, count: int, stride: int) -> list[int]:
        above = [each - count for each in group.allowed if each > count]
        below = [each - count for each in reversed(group.allowed) if each < count]
        return above[stride - 1 : stride] + below[stride - 1 : stride]

    def _give_way_together(self, begun: Point) -> bool:
        """Return whether the groups that give way all move one way. They must not trade among themselves."""
        changes = [count - group.count for group, count in zip(self.groups, begun, strict=False) if group.gives_way]
        return len(changes) < 2 or min(changes) >= 0 or max(changes) <= 0

    def _completable(self, total: Total) -> list[int]:
        """Return, for each number of settled groups, a bit set of the sums from which the rest can make the total."""
        bits = [sum(1 << each for each in total.allowed)]
        for place in reversed(range(len(self.groups))):
            before = 0
            for count in self.groups[place].allowed if place in total.groups else [0]:
                before |= bits[0] >> count
            bits.insert(0, before)
        return bits


def recounted(deck: Deck, counts: Mapping[str, int]) -> Deck:
    """Return the deck with these counts, and with what its searches can find worked out again."""
    cards = [replace(card, count=counts[card.name]) if card.name in counts else card for card in deck.cards]
    return replace(deck, cards=resolve_searches(cards), blanks=counts.get(BLANKS, deck.blanks))
