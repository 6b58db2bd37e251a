"""Turn a rule's tree into thresholds, for one deck, ruleset and seat."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from pipeline.errors import InputError, suggest
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.language.words import BENCH_WORDS, WORDS
from pipeline.rules.bench.words import bench_word
from pipeline.rules.builder import FALSE, MOST_TOTAL, TRUE, Builder, Sum
from pipeline.rules.matching import MOST_ROLES, RoleSupply, each_filled
from pipeline.rules.probes import COUNTED_GROUPS, ProbeCompiler
from pipeline.rules.scope import Current, Scope
from pipeline.rules.thresholds import Number, Rule

Barred = Mapping[str, InputError]  # the words that mean nothing in a rule, each with the reason


class RuleCompiler:
    """Compiles one rule. `place` is what a message calls the rule, if its nodes have no text of their own."""

    def __init__(
        self, place: str, scope: Scope, barred: Barred, current: Current | None = None, *, of_each_card: bool = False
    ) -> None:
        """Set up a compiler. A rule that is asked `of_each_card` may use selectors as numbers, and any card word."""
        self._place, self.scope, self._barred, self.current = place, scope, barred, current
        self.is_of_each_card, self._probes = of_each_card, ProbeCompiler(self)

    def inner(self) -> "RuleCompiler":
        """Return a compiler for a rule that stands inside a word of this one."""
        return RuleCompiler(self._place, self.scope, self._barred, self.current, of_each_card=self.is_of_each_card)

    def of_each_card(self) -> "RuleCompiler":
        """Return a compiler for a rule that is asked of each card of a group."""
        lacking = () if self.scope.ruleset.play.bench else BENCH_WORDS
        barred = {w: error for w, error in self._barred.items() if WORDS[w].about != "card" or w in lacking}
        return RuleCompiler(self._place, self.scope, barred, self.current, of_each_card=True)

    def as_number(self, amount: Sum) -> Number:
        return self._builder.number(amount)

    def as_condition(self, amount: Sum) -> Sum:
        return self._builder.at_least(amount, 1)

    def rule(self, node: Node) -> Rule:
        with self._building(node):
            return self._builder.rule(self._condition(node))

    def number(self, node: Node) -> Number:
        """Compile a rule that gives a number. A true condition counts 1."""
        with self._building(node):
            return self._builder.number(self._condition(node) if node.shape in ("and", "or") else self._value(node))

    @contextmanager
    def _building(self, node: Node) -> Iterator[None]:
        self._where = node.written.place if node.written else self._place
        self._builder = Builder(self._where, self.scope.most_cards)
        try:
            yield
        except InputError as error:
            raise error if error.place else error.within(self._where, "deck") from None

    def _condition(self, node: Node) -> Sum:
        if self.is_of_each_card and _is_a_selector(node):
            return self._builder.at_least(self._probes.matching(node), 1)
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
            if conditions[-1] == decides and self.scope.is_checked:
                break
        return join(conditions)

    def _value(self, node: Node) -> Sum:
        if self.is_of_each_card and _is_a_selector(node):
            return self._probes.matching(node)
        is_word = node.shape in ("word", "call")
        if is_word and node.value in self._barred and not self._is_shared_counter(node):
            if node.value == "counters" and node.from_data:  # a spell has none
                return FALSE
            raise node.point(self._barred[node.value])
        if is_word and node.value in WORDS and self._needs_a_probe(node):
            return bench_word(node, self._probes, self.scope) if node.value in BENCH_WORDS else self._probes.word(node)
        if is_word and node.value == "cost" and "power" not in self._barred:
            return self._probes.mana_value()
        match node.shape:
            case "number":
                return Sum(constant=int(node.value))
            case "word" if node.value == "using":
                return TRUE if self.current and self.current.using else FALSE
            case "word" if node.value != "cost":
                return self.scope.word(node.value)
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
                raise node.fault(f"{node.shape} joins conditions, not counts.", 'Try count("A" or "B").')
        example = ("card" if self.current else "has") + ("(cost <= 2)" if node.shape == "word" else f'("{node.value}")')
        raise node.fault("expected a condition or a number.", f"A selector goes inside a word: {example}.")

    def _needs_a_probe(self, node: Node) -> bool:
        """Return whether a word must be worked out as it is asked.

        An ability's own card has cells for its age and for the counters that it keeps to itself, so those need no
        probe.
        """
        word = WORDS[node.value]
        return bool(word.about) and (not word.reads or self.is_of_each_card or self._is_shared_counter(node))

    def _is_shared_counter(self, node: Node) -> bool:
        is_a_cards = node.value == "counters" and "power" not in self._barred
        return is_a_cards and fold(node.parts[0].value) in self.scope.matters.counters

    def _compared(self, gap: Sum, sign: str) -> Sum:
        """Return the condition that a difference compares with 0 as the sign says."""
        if sign in (">=", ">", "<", "<="):
            reached = self._builder.at_least(gap, int(sign in (">", "<=")))
            return reached if sign[0] == ">" else TRUE - reached
        equal = self._builder.at_least(gap, 0) - self._builder.at_least(gap, 1)
        return equal if sign == "==" else TRUE - equal

    def _product(self, node: Node, factors: list[Sum]) -> Sum:
        result = TRUE
        for factor in factors:
            if factor.weights and result.weights and "x" not in self._barred:
                result = self._probes.product(result, factor)
                continue
            if factor.weights and result.weights:
                raise node.fault("two counts cannot be multiplied.", "Put a number on one side of *.")
            result = factor * result.constant if factor.weights else result * factor.constant
            if max(map(abs, [result.constant, *result.weights.values()])) > MOST_TOTAL:
                raise node.fault(f"this product is past the limit of {MOST_TOTAL:,}.", "Use smaller factors.")
        return result

    def _call(self, node: Node) -> Sum:
        if WORDS[node.value].argument == "roles":
            return self._has_each(node)
        if len(node.parts) > 1:
            remedy = "Join selectors with or, or use has_each."
            raise node.parts[1].fault(f"{node.value} takes one thing.", remedy)
        argument = node.parts[0] if node.parts else None
        match WORDS[node.value].argument:
            case "mode":
                return self._mode(argument)
            case "cost" if argument:
                return self._can_pay_or_cast(node, argument)
            case "counter" if argument:
                return self._counters(argument)
        if node.value == "prized" and argument is None and self.current and self.scope.keeps_its_prizes:
            return Sum(constant=self.scope.prizes)
        if self.scope.game.playing and split(argument)[1]:
            return self._count_by_probe(node, argument)
        return self._counted(node, self.scope.select(argument))

    def _count_by_probe(self, node: Node, selector: Node | None) -> Sum:
        """Compile a count whose selector has words that must be asked of each card, such as `power`."""
        if node.value not in COUNTED_GROUPS:
            raise node.fault(f"{node.value} selects by name, tag and cost alone.", "Use in_play or in_hand.")
        count = Sum.total(self._probes.counted(group, selector) for group in COUNTED_GROUPS[node.value])
        return self._builder.at_least(count, 1) if WORDS[node.value].is_condition else count

    def _counted(self, node: Node, cards: frozenset[int]) -> Sum:
        scope, current = self.scope, self.current
        match node.value:
            case "card" | "source" if current:
                return TRUE if (current.card if node.value == "card" else current.source) in cards else FALSE
            case "card":
                return scope.count("card", cards)
            case "distinct":
                return scope.distinct(self._builder, cards)
            case "played_cost":
                return scope.played_cost(cards if node.parts else cards - scope.game.made_by_text)
        count = scope.count(node.value, cards)
        return self._builder.at_least(count, 1) if WORDS[node.value].is_condition else count

    def _counters(self, name: Node) -> Sum:
        if name.shape != "text":
            raise name.fault("expected a counter's name.", 'Put it in quotes, as in counters("charge").')
        known = self.current.counters if self.current else ()
        if fold(name.value) in known:
            return Sum.of("counters", [known.index(fold(name.value))])
        if name.from_data:
            return FALSE
        remedy = suggest(name.value, known) if known else "Give it the key counters, or a step add_counters."
        raise name.fault(f'the card never has a counter "{name.value}".', remedy)

    def _has_each(self, node: Node) -> Sum:
        if len(node.parts) > MOST_ROLES:
            raise node.fault(f"has_each is past the limit of {MOST_ROLES} selectors.", "Use fewer.")
        roles = [self.scope.select(part) for part in node.parts]
        supplies = [
            RoleSupply(kind, sum((kind in role) << n for n, role in enumerate(roles)))
            for kind in set[int]().union(*roles)
        ]
        return each_filled(self._builder, [1] * len(roles), supplies, self.scope.held)

    def _mode(self, name: Node | None) -> Sum:
        mode = fold(self.current.mode) if self.current else ""
        if name is None:
            return TRUE if self.current and mode and not self.current.using else FALSE
        if name.shape != "text":
            raise name.fault("expected a mode's name.", 'Put it in quotes, as in mode("cycle").')
        known = self.scope.selectors.mode_names
        if fold(name.value) not in map(fold, known):
            raise name.fault(f'no card has a mode "{name.value}".', suggest(name.value, known))
        return TRUE if fold(name.value) in (mode, *mode.split(", ")) else FALSE

    def _can_pay_or_cast(self, node: Node, text: Node) -> Sum:
        if text.shape != "text":
            remedy = f'Put a cost or a card\'s name in quotes, as in {node.value}("2FT").'
            raise text.fault("expected a cost.", remedy)
        if node.value == "can_pay" or not self.scope.game.playing:
            self.scope.check_sources(node, self._where)
        try:
            if node.value == "can_pay":
                return self.scope.can_pay(self._builder, self.scope.cost(text.value))
            return self.scope.can_cast(self._builder, text.value)
        except InputError as error:
            raise text.point(error) from None


def _is_a_selector(node: Node) -> bool:
    """Return whether a node is made only of names, tags and comparisons of cost with a number."""
    if node.shape in ("not", "and", "or"):
        return all(map(_is_a_selector, node.parts))
    return node.shape == "text" or (node.shape == "compare" and node.words() == {"cost"})


def _is_condition(node: Node) -> bool:
    """Return whether a node can only be 0 or 1."""
    if node.shape == "text":
        return True
    if node.shape in ("and", "or"):
        return all(map(_is_condition, node.parts))
    if node.shape == "number":
        return node.value in ("0", "1")
    return node.shape in ("not", "compare") or (node.shape in ("call", "word") and WORDS[node.value].is_condition)
