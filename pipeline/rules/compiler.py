"""Turn a rule's tree into thresholds, for one deck, ruleset and seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from pipeline.cards.cost import Cost
from pipeline.cards.gaps import require
from pipeline.errors import InputError
from pipeline.rules.builder import MOST_TOTAL, TRUE, Builder, Sum
from pipeline.rules.matching import MOST_ROLES, Supply, each_filled
from pipeline.rules.parser import parse
from pipeline.rules.paying import can_pay
from pipeline.rules.selectors import Selectors
from pipeline.rules.syntax import Node, Written
from pipeline.rules.thresholds import Rule, Source

_COUNTED: dict[str, Source] = {"count": "hand", "has": "hand", "card": "card", "kept": "kept", "prized": "prized"}
_CONDITIONS = ("has", "has_each", "card", "can_pay", "can_cast")


@dataclass
class Compiler:
    written: Written
    selectors: Selectors
    player: int
    barred: Mapping[str, str]  # the words that mean nothing in this rule, each with the reason
    casts: list[Cost] = field(default_factory=list)  # the can_cast costs met so far

    def compile(self) -> Rule:
        self._builder = Builder(self.written.place)
        return self._builder.rule(self._condition(parse(self.written)))

    def _condition(self, node: Node) -> Sum:
        if node.shape == "not":
            return TRUE - self._condition(node.parts[0])
        if node.shape in ("and", "or"):
            join = self._builder.all_of if node.shape == "and" else self._builder.any_of
            return join(list(map(self._condition, node.parts)))
        value = self._value(node)
        return value if _is_condition(node) else self._compared(value, "!=")

    def _value(self, node: Node) -> Sum:
        match node.shape:
            case "number":
                return Sum(constant=int(node.value))
            case "word" if node.value == "player":
                return Sum(constant=self.player)
            case "word" if node.value != "cost":
                return Sum.of("turn" if node.value == "turn" else "mulligans")
            case "call":
                return self._call(node)
            case "minus":
                return self._value(node.parts[0]) * -1
            case "sum":
                return Sum.total(list(map(self._value, node.parts)))
            case "product":
                return self._product(node, list(map(self._value, node.parts)))
            case "compare":
                gaps = [left - right for left, right in pairwise(map(self._value, node.parts))]
                return self._builder.all_of(list(map(self._compared, gaps, node.value.split())))
            case "not" | "and" | "or" if _is_condition(node):
                return self._condition(node)
            case "and" | "or":
                raise self.written.fault(node.at, f'{node.shape} joins conditions, not counts. Try count("A" or "B").')
        example = "has(cost <= 2)" if node.shape == "word" else f'has("{node.value}")'
        raise self.written.fault(
            node.at, f"expected a condition or a number. A selector goes inside a word: {example}."
        )

    def _compared(self, gap: Sum, sign: str) -> Sum:
        """How a difference stands to 0."""
        if sign in (">=", ">", "<", "<="):
            reached = self._builder.at_least(gap, int(sign in (">", "<=")))
            return reached if sign[0] == ">" else TRUE - reached
        equal = self._builder.at_least(gap, 0) - self._builder.at_least(gap, 1)
        return equal if sign == "==" else TRUE - equal

    def _product(self, node: Node, factors: list[Sum]) -> Sum:
        result = TRUE
        for factor in factors:
            if factor.weights and result.weights:
                raise self.written.fault(
                    node.at, "two counts cannot be multiplied. Expected a number on one side of *."
                )
            result = factor * result.constant if factor.weights else result * factor.constant
            if max(map(abs, [result.constant, *result.weights.values()])) > MOST_TOTAL:
                raise self.written.fault(
                    node.at, f"this product is past the limit of {MOST_TOTAL:,}. Use smaller factors."
                )
        return result

    def _call(self, node: Node) -> Sum:
        if node.value in self.barred:
            raise self.written.fault(node.at, f"{node.value} {self.barred[node.value]}")
        if node.value == "has_each":
            return self._has_each(node)
        if len(node.parts) > 1:
            raise self.written.fault(
                node.parts[1].at, f"{node.value} takes one thing. Join selectors with or, or use has_each."
            )
        if node.value not in _COUNTED:
            return self._paid(node)
        count = Sum.of(_COUNTED[node.value], self.selectors.select(node.parts[0], self.written))
        return self._builder.at_least(count, 1) if node.value == "has" else count

    def _has_each(self, node: Node) -> Sum:
        if len(node.parts) > MOST_ROLES:
            raise self.written.fault(node.at, f"has_each is past the limit of {MOST_ROLES} selectors. Use fewer.")
        roles = [self.selectors.select(part, self.written) for part in node.parts]
        supplies = [
            Supply(kind, sum((kind in role) << n for n, role in enumerate(roles))) for kind in set().union(*roles)
        ]
        return each_filled(self._builder, [1] * len(roles), supplies)

    def _paid(self, node: Node) -> Sum:
        [text], deck = node.parts, self.selectors.deck
        assert self.selectors.payment, "a ruleset without payment bars these words"
        if text.shape != "text":
            raise self.written.fault(text.at, f'expected a cost in quotes, as in {node.value}("2FT").')
        require(deck, "provides", f"{self.written.place}: {node.value}")
        if not any(card.provides for card in deck.cards):
            raise self.written.fault(
                node.at, "no card of the deck provides anything. Give its sources the key provides."
            )
        try:
            cost = Cost.parse(text.value)
            payable = can_pay(self._builder, cost, self.selectors.cards, self.selectors.payment)
        except InputError as error:
            raise self.written.fault(text.at, str(error)) from None
        if node.value == "can_pay":
            return payable
        if cost not in self.casts:
            self.casts.append(cost)
        return Sum.of("cast", [self.casts.index(cost)])


def _is_condition(node: Node) -> bool:
    """True of what can only be 0 or 1."""
    if node.shape in ("and", "or"):
        return all(map(_is_condition, node.parts))
    if node.shape == "number":
        return node.value in ("0", "1")
    return node.shape in ("not", "compare") or (node.shape == "call" and node.value in _CONDITIONS)
