"""Compile the words that a played game works out as they are asked: those of one card, of a group, or of an ability."""

from collections.abc import Set
from typing import Protocol

from pipeline.language.arguments import checked_call
from pipeline.language.names import fold
from pipeline.language.nodes import Node
from pipeline.language.selectors import split
from pipeline.language.steps import MOST_MEMOS
from pipeline.language.words import KEYWORDS, WORDS
from pipeline.rules.builder import FALSE, TRUE, Sum, constant
from pipeline.rules.play import Probe
from pipeline.rules.scope import Current, Scope
from pipeline.rules.selectors import cost_number
from pipeline.rules.thresholds import ALWAYS, Number, Rule

# The counts that can take a selector with card words, each with the groups that it adds up.
COUNTED_GROUPS = {
    **{f"in_{zone}": (zone,) for zone in ("hand", "play", "graveyard", "exile")},
    **dict.fromkeys(["count", "has"], ("hand", "play")),
    "gone": ("graveyard", "exile"),
}


class InnerRules(Protocol):
    """The part of the rule compiler that compiles the rules nested inside a word."""

    scope: Scope
    current: Current | None
    is_of_each_card: bool

    def inner(self) -> "InnerRules": ...
    def of_each_card(self) -> "InnerRules": ...
    def rule(self, node: Node) -> Rule: ...
    def number(self, node: Node) -> Number: ...
    def as_number(self, amount: Sum) -> Number: ...
    def as_condition(self, amount: Sum) -> Sum: ...


class ProbeCompiler:
    """Compiles the probes of one rule, and asks that rule's compiler for the rules inside a word."""

    def __init__(self, compiler: InnerRules) -> None:
        self._compiler, self._scope = compiler, compiler.scope

    def word(self, node: Node) -> Sum:
        name, argument, scope = node.value, WORDS[node.value].argument, self._scope
        node = checked_call(node)  # A reader of card text builds its nodes without the parser.
        if argument == "group":
            return self._of_a_group(node)
        if argument == "numbers":
            return self._of_numbers(node)
        if name == "attached":
            return self.counted("attached", node.parts[0] if node.parts else None, of_current=True)
        if argument:
            return self._of_a_text(node, _text(node))
        if name == "starting_life":
            return Sum(constant=scope.ruleset.play.life or 0)
        if name == "opponents" and not scope.matters.combat:
            return Sum(constant=scope.ruleset.play.opponents)
        return scope.probe(Probe(name))

    def counted(
        self,
        group: str,
        selector: Node | None,
        sort: str = "total",
        value: Node | None = None,
        *,
        of_current: bool = False,
        among: Set[int] | None = None,
        descent: int = 0,
    ) -> Sum:
        """Return the number of a group's matching cards, or what `sort` makes of a value of each.

        A pointer starts from the ability's own card, or `of_current` from the card that a selector is asked about.
        """
        static, test = split(selector)
        kinds = self._scope.select(static) if among is None else self._scope.select(static) & among
        rule = self._compiler.of_each_card().rule(test) if test else ALWAYS
        number = self._compiler.of_each_card().number(value) if value else None
        if number == constant(0) and self._scope.ruleset.play.bench:  # such as prizes that no card gives away
            return FALSE
        return self._scope.probe(
            Probe(sort, group, kinds, first=rule, second=number, which=of_current, descent=descent)
        )

    def any_of(self, count: Sum) -> Sum:
        return self._compiler.as_condition(count)

    def matching(self, selector: Node) -> Sum:
        return self._by_kind(dict.fromkeys(self._scope.select(selector), 1))

    def mana_value(self) -> Sum:
        """Return the current card's cost as a number. A face that has no cost of its own has that of its card."""
        game, payment = self._scope.game, self._scope.ruleset.payment
        costs = {n: game.cards[n].cost or game.cards[game.home(n)].cost for n in self._scope.reach.present}
        return self._by_kind({n: cost_number(cost, payment) for n, cost in costs.items() if cost})

    def product(self, one: Sum, other: Sum) -> Sum:
        first, second = map(self._compiler.as_number, (one, other))
        return self._scope.probe(Probe("product", first=first, second=second))

    def _by_kind(self, weights: dict[int, int]) -> Sum:
        pairs = tuple(sorted((kind, weight) for kind, weight in weights.items() if weight))
        return self._scope.probe(Probe("by kind", weights=pairs)) if pairs else FALSE

    def _namesake(self, pointer: str) -> Sum:
        """Return the condition that the current card has the name of the card pointed at.

        Each name gets a number. Of several cards that the pointer names, only one is compared.
        """
        cards, present = self._scope.game.cards, self._scope.reach.present
        names = sorted({cards[n].name for n in present})
        own = self._by_kind({n: 1 + names.index(cards[n].name) for n in present})
        other = self._scope.probe(Probe("greatest", pointer, present, second=self._compiler.as_number(own)))
        gap = own - other
        return self.any_of(Sum.total([gap, TRUE])) - self.any_of(gap)

    def _of_a_group(self, node: Node) -> Sum:
        group, *selector, value = node.parts
        return self.counted(group.value, next(iter(selector), None), node.value, value)

    def _of_numbers(self, node: Node) -> Sum:
        numbers = [self._compiler.inner().number(part) for part in node.parts]
        return self._scope.probe(Probe(node.value, first=numbers[0], second=numbers[-1]))

    def _of_a_text(self, node: Node, text: Node) -> Sum:
        scope, name, current = self._scope, fold(text.value), self._compiler.current
        match node.value:
            case "pips":
                costs = {n: scope.game.cards[n].cost for n in scope.reach.present}
                letters = {*text.value.upper()}
                return self._by_kind({n: sum(bool(letters & {*s}) for s in c.symbols) for n, c in costs.items() if c})
            case "namesake":
                return self._namesake(name)
            case "paid" if current and current.way is not None and not self._compiler.is_of_each_card:
                return TRUE if name == current.way else FALSE
            case "paid":
                which = scope.way_number(name)
            case "keyword":
                which = KEYWORDS.index(name)
            case "came_from":
                return scope.probe(Probe("came_from", name))
            case "memo":
                which = memo_number(text, current.memos if current else ())
            case _ if name in scope.matters.counters:
                which = scope.matters.counters.index(name)
            case _:
                return FALSE
        return scope.probe(Probe(node.value, which=which))


def memo_number(name: Node, memos: tuple[str, ...]) -> int:
    if fold(name.value) not in memos:
        raise name.fault(f'no step of this ability notes "{name.value}".', "Add a step remember before it.")
    if len(memos) > MOST_MEMOS:
        raise name.fault(f"this ability is past the limit of {MOST_MEMOS} names to remember.", "Use fewer.")
    return memos.index(fold(name.value))


def keyword_bits(keywords: tuple[str, ...]) -> int:
    return sum(1 << KEYWORDS.index(keyword) for keyword in set(keywords))


def _text(call: Node) -> Node:
    if len(call.parts) != 1 or call.parts[0].shape != "text":
        raise call.fault(f"{call.value} takes one text in quotes.")
    return call.parts[0]
