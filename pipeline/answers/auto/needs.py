"""What a goal asks for: the cards to get or to avoid, in each of the ways that it can be met, and the mana."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import prod

from pipeline.answers.auto.moves import Moves
from pipeline.answers.auto.phrases import NO, YES, Cards, all_of, any_of, at_least, phrase, total, unless
from pipeline.language.cost import Cost
from pipeline.language.nodes import Node
from pipeline.language.steps import AWAY

ALL = 1_000  # copies: the more the better
IN_PLAY = ("played", "in_play", "since_last_turn", "played_cost", "this_turn", "used")
GONE = {"gone": AWAY, "in_graveyard": ("graveyard",), "in_exile": ("exile",)}  # each with the zones that it counts
# The words that count no cards, each with the steps that raise it.
RAISED_BY = {"damage": ("damage",), "opponents_out": ("damage",), "won": ("damage", "win"), "life": ("gain_life",)}

_MOST_WAYS = 8
_MOST_COUNTED = 3
_SAME_AS = {"has": "count", "card": "count", "has_each": "count"}
_COUNTING = ("count", "in_hand", "distinct", "drawn", *GONE, *IN_PLAY)
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}


@dataclass(frozen=True)
class Need:
    """So many of these cards, where the word counts them. With `most`, no more than so many."""

    word: str
    cards: Cards
    copies: int = 1
    most: bool = False


@dataclass(frozen=True)
class Way:
    """One way to meet the goal."""

    needs: tuple[Need, ...] = ()
    costs: tuple[Cost, ...] = ()
    turns: tuple[str, ...] = ()  # conditions on the turn


class Needs:
    def __init__(self, moves: Moves, node: Node, is_measure: bool = False) -> None:
        self._moves = moves
        self.ways = [self._amount(node, True)] if is_measure and not node.is_condition else self._ways(node, True)
        every = list(dict.fromkeys(need for way in self.ways for need in way.needs if need.cards))
        self.costs = list(dict.fromkeys(cost for way in self.ways for cost in way.costs))
        self.wanted = [need for need in every if not need.most]
        self.limits = [need for need in every if need.most]
        # Those that must come from the deck, the hardest to find first.
        found = [need for need in self.wanted if self._is_to_find(need)]
        self.pieces = sorted(found, key=lambda need: moves.copies(need.cards) / need.copies)
        self.cards = frozenset[int]().union(*(need.cards for need in self.pieces))

    def _is_to_find(self, need: Need) -> bool:
        """A card that is to be gone is worth holding only if playing it takes it there."""
        if need.word in GONE:
            return need.cards <= {n for move in self._moves.every if move.goes_to for n in (move.home, move.face)}
        return need.word != "drawn" and need.cards.isdisjoint(self._moves.game.commanders)

    def named(self) -> Cards:
        """All that the goal wants, but for lands where any land will do."""
        lands, needs = self._moves.lands, [need for need in self.wanted if need.word not in (*GONE, "drawn")]
        return frozenset[int]().union(*(need.cards - lands if need.cards >= lands else need.cards for need in needs))

    def among(self, *words: str, most: bool = False) -> Cards:
        needs = self.limits if most else self.wanted
        return frozenset[int]().union(*(need.cards for need in needs if need.word in words))

    def has(self, need: Need, more: int = 0) -> str:
        """That its cards have been found, with so many to spare."""
        moves, copies = self._moves, need.copies + more
        if need not in self.pieces or need.copies == ALL:
            return NO if need.copies == ALL else YES
        if need.word == "distinct":
            return at_least(moves.count("distinct", need.cards), copies)
        if need.word in ("this_turn", *GONE) or (need.word == "played" and need.cards & moves.game.spent):
            return at_least(total((1, moves.count(word, need.cards)) for word in ("in_hand", need.word)), copies)
        return moves.some("in_hand" if need.word == "in_hand" else "count", need.cards, copies)

    def missing(self, cards: Cards) -> str:
        """That the goal lacks one of these cards."""
        return any_of(unless(self.has(need)) for need in self.pieces if need.cards & cards)

    def nearly(self, way: Way, short: int = 1) -> str:
        """That no more than so many cards are still to be found."""
        needs = [need for need in dict.fromkeys(way.needs) if need in self.pieces and need.copies != ALL]
        if sum(need.copies for need in needs) <= short:
            return YES
        if len(needs) == 1:
            return self.has(needs[0], -short)
        steps = [self.has(need, -fewer) for need in needs for fewer in range(min(need.copies, short + 1))]
        if len(steps) - short in (1, len(steps)):
            return any_of(steps) if short else all_of(*steps)
        return at_least(total(_counted(steps)), len(steps) - short)

    def within_reach(self, searches: str) -> str:
        """That so many searches would find all that one of the ways lacks."""
        ways = []
        for way in self.ways:
            needs = [need for need in dict.fromkeys(way.needs) if need in self.pieces and need.copies != ALL]
            steps = [self.has(need, -fewer) for need in needs for fewer in range(min(need.copies, _MOST_COUNTED))]
            ways.append(at_least(total([*_counted(steps), (1, searches)]), len(steps)))
        return any_of(ways)

    def completed_by(self, cards: Cards, copies: int = 1) -> str:
        """That so many of these cards are all that one of the ways lacks."""
        ways = []
        for way in self.ways:
            needs = [need for need in way.needs if need in self.pieces]
            found = [need for need in needs if need.cards & cards]
            others = [self.has(need) for need in needs if need not in found]
            lacking = any_of(unless(self.has(need)) for need in found)
            ways.append(all_of(lacking, *others, self.nearly(Way(tuple(found)), copies)))
        return any_of(ways)

    def spare(self, card: int) -> str:
        """That the goal could do without a copy of this card."""
        return all_of(*(self._spare(need, card) for need in self.pieces if card in need.cards))

    def _spare(self, need: Need, card: int) -> str:
        if need.word != "distinct":
            return self.has(need, 1)
        return any_of([self.has(need, 1), self._moves.some("count", frozenset([card]), 2)])

    def _ways(self, node: Node, holds: bool) -> list[Way]:
        if node.shape == "not":
            return self._ways(node.parts[0], not holds)
        if node.shape in ("and", "or"):
            parts = [self._ways(part, holds) for part in node.parts]
            every = [way for ways in parts for way in ways]
            if (node.shape == "or") == holds:
                return every if len(every) <= _MOST_WAYS else [_merged(every)]
            return list(map(_merged, product(*parts))) if prod(map(len, parts)) <= _MOST_WAYS else [_merged(every)]
        if node.words() == {"turn"}:
            return [Way(turns=(phrase(node) if holds else unless(phrase(node)),))]
        if node.shape == "compare":
            pairs = zip(pairwise(node.parts), node.value.split(), strict=True)
            return [_merged([self._compared(*pair, sign if holds else _NEGATED[sign]) for pair, sign in pairs])]
        return [self._bounded(node, 1 if holds else 0, not holds)]

    def _compared(self, left: Node, right: Node, sign: str) -> Way:
        if left.shape == "number":
            left, right, sign = right, left, _MIRRORED[sign]
        if right.shape != "number":
            return _merged([self._amount(left, sign[0] != "<"), self._amount(right, sign[0] == "<")])
        number = int(right.value)
        least = {">": number + 1, ">=": number, "==": number, "!=": int(number == 0)}.get(sign, 0)
        most = {"<": number - 1, "<=": number, "==": number}.get(sign)
        bounds = [(least, False)] * (least > 0) + ([] if most is None else [(most, True)])
        return _merged([self._bounded(left, *bound) for bound in bounds])

    def _bounded(self, node: Node, copies: int, most: bool) -> Way:
        way = self._amount(node, not most)
        is_plain_sum = node.shape == "sum" and all(part.value in _COUNTING for part in node.parts)
        if is_plain_sum and len({(need.word, need.most) for need in way.needs}) == 1:
            cards = frozenset[int]().union(*(need.cards for need in way.needs))
            return Way((replace(way.needs[0], cards=cards, copies=copies),))
        if node.shape != "call" or node.value not in _COUNTING or node.value == "played_cost":
            return way
        return Way(tuple(replace(need, copies=copies) for need in way.needs))

    def _amount(self, node: Node, more: bool) -> Way:
        """What makes a number larger, or smaller."""
        if node.shape == "call":
            return Way(tuple(self._counted(node, more)), tuple(self._costs(node) if more else ()))
        if node.is_condition:
            return _merged(self._ways(node, more))
        if node.shape == "word" and node.value in RAISED_BY and more:
            raising = [move for move in self._moves.every if move.leads_to(*RAISED_BY[node.value])]
            return Way((Need(node.value, frozenset(move.home for move in raising), ALL),))
        return _merged([self._amount(part, more != (node.shape == "minus")) for part in node.parts])

    def _counted(self, call: Node, more: bool) -> Iterator[Need]:
        word = _SAME_AS.get(call.value, call.value)
        if word == "in_deck":
            word, more = "count", not more
        if word not in _COUNTING:
            return
        roles = Counter(self._moves.scope.select(part) for part in call.parts or [None])
        if call.value == "has_each" and more:
            union = frozenset[int]().union(*roles)
            if sum(map(len, roles)) > len(union):  # one card fills one role only
                roles[union] = len(call.parts)
        for cards, copies in roles.items():
            yield Need(word, cards, (copies if call.value in _SAME_AS else ALL) if more else 0, not more)

    def _costs(self, call: Node) -> Iterator[Cost]:
        if call.value in ("can_cast", "can_pay"):
            yield self._moves.price(self._moves.scope.cost(call.parts[0].value))[0]


def _counted(conditions: Sequence[str]) -> list[tuple[int, str]]:
    return [(1, f"({each})" if ">=" in each else each) for each in conditions]


def _merged(ways: Sequence[Way]) -> Way:
    return Way(
        tuple(need for way in ways for need in way.needs),
        tuple(cost for way in ways for cost in way.costs),
        tuple(turn for way in ways for turn in way.turns),
    )
