"""Turn a rule's tree into thresholds, for one deck, ruleset and seat."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from pipeline.errors import InputError, suggest
from pipeline.language.names import fold
from pipeline.language.nodes import Node, Written
from pipeline.language.parser import parse
from pipeline.rules.builder import FALSE, MOST_TOTAL, TRUE, Builder, Sum
from pipeline.rules.matching import MOST_ROLES, Supply, each_filled
from pipeline.rules.scope import Scope
from pipeline.rules.thresholds import Number, Rule

Barred = Mapping[str, InputError]  # the words that mean nothing in a rule, each with the reason

_CONDITIONS = ("has", "has_each", "card", "can_pay", "can_cast", "source", "mode", "using")


class Current(NamedTuple):
    """What a rule of play is asked about, where that is known as it is compiled."""

    card: int
    using: bool = False
    mode: str = ""
    source: int = -1


class Compiler:
    def __init__(self, written: Written, scope: Scope, barred: Barred, current: Current | None = None) -> None:
        self.written, self._scope, self._barred, self._current = written, scope, barred, current
        self._builder = Builder(written.place, scope.most_cards)

    def rule(self) -> Rule:
        return self._builder.rule(self._condition(parse(self.written)))

    def number(self, node: Node | None = None) -> Number:
        """Of the whole text, or of this part of it. A true rule counts 1."""
        node = node or parse(self.written)
        return self._builder.number(self._condition(node) if node.shape in ("and", "or") else self._value(node))

    def _condition(self, node: Node) -> Sum:
        if node.shape == "not":
            return TRUE - self._condition(node.parts[0])
        if node.shape in ("and", "or"):
            return self._joined(node)
        value = self._value(node)
        return value if _is_condition(node) else self._compared(value, "!=")

    def _joined(self, node: Node) -> Sum:
        join, decides = (self._builder.all_of, FALSE) if node.shape == "and" else (self._builder.any_of, TRUE)
        conditions = []
        for part in node.parts:
            conditions.append(self._condition(part))
            if conditions[-1] == decides and self._scope.is_checked:
                break
        return join(conditions)

    def _value(self, node: Node) -> Sum:
        if node.shape in ("word", "call") and node.value in self._barred:
            raise self.written.point(node.at, self._barred[node.value])
        match node.shape:
            case "number":
                return Sum(constant=int(node.value))
            case "word" if node.value == "using":
                return TRUE if self._current and self._current.using else FALSE
            case "word" if node.value != "cost":
                return self._scope.word(node.value)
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
                raise self.written.fault(
                    node.at, f"{node.shape} joins conditions, not counts.", 'Try count("A" or "B").'
                )
        example = ("card" if self._current else "has") + (
            "(cost <= 2)" if node.shape == "word" else f'("{node.value}")'
        )
        raise self.written.fault(
            node.at, "expected a condition or a number.", f"A selector goes inside a word: {example}."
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
                raise self.written.fault(node.at, "two counts cannot be multiplied.", "Put a number on one side of *.")
            result = factor * result.constant if factor.weights else result * factor.constant
            if max(map(abs, [result.constant, *result.weights.values()])) > MOST_TOTAL:
                raise self.written.fault(
                    node.at, f"this product is past the limit of {MOST_TOTAL:,}.", "Use smaller factors."
                )
        return result

    def _call(self, node: Node) -> Sum:
        if node.value == "has_each":
            return self._has_each(node)
        if len(node.parts) > 1:
            remedy = "Join selectors with or, or use has_each."
            raise self.written.fault(node.parts[1].at, f"{node.value} takes one thing.", remedy)
        argument = node.parts[0] if node.parts else None
        if node.value == "mode":
            return self._mode(argument)
        if argument and node.value in ("can_pay", "can_cast"):
            return self._paid(node, argument)
        return self._counted(node, self._scope.select(argument, self.written))

    def _counted(self, node: Node, cards: frozenset[int]) -> Sum:
        scope, current = self._scope, self._current
        match node.value:
            case "card" | "source" if current:
                return TRUE if (current.card if node.value == "card" else current.source) in cards else FALSE
            case "has":
                return self._builder.at_least(scope.count("count", cards), 1)
            case "distinct":
                return scope.distinct(self._builder, cards)
            case "played_cost":
                return scope.played_cost(cards)
        return scope.count(node.value, cards)

    def _has_each(self, node: Node) -> Sum:
        if len(node.parts) > MOST_ROLES:
            raise self.written.fault(node.at, f"has_each is past the limit of {MOST_ROLES} selectors.", "Use fewer.")
        roles = [self._scope.select(part, self.written) for part in node.parts]
        supplies = [
            Supply(kind, sum((kind in role) << n for n, role in enumerate(roles))) for kind in set[int]().union(*roles)
        ]
        return each_filled(self._builder, [1] * len(roles), supplies, self._scope.held)

    def _mode(self, name: Node | None) -> Sum:
        mode = fold(self._current.mode) if self._current else ""
        if name is None:
            return TRUE if self._current and mode and not self._current.using else FALSE
        if name.shape != "text":
            raise self.written.fault(name.at, "expected a mode's name.", 'Put it in quotes, as in mode("cycle").')
        known = self._scope.selectors.mode_names
        if fold(name.value) not in map(fold, known):
            raise self.written.fault(name.at, f'no card has a mode "{name.value}".', suggest(name.value, known))
        return TRUE if mode == fold(name.value) else FALSE

    def _paid(self, node: Node, text: Node) -> Sum:
        if text.shape != "text":
            remedy = f'Put a cost or a card\'s name in quotes, as in {node.value}("2FT").'
            raise self.written.fault(text.at, "expected a cost.", remedy)
        if node.value == "can_pay" or not self._scope.game.playing:
            self._scope.check_sources(node, self.written)
        try:
            cost = self._scope.cost(text.value)
            if node.value == "can_pay":
                return self._scope.can_pay(self._builder, cost)
            return self._scope.can_cast(self._builder, cost)
        except InputError as error:
            raise self.written.point(text.at, error) from None


def _is_condition(node: Node) -> bool:
    """True of what can only be 0 or 1."""
    if node.shape in ("and", "or"):
        return all(map(_is_condition, node.parts))
    if node.shape == "number":
        return node.value in ("0", "1")
    return node.shape in ("not", "compare") or (node.shape in ("call", "word") and node.value in _CONDITIONS)
